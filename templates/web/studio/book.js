// The fields that only a workbook has.
import { fetchFile, Refusal } from '../api.js';
import { button, html } from '../dom.js';
import { BOOK_NAME, decodeText, emptyBook, parseBook, readValues } from './book_file.js';
import { bookText, withValues } from './book_file.js';
import { summarize } from './chapters.js';
import { save } from './deliver.js';
import { field, fieldset, text } from './fields.js';
import { askForFiles, readBytes } from './own_files.js';
import { themePicture } from './pictures.js';
import { filesOf } from './request.js';
import { radioGroup } from './tiles.js';
import { labelOf, nameInWords } from './words.js';
import { isZip, unzip, zip } from './zip.js';

/**
 * @typedef {import('./fields.js').Draft} Draft
 * @typedef {import('./fields.js').FieldMaker} FieldMaker
 */

/** These say who makes the book and how, whichever book it is. */
const CARRIED = ['seed', 'author', 'printer', 'stock', 'language'];

/** The user's own book waits on the shelf. @param {Draft} draft @param {string} name */
function showStarter(draft, name) {
  if (!name) {
    draft.chosen = new Map(draft.shelved ?? draft.chosen);
    draft.shelved = undefined;
  } else if (!draft.chosen.has('starter')) {
    draft.shelved = [...draft.chosen];
    draft.chosen = new Map(draft.shelved.filter(([option]) => CARRIED.includes(option)));
  }
  draft.assign({ starter: name });
}

/** @type {FieldMaker} */
export function starter(draft) {
  const names = ['', ...draft.describe('starter').choices.map(({ name }) => name)];
  const themes = draft.describe('theme').choices.map(({ name }) => name);
  const entries = names.map((value) => ({
    value,
    content: [themes.includes(value) && themePicture(value), nameInWords(value) || 'My own'],
  }));
  const group = radioGroup('tiles words starters', entries, (name) =>
    draft.change(() => showStarter(draft, name)));
  return field(['starter'], fieldset(labelOf('starter'), group.element), () =>
    group.check(draft.get('starter')));
}

/** @param {string} name */
async function fetchStarter(name) {
  const { blob } = await fetchFile(`books/${name}.ini`, new URLSearchParams());
  return parseBook(await blob.text());
}

/**
 * The whole book as its file would hold it. What is chosen overrules a starter's chapters.
 * @param {Draft} draft
 */
async function wholeBook(draft) {
  const { options } = draft.choices;
  const name = draft.get('starter');
  const { head, chapters } = name ? await fetchStarter(name) : (draft.book ?? emptyBook());
  const values = new Map([...(name ? readValues(head, options) : []), ...draft.chosen]);
  values.delete('starter');
  for (const chapter of name ? chapters : []) {
    const own = [...readValues(chapter.lines, options)].filter(([key]) => !draft.chosen.has(key));
    chapter.lines = withValues(chapter.lines, new Map(own), options);
  }
  return { head: withValues(head, values, options), chapters };
}

/** @param {Draft} draft @param {import('./book_file.js').Book} book */
function adopt(draft, book) {
  const chosen = [...readValues(book.head, draft.choices.options)];
  draft.change(() => draft.restore({ chosen, book }));
}

/** What a starter holds, and the way to change it. @type {FieldMaker} */
export function starterChapters(draft) {
  const list = html('ol', { class: 'chapters' });
  const edit = button('edit', 'Edit these chapters', () => draft.attempt(async () => {
    adopt(draft, await wholeBook(draft));
  }));
  const made = field(['starter-chapters'], html('div', {}, list, edit), () => {
    made.element.hidden = !draft.get('starter');
  });
  const verify = async () => {
    const chapters = draft.get('starter') ? (await wholeBook(draft)).chapters : [];
    list.replaceChildren(...chapters.map(({ name, lines }) => {
      const values = readValues(lines, draft.choices.options);
      const summary = summarize((option) => values.get(option) ?? draft.chosen.get(option));
      return html('li', { class: 'fixed' }, html('strong', {}, name),
        html('span', { class: 'muted' }, summary));
    }));
  };
  return { ...made, verify };
}

/** The book file, and the files beside it. @param {Uint8Array<ArrayBuffer>} bytes */
async function unpack(bytes) {
  const files = await unzip(bytes).catch(() => {
    throw new Refusal('this archive is damaged; save or download it again');
  });
  const [path] = [...files.keys()].filter((name) => /(^|\/)book\.ini$/i.test(name))
    .sort((a, b) => a.length - b.length);
  if (!path) throw new Refusal(`this archive has no ${BOOK_NAME}`);
  const folder = path.slice(0, -BOOK_NAME.length);
  const beside = [...files].filter(([name]) => name !== path && name.startsWith(folder));
  return {
    book: files.get(path) ?? bytes,
    files: new Map(beside.map(([name, content]) => [name.slice(folder.length), content])),
  };
}

/** A book file or an archive. @param {Draft} draft @param {File} file */
export async function openBook(draft, file) {
  const bytes = await readBytes(file);
  if (!bytes) throw new Refusal(`“${file.name}” is a folder, or cannot be read; choose a file`);
  const { book, files } = isZip(bytes) ? await unpack(bytes) : { book: bytes, files: new Map() };
  const text = decodeText(book);
  if (text.includes('\0') || !/^\s*(\[|[\w -]+[=:])/m.test(text)) {
    throw new Refusal(`“${file.name}” is not a book file`);
  }
  for (const [name, content] of files) draft.files.set(name, content);
  adopt(draft, parseBook(text));
}

/** One archive, if it has pictures. @param {Draft} draft */
async function saveBook(draft) {
  const text = bookText(await wholeBook(draft));
  const files = filesOf(draft);
  if (!files.size) return save(new Blob([text]), BOOK_NAME);
  save(zip(new Map([[BOOK_NAME, new TextEncoder().encode(text)], ...files])), 'book.zip');
}

/** @type {FieldMaker} */
export function openAndSave(draft) {
  const open = button('upload', 'Open a book', () => draft.attempt(async () => {
    const [file] = await askForFiles({ accept: '.ini,.txt,.zip' });
    if (file) await openBook(draft, file);
  }));
  const keep = button('download', 'Save this book', () => draft.attempt(() => saveBook(draft)));
  return field(['book-file'], html('div', { class: 'pair' }, open, keep), () => {});
}

/** A printer with no formula for it cannot have a cover without it. @type {FieldMaker} */
export function spine(draft) {
  return { ...text('spine', { placeholder: 'Automatic' })(draft), options: ['spine', 'cover'] };
}
