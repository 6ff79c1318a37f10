// When an option has a field, and when it is sent. The engine refuses one that has no effect.

/** @typedef {import('./draft.js').Draft} Draft */

const COVERS = /^(spine|cover-.+|back-(text|heading)|badge-.+)$/;

/** Options about one roster, which go when it does and are never stored. */
export const isAboutRoster = (/** @type {string} */ option) => option.endsWith('-column');

/** Choosing one of these empties others, which were chosen to suit it or take its place. */
export const DISPLACES = /** @type {Record<string, string[] | undefined>} */ ({
  printer: ['spine'],
  stock: ['spine'],
  mask: ['mask-text'],
  'mask-text': ['mask'],
});

/** The options that change other options' defaults, or rule some of their values out. */
export const DECIDING = ['shape', 'size', 'mask', 'template', 'starter', 'language'];

/**
 * Why an option of a command has no field, or "" if it must have one.
 * @param {Draft} draft
 * @param {string} option
 */
export function reasonForNoField(draft, option) {
  if (draft.describe(option).reserved) return 'the buttons choose the file';
  if (option === 'pages') return 'the preview chooses a page, and the print dialog a range';
  if (option === 'chapter-title') return 'only a chapter has one';
  if (COVERS.test(option) && draft.command !== 'book') return 'only a workbook has a cover here';
  return '';
}

/** @type {Record<string, ((draft: Draft) => unknown) | undefined>} */
const NEEDS = {
  'answers-per-page': (draft) => draft.isOn('answers') || /answer|class/.test(draft.command),
  'mask-fill': (draft) => draft.get('mask') || draft.command === 'book',
  intro: (draft) => draft.get('starter') || draft.book?.chapters.length,
  'link-to': (draft) => [draft, ...draft.chapters()].some((each) => each.get('link')),
  stock: (draft) => draft.get('printer') || draft.isOn('press') || draft.command === 'book',
};

/**
 * Whether the other choices give it something to do. If not, it is kept but not shown or sent.
 * @param {Draft} draft
 * @param {string} option
 */
export const hasEffect = (draft, option) => Boolean(NEEDS[option]?.(draft) ?? !NEEDS[option]);

/**
 * @param {Draft} draft
 * @param {string} option
 * @param {string} file what follows the command in the route, such as "-key.pdf"
 */
export function suitsFile(draft, option, file) {
  const isCover = file.startsWith('-cover');
  const isPress = /\.(pdf|txt)$/.test(file);
  if (COVERS.test(option)) return isCover;
  switch (option) {
    case 'dpi':
    case 'transparent':
      return file.endsWith('.png');
    case 'booklet':
    case 'crop':
    case 'tile':
      return !file.endsWith('.html');
    case 'press':
      return isPress;
    case 'stock':
      return isCover || Boolean(draft.get('printer')) || (isPress && draft.isOn('press'));
    case 'answers-per-page':
      return draft.command !== 'class' || draft.isOn('answers') || file.startsWith('-key');
    default:
      return true;
  }
}
