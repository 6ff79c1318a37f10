// The fields that choose a maze and its pictures, which tabs and chapters share.
import { html } from '../dom.js';
import { createSlider, field, fieldset, optionField, text, when } from './fields.js';
import { drawingPicture, framesPicture, maskPicture, shapePicture } from './pictures.js';
import { templatePicture, themePicture } from './pictures.js';
import { latch, radioGroup, tiles } from './tiles.js';
import { noneOf } from './values.js';

/**
 * @typedef {import('./fields.js').Draft} Draft
 * @typedef {import('./fields.js').FieldMaker} FieldMaker
 */

/** The manual's rule of thumb. A book rises through `levels`. */
const AGES = [
  { years: '4–5', level: '2', levels: '1-2', corridor: '15mm', drawing: 'rounded' },
  { years: '5–6', level: '3', levels: '2-4', corridor: '10mm', drawing: 'rounded' },
  { years: '7–8', level: '5', levels: '4-6', corridor: '6mm', drawing: 'rounded' },
  { years: '9–11', level: '7', levels: '6-8', corridor: '4mm', drawing: 'lines' },
  { years: '12+', level: '8.5', levels: '8-10', corridor: '2.5mm', drawing: 'lines' },
  { years: 'Adults', level: '10', levels: '9-11', corridor: '2mm', drawing: 'lines' },
];

/** Up to here a maze has so few squares that a silhouette made of them is a block. */
const BLOCKY_LEVEL = 5;

/**
 * Cells that follow the outline, unless the user has a shape in mind.
 * @param {Draft} draft
 */
function shapeToSuit(draft, mask = '', level = '', lesson = draft.get('lesson')) {
  const shape = draft.chosen.get('shape');
  if (!mask) return shape === 'organic' && draft.get('mask') ? { shape: '' } : undefined;
  const isBlocky = !shape && parseFloat(level) <= BLOCKY_LEVEL;
  return isBlocky && !lesson ? { shape: 'organic' } : undefined;
}

/**
 * A silhouette leaves a maze too little room to keep a width as well as its level.
 * @param {Draft} draft
 * @param {typeof AGES[0]} row
 * @param {string} mask
 */
const valuesOfAge = (draft, row, mask) => ({
  level: draft.command === 'book' ? row.levels : row.level,
  corridor: mask ? '' : row.corridor,
});

/** @param {Draft} draft */
const ageOf = (draft) => AGES.find((row) => Object.entries(valuesOfAge(draft, row, maskOf(draft)))
  .every(([option, value]) => draft.get(option) === value));

/** @param {Draft} draft */
const maskOf = (draft) => draft.get('mask') || draft.get('mask-text');

/** What goes with a new silhouette, or with none. @param {Draft} draft @param {string} mask */
export function suitOutline(draft, mask) {
  const row = ageOf(draft);
  const shape = shapeToSuit(draft, mask, draft.get('level'));
  return { ...(row && valuesOfAge(draft, row, mask)), ...shape };
}

/** A lesson cannot have a silhouette's cells. @param {Draft} draft @param {string} lesson */
export const suitLesson = (draft, lesson) =>
  shapeToSuit(draft, lesson ? '' : draft.get('mask'), draft.get('level'), lesson);

/** @type {FieldMaker} */
export function age(draft) {
  const entries = AGES.map(({ years }) => ({
    value: years,
    content: [html('small', {}, /\d/.test(years) ? 'Ages ' : ''), html('b', {}, years)],
  }));
  const group = radioGroup('tiles ages', entries, (years) => {
    const row = AGES.find((each) => each.years === years) ?? AGES[0];
    const values = valuesOfAge(draft, row, maskOf(draft));
    const shape = shapeToSuit(draft, draft.get('mask'), values.level);
    draft.set({ ...values, drawing: row.drawing, winding: 'yes', size: '', ...shape });
  });
  const control = fieldset('Who is it for?', group.element);
  control.className = 'question';
  return field(['age'], control, () => group.check(ageOf(draft)?.years ?? ''));
}

