// The answer to a code, as #answer?code=CODE. A printed QR code leads here, so a phone comes first.
import { capitalize, html, icon } from '../dom.js';
import { codeForm } from '../game/code_form.js';
import { language, translate } from '../game/words.js';
import { mazePicture } from './picture.js';
import { makeMaze, printed } from './source.js';

/** @typedef {import('../game/maze.js').MazeData} MazeData */

/** For the words that a code holds only a fingerprint of. @type {Record<string, string>} */
const QUESTIONS = {
  reveal: 'This maze hides a name or a word. Type it to see the answer.',
  message: 'This maze spells a message. Type it to see the answer.',
  'mask-text': 'This maze is in the shape of letters. Type them to see the answer.',
};

const ENGLISH = { lang: 'en', dir: 'ltr' };

/** @param {Record<string, string>} query */
const lookUp = (query) => (location.hash = `answer?${new URLSearchParams(query)}`);

/** @param {'play' | 'print'} name @param {string} label @param {string} address */
const link = (name, label, address) =>
  html('a', { class: 'button', href: address }, icon(name), label);

/** @param {MazeData} maze */
function offerMore({ code, choices }) {
  return html('div', { class: 'game-row' },
    !choices && link('play', translate('Play'), `#play?code=${code}`),
    link('print', translate('Print'), `#reprint?code=${code}`));
}

/** @param {import('../dom.js').Child[]} children */
const note = (...children) => html('div', { class: 'answer-note', ...ENGLISH },
  html('img', { src: 'art/hamster.svg', alt: '' }), ...children);

/** @param {string} text */
const fault = (text) => html('p', { class: 'error', role: 'alert' }, text);

/** @param {string} option @param {Record<string, string>} query */
function askForWords(option, query) {
  const field = html('input', {
    class: 'input', id: 'words', required: '', autocomplete: 'off', value: query[option] ?? '',
  });
  const form = html('form', { class: 'game-code-form' },
    field, html('button', { class: 'button primary' }, 'Check'));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    lookUp({ ...query, [option]: field.value });
  });
  const limit = option === 'message' ? ''
    : ' Only the full studio draws letters other than Latin, Greek and Cyrillic.';
  return note(html('label', { for: 'words' }, QUESTIONS[option]), form,
    query[option] && fault(`This maze was made from something else.${limit}`));
}

/** @param {HTMLElement} element @param {URLSearchParams} params */
export function mountAnswer(element, params) {
  const stopping = new AbortController();
  const code = params.get('code')?.trim() ?? '';
  const query = { ...Object.fromEntries(params), code };
  const title = printed['answers-title'] ?? 'Answers';
  const heading = html('div', { class: 'answer-heading' }, html('h1', {}, title));
  const paper = html('div', { class: 'answer-paper card', 'aria-busy': String(Boolean(code)) });
  const form = codeForm(translate('Show answer'), (typed) => lookUp({ code: typed }));
  const side = html('div', { class: 'answer-side' }, form);
  element.append(html('div', { class: 'answer-view', ...language }, heading, paper, side));

  /** @param {MazeData} maze */
  const show = (maze) => {
    heading.append(html('code', { class: 'muted game-code' }, maze.code));
    paper.append(mazePicture(maze, true, `${title}, ${maze.code}`));
    if (!Object.keys(QUESTIONS).some((option) => params.has(option))) side.prepend(offerMore(maze));
    if (maze.instruction) side.prepend(html('p', {}, maze.instruction));
  };
  /** @param {import('../api.js').Refusal} refusal */
  const refuse = ({ message, option }) => {
    paper.append(option in QUESTIONS ? askForWords(option, query)
      : note(fault(`${capitalize(message)}.`)));
    form.querySelector('input')?.setAttribute('value', code);
  };

  if (code) {
    makeMaze('reprint', query, stopping.signal).then(show, refuse)
      .finally(() => (paper.ariaBusy = 'false'));
  } else {
    paper.append(note(html('p', {}, 'Type the code printed beside a maze to see its answer.')));
  }
  return { unmount: () => stopping.abort() };
}
