// Reads typed words as src/input/secret_text.c does, which needs tables that the engine lacks.

/** Letters, digits and emoji are found in the maze, and punctuation is given. */
const HIDDEN = /^[\p{L}\p{N}\p{So}\p{Cn}]/u;

/** @param {string} typed */
const tidy = (typed) => typed.normalize('NFC').trim().replace(/\s+/g, ' ');

/**
 * A Latin letter with accents that the alphabet lacks goes without them.
 * @param {string} typed @param {(codePoint?: number) => boolean} isInAlphabet
 */
export function capitalsOf(typed, isInAlphabet) {
  return Array.from(tidy(typed), (letter) => {
    const [upper, more] = letter.toUpperCase();
    const capital = more ? letter : upper;
    const [plain] = capital.normalize('NFKD');
    return !isInAlphabet(capital.codePointAt(0)) && plain <= 'Z' ? plain : capital;
  }).join('');
}

/** In the form that src/site/given.h states. @param {string} typed */
export function graphemesOf(typed) {
  if (!typed) return ''; // An older browser has no segmenter, and can still show other mazes.
  return Array.from(new Intl.Segmenter('en').segment(tidy(typed)),
    ({ segment }) => (HIDDEN.test(segment) ? '+' : '-') + segment).join('\n');
}
