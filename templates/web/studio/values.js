// The forms that an option's value takes.

/** The items of a list that takes turns. @param {string} [value] */
export const itemsOf = (value = '') => value.split(',').map((item) => item.trim()).filter(Boolean);

/**
 * Where the book or the settings have one, choosing none must say so.
 * @param {import('./draft.js').Draft} draft
 * @param {string} option
 */
export const noneOf = (draft, option) => (draft.describe(option).value ? 'none' : '');

/** A folder's name ends with a slash. "spell:Hi.There" is no file. @param {string} item */
export const isFileName = (item) =>
  !/^[a-z]{2,}:/.test(item) && /\/|\.[a-z][a-z\d]{1,3}$/i.test(item);

/** A whole code has at least this many letters and digits. */
const SHORTEST_CODE = 12;

/** @param {string} code */
export const isLongEnough = (code) => code.replace(/[^\p{L}\d]/gu, '').length >= SHORTEST_CODE;

/**
 * A space may part two codes, or the groups of one.
 * @param {string} [typed]
 */
export function splitCodes(typed = '') {
  return typed.split(/[,;\n]/).flatMap((part) => {
    /** @type {string[]} */
    const codes = [];
    for (const word of part.match(/\S+/g) ?? []) {
      const last = codes.at(-1);
      const isGroup = last && !isLongEnough(word) && (last.includes(' ') || !isLongEnough(last));
      if (isGroup) codes[codes.length - 1] += ` ${word}`;
      else codes.push(word);
    }
    return codes;
  });
}
