// Lays a tab's fields out in cards, and takes each error to the field that it is about.
import { html } from '../dom.js';

/**
 * @typedef {import('./fields.js').FieldMaker} FieldMaker
 * @typedef {object} Section
 * @property {string} [title]
 * @property {boolean} [folded] closed until it is asked for
 * @property {(FieldMaker | FieldMaker[])[]} rows fields in a list share a row
 */

/** @param {import('./tabs.js').Tab} tab @param {import('./draft.js').Draft} draft */
export function createForm(tab, draft) {
  /** @type {import('./fields.js').Field[]} */
  const fields = [];

  /** @param {FieldMaker | FieldMaker[]} makers */
  function createRow(makers) {
    const made = [makers].flat().map((make) => make(draft));
    fields.push(...made);
    return html('div', { class: 'field-row' }, ...made.map(({ element }) => element));
  }

  /** @param {Section} section */
  function createCard({ title, folded, rows }) {
    const heading = title && html(folded ? 'summary' : 'h2', {}, title);
    return html(folded ? 'details' : 'section', { class: 'card' }, heading, ...rows.map(createRow));
  }

  return {
    lead: (tab.lead ? [tab.lead] : []).map((rows) => createCard({ rows })),
    cards: tab.sections.map(createCard),
    update: () => fields.forEach((field) => field.update()),
    /** @param {AbortSignal} signal */
    verify: (signal) => Promise.all(fields.map((field) => field.verify?.(signal))),
    clearErrors: () => fields.forEach((field) => field.blame('')),

    /**
     * Whether the user can see it: the field may be out of sight, or there may be none.
     * @param {string | undefined} option
     * @param {string} message
     */
    blame(option, message) {
      const field = fields.find(({ options }) => option && options.includes(option));
      field?.blame(message);
      const bottom = field?.element.getBoundingClientRect().bottom ?? 0;
      return bottom > 0 && bottom < innerHeight;
    },
  };
}
