// What each tab asks, and which files it makes. The choices themselves come from the server.
import { html } from '../dom.js';
import { ownBookOnly, preflight, spine, starter } from './book.js';
import { buttons, color, date, field, fieldset, menu, number, radioGroup } from './fields.js';
import { slider, text, toggle, when } from './fields.js';
import { framesPicture, maskPicture, shapePicture, templatePicture } from './pictures.js';
import { roster } from './roster.js';

/**
 * @typedef {import('./draft.js').Draft} Draft
 * @typedef {import('./fields.js').FieldMaker} FieldMaker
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
 * @property {import('./form.js').Section['rows']} [lead] what must be filled in first
 * @property {(draft: Draft) => string | false} [invitation] until it is
 * @property {import('./form.js').Section[]} sections
 * @property {string} [suspect] the field for an error that names no option
 */

const LEVEL_WORDS = ['first mazes', 'easy', 'medium', 'hard', 'fiendish'];
const USUAL_LEVEL = 4;

const level = slider('level', 'Level', { min: 1, max: 10, step: 0.5, start: USUAL_LEVEL }, (n) =>
  `${n} · ${LEVEL_WORDS[Math.ceil(n / 2) - 1]}`);

/** @param {string} option @param {string} label */
const percentage = (option, label) =>
  slider(option, label, { min: 0, max: 100, step: 5 }, (n) => (n ? `${n}%` : 'None'));

/** A size, or else a level, which chooses the size. @type {FieldMaker} */
function difficulty(draft) {
  const ways = { size: buttons('size', 'Size')(draft), level: level(draft) };
  const entries = Object.keys(ways).map((value) => ({ value, content: [`By ${value}`] }));
  const way = radioGroup('segmented small', entries, (value) =>
    draft.set({ size: '', level: value === 'level' ? String(USUAL_LEVEL) : '' }),
  );
  const control = fieldset('Difficulty', way.element, ways.size.element, ways.level.element);
  control.classList.add('difficulty');
  return field(['difficulty', 'size', 'level'], control, () => {
    const current = draft.get('level') ? 'level' : 'size';
    way.check(current);
    for (const [name, { element, update }] of Object.entries(ways)) {
      element.hidden = name !== current;
      update();
    }
  });
}

/** Switches between the tab's two commands. @type {FieldMaker} */
function answerOrMaze(draft) {
  const entries = [
    { value: 'answer', content: ['The answer'] },
    { value: 'reprint', content: ['The maze again'] },
  ];
  const group = radioGroup('segmented', entries, (command) => {
    draft.command = command;
    draft.onEdit('change');
  });
  return field(['command'], fieldset('Show', group.element), () => group.check(draft.command));
}

/** Asked for only when the server cannot tell which column holds the names. @type {FieldMaker} */
function nameColumn(draft) {
  const column = text('name-column', 'Column of names', { placeholder: 'Its heading' })(draft);
  const element = html('div', { hidden: '' }, column.element);
  /** @param {string} message */
  const blame = (message) => {
    element.hidden = !message && !draft.get('name-column') && !element.matches(':focus-within');
    column.blame(message);
  };
  return { ...column, element, blame };
}

const shape = buttons('shape', 'Shape', { look: 'tiles', picture: shapePicture });
const mask = buttons('mask', 'Silhouette', {
  look: 'tiles masks',
  none: 'None',
  picture: maskPicture,
});
const style = menu('style', 'Style', {
  isAutomatic: (draft) => draft.command === 'class' || Boolean(draft.get('level')),
});
const perPage = buttons('per-page', 'Mazes on a page', { look: 'tiles', picture: framesPicture });
const template = buttons('template', 'Template', { look: 'tiles pages', picture: templatePicture });
const title = text('title', 'Title', { placeholder: 'Your own heading' });
const paper = [menu('paper', 'Paper'), toggle('landscape', 'Sideways')];
const footer = text('footer', 'Footer', { placeholder: 'A line at the foot of each page' });
const duplex = toggle('duplex', 'Printing on both sides');
const seed = text('seed', 'Seed: the same one gives the same mazes');
const twists = [
  percentage('weave', 'Over and under'),
  percentage('braid', 'Loops'),
  menu('doors', 'Start and finish'),
];

