// The game, whatever supplies its mazes: it puts one in play, saves it and scores it.
import { button, html } from '../dom.js';
import { recast } from './characters.js';
import { formatRecord, formatTime, localDate } from './clock.js';
import { Maze } from './maze.js';
import { helpCard, recordsCard } from './panels.js';
import { Play } from './play.js';
import { countDaily, countGoal } from './records.js';
import { Run } from './run.js';
import { Sound } from './sound.js';
import { Stage } from './stage.js';
import { GAME, Store } from './store.js';
import { language, sentences, translate } from './words.js';

/**
 * The card that chooses mazes.
 * @typedef {object} Chooser
 * @property {HTMLElement} element
 * @property {() => void} refresh after a maze is put in play or solved, here or in another tab
 * @property {() => void} next puts another maze in play
 * @property {string} nextLabel
 */

/**
 * A maze to put in play.
 * @typedef {object} Entry
 * @property {import('./maze.js').MazeData} data
 * @property {import('./slot.js').Slot} [slot] where its run is kept. An answer key has none: it is
 *   shown with its answer, and is neither saved nor scored.
 * @property {number} [level] that it was chosen by
 */

const TICK_MS = 250;

/** One for the page, so that what the storage refuses outlives a visit to the studio. */
const store = new Store(() => localStorage, GAME);

