// Which way a key or a swipe leads, on cells of any shape. The rule is that of src/game/steering.c,
// which explains it, and tests/game/steering.txt holds the two alike.
import { cheapest, degreesApart } from './geometry.js';

/** @typedef {import('./maze.js').Exit} Exit */
/** @typedef {import('./run.js').Run} Run */

/** The eight directions, clockwise from up. Each one's first key is shown on the board. */
export const DIRECTIONS = [
  ['ArrowUp', 'w', '8'],
  ['e', '9'],
  ['ArrowRight', 'd', '6'],
  ['c', '3'],
  ['ArrowDown', 's', '2'],
  ['z', '1'],
  ['ArrowLeft', 'a', '4'],
  ['q', '7'],
].map((keys, index) => ({ keys, angle: ((index - 2) * Math.PI) / 4, diagonal: index % 2 === 1 }));

/** @typedef {typeof DIRECTIONS[number]} Direction */

/** How many degrees off an exit may be, for an arrow or a swipe and for a diagonal key. */
const REACH = 70;
const DIAGONAL_REACH = 40;

/** A swipe in a labyrinth stops where the way turns by this many degrees. */
const BEND = 50;

/** In whole degrees, clockwise from up. @param {number} angle */
const compass = (angle) => Math.round((angle * 180) / Math.PI + 450) % 360;

/** @param {Exit} exit @param {number} angle */
function deviation(exit, angle) {
  const apart = Math.abs(compass(exit.angle) - compass(angle));
  return Math.min(apart, 360 - apart);
}

/** In order of bearing, which settles the last ties. @param {Run} run */
const exitsOf = (run) =>
  run.maze.exits(run.cell).sort((a, b) => compass(a.angle) - compass(b.angle));

/**
 * Of two exits that are equally near, the way on wins over the way back.
 * @param {Run} run @param {Exit} exit @param {number} angle
 */
const remoteness = (run, exit, angle) =>
  2 * deviation(exit, angle) + Number(exit.cell === run.previousCell);

/** The nearest exit within reach. @param {Run} run @param {number} angle */
export const exitToward = (run, angle, reach = REACH) =>
  cheapest(exitsOf(run), (exit) => remoteness(run, exit, angle), 2 * reach);

/** @param {Run} run @param {Direction} direction @param {Exit} exit */
function pairingCost(run, { angle, diagonal }, exit) {
  const tier = deviation(exit, angle) >= REACH ? 2 : Number(diagonal);
  const hasNearer = exitToward(run, angle)?.cell !== exit.cell;
  return 1000 * tier + 2 * remoteness(run, exit, angle) + Number(hasNearer);
}

/** Gives every exit of the hamster's cell a direction of its own. @param {Run} run */
export function assignKeys(run) {
  const pairs = DIRECTIONS.flatMap((direction) =>
    exitsOf(run).map((exit) => ({ direction, exit, cost: pairingCost(run, direction, exit) })));
  /** @type {Map<Direction, Exit>} */
  const keys = new Map();
  const served = new Set();
  for (const { direction, exit } of pairs.sort((a, b) => a.cost - b.cost)) {
    if (keys.has(direction) || served.has(exit.cell)) continue;
    keys.set(direction, exit);
    served.add(exit.cell);
  }
  return keys;
}

/** A key that no exit was given takes the nearest. @param {Run} run @param {Direction} direction */
export function exitForKey(run, direction) {
  const reach = direction.diagonal ? DIAGONAL_REACH : REACH;
  return assignKeys(run).get(direction) ?? exitToward(run, direction.angle, reach);
}

/**
 * The cells up to the next fork, dead end, start or goal. A labyrinth has no fork, and would be
 * over in one swipe, so there a bend ends it too.
 * @param {Run} run @param {Exit} exit
 */
export function dash({ maze, cell }, exit) {
  const { start, goal, style } = maze.data;
  const cells = [];
  for (let from = cell, here = exit.cell; ; ) {
    cells.push(here);
    const onward = maze.exits(here).filter((next) => next.cell !== from);
    if (onward.length !== 1 || here === start || here === goal) return cells;
    if (style === 'labyrinth' && degreesApart(onward[0].angle, exit.angle) >= BEND) return cells;
    [from, here] = [here, onward[0].cell];
  }
}
