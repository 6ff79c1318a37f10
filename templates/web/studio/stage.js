// The side of the studio that shows the result: preview, messages, buttons and command line.
import { createCommandLine } from './command.js';
import { button, capitalize, html, icon } from './dom.js';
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
    this.shuffle = button('', () => draft.shuffle(), icon('shuffle'), 'New mazes');
    this.buttons = this.createButtons(tab.parts, actions);
    if (tab.offersGame) {
      const game = working('quiet wide-only', actions.downloadGame, 'As a game');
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
    const svg = working('quiet', () => actions.downloadPage(this.part, this.preview.page),
      html('span', {}, html('span', { class: 'wide-only' }, 'This page as '), 'SVG'));
    const printLabel = html('span', {}, 'Print');
    return [
      working('primary', () => actions.download(main), icon('download'), 'Download PDF'),
      ...others.map((part) =>
        working('', () => actions.download(part), icon('download'), part.label)),
      working('print', () => actions.print(this.part), icon('print'), printLabel),
      svg,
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
 * @param {string} className
 * @param {() => Promise<void>} action
 * @param {import('./dom.js').Child[]} children
 */
function working(className, action, ...children) {
  const element = button(className, async () => {
    if (element.hasAttribute('aria-busy')) return;
    element.setAttribute('aria-busy', 'true');
    await action();
    element.removeAttribute('aria-busy');
  }, ...children);
  return element;
}
