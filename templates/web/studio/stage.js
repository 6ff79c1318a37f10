// The side of the studio that shows the result: preview, messages, buttons and command line.
import { button, capitalize, html } from '../dom.js';
import { createCommandLine } from './command.js';
import { radioGroup } from './fields.js';
import { Preview } from './preview.js';

/**
 * @typedef {import('./tabs.js').Part} Part
 * @typedef {object} Actions
 * @property {() => void} redraw after a turn to another page or part
 * @property {(part: Part) => Promise<void>} download
 * @property {(part: Part, page: number) => Promise<void>} downloadPage
 * @property {() => Promise<void>} downloadGame
 * @property {(part: Part) => Promise<void>} print
 */

export class Stage {
  /**
   * @param {import('./tabs.js').Tab} tab
   * @param {import('./draft.js').Draft} draft
   * @param {Actions} actions
   */
  constructor(tab, draft, actions) {
    this.part = tab.parts[0];
    this.preview = new Preview(actions.redraw);
    this.commandLine = createCommandLine(draft, tab.parts);
    this.messages = html('div', { class: 'messages', 'aria-live': 'polite' });
    this.shuffle = button('shuffle', 'New mazes', () => draft.shuffle());
    this.buttons = this.createButtons(tab.parts, actions);
    if (tab.offersGame) {
      const game = working('', 'Save as a game', actions.downloadGame, 'quiet wide-only');
      game.title = 'One file that plays these mazes in any browser, as on a class page';
      this.buttons.push(game);
    }

    const parts = tab.parts.length > 1 && this.createPartSwitch(tab.parts, actions);
    const tools = html('div', { class: 'tools' }, parts, this.preview.pager, this.shuffle);
    this.element = html('section', { class: 'stage', 'aria-label': 'Result' },
      html('div', { class: parts ? 'actions crowded' : 'actions' }, ...this.buttons),
      html('div', { class: 'desk' }, this.preview.element, this.messages),
      tools,
      this.commandLine.element);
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
  createButtons([main, ...others], actions) {
    const pdf = html('span', {}, html('span', { class: 'verb' }, 'Download '), 'PDF');
    const svg = html('span', {}, html('span', { class: 'wide-only' }, 'This page as '), 'SVG');
    return [
      working('download', pdf, () => actions.download(main), 'primary'),
      ...others.map((part) => working('download', part.label, () => actions.download(part))),
      working('print', html('span', {}, 'Print'), () => actions.print(this.part), 'print'),
      working('', svg, () => actions.downloadPage(this.part, this.preview.page), 'quiet'),
    ];
  }

  /** @param {boolean} ready whether there is something to download */
  setReady(ready) {
    for (const each of this.buttons) each.disabled = !ready;
    this.preview.element.classList.toggle('stale', !ready);
  }

  /** @param {'warning' | 'error'} kind @param {string[]} messages */
  say(kind, messages) {
    const lines = messages.map((message) => html('p', { class: kind }, capitalize(message)));
    this.messages.replaceChildren(...lines);
  }
}

/**
 * A button that shows it is busy until its action ends, and ignores clicks meanwhile.
 * @type {typeof button}
 */
function working(name, label, action, look) {
  const element = button(name, label, async () => {
    if (element.hasAttribute('aria-busy')) return;
    element.setAttribute('aria-busy', 'true');
    await action();
    element.removeAttribute('aria-busy');
  }, look);
  return element;
}
