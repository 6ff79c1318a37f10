// The game as one file, with its mazes inside it. src/output/html.c writes that file.
import { html, iconButton } from '../dom.js';
import { readMazes } from './characters.js';
import { Game } from './game.js';
import { Slot } from './slot.js';
import { fileFormat, Store } from './store.js';
import { translate, useLanguage } from './words.js';

/** @typedef {import('./game.js').Chooser} Chooser */
/** @typedef {import('./maze.js').MazeData} MazeData */

/** @param {string} id */
const embedded = (id) => JSON.parse(document.getElementById(id)?.textContent ?? '');

/** @type {string[]} */
const TITLES = embedded('titles');
const IS_KEY = 'answers' in document.body.dataset;

/**
 * Tells files apart by what they hold, wherever they are moved, and stores no pupil's name.
 * It is the FNV-1a hash.
 * @param {MazeData[]} mazes
 */
function fingerprint(mazes) {
  const text = JSON.stringify([IS_KEY, ...mazes.map(({ code, name }) => [code, name])]);
  const hash = new TextEncoder().encode(text).reduce(
    (sum, byte) => BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
  return hash.toString(36);
}

/** @implements {Chooser} */
class ListChooser {
  #game;
  #mazes;
  #list;
  #store;

  /** @param {Game} game @param {MazeData[]} mazes */
  constructor(game, mazes) {
    this.#game = game;
    this.#mazes = mazes;
    this.#store = new Store(() => localStorage, fileFormat(fingerprint(mazes)));
    this.#list = html('select', { class: 'input', 'aria-label': translate('Maze') },
      ...mazes.map(() => html('option')));
    // After a click the arrows should move the hamster, not the choice.
    let clicked = false;
    this.#list.addEventListener('pointerdown', () => (clicked = true));
    this.#list.addEventListener('keydown', () => (clicked = false));
    this.#list.addEventListener('change', () => {
      this.open(this.#list.selectedIndex);
      if (clicked) game.stage.board.focus();
    });
    this.nextLabel = mazes.length > 1 ? translate('Next maze') : translate('Start again');
    this.element = html('nav', { class: 'game-list card', 'aria-label': translate('Mazes') },
      iconButton('previous', translate('Previous'), () => this.#turn(-1), ''),
      this.#list,
      iconButton('next', translate('Next'), () => this.#turn(1), ''));
    this.element.hidden = mazes.length === 1;
  }

  /** Opens the maze that was shown last. */
  begin() {
    const { place } = this.#store.read();
    if (place < 0 && !IS_KEY) this.#adoptRuns();
    this.open(place in this.#mazes ? place : 0, true);
  }

  refresh() {
    const place = this.#list.selectedIndex;
    if (this.#game.play?.run.solved && !this.#store.read().solved.includes(place)) {
      this.#store.update(({ solved }) => solved.push(place));
    }
    const solved = new Set(this.#store.read().solved);
    [...this.#list.options].forEach((option, index) => {
      option.text = this.#label(index) + (solved.has(index) ? ' ✓' : '');
    });
  }

  next() {
    if (this.#mazes.length === 1) this.#game.abandon();
    this.#turn(1);
  }

  /** @param {number} index */
  open(index, asking = false) {
    this.#list.selectedIndex = index;
    this.#store.update((state) => (state.place = index), 'place');
    document.title = TITLES[index];
    document.querySelector('h1')?.replaceChildren(TITLES[index]);
    const slot = IS_KEY ? undefined : this.#slot(index);
    this.#game.open({ data: this.#mazes[index], slot }, asking);
  }

  /** By place and not by code, since pupils may be given the same maze. @param {number} index */
  #slot(index) {
    return new Slot(this.#store, String(index), this.#mazes.length);
  }

  /** The first release's files kept their runs among the game's own, by code. */
  #adoptRuns() {
    for (const saved of this.#game.store.read().unfinished) {
      const index = this.#mazes.findIndex(({ code }) => code === saved.code);
      if (index >= 0) this.#slot(index).keep(saved);
    }
  }

  /** @param {number} index */
  #label(index) {
    const { name, date } = this.#mazes[index];
    const place = { name: name || date || '', n: index + 1, count: this.#mazes.length };
    return place.name ? translate('{name} ({n} of {count})', place)
      : translate('Maze {n} of {count}', place);
  }

  /** @param {number} step */
  #turn(step) {
    this.open((this.#list.selectedIndex + step + this.#mazes.length) % this.#mazes.length);
  }
}

useLanguage(embedded('words'));
const mazes = readMazes(embedded('mazes'));
const main = /** @type {HTMLElement} */ (document.querySelector('main'));
new Game(main, (game) => new ListChooser(game, mazes)).chooser.begin();
