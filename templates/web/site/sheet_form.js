// The fields of the site's sheets. Their values are named as the program's options are.
import { capitalize, html } from '../dom.js';
import { fetchChoices } from './source.js';

/** @typedef {Record<string, string>} Values */

export const MOST_MAZES = 100;
export const PER_PAGE = ['1', '2', '4'];
export const PAPERS = ['letter', 'a4'];

/** @param {string} label @param {HTMLElement} control */
const labelled = (label, control) => html('label', { class: 'sheet-field' }, label, control);

/** @param {string} name @param {Record<string, string>} attributes */
const input = (name, attributes = {}) =>
  html('input', { class: 'input', name, autocomplete: 'off', ...attributes });

/** @param {string} legend @param {string} name @param {string[]} values */
function radios(legend, name, values) {
  return html('fieldset', { class: 'sheet-field' }, html('legend', {}, legend),
    html('div', { class: 'segmented' }, ...values.map((value) =>
      html('label', {}, html('input', { type: 'radio', name, value }), capitalize(value)))));
}

/** @param {HTMLElement[]} fields */
const pair = (...fields) => html('div', { class: 'sheet-pair' }, ...fields);

export class SheetForm {
  #themes = html('select', { class: 'input', name: 'theme' },
    html('option', { value: '' }, 'The hamster'));
  /** For new mazes, which a day or a code has no use for. */
  #series = html('div', { class: 'game-fields' },
    pair(radios('Mazes a page', 'per-page', PER_PAGE),
      labelled('How many', input('count',
        { type: 'number', min: '1', max: String(MOST_MAZES), placeholder: 'One page' }))),
    labelled('Seed, which gives the same mazes again', input('seed')));
  element = html('section', { class: 'card game-fields', 'aria-label': 'Page' },
    this.#series,
    labelled('Title', input('title', { maxlength: '60', placeholder: 'Your own heading' })),
    pair(radios('Paper', 'paper', PAPERS), labelled('Characters', this.#themes)),
    html('label', { class: 'sheet-switch' },
      html('input', { type: 'checkbox', name: 'answers' }), 'Answers at the end'));

  /** @param {Values} values @param {boolean} isSeries @param {(change: Values) => void} choose */
  constructor(values, isSeries, choose) {
    this.#series.hidden = !isSeries;
    this.element.addEventListener('input', ({ target }) => {
      const { name, type, value, checked } = /** @type {HTMLInputElement} */ (target);
      const flag = checked ? 'yes' : 'no';
      choose({ [name]: type === 'checkbox' ? flag : value });
    });
    fetchChoices().then(({ themes }) => {
      this.#themes.append(...Object.keys(themes).map((name) =>
        html('option', { value: name }, capitalize(name.replace('-', ' ')))));
      this.#themes.value = values.theme ?? '';
    }, () => {});
  }

  /** The field that is being typed in is left alone. @param {Values} values */
  show(values) {
    for (const field of this.element.querySelectorAll('input')) {
      const value = values[field.name] ?? '';
      if (field.type === 'radio') field.checked = field.value === value;
      else if (field.type === 'checkbox') field.checked = value !== 'no';
      else if (field !== document.activeElement) field.value = value;
    }
  }
}
