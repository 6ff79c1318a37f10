// The kinds of field. Each is bound to options of a draft, and has a place for their errors.
import { localDate } from '../game/clock.js';
import { capitalize, html } from '../dom.js';

/**
 * @typedef {import('./draft.js').Draft} Draft
 * @typedef {import('../api.js').Choice} Choice
 * @typedef {object} Field
 * @property {HTMLElement} element
 * @property {string[]} options whose errors it shows
 * @property {() => void} update shows what the draft holds
 * @property {(message: string) => void} blame shows an error, or clears it with ""
 * @property {(signal: AbortSignal) => Promise<void>} [verify] slow work, done after the preview
 * @typedef {(draft: Draft) => Field} FieldMaker
 */

/** @param {string} name such as "large-print", "kdp" or "ages-4-6" */
function nameInWords(name) {
  const isInitials = /^[^aeiou\d]+$/.test(name);
  if (isInitials) return name.toUpperCase();
  return capitalize(name.replace(/(\d)-(?=\d)/g, '$1–').replaceAll('-', ' '));
}

/**
 * @param {string[]} options
 * @param {HTMLElement} control
 * @param {() => void} update
 * @returns {Field}
 */
export function field(options, control, update) {
  const error = html('p', { class: 'error', role: 'alert', id: `${options[0]}-error` });
  const element = html('div', { class: 'field', 'data-option': options[0] }, control, error);
  /** @param {string} message */
  const blame = (message) => {
    error.textContent = capitalize(message);
    for (const input of control.querySelectorAll('.input')) {
      input.setAttribute('aria-invalid', String(Boolean(message)));
      input.setAttribute('aria-describedby', error.id);
    }
    if (message) element.closest('details')?.setAttribute('open', '');
  };
  return { element, options, update, blame };
}

/** @param {string} label @param {import('../dom.js').Child[]} children */
export function labelled(label, ...children) {
  return html('label', {}, html('span', { class: 'label' }, label), ...children);
}

/**
 * A line of text, a number or a date. Its default shows as the placeholder.
 * @param {string} option
 * @param {string} label
 * @param {Record<string, string>} [attributes]
 * @returns {FieldMaker}
 */
export const text = (option, label, attributes = {}) => (draft) => {
  const input = html('input', { class: 'input', autocomplete: 'off', ...attributes });
  input.addEventListener('input', () => draft.set({ [option]: input.value }, 'typing'));
  return field([option], labelled(label, input), () => {
    input.placeholder = draft.describe(option).value || (attributes.placeholder ?? '');
    if (document.activeElement === input) return;
    input.value = draft.chosen.get(option) ?? attributes.value ?? '';
  });
};

/** @param {string} option @param {string} label @param {string} [placeholder] */
export function number(option, label, placeholder) {
  return text(option, label, { inputmode: 'numeric', ...(placeholder && { placeholder }) });
}

/** It shows today until a day is chosen. @param {string} option @param {string} label */
export const date = (option, label) => (/** @type {Draft} */ draft) =>
  text(option, label, { type: 'date', value: localDate() })(draft);

/** @param {string} option @param {string} label @returns {FieldMaker} */
export const toggle = (option, label) => (draft) => {
  const input = html('input', { type: 'checkbox', role: 'switch' });
  input.addEventListener('change', () => {
    const value = input.checked ? 'yes' : 'no';
    draft.set({ [option]: value === draft.describe(option).value ? '' : value });
  });
  return field([option], html('label', { class: 'toggle' }, input, label), () => {
    input.checked = draft.get(option) === 'yes';
  });
};

/**
 * @param {string} option
 * @param {string} label
 * @param {object} [settings]
 * @param {string} [settings.none] the words for making no choice
 * @param {string[]} [settings.more] values that the server does not list
 * @param {(draft: Draft) => boolean} [settings.isAutomatic] whether the engine would choose
 * @returns {FieldMaker}
 */
