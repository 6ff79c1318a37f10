// The fields for a QR code beside each maze.
import { html } from '../dom.js';
import { bindText, labelled, menu, noted, optionField } from './fields.js';
import { labelOf } from './words.js';

/** @typedef {import('./fields.js').FieldMaker} FieldMaker */

const TARGETS = /** @type {Record<string, string>} */ ({
  answer: 'The answer',
  play: 'The maze, to play',
});

/** This studio's address, or "" if only this computer can open it. */
const sharedAddress = () =>
  (/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)
    ? ''
    : new URL('.', location.href).href);

/** @type {FieldMaker} */
function address(draft) {
  const input = html('input', {
    class: 'input', inputmode: 'url', autocomplete: 'off', spellcheck: 'false',
    autocapitalize: 'none', placeholder: 'https://',
  });
  const offer = html('button', { type: 'button', class: 'button' }, 'Use this studio');
  offer.addEventListener('click', () => draft.set({ link: sharedAddress() }));
  const showText = bindText(draft, 'link', input);
  return optionField(draft, 'link', labelled(labelOf('link'), input, offer), () => {
    showText();
    offer.hidden = !sharedAddress() || draft.get('link') === sharedAddress();
  });
}

/** @type {import('./form.js').Section} */
export const QR_CODES = {
  title: 'A QR code beside each maze',
  rows: [
    noted(address, () => 'Of a mazepress site or shared studio that phones can reach.'),
    menu('link-to', { words: ({ name }) => TARGETS[name] ?? name }),
  ],
};
