// Hands a finished file to the browser.
import { html } from '../dom.js';

/** Long enough for a "Save as" dialog. */
const KEEP_MS = 10 * 60_000;

/** @param {Blob} blob @param {string} name */
export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  html('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/**
 * Prints the PDF itself, from a frame out of sight. A browser that cannot show one saves it.
 * @param {Blob} blob
 * @param {string} name
 */
export function print(blob, name) {
  if (!navigator.pdfViewerEnabled) return save(blob, name);

  const old = document.querySelector('iframe');
  if (old) URL.revokeObjectURL(old.src);
  old?.remove();
  const src = URL.createObjectURL(blob);
  const unseen = { class: 'visually-hidden', 'aria-hidden': 'true', tabindex: '-1' };
  const frame = html('iframe', { src, ...unseen });
  frame.addEventListener('load', () => {
    try {
      frame.contentWindow?.print();
    } catch {
      save(blob, name);
    }
  });
  document.body.append(frame);
}
