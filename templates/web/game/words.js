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

/** @type {Promise<void> | undefined} */
let learning;

/**
 * Uses the browser's language, or the one in an address such as /?language=fr#play. It asks once,
 * and if the words cannot be had the game is in English.
 * @param {(query: Record<string, string>) => Promise<Language>} fetchWords
 */
export function learnLanguage(fetchWords) {
  const asked = location.href.match(/[?&]language=([\w-]+)/)?.[1];
  learning ??= fetchWords(asked ? { language: asked } : { browser: navigator.language })
    .then(useLanguage, () => {});
  return learning;
}

/** @param {string} pattern @param {Record<string, string | number>} values */
export const fillIn = (pattern, values) =>
  pattern.replace(/\{(\w+)\}/g, (placeholder, name) => String(values[name] ?? placeholder));

/**
 * What is filled in stays text, braces and all.
 * @param {string} english @param {Record<string, string | number>} values
 */
export const translate = (english, values = {}) =>
  fillIn(translations.get(english) ?? english, values);

/** @param {(string | false | undefined)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(' ');
