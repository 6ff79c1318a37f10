// The answer to a code, as #answer?code=CODE. A printed QR code leads here, so a phone comes first.
import { capitalize, html, icon } from '../dom.js';
import { language, translate } from '../game/words.js';
import { codeForm } from '../game/code_form.js';
import { mazePicture } from './picture.js';
import { makeMaze, printed } from './source.js';

/** @typedef {import('../game/maze.js').MazeData} MazeData */

/** @param {'play' | 'print'} name @param {string} label @param {string} address */
const link = (name, label, address) =>
  html('a', { class: 'button', href: address }, icon(name), label);

/** @param {MazeData} maze */
function offerMore({ code, choices }) {
  return html('div', { class: 'game-row' },
    !choices && link('play', translate('Play'), `#play?code=${code}`),
    link('print', translate('Print'), `#reprint?code=${code}`));
}

/** @param {HTMLElement} element @param {URLSearchParams} params */
export function mountAnswer(element, params) {
  const stopping = new AbortController();
  const code = params.get('code')?.trim() ?? '';
  const title = printed['answers-title'] ?? 'Answers';
  const heading = html('div', { class: 'answer-heading' }, html('h1', {}, title));
  const paper = html('div', { class: 'answer-paper card', 'aria-busy': String(Boolean(code)) });
  const form = codeForm(translate('Show answer'),
    (typed) => (location.hash = `answer?${new URLSearchParams({ code: typed })}`));
  const side = html('div', { class: 'answer-side' }, form);
  element.append(html('div', { class: 'answer-view', ...language }, heading, paper, side));

  /** @param {MazeData} maze */
  const show = (maze) => {
    heading.append(html('code', { class: 'muted game-code' }, maze.code));
    paper.append(mazePicture(maze, true, `${title}, ${maze.code}`));
    side.prepend(offerMore(maze));
    if (maze.instruction) side.prepend(html('p', {}, maze.instruction));
  };
  /** @param {string} text */
  const say = (text, attributes = {}) => paper.append(html('div', { class: 'answer-note' },
    html('img', { src: 'art/hamster.svg', alt: '' }),
    html('p', { lang: 'en', dir: 'ltr', ...attributes }, text)));
  /** @param {Error} error */
  const refuse = ({ message }) => {
    say(`${capitalize(message)}.`, { class: 'error', role: 'alert' });
    form.querySelector('input')?.setAttribute('value', code);
  };

  if (code) {
    makeMaze('reprint', { code }, stopping.signal).then(show, refuse)
      .finally(() => (paper.ariaBusy = 'false'));
  } else {
    say('Type the code printed beside a maze to see its answer.');
  }
  return { unmount: () => stopping.abort() };
}
