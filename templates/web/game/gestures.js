// Fingers, pens and the mouse on the board.
import { bearing, between, distance } from './geometry.js';
import { drag, routeCellNear, tap } from './tracing.js';

/** @typedef {import('./geometry.js').Point} Point */
/** @typedef {import('./play.js').Play} Play */

/** In pixels. */
const TAP_WOBBLE = 6;
const TAP_SLACK = 16;
const SWIPE_LENGTH = 24;
const GRAB_RADIUS = 30;
const WHEEL_TO_DOUBLE = 350;

/** In cells. */
const GRAB_CELLS = 0.75;
const LINE_CELLS = 0.4;

export class Gestures {
  #play;
  /** Where each pointer that is down was last seen. @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {Point} */
  #origin = [0, 0];
  /** A press is a tap until it moves. @type {'tap' | 'trace' | 'swipe' | 'pan' | 'spent'} */
  #kind = 'spent';

  /** @param {Play} play @param {AbortSignal} signal */
  constructor(play, signal) {
    this.#play = play;
    const { element } = play.board;
    element.addEventListener('pointerdown', (event) => this.#press(event), { signal });
    element.addEventListener('pointermove', (event) => this.#slide(event), { signal });
    element.addEventListener('pointerup', (event) => this.#lift(event), { signal });
    element.addEventListener('pointercancel', (event) => this.#lift(event), { signal });
    element.addEventListener('wheel', (event) => this.#wheel(event), { signal, passive: false });
    // Or a click would follow the tap, and land on whatever card the tap brought up.
    element.addEventListener('touchend', (event) => event.cancelable && event.preventDefault(),
      { signal });
  }

  get #camera() {
    return this.#play.board.camera;
  }

  /** @param {MouseEvent} event @returns {Point} */
  #pixel(event) {
    const { left, top } = this.#play.board.element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    if (event.isPrimary) this.#pointers.clear();
    if (event.isTrusted) this.#play.board.element.setPointerCapture(event.pointerId);
    this.#play.board.showsKeys = this.#play.held = false;
    this.#origin = this.#pixel(event);
    this.#pointers.set(event.pointerId, this.#origin);
    this.#kind = this.#pointers.size === 1 ? 'tap' : 'pan';
  }

  /**
   * The browser reports one move a frame; the rest of a fast stroke is folded into it.
   * @param {PointerEvent} event
   */
  #slide(event) {
    const folded = event.getCoalescedEvents?.() ?? [];
    for (const part of folded.length > 0 ? folded : [event]) {
      const [from, to] = [this.#pointers.get(event.pointerId), this.#pixel(part)];
      if (!from || (this.#kind === 'tap' && distance(from, to) < TAP_WOBBLE)) continue;
      if (this.#kind === 'tap') this.#kind = this.#recognise(event.pointerType === 'mouse');
      if (this.#kind === 'trace') this.#trace(from, to);
      if (this.#kind === 'swipe') this.#swipe(to);
      if (this.#kind === 'pan') this.#pan(event.pointerId, from, to);
      this.#pointers.set(event.pointerId, to);
    }
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    if (!this.#pointers.delete(event.pointerId)) return;
    this.#play.release();
    if (this.#kind !== 'tap' || event.type === 'pointercancel') return;
    const point = this.#camera.toMaze(this.#origin);
    this.#play.act((run) => tap(run, point, TAP_SLACK / this.#camera.scale));
  }

  /** A mouse is precise enough to pick the line up anywhere. @param {boolean} mouse */
  #recognise(mouse) {
    const { run } = this.#play;
    const point = this.#camera.toMaze(this.#origin);
    const grab = Math.max(GRAB_CELLS * run.maze.pitch, GRAB_RADIUS / this.#camera.scale);
    if (distance(point, run.maze.cells[run.cell]) < grab) return 'trace';
    if (!mouse) return 'swipe';
    const cell = routeCellNear(run, point, LINE_CELLS * run.maze.pitch);
    if (cell === undefined) return this.#camera.zoomed ? 'pan' : 'swipe';
    this.#play.held = true;
    this.#play.act(() => run.jumpBack(cell));
    return 'trace';
  }

  /** @param {Point} from @param {Point} to */
  #trace(from, to) {
    this.#play.held = true;
    this.#play.act((run) => drag(run, this.#camera.toMaze(from), this.#camera.toMaze(to)));
  }

  /** @param {Point} to */
  #swipe(to) {
    if (distance(this.#origin, to) < SWIPE_LENGTH) return;
    this.#kind = 'spent';
    this.#play.swipe(bearing(this.#origin, to));
  }

  /**
   * With a second finger down, this pinches too.
   * @param {number} id @param {Point} from @param {Point} to
   */
  #pan(id, from, to) {
    const [, other] = [...this.#pointers].find(([otherId]) => otherId !== id) ?? [];
    const spread = other ? (distance(to, other) + 1) / (distance(from, other) + 1) : 1;
    const [held, moved] = [from, to].map((pixel) => between(pixel, other ?? pixel, 0.5));
    this.#play.look((camera) => camera.pull(held, moved, spread));
  }

  /** Scrolling down over a whole maze is left to the page. @param {WheelEvent} event */
  #wheel(event) {
    if (event.deltaY >= 0 && !this.#camera.zoomed && !event.ctrlKey) return;
    event.preventDefault();
    const pixel = this.#pixel(event);
    this.#play.look((camera) => camera.pull(pixel, pixel, 2 ** (-event.deltaY / WHEEL_TO_DOUBLE)));
  }
}
