// Where the hamster is seen: it scurries after the run, along the corridors.
import { between } from './geometry.js';

/** It takes at most this long over a cell, and hurries more the further behind it is. */
const CELL_MS = 90;
const CATCH_UP_MS = 110;

export class Walker {
  #maze;

  /** @param {import('./maze.js').Maze} maze @param {number[]} route */
  constructor(maze, route) {
    this.#maze = maze;
    /** The cells of the line that is drawn, up to the one that the hamster is entering. */
    this.cells = [...route];
    /** How far along them it is; 2.5 is in the gate between the third cell and the fourth. */
    this.place = route.length - 1;
  }

  /**
   * Goes back to where its line and the route part, then along the route.
   * Returns whether there is further to go.
   * @param {number[]} route @param {number} milliseconds
   */
  chase(route, milliseconds) {
    let shared = 0;
    while (shared + 1 < route.length && route[shared + 1] === this.cells[shared + 1]) shared++;
    const end = route.length - 1;
    const back = Math.max(this.place - shared, 0);
    const behind = back + end - (this.place - back);
    const stride = milliseconds / CELL_MS + behind * (1 - Math.exp(-milliseconds / CATCH_UP_MS));
    if (stride < back) {
      this.place -= stride;
      this.cells.length = Math.ceil(this.place) + 1;
    } else {
      this.place = Math.min(this.place - back + (stride - back), end);
      this.cells = route.slice(0, Math.ceil(this.place) + 1);
    }
    return stride < behind;
  }

  /** The cells that it has entered, where it stands, and whether that is under a bridge. */
  get pose() {
    const from = Math.floor(this.place);
    const share = this.place - from;
    const entered = this.cells.slice(0, Math.round(this.place) + 1);
    const centre = this.#maze.cells[entered[entered.length - 1]];
    const exit = this.#maze.exitTo(this.cells[from], this.cells[from + 1]);
    if (!exit) return { entered, point: centre, hidden: false };
    const fromGate = Math.abs(2 * share - 1);
    const point = between(exit.gate, centre, fromGate);
    return { entered, point, hidden: exit.tunnel && fromGate < 0.5 };
  }
}
