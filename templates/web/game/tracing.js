// Where a dragged or tapping finger takes the hamster. It only ever goes through exits.
import { between, cheapest, distance } from './geometry.js';

/** @typedef {import('./geometry.js').Point} Point */
/** @typedef {import('./maze.js').Maze} Maze */
/** @typedef {import('./run.js').Run} Run */

/** In cells: the spacing of samples along a drag, and the gain that is worth a move. */
const SAMPLE_SPACING = 0.25;
const LEAST_GAIN = 0.1;

/** In cells: a finger this near the middle of a cell surely means that cell. */
const SURELY_INSIDE = 0.4;

/** A tap further along than this would solve the maze for the player. */
const LONGEST_TAP_WALK = 3;

/** Every step comes nearer. @param {Maze} maze @param {number} cell @param {Point} point */
function approach(maze, cell, point) {
  /** @param {{cell: number}} place */
  const gap = (place) => distance(maze.cells[place.cell], point);
  const cells = [];
  for (;;) {
    const exit = cheapest(maze.exits(cell), gap, gap({ cell }) - LEAST_GAIN * maze.pitch);
    if (!exit) return cells;
    cell = exit.cell;
    cells.push(cell);
  }
}

/**
 * A finger that slipped one cell into a side turning is forgiven.
 * @param {Run} run @param {Point} point
 */
function follow({ maze, cell, previousCell }, point) {
  /** @param {number[]} cells */
  const arrives = (cells) =>
    distance(maze.cells[cells.at(-1) ?? cell], point) < SURELY_INSIDE * maze.pitch;
  const direct = approach(maze, cell, point);
  if (arrives(direct) || previousCell === undefined) return direct;
  const mended = [previousCell, ...approach(maze, previousCell, point).slice(0, 1)];
  return arrives(mended) ? mended : direct;
}

/**
 * Follows the whole stroke, so that a fast drag does just what a slow one does.
 * @param {Run} run @param {Point} from @param {Point} to
 */
export function drag(run, from, to) {
  const samples = Math.ceil(distance(from, to) / (SAMPLE_SPACING * run.maze.pitch));
  for (let sample = 1; sample <= samples; sample++) {
    run.trace(follow(run, between(from, to, sample / samples)));
  }
}

/**
 * The route's nearest cell within `slack`.
 * @param {Run} run @param {Point} point @param {number} slack
 */
export const routeCellNear = (run, point, slack) =>
  cheapest(run.route, (cell) => distance(run.maze.cells[cell], point), slack);

/**
 * A tap just ahead walks there, and one on the line, or within `slack` of it, jumps back.
 * @param {Run} run @param {Point} point @param {number} slack
 */
export function tap(run, point, slack) {
  const { cells, pitch } = run.maze;
  const tapped = cheapest(cells.keys(), (cell) => distance(cells[cell], point), pitch);
  if (tapped !== undefined && run.isOnRoute(tapped)) return run.jumpBack(tapped);
  const way = tapped === undefined ? [] : approach(run.maze, run.cell, cells[tapped]);
  if (way.at(-1) === tapped && way.length <= LONGEST_TAP_WALK) return run.walk(way);
  run.jumpBack(routeCellNear(run, point, slack) ?? run.cell);
}
