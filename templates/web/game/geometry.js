// Points and directions, with y downward.

/** @typedef {[number, number]} Point */

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** @param {Point} a @param {Point} b @param {number} share @returns {Point} */
export const between = (a, b, share) =>
  [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];

/** In radians, clockwise from the right. @param {Point} from @param {Point} to */
export const bearing = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);

/** @param {Point} from @param {number} angle @param {number} length @returns {Point} */
export const ahead = (from, angle, length) =>
  [from[0] + Math.cos(angle) * length, from[1] + Math.sin(angle) * length];

/**
 * How far apart two bearings are, from 0 to 180. In whole degrees, so that a tie is a tie in every
 * browser, however it rounds its cosines.
 * @param {number} a @param {number} b
 */
export const degreesApart = (a, b) => Math.round((Math.acos(Math.cos(a - b)) * 180) / Math.PI);

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * The first item with the least cost, if that is under `limit`.
 * @template T
 * @param {Iterable<T>} items @param {(item: T) => number} cost @returns {T | undefined}
 */
export function cheapest(items, cost, limit = Infinity) {
  let best;
  for (const item of items) {
    const price = cost(item);
    if (price < limit) [best, limit] = [item, price];
  }
  return best;
}
