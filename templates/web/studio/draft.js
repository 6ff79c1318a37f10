// What the user has chosen on one tab. An option left alone follows the server's default, so it
// stays out of the query and of the command line.
import { fetchChoices } from '../api.js';
import { readValues, withValues } from './book_file.js';
import { DECIDING, DISPLACES, hasEffect, isAboutRoster, reasonForNoField } from './rules.js';
import { isFileName, itemsOf } from './values.js';

/**
 * @typedef {'change' | 'typing'} Edit
 * @typedef {import('./book_file.js').Book} Book
 * @typedef {import('../api.js').Option} Option
 * @typedef {object} Work all that is undone: no pupil's name, and a file only by its name
 * @property {[string, string][]} chosen
 * @property {Book} [book]
 * @property {[string, string][]} [shelved]
 */

const MOST_UNDONE = 30;

/** @type {Option} */
const UNKNOWN = { value: '', choices: [], type: 'text', heading: '', help: '' };

function randomSeed() {
  return String(100_000 + Math.floor(Math.random() * 900_000));
}

export class Draft {
  /** @param {string} command */
  constructor(command) {
    this.command = command;
    /** @type {Map<string, string>} */
    this.chosen = new Map();
    /** The user's own book file. Its keys for the whole book are in `chosen`. */
    this.book = /** @type {Book | undefined} */ (undefined);
    /** What was chosen for the user's own book, while a starter is shown. */
    this.shelved = /** @type {Work['shelved']} */ (undefined);
    /** @type {Work[]} */
    this.past = [];
    this.typingIn = '';
    /** @type {import('../api.js').Choices} */
    this.choices = { most_body_bytes: 0, options: {}, pictures: [] };
    this.choicesFor = '';
    /** With nothing chosen, by command. @type {Map<string, import('../api.js').Choices>} */
    this.plainChoices = new Map();
    /** The roster: a dropped file, or else what was typed. */
    this.roster = { file: /** @type {File | undefined} */ (undefined), text: '' };
    this.reading = /** @type {import('./pupils.js').Reading | undefined} */ (undefined);
    /** The user's own pictures and lessons. @type {import('./zip.js').Files} */
    this.files = new Map();
    /** @type {(edit: Edit) => void} */
    this.onEdit = () => {};
    /** Runs a button's work, and shows why if it is refused. */
    this.attempt = (/** @type {() => Promise<unknown>} */ work) => work();
  }

  /** @param {string} option @returns {Option} */
  describe(option) {
    return this.choices.options[option] ?? UNKNOWN;
  }

  /** Whether its field is to be shown. @param {string} option */
  offers(option) {
    return option in this.choices.options && !reasonForNoField(this, option) &&
      hasEffect(this, option);
  }

  /** Why the other choices rule its value out, if they do. @param {string} option */
  objection(option) {
    const { impossible, choices } = this.describe(option);
    const items = itemsOf(this.chosen.get(option));
    if (!items.length) return undefined;
    return impossible ?? choices.find((each) => each.impossible && items.includes(each.name))
      ?.impossible;
  }

  /** The value in force. @param {string} option @returns {string} */
  get(option) {
    const chosen = this.objection(option) ? undefined : this.chosen.get(option);
    return chosen ?? this.describe(option).value;
  }

  /** @param {string} option */
  isOn(option) {
    return this.get(option) === 'yes';
  }

  /** What is chosen, less what is set aside for now. */
  inForce() {
    return [...this.chosen].filter(([option]) => this.offers(option) && !this.objection(option));
  }

  /**
   * @param {Record<string, string>} values an empty one goes back to its default
   * @param {Edit} [edit]
   */
  set(values, edit = 'change') {
    this.change(() => this.assign(values), edit === 'typing' ? String(Object.keys(values)) : '');
  }

  /** @param {Record<string, string>} values */
  assign(values) {
    for (const [option, value] of Object.entries(values)) {
      if (value) this.chosen.set(option, value);
      else this.chosen.delete(option);
      const displaced = DISPLACES[option]?.filter((other) => !(other in values));
      displaced?.forEach((other) => this.chosen.delete(other));
    }
  }

  /**
   * Makes an edit that can be undone.
   * @param {() => unknown} edit
   * @param {string} [typingIn] a run of typing in one place is undone at once
   */
  change(edit, typingIn = '') {
    const before = this.work();
    edit();
    const isNew = JSON.stringify(before) !== JSON.stringify(this.work());
    if (isNew && (!typingIn || typingIn !== this.typingIn)) {
      this.past = [...this.past, before].slice(-MOST_UNDONE);
    }
    this.typingIn = typingIn;
    this.onEdit(typingIn ? 'typing' : 'change');
  }

  undo() {
    const work = this.past.pop();
    if (work) this.restore(work);
    this.typingIn = '';
    this.onEdit('change');
  }

  /** @returns {Work} */
  work() {
    const chosen = [...this.chosen].filter(([option]) => !isAboutRoster(option));
    return structuredClone({ chosen, book: this.book, shelved: this.shelved });
  }

