// The ways back to an unfinished maze: Continue, and a list of them all.
import { button, html } from '../dom.js';
import { formatTime } from './clock.js';
import { cheapest } from './geometry.js';
import { savedTitle } from './titles.js';
import { translate } from './words.js';

/** @typedef {import('./run.js').SavedRun} SavedRun */

export class Unfinished {
  button = button('play', translate('Continue'), () => this.#continue());
  #rows = html('ul');
  list = html('details', { class: 'game-unfinished' },
    html('summary', {}, translate('Unfinished mazes')), this.#rows);
  #open;
  /** The latest first, without the one in play. @type {SavedRun[]} */
  #others = [];
  /** The codes that have been in play, in order. A move would reorder the stored runs. */
  #visited = /** @type {string[]} */ ([]);

  /** @param {(code: string) => void} open */
  constructor(open) {
    this.#open = open;
  }

  /** @param {SavedRun[]} runs @param {string} current the code of the maze in play */
  show(runs, current = '') {
    this.#others = runs.filter(({ code }) => code !== current);
    const isUnfinished = this.#others.length < runs.length;
    if (!isUnfinished) this.#visited = [];
    else if (this.#visited.at(-1) !== current) this.#visited.push(current);
    this.button.hidden = this.#others.length === 0;
    this.list.hidden = this.#others.length < 2;
    this.#rows.replaceChildren(...this.#others.map((saved) => this.#row(saved)));
  }

  /** Goes to each in turn, from the latest, and then round again. */
  #continue() {
    const next = cheapest(this.#others, ({ code }) => this.#visited.lastIndexOf(code));
    if (next) this.#open(next.code);
  }

  /** @param {SavedRun} saved */
  #row(saved) {
    const row = button('', savedTitle(saved), () => this.#open(saved.code), 'quiet');
    row.append(' ', html('span', { class: 'muted' }, formatTime(saved.elapsed)));
    return html('li', {}, row);
  }
}
