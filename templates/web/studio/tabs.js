// What each tab asks first, and which files it makes. Its other options are folded away (form.js).
import { localDate } from '../game/clock.js';
import { openAndSave, openBook, spine, starter, starterChapters } from './book.js';
import { chapters } from './chapters.js';
import { color, menu, noted, number, percentage, text, toggle, when } from './fields.js';
import { lesson } from './lessons.js';
import { QR_CODES } from './link.js';
import { answerOrMaze, closeUp, code, inviteCode } from './lookup.js';
import { age, drawing, level, mask, ownBookOnly, perPage, shape, size } from './maze_fields.js';
import { letters, style, template, theme } from './maze_fields.js';
import { preflight } from './preflight.js';
import { column, everyone, hasLevels, pupils, readRoster } from './pupils.js';
import { rosterOf } from './request.js';
import { roster, useRoster } from './roster.js';
import { picture, tiles } from './tiles.js';

/**
 * @typedef {import('./draft.js').Draft} Draft
 * @typedef {object} Part one file of a tab
 * @property {string} label
 * @property {string} suffix follows the command in the route and in the file's name
 * @property {string} flag names the file on the command line
 * @typedef {object} Tab
 * @property {string[]} commands the first names the tab
 * @property {string} title
 * @property {Part[]} parts
 * @property {boolean} [offersGame] whether its mazes can be saved as a game in one file
 * @property {Record<string, string>} [presets]
 * @property {import('./form.js').Rows} lead what is asked first
 * @property {import('./form.js').Section[]} sections
 * @property {(draft: Draft, signal: AbortSignal) => unknown} [prepare] before each preview
 * @property {(draft: Draft, refusal?: import('../api.js').Refusal) => string | false} [invitation]
 *   in place of a page or an error, until the lead is filled in
 * @property {(draft: Draft, file: File) => Promise<void>} [takeDrop]
 * @property {(draft: Draft) => [string, string][] | undefined} [closeUp] options that make the
 *   preview one of the maze alone, and not of its page
 * @property {string} [suspect] the field for an error that names no option
 */

const title = text('title', { placeholder: 'Your own heading' });
const paper = [menu('paper'), toggle('landscape')];
const language = menu('language', { words: ({ name, description }) => description || name });
const ink = tiles('ink', { look: 'segmented' });
const ends = [picture('start'), picture('finish')];
const twists = [percentage('weave'), percentage('braid')];

/** @param {string} example */
const secrets = (example) => [
  letters(example),
  text('message', { placeholder: example && 'WELL DONE' }),
  text('reveal', { placeholder: example }),
];

const LEARNING = { title: 'Something to learn', rows: [lesson] };
const PAGE = [template, title, paper, language];
const MAIN = { label: 'Sheets', suffix: '', flag: '-o' };

/** @type {Tab} */
const SHEETS = {
  commands: ['sheet'],
  title: 'Puzzle sheets',
  parts: [MAIN],
  offersGame: true,
  lead: [age],
  sections: [
    { title: 'Pictures', rows: [theme, mask] },
    LEARNING,
    { title: 'Maze', rows: [shape, drawing, level, size, style, ...twists] },
    { title: 'Make it personal', rows: [...secrets('A name or an age'), ...ends] },
    {
      title: 'Page',
      rows: [
        perPage,
        [number('count', { placeholder: 'One page' }), toggle('answers')],
        ...PAGE,
        ink,
        toggle('booklet'),
        menu('tile', { label: 'Poster: spread it over sheets of', none: 'No poster' }),
        toggle('crop'),
      ],
    },
    QR_CODES,
  ],
};

/** @type {Tab} */
const DAILY = {
  commands: ['daily'],
  title: 'The daily maze',
  parts: [MAIN],
  offersGame: true,
  // The server's today may not be this one, nor stay so until the download.
  prepare: (draft) => draft.chosen.has('date') || draft.chosen.set('date', localDate()),
  lead: [
    noted(text('date', { type: 'date' }), () => 'One maze a day, the same for everyone.'),
    [number('days'), number('every')],
    toggle('previous-answer'),
    toggle('answers', 'Answers at the end'),
  ],
  sections: [
    { title: 'Pictures', rows: [theme, drawing] },
    { title: 'Page', rows: [perPage, ...PAGE, toggle('booklet'), toggle('crop')] },
    QR_CODES,
  ],
};

