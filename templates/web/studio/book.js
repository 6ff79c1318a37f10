// The fields that only a workbook has.
import { html, icon } from './dom.js';
import { buttons, field, text, when } from './fields.js';

/** @typedef {import('./fields.js').FieldMaker} FieldMaker */

const REPORT = '-report.txt';

/** @type {FieldMaker} */
export const starter = buttons('starter', 'Start from', { look: 'tiles words', none: 'My own' });

/** For what a starter's chapters set for themselves. @param {FieldMaker} make */
export const ownBookOnly = (make) => when((draft) => !draft.get('starter'), make);

/** A printer with no formula for it cannot have a cover without it. @type {FieldMaker} */
export function spine(draft) {
  const made = text('spine', 'Spine width', { placeholder: 'Automatic' })(draft);
  return { ...made, options: ['spine', 'cover'] };
}

/** The printer's rules, checked on the whole book. @type {FieldMaker} */
export function preflight(draft) {
  const heading = html('h3', {}, icon('done'), 'Preflight passed');
  const report = html('pre');
  const box = html('div', { class: 'preflight' }, heading, report);
  let checked = '';

  const made = field(['preflight'], box, () => {
    if (checked !== String(draft.query(REPORT))) made.element.hidden = true;
  });

  /** @param {AbortSignal} signal */
  async function verify(signal) {
    const subject = String(draft.query(REPORT));
    if (!draft.get('printer')) return;
    if (subject !== checked) {
      const { blob } = await draft.fetch(REPORT, { signal });
      report.textContent = await blob.text();
      checked = subject;
    }
    made.element.hidden = false;
  }
  return { ...made, verify };
}
