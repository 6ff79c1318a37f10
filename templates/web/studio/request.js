// Turns a draft into a request: a query, and a body with its roster, book file and own files.
import { fetchFile, Refusal } from '../api.js';
import { BOOK_NAME, bookText, withValues } from './book_file.js';
import { suitsFile } from './rules.js';
import { isLongEnough, splitCodes } from './values.js';
import { zip } from './zip.js';

/** @typedef {import('./draft.js').Draft} Draft */

/** A file that is named, but that the studio does not hold, as from a link or a book file. */
export class MissingFile extends Refusal {
  /** @param {Draft} owner the book or chapter that names it @param {string[]} named */
  constructor(owner, [file, option]) {
    super(`this needs your file “${file}”, and this browser has no copy`, 400, option);
    this.owner = owner;
    this.file = file;
  }
}

/** One that is still being typed is left out. @param {Draft} draft */
export const codesOf = (draft) => splitCodes(draft.chosen.get('code')).filter(isLongEnough);

/** A code's maze has no number to show. */
const UNNUMBERED = /** @type {[string, string][]} */ ([['label', ''], ['answer-label', '']]);

/**
 * The options that go with these files.
 * @param {Draft} draft
 * @param {string[]} files what follows the command in each route, such as "-key.pdf"
 */
export function optionsFor(draft, ...files) {
  const chosen = draft.inForce()
    .filter(([option]) => files.some((file) => suitsFile(draft, option, file)));
  return new Map([...(draft.chosen.has('code') ? UNNUMBERED : []), ...chosen]);
}

/** @param {Draft} draft @param {Map<string, string>} values for the whole book */
export function ownBookText(draft, values) {
  const book = draft.ownBook();
  return book && bookText({ ...book, head: withValues(book.head, values, draft.choices.options) });
}

/** The user's files that the draft names. */
export function filesOf(/** @type {Draft} */ draft) {
  /** @type {import('./zip.js').Files} */
  const used = new Map();
  for (const owner of [draft, ...draft.chapters()]) {
    for (const named of owner.namedFiles()) {
      const held = draft.filesNamed(named[0]);
      if (!held.length) throw new MissingFile(owner, named);
      for (const [name, bytes] of held) used.set(name, bytes);
    }
  }
  return used;
}

/** @param {Draft} draft */
export function rosterOf({ roster: { file, text } }) {
  return file ?? (text.trim() ? new Blob([text]) : undefined);
}

/** @param {Draft} draft @param {string | undefined} book */
async function bodyOf(draft, book) {
  const input = book ? new Blob([book]) : rosterOf(draft);
  const files = filesOf(draft);
  if (input && files.size) {
    files.set(book ? BOOK_NAME : 'roster', new Uint8Array(await input.arrayBuffer()));
  }
  const body = files.size ? zip(files) : input;
  // A browser hides the server's own refusal if it comes in the middle of an upload.
  if (body && body.size > draft.choices.most_body_bytes) {
    const most = `${draft.choices.most_body_bytes / 2 ** 20} MiB`;
    throw files.size
      ? new Refusal(`your files come to over ${most}; use smaller pictures`)
      : new Refusal(`this file is over ${most}; save just the names, as CSV`, 413);
  }
  return body;
}

/**
 * @param {Draft} draft
 * @param {string} file
 * @param {{ page?: number, signal?: AbortSignal, defaults?: [string, string][] }} [extras]
 */
export async function request(draft, file, { page, signal, defaults = [] } = {}) {
  const options = new Map([...defaults, ...optionsFor(draft, file)]);
  // In the query, a choice for the whole book would overrule its chapters.
  const book = ownBookText(draft, options);
  const query = new URLSearchParams(book ? [] : [...options]);
  for (const code of codesOf(draft)) query.append('code', code);
  if (page) query.set('pages', String(page));
  const body = await bodyOf(draft, book);
  return fetchFile(draft.command + file, query, { body, signal }).catch((error) => {
    throw error instanceof Refusal ? Object.assign(error, { book }) : error;
  });
}