/** @param {Draft} draft */
const hasChapters = (draft) => Boolean(draft.get('starter') || draft.chapters().length);

/** @type {Tab} */
const BOOK = {
  commands: ['book'],
  title: 'A workbook',
  parts: [{ ...MAIN, label: 'Pages' }, { label: 'Cover', suffix: '-cover', flag: '--cover' }],
  presets: { level: '2-7' },
  takeDrop: openBook,
  lead: [starter, when((draft) => !hasChapters(draft), age), openAndSave],
  sections: [
    {
      title: 'Chapters',
      rows: [
        starterChapters,
        when((draft) => !hasChapters(draft) || draft.chosen.has('count'), number('count')),
        ownBookOnly(chapters),
        when(hasChapters, number('total', { placeholder: 'As the chapters say' })),
      ],
    },
    {
      title: 'Title and cover',
      rows: [
        text('title', { placeholder: 'Your own title' }),
        text('subtitle'),
        text('author', { placeholder: 'Your name' }),
        text('back-text', { rows: '4' }),
        tiles('cover-style', { look: 'segmented' }),
        color('cover-color'),
        picture('cover-art'),
      ],
    },
    {
      title: 'All through the book',
      rows: [theme, ...[level, shape, mask, drawing, perPage, lesson].map(ownBookOnly), language],
    },
    { ...QR_CODES, rows: [...QR_CODES.rows, toggle('answers', 'Answer pages at the back')] },
    {
      title: 'Printing',
      rows: [
        menu('printer', { none: 'At home or at school' }),
        menu('paper', { label: 'Page size', more: ['6x9in', '8x10in', '8.5x8.5in', '8.5x11in'] }),
        [menu('stock'), spine],
        toggle('blank-backs'),
        toggle('certificate', 'A certificate at the end'),
        toggle('booklet'),
        preflight,
      ],
    },
  ],
};

const COLUMNS = [['name', 'level'], ['class', 'lesson']];
const classLevel = noted(level, (draft) =>
  hasLevels(draft) && 'Pupils with a level in the roster keep it. This one is for the rest.');
const same = noted(toggle('same'), (draft) =>
  hasLevels(draft) && 'The roster has levels, so pupils share a maze with those at their level.');

/** @type {Tab} */
const CLASS = {
  commands: ['class'],
  title: 'A class set',
  parts: [MAIN, { label: 'Answer key', suffix: '-key', flag: '--key' }],
  lead: [roster, pupils, everyone, ...COLUMNS.map((uses) => uses.map(column))],
  suspect: 'roster',
  prepare: readRoster,
  takeDrop: useRoster,
  invitation: (draft) =>
    !rosterOf(draft) && 'Add your pupils’ names, and each gets a maze of their own.',
  sections: [
    {
      rows: [
        age,
        classLevel,
        [
          number('count', { label: 'Mazes each', placeholder: 'One page' }),
          number('spares', { placeholder: 'None' }),
        ],
        same,
      ],
    },
    { title: 'Pictures', rows: [theme, mask] },
    LEARNING,
    { title: 'Make it personal', rows: secrets('{first} is each pupil’s name') },
    { title: 'Maze', rows: [shape, drawing] },
    { title: 'Page', rows: [perPage, ...PAGE, ink] },
    QR_CODES,
  ],
};

/** @type {Tab} */
const LOOKUP = {
  commands: ['answer', 'reprint'],
  title: 'Look up a code',
  parts: [MAIN],
  lead: [code, answerOrMaze],
  suspect: 'code',
  invitation: inviteCode,
  closeUp,
  sections: [
    {
      title: 'If the maze was made from your own',
      rows: [
        text('mask', { label: 'Picture', placeholder: 'Choose its file' }),
        text('lesson', { placeholder: 'Choose its file' }),
        ...secrets(''),
      ],
    },
    { title: 'Page', rows: PAGE },
  ],
};

const TABS = [SHEETS, DAILY, BOOK, CLASS, LOOKUP];

/** @param {string} command */
export const tabOf = (command) => TABS.find((tab) => tab.commands.includes(command)) ?? SHEETS;
