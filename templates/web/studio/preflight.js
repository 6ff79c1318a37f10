// The printer's rules, checked on the whole book.
import { Refusal } from '../api.js';
import { capitalize, html, icon } from '../dom.js';
import { field } from './fields.js';
import { inOwnWords } from './messages.js';
import { request } from './request.js';
import { withoutFlags } from './words.js';

/** @typedef {import('./messages.js').Message} Message */

/**
 * The report on the pages and the cover, or else on the pages alone, with what the cover lacks.
 * @param {import('./draft.js').Draft} draft @param {AbortSignal} signal
 */
async function fetchReport(draft, signal) {
  const read = async (/** @type {string} */ file) =>
    (await request(draft, file, { signal })).blob.text();
  try {
    return { text: await read('-cover-report.txt'), coverFault: '' };
  } catch (error) {
    if (!(error instanceof Refusal && error.isRequestWrong)) throw error;
    return { text: await read('-report.txt'), coverFault: error.message };
  }
}

/** Under its heading, each line is a label, a wide gap and a value. @param {string} report */
function reportRows(report) {
  return [...report.matchAll(/^ +(.+?) {2,}(.+)$/gm)].flatMap(([, label, value]) =>
    [html('dt', {}, capitalize(label)), html('dd', {}, withoutFlags(value))]);
}

/** @type {import('./fields.js').FieldMaker} */
export function preflight(draft) {
  const [heading, report] = [html('span'), html('dl')];
  const box = html('div', { class: 'preflight' }, html('h3', {}, icon('done'), heading), report);
  const subject = () => JSON.stringify(draft.work());
  let checked = '';
  /** @type {Message | undefined} */
  let verdict;

  const made = field(['preflight'], box, () => {
    if (checked !== subject()) made.element.hidden = true;
  });

  /** @param {AbortSignal} signal */
  async function verify(signal) {
    const wanted = subject();
    if (!draft.get('printer')) return undefined;
    if (wanted !== checked) {
      const { text, coverFault } = await fetchReport(draft, signal);
      heading.textContent = coverFault ? 'The pages passed preflight' : 'Preflight passed';
      report.replaceChildren(...reportRows(text));
      const fault = `the pages passed preflight, but the cover is not ready: ${coverFault}`;
      verdict = coverFault
        ? { kind: 'warning', ...inOwnWords(draft, fault) }
        : { kind: 'good', text: 'Preflight passed, for the pages and the cover.' };
      checked = wanted;
    }
    made.element.hidden = false;
    return verdict;
  }
  return { ...made, verify };
}
