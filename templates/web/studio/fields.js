// The plain kinds of field. Each is bound to options of a draft, and has a place for their errors.
import { capitalize, html, iconButton } from '../dom.js';
import { chooseFiles } from './own_files.js';
import { inPlural, labelOf, nameInWords } from './words.js';

/**
 * @typedef {import('./draft.js').Draft} Draft
 * @typedef {import('../dom.js').Child} Child
 * @typedef {import('./messages.js').Message} Message
 * @typedef {object} Field
 * @property {HTMLElement} element
 * @property {string[]} options that it sets, and whose errors it shows
 * @property {() => void} update shows what the draft holds
 * @property {(message: string) => void} blame shows an error, or clears it with ""
 * @property {(signal: AbortSignal) => Promise<Message | void>} [verify] slow work, done last
 * @typedef {(draft: Draft) => Field} FieldMaker
 */

let idCount = 0;

/** @param {string} kind */
export const newId = (kind) => `${kind}-${idCount++}`;

/**
 * @param {string[]} options
 * @param {HTMLElement} control
 * @param {() => void} update
 * @returns {Field}
 */
export function field(options, control, update) {
  const error = html('p', { class: 'error', id: newId('error') });
  const element = html('div', { class: 'field', 'data-option': options.join(' ') }, control, error);
  /** @param {string} message */
  const blame = (message) => {
    error.textContent = message;
    for (const input of control.querySelectorAll('.input')) {
      input.setAttribute('aria-invalid', String(Boolean(message)));
      input.setAttribute('aria-describedby', error.id);
    }
  };
  return { element, options, update, blame };
}

/**
 * A field that shows only at times. Its value is kept meanwhile.
 * @param {(draft: Draft) => unknown} applies
 * @param {FieldMaker} make
 * @returns {FieldMaker}
 */
export const when = (applies, make) => (draft) => {
  const made = make(draft);
  const update = () => {
    made.element.hidden = false;
    made.update();
    if (!applies(draft)) made.element.hidden = true;
  };
  return { ...made, update };
};

/**
 * One that shows while the draft offers its option.
 * @param {Draft} draft
 * @param {string} option
 * @param {HTMLElement} control
 * @param {() => void} update
 */
export const optionField = (draft, option, control, update) =>
  when(() => draft.offers(option), () => field([option], control, update))(draft);

/**
 * Adds a line of explanation.
 * @param {FieldMaker} make
 * @param {(draft: Draft) => string | false} words
 * @returns {FieldMaker}
 */
export const noted = (make, words) => (draft) => {
  const made = make(draft);
  const note = html('p', { class: 'muted' });
  made.element.lastElementChild?.before(note);
  const update = () => {
    made.update();
    note.textContent = words(draft) || '';
  };
  return { ...made, update };
};

/** @param {string} label @param {HTMLElement} input @param {Child[]} beside it, such as buttons */
export function labelled(label, input, ...beside) {
  input.id = newId('input');
  return html('div', {}, html('label', { class: 'label', for: input.id }, label),
    html('div', { class: 'with-buttons' }, input, ...beside));
}

/** @param {string} label @param {Child[]} children */
export function fieldset(label, ...children) {
  return html('fieldset', {}, html('legend', { class: 'label' }, label), ...children);
}

/** For an option that takes the user's own file. @param {Draft} draft @param {string} option */
export const fileButton = (draft, option) => draft.describe(option).file &&
  iconButton('upload', `${labelOf(option)}: your own file`, () => chooseFiles(draft, option), '');

/**
 * Binds a box to an option. Its default shows as the placeholder.
 * @param {Draft} draft
 * @param {string} option
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 */
export function bindText(draft, option, input) {
  const { placeholder } = input;
  input.addEventListener('input', () =>
    draft.set({ [option]: input.value.replaceAll('\n', '\\n') }, 'typing'));
  return () => {
    /** @param {string} text */
    const shown = (text) => (input.tagName === 'INPUT' ? text : text.replaceAll('\\n', '\n'));
    input.placeholder = shown(inPlural(draft.describe(option).value)) || placeholder;
    if (document.activeElement !== input) input.value = shown(draft.chosen.get(option) ?? '');
  };
}

/**
 * A line of text, a number or a date; with `rows`, a paragraph. Any choices are suggested.
 * @param {string} option
 * @param {Record<string, string>} [settings] a `label`, and the box's attributes
 * @returns {FieldMaker}
 */
