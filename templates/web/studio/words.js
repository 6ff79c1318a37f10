// What the studio calls things, in a teacher's words. Anything else is called by its own name.
import { capitalize } from '../dom.js';

/** @type {Record<string, string>} */
const LABELS = {
  'accent-color': 'Color of headings',
  'answers-per-page': 'Answers on a page',
  'back-page': 'Your own pages at the back',
  'back-text': 'Words on the back cover',
  'blank-backs': 'Blank backs, for felt pens',
  booklet: 'Fold into a booklet',
  braid: 'Loops',
  'chapter-title': 'Chapter’s name',
  'class-column': 'Column of classes',
  code: 'The maze’s code',
  collect: 'To pick up on the way',
  corridor: 'Width of paths',
  count: 'How many mazes',
  crop: 'Clip art: trim to the ink',
  days: 'How many days',
  doors: 'Start and finish',
  dpi: 'Dots to an inch of a PNG',
  duplex: 'Printing on both sides',
  every: 'Days apart',
  everyone: 'Include staff and leavers',
  fill: 'Fill the page',
  finish: 'Picture at the finish',
  first: 'Start at maze number',
  'front-page': 'Your own pages at the front',
  intro: 'A few words to open it',
  landscape: 'Sideways',
  'lesson-column': 'Column of lessons',
  'level-column': 'Column of levels',
  link: 'Web address for QR codes',
  'link-to': 'Scanning it opens',
  mask: 'Silhouette',
  'mask-fill': 'Fill in my drawing’s outline',
  'mask-text': 'In the shape of letters',
  message: 'A secret message on the route',
  'name-column': 'Column of names',
  'name-line': 'Lines for a name and a date',
  'per-page': 'Mazes on a page',
  press: 'A PDF for a printing press',
  'previous-answer': 'The last maze’s answer on each sheet',
  reveal: 'Letters that the route draws',
  'reveal-picture': 'A picture that the route draws',
  same: 'The same maze for everyone',
  spares: 'Spare sheets',
  spine: 'Spine width',
  start: 'Picture at the start',
  starter: 'Start from',
  stock: 'Printer’s paper',
  tile: 'Poster',
  total: 'Mazes in all',
  transparent: 'A PNG with no background',
  wall: 'Thickness of walls',
  weave: 'Over and under',
  winding: 'A winding route',
};

/** The option table's headings. @type {Record<string, string>} */
const HEADINGS = {
  'Which maze': 'The maze',
  'Which page': 'The page',
  'Which file': 'Files',
  Books: 'Books and authors',
  Daily: 'Days',
  Looks: 'Lines, colors and fonts',
  Press: 'Covers and professional printing',
};

/** @param {string} name such as "large-print", "kdp" or "ages-4-6" */
export function nameInWords(name) {
  if (name.startsWith('jis-')) return name.replace('-', ' ').toUpperCase();
  const isInitials = /^[^aeiouy\d]+$/.test(name);
  if (isInitials) return name.toUpperCase();
  return capitalize(name.replace(/(\d)-(?=\d)/g, '$1–').replaceAll('-', ' '));
}

/** @param {string} option */
export const labelOf = (option) => LABELS[option] ?? nameInWords(option);

/** @param {string} heading */
export const headingOf = (heading) => HEADINGS[heading] ?? heading;

/** A line of the program's help, with fields for its flags. @param {string} text */
export const withoutFlags = (text) => text.replace(/--(no-)?([a-z][a-z-]*[a-z])/g,
  (_, off, option) => `“${labelOf(option)}”${off ? ' switched off' : ''}`);

/** Printed words with "mazes" for "{count:maze|mazes}". @param {string} text */
export const inPlural = (text) => text.replace(/\{count:[^}]*\|([^}]*)\}/g, '$1');

/** @param {number} count @param {string} noun @param {string} [plural] */
export const counted = (count, noun, plural = `${noun}s`) =>
  `${count} ${count === 1 ? noun : plural}`;
