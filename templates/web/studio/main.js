// The print studio: each edit of the draft asks the server for the page again.
import { Refusal } from '../api.js';
import { button, html } from '../dom.js';
import { createCommandLine } from './command.js';
import { print, save } from './deliver.js';
import { Draft } from './draft.js';
import { FileStore } from './file_store.js';
import { Form } from './form.js';
import { explain, inOwnWords, setAside } from './messages.js';
import { acceptDrops } from './own_files.js';
import { request } from './request.js';
import { Stage } from './stage.js';
import { loadWork, storeWork } from './storage.js';
import { tabOf } from './tabs.js';

/**
 * @typedef {import('./tabs.js').Tab} Tab
 * @typedef {import('./messages.js').Message} Message
 */

const TYPING_PAUSE_MS = 200;
const RETRY_MS = 1500;

/** @type {Message} */
const NOT_STORED = { kind: 'warning', text: 'This browser will not keep your work.' };

/** @type {Message} */
const FILES_NOT_STORED = {
  kind: 'warning',
  text: 'This browser will not keep your own files: after a reload, choose them again.',
};

const WHAT_IS_KEPT = 'This browser keeps your choices and your own files until you start afresh. '
  + 'The server keeps none.';

/**
 * A tab keeps its draft while another is shown.
 * @type {Map<Tab, { draft: Draft, fileStore: FileStore }>}
 */
const opened = new Map();

/** A book with chapters of its own is too much for an address. @param {Draft} draft */
const queryOf = (draft) => String(new URLSearchParams(draft.ownBook() ? [] : draft.work().chosen));

/** @param {Tab} tab */
const freshWork = (tab) => ({ chosen: Object.entries(tab.presets ?? {}) });