/** Letters are an outline too. @param {string} placeholder @returns {FieldMaker} */
export const letters = (placeholder) => (draft) => {
  const made = text('mask-text', { placeholder })(draft);
  made.element.addEventListener('input', ({ target }) => {
    const row = ageOf(draft);
    const typed = target instanceof HTMLInputElement ? target.value : '';
    if (row) draft.assign(valuesOfAge(draft, row, typed));
  }, { capture: true });
  return made;
};

const LEVEL_WORDS = ['first mazes', 'easy', 'medium', 'hard', 'fiendish', 'epic', 'epic'];
const LEVEL_RANGE = { min: 0.5, max: 13, step: 0.5 };

/** @param {number} level */
const levelInWords = (level) =>
  (level < 1 ? 'Any' : `${level} · ${LEVEL_WORDS[Math.ceil(level / 2) - 1]}`);

/** One level, or a rise from one to another. Its left end is no level. @type {FieldMaker} */
export function level(draft) {
  const read = () => {
    const [from = 0, to = from] = draft.get('level').match(/\d+([.,]\d+)?/g)
      ?.map((text) => Number(text.replace(',', '.'))) ?? [];
    return { from, to };
  };
  /** @param {number} from @param {number} to */
  const write = (from, to) => {
    const value = to > from && rising.ariaPressed === 'true' ? `${from}-${to}` : String(from);
    draft.set({ level: from < 1 ? '' : value }, 'typing');
  };
  const first = createSlider('Level', LEVEL_RANGE, (from) => write(from, read().to));
  const last = createSlider('Rising to', LEVEL_RANGE, (to) => write(read().from || 1, to));
  const rising = latch('Getting harder', () => {
    const from = read().from || 1;
    write(from, Math.min(from + 2, LEVEL_RANGE.max));
  });
  first.element.firstElementChild?.after(rising);
  const control = html('div', { class: 'levels' }, first.element, last.element);
  return optionField(draft, 'level', control, () => {
    const { from, to } = read();
    if (to > from) rising.ariaPressed = 'true';
    else if (!control.matches(':focus-within')) rising.ariaPressed = 'false';
    last.element.hidden = rising.ariaPressed !== 'true';
    first.show(from, levelInWords(from));
    last.show(to, levelInWords(to));
  });
}

/** @param {Draft} draft */
const isGraded = (draft) => Boolean(draft.get('level') || draft.get('corridor'));

export const size = tiles('size', { look: 'segmented', none: 'Auto', isAutomatic: () => true });
export const style = tiles('style', { none: 'Automatic', isAutomatic: isGraded, few: 4 });
export const shape = tiles('shape', { look: 'tiles six', picture: shapePicture });
export const drawing = tiles('drawing', { look: 'tiles', picture: drawingPicture });
export const perPage = tiles('per-page', { look: 'tiles', picture: framesPicture });
export const template = tiles('template', { look: 'tiles pages', picture: templatePicture });
export const theme = tiles('theme', {
  look: 'tiles themes', none: 'None', picture: themePicture, few: 10,
  brings: (draft, value) => ({
    theme: value || noneOf(draft, 'theme'),
    ...(!value && draft.get('mask') === 'theme' && { mask: '' }),
  }),
});

/** @type {FieldMaker} */
export function mask(draft) {
  const made = tiles('mask', {
    look: 'tiles masks', none: 'None', more: { theme: 'Those of the theme' }, few: 14,
    picture: maskPicture,
    brings: suitOutline,
  })(draft);
  const themes = made.element.querySelector('[value=theme]');
  const update = () => {
    made.update();
    themes?.toggleAttribute('disabled', /^(none)?$/.test(draft.get('theme')));
  };
  return { ...made, update };
}

/** For what a starter's chapters set for themselves. @param {FieldMaker} make */
export const ownBookOnly = (make) => when((draft) => !draft.get('starter'), make);
