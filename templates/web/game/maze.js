// A maze as the engine describes it, indexed for play.
import { bearing, distance } from './geometry.js';
import { keepToRule } from './lesson.js';

/** @typedef {import('./geometry.js').Point} Point */

/**
 * One of the "mazes" of the JSON format.
 * @typedef {object} MazeData
 * @property {string} code
 * @property {string} shape
 * @property {string} size
 * @property {string} style
 * @property {number} width
 * @property {number} height
 * @property {number} corridor
 * @property {Point[]} cells
 * @property {[number, number][]} passages
 * @property {Point[]} gates
 * @property {number[][]} walls
 * @property {[number, number, number][]} tunnels
 * @property {{start: Point, goal: Point | null}} doors
 * @property {number} start
 * @property {number} goal
 * @property {number[]} solution
 * @property {Point} [pole]
 * @property {string} [mask]
 * @property {string} [secret] the option that hid one
 * @property {string} [lesson]
 * @property {string} [date]
 * @property {string} [name]
 * @property {string} [instruction] of a lesson
 * @property {number[]} [steps] of a lesson
 * @property {[number, number, string][]} [choices] of a quiz
 * @property {string[]} [labels]
 */

/**
 * @typedef {object} Exit
 * @property {number} cell  where it leads
 * @property {Point} gate   the middle of its opening
 * @property {number} angle the bearing of the gate from the middle of the cell that is left
 * @property {boolean} tunnel
 */

const NONE = -1;

/** Whether its route, shaded in, shows a word or a picture. @param {MazeData} data */
export const hidesDrawing = ({ secret }) => Boolean(secret?.startsWith('reveal'));

export class Maze {
  /** Each cell's passages as a linked list. End `side` of passage p has the number 2p + side. */
  #firstEnd;
  #nextEnd;
  #tunnelEnds;
  /** @type {Int32Array | undefined} */
  #towardGoal;

  /** @param {MazeData} described */
  constructor(described) {
    const data = (this.data = keepToRule(described));
    this.cells = data.cells;
    this.#firstEnd = new Int32Array(data.cells.length).fill(NONE);
    this.#nextEnd = new Int32Array(data.passages.length * 2);
    this.#tunnelEnds = new Set(data.tunnels.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
    let length = 0;
    data.passages.forEach((ends, passage) => {
      length += distance(data.cells[ends[0]], data.cells[ends[1]]);
      ends.forEach((cell, side) => {
        this.#nextEnd[2 * passage + side] = this.#firstEnd[cell];
        this.#firstEnd[cell] = 2 * passage + side;
      });
    });
    /** About how wide a cell is. Long steps, round a ring or through a tunnel, do not widen it. */
    this.pitch = Math.min(length / data.passages.length, Math.max(1, data.corridor));
  }

  /** @param {number} cell @returns {Exit[]} */
  exits(cell) {
    const exits = [];
    for (let end = this.#firstEnd[cell]; end > NONE; end = this.#nextEnd[end]) {
      const gate = this.data.gates[end >> 1];
      const far = this.#across(end);
      const tunnel = this.#tunnelEnds.size > 0 && this.#tunnelEnds.has(`${cell} ${far}`);
      exits.push({ cell: far, gate, angle: bearing(this.cells[cell], gate), tunnel });
    }
    return exits;
  }

  /** @param {number} from @param {number} to */
  exitTo(from, to) {
    return this.exits(from).find((exit) => exit.cell === to);
  }

  /** The next cells on a shortest way to the goal. @param {number} cell @param {number} most */
  wayToGoal(cell, most) {
    this.#towardGoal ??= this.#floodFromGoal();
    const way = [];
    while (cell !== this.data.goal && way.length < most) {
      cell = this.#towardGoal[cell];
      way.push(cell);
    }
    return way;
  }

  /** @param {number} end */
  #across(end) {
    return this.data.passages[end >> 1][1 - (end & 1)];
  }

  #floodFromGoal() {
    const toward = new Int32Array(this.cells.length).fill(NONE);
    const queue = [this.data.goal];
    toward[this.data.goal] = this.data.goal;
    for (const cell of queue) {
      for (let end = this.#firstEnd[cell]; end > NONE; end = this.#nextEnd[end]) {
        const next = this.#across(end);
        if (toward[next] !== NONE) continue;
        toward[next] = cell;
        queue.push(next);
      }
    }
    return toward;
  }
}