export const text = (option, { label = labelOf(option), ...attributes } = {}) => (draft) => {
  const { choices } = draft.describe(option);
  const suggestions = choices.length > 0 &&
    html('datalist', { id: newId('list') }, ...choices.map(({ name }) => new Option(name)));
  const input = html(attributes.rows ? 'textarea' : 'input', {
    class: 'input',
    autocomplete: 'off',
    ...(suggestions && { list: suggestions.id }),
    ...attributes,
  });
  const control = labelled(label, input, suggestions, fileButton(draft, option));
  return optionField(draft, option, control, bindText(draft, option, input));
};

/** @param {string} option @param {Record<string, string>} [settings] */
export const number = (option, settings) => text(option, { inputmode: 'numeric', ...settings });

/** @param {string} option @param {string} [label] @returns {FieldMaker} */
export const toggle = (option, label = labelOf(option)) => (draft) => {
  const input = html('input', { type: 'checkbox', role: 'switch' });
  input.addEventListener('change', () => {
    const value = input.checked ? 'yes' : 'no';
    draft.set({ [option]: value === draft.describe(option).value ? '' : value });
  });
  return optionField(draft, option, html('label', { class: 'toggle' }, input, label), () => {
    input.checked = draft.isOn(option);
  });
};

/**
 * @param {string} option
 * @param {object} [settings]
 * @param {string} [settings.label]
 * @param {string} [settings.none] the words for making no choice
 * @param {string[]} [settings.more] values that the server does not list
 * @param {(choice: import('../api.js').Choice) => string} [settings.words] for a listed value
 * @returns {FieldMaker}
 */
export const menu = (option, settings = {}) => (draft) => {
  const { label = labelOf(option), none, more = [], words } = settings;
  const select = html('select', { class: 'input' });
  select.addEventListener('change', () => draft.set({ [option]: select.value }));
  return optionField(draft, option, labelled(label, select, fileButton(draft, option)), () => {
    const { choices, value: usual } = draft.describe(option);
    const value = draft.get(option);
    const names = new Set([...choices.map(({ name }) => name), ...more, value]);
    names.delete('');
    const entries = [...names].map((name) => {
      const choice = choices.find((each) => each.name === name);
      const entry = new Option(choice ? (words?.(choice) ?? nameInWords(name)) : name, name);
      return Object.assign(entry, { disabled: Boolean(choice?.impossible) });
    });
    if (!usual) entries.unshift(new Option(none ?? 'Automatic', ''));
    select.replaceChildren(...entries);
    select.value = value;
  });
};

/** A swatch can show only #rrggbb. @param {string} color */
function asHex(color) {
  const canvas = html('canvas').getContext('2d');
  return canvas ? String(Object.assign(canvas, { fillStyle: color }).fillStyle) : '#000000';
}

/** A name or a list can be typed, and the swatch picks one. @param {string} option */
export const color = (option) => (/** @type {Draft} */ draft) => {
  const label = labelOf(option);
  const input = html('input', { class: 'input', autocomplete: 'off' });
  const swatch = html('input', { type: 'color', class: 'input', 'aria-label': `${label}: pick` });
  swatch.addEventListener('input', () => draft.set({ [option]: swatch.value }, 'typing'));
  const showText = bindText(draft, option, input);
  return optionField(draft, option, labelled(label, input, swatch), () => {
    showText();
    swatch.value = asHex(draft.get(option).split(',')[0]);
  });
};

/**
 * @param {string} label
 * @param {{ min: number, max: number, step: number }} range
 * @param {(value: number) => void} slide
 */
export function createSlider(label, range, slide) {
  const input = Object.assign(html('input', { type: 'range' }), range);
  const reading = html('span', { class: 'reading' });
  const element = labelled(label, input);
  element.firstElementChild?.after(reading);
  input.addEventListener('input', () => slide(input.valueAsNumber));
  /** @param {number} value @param {string} words */
  const show = (value, words) => {
    input.valueAsNumber = value;
    reading.textContent = words;
    input.setAttribute('aria-valuetext', words);
  };
  return { element, input, show };
}

/** @param {string} option @returns {FieldMaker} */
export const percentage = (option) => (draft) => {
  const slider = createSlider(labelOf(option), { min: 0, max: 100, step: 5 }, (value) =>
    draft.set({ [option]: value || draft.describe(option).value ? String(value) : '' }, 'typing'));
  return optionField(draft, option, slider.element, () => {
    const { impossible } = draft.describe(option);
    const value = parseInt(draft.get(option)) || 0;
    slider.input.disabled = Boolean(impossible);
    slider.show(value, capitalize(impossible?.split(';')[0] ?? (value ? `${value}%` : 'none')));
  });
};
