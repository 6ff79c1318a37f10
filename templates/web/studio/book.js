// The fields that only a workbook has.
import { Refusal } from '../api.js';
import { capitalize, html, icon } from '../dom.js';
import { buttons, field, text, when } from './fields.js';

/** @typedef {import('./fields.js').FieldMaker} FieldMaker */

const PAGES_REPORT = '-report.txt';
const WHOLE_REPORT = '-cover-report.txt';

/** @type {FieldMaker} */
export const starter = buttons('starter', 'Start from', { look: 'tiles words', none: 'My own' });

/** For what a starter's chapters set for themselves. @param {FieldMaker} make */
export const ownBookOnly = (make) => when((draft) => !draft.get('starter'), make);

/** A printer with no formula for it cannot have a cover without it. @type {FieldMaker} */
export function spine(draft) {
  const made = text('spine', 'Spine width', { placeholder: 'Automatic' })(draft);
  return { ...made, options: ['spine', 'cover'] };
}

/**
 * The report on the pages and the cover, or else on the pages alone, with what the cover lacks.
 * @param {import('./draft.js').Draft} draft @param {AbortSignal} signal
 */
async function fetchReport(draft, signal) {
  const read = async (/** @type {string} */ file) =>
    (await draft.fetch(file, { signal })).blob.text();
  try {
    return { text: await read(WHOLE_REPORT), coverFault: '' };
  } catch (error) {
    if (!(error instanceof Refusal && error.isRequestWrong)) throw error;
    return { text: await read(PAGES_REPORT), coverFault: error.message };
  }
}

/** Under its heading, each line is a label, a wide gap and a value. @param {string} report */
function reportRows(report) {
  return [...report.matchAll(/^ +(.+?) {2,}(.+)$/gm)].flatMap(([, label, value]) =>
    [html('dt', {}, capitalize(label)), html('dd', {}, value)]);
}

/** The printer's rules, checked on the whole book. @type {FieldMaker} */
export function preflight(draft) {
  const [verdict, report, fault] = [html('span'), html('dl'), html('p', { class: 'error' })];
  const heading = html('h3', {}, icon('done'), verdict);
  const box = html('div', { class: 'preflight' }, heading, report, fault);
  let checked = '';

  const made = field(['preflight'], box, () => {
    if (checked !== String(draft.query(WHOLE_REPORT))) made.element.hidden = true;
  });

  /** @param {AbortSignal} signal */
  async function verify(signal) {
    const subject = String(draft.query(WHOLE_REPORT));
    if (!draft.get('printer')) return;
    if (subject !== checked) {
      const { text, coverFault } = await fetchReport(draft, signal);
      verdict.textContent = coverFault ? 'The pages passed preflight' : 'Preflight passed';
      report.replaceChildren(...reportRows(text));
      fault.textContent = coverFault && `The cover is not ready: ${coverFault}`;
      checked = subject;
    }
    made.element.hidden = false;
  }
  return { ...made, verify };
}
