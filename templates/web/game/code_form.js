// The field for a maze's code.
import { html } from '../dom.js';
import { translate } from './words.js';

/** @param {string} label of its button @param {(code: string) => unknown} open */
export function codeForm(label, open) {
  const field = html('input', {
    class: 'input', 'aria-label': translate('Maze code'), required: '',
    placeholder: translate('Code from a sheet'),
    autocapitalize: 'characters', autocomplete: 'off', spellcheck: 'false',
  });
  const form = html('form', { class: 'game-code-form' },
    field, html('button', { class: 'button' }, label));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    open(field.value.trim());
  });
  return form;
}