const MAIN = { label: 'Sheets', suffix: '', flag: '-o' };

/** @type {Tab} */
const SHEETS = {
  commands: ['sheet'],
  title: 'Puzzle sheets',
  parts: [MAIN],
  offersGame: true,
  sections: [
    { title: 'Maze', rows: [shape, difficulty, mask, style] },
    {
      title: 'Page',
      rows: [
        perPage,
        [number('count', 'How many mazes', 'One page'), toggle('answers', 'Answers')],
        template,
        title,
        paper,
      ],
    },
    {
      title: 'More',
      folded: true,
      rows: [
        ...twists,
        toggle('fill', 'Fill the page'),
        toggle('name-line', 'Lines for a name and a date'),
        duplex,
        footer,
        seed,
      ],
    },
  ],
};

/** @type {Tab} */
const DAILY = {
  commands: ['daily'],
  title: 'The daily maze',
  parts: [MAIN],
  offersGame: true,
  sections: [
    {
      title: 'One maze a day, the same for everyone',
      rows: [
        [date('date', 'Date'), number('days', 'Days in a row')],
        toggle('previous-answer', 'The day before’s answer on each sheet'),
        toggle('answers', 'Answers at the end'),
      ],
    },
    { title: 'Page', rows: [perPage, template, title, paper] },
  ],
};

/** @type {Tab} */
const BOOK = {
  commands: ['book'],
  title: 'A workbook',
  parts: [
    { ...MAIN, label: 'Pages' },
    { label: 'Cover', suffix: '-cover', flag: '--cover' },
  ],
  presets: { level: '2-7' },
  sections: [
    {
      title: 'Book',
      rows: [
        starter,
        text('title', 'Title', { placeholder: 'Your own title' }),
        text('author', 'Author', { placeholder: 'Your name' }),
        [number('count', 'How many mazes'), text('level', 'Levels, as in 1-8')].map(ownBookOnly),
        ownBookOnly(shape),
      ],
    },
    {
      title: 'Printing',
      rows: [
        menu('printer', 'Printer', { none: 'At home or at school' }),
        [
          menu('paper', 'Page size', { more: ['6x9in', '8x10in', '8.5x8.5in', '8.5x11in'] }),
          when((draft) => draft.get('printer'), menu('stock', 'Paper')),
        ],
        buttons('cover-style', 'Cover style'),
        [color('cover-color', 'Cover color'), spine],
        toggle('blank-backs', 'Blank backs, for felt pens'),
        preflight,
      ],
    },
    {
      title: 'More',
      folded: true,
      rows: [template, ...[perPage, mask, style].map(ownBookOnly), seed],
    },
  ],
};

/** @type {Tab} */
const CLASS = {
  commands: ['class'],
  title: 'A class set',
  parts: [MAIN, { label: 'Answer key', suffix: '-key', flag: '--key' }],
  lead: [roster, nameColumn],
  suspect: 'roster',
  invitation: (draft) =>
    !draft.body() && 'Add your pupils’ names, and each gets a maze of their own.',
  sections: [
    {
      title: 'Mazes',
      rows: [
        level,
        shape,
        [number('count', 'Mazes each', 'One page'), number('spares', 'Spare sheets', 'None')],
        toggle('same', 'The same maze for everyone'),
      ],
    },
    { title: 'Page', rows: [perPage, template, title, paper] },
    { title: 'More', folded: true, rows: [mask, style, ...twists, duplex, footer, seed] },
  ],
};

/** @type {Tab} */
const LOOKUP = {
  commands: ['answer', 'reprint'],
  title: 'Look up a code',
  parts: [MAIN],
  lead: [
    text('code', 'The maze’s code', { placeholder: 'XXXX-XXXX-XXXX', spellcheck: 'false' }),
    answerOrMaze,
  ],
  suspect: 'code',
  invitation: (draft) =>
    !draft.codes().length && 'Type the code printed beside a maze to see its answer.',
  sections: [{ title: 'Page', rows: [template, title, paper] }],
};

const TABS = [SHEETS, DAILY, BOOK, CLASS, LOOKUP];

/** @param {string} command */
export const tabOf = (command) => TABS.find((tab) => tab.commands.includes(command)) ?? SHEETS;
