// Fields whose choices are buttons, most with a picture.
import { button, capitalize, html, icon, iconButton } from '../dom.js';
import { bindText, fieldset, fileButton, labelled, newId, optionField } from './fields.js';
import { addFiles } from './own_files.js';
import { isFileName, itemsOf } from './values.js';
import { labelOf, nameInWords, withoutFlags } from './words.js';

/**
 * @typedef {import('./fields.js').Draft} Draft
 * @typedef {import('./fields.js').FieldMaker} FieldMaker
 * @typedef {{ value: string, content: import('../dom.js').Child[] }} Entry
 * @typedef {object} Settings
 * @property {string} [look] the group's classes
 * @property {string} [none] the words for making no choice
 * @property {Record<string, string>} [more] words for values that the server does not list
 * @property {(name: string) => Element} [picture]
 * @property {number} [few] how many show until all are asked for
 * @property {(draft: Draft) => boolean} [isAutomatic] whether the engine would choose
 * @property {(draft: Draft, value: string) => Record<string, string>} [brings] other values with it
 */

/**
 * Radio buttons that look like buttons.
 * @param {string} className
 * @param {Entry[]} entries
 * @param {(value: string) => void} choose
 */
export function radioGroup(className, entries, choose) {
  const name = newId('group');
  const inputs = entries.map(({ value }) => html('input', { type: 'radio', name, value }));
  const labels = entries.map(({ content }, i) => html('label', {}, inputs[i], ...content));
  for (const input of inputs) input.addEventListener('change', () => choose(input.value));
  /** @param {string[]} values */
  const check = (...values) =>
    inputs.forEach((input) => (input.checked = values.includes(input.value)));
  return { element: html('div', { class: className }, ...labels), inputs, labels, check };
}

/** A small button that stays down. @param {string} label @param {() => void} onToggle */
export function latch(label, onToggle) {
  const element = button('', label, () => {
    element.ariaPressed = String(element.ariaPressed !== 'true');
    onToggle();
  }, 'chip');
  element.ariaPressed = 'false';
  return element;
}

/** So that each of a mix is seen, loose sheets get at least one maze of each. */
function enoughMazes(/** @type {Draft} */ draft, /** @type {string} */ value) {
  const wanted = itemsOf(value).length;
  const has = Number(draft.get('count') || draft.get('per-page'));
  return draft.command === 'sheet' && wanted > has ? { count: String(wanted) } : undefined;
}

class Tiles {
  /** @param {Draft} draft @param {string} option @param {Settings} settings */
  constructor(draft, option, settings) {
    this.draft = draft;
    this.option = option;
    this.settings = settings;
    const { choices, list, file } = draft.describe(option);
    const { look = 'tiles words', none, more = {}, few = Infinity } = settings;
    const words = { ...(none && { '': none }), ...more };
    const names = new Set([...Object.keys(words), ...choices.map(({ name }) => name)]);
    /** @param {string} value */
    const caption = (value) => /** @type {Record<string, string>} */ (words)[value];
    const entries = [...names].map((value) => ({
      value, content: [html('span', {}, caption(value) ?? nameInWords(value))],
    }));
    this.group = radioGroup(look, entries, (value) => this.choose(value));
    this.mix = latch('Mix', () => this.setMixing());
    this.mix.title = 'Choose several, and they take turns';
    this.all = latch(`All ${choices.length}`, () => this.update());
    this.own = html('p', { class: 'own-files' });
    const upload = button('upload', 'My own', () => this.upload(), 'chip');
    const chips = html('div', { class: 'chips' }, names.size > few && this.all, list && this.mix,
      file && upload);
    this.element = fieldset(labelOf(option), chips, this.group.element, this.own);
  }

  items() {
    const { draft, option, settings } = this;
    const isLeftToEngine = settings.isAutomatic?.(draft) && !draft.chosen.has(option);
    const isNone = settings.none && draft.get(option) === 'none';
    return isLeftToEngine || isNone ? [] : itemsOf(draft.get(option));
  }

