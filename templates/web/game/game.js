// The game, whatever supplies its mazes: it puts one in play, saves it and scores it.
import { button, html } from '../dom.js';
import { formatRecord, formatTime, localDate } from './clock.js';
import { Maze } from './maze.js';
import { helpCard, recordsCard } from './panels.js';
import { Play } from './play.js';
import { countDaily, countGoal, kindOf } from './records.js';
import { Run } from './run.js';
import { Sound } from './sound.js';
import { Stage } from './stage.js';
import { forgetRun, keepRun, Store } from './store.js';

/**
 * The card that chooses mazes.
 * @typedef {object} Chooser
 * @property {HTMLElement} element
 * @property {() => void} refresh after another maze is put in play, or one is solved
 * @property {() => void} next puts another maze in play
 * @property {string} nextLabel
 */

const TICK_MS = 250;

/** One for the page, so that what the storage refuses outlives a visit to the studio. */
const store = new Store(() => localStorage);

/** @template {Chooser} [Kind=Chooser] */
export class Game {
  store = store;
  sound = new Sound();
  stage = new Stage(() => this.play, () => this.#toggleSound());
  boardElement = this.stage.board;
  /** @type {Play | undefined} */
  play;
  #records = html('div');
  #unsaved = false;
  #stopping = new AbortController();
  #ticker = setInterval(() => this.#tick(), TICK_MS);

  /** @param {HTMLElement} element @param {(game: Game) => Kind} createChooser */
  constructor(element, createChooser) {
    const { signal } = this.#stopping;
    this.chooser = createChooser(this);
    const side = html('aside', { class: 'game-side' },
      this.chooser.element, this.#records, helpCard());
    element.replaceChildren(html('div', { class: 'game' }, this.stage.element, side));
    this.sound.on = store.read().settings.sound;
    this.stage.showSound(this.sound.on);
    this.#showRecords();
    document.addEventListener('visibilitychange', () => this.#watchVisibility(), { signal });
    window.addEventListener('pagehide', () => this.#save(), { signal });
  }

  destroy() {
    this.#leaveMaze();
    clearInterval(this.#ticker);
    this.#stopping.abort();
    this.sound.close();
  }

  /**
   * Puts a maze in play, at the spot where it was left. `asking` then waits for Continue.
   * @param {import('./maze.js').MazeData} data
   */
  open(data, { asking = false, answered = false } = {}) {
    this.#leaveMaze();
    const daily = data.date === localDate() ? data.date : '';
    const run = new Run(new Maze(data), () => performance.now(), daily);
    const saved = store.read().unfinished.find(({ code }) => code === data.code);
    if (saved) run.restore(saved);
    if (answered) run.toggleAnswer();
    data.date ||= run.daily;
    this.play = new Play(run, this);
    this.stage.closeNotice();
    this.stage.show(this.play);
    this.stage.say(matchMedia('(pointer: coarse)').matches
      ? 'Drag the hamster to the flag, or swipe.'
      : 'Drag the hamster to the flag, or use the arrow keys.');
    this.chooser.refresh();
    if (saved && asking) this.#offerToContinue(run);
  }

  /** Gives up the maze in play, so that it opens at its start next time. */
  abandon() {
    const code = this.play?.run.maze.data.code ?? '';
    this.play?.destroy();
    this.play = undefined;
    store.update((state) => forgetRun(state, code));
  }

  /** Says why a maze did not open. @param {string} message */
  refuse(message) {
    this.stage.say(message, 'error');
    if (this.play) return;
    this.stage.openNotice('That maze did not open', 'Check its code, or try another.',
      [this.#nextButton('primary')]);
  }

  /** @param {string} [message] */
  changed(message) {
    if (!this.play) return;
    this.stage.show(this.play);
    if (message === undefined) return;
    this.#unsaved = true;
    this.stage.say(message);
    this.stage.closeNotice();
  }

  solved() {
    if (!this.play) return;
    const { maze, clock: { elapsed }, aided, daily } = this.play.run;
    const best = store.update((state) => {
      forgetRun(state, maze.data.code);
      if (daily) countDaily(state.streak, daily);
      return countGoal(state.tallies, kindOf(maze.data), { elapsed, aided });
    });
    this.#congratulate(this.play.run, best);
    this.#showRecords();
    this.chooser.refresh();
  }

  /** @param {Run} run @param {boolean} best */
  #congratulate({ clock, aided, daily }, best) {
    const { days } = store.read().streak;
    const time = `${formatRecord(clock.elapsed)}${aided ? ', with a little help' : ''}`;
    const streak = daily && days > 1 ? ` That is ${days} days in a row!` : '';
    this.stage.say(`Solved in ${time}!${best ? ' A new best time!' : ''}${streak}`, 'good');
    this.stage.openNotice(best ? 'A new best time!' : 'You found the flag!',
      `You took ${time}.${streak}`,
      [this.#nextButton('primary'), button('answer', 'My route', () => this.stage.closeNotice())]);
    this.stage.celebrate();
    this.sound.fanfare();
  }

  #nextButton(look = '') {
    return button('next', this.chooser.nextLabel, () => this.chooser.next(), look);
  }

  /** @param {Run} run */
  #offerToContinue(run) {
    const time = formatTime(run.clock.elapsed);
    this.stage.openNotice('Welcome back!', `The hamster is where you left it, at ${time}.`,
      [button('play', 'Continue', () => this.stage.closeNotice(), 'primary'), this.#nextButton()]);
  }

  #showRecords() {
    this.#records.replaceChildren(recordsCard(store.read().tallies, store.lasting));
  }

  #toggleSound() {
    this.sound.on = !this.sound.on;
    store.update((state) => (state.settings.sound = this.sound.on));
    this.stage.showSound(this.sound.on);
    this.sound.step(0);
  }

  #watchVisibility() {
    if (document.hidden) this.play?.run.pause();
    else this.play?.run.resume();
    this.#save();
  }

  #tick() {
    this.changed();
    if (this.#unsaved) this.#save();
  }

  #leaveMaze() {
    this.#save();
    this.play?.destroy();
  }

  /** A maze that was only looked at takes no place among the unfinished ones. */
  #save() {
    const run = this.play?.run;
    this.#unsaved = false;
    if (!run || run.solved || !run.touched) return;
    store.update((state) => keepRun(state, run.save()));
  }
}