export const menu = (option, label, { none, more = [], isAutomatic } = {}) => (draft) => {
  const select = html('select', { class: 'input' });
  const note = html('p', { class: 'muted' });
  select.addEventListener('change', () => draft.set({ [option]: select.value }));
  return field([option], html('div', {}, labelled(label, select), note), () => {
    const { choices } = draft.describe(option);
    const automatic = isAutomatic?.(draft);
    const value = automatic ? (draft.chosen.get(option) ?? '') : draft.get(option);
    /** @param {string} name */
    const find = (name) => choices.find((choice) => choice.name === name);
    const names = new Set([...choices.map(({ name }) => name), ...more, value]);
    names.delete('');
    const entries = [...names].map((name) => new Option(nameInWords(name), name));
    for (const entry of entries) entry.disabled = Boolean(find(entry.value)?.impossible);
    if (none || automatic) entries.unshift(new Option(none ?? 'To suit the level', ''));
    select.replaceChildren(...entries);
    select.value = value;
    note.textContent = capitalize(find(value)?.description ?? '');
  });
};

/** @param {string} option @param {string} label @returns {FieldMaker} */
export const color = (option, label) => (draft) => {
  const input = html('input', { type: 'color', class: 'input' });
  input.addEventListener('input', () => draft.set({ [option]: input.value }, 'typing'));
  return field([option], labelled(label, input), () => {
    input.value = draft.get(option);
  });
};

/**
 * A field that applies only at times. When it goes, its value goes with it.
 * @param {(draft: Draft) => unknown} applies
 * @param {FieldMaker} make
 * @returns {FieldMaker}
 */
export const when = (applies, make) => (draft) => {
  const made = make(draft);
  const update = () => {
    made.element.hidden = !applies(draft);
    if (made.element.hidden) made.options.forEach((option) => draft.chosen.delete(option));
    made.update();
  };
  return { ...made, update };
};

/**
 * @param {string} option
 * @param {string} label
 * @param {{ min: number, max: number, step: number, start?: number }} range
 * @param {(value: number) => string} inWords
 * @returns {FieldMaker}
 */
export const slider = (option, label, { start = 0, ...range }, inWords) => (draft) => {
  const input = Object.assign(html('input', { type: 'range', 'aria-label': label }), range);
  const reading = html('span', { class: 'reading' });
  input.addEventListener('input', () => {
    const isDefault = input.value === '0' && !draft.describe(option).value;
    draft.set({ [option]: isDefault ? '' : input.value }, 'typing');
  });
  return field([option], labelled(label, reading, input), () => {
    const { impossible } = draft.describe(option);
    input.disabled = Boolean(impossible);
    input.value = draft.get(option) || String(start);
    reading.textContent = impossible
      ? capitalize(impossible.split(';')[0])
      : inWords(input.valueAsNumber);
    input.setAttribute('aria-valuetext', reading.textContent);
  });
};

let groupCount = 0;

/**
 * Radio buttons that look like buttons.
 * @param {string} className
 * @param {{ value: string, content: import('../dom.js').Child[] }[]} entries
 * @param {(value: string) => void} choose
 */
export function radioGroup(className, entries, choose) {
  const name = `group-${groupCount++}`;
  const inputs = entries.map(({ value }) => html('input', { type: 'radio', name, value }));
  const labels = entries.map(({ content }, i) => html('label', {}, inputs[i], ...content));
  for (const input of inputs) input.addEventListener('change', () => choose(input.value));
  /** @param {string} value */
  const check = (value) => inputs.forEach((input) => (input.checked = input.value === value));
  return { element: html('div', { class: className }, ...labels), inputs, labels, check };
}

/** @param {string} label @param {import('../dom.js').Child[]} children */
export function fieldset(label, ...children) {
  return html('fieldset', {}, html('legend', { class: 'label' }, label), ...children);
}

/**
 * A button for each of an option's choices.
 * @param {string} option
 * @param {string} label
 * @param {{ look?: string, none?: string, picture?: (name: string) => Element }} [settings]
 * @returns {FieldMaker}
 */
export const buttons = (option, label, settings = {}) => (draft) => {
  const { look = 'segmented', none, picture } = settings;
  const names = draft.describe(option).choices.map((choice) => choice.name);
  const entries = (none ? ['', ...names] : names).map((value) => ({
    value,
    content: [picture?.(value), html('span', {}, value ? nameInWords(value) : none)],
  }));
  const group = radioGroup(look, entries, (value) => draft.set({ [option]: value }));
  return field([option], fieldset(label, group.element), () => {
    group.check(draft.get(option));
    for (const [i, input] of group.inputs.entries()) {
      const choice = draft.describe(option).choices.find((each) => each.name === input.value);
      input.disabled = Boolean(choice?.impossible);
      group.labels[i].title = capitalize(choice?.impossible ?? choice?.description ?? none ?? '');
    }
  });
};
