// The fields that only a workbook has.
import { html, icon } from './dom.js';
import { buttons, field } from './fields.js';

/** @typedef {import('./fields.js').FieldMaker} FieldMaker */

/** @type {FieldMaker} */
export const starter = buttons('starter', 'Start from', { look: 'tiles words', none: 'My own' });

/**
 * For an option that a starter book's chapters set for themselves: beside a starter, the field
 * goes, and its value with it.
 * @param {FieldMaker} make
 * @returns {FieldMaker}
 */
export const ownBookOnly = (make) => (draft) => {
  const made = make(draft);
  const update = () => {
    made.element.hidden = Boolean(draft.get('starter'));
    if (made.element.hidden) made.options.forEach((option) => draft.chosen.delete(option));
    made.update();
  };
  return { ...made, update };
};

/** The printer's rules, checked on the whole book. @type {FieldMaker} */
export function preflight(draft) {
  const heading = html('h3', {}, icon('done'), 'Preflight passed');
  const report = html('pre');
  const box = html('div', { class: 'preflight' }, heading, report);
  let checked = '';

  const made = field(['preflight'], box, () => {
    if (checked !== String(draft.query())) made.element.hidden = true;
  });

  /** @param {AbortSignal} signal */
  async function verify(signal) {
    const subject = String(draft.query());
    if (!draft.get('printer')) return;
    if (subject !== checked) {
      const { blob } = await draft.fetch('-report.txt', { signal });
      report.textContent = await blob.text();
      checked = subject;
    }
    made.element.hidden = false;
  }
  return { ...made, verify };
}
