// The game in the app, with its mazes from the server.
import { fetchFile } from '../api.js';
import { button, capitalize, html, icon } from '../dom.js';
import { localDate } from './clock.js';
import { Game } from './game.js';
import { streakDays } from './records.js';

/** @typedef {import('./game.js').Chooser} Chooser */
/** @typedef {'shape' | 'size' | 'style'} Setting */

/** @type {Record<Setting, string[]>} */
const CHOICES = {
  shape: ['square', 'circle', 'hexagon'],
  size: ['tiny', 'small', 'medium', 'large', 'huge'],
  style: ['digging', 'stick-toppling', 'wall-growing'],
};

/** @param {string} route @param {Record<string, string>} query @param {AbortSignal} signal */
async function fetchMaze(route, query, signal) {
  const { blob } = await fetchFile(`${route}.json`, new URLSearchParams(query), { signal });
  return /** @type {import('./maze.js').MazeData} */ (JSON.parse(await blob.text()).mazes[0]);
}

/** @implements {Chooser} */
class ServerChooser {
  nextLabel = 'Next maze';
  #game;
  #loading = new AbortController();
  #streak = html('p', { class: 'muted game-streak' });
  #continue = button('play', 'Continue', () => this.#thenPlay(this.openLatest()));
  #print = html('a', { class: 'button' }, icon('print'), 'Print');

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    const fresh = button('fresh', 'New maze', () => this.next(), 'primary');
    const daily = button('daily', 'Daily maze', () => this.#thenPlay(this.openDaily()));
    this.element = html('section', { class: 'game-panel card', 'aria-label': 'Choose a maze' },
      html('div', { class: 'game-row' }, fresh, daily),
      this.#radios('shape'), this.#radios('size'), this.#radios('style'),
      this.#codeForm(),
      html('div', { class: 'game-row' }, this.#continue, this.#print),
      this.#streak);
    this.#print.hidden = this.#continue.hidden = true;
  }

  refresh() {
    const { streak } = this.#game.store.read();
    const days = streakDays(streak, localDate());
    const today = streak.last === localDate() ? 'Today is done.' : 'Play today’s to keep it going.';
    this.#streak.textContent = days === 0 ? 'Solve the daily maze to start a streak.'
      : `Daily streak: ${days} ${days === 1 ? 'day' : 'days'}, longest ${streak.longest}. ${today}`;
    this.#continue.hidden = !this.#latest;
    this.#print.hidden = false;
    this.#print.href = `#reprint?code=${encodeURIComponent(this.#code ?? '')}`;
  }

  next() {
    this.#thenPlay(this.openFresh());
  }

  stop() {
    this.#loading.abort();
  }

  openFresh() {
    const { shape, size, style } = this.#game.store.read().settings;
    return this.#open('sheet', { shape, size, style }, '#play');
  }

  openDaily(asking = false) {
    return this.#open('daily', { date: localDate() }, '#play?daily', asking);
  }

  /** @param {string} code */
  openCode(code, asking = false) {
    return this.#open('reprint', { code }, `#play?${new URLSearchParams({ code })}`, asking);
  }

  /** The maze that was left unfinished last, or else a fresh one. */
  openLatest(asking = false) {
    const code = this.#latest?.code;
    return code ? this.#open('reprint', { code }, '#play', asking) : this.openFresh();
  }

  get #code() {
    return this.#game.play?.run.maze.data.code;
  }

  get #latest() {
    return this.#game.store.read().unfinished.find(({ code }) => code !== this.#code);
  }

  /**
   * The last request wins, and a failed one leaves the maze in play. Returns whether it opened.
   * @param {string} route @param {Record<string, string>} query @param {string} hash
   */
  async #open(route, query, hash, asking = false) {
    this.stop();
    const { signal } = (this.#loading = new AbortController());
    const maze = await fetchMaze(route, query, signal).catch((/** @type {Error} */ error) => error);
    if (signal.aborted) return false;
    if (maze instanceof Error) {
      this.#game.refuse(capitalize(maze.message));
      return false;
    }
    history.replaceState(null, '', hash);
    this.#game.open(maze, { asking });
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

  /** @param {Setting} setting */
  #radios(setting) {
    const { store, stage } = this.#game;
    const labels = CHOICES[setting].map((value) => {
      const radio = html('input', { type: 'radio', name: `game-${setting}`, value });
      radio.checked = store.read().settings[setting] === value;
      radio.addEventListener('change', () => {
        store.update((state) => (state.settings[setting] = value));
        this.openFresh();
      });
      // After a click the arrows should move the hamster, not the choice.
      radio.addEventListener('click', ({ detail }) => {
        if (detail > 0) stage.board.focus({ preventScroll: true });
      });
      const shape = /** @type {import('../dom.js').IconName} */ (value);
      const words = capitalize(value.replace('-', ' '));
      return html('label', {}, radio, setting === 'shape' ? icon(shape) : '', words);
    });
    const role = { role: 'radiogroup', 'aria-label': capitalize(setting) };
    return html('div', { class: 'segmented', ...role }, ...labels);
  }

  #codeForm() {
    const field = html('input', {
      class: 'input', 'aria-label': 'Maze code', placeholder: 'Code from a sheet', required: '',
      autocapitalize: 'characters', autocomplete: 'off', spellcheck: 'false',
    });
    const form = html('form', { class: 'game-code-form' },
      field, html('button', { class: 'button' }, 'Play'));
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#thenPlay(this.openCode(field.value.trim()));
    });
    return form;
  }
}

/** @param {HTMLElement} element @param {URLSearchParams} params */
export function mountGame(element, params) {
  const game = new Game(element, (game) => new ServerChooser(game));
  const { chooser } = game;
  const code = params.get('code');
  if (code) chooser.openCode(code, true);
  else if (params.has('daily')) chooser.openDaily(true);
  else chooser.openLatest(true);
  return {
    unmount() {
      chooser.stop();
      game.destroy();
      element.replaceChildren();
    },
  };
}