class Studio {
  /**
   * @param {HTMLElement} element
   * @param {Tab} tab
   * @param {Draft} draft
   * @param {FileStore} fileStore
   */
  constructor(element, tab, draft, fileStore) {
    this.tab = tab;
    this.draft = draft;
    this.fileStore = fileStore;
    this.pending = new AbortController();
    this.timer = 0;
    this.hash = location.hash;
    this.isStored = true;
    /** Filled once the server has listed the choices. */
    this.form = new Form(draft);
    this.folds = html('div');
    this.foldsFor = '';
    this.commandLine = createCommandLine(draft, tab.parts);
    this.reveal = (/** @type {string} */ option) => this.form.reveal(option);
    this.stage = new Stage(tab, draft, {
      redraw: () => this.refresh(),
      download: (file, page) => draft.attempt(() => this.deliver(save, file, page)),
      print: (file) => draft.attempt(() => this.deliver(print, file)),
    });

    element.className = 'studio';
    element.classList.toggle('leads-with-answer',
      draft.command === 'answer' && draft.chosen.has('code'));
    element.append(html('h1', { class: 'visually-hidden' }, tab.title), this.stage.element);
    const { takeDrop } = tab;
    if (takeDrop) acceptDrops(element, (file) => draft.attempt(() => takeDrop(draft, file)));
    draft.attempt = (work) => work().catch((error) => this.explain(error));
    draft.onEdit = (edit) => {
      this.showDraft();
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
    const { draft, stage, tab } = this;
    await Promise.all([draft.loadChoices(signal), this.fileStore.loaded]);
    const areFilesStored = await this.fileStore.keep(draft.filesInWork());
    await tab.prepare?.(draft, signal);
    signal.throwIfAborted();
    this.buildForm();
    this.showDraft();
    this.keepInAddress();

    const invitation = tab.invitation?.(draft);
    if (invitation) return this.invite(invitation);
    const defaults = tab.closeUp?.(draft);
    stage.element.classList.toggle('close-up', Boolean(defaults));
    const printed = await stage.preview.draw(
      (page) => request(draft, `${stage.part.suffix}.svg`, { page, signal, defaults }), signal);
    /** @type {Message[]} */
    const messages = [
      ...setAside(draft),
      ...printed.warnings.map((warning) =>
        ({ kind: /** @type {const} */ ('warning'), ...inOwnWords(draft, warning, this.reveal) })),
      ...(this.isStored ? [] : [NOT_STORED]),
      ...(this.isStored && !areFilesStored ? [FILES_NOT_STORED] : []),
    ];
    this.accept(true, messages);
    const verdicts = await this.form.verify(signal);
    signal.throwIfAborted();
    stage.say([...verdicts, ...messages]);
  }

  buildForm() {
    const { draft, form, tab } = this;
    if (!this.foldsFor) {
      const afresh = button('', 'Start afresh', () =>
        draft.change(() => draft.restore(freshWork(tab))), 'quiet');
      this.stage.element.before(
        html('div', { class: 'lead' }, form.createCard({ rows: tab.lead })),
        html('div', { class: 'form' }, ...tab.sections.map((section) => form.createCard(section)),
          html('section', { class: 'card' }, html('h2', {}, 'More settings'), this.folds),
          html('p', { class: 'muted what-is-kept' }, WHAT_IS_KEPT), afresh));
    }
    // Code lookup has two commands, whose options differ.
    if (this.foldsFor === draft.command) return;
    this.foldsFor = draft.command;
    this.folds.replaceChildren();
    form.forgetRemoved();
    this.folds.append(...form.createFolds(), this.commandLine.element);
  }

  showDraft() {
    this.form.update();
    this.stage.update();
    this.commandLine.update();
    this.isStored = storeWork(this.tab.commands[0], this.draft);
  }

  /** So that a bookmark brings the same mazes back. */
  keepInAddress() {
    const isLeaving = location.hash !== this.hash;
    const hash = `#${this.draft.command}?${queryOf(this.draft)}`;
    if (isLeaving || hash === this.hash) return;
    history.replaceState(null, '', hash);
    this.hash = location.hash;
  }

  /** @param {boolean} ready @param {Message[]} messages */
  accept(ready, messages) {
    this.form.clearErrors();
    this.stage.say(messages);
    this.stage.setReady(ready);
  }

  /** @param {string} words */
  invite(words) {
    this.stage.preview.invite(words);
    this.accept(false, []);
  }

  /** @param {unknown} error */
  refuse(error) {
    if (!(error instanceof Refusal)) throw error;
    const invitation = error.isRequestWrong && this.tab.invitation?.(this.draft, error);
    if (invitation) return this.invite(invitation);
    this.form.clearErrors();
    this.stage.setReady(false);
    this.explain(error);
    if (!this.stage.preview.pageCount) this.stage.preview.invite('Nothing to show yet.');
  }

  /** @param {unknown} error */
  explain(error) {
    if (!(error instanceof Refusal)) throw error;
    const message = explain(this.draft, error, this.reveal);
    const culprit = error.option || (error.isRequestWrong && this.tab.suspect);
    if (culprit && !message.isOfChapter) this.form.find(culprit)?.blame(message.text);
    this.stage.say([message]);
    if (error.mayPass) {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.refresh(), RETRY_MS);
    }
  }

  /**
   * @param {(blob: Blob, name: string) => void} hand
   * @param {string} file what follows the command in the route
   * @param {number} [page]
   */
  async deliver(hand, file, page) {
    const name = this.draft.command + (page ? file.replace('.', `-${page}.`) : file);
    hand((await request(this.draft, file, { page })).blob, name);
  }

  unmount() {
    this.cancel();
    this.draft.onEdit = () => {};
    this.stage.release();
  }
}

/** @param {Tab} tab */
function openDraft(tab) {
  const draft = new Draft(tab.commands[0]);
  const stored = loadWork(tab.commands[0]);
  draft.restore(stored?.work ?? freshWork(tab));
  draft.past = stored?.past ?? [];
  const made = { draft, fileStore: new FileStore(tab.commands[0], draft.files) };
  opened.set(tab, made);
  return made;
}

/**
 * @param {HTMLElement} element
 * @param {string} command
 * @param {URLSearchParams} params in place of the tab's work, which Undo brings back
 * @returns {{ unmount(): void }}
 */
export function mountStudio(element, command, params) {
  const tab = tabOf(command);
  const { draft, fileStore } = opened.get(tab) ?? openDraft(tab);
  if (String(params) && String(params) !== queryOf(draft)) {
    const hasWork = loadWork(tab.commands[0]);
    const work = { chosen: [...params] };
    if (hasWork) draft.change(() => draft.restore(work));
    else draft.restore(work);
  }
  draft.command = tab.commands.includes(command) ? command : tab.commands[0];
  return new Studio(element, tab, draft, fileStore);
}
