// One maze's place in the storage, as one tab sees it.

/** @typedef {import('./run.js').SavedRun} SavedRun */
/** @typedef {import('./store.js').Shelf} Shelf */

/**
 * @typedef {object} ShelfStore
 * @property {boolean} lasting
 * @property {() => Shelf} read
 * @property {(change: (shelf: Shelf) => unknown, subject?: string) => unknown} update
 */

const MOST_UNFINISHED = 12;
const MOST_HELPED = 500;

export class Slot {
  #store;
  #name;
  #room;
  /** The run as this tab last read or wrote it, in JSON. @type {string | undefined} */
  #seen;

  /**
   * @param {ShelfStore} store
   * @param {string} name what the run's `code` is stored as
   * @param {number} room for unfinished runs on the shelf, beyond which the oldest go
   */
  constructor(store, name, room = MOST_UNFINISHED) {
    this.#store = store;
    this.#name = name;
    this.#room = room;
  }

  get lasting() {
    return this.#store.lasting;
  }

  /** Whether another tab has played this maze since this one last looked. */
  get isBehind() {
    return JSON.stringify(this.#find()) !== this.#seen;
  }

  /** Help cannot be unseen, so this outlives the run that took it. */
  get helped() {
    return this.#store.read().helped.includes(this.#name);
  }

  markHelped() {
    if (this.helped) return;
    this.#store.update(({ helped }) => {
      helped.unshift(this.#name);
      helped.splice(MOST_HELPED);
    });
  }

  load() {
    const saved = this.#find();
    this.#seen = JSON.stringify(saved);
    return saved;
  }

  /** Never writes over another tab's newer run. @param {SavedRun} run */
  keep(run) {
    const saved = { ...run, code: this.#name };
    if (JSON.stringify(saved) !== this.#seen && !this.isBehind) this.#put([saved]);
  }

  forget() {
    this.#put([]);
  }

  #find() {
    return this.#store.read().unfinished.find(({ code }) => code === this.#name);
  }

  /** @param {SavedRun[]} runs one or none */
  #put(runs) {
    this.#store.update((shelf) => {
      const others = shelf.unfinished.filter(({ code }) => code !== this.#name);
      shelf.unfinished = [...runs, ...others].slice(0, this.#room);
    }, this.#name);
    this.#seen = JSON.stringify(runs[0]);
  }
}
