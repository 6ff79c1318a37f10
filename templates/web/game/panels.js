// The cards beside the board that every form of the game has.
import { formatRecord } from './clock.js';
import { capitalised, make } from './dom.js';

/** @typedef {import('./records.js').Tally} Tally */

const KEYS = [
  [['←', '↑', '↓', '→'], 'Move, as do W A S D'],
  [['Q', 'E', 'Z', 'C'], 'Move on a slant'],
  [['Shift'], 'Run to the next fork'],
  [['Backspace'], 'Undo'],
  [['Home'], 'To start'],
  [['H'], 'Hint'],
  [['V'], 'Zoom in or out'],
];

/** @param {string} heading @param {Node[]} children */
export const card = (heading, ...children) =>
  make('section', { class: 'game-panel card' }, make('h3', {}, heading), ...children);

/** @param {Tally} tally */
function recordRow({ kind, goals, unaided, best, total }) {
  const times = [unaided > 0 ? formatRecord(best) : '–', formatRecord(total / goals)];
  return make('tr', {}, make('th', { scope: 'row' }, capitalised(kind)),
    ...[goals, unaided, ...times].map((value) => make('td', {}, String(value))));
}

/** @param {Tally[]} tallies @param {boolean} lasting */
export function recordsCard(tallies, lasting) {
  const headings = ['Maze', 'Goals', 'Unaided', 'Best', 'Average'];
  const table = make('table', { class: 'game-records' },
    make('thead', {}, make('tr', {}, ...headings.map((text) => make('th', {}, text)))),
    make('tbody', {}, ...tallies.map(recordRow)));
  const note = !lasting ? 'This browser is not saving, so these last only until you leave the page.'
    : tallies.length === 0 ? 'Reach the flag, and your times appear here.' : '';
  return card('Your records', ...(tallies.length > 0 ? [table] : []),
    ...(note ? [make('p', { class: 'muted' }, note)] : []));
}

export function helpCard() {
  const keys = KEYS.flatMap(([names, meaning]) => [
    make('dt', {}, ...[...names].map((name) => make('kbd', {}, name))),
    make('dd', {}, String(meaning)),
  ]);
  return make('details', { class: 'game-panel card' }, make('summary', {}, 'How to play'),
    make('p', {}, 'Drag the hamster to the flag, or swipe anywhere else to run to the next fork. ' +
      'Tap the line to jump back. Pinch or scroll to zoom.'),
    make('dl', { class: 'game-keys' }, ...keys),
    make('p', { class: 'muted' }, 'With a hint or the answer, a run sets no best time.'));
}
