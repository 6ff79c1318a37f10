// Builds elements. Text goes in as text, never as markup.

/** Line drawings on a grid of 24. */
const ICONS = {
  undo: 'M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H10',
  start: 'M5 5v14M19 5.5 9.5 12l9.5 6.5z',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  answer: 'M2 12q4-7 10-7t10 7q-4 7-10 7T2 12zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  sound: 'M3 9.5h3.5L12 5v14l-5.5-4.5H3zM16 9q2 3 0 6M19 6q4 6 0 12',
  silent: 'M3 9.5h3.5L12 5v14l-5.5-4.5H3zM16.5 9.5l5 5m0-5-5 5',
  print: 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z',
  fresh: 'M12 5v14M5 12h14',
  daily: 'M4 5h16v15H4zM4 10h16M8 3v4M16 3v4',
  play: 'M7 5l12 7-12 7z',
  closer: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 21 21M8 10.5h5M10.5 8v5',
  whole: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  square: 'M4 4h16v16H4z',
  circle: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0',
  hexagon: 'M7 3.5h10l5 8.5-5 8.5H7L2 12z',
};

/** @typedef {keyof typeof ICONS} IconName */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {IconName} name */
export function icon(name) {
  const [svg, path] = ['svg', 'path'].map((tag) =>
    document.createElementNS('http://www.w3.org/2000/svg', tag));
  path.setAttribute('d', ICONS[name]);
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('class', 'game-icon');
  svg.setAttribute('aria-hidden', 'true');
  svg.append(path);
  return svg;
}

/** @param {IconName} name @param {string} label @param {() => void} action */
export function button(name, label, action, look = '') {
  const element = make('button', { type: 'button', class: `button ${look}` }, icon(name), label);
  element.addEventListener('click', action);
  return element;
}

/** @param {IconName} name @param {string} label @param {() => void} action */
export function iconButton(name, label, action, look = '') {
  const element = button(name, '', action, `game-icon-button ${look}`);
  element.ariaLabel = element.title = label;
  return element;
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;
