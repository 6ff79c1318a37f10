// A run in play: everything that the player can do to it, whatever the device.
import { Board } from './board.js';
import { recast } from './characters.js';
import { Gestures } from './gestures.js';
import { listenToKeys } from './keyboard.js';
import { dash, exitForKey, exitToward } from './steering.js';
import { translate } from './words.js';

/** @typedef {import('./run.js').Run} Run */

/**
 * @typedef {object} Host
 * @property {HTMLElement} boardElement
 * @property {import('./sound.js').Sound} sound
 * @property {(message?: string) => void} changed with what the status line should now say
 * @property {() => void} solved
 */

export class Play {
  /** Whether Show answer has been pressed once. */
  answerArmed = false;
  /** Whether the hamster is being dragged. */
  held = false;
  #host;
  #stopping = new AbortController();

  /** @param {Run} run @param {Host} host */
  constructor(run, host) {
    this.run = run;
    this.#host = host;
    this.board = new Board(host.boardElement, run);
    new Gestures(this, this.#stopping.signal);
    listenToKeys(this, this.#stopping.signal);
  }

  destroy() {
    this.run.pause();
    this.#stopping.abort();
    this.board.destroy();
  }

  /** Makes a move, and shows it if anything came of it. @param {(run: Run) => void} move */
  act(move) {
    const { run } = this;
    const [cell, length] = [run.cell, run.route.length];
    move(run);
    if (run.cell === cell && run.route.length === length) return;
    this.answerArmed = false;
    this.#showHamster('');
    if (run.solved) this.#host.solved();
    else this.#host.sound.step(run.route.length);
  }

  /** @param {(camera: import('./camera.js').Camera) => void} change */
  look(change) {
    change(this.board.camera);
    this.board.redraw();
    this.#host.changed();
  }

  /** @param {import('./steering.js').Direction} direction @param {boolean} dashing */
  steer(direction, dashing) {
    this.board.showsKeys = true;
    this.#leave(exitForKey(this.run, direction), direction.angle, dashing);
  }

  /** @param {number} angle */
  swipe(angle) {
    this.#leave(exitToward(this.run, angle), angle, true);
  }

  release() {
    if (this.held) this.look((camera) => camera.follow(this.run.maze.cells[this.run.cell]));
    this.held = false;
  }

  undo() {
    this.act((run) => run.undo());
  }

  toStart() {
    this.act((run) => run.jumpBack(run.route[0]));
  }

  hint() {
    const { run } = this;
    if (run.solved) return;
    run.showHint();
    this.answerArmed = false;
    const astray = run.hint[0] === run.previousCell;
    this.#showHamster(astray ? translate('Not this way. Follow the dots back.')
      : translate('Follow the dots.'));
  }

  /** It takes two presses, so that a slip does not spoil the maze. */
  answer() {
    const { run } = this;
    this.answerArmed = !this.answerArmed && !run.showsAnswer && !run.solved;
    if (this.answerArmed) return this.#host.changed(translate('Press again to show the answer.'));
    run.toggleAnswer();
    this.board.redraw();
    const shown = recast(run.maze.data, translate('The green line leads to the flag.'));
    this.#host.changed(run.showsAnswer ? shown : '');
  }

  toggleZoom() {
    const hamster = this.run.maze.cells[this.run.cell];
    this.look((camera) => (camera.zoomed ? camera.zoomTo(0, hamster) : camera.closeIn(hamster)));
  }

  /**
   * @param {import('./maze.js').Exit | undefined} exit
   * @param {number} angle
   * @param {boolean} dashing
   */
  #leave(exit, angle, dashing) {
    if (this.run.solved) return;
    const mayDash = dashing && !this.run.maze.data.steps; // or a lesson would do itself
    if (exit) return this.act((run) => run.walk(mayDash ? dash(run, exit) : [exit.cell]));
    this.board.bump(angle);
    this.board.redraw();
    this.#host.sound.bump();
  }

  /** @param {string} message */
  #showHamster(message) {
    this.board.camera.follow(this.run.maze.cells[this.run.cell], this.held);
    this.board.redraw();
    this.#host.changed(message);
  }
}
