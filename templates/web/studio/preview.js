// Shows the real page, as the server draws it, and turns the pages.
import { Refusal } from '../api.js';
import { html, iconButton } from '../dom.js';

export class Preview {
  /** @param {() => void} onTurn */
  constructor(onTurn) {
    this.page = 1;
    this.pageCount = 0;
    /** @param {number} page */
    const turnTo = (page) => {
      const before = this.page;
      this.page = Math.min(Math.max(Math.trunc(page) || before, 1), this.pageCount);
      this.number.value = String(this.page);
      this.showPlace();
      if (this.page !== before) onTurn();
    };
    this.previous = iconButton('previous', 'Previous page', () => turnTo(this.page - 1));
    this.next = iconButton('next', 'Next page', () => turnTo(this.page + 1));
    this.number = html('input', { inputmode: 'numeric', 'aria-label': 'Page' });
    this.number.addEventListener('change', () => turnTo(Number(this.number.value)));
    this.total = html('span');
    this.pager = html('div', { class: 'pager' },
      this.previous, html('span', {}, 'Page', this.number, this.total), this.next);
    this.element = html('div', { class: 'preview', 'aria-busy': 'true' });
    this.showPlace();
  }

  showPlace() {
    this.pager.hidden = this.pageCount < 2;
    if (document.activeElement !== this.number) this.number.value = String(this.page);
    this.total.textContent = `of ${this.pageCount}`;
    this.previous.setAttribute('aria-disabled', String(this.page <= 1));
    this.next.setAttribute('aria-disabled', String(this.page >= this.pageCount));
  }

  /** @param {boolean} busy */
  setBusy(busy) {
    this.element.setAttribute('aria-busy', String(busy));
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
   * @param {import('../api.js').Printed} printed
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