  isMixing() {
    return this.mix.ariaPressed === 'true';
  }

  setMixing() {
    if (!this.isMixing() && this.items().length > 1) this.set(this.items().slice(0, 1));
    else this.update();
  }

  /** @param {string[]} items */
  set(items) {
    const { draft, option, settings } = this;
    const value = items.join(',');
    const others = { ...enoughMazes(draft, value), ...settings.brings?.(draft, value) };
    draft.set({ [option]: value, ...others });
  }

  /** @param {string} value */
  choose(value) {
    const standsAlone = (/** @type {string} */ item) => !item || item in (this.settings.more ?? {});
    if (!this.isMixing() || standsAlone(value)) return this.set(value ? [value] : []);
    const others = this.items().filter((item) => item !== value && !standsAlone(item));
    this.set(this.items().includes(value) ? others : [...others, value]);
  }

  async upload() {
    const names = await addFiles(this.draft, this.option);
    if (names.length) this.set([...new Set([...(this.isMixing() ? this.items() : []), ...names])]);
  }

  update() {
    const { draft, option, group, settings: { few = Infinity, picture } } = this;
    const items = this.items();
    if (items.length > 1) this.mix.ariaPressed = 'true';
    for (const [i, input] of group.inputs.entries()) {
      const choice = draft.describe(option).choices.find(({ name }) => name === input.value);
      const label = group.labels[i];
      input.type = this.isMixing() ? 'checkbox' : 'radio';
      input.disabled = Boolean(choice?.impossible);
      label.title = capitalize(withoutFlags(choice?.impossible ?? choice?.description ?? ''));
      label.hidden = i >= few && this.all.ariaPressed !== 'true' && !items.includes(input.value);
      // Each picture is a request, so it waits until it shows.
      const lacksPicture = !label.hidden && input.nextElementSibling === label.lastElementChild;
      if (picture && lacksPicture) input.after(picture(input.value));
    }
    group.check(...(items.length ? items : ['']));
    this.own.replaceChildren(...items.filter(isFileName).map((name) =>
      html('span', { class: 'chosen-file' }, icon('file'), html('strong', {}, name),
        iconButton('remove', `Remove ${name}`, () => this.set(items.filter((n) => n !== name))))));
  }
}

/**
 * A button for each of an option's choices. Where it takes a list or a file, so does the field.
 * @param {string} option
 * @param {Settings} [settings]
 * @returns {FieldMaker}
 */
export const tiles = (option, settings = {}) => (draft) => {
  const made = new Tiles(draft, option, settings);
  return optionField(draft, option, made.element, () => made.update());
};

/** @param {Draft} draft @param {(name: string) => void} choose */
function pictureGallery(draft, choose) {
  const paths = draft.choices.pictures.filter((path) => !path.includes('backdrop'));
  return paths.map((src) => {
    const name = src.replace(/.*\/|\.svg$/g, '');
    const image = html('img', { src, alt: nameInWords(name), loading: 'lazy' });
    return Object.assign(button('', image, () => choose(name), 'quiet'), { title: image.alt });
  });
}

/** A built-in picture, an emoji or the user's own file. @param {string} option */
export const picture = (option) => (/** @type {Draft} */ draft) => {
  const label = labelOf(option);
  const placeholder = 'A name or an emoji';
  const input = html('input', { class: 'input', autocomplete: 'off', placeholder });
  const gallery = html('div', { class: 'gallery', role: 'group', 'aria-label': label });
  /** @param {boolean} isOpen */
  const show = (isOpen) => {
    browse.ariaExpanded = String(isOpen);
    gallery.replaceChildren(...(isOpen ? pictureGallery(draft, (name) => {
      draft.set({ [option]: name });
      show(false);
      browse.focus();
    }) : []));
  };
  const browse = iconButton('picture', `${label}: browse`, () => show(!gallery.firstChild), '');
  show(false);
  const control = html('div', {}, labelled(label, input, browse, fileButton(draft, option)),
    gallery);
  return optionField(draft, option, control, bindText(draft, option, input));
};
