// One attempt at a maze: the route, undo, the hint and the clock.
import { Clock } from './clock.js';
import { kindOf } from './records.js';

/** @typedef {import('./maze.js').Maze} Maze */

/**
 * What it takes to continue a run.
 * @typedef {object} SavedRun
 * @property {string} code
 * @property {string} daily the date that it counts for in the streak, or ''
 * @property {number[]} route
 * @property {number} elapsed
 * @property {boolean} aided
 * @property {string} [kind] of the records that it counts for
 */

/**
 * To take a step back, keep the route's first `kept` cells and add the `erased` ones.
 * @typedef {{kept: number, erased: number[], tracing: boolean}} Step
 */

const HINT_CELLS = 5;

export class Run {
  /** From the start to the hamster, with no cell twice. @type {number[]} */
  route = [];
  /** The hinted cells that are still ahead. @type {number[]} */
  hint = [];
  aided = false;
  showsAnswer = false;
  /** Whether the player has moved or taken help since the run was made or restored. */
  touched = false;
  /** Each route cell's place in the route. @type {Map<number, number>} */
  #places = new Map();
  /** @type {Step[]} */
  #steps = [];
  #now;
  #paused = false;

  /** @param {Maze} maze @param {() => number} now */
  constructor(maze, now, { daily = '', level = 0 } = {}) {
    this.maze = maze;
    this.daily = daily;
    this.kind = kindOf(maze.data, level);
    this.#now = now;
    this.clock = new Clock(now);
    this.#append(maze.data.start);
  }

  get cell() {
    return this.route[this.route.length - 1];
  }

  /** @returns {number | undefined} */
  get previousCell() {
    return this.route[this.route.length - 2];
  }

  get solved() {
    return this.cell === this.maze.data.goal;
  }

  get canUndo() {
    return !this.solved && (this.#steps.length > 0 || this.route.length > 1);
  }

  /** @param {number} cell */
  isOnRoute(cell) {
    return this.#places.has(cell);
  }

  /** Goes through the cells as far as the walls allow, as one step. @param {number[]} cells */
  walk(cells) {
    cells.every((cell, index) => this.#enter(cell, index === 0, false));
  }

  /** Likewise for part of a drag, which is undone fork by fork. @param {number[]} cells */
  trace(cells) {
    cells.every((cell) => {
      const joins = this.#steps.at(-1)?.tracing && this.maze.exits(this.cell).length <= 2;
      return this.#enter(cell, !joins, true);
    });
  }

  /** @param {number} cell on the route */
  jumpBack(cell) {
    if (this.solved || cell === this.cell || !this.isOnRoute(cell)) return;
    this.#beginStep(false);
    this.#moveTo(cell);
  }

  /** With no step left, as in a continued run, it goes back one cell. */
  undo() {
    if (!this.canUndo) return;
    const { kept, erased } = this.#steps.pop() ?? { kept: this.route.length - 1, erased: [] };
    this.#shorten(kept);
    erased.forEach((cell) => this.#append(cell));
    this.#arrive();
  }

  showHint() {
    if (this.solved) return;
    this.hint = this.maze.wayToGoal(this.cell, HINT_CELLS);
    this.aided = this.touched = true;
  }

  toggleAnswer() {
    this.showsAnswer = !this.showsAnswer;
    if (!this.solved) this.aided = this.touched = true;
  }

  pause() {
    this.#paused ||= this.clock.running;
    this.clock.stop();
  }

  resume() {
    if (this.#paused && !this.solved) this.clock.start();
    this.#paused = false;
  }

  /** @returns {SavedRun} */
  save() {
    const { daily, route, aided, kind } = this;
    const { code } = this.maze.data;
    return { code, daily, route: [...route], elapsed: this.clock.elapsed, aided, kind };
  }

  /** Takes as much of a saved route as is a real way through this maze. @param {SavedRun} saved */
  restore(saved) {
    for (const cell of saved.route.slice(1)) {
      const fresh = !this.isOnRoute(cell) && cell !== this.maze.data.goal;
      if (!fresh || !this.maze.exitTo(this.cell, cell)) break;
      this.#append(cell);
    }
    this.clock = new Clock(this.#now, saved.elapsed);
    this.aided = saved.aided;
    this.daily ||= saved.daily;
    if (typeof saved.kind === 'string') this.kind = saved.kind;
  }

  /** @param {number} cell @param {boolean} beginsStep @param {boolean} tracing */
  #enter(cell, beginsStep, tracing) {
    if (this.solved || !this.maze.exitTo(this.cell, cell)) return false;
    if (beginsStep) this.#beginStep(tracing);
    this.#moveTo(cell);
    return true;
  }

  /** @param {boolean} tracing */
  #beginStep(tracing) {
    this.#steps.push({ kept: this.route.length, erased: [], tracing });
  }

  /** Meeting the route, by turning back or by closing a loop, cuts it. @param {number} cell */
  #moveTo(cell) {
    const place = this.#places.get(cell);
    const step = this.#steps[this.#steps.length - 1];
    if (place === undefined) {
      this.#append(cell);
    } else {
      step.erased = this.route.slice(place + 1, step.kept).concat(step.erased);
      step.kept = Math.min(step.kept, place + 1);
      this.#shorten(place + 1);
    }
    this.#arrive();
  }

  #arrive() {
    this.touched = true;
    const hinted = this.hint.indexOf(this.cell);
    this.hint = hinted < 0 ? [] : this.hint.slice(hinted + 1);
    if (this.solved) this.clock.stop();
    else this.clock.start();
  }

  /** @param {number} cell */
  #append(cell) {
    this.#places.set(cell, this.route.push(cell) - 1);
  }

  /** @param {number} length */
  #shorten(length) {
    this.route.splice(length).forEach((cell) => this.#places.delete(cell));
  }
}
