// The game in the app, with its mazes from the server.
import { fetchFile } from '../api.js';
import { button, capitalize, html, icon } from '../dom.js';
import { levelOf, queryFor } from './choices.js';
import { readMazes } from './characters.js';
import { localDate } from './clock.js';
import { NewMazeForm } from './form.js';
import { Game } from './game.js';
import { streakDays } from './records.js';
import { Slot } from './slot.js';
import { Unfinished } from './unfinished.js';
import { sentences, translate, useLanguage } from './words.js';

/** @typedef {import('./game.js').Chooser} Chooser */
/** @typedef {import('./maze.js').MazeData} MazeData */
/** @typedef {(signal: AbortSignal) => Promise<MazeData>} Source */

/** From the address, as in #play?theme=ocean. */
let theme = '';

/**
 * By the route that leaves config.ini out, since that holds defaults for printing.
 * @param {string} command @param {Record<string, string>} query @returns {Source}
 */
const fromServer = (command, query) => async (signal) => {
  const params = new URLSearchParams(theme ? { ...query, theme, characters: 'yes' } : query);
  const { blob } = await fetchFile(`${command}-play.json`, params, { signal });
  return readMazes(JSON.parse(await blob.text()))[0];
};

const fromToday = () => fromServer('daily', { date: localDate() });

/**
 * A code holds no date, so today's maze is known by comparing the two.
 * @param {string} code @returns {Source}
 */
const fromCode = (code) => async (signal) => {
  const [maze, daily] =
    await Promise.all([fromServer('reprint', { code })(signal), fromToday()(signal)]);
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

/** As in /?language=fr#play. If the words cannot be had, the game is in English. */
async function fetchLanguage() {
  const asked = location.href.match(/[?&]language=([\w-]+)/)?.[1];
  const query = new URLSearchParams(asked ? { language: asked } : { browser: navigator.language });
  const file = await fetchFile('play-words.json', query).catch(() => undefined);
  if (file) useLanguage(JSON.parse(await file.blob.text()));
}

await fetchLanguage();

/** @implements {Chooser} */
class ServerChooser {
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
    this.#form = new NewMazeForm((change) => this.#choose(change), game.stage.board);
    const fresh = button('fresh', translate('New maze'), () => this.next(), 'primary');
    const daily =
      button('daily', translate('Daily maze'), () => this.#thenPlay(this.openDaily()));
    this.element = html('section',
      { class: 'game-panel card', 'aria-label': translate('Choose a maze') },
      html('div', { class: 'game-row' }, fresh, daily),
      this.#form.element,
      this.#codeForm(),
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
    return this.#open(fromServer('sheet', query), { level: levelOf(query.level) });
  }

  openDaily(asking = false) {
    return this.#open(fromToday(), { asking, address: '#play?daily' });
  }

  /** @param {string} code */
  openCode(code, asking = false, level = 0) {
    return this.#open(fromCode(code), { asking, level });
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
   * @param {Source} source
   */
  async #open(source, { asking = false, level = 0, address = '' }) {
    this.stop();
    const { signal } = (this.#loading = new AbortController());
    const data = await source(signal).catch((/** @type {Error} */ error) => error);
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

  #codeForm() {
    const field = html('input', {
      class: 'input', 'aria-label': translate('Maze code'), required: '',
      placeholder: translate('Code from a sheet'),
      autocapitalize: 'characters', autocomplete: 'off', spellcheck: 'false',
    });
    const form = html('form', { class: 'game-code-form' },
      field, html('button', { class: 'button' }, translate('Play')));
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#thenPlay(this.openCode(field.value.trim()));
    });
    return form;
  }
}

/** @param {HTMLElement} element @param {URLSearchParams} params */
export function mountGame(element, params) {
  theme = params.get('theme') ?? '';
  const game = new Game(element, (game) => new ServerChooser(game));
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
