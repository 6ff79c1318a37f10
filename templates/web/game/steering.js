// Which way a key or a swipe leads, on cells of any shape.
import { cheapest, degreesApart } from './geometry.js';

/** @typedef {import('./maze.js').Exit} Exit */
/** @typedef {import('./run.js').Run} Run */

/** The eight directions, clockwise from the right. Each one's first key is shown on the board. */
export const DIRECTIONS = [
  ['ArrowRight', 'd', '6'],
  ['c', '3'],
  ['ArrowDown', 's', '2'],
  ['z', '1'],
  ['ArrowLeft', 'a', '4'],
  ['q', '7'],
  ['ArrowUp', 'w', '8'],
  ['e', '9'],
].map((keys, index) => ({ keys, angle: (index * Math.PI) / 4, diagonal: index % 2 === 1 }));

/** @typedef {typeof DIRECTIONS[number]} Direction */

/** How many degrees off an exit may be, for an arrow or a swipe and for a diagonal key. */
const REACH = 70;
const DIAGONAL_REACH = 40;

/** Any arrow within reach costs less than a diagonal key, and any key out of reach far more. */
const DIAGONAL_COST = REACH ** 2;
const OUT_OF_REACH_COST = 100 * DIAGONAL_COST;

/** Of two exits that are equally near, the way on wins over the way back. */
const BACK_WEIGHT = 0.9;

/** @param {Run} run @param {Exit} exit @param {Direction} direction */
function keyCost(run, exit, direction) {
  const off = degreesApart(exit.angle, direction.angle);
  const weight = exit.cell === run.previousCell ? BACK_WEIGHT : 1;
  const surcharge = direction.diagonal ? DIAGONAL_COST : 0;
  return weight * off ** 2 + (off < REACH ? surcharge : OUT_OF_REACH_COST);
}

/**
 * Gives every exit of the hamster's cell a direction of its own, so that none is hidden behind a
 * nearer one. It keeps the cheapest plan for each set of used directions, an exit at a time.
 * @param {Run} run @returns {Map<Direction, Exit>}
 */
export function assignKeys(run) {
  /** @type {Map<number, {cost: number, pairs: [Direction, Exit][]}>} */
  let plans = new Map([[0, { cost: 0, pairs: [] }]]);
  for (const exit of run.maze.exits(run.cell)) {
    /** @type {typeof plans} */
    const longer = new Map();
    for (const [used, plan] of plans) {
      DIRECTIONS.forEach((direction, index) => {
        const set = used | (1 << index);
        const cost = plan.cost + keyCost(run, exit, direction);
        if (set === used || cost >= (longer.get(set)?.cost ?? Infinity)) return;
        longer.set(set, { cost, pairs: [...plan.pairs, [direction, exit]] });
      });
    }
    plans = longer;
  }
  return new Map(cheapest(plans.values(), (plan) => plan.cost)?.pairs);
}

/** @param {Run} run @param {number} angle */
export function exitToward(run, angle, reach = REACH) {
  /** @param {Exit} exit */
  const off = (exit) =>
    degreesApart(exit.angle, angle) / (exit.cell === run.previousCell ? BACK_WEIGHT : 1);
  return cheapest(run.maze.exits(run.cell), off, reach);
}

/** A key that no exit was given takes the nearest. @param {Run} run @param {Direction} direction */
export function exitForKey(run, direction) {
  const reach = direction.diagonal ? DIAGONAL_REACH : REACH;
  return assignKeys(run).get(direction) ?? exitToward(run, direction.angle, reach);
}

/** The cells up to the next fork, dead end, start or goal. @param {Run} run @param {Exit} exit */
export function dash({ maze, cell }, exit) {
  const cells = [];
  for (let from = cell, here = exit.cell; ; ) {
    cells.push(here);
    const onward = maze.exits(here).filter((next) => next.cell !== from);
    if (onward.length !== 1 || here === maze.data.start || here === maze.data.goal) return cells;
    [from, here] = [here, onward[0].cell];
  }
}