  /** @param {Work} work */
  restore({ chosen, book, shelved }) {
    const columns = [...this.chosen].filter(([option]) => isAboutRoster(option));
    this.chosen = new Map([...chosen, ...columns]);
    this.book = book;
    this.shelved = shelved;
  }

  shuffle() {
    this.set({ seed: randomSeed() });
  }

  /** The user's own book, unless a starter is shown in its place. */
  ownBook() {
    return this.chosen.has('starter') ? undefined : this.book;
  }

  /** A draft for each chapter of the user's own book. @returns {ChapterDraft[]} */
  chapters() {
    return this.ownBook()?.chapters.map((_, index) => new ChapterDraft(this, index)) ?? [];
  }

  /** Each of the user's files that is named here, with its option. @returns {string[][]} */
  namedFiles() {
    return this.inForce().filter(([option]) => this.describe(option).file)
      .flatMap(([option, value]) =>
        itemsOf(value).filter(isFileName).map((name) => [name, option]));
  }

  /** The files that a name stands for. A theme brings all that lies beside it. */
  filesNamed(/** @type {string} */ named) {
    const path = named.replace(/^\.\//, '').toLowerCase();
    const folder = path.endsWith('.ini') ? path.replace(/[^/]*$/, '') : path.replace(/\/?$/, '/');
    return [...this.files].filter(([name]) =>
      name.toLowerCase() === path || name.toLowerCase().startsWith(folder));
  }

  /** The files that the work names, even in what is set aside or shelved. */
  filesInWork() {
    const inChapters = this.book?.chapters
      .flatMap(({ lines }) => [...readValues(lines, this.choices.options)]) ?? [];
    const names = [...this.chosen, ...(this.shelved ?? []), ...inChapters]
      .filter(([option]) => this.describe(option).file)
      .flatMap(([, value]) => itemsOf(value).filter(isFileName));
    return new Map(names.flatMap((name) => this.filesNamed(name)));
  }

  /** @param {URLSearchParams} query @param {AbortSignal} signal */
  async fetchChoices(query, signal) {
    const plain = this.plainChoices.get(this.command) ??
      await fetchChoices(this.command, new URLSearchParams(), signal);
    this.plainChoices.set(this.command, plain);
    if (!String(query)) return plain;
    const choices = await fetchChoices(this.command, query, signal).catch((error) => {
      // The preview will name the wrong value, and the form is needed to mend it.
      if (!error.isRequestWrong) throw error;
      return plain;
    });
    // What was asked for comes back as the value in force, and is no default.
    for (const option of query.keys()) {
      if (choices.options[option]) choices.options[option].value = plain.options[option].value;
    }
    return choices;
  }

  /** @param {AbortSignal} signal */
  async loadChoices(signal) {
    const query = new URLSearchParams([...this.chosen].filter(([key]) => DECIDING.includes(key)));
    // Any silhouette rules out the same, and the user's files need not make this journey.
    for (const [option, value] of [...query]) {
      if (option === 'mask') query.set(option, 'heart');
      else if (isFileName(value)) query.delete(option);
    }
    const wanted = `${this.command}?${query}`;
    if (wanted !== this.choicesFor) {
      this.choices = await this.fetchChoices(query, signal);
      this.choicesFor = wanted;
    }
    // With a seed, the download is what the preview showed.
    if (this.choices.options.seed && !this.chosen.has('seed')) {
      this.chosen.set('seed', this.get('seed') || randomSeed());
    }
  }
}

/** One chapter of a book, for the same fields to edit. Its defaults are the book's values. */
export class ChapterDraft extends Draft {
  /** @param {Draft} whole @param {number} index */
  constructor(whole, index) {
    super(whole.command);
    this.whole = whole;
    this.index = index;
    this.files = whole.files;
    this.reread();
  }

  chapter() {
    return this.whole.book?.chapters[this.index] ?? { name: '', lines: [] };
  }

  reread() {
    this.choices = this.whole.choices;
    this.chosen = readValues(this.chapter().lines, this.choices.options);
  }

  title() {
    return this.chosen.get('chapter-title') || this.chapter().name;
  }

  /** What the book's shape rules out may suit this chapter's. @param {string} option */
  describe(option) {
    const described = super.describe(option);
    const choices = described.choices.map((choice) => ({ ...choice, impossible: undefined }));
    const value = option === 'chapter-title' ? this.chapter().name : this.whole.get(option);
    return { ...described, choices, impossible: undefined, value };
  }

  /** @param {string} option */
  offers(option) {
    return Boolean(super.describe(option).chapter);
  }

  /** @param {() => unknown} edit @param {string} [typingIn] */
  change(edit, typingIn = '') {
    this.whole.change(() => {
      edit();
      this.chapter().lines = withValues(this.chapter().lines, this.chosen, this.choices.options);
    }, typingIn && `${this.index} ${typingIn}`);
  }
}
