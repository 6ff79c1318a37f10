// Shows how the roster was read, with a chooser for each column.
import { fetchFile, Refusal } from '../api.js';
import { capitalize, html } from '../dom.js';
import { field, labelled, toggle, when } from './fields.js';
import { rosterOf } from './request.js';
import { isAboutRoster } from './rules.js';
import { counted, labelOf } from './words.js';

/**
 * @typedef {import('./fields.js').Draft} Draft
 * @typedef {import('./fields.js').FieldMaker} FieldMaker
 * @typedef {{ number: number, heading: string, sample: string, gives: Uses }} Column
 * @typedef {Record<string, boolean>} Uses
 * @typedef {object} Reading
 * @property {{ name: string, level: string, class: string }[]} pupils
 * @property {Column[]} columns
 * @property {{ line: number, text: string, why: string, person: boolean }[]} left_out
 */

/** @type {Reading} */
const NOTHING = { pupils: [], columns: [], left_out: [] };

/** @param {Draft} draft @param {string[][]} options @param {AbortSignal} signal */
async function fetchReading(draft, options, signal) {
  const body = rosterOf(draft);
  if (!body || body.size > draft.choices.most_body_bytes) return undefined;
  try {
    const query = new URLSearchParams(options);
    const { blob } = await fetchFile('class-roster.json', query, { body, signal });
    return /** @type {Reading} */ (JSON.parse(await blob.text()));
  } catch (error) {
    if (error instanceof Refusal && error.isRequestWrong) return undefined;
    throw error;
  }
}

/** A roster that is refused still has columns, and choosing among them may be the mend. */
export async function readRoster(/** @type {Draft} */ draft, /** @type {AbortSignal} */ signal) {
  const chosen = draft.inForce()
    .filter(([option]) => isAboutRoster(option) || /^(everyone|encoding)$/.test(option));
  const anyhow = [['name-column', '1'], ['level-column', 'none'], ['everyone', 'yes']];
  draft.reading = await fetchReading(draft, chosen, signal) ??
    { ...NOTHING, columns: (await fetchReading(draft, anyhow, signal))?.columns ?? [] };
}

/** @param {Draft} draft */
const readingOf = (draft) => draft.reading ?? NOTHING;

/** @param {Draft} draft */
export const hasLevels = (draft) => readingOf(draft).pupils.some(({ level }) => level);

/** @param {Column} column */
const nameColumn = ({ number, heading, sample }) => heading || `Column ${number} (${sample})`;

/**
 * Naming a column by its top cell tells the engine that the top row holds headings.
 * @param {Column} column
 * @param {Column[]} columns
 * @param {string} use
 * @returns {[string, string][]} values, and the words for them
 */
function entriesFor(column, columns, use) {
  const top = (/** @type {Column} */ { heading, sample }) => heading || sample;
  const isDistinct = /^\D[^,]*$/.test(top(column)) &&
    columns.filter((other) => top(other) === top(column)).length === 1;
  if (column.heading && isDistinct) return [[column.heading, column.heading]];
  /** @type {[string, string]} */
  const byNumber = [String(column.number), nameColumn(column)];
  const mayBeHeaded = isDistinct && use === 'name' && !columns.some(({ heading }) => heading);
  return mayBeHeaded ? [[column.sample, `Headed “${column.sample}”`], byNumber] : [byNumber];
}

/** @param {string} use "name", "level", "class" or "lesson" @returns {FieldMaker} */
export const column = (use) => (draft) => {
  const option = `${use}-column`;
  const select = html('select', { class: 'input' });
  select.addEventListener('change', () => draft.set({ [option]: select.value }));
  const made = field([option], labelled(labelOf(option), select), () => {
    const { columns, pupils } = readingOf(draft);
    const chosen = draft.chosen.get(option) ?? '';
    const found = pupils.length && !chosen ? columns.filter(({ gives }) => gives[use]) : [];
    const otherwise = chosen || use === 'name' ? 'Work it out' : 'None';
    const entries = new Map([
      ['', found.map(nameColumn).join(' + ') || otherwise],
      ...columns.flatMap((each) => entriesFor(each, columns, use)),
    ]);
    if (use !== 'name' && found.length) entries.set('none', 'None');
    if (!entries.has(chosen)) entries.set(chosen, capitalize(chosen));
    select.replaceChildren(...[...entries].map(([value, words]) => new Option(words, value)));
    select.value = chosen;
    made.element.hidden = !draft.offers(option) || (columns.length < 2 && !chosen);
  });
  return made;
};

/** @param {string} summary @param {string[]} headings @param {string[][]} rows */
function foldedTable(summary, headings, rows) {
  const filled = headings.map((_, i) => rows.some((row) => row[i]));
  /** @param {'th' | 'td'} tag @param {string[]} cells */
  const createRow = (tag, cells) =>
    html('tr', {}, ...cells.filter((_, i) => filled[i]).map((cell) => html(tag, {}, cell)));
  const table = html('table', {}, createRow('th', headings),
    ...rows.map((row) => createRow('td', row)));
  const box = html('div', { tabindex: '0', role: 'group', 'aria-label': summary }, table);
  return html('details', { class: 'reading-table', open: '' }, html('summary', {}, summary), box);
}

/** @type {FieldMaker} */
export function pupils(draft) {
  const box = html('div');
  let shown = '';
  const made = field(['pupils'], box, () => {
    const { pupils: read, left_out: leftOut } = readingOf(draft);
    made.element.hidden = !read.length;
    if (shown === JSON.stringify([read, leftOut])) return;
    shown = JSON.stringify([read, leftOut]);
    const classes = new Set(read.map((pupil) => pupil.class).filter(Boolean)).size;
    const inClasses = classes > 1 ? ` in ${classes} classes` : '';
    box.replaceChildren(foldedTable(counted(read.length, 'pupil') + inClasses,
      ['Name', 'Level', 'Class'], read.map((pupil) => [pupil.name, pupil.level, pupil.class])));
    if (!leftOut.length) return;
    box.append(foldedTable(`${counted(leftOut.length, 'row')} left out`, ['Row', 'Text', 'Why'],
      leftOut.map(({ line, text, why }) => [String(line), text, why.replace(/^which /, 'It ')])));
  });
  return made;
}

export const everyone = when(
  (draft) => draft.isOn('everyone') || readingOf(draft).left_out.some(({ person }) => person),
  toggle('everyone'));
