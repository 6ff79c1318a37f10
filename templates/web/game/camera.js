// Which part of the maze is on the board, and how large.
import { between, clamp, distance } from './geometry.js';

/** @typedef {import('./geometry.js').Point} Point */

/** In pixels to a cell. The least keeps a giant maze from being drawn all at once. */
const LEAST_CELL = 4;
const CLOSE_CELL = 30;
const LARGEST_CELL = 96;

const MARGIN_PIXELS = 18;

/**
 * The hamster may stray this share of the board from its middle before the view follows. Under a
 * finger it may go almost to the edge, since a maze that moves is hard to trace.
 */
const LEASH = 0.2;
const HELD_LEASH = 0.42;

/** The view covers about two thirds of the way to where it is going in this time. */
const GLIDE_MS = 130;

export class Camera {
  /** Pixels to a unit of the maze. */
  scale = 1;
  /** The point of the maze in the middle of the board. @type {Point} */
  centre = [0, 0];
  #aim = { scale: 1, centre: this.centre };
  #maze;

  /** @param {import('./maze.js').Maze} maze @param {Point} size of the board, in pixels */
  constructor(maze, size) {
    this.#maze = maze;
    this.size = size;
    this.zoomTo(0, this.centre);
    this.glide(Infinity);
  }

  get leastScale() {
    const { data, pitch } = this.#maze;
    const [across, down] = this.size.map((side) => side - 2 * MARGIN_PIXELS);
    const fitting = Math.min(across / data.width, down / data.height);
    return clamp(fitting, LEAST_CELL / pitch, LARGEST_CELL / pitch);
  }

  get zoomed() {
    return this.#aim.scale > this.leastScale * 1.01;
  }

  /** @param {Point} size */
  resize(size) {
    const scale = this.zoomed ? this.#aim.scale : 0;
    this.size = size;
    this.zoomTo(scale, this.#aim.centre);
    this.glide(Infinity);
  }

  /** @param {Point} point @returns {Point} */
  toBoard([x, y]) {
    const { centre, scale, size } = this;
    return [(x - centre[0]) * scale + size[0] / 2, (y - centre[1]) * scale + size[1] / 2];
  }

  /** @param {Point} pixel @returns {Point} */
  toMaze([x, y]) {
    const { centre, scale, size } = this;
    return [(x - size[0] / 2) / scale + centre[0], (y - size[1] / 2) / scale + centre[1]];
  }

  /** Sets off for a view, kept within the maze. @param {number} scale @param {Point} centre */
  zoomTo(scale, centre) {
    const { width, height } = this.#maze.data;
    scale = this.#allowed(scale);
    const [x, y] = [width, height].map((side, axis) => {
      const half = Math.min((this.size[axis] / 2 - MARGIN_PIXELS) / scale, side / 2);
      return clamp(centre[axis], half, side - half);
    });
    this.#aim = { scale, centre: [x, y] };
  }

  /** Near enough for a finger. @param {Point} point */
  closeIn(point) {
    this.zoomTo(Math.max(CLOSE_CELL / this.#maze.pitch, this.leastScale * 1.6), point);
  }

  /**
   * Zooms at once, and carries what was under one pixel to another.
   * @param {Point} from @param {Point} to @param {number} factor
   */
  pull(from, to, factor) {
    const held = this.toMaze(from);
    const scale = this.#allowed(this.scale * factor);
    const [x, y] = held.map((place, axis) => place - (to[axis] - this.size[axis] / 2) / scale);
    this.zoomTo(scale, [x, y]);
    this.glide(Infinity);
  }

  /** @param {Point} point */
  follow(point, held = false) {
    const { scale, centre } = this.#aim;
    const [x, y] = point.map((place, axis) => {
      const leash = (this.size[axis] * (held ? HELD_LEASH : LEASH)) / scale;
      return clamp(centre[axis], place - leash, place + leash);
    });
    this.zoomTo(scale, [x, y]);
  }

  /** Returns whether there is further to go. @param {number} milliseconds */
  glide(milliseconds) {
    const share = 1 - Math.exp(-milliseconds / GLIDE_MS);
    this.scale += (this.#aim.scale - this.scale) * share;
    this.centre = between(this.centre, this.#aim.centre, share);
    const pixelsOff = distance(this.centre, this.#aim.centre) * this.scale +
      Math.abs(this.#aim.scale / this.scale - 1) * this.size[0];
    if (pixelsOff < 1) ({ scale: this.scale, centre: this.centre } = this.#aim);
    return pixelsOff >= 1;
  }

  /** @param {number} scale */
  #allowed(scale) {
    return clamp(scale, this.leastScale, LARGEST_CELL / this.#maze.pitch);
  }
}
