// Chooses a lesson by a picture of what its cells hold, and then its number or word.
import { button, html } from '../dom.js';
import { fieldset, labelled, optionField } from './fields.js';
import { suitLesson } from './maze_fields.js';
import { addFiles } from './own_files.js';
import { radioGroup } from './tiles.js';
import { isFileName, noneOf } from './values.js';

/** `asks` is the label of the part after the colon, and `first` what that starts as. */
const LESSONS = [
  { kind: '', name: 'None', sample: '–' },
  { kind: 'count', name: 'Counting', sample: '2 4 6', asks: 'In steps of', first: '2' },
  { kind: 'add', name: 'Adding', sample: '9+4', asks: 'Sums up to', first: '20' },
  { kind: 'subtract', name: 'Taking away', sample: '9−4', asks: 'Numbers up to', first: '20' },
  { kind: 'times', name: 'Times', sample: '7×8', asks: 'Table, such as 7 or 2-5', first: '2-5' },
  { kind: 'divide', name: 'Dividing', sample: '56÷7', asks: 'Divide by', first: '5' },
  { kind: 'make', name: 'Number bonds', sample: '=10', asks: 'Sums that make', first: '10' },
  { kind: 'multiples', name: 'Multiples', sample: '3 9 6', asks: 'Multiples of', first: '3' },
  { kind: 'even', name: 'Even', sample: '8 2 4' },
  { kind: 'odd', name: 'Odd', sample: '7 1 5' },
  { kind: 'primes', name: 'Primes', sample: '2 3 5' },
  { kind: 'alphabet', name: 'Alphabet', sample: 'ABC' },
  { kind: 'letter', name: 'One letter', sample: 'b d b', asks: 'The letter', first: 'b' },
  { kind: 'spell', name: 'Spelling', sample: 'c·a·t', asks: 'The word', first: 'because' },
];

/** @type {import('./fields.js').FieldMaker} */
export function lesson(draft) {
  const read = () => {
    const [, kind, detail] = draft.get('lesson').match(/^([^:]*):?(.*)/) ?? [];
    const { asks, first } = LESSONS.find((each) => each.kind === kind) ?? {};
    return { kind, detail, asks, first };
  };
  const entries = LESSONS.map(({ kind, name, sample }) => ({
    value: kind,
    content: [html('b', { 'aria-hidden': 'true' }, sample), html('span', {}, name)],
  }));
  /** @param {string} value */
  const choose = (value) =>
    draft.set({ lesson: value || noneOf(draft, 'lesson'), ...suitLesson(draft, value) });
  const group = radioGroup('tiles lessons', entries, (kind) => {
    const first = LESSONS.find((each) => each.kind === kind)?.first;
    choose(first ? `${kind}:${first}` : kind);
  });
  const input = html('input', { class: 'input', autocomplete: 'off' });
  input.addEventListener('input', () =>
    draft.set({ lesson: `${read().kind}:${input.value || input.placeholder}` }, 'typing'));
  const question = labelled('', input);
  const own = button('upload', 'My own', async () => {
    const names = await addFiles(draft, 'lesson');
    if (names.length) choose(names.join(','));
  }, 'chip');
  own.title = 'A spreadsheet with the columns Question and Answer, or Right and Wrong';
  const file = html('p', { class: 'muted' });
  const control = fieldset('Lesson', html('div', { class: 'chips' }, own), group.element, question,
    file);
  return optionField(draft, 'lesson', control, () => {
    const { kind, detail, asks, first = '' } = read();
    group.check(kind === 'none' ? '' : kind);
    question.hidden = !asks;
    input.placeholder = first;
    question.firstElementChild?.replaceChildren(asks ?? '');
    if (document.activeElement !== input) input.value = detail;
    file.textContent = isFileName(draft.get('lesson')) ? `From ${draft.get('lesson')}` : '';
  });
}
