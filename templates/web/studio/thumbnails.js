// Every page at a glance. Those in sight are fetched, one at a time.
import { button, html } from '../dom.js';

/**
 * @param {number} count
 * @param {(page: number) => Promise<Blob>} fetchPage
 * @param {(page: number) => void} choose
 * @param {AbortSignal} signal
 */
export function createThumbnails(count, fetchPage, choose, signal) {
  const pages = Array.from({ length: count }, (_, i) => {
    const page = button('', html('span', {}, String(i + 1)), () => choose(i + 1), 'quiet');
    page.ariaLabel = `Page ${i + 1}`;
    page.prepend(html('span', { class: 'thumbnail' }));
    return page;
  });
  const element = html('div', { class: 'thumbnails' }, ...pages);

  /** @param {Element} page */
  async function fill(page) {
    const blob = await fetchPage(pages.findIndex((each) => each === page) + 1);
    const src = URL.createObjectURL(blob);
    signal.addEventListener('abort', () => URL.revokeObjectURL(src));
    page.firstElementChild?.replaceWith(html('img', { class: 'thumbnail', src, alt: '' }));
  }

  let queue = Promise.resolve();
  const watcher = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      watcher.unobserve(target);
      // One that fails stays blank, and choosing it says why.
      queue = queue.then(() => fill(target)).catch(() => {});
    }
  }, { root: element });
  pages.forEach((page) => watcher.observe(page));
  signal.addEventListener('abort', () => watcher.disconnect());
  return element;
}
