// The game that makes new mazes, which it gets from the server or from the site's own engine.
import { button, capitalize, html, icon } from '../dom.js';
import { levelOf, queryFor } from './choices.js';
import { readMazes } from './characters.js';
import { localDate } from './clock.js';
import { codeForm } from './code_form.js';
import { NewMazeForm } from './form.js';
import { Game } from './game.js';
import { streakDays } from './records.js';
import { Slot } from './slot.js';
import { Unfinished } from './unfinished.js';
import { learnLanguage, sentences, translate } from './words.js';

/** @typedef {import('./game.js').Chooser} Chooser */
/** @typedef {import('./maze.js').MazeData} MazeData */
/** @typedef {(signal: AbortSignal) => Promise<MazeData>} Order */
/** @typedef {Record<string, string>} Query */

/**
 * Commands and queries are those of the server's routes.
 * @typedef {object} Source
 * @property {(command: string, query: Query, signal: AbortSignal)
 *   => Promise<import('./characters.js').MazeFile>} mazes
 * @property {(query: Query) => Promise<import('./words.js').Language>} words
 * @property {() => Promise<{ name: string }[]>} masks the built-in silhouettes
 */

/** @type {Source} */
let source;

/** From the address, as in #play?theme=ocean. */
let theme = '';

/** @param {string} command @param {Query} query @returns {Order} */
const order = (command, query) => async (signal) => {
  const themed = theme ? { ...query, theme, characters: 'yes' } : query;
  return readMazes(await source.mazes(command, themed, signal))[0];
};

const orderToday = () => order('daily', { date: localDate() });

/**
 * A code holds no date, so today's maze is known by comparing the two.
 * @param {string} code @returns {Order}
 */
const orderCode = (code) => async (signal) => {
  const [maze, daily] =
    await Promise.all([order('reprint', { code })(signal), orderToday()(signal)]);
  return maze.code === daily.code ? daily : maze;
};

/** @param {import('./records.js').Streak} streak */
function describeStreak(streak) {
  const counts = { days: streakDays(streak, localDate()), longest: streak.longest };
  if (counts.days === 0) return translate('Solve the daily maze to start a streak.');
  const soFar = counts.days === 1 ? translate('Daily streak: 1 day, longest {longest}.', counts)
    : translate('Daily streak: {days} days, longest {longest}.', counts);
  return sentences(soFar, streak.last === localDate() ? translate('Today is done.')
    : translate('Play today’s to keep it going.'));
}

/** @implements {Chooser} */
class NewMazeChooser {
  nextLabel = translate('Next maze');
  #game;
  #form;
  #loading = new AbortController();
  #streak = html('p', { class: 'muted game-streak' });
  #unfinished = new Unfinished((code) => this.#thenPlay(this.openCode(code)));
  #print = html('a', { class: 'button' }, icon('print'), translate('Print'));

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#form = new NewMazeForm((change) => this.#choose(change), source.masks, game.stage.board);
    const fresh = button('fresh', translate('New maze'), () => this.next(), 'primary');
    const daily =
      button('daily', translate('Daily maze'), () => this.#thenPlay(this.openDaily()));
    this.element = html('section',
      { class: 'game-panel card', 'aria-label': translate('Choose a maze') },
      html('div', { class: 'game-row' }, fresh, daily),
      this.#form.element,
      codeForm(translate('Play'), (code) => this.#thenPlay(this.openCode(code))),
      html('div', { class: 'game-row' }, this.#unfinished.button, this.#print),
      this.#unfinished.list,
      this.#streak);
    this.#form.show(game.store.read().settings);
    this.#unfinished.show([]);
    this.#print.hidden = true;
  }

  refresh() {
    const { settings, streak, unfinished } = this.#game.store.read();
    const maze = this.#game.play?.run.maze.data;
    this.#streak.textContent = describeStreak(streak);
    this.#form.show(settings);
    this.#unfinished.show(unfinished, maze?.code);
    this.#print.hidden = !maze;
    this.#print.href = maze?.date ? `#daily?date=${maze.date}` : `#reprint?code=${maze?.code}`;
  }

  next() {
    this.#thenPlay(this.openFresh());
  }

  stop() {
    this.#loading.abort();
  }

  openFresh() {
    const query = queryFor(this.#game.store.read().settings);
    return this.#open(order('sheet', query), { level: levelOf(query.level) });
  }

  openDaily(asking = false) {
    return this.#open(orderToday(), { asking, address: '#play?daily' });
  }

  /** @param {string} code */
  openCode(code, asking = false, level = 0) {
    return this.#open(orderCode(code), { asking, level });
  }

  /** The maze that was left unfinished last, or else a fresh one. */
  openLatest() {
    const [latest] = this.#game.store.read().unfinished;
    return latest ? this.openCode(latest.code, true) : this.openFresh();
  }

  /** @param {Partial<import('./store.js').Settings>} change */
  #choose(change) {
    const { store } = this.#game;
    this.#form.show(store.update(({ settings }) => Object.assign(settings, change)));
    this.openFresh();
  }

  /**
   * The last request wins, and a failed one leaves the maze in play. Returns whether it opened.
   * The address then names the maze, so that Back and a reload return to it.
   * @param {Order} fetchMaze
   */
  async #open(fetchMaze, { asking = false, level = 0, address = '' }) {
    this.stop();
    const { signal } = (this.#loading = new AbortController());
    const data = await fetchMaze(signal).catch((/** @type {Error} */ error) => error);
    if (signal.aborted) return false;
    if (data instanceof Error) {
      this.#game.refuse(capitalize(data.message));
      this.refresh();
      return false;
    }
    address ||= `#play?code=${data.code}${level ? `&level=${level}` : ''}`;
    const themed = `${address.includes('?') ? '&' : '?'}${new URLSearchParams({ theme })}`;
    history.replaceState(null, '', theme ? address + themed : address);
    this.#game.open({ data, level, slot: new Slot(this.#game.store, data.code) }, asking);
    return true;
  }

  /**
   * Brings the board, or the reason for not opening, before the player.
   * @param {Promise<boolean>} opening
   */
  async #thenPlay(opening) {
    const opened = await opening;
    this.#game.stage.element.scrollIntoView({ block: 'nearest' });
    if (opened) this.#game.stage.board.focus({ preventScroll: true });
  }
}

/** @param {HTMLElement} element @param {URLSearchParams} params */
function mountGame(element, params) {
  theme = params.get('theme') ?? '';
  const game = new Game(element, (game) => new NewMazeChooser(game));
  element.prepend(html('h1', { class: 'visually-hidden' }, translate('Play')));
  const { chooser } = game;
  const code = params.get('code');
  if (code) chooser.openCode(code, true, levelOf(params.get('level')));
  else if (params.has('daily')) chooser.openDaily(true);
  else chooser.openLatest();
  return {
    unmount() {
      chooser.stop();
      game.destroy();
      element.replaceChildren();
    },
  };
}

/** @param {Source} given @returns {Promise<import('../router.js').Part>} */
export async function loadGame(given) {
  source = given;
  await learnLanguage(source.words);
  return { tab: 'play', mount: mountGame };
}
