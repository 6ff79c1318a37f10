// The game's words in the player's language. Each is looked up by its English, which the [game]
// section of templates/languages/en.ini lists.

/** @typedef {{code: string, direction: string, words: [string, string][]}} Language */

let translations = /** @type {Map<string, string>} */ (new Map());

/** The attributes for the element that holds the game. */
export const language = { lang: 'en', dir: 'ltr' };

/** Before the game is built. @param {Language} chosen */
export function useLanguage({ code, direction, words }) {
  translations = new Map(words);
  Object.assign(language, { lang: code, dir: direction });
}

/**
 * What is filled in stays text, braces and all.
 * @param {string} english @param {Record<string, string | number>} values
 */
export const translate = (english, values = {}) =>
  (translations.get(english) ?? english).replace(/\{(\w+)\}/g,
    (placeholder, name) => String(values[name] ?? placeholder));

/** @param {(string | false | undefined)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(' ');
