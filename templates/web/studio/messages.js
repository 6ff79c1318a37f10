// Puts the engine's messages in the studio's words, and turns the mends in them into buttons.
import { capitalize } from '../dom.js';
import { chapterAtLine } from './book_file.js';
import { suitOutline } from './maze_fields.js';
import { addFiles } from './own_files.js';
import { MissingFile } from './request.js';
import { itemsOf } from './values.js';
import { labelOf, nameInWords, withoutFlags } from './words.js';

/**
 * @typedef {import('./draft.js').Draft} Draft
 * @typedef {{ label: string, act: () => unknown, onlyShows?: boolean }} Mend
 * @typedef {object} Message
 * @property {'error' | 'warning' | 'good'} kind
 * @property {string} text
 * @property {Mend[]} [mends]
 * @typedef {(option: string) => void} Reveal brings an option's field into sight
 */

const MOST_MENDS = 3;
const FLAG = /--([a-z][a-z-]*[a-z])(?: (\w(?:[\w.,:-]*\w)?))?/g;

/** Whether the word after a flag is its value. */
function isValue(/** @type {Draft} */ draft, /** @type {string} */ option, word = '') {
  const { flag, choices } = draft.describe(option);
  return !flag && (/^\d|^(none|theme)$/.test(word) || choices.some(({ name }) => name === word));
}

/** @param {Draft} draft @param {string} option @param {string} value @param {string} label */
const setting = (draft, option, value, label) =>
  ({ label, act: () => draft.set({ [option]: value }) });

/** @param {Draft} draft @param {string} option */
const clearing = (draft, option) => ({
  label: `Reset “${labelOf(option)}”`,
  act: () => draft.set({ [option]: '', ...(option === 'mask' && suitOutline(draft, '')) }),
});

/**
 * @param {Draft} draft
 * @param {RegExpExecArray} match of a flag, and perhaps of its value
 * @param {Reveal} [reveal]
 * @returns {Mend[]}
 */
function mendsAt(draft, { 1: option, 2: word, index, input }, reveal) {
  if (!draft.offers(option)) return [];
  const before = input.slice(0, index);
  const label = labelOf(option);
  if (/leave out (--\S+ or )?$/.test(before) || input.endsWith('leave one of them out')) {
    return draft.chosen.has(option) ? [clearing(draft, option)] : [];
  }
  if (option === 'seed') return [{ label: 'Try new mazes', act: () => draft.shuffle() }];
  const isExample = /as in $/.test(before);
  if (isValue(draft, option, word) && !isExample && word !== draft.get(option)) {
    return [setting(draft, option, word, `${label}: ${nameInWords(word)}`)];
  }
  if (draft.describe(option).flag && !draft.isOn(option)) {
    return [setting(draft, option, 'yes', `Switch on “${label}”`)];
  }
  return reveal ? [{ label: `Go to “${label}”`, act: () => reveal(option), onlyShows: true }] : [];
}

/** @param {Draft} draft @param {string} message @param {Reveal} [reveal] */
export function inOwnWords(draft, message, reveal) {
  const mends = [...message.matchAll(FLAG)].flatMap((match) => mendsAt(draft, match, reveal));
  const worded = message.replace('another --seed', 'new mazes');
  const text = withoutFlags(worded.replace(FLAG, (whole, option, word) =>
    (isValue(draft, option, word) ? `“${labelOf(option)}: ${nameInWords(word)}”` : whole)));
  const distinct = new Map(mends.map((mend) => [mend.label, mend]));
  return { text: capitalize(text), mends: [...distinct.values()].slice(0, MOST_MENDS) };
}

/** The engine begins with the option's name, and knows nothing of the server's lower caps. */
function nameField(/** @type {Draft} */ draft, /** @type {string} */ option, message = '') {
  const { most } = draft.describe(option);
  const [start] = message.match(/^[a-z-]+(?= is |:)/) ?? [];
  const named = start === option ? `“${labelOf(option)}”${message.slice(start.length)}` : message;
  const limit = /(?<=whole number from \d+ to )\d+/;
  return most ? named.replace(limit, String(most)) : named;
}

/** A lone lesson's box takes the 7 of "times:7". @param {string} message @param {string} lesson */
function withoutKind(message, lesson) {
  const [, kind] = lesson.match(/^([a-z]+:)[^:]*$/) ?? [];
  return kind ? message.replaceAll(` ${kind}`, ' ') : message;
}

/** @param {MissingFile} missing @returns {Mend} */
function choosingAgain({ owner, option, file }) {
  const act = async () => {
    const [name] = await addFiles(owner, option);
    const items = itemsOf(owner.get(option)).map((item) => (item === file ? name : item));
    if (name) owner.set({ [option]: items.join(',') });
  };
  return { label: `Choose ${file}`, act };
}

/**
 * @param {Draft} draft
 * @param {import('../api.js').Refusal} refusal
 * @param {Reveal} reveal
 * @returns {Message & { isOfChapter: boolean }}
 */
export function explain(draft, refusal, reveal) {
  const { option, message, book = '' } = refusal;
  if (refusal instanceof MissingFile) {
    const mends = [choosingAgain(refusal), clearing(refusal.owner, option)];
    const isOfChapter = refusal.owner !== draft;
    return { kind: 'error', text: capitalize(message), mends, isOfChapter };
  }
  const [place = '', line] = message.match(/^the book file, line (\d+): /) ?? [];
  const chapter = line ? draft.chapters()[chapterAtLine(book, Number(line))] : undefined;
  const owner = chapter ?? draft;
  const named = nameField(draft, option, message.slice(place.length));
  const cause = option === 'lesson' ? withoutKind(named, owner.get(option)) : named;
  const { text, mends } = inOwnWords(owner, cause, chapter ? undefined : reveal);
  if (mends.every((mend) => mend.onlyShows) && option !== 'code' && owner.chosen.has(option)) {
    mends.unshift(clearing(owner, option));
  }
  const where = chapter ? `In “${chapter.title()}”: ` : '';
  return { kind: 'error', text: where + text, mends, isOfChapter: Boolean(chapter) };
}

/** Says which choices the others rule out for now. @param {Draft} draft @returns {Message[]} */
export function setAside(draft) {
  return [...draft.chosen.keys()].flatMap((option) => {
    const isKnown = option in draft.choices.options || option === 'code';
    const why = isKnown ? draft.objection(option) : 'this tab has no such setting';
    if (!why) return [];
    const text = `“${labelOf(option)}” is set aside: ${withoutFlags(why.split(';')[0])}.`;
    return [{ kind: /** @type {const} */ ('warning'), text, mends: [clearing(draft, option)] }];
  });
}
