// Builds elements. Text only ever goes in as text nodes, so nothing typed can become markup.
import { ICONS } from './icons.js';

/** @typedef {Node | string | false | undefined} Child */
/** @typedef {keyof typeof ICONS} IconName */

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

/** @param {IconName} name */
export const icon = (name) => drawing('icon', ICONS[name]);

/**
 * @param {IconName | ''} name
 * @param {Child} label
 * @param {() => unknown} action
 * @param {string} [look] classes besides "button"
 */
export function button(name, label, action, look = '') {
  const element = html('button', { type: 'button', class: `button ${look}` },
    name && icon(name), label);
  element.addEventListener('click', action);
  return element;
}

/** @param {IconName} name @param {string} label @param {() => unknown} action */
export function iconButton(name, label, action, look = 'quiet') {
  const element = button(name, '', action, `icon-only ${look}`);
  element.title = label;
  element.setAttribute('aria-label', label);
  return element;
}

/** @param {string} text */
export const capitalize = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;
