// A workbook's chapters: adding, ordering and removing them, and each one's settings.
import { button, html, iconButton } from '../dom.js';
import { emptyBook, withValues } from './book_file.js';
import { ChapterDraft } from './draft.js';
import { field, number, text } from './fields.js';
import { Form } from './form.js';
import { lesson } from './lessons.js';
import { drawing, level, mask, shape, theme } from './maze_fields.js';
import { counted, nameInWords } from './words.js';
import { itemsOf } from './values.js';

/** @typedef {import('./draft.js').Draft} Draft */

const ROWS = [
  [text('chapter-title'), number('count')],
  text('intro', { rows: '2' }),
  level, shape, theme, mask, drawing, lesson,
];

/** @param {(option: string) => string | undefined} get */
export function summarize(get) {
  const levels = get('level')?.replace('-', '–');
  const looks = ['theme', 'shape', 'mask'].flatMap((option) => itemsOf(get(option)));
  return [
    get('count') && counted(Number(get('count')), 'maze'),
    levels && `level ${levels}`,
    [...new Set(looks)].map(nameInWords).join(', ').toLowerCase(),
  ].filter(Boolean).join(' · ');
}

/** The first chapter takes over the mazes that the book had. @param {Draft} draft */
function addChapter(draft) {
  const { chapters } = (draft.book ??= emptyBook());
  let place = chapters.length + 1;
  while (chapters.some(({ name }) => name === `Part ${place}`)) place++;
  const values = new Map([['count', chapters.length ? '12' : draft.get('count')]]);
  if (!chapters.length) draft.chosen.delete('count');
  chapters.push({ name: `Part ${place}`, lines: withValues([], values, draft.choices.options) });
}

class ChapterList {
  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    this.list = html('ol', { class: 'chapters' });
    this.total = html('span', { class: 'muted' });
    /** The name of the chapter whose settings are shown. */
    this.open = '';
    this.listed = '';
    /** @type {(() => void)[]} */
    this.updates = [];
    this.add = button('fresh', 'Add a chapter', () => {
      draft.change(() => addChapter(draft));
      this.show(draft.book?.chapters.at(-1)?.name ?? '');
      this.list.querySelector('input')?.focus();
    });
    this.element = html('div', {}, this.list, html('p', { class: 'spread' }, this.add, this.total));
  }

  /** @param {string} name */
  show(name) {
    this.open = name;
    this.update();
  }

  /** The list is made afresh, so focus is put back. @param {number} index @param {string} what */
  focus(index, what) {
    const target = this.list.children[index]?.querySelector(what) ?? this.add;
    if (target instanceof HTMLElement) target.focus();
  }

  /** @param {number} index @param {number} step */
  move(index, step) {
    const chapters = this.draft.book?.chapters ?? [];
    if (!chapters[index + step]) return;
    this.draft.change(() => chapters.splice(index + step, 0, ...chapters.splice(index, 1)));
    this.focus(index + step, step < 0 ? '.earlier' : '.later');
  }

  /** @param {number} index */
  remove(index) {
    this.draft.change(() => this.draft.book?.chapters.splice(index, 1));
    this.focus(index, '.opener');
  }

  /** @param {ChapterDraft} chapter */
  createSettings(chapter) {
    const form = new Form(chapter);
    const rows = form.createRows(ROWS);
    const folds = form.createFolds((option) => chapter.offers(option));
    this.updates.push(() => form.update());
    return html('div', { class: 'chapter-settings' }, ...rows, html('div', {}, ...folds));
  }

  /** @param {number} index @param {number} count */
  createItem(index, count) {
    const chapter = new ChapterDraft(this.draft, index);
    const { name } = chapter.chapter();
    const isOpen = name === this.open;
    const [title, summary] = [html('strong'), html('span', { class: 'muted' })];
    const opener = button('', html('span', {}, title, summary), () => {
      this.show(isOpen ? '' : name);
      this.focus(index, '.opener');
    }, 'quiet opener');
    opener.ariaExpanded = String(isOpen);
    const tools = {
      earlier: iconButton('up', '', () => this.move(index, -1), 'quiet earlier'),
      later: iconButton('down', '', () => this.move(index, 1), 'quiet later'),
      remove: iconButton('remove', '', () => this.remove(index)),
    };
    tools.earlier.ariaDisabled = String(index === 0);
    tools.later.ariaDisabled = String(index === count - 1);
    this.updates.push(() => {
      chapter.reread();
      title.textContent = chapter.title();
      summary.textContent = summarize((option) => chapter.get(option));
      for (const [verb, tool] of Object.entries(tools)) {
        const named = chapter.title();
        const words = verb === 'remove' ? ['Remove', named] : ['Move', named, verb];
        tool.title = tool.ariaLabel = words.join(' ');
      }
    });
    return html('li', {}, html('div', { class: 'chapter-head' }, opener, ...Object.values(tools)),
      isOpen && this.createSettings(chapter));
  }

  update() {
    const chapters = this.draft.chapters();
    const listed = JSON.stringify([this.open, chapters.map((each) => each.chapter().name)]);
    if (listed !== this.listed) {
      this.listed = listed;
      this.updates = [];
      this.list.replaceChildren(...chapters.map((_, i) => this.createItem(i, chapters.length)));
    }
    for (const update of this.updates) update();
    const sum = chapters.reduce((total, chapter) => total + Number(chapter.get('count')), 0);
    const total = Number(this.draft.get('total')) || sum;
    this.total.textContent = sum ? `${counted(total, 'maze')} in all` : '';
  }
}

/** @type {import('./fields.js').FieldMaker} */
export function chapters(draft) {
  const list = new ChapterList(draft);
  return field(['chapters'], list.element, () => list.update());
}
