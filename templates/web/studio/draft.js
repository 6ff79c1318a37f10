// What the user has chosen on one tab. An option left alone follows the server's default, so it
// stays out of the query and of the command line.
import { fetchChoices, fetchFile, Refusal } from '../api.js';

/** The options that change other options' defaults, or rule some of their values out. */
const DECIDING = ['shape', 'size', 'mask', 'template', 'starter'];

/** Any other file would refuse these, as having no effect. */
const COVER_ONLY = ['spine', 'cover-style', 'cover-color'];

/** @typedef {'change' | 'typing'} Edit */

function randomSeed() {
  return String(100_000 + Math.floor(Math.random() * 900_000));
}

export class Draft {
  /** @param {string} command */
  constructor(command) {
    this.command = command;
    /** @type {Map<string, string>} */
    this.chosen = new Map();
    /** @type {import('../api.js').Choices} */
    this.choices = { most_body_bytes: 0, options: {} };
    this.choicesFor = '';
    /** The roster: a dropped file, or else what was typed. It is never stored. */
    this.roster = { file: /** @type {File | undefined} */ (undefined), text: '' };
    /** @type {(edit: Edit) => void} */
    this.onEdit = () => {};
  }

  /** @param {string} option */
  describe(option) {
    return this.choices.options[option] ?? { value: '', choices: [] };
  }

  /** The value in force. @param {string} option */
  get(option) {
    return this.chosen.get(option) ?? this.describe(option).value;
  }

  /**
   * @param {Record<string, string>} values an empty one goes back to its default
   * @param {Edit} [edit]
   */
  set(values, edit = 'change') {
    for (const [option, value] of Object.entries(values)) {
      if (value) this.chosen.set(option, value);
      else this.chosen.delete(option);
    }
    this.onEdit(edit);
  }

  shuffle() {
    this.set({ seed: randomSeed() });
  }

  /** @param {string} file what follows the command in the path, such as "-key.pdf" */
  query(file) {
    const query = new URLSearchParams([...this.chosen]);
    if (!file.startsWith('-cover')) COVER_ONLY.forEach((option) => query.delete(option));
    query.delete('code');
    for (const code of this.codes()) query.append('code', code);
    return query;
  }

  codes() {
    const codes = this.get('code').split(/[,;]/).map((code) => code.trim());
    return codes.filter(Boolean);
  }

  body() {
    const { file, text } = this.roster;
    return file ?? (text.trim() ? new Blob([text]) : undefined);
  }

  /** @param {AbortSignal} signal */
  async loadChoices(signal) {
    const query = new URLSearchParams([...this.chosen].filter(([key]) => DECIDING.includes(key)));
    const wanted = `${this.command}?${query}`;
    if (wanted !== this.choicesFor) {
      this.choices = await fetchChoices(this.command, query, signal);
      this.choicesFor = wanted;
    }
    this.dropImpossible();
    // With a seed, the download is what the preview showed.
    if (this.choices.options.seed && !this.chosen.has('seed')) {
      this.chosen.set('seed', this.get('seed') || randomSeed());
    }
  }

  dropImpossible() {
    for (const [option, value] of this.chosen) {
      const { impossible, choices } = this.describe(option);
      const isKnown = option in this.choices.options || option === 'code';
      const isRuledOut = choices.some((choice) => choice.name === value && choice.impossible);
      if (!isKnown || impossible || isRuledOut) this.chosen.delete(option);
    }
  }

  /**
   * @param {string} file
   * @param {{ page?: number, signal?: AbortSignal }} [extras]
   */
  async fetch(file, { page, signal } = {}) {
    const body = this.body();
    // A browser hides the server's own refusal if it comes in the middle of an upload.
    if (body && body.size > this.choices.most_body_bytes) {
      const most = this.choices.most_body_bytes / 2 ** 20;
      throw new Refusal(`this file is over ${most} MiB; save just the names, as CSV`, 413);
    }
    const query = this.query(file);
    if (page) query.set('pages', String(page));
    return fetchFile(this.command + file, query, { body, signal });
  }
}
