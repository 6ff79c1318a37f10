// Everything that the game remembers, under one versioned key of the browser's storage.

/**
 * @typedef {object} State
 * @property {{shape: string, size: string, style: string, sound: boolean}} settings
 * @property {import('./records.js').Tally[]} tallies
 * @property {import('./records.js').Streak} streak
 * @property {import('./run.js').SavedRun[]} unfinished the latest first
 */

/** A later format takes a new key, so neither version harms what the other wrote. */
export const STORAGE_KEY = 'mazepress.game.v1';

const MOST_UNFINISHED = 12;

const SETTINGS = { shape: 'square', size: 'small', style: 'digging', sound: false };
const STREAK = { last: '', days: 0, longest: 0 };
const TALLY = { kind: '', goals: 0, unaided: 0, best: 0, total: 0 };
const SAVED_RUN = { code: '', daily: '', route: [0], elapsed: 0, aided: false };

/**
 * Whether `value` has each field of `model`, of the same type.
 * @param {any} value @param {object} model
 */
const resembles = (value, model) =>
  Object.entries(model).every(([key, field]) => value?.[key]?.constructor === field.constructor);

/** Keeps whatever is sound in a damaged text. @param {string | null} text @returns {State} */
function parse(text) {
  let stored;
  try {
    stored = JSON.parse(text ?? '{}');
  } catch {
    stored = {};
  }
  /** @param {any} value @param {object} model */
  const one = (value, model) => (resembles(value, model) ? value : { ...model });
  /** @param {any} list @param {object} model */
  const all = (list, model) =>
    (Array.isArray(list) ? list.filter((value) => resembles(value, model)) : []);
  return {
    settings: one(stored?.settings, SETTINGS),
    streak: one(stored?.streak, STREAK),
    tallies: all(stored?.tallies, TALLY),
    unfinished: all(stored?.unfinished, SAVED_RUN),
  };
}

export class Store {
  #openStorage;
  /** The state, while the storage will not take it. @type {string | undefined} */
  #unsaved;

  /** @param {() => Pick<Storage, 'getItem' | 'setItem'>} openStorage throws if it is blocked */
  constructor(openStorage) {
    this.#openStorage = openStorage;
  }

  /** False while the storage is full or blocked, so that the state ends with the page. */
  get lasting() {
    return this.#unsaved === undefined;
  }

  /** Read afresh each time, since another tab may have played. */
  read() {
    try {
      return parse(this.#unsaved ?? this.#openStorage().getItem(STORAGE_KEY));
    } catch {
      return parse(null);
    }
  }

  /** @template T @param {(state: State) => T} change @returns {T} */
  update(change) {
    const state = this.read();
    const result = change(state);
    const text = JSON.stringify(state);
    try {
      this.#openStorage().setItem(STORAGE_KEY, text);
      this.#unsaved = undefined;
    } catch {
      this.#unsaved = text;
    }
    return result;
  }
}

/** @param {State} state @param {string} code */
export function forgetRun(state, code) {
  state.unfinished = state.unfinished.filter((saved) => saved.code !== code);
}

/** @param {State} state @param {import('./run.js').SavedRun} saved */
export function keepRun(state, saved) {
  forgetRun(state, saved.code);
  state.unfinished = [saved, ...state.unfinished].slice(0, MOST_UNFINISHED);
}
