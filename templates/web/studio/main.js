// The print studio: each edit of the draft asks the server for the page again.
import { Refusal } from '../api.js';
import { html } from '../dom.js';
import { print, save } from './deliver.js';
import { Draft } from './draft.js';
import { createForm } from './form.js';
import { acceptDrops } from './roster.js';
import { Stage } from './stage.js';
import { tabOf } from './tabs.js';

/** @typedef {import('./tabs.js').Tab} Tab */

const TYPING_PAUSE_MS = 200;

/** A tab keeps its draft while another is shown. @type {Map<Tab, Draft>} */
const drafts = new Map();

class Studio {
  /** @param {HTMLElement} element @param {Tab} tab @param {Draft} draft */
  constructor(element, tab, draft) {
    this.element = element;
    this.tab = tab;
    this.draft = draft;
    this.pending = new AbortController();
    this.timer = 0;
    this.hash = location.hash;
    /** Made once the server has listed the choices. @type {ReturnType<createForm> | undefined} */
    this.form = undefined;
    this.stage = new Stage(tab, draft, {
      redraw: () => this.refresh(),
      download: (part) => this.deliver(save, `${part.suffix}.pdf`),
      downloadPage: (part, page) => this.deliver(save, `${part.suffix}.svg`, page),
      downloadGame: () => this.deliver(save, '.html'),
      print: (part) => this.deliver(print, `${part.suffix}.pdf`),
    });

    element.className = 'studio';
    element.append(html('h1', { class: 'visually-hidden' }, tab.title), this.stage.element);
    if (draft.command === 'class') acceptDrops(element, draft);
    draft.onEdit = (edit) => {
      this.form?.update();
      this.refresh(edit === 'typing' ? TYPING_PAUSE_MS : 0);
    };
    this.refresh();
  }

  /** Drops the requests under way, which also stops the server's work on them. */
  cancel() {
    clearTimeout(this.timer);
    this.pending.abort();
  }

  refresh(delay = 0) {
    this.cancel();
    this.pending = new AbortController();
    const { signal } = this.pending;
    this.stage.preview.setBusy(true);
    this.timer = setTimeout(async () => {
      await this.draw(signal).catch((error) => signal.aborted || this.refuse(error));
      if (!signal.aborted) this.stage.preview.setBusy(false);
    }, delay);
  }

  /** @param {AbortSignal} signal */
  async draw(signal) {
    const { draft, stage } = this;
    await draft.loadChoices(signal);
    signal.throwIfAborted();
    this.showDraft();

    const invitation = this.tab.invitation?.(draft);
    if (invitation) {
      stage.preview.invite(invitation);
      return this.accept(false, []);
    }
    const printed = await stage.preview.fetchPage(draft, `${stage.part.suffix}.svg`, signal);
    await stage.preview.show(printed, signal);
    signal.throwIfAborted();
    this.accept(true, printed.warnings);
    await this.form?.verify(signal);
  }

  showDraft() {
    const { draft, stage } = this;
    if (!this.form) {
      this.form = createForm(this.tab, draft);
      stage.element.before(
        html('div', { class: 'lead' }, ...this.form.lead),
        html('div', { class: 'form' }, ...this.form.cards),
      );
    }
    this.form.update();
    stage.commandLine.update();
    stage.shuffle.hidden = !draft.choices.options.seed;
    this.keepInAddress();
  }

  /** So that a reload or a bookmark brings the same mazes back. */
  keepInAddress() {
    const isLeaving = location.hash !== this.hash;
    if (isLeaving) return;
    const query = new URLSearchParams([...this.draft.chosen]);
    history.replaceState(null, '', `#${this.draft.command}?${query}`);
    this.hash = location.hash;
  }

  /** @param {boolean} ready @param {string[]} warnings */
  accept(ready, warnings) {
    this.form?.clearErrors();
    this.stage.say('warning', warnings);
    this.stage.setReady(ready);
  }

  /** @param {unknown} error */
  refuse(error) {
    if (!(error instanceof Refusal)) throw error;
    // A wrong value in the address must not keep the form from appearing.
    if (!this.form && this.draft.chosen.delete(error.option)) return this.refresh();
    this.accept(false, []);
    this.explain(error);
    if (!this.stage.preview.pageCount) this.stage.preview.invite('Nothing to show yet.');
  }

  /** @param {Refusal} refusal */
  explain({ option, message, isRequestWrong }) {
    const culprit = option || (isRequestWrong ? this.tab.suspect : undefined);
    if (!this.form?.blame(culprit, message)) this.stage.say('error', [message]);
  }

  /**
   * @param {(blob: Blob, name: string) => void} hand
   * @param {string} file what follows the command in the route
   * @param {number} [page]
   */
  async deliver(hand, file, page) {
    const name = this.draft.command + (page ? file.replace('.', `-${page}.`) : file);
    try {
      hand((await this.draft.fetch(file, { page })).blob, name);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.explain(error);
    }
  }

  unmount() {
    this.cancel();
    this.draft.onEdit = () => {};
    this.stage.preview.release();
  }
}

/**
 * @param {HTMLElement} element
 * @param {string} command
 * @param {URLSearchParams} params options, which replace what the tab last held
 * @returns {{ unmount(): void }}
 */
export function mountStudio(element, command, params) {
  const tab = tabOf(command);
  const draft = drafts.get(tab) ?? new Draft(tab.commands[0]);
  if (String(params) || !drafts.has(tab)) {
    draft.chosen = new Map(String(params) ? params : Object.entries(tab.presets ?? {}));
  }
  draft.command = tab.commands.includes(command) ? command : tab.commands[0];
  drafts.set(tab, draft);
  return new Studio(element, tab, draft);
}
