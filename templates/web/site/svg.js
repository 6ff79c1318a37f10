// Builds SVG, which unlike the game's canvas stays sharp on paper and under a pinch.

/** @typedef {import('../game/geometry.js').Point} Point */

/** Browsers round small type and pictures, so they are set this much larger and scaled down. */
export const ENLARGED = 100;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** The data of a path, written by the calls that a canvas takes. */
export class Outline {
  data = '';
  #end = '';

  /** A line that starts where the last one ended goes on from it. @param {Point} point */
  moveTo(...point) {
    if (String(point) !== this.#end) this.#add('M', point);
  }

  /** @param {Point} point */
  lineTo(...point) {
    this.#add('L', point);
  }

  /** @param {number[]} numbers */
  bezierCurveTo(...numbers) {
    this.#add('C', numbers);
  }

  /** Clockwise, and under half a turn. @param {number} radius @param {Point} point */
  arcTo(radius, point) {
    this.#add('A', [radius, radius, 0, 0, 1, ...point]);
  }

  /** @param {Point} from @param {Point} to */
  addLine(from, to) {
    this.moveTo(...from);
    this.lineTo(...to);
  }

  /** @param {string} look its classes @param {number} width */
  stroke(look, width) {
    return svg('path', { class: look, d: this.data, 'stroke-width': width });
  }

  /** @param {string} command @param {number[]} numbers */
  #add(command, numbers) {
    this.data += command + numbers.map((number) => +number.toFixed(3)).join(' ');
    this.#end = String(numbers.slice(-2));
  }
}
