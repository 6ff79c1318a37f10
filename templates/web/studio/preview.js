// Shows the real page, as the server draws it, and turns the pages.
import { Refusal } from './api.js';
import { html, iconButton } from './dom.js';

export class Preview {
  /** @param {() => void} onTurn */
  constructor(onTurn) {
    this.page = 1;
    this.pageCount = 0;
    /** @param {number} step */
    const turn = (step) => () => {
      this.page = Math.min(Math.max(this.page + step, 1), this.pageCount);
      this.showPlace();
      onTurn();
    };
    this.previous = iconButton('previous', 'Previous page', turn(-1));
    this.next = iconButton('next', 'Next page', turn(1));
    this.place = html('span', { 'aria-live': 'polite' });
    this.pager = html('div', { class: 'pager' }, this.previous, this.place, this.next);
    this.element = html('div', { class: 'preview', 'aria-busy': 'true' });
    this.showPlace();
  }

  showPlace() {
    this.pager.hidden = !this.pageCount;
    this.place.textContent = `Page ${this.page} of ${this.pageCount}`;
    this.previous.setAttribute('aria-disabled', String(this.page <= 1));
    this.next.setAttribute('aria-disabled', String(this.page >= this.pageCount));
  }

  /** @param {'true' | 'false'} busy */
  setBusy(busy) {
    this.element.setAttribute('aria-busy', busy);
  }

  /**
   * @param {import('./draft.js').Draft} draft
   * @param {string} file
   * @param {AbortSignal} signal
   */
  async fetchPage(draft, file, signal) {
    try {
      return await draft.fetch(file, { page: this.page, signal });
    } catch (error) {
      const isPastTheEnd = error instanceof Refusal && error.option === 'pages';
      if (!isPastTheEnd) throw error;
      this.page = 1;
      return draft.fetch(file, { page: this.page, signal });
    }
  }

  /**
   * The old page stays until the new one is decoded, so nothing flickers.
   * @param {import('./api.js').Printed} printed
   * @param {AbortSignal} signal
   */
  async show({ blob, pages }, signal) {
    const src = URL.createObjectURL(blob);
    const image = html('img', { class: 'paper', src, alt: `Preview of page ${this.page}` });
    await image.decode().catch(() => {});
    if (signal.aborted) return URL.revokeObjectURL(src);
    image.style.setProperty('--aspect', String(image.naturalWidth / image.naturalHeight));
    this.replace(image, pages);
  }

  /** In place of a page. @param {string} words */
  invite(words) {
    const hamster = html('img', { src: 'art/hamster.svg', alt: '' });
    this.replace(html('div', { class: 'paper blank' }, hamster, html('p', {}, words)), 0);
  }

  /** @param {HTMLElement} paper @param {number} pageCount */
  replace(paper, pageCount) {
    this.release();
    this.element.replaceChildren(paper);
    this.pageCount = pageCount;
    this.showPlace();
  }

  release() {
    const old = this.element.firstChild;
    if (old instanceof HTMLImageElement) URL.revokeObjectURL(old.src);
  }
}
