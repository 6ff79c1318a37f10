// What the game remembers, under versioned keys of the browser's storage. A format may gain fields,
// but any other change takes a new key: saved HTML files go on using the old one for ever.

/**
 * Where runs are kept.
 * @typedef {object} Shelf
 * @property {import('./run.js').SavedRun[]} unfinished the latest first
 * @property {string[]} helped the mazes whose hint or answer has been seen, the latest first
 */

/**
 * @typedef {import('./choices.js').Settings & {sound: boolean}} Settings
 * @typedef {import('./records.js').Tally} Tally
 * @typedef {import('./records.js').Streak} Streak
 * @typedef {Shelf & {settings: Settings, tallies: Tally[], streak: Streak}} GameState
 */

/**
 * Of one HTML file. `place` is the maze last shown, or -1 before the file is first opened.
 * @typedef {Shelf & {place: number, solved: number[]}} FileState
 */

/**
 * `tidy` keeps whatever is sound in what was stored.
 * @template State
 * @typedef {{key: string, tidy: (stored: any) => State}} Format
 */

const SETTINGS = { shape: 'square', size: 'small', style: 'digging', sound: false };
const SPELL = { last: '', days: 0 };
const STREAK = { ...SPELL, longest: 0 };
const TALLY = { kind: '', goals: 0, unaided: 0, best: 0, total: 0 };
const SAVED_RUN = { code: '', daily: '', route: [0], elapsed: 0, aided: false };

/**
 * Whether `value` is of the type of `model`, and has each of its fields, of the same type.
 * @param {any} value @param {any} model
 */
const resembles = (value, model) => value?.constructor === model.constructor &&
  Object.entries(model).every(([key, field]) => value[key]?.constructor === field.constructor);

/** @param {any} value @param {any} model */
const one = (value, model) => (resembles(value, model) ? value : structuredClone(model));

/** @param {any} list @param {any} model */
const all = (list, model) => one(list, []).filter((/** @type {any} */ v) => resembles(v, model));

/** @param {any} stored @returns {Shelf} */
const tidyShelf = (stored) =>
  ({ unfinished: all(stored.unfinished, SAVED_RUN), helped: all(stored.helped, '') });

/** @type {Format<GameState>} */
export const GAME = {
  key: 'mazepress.game.v1',
  tidy: (stored) => ({
    settings: one(stored.settings, SETTINGS),
    streak: { ...one(stored.streak, STREAK), earlier: all(stored.streak?.earlier, SPELL) },
    tallies: all(stored.tallies, TALLY),
    ...tidyShelf(stored),
  }),
};

/** @param {string} fingerprint @returns {Format<FileState>} */
export const fileFormat = (fingerprint) => ({
  key: `mazepress.file.v1.${fingerprint}`,
  tidy: (stored) =>
    ({ place: one(stored.place, -1), solved: all(stored.solved, 0), ...tidyShelf(stored) }),
});

/** @template State */
export class Store {
  #openStorage;
  #format;
  /**
   * The changes that the storage has refused. They are made again on each reading, so that they
   * add to another tab's work rather than replace it.
   * @type {Map<string | symbol, (state: State) => unknown>}
   */
  #pending = new Map();

  /**
   * @param {() => Pick<Storage, 'getItem' | 'setItem'>} openStorage throws if it is blocked
   * @param {Format<State>} format
   */
  constructor(openStorage, format) {
    this.#openStorage = openStorage;
    this.#format = format;
  }

  /** False while the storage is full or blocked, so that the state ends with the page. */
  get lasting() {
    return this.#pending.size === 0;
  }

  /** Read afresh each time, since another tab may have played. */
  read() {
    const state = this.#format.tidy(this.#load());
    this.#pending.forEach((change) => change(state));
    return state;
  }

  /**
   * @template T
   * @param {(state: State) => T} change
   * @param {string | symbol} [subject] a change makes an earlier one of its subject needless
   * @returns {T}
   */
  update(change, subject = Symbol()) {
    this.#pending.delete(subject);
    const state = this.read();
    const result = change(state);
    try {
      this.#openStorage().setItem(this.#format.key, JSON.stringify(state));
      this.#pending.clear();
    } catch {
      this.#pending.set(subject, change);
    }
    return result;
  }

  #load() {
    try {
      return JSON.parse(this.#openStorage().getItem(this.#format.key) ?? '') ?? {};
    } catch {
      return {};
    }
  }
}
