// The pictures on buttons. The engine draws the mazes and the pages, and supplies the silhouettes.
import { html, icon } from '../dom.js';
import { silhouette } from '../silhouette.js';

/** @param {string} className @param {Record<string, string>} options */
function sheetPicture(className, options) {
  const query = new URLSearchParams({ seed: 'studio', size: 'tiny', ...options });
  return html('img', { class: className, src: `sheet.svg?${query}`, alt: '', loading: 'lazy' });
}

/** @param {string} shape */
export function shapePicture(shape) {
  const page = { template: 'bare', paper: '3x3in', margin: '2pt', wall: '7pt' };
  return sheetPicture('maze-picture', { shape, ...page });
}

/** @param {string} name */
export function drawingPicture(name) {
  const page = { template: 'bare', paper: '1x1in', margin: '1pt', size: '4', 'wall-weight': '200' };
  return sheetPicture('maze-picture', { drawing: name, ...page });
}

/** The first character in the theme's file. @param {string} theme */
export function themePicture(theme) {
  if (!theme) return icon('none');
  const picture = html('div', { class: 'theme-picture' });
  fetch(`themes/${theme}/theme.ini`)
    .then((response) => response.text())
    .then((text) => {
      const [, name] = text.match(/^start = (\S+)/m) ?? [];
      picture.append(html('img', { src: `themes/${theme}/${name}.svg`, alt: '' }));
    })
    .catch(() => {}); // The preview says that the server has gone.
  return picture;
}

/** @param {string} template */
export function templatePicture(template) {
  return sheetPicture('page-picture', { template, paper: 'a5', 'wall-weight': '250' });
}

/** @param {string} mask */
export function maskPicture(mask) {
  if (!mask) return icon('none');
  if (mask === 'theme') return html('b', { 'aria-hidden': 'true' }, 'Theme');
  return silhouette(mask);
}

/** A page with this many frames. @param {string} count */
export function framesPicture(count) {
  const columns = Math.floor(Math.sqrt(Number(count)));
  const frames = Array.from({ length: Number(count) }, () => html('i'));
  const picture = html('div', { class: 'frames-picture' }, ...frames);
  picture.style.setProperty('--columns', String(columns));
  return picture;
}
