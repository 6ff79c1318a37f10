// Lays fields out in cards. Every option that they leave out gets a field of its type, folded away
// under its heading in the option table.
import { capitalize, html } from '../dom.js';
import { color, menu, noted, number, text, toggle } from './fields.js';
import { reasonForNoField } from './rules.js';
import { picture, tiles } from './tiles.js';
import { headingOf, withoutFlags } from './words.js';

/**
 * @typedef {import('./draft.js').Draft} Draft
 * @typedef {import('./fields.js').FieldMaker} FieldMaker
 * @typedef {(FieldMaker | FieldMaker[])[]} Rows fields in a list share a row
 * @typedef {{ title?: string, rows: Rows }} Section
 */

const PARAGRAPH_LENGTH = 60;

/** A menu or a button cannot give every value of these, so they also have a box. */
const ALSO_TYPED = /** @type {Record<string, string | undefined>} */ ({
  lesson: 'Several lessons in turn',
  level: 'Exact level',
  paper: 'Other paper',
  size: 'Exact size',
});

/** @param {string} option @param {import('../api.js').Option} described @returns {FieldMaker} */
function fieldByType(option, { type, list, value }) {
  const label = ALSO_TYPED[option];
  if (label) return text(option, { label });
  switch (type) {
    case 'flag': return toggle(option);
    case 'number': return number(option);
    case 'color': return color(option);
    case 'picture': return picture(option);
    case 'choice': return list ? tiles(option, value ? {} : { none: 'Automatic' }) : menu(option);
    default: return text(option, value.length > PARAGRAPH_LENGTH ? { rows: '3' } : {});
  }
}

export class Form {
  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    /** @type {import('./fields.js').Field[]} */
    this.fields = [];
    /** @type {{ options: string[], badge: HTMLElement, open: () => void }[]} */
    this.folds = [];
  }

  /** @param {Rows} rows */
  createRows(rows) {
    return rows.map((makers) => {
      const made = [makers].flat().map((make) => make(this.draft));
      this.fields.push(...made);
      return html('div', { class: 'field-row' }, ...made.map(({ element }) => element));
    });
  }

  /** @param {Section} section */
  createCard({ title, rows }) {
    const heading = title && html('h2', {}, title);
    return html('section', { class: 'card' }, heading, ...this.createRows(rows));
  }

  /** For the options that have no field so far. @param {(option: string) => boolean} [belongs] */
  createFolds(belongs = (option) => !reasonForNoField(this.draft, option)) {
    const placed = new Set(this.fields.flatMap(({ options }) => options));
    /** @type {Map<string, string[]>} */
    const groups = new Map();
    for (const option of Object.keys(this.draft.choices.options).filter(belongs)) {
      if (placed.has(option) && !ALSO_TYPED[option]) continue;
      const heading = headingOf(this.draft.describe(option).heading);
      groups.set(heading, [...(groups.get(heading) ?? []), option]);
    }
    return [...groups].map(([heading, options]) => this.createFold(heading, options, placed));
  }

  /**
   * Its fields are made when it is first opened.
   * @param {string} heading
   * @param {string[]} options
   * @param {Set<string>} placed
   */
  createFold(heading, options, placed) {
    const badge = html('span', { class: 'badge' });
    const details = html('details', { class: 'fold' }, html('summary', {}, heading, badge));
    const open = () => {
      details.open = true;
      if (details.childElementCount > 1) return;
      details.append(...this.createRows(options.map((option) => {
        const described = this.draft.describe(option);
        const help = capitalize(withoutFlags(described.help));
        return noted(fieldByType(option, described), () => help);
      })));
      this.update();
    };
    details.addEventListener('toggle', () => details.open && open());
    const own = options.filter((option) => !placed.has(option));
    this.folds.push({ options: own, badge, open });
    return details;
  }

  forgetRemoved() {
    this.fields = this.fields.filter(({ element }) => element.isConnected);
    this.folds = this.folds.filter(({ badge }) => badge.isConnected);
  }

  update() {
    for (const field of this.fields) field.update();
    for (const { options, badge } of this.folds) {
      const set = options.filter((option) => option !== 'seed' && this.draft.chosen.has(option));
      badge.textContent = set.length ? `${set.length} set` : '';
    }
  }

  /** The fields' own messages, once their slow work is done. @param {AbortSignal} signal */
  async verify(signal) {
    const messages = await Promise.all(this.fields.map((field) => field.verify?.(signal)));
    return messages.filter((message) => !!message);
  }

  clearErrors() {
    for (const field of this.fields) field.blame('');
  }

  /** An option's field, unfolded: the one being typed in, if it has two. @param {string} option */
  find(option) {
    this.folds.find(({ options }) => options.includes(option))?.open();
    const fields = this.fields.filter(({ options }) => options.includes(option));
    return fields.find(({ element }) => element.matches(':focus-within')) ?? fields[0];
  }

  /** @param {string} option */
  reveal(option) {
    const { element } = this.find(option) ?? {};
    element?.scrollIntoView({ block: 'center' });
    const input = element?.querySelector('input:checked') ??
      element?.querySelector('input, .input');
    if (input instanceof HTMLElement) input.focus({ preventScroll: true });
  }
}
