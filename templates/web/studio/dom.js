// Builds elements. Text only ever goes in as text nodes, so nothing typed can become markup.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * One SVG path, for decoration.
 * @param {string} className
 * @param {string} path
 * @param {string} [viewBox]
 */
export function drawing(className, path, viewBox = '0 0 24 24') {
  const namespace = 'http://www.w3.org/2000/svg';
  const svg = document.createElementNS(namespace, 'svg');
  svg.setAttribute('class', className);
  svg.setAttribute('viewBox', viewBox);
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(namespace, 'path')).setAttribute('d', path);
  return svg;
}

const ICONS = {
  download: 'M12 4v11m-5-5 5 5 5-5M5 20h14',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  shuffle: 'M20 11a8 8 0 0 0-14.5-3.5L4 9m0-5v5h5m-5 4a8 8 0 0 0 14.5 3.5L20 15m0 5v-5h-5',
  previous: 'm14.5 6-6 6 6 6',
  next: 'm9.5 6 6 6-6 6',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  done: 'm5 13 4.5 4.5L19 7',
  file: 'M14 3H6v18h13V8zm0 0v5h5M9.5 13h6m-6 4h6',
  remove: 'm7 7 10 10m0-10L7 17',
  none: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16M6.5 17.5l11-11',
};

/** @param {keyof ICONS} name */
export const icon = (name) => drawing('icon', ICONS[name]);

/**
 * @param {string} className besides "button"
 * @param {() => unknown} action
 * @param {Child[]} children
 */
export function button(className, action, ...children) {
  const element = html('button', { type: 'button', class: `button ${className}` }, ...children);
  element.addEventListener('click', action);
  return element;
}

/**
 * @param {keyof ICONS} name
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(name, label, action) {
  const element = button('quiet icon-only', action, icon(name));
  element.title = label;
  element.setAttribute('aria-label', label);
  return element;
}

/** @param {string} text */
export const capitalize = (text) => text.charAt(0).toUpperCase() + text.slice(1);
