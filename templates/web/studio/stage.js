// The side of the studio that shows the result: the preview, messages and buttons.
import { button, html, iconButton } from '../dom.js';
import { Preview } from './preview.js';
import { radioGroup } from './tiles.js';

/**
 * @typedef {import('./tabs.js').Part} Part
 * @typedef {import('./messages.js').Message} Message
 * @typedef {object} Actions
 * @property {() => void} redraw after a turn to another page or part
 * @property {(file: string, page?: number) => Promise<unknown>} download
 * @property {(file: string) => Promise<unknown>} print
 */

export class Stage {
  /**
   * @param {import('./tabs.js').Tab} tab
   * @param {import('./draft.js').Draft} draft
   * @param {Actions} actions
   */
  constructor(tab, draft, actions) {
    this.draft = draft;
    this.part = tab.parts[0];
    this.preview = new Preview(actions.redraw);
    this.messages = html('div', { class: 'messages', 'aria-live': 'polite' });
    /** @type {Message[]} */
    this.said = [];
    this.shuffle = button('shuffle', 'New mazes', () => draft.shuffle());
    this.undo = button('undo', 'Undo', () => draft.undo(), 'quiet');
    const main = this.createButtons(tab.parts, actions);
    const others = this.createOtherButtons(tab, actions);
    this.buttons = [...main, ...others];

    const parts = tab.parts.length > 1 && this.createPartSwitch(tab.parts, actions);
    this.element = html('section', { class: 'stage', 'aria-label': 'Result' },
      html('div', { class: parts ? 'actions crowded' : 'actions' }, ...main),
      html('div', { class: 'desk' }, this.preview.element, this.messages),
      html('div', { class: 'tools' }, parts, this.preview.pager, this.shuffle, this.undo),
      html('div', { class: 'formats' }, html('span', { class: 'muted' }, 'Also save'), ...others));
    this.watcher = new ResizeObserver(() => document.documentElement.style
      .setProperty('--messages', `${this.messages.offsetHeight}px`));
    this.watcher.observe(this.messages);
  }

  /** @param {Part[]} parts @param {Actions} actions */
  createPartSwitch(parts, actions) {
    const entries = parts.map(({ label }) => ({ value: label, content: [label] }));
    const group = radioGroup('segmented small', entries, (label) => {
      this.part = parts.find((part) => part.label === label) ?? parts[0];
      this.preview.page = 1;
      actions.redraw();
    });
    group.check(this.part.label);
    return group.element;
  }

  /** @param {Part[]} parts @param {Actions} actions */
  createButtons([main, ...others], { download, print }) {
    const pdf = html('span', {}, html('span', { class: 'verb' }, 'Download '), 'PDF');
    return [
      working('download', pdf, () => download(`${main.suffix}.pdf`), 'primary'),
      ...others.map(({ label, suffix }) =>
        working('download', label, () => download(`${suffix}.pdf`))),
      working('print', html('span', {}, 'Print'), () => print(`${this.part.suffix}.pdf`), 'print'),
    ];
  }

  /** @param {import('./tabs.js').Tab} tab @param {Actions} actions */
  createOtherButtons({ offersGame }, { download }) {
    const pages = ['png', 'svg'].map((format) => working('', `Page as ${format.toUpperCase()}`,
      () => download(`${this.part.suffix}.${format}`, this.preview.page), 'chip'));
    const game = working('', 'As a game', () => download('.html'), 'chip');
    game.title = 'One file that plays these mazes in any browser, as on a class page';
    return offersGame ? [...pages, game] : pages;
  }

  update() {
    this.shuffle.hidden = !this.draft.choices.options.seed;
    this.undo.ariaDisabled = String(!this.draft.past.length);
  }

  /** @param {boolean} ready whether there is something to download */
  setReady(ready) {
    for (const each of this.buttons) each.disabled = !ready;
    this.preview.element.classList.toggle('stale', !ready);
  }

  /** The same again is not read aloud twice, nor brought back. @param {Message[]} messages */
  say(messages) {
    const isNew = JSON.stringify(messages) !== JSON.stringify(this.said);
    this.said = messages;
    if (!isNew) return;
    // A mend is looked up when it is pressed, since the same words may be of a later draft.
    this.messages.replaceChildren(...messages.map((message, i) =>
      createMessage(message, (mend) => this.said[i].mends?.[mend].act())));
  }

  release() {
    this.watcher.disconnect();
    this.preview.release();
  }
}

/** @param {Message} message @param {(index: number) => unknown} mend */
function createMessage({ kind, text, mends = [] }, mend) {
  const buttons = mends.map(({ label }, i) => button('', label, () => mend(i), 'chip'));
  const element = html('div', { class: `message is-${kind}` },
    html('div', {}, html('p', {}, text), ...buttons));
  if (kind !== 'error') element.append(iconButton('remove', 'Dismiss', () => element.remove()));
  return element;
}

/**
 * A button that shows it is busy until its action ends. It ignores clicks meanwhile, and the second
 * of a double click, which a quick action is over before.
 * @param {import('../dom.js').IconName | ''} name
 * @param {import('../dom.js').Child} label
 * @param {() => Promise<unknown>} action
 * @param {string} [look]
 */
function working(name, label, action, look) {
  const element = button(name, label, () => {}, look);
  element.addEventListener('click', async ({ detail: clicks }) => {
    if (clicks > 1 || element.hasAttribute('aria-busy')) return;
    element.setAttribute('aria-busy', 'true');
    await action().finally(() => element.removeAttribute('aria-busy'));
  });
  return element;
}
