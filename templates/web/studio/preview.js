// Shows the real page, as the server draws it, and turns the pages.
import { Refusal } from '../api.js';
import { html, iconButton } from '../dom.js';
import { createThumbnails } from './thumbnails.js';

/** @typedef {(page: number) => Promise<import('../api.js').Printed>} PageFetcher */

export class Preview {
  /** @param {() => void} onTurn */
  constructor(onTurn) {
    this.page = 1;
    this.pageCount = 0;
    this.onTurn = onTurn;
    /** @param {number} page */
    const turnTo = (page) => {
      const before = this.page;
      this.page = Math.min(Math.max(Math.trunc(page) || before, 1), this.pageCount);
      this.number.value = String(this.page);
      this.showPlace();
      if (this.page !== before) onTurn();
    };
    this.all = iconButton('pages', 'All pages', () => {
      this.all.ariaPressed = String(!this.showsAll());
      onTurn();
    });
    this.all.ariaPressed = 'false';
    this.previous = iconButton('previous', 'Previous page', () => turnTo(this.page - 1));
    this.next = iconButton('next', 'Next page', () => turnTo(this.page + 1));
    this.number = html('input', { inputmode: 'numeric', 'aria-label': 'Page' });
    this.number.addEventListener('change', () => turnTo(Number(this.number.value)));
    this.total = html('span');
    this.pager = html('div', { class: 'pager' },
      this.previous, html('span', {}, 'Page', this.number, this.total), this.next, this.all);
    this.element = html('div', { class: 'preview', 'aria-busy': 'true' });
    this.showPlace();
  }

  showsAll() {
    return this.all.ariaPressed === 'true';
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

  /** @param {PageFetcher} fetchPage @param {AbortSignal} signal */
  async draw(fetchPage, signal) {
    const printed = await fetchPage(this.page).catch((error) => {
      const isPastTheEnd = error instanceof Refusal && error.option === 'pages';
      if (!isPastTheEnd) throw error;
      this.page = 1;
      return fetchPage(this.page);
    });
    signal.throwIfAborted();
    if (this.showsAll() && printed.pages > 1) this.showAll(printed.pages, fetchPage, signal);
    else await this.show(printed, signal);
    signal.throwIfAborted();
    return printed;
  }

  /** @param {number} count @param {PageFetcher} fetchPage @param {AbortSignal} signal */
  showAll(count, fetchPage, signal) {
    /** @param {number} page */
    const open = (page) => {
      this.page = page;
      this.all.ariaPressed = 'false';
      this.all.focus({ preventScroll: true });
      this.onTurn();
    };
    const fetchBlob = async (/** @type {number} */ page) => (await fetchPage(page)).blob;
    this.replace(createThumbnails(count, fetchBlob, open, signal), count);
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