/** @template {Chooser} [Kind=Chooser] */
export class Game {
  store = store;
  sound = new Sound();
  stage = new Stage(() => this.play, () => this.#toggleSound());
  boardElement = this.stage.board;
  /** @type {Play | undefined} */
  play;
  /** @type {Entry | undefined} */
  #entry;
  #records = html('div');
  #unsaved = false;
  #stopping = new AbortController();
  #ticker = setInterval(() => this.#tick(), TICK_MS);

  /** @param {HTMLElement} element @param {(game: Game) => Kind} createChooser */
  constructor(element, createChooser) {
    const { signal } = this.#stopping;
    store.update(() => {}, 'trial'); // to say at once if nothing can be saved
    this.chooser = createChooser(this);
    const side = html('aside', { class: 'game-side' },
      this.chooser.element, this.#records, helpCard());
    element.replaceChildren(html('div', { class: 'game', ...language }, this.stage.element, side));
    this.sound.on = store.read().settings.sound;
    this.stage.showSound(this.sound.on);
    this.#showRecords();
    document.addEventListener('visibilitychange', () => this.#watchVisibility(), { signal });
    window.addEventListener('pagehide', () => this.#save(), { signal });
    window.addEventListener('storage', () => this.#catchUp(), { signal });
  }

  destroy() {
    this.#leaveMaze();
    clearInterval(this.#ticker);
    this.#stopping.abort();
    this.sound.close();
  }

  /**
   * Puts a maze in play, at the spot where it was left. `asking` then waits for Continue.
   * @param {Entry} entry
   */
  open(entry, asking = false) {
    if (entry.data.choices) {
      return this.refuse(translate('The game cannot play a quiz. Print it instead.'));
    }
    this.#leaveMaze();
    const { data, slot, level } = (this.#entry = entry);
    const daily = slot && data.date === localDate() ? data.date : '';
    const run = new Run(new Maze(data), () => performance.now(), { daily, level });
    const saved = slot?.load();
    if (saved) run.restore(saved);
    if (slot) run.aided ||= slot.helped;
    else run.toggleAnswer();
    data.date ||= run.daily;
    this.play = new Play(run, this);
    this.stage.closeNotice();
    this.#noteHelp();
    this.changed();
    this.stage.say(recast(data, matchMedia('(pointer: coarse)').matches
      ? translate('Drag the hamster to the flag, or swipe.')
      : translate('Drag the hamster to the flag, or use the arrow keys.')));
    if (data.instruction) this.stage.say(data.instruction);
    this.chooser.refresh();
    if (saved && asking) this.#offerToContinue(run);
  }

  /** Gives up the maze in play, so that it opens at its start next time. */
  abandon() {
    this.play?.destroy();
    this.play = undefined;
    this.#entry?.slot?.forget();
  }

  /** Says why a maze did not open. @param {string} message */
  refuse(message) {
    this.stage.say(message, 'error');
    if (this.play) return;
    this.stage.openNotice(translate('That maze did not open'),
      translate('Check its code, or try another.'),
      [this.#nextButton('primary')]);
  }

  /** @param {string} [message] */
  changed(message) {
    if (!this.play) return;
    this.stage.show(this.play);
    this.stage.showSaving(store.lasting && this.#entry?.slot?.lasting !== false);
    if (message === undefined) return;
    this.#noteHelp();
    this.#unsaved = true;
    this.stage.say(message);
    this.stage.closeNotice();
  }

  solved() {
    if (!this.play) return;
    const { run } = this.play;
    const slot = this.#entry?.slot;
    slot?.forget();
    this.#congratulate(run, slot ? this.#score(run) : false);
    this.#showRecords();
    this.chooser.refresh();
  }

  /** Returns whether it is a new best time. @param {Run} run */
  #score({ kind, clock: { elapsed }, aided, daily }) {
    return store.update(({ streak, tallies }) => {
      if (daily) countDaily(streak, daily);
      return countGoal(tallies, kind, { elapsed, aided });
    });
  }

  #noteHelp() {
    if (this.play?.run.aided) this.#entry?.slot?.markHelped();
  }

  /** @param {Run} run @param {boolean} best */
  #congratulate({ maze, clock, aided, daily }, best) {
    const { days } = store.read().streak;
    const time = formatRecord(clock.elapsed);
    const streak = daily && days > 1 && translate('That is {days} days in a row!', { days });
    const record = best && translate('A new best time!');
    const [solved, took] = aided
      ? [translate('Solved in {time}, with a little help!', { time }),
        translate('You took {time}, with a little help.', { time })]
      : [translate('Solved in {time}!', { time }), translate('You took {time}.', { time })];
    this.stage.say(sentences(solved, record, streak), 'good');
    const found = recast(maze.data, translate('You found the flag!'));
    this.stage.openNotice(record || found, sentences(took, streak),
      [this.#nextButton('primary'),
        button('answer', translate('My route'), () => this.stage.closeNotice())]);
    this.stage.celebrate();
    this.sound.fanfare();
  }

  #nextButton(look = '') {
    return button('next', this.chooser.nextLabel, () => this.chooser.next(), look);
  }

  /** @param {Run} run */
  #offerToContinue(run) {
    const time = formatTime(run.clock.elapsed);
    this.stage.openNotice(translate('Welcome back!'),
      recast(run.maze.data, translate('The hamster is where you left it, at {time}.', { time })),
      [button('play', translate('Continue'), () => this.stage.closeNotice(), 'primary'),
        this.#nextButton()]);
  }

  #showRecords() {
    this.#records.replaceChildren(recordsCard(store.read().tallies));
  }

  #toggleSound() {
    const on = (this.sound.on = !this.sound.on);
    store.update(({ settings }) => (settings.sound = on));
    this.stage.showSound(on);
    this.sound.step(0);
  }

  #watchVisibility() {
    if (document.hidden) this.play?.run.pause();
    else this.play?.run.resume();
    this.#save();
    this.#catchUp();
  }

  /** Takes up whatever another tab has played. */
  #catchUp() {
    if (document.hidden) return;
    this.#showRecords();
    this.chooser.refresh();
    const [entry, run] = [this.#entry, this.play?.run];
    if (!run || run.solved || !entry?.slot?.isBehind) return;
    // A run that has left the storage, solved or crowded out, goes back only after another move.
    run.touched = false;
    if (!entry.slot.load()) return;
    this.open(entry);
    this.stage.say(translate('Your character is where you left it in another tab.'));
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
    if (run?.touched && !run.solved) this.#entry?.slot?.keep(run.save());
  }
}
