// The picture of a run: two canvases, so that a move does not redraw the walls, and two sprites.
import { html, prefersStillness } from '../dom.js';
import { Camera } from './camera.js';
import { charactersOf } from './characters.js';
import { clamp } from './geometry.js';
import { drawLetters } from './letters.js';
import { drawHint, drawKeys, drawLine } from './marks.js';
import { hidesDrawing } from './maze.js';
import { prepareScenery } from './scenery.js';
import { assignKeys } from './steering.js';
import { Walker } from './walker.js';

/** @typedef {import('./geometry.js').Point} Point */
/** @typedef {import('./run.js').Run} Run */

/** In pixels to a cell: a maze that would be smaller than this opens close up. */
const LEAST_FOR_FINGER = 15;
const LEAST_FOR_MOUSE = 9;

/** In pixels. */
const LEAST_SPRITE = 24;
const SPRITE_INSET = 18;
const BUMP = 5;

const FRAME_MS = 16;

/** As shares of a cell. */
const SPRITE_SIZE = 0.92;
const ROUTE_WIDTH = 0.34;
const SHADING_WIDTH = 0.82;
const ANSWER_WIDTH = 0.17;

export class Board {
  /** Whether to label the exits of a fork with their keys. */
  showsKeys = false;
  #still = html('canvas');
  #moving = html('canvas');
  #flag = html('div', { class: 'game-flag' });
  #hamster = html('div', { class: 'game-hamster' });
  #run;
  #walker;
  #drawScenery;
  /** The view that the still canvas shows. */
  #drawnView = '';
  #frameRequest = 0;
  #stopping = new AbortController();
  #resizes = new ResizeObserver(() => this.#resize());

  /** @param {HTMLElement} element @param {Run} run */
  constructor(element, run) {
    this.element = element;
    this.#run = run;
    this.#walker = new Walker(run.maze, run.route);
    this.#drawScenery = prepareScenery(run.maze);
    const { start, finish } = charactersOf(run.maze.data);
    if (start.picture) this.#hamster.style.setProperty('--hamster', `url("${start.picture}")`);
    if (finish.picture) this.#flag.style.setProperty('--flag', `url("${finish.picture}")`);
    element.replaceChildren(this.#still, this.#moving, this.#flag, this.#hamster);
    this.camera = new Camera(run.maze, [element.clientWidth, element.clientHeight]);
    const least = matchMedia('(pointer: coarse)').matches ? LEAST_FOR_FINGER : LEAST_FOR_MOUSE;
    if (this.camera.scale * run.maze.pitch < least) this.camera.closeIn(run.maze.cells[run.cell]);
    this.#resizes.observe(element);
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => {
      this.#drawnView = '';
      this.redraw();
    }, { signal: this.#stopping.signal });
    this.redraw();
  }

  destroy() {
    this.#stopping.abort();
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#frameRequest);
  }

  /** Draws frames until the hamster and the camera have come to rest. */
  redraw(since = performance.now() - FRAME_MS) {
    this.element.ariaBusy = 'true';
    this.#frameRequest ||= requestAnimationFrame((now) => {
      this.#frameRequest = 0;
      const passed = prefersStillness() ? Infinity : Math.max(now - since, 1);
      const walking = this.#walker.chase(this.#run.route, passed);
      const gliding = this.camera.glide(passed);
      this.#draw(walking);
      if (walking || gliding) this.redraw(now);
      else this.element.ariaBusy = 'false';
    });
  }

  /** The hamster noses a wall. @param {number} angle */
  bump(angle) {
    if (prefersStillness()) return;
    const toward = `translate(${BUMP * Math.cos(angle)}px, ${BUMP * Math.sin(angle)}px)`;
    this.#hamster.animate({ transform: ['none', toward, 'none'] }, 160);
  }

  #resize() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === this.camera.size[0] && height === this.camera.size[1]) return;
    this.camera.resize([width, height]);
    this.redraw();
  }

  /** @param {boolean} walking */
  #draw(walking) {
    const { maze, hint, showsAnswer, solved } = this.#run;
    const { entered, point, hidden } = this.#walker.pose;
    const goal = maze.cells[maze.data.goal];
    const view = [this.camera.scale, this.camera.centre, this.camera.size, devicePixelRatio].join();
    if (view !== this.#drawnView) this.#drawScenery(this.#clear(this.#still));
    this.#drawnView = view;

    const easel = this.#clear(this.#moving);
    const width = (/** @type {number} */ line) => (hidesDrawing(maze.data) ? SHADING_WIDTH : line);
    drawLine(easel, maze, entered, point, 'route', width(ROUTE_WIDTH));
    if (showsAnswer) drawLine(easel, maze, maze.data.solution, goal, 'answer', width(ANSWER_WIDTH));
    drawHint(easel, maze, hint);
    drawLetters(easel, maze);
    if (this.#keysHelp) drawKeys(easel, this.#run, assignKeys(this.#run));

    this.#place(this.#hamster, point);
    this.#place(this.#flag, goal);
    this.#hamster.classList.toggle('walking', walking);
    this.#hamster.classList.toggle('under', hidden);
    this.element.classList.toggle('won', solved && !walking);
  }

  /** On square cells, and along a corridor, the arrows need no label. */
  get #keysHelp() {
    const { maze, cell, solved } = this.#run;
    return this.showsKeys && !solved && maze.data.shape !== 'square' && maze.exits(cell).length > 2;
  }

  /** @param {HTMLCanvasElement} canvas @returns {import('./scenery.js').Easel} */
  #clear(canvas) {
    const { scale, centre, size } = this.camera;
    const [width, height] = size.map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    const style = getComputedStyle(this.element);
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.transform(scale, 0, 0, scale, ...this.camera.toBoard([0, 0]));
    pen.lineCap = pen.lineJoin = 'round';
    return {
      pen,
      pixel: 1 / scale,
      color: (name) => style.getPropertyValue(`--maze-${name}`),
      isNear: (point, reach) =>
        size.every((side, axis) => Math.abs(point[axis] - centre[axis]) < side / 2 / scale + reach),
    };
  }

  /**
   * One that is out of view waits at the edge, on its side.
   * @param {HTMLElement} sprite @param {Point} point
   */
  #place(sprite, point) {
    const pixel = this.camera.toBoard(point);
    const [x, y] = pixel.map((place, axis) =>
      clamp(place, SPRITE_INSET, this.camera.size[axis] - SPRITE_INSET));
    const away = x !== pixel[0] || y !== pixel[1];
    const cell = this.#run.maze.pitch * this.camera.scale;
    const side = Math.max(away ? 0 : SPRITE_SIZE * cell, LEAST_SPRITE);
    sprite.classList.toggle('away', away);
    sprite.style.width = `${side}px`;
    sprite.style.translate = `${x - side / 2}px ${y - side / 2}px`;
  }
}
