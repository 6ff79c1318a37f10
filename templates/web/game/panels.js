// The cards beside the board that every form of the game has.
import { html } from '../dom.js';
import { formatRecord } from './clock.js';
import { kindTitle } from './titles.js';
import { sentences, translate } from './words.js';

/** @typedef {import('./records.js').Tally} Tally */

const listKeys = () => [
  [['←', '↑', '↓', '→'], translate('Move, as do W A S D')],
  [['Q', 'E', 'Z', 'C'], translate('Move on a slant')],
  [['Shift'], translate('Run to the next fork')],
  [['Backspace'], translate('Undo')],
  [['Home'], translate('To start')],
  [['H'], translate('Hint')],
  [['V'], translate('Zoom in or out')],
];

/** @param {string} heading @param {Node[]} children */
export const card = (heading, ...children) =>
  html('section', { class: 'game-panel card' }, html('h3', {}, heading), ...children);

/** @param {Tally} tally */
function recordRow({ kind, goals, unaided, best, total }) {
  const times = [unaided > 0 ? formatRecord(best) : '–', formatRecord(total / goals)];
  return html('tr', {}, html('th', { scope: 'row' }, kindTitle(kind)),
    ...[goals, unaided, ...times].map((value) => html('td', {}, String(value))));
}

/** @param {Tally[]} tallies */
export function recordsCard(tallies) {
  const headings = [translate('Maze'), translate('Goals'), translate('Unaided'),
    translate('Best'), translate('Average')];
  const table = html('table', { class: 'game-records' },
    html('thead', {}, html('tr', {}, ...headings.map((text) => html('th', {}, text)))),
    html('tbody', {}, ...tallies.map(recordRow)));
  const empty = html('p', { class: 'muted' },
    translate('Reach the finish, and your times appear here.'));
  return card(translate('Your records'), tallies.length > 0 ? table : empty);
}

export function helpCard() {
  const keys = listKeys().flatMap(([names, meaning]) => [
    html('dt', { dir: 'ltr' }, ...[...names].map((name) => html('kbd', {}, name))),
    html('dd', {}, String(meaning)),
  ]);
  return html('details', { class: 'game-panel card' },
    html('summary', {}, translate('How to play')),
    html('p', {}, sentences(
      translate('Drag your character to the finish, or swipe elsewhere to run to the next fork.'),
      translate('Tap the line to jump back. Pinch or scroll to zoom.'))),
    html('dl', { class: 'game-keys' }, ...keys),
    html('p', { class: 'muted' },
      translate('After a hint or the answer, that maze sets no best time.')));
}
