// The command line's book file. It is kept as its lines, so that comments and layout survive.

/**
 * @typedef {Record<string, import('../api.js').Option | undefined>} Options
 * @typedef {{ name: string, lines: string[] }} Chapter its name decides its mazes
 * @typedef {{ head: string[], chapters: Chapter[] }} Book
 */

export const BOOK_NAME = 'book.ini';

/** @returns {Book} */
export const emptyBook = () => ({ head: ['version = 1'], chapters: [] });

/** UTF-8, UTF-16 with its mark, or else Windows-1252. @param {Uint8Array} bytes */
export function decodeText(bytes) {
  const marks = /** @type {Record<number, string>} */ ({ 0xfffe: 'utf-16le', 0xfeff: 'utf-16be' });
  try {
    const encoding = marks[bytes[0] * 256 + bytes[1]] ?? 'utf-8';
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** @param {string} text @returns {Book} */
export function parseBook(text) {
  /** @type {Book} */
  const book = { head: [], chapters: [] };
  for (const line of text.trimEnd().split(/\r\n?|\n/)) {
    const [, name, comment] = line.match(/^\s*\[(.*)\]\s*([;#].*)?$/) ?? [];
    if (name === undefined) (book.chapters.at(-1)?.lines ?? book.head).push(line);
    else book.chapters.push({ name: name.trim(), lines: comment ? [comment] : [] });
  }
  return book;
}

/** @param {Book} book */
export function bookText({ head, chapters }) {
  const sections = [head, ...chapters.map(({ name, lines }) => [`[${name}]`, ...lines])];
  return `${sections.map((lines) => lines.join('\n').trimEnd()).join('\n\n')}\n`;
}

/**
 * The option that a line sets and its value, as a field would hold it.
 * @param {string} line
 * @param {Options} options
 * @returns {[string, string] | undefined}
 */
function readLine(line, options) {
  const [, typedKey, typed] = line.match(/^\s*([^;#\s][^=:]*)[=:](.*)/) ?? [];
  const key = typedKey?.trim().toLowerCase().replace(/[\s_]/g, '-');
  if (!key || key === 'version') return undefined;
  const option = options[key.replace(/^no-/, '')]?.flag ? key.replace(/^no-/, '') : key;
  const text = typed.trim().replace(/^"([^"]*)"$/, '$1');
  if (options[option]?.type === 'text') return [option, text];
  const value = text.replace(/\s(;|#\s).*/, '').trim();
  if (!options[option]?.flag) return [option, value];
  const isOn = /^(no|false|off|0)$/i.test(value) === (option !== key);
  return [option, isOn ? 'yes' : 'no'];
}

/** @param {string[]} lines @param {Options} options */
export function readValues(lines, options) {
  return new Map(lines.map((line) => readLine(line, options)).filter((entry) => !!entry));
}

/** A file drops straight quotes that enclose a whole value. @param {[string, string]} entry */
const writeLine = ([option, value]) =>
  `${option} = ${value.replace(/^\s*"([^"]*)"\s*$/, '“$1”').replaceAll('\n', '\\n')}`;

/**
 * The lines, changed only as far as they must be to hold these values.
 * @param {string[]} lines
 * @param {Map<string, string>} values
 * @param {Options} options
 */
export function withValues(lines, values, options) {
  const unwritten = new Map(values);
  const kept = lines.flatMap((line) => {
    const [option, was] = readLine(line, options) ?? [];
    if (option === undefined) return [line];
    const value = unwritten.get(option);
    unwritten.delete(option);
    if (value === undefined) return [];
    return [value === was ? line : writeLine([option, value])];
  });
  while (kept.at(-1)?.trim() === '') kept.pop();
  return [...kept, ...[...unwritten].map(writeLine)];
}

/** The chapter that a line of a book's text is in, from 0; else -1. */
export const chapterAtLine = (/** @type {string} */ text, /** @type {number} */ line) =>
  parseBook(text.split('\n').slice(0, line).join('\n')).chapters.length - 1;
