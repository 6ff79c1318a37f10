// Simple sheets for the browser's print dialog: #sheet, #daily?date=DATE and #reprint?code=CODE.
import { button, capitalize, html, icon } from '../dom.js';
import { readMazes } from '../game/characters.js';
import { queryFor } from '../game/choices.js';
import { localDate } from '../game/clock.js';
import { NewMazeForm } from '../game/form.js';
import { clamp } from '../game/geometry.js';
import { language } from '../game/words.js';
import { layOutPages } from './pages.js';
import { MOST_MAZES, PAPERS, PER_PAGE, SheetForm } from './sheet_form.js';
import { fetchTheme, makeMaze, randomSeed, source } from './source.js';

/**
 * @typedef {import('./sheet_form.js').Values} Values
 * @typedef {import('../game/maze.js').MazeData} MazeData
 */

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|CR|GT|PA|PR|SV|VE)\b/;

/** The sheet that was left for another tab. @type {Values | undefined} */
let lastSheet;

/** The address's values, with a default for each that is missing or is no choice. */
function readValues(/** @type {string} */ command, /** @type {URLSearchParams} */ params) {
  const values = Object.fromEntries(params);
  if (!PAPERS.includes(values.paper)) {
    values.paper = LETTER_COUNTRIES.test(navigator.language) ? 'letter' : 'a4';
  }
  if (command === 'daily') values.date ||= localDate();
  if (command === 'reprint') values.code ??= '';
  if (command !== 'sheet') return values;
  if (!PER_PAGE.includes(values['per-page'])) values['per-page'] = PER_PAGE[0];
  values.seed ||= randomSeed();
  values.size ||= 'medium';
  return String(params) ? values : (lastSheet ?? values);
}

/** @param {Values} values */
const mazeSettings = ({ shape, mask, size, style, level }) =>
  ({ shape, mask, size, style, level: Number(level) });

class Sheets {
  #command;
  #values;
  #mazeForm;
  #sheetForm;
  #pending = new AbortController();
  /** The mazes so far of one query, so that a new title or count does not make them again. */
  #made = { query: '', mazes: /** @type {MazeData[]} */ ([]) };
  #pages = html('div', { class: 'pages', role: 'region', 'aria-label': 'Preview', tabindex: '0' });
  #error = html('p', { class: 'error', role: 'alert' });
  #print = button('print', 'Print', () => print(), 'primary');

  /** @param {HTMLElement} element @param {string} command @param {Values} values */
  constructor(element, command, values) {
    this.#command = command;
    this.#values = values;
    const isSeries = command === 'sheet';
    const choose = (/** @type {object} */ change) => this.#choose(change);
    this.#mazeForm = new NewMazeForm(choose, source.masks);
    this.#sheetForm = new SheetForm(values, isSeries, choose);
    const fresh = isSeries ? button('shuffle', 'New mazes', () => choose({ seed: randomSeed() }))
      : html('a', { class: 'button', href: '#sheet' }, icon('shuffle'), 'New mazes');
    element.className = 'sheets';
    element.append(
      html('h1', { class: 'visually-hidden' }, 'Puzzle sheets'),
      html('div', { class: 'sheet-actions' },
        html('div', { class: 'game-row' }, this.#print, fresh), this.#error),
      this.#pages,
      html('div', { class: 'sheet-form' },
        isSeries && html('div', { class: 'game-panel card', ...language }, this.#mazeForm.element),
        this.#sheetForm.element));
    this.#refresh();
  }

  unmount() {
    this.#pending.abort();
    if (this.#command === 'sheet') lastSheet = this.#values;
  }

  /** @param {object} change */
  #choose(change) {
    for (const [name, value] of Object.entries(change)) {
      if (value) this.#values[name] = String(value);
      else delete this.#values[name];
    }
    this.#refresh();
  }

  async #refresh() {
    const values = this.#values;
    this.#pending.abort();
    const { signal } = (this.#pending = new AbortController());
    history.replaceState(null, '', `#${this.#command}?${new URLSearchParams(values)}`);
    this.#mazeForm.show(mazeSettings(values));
    this.#sheetForm.show(values);
    this.#pages.ariaBusy = 'true';
    this.#print.disabled = true;
    const pages = await this.#layOut(signal).catch((/** @type {Error} */ error) => error);
    if (signal.aborted) return;
    const failed = pages instanceof Error;
    this.#pages.replaceChildren(...(failed ? [] : pages));
    this.#error.textContent = failed ? `${capitalize(pages.message)}.` : '';
    this.#pages.ariaBusy = 'false';
    this.#print.disabled = failed;
  }

  /** @param {AbortSignal} signal */
  async #layOut(signal) {
    const { title = '', paper, theme, answers, count, 'per-page': each } = this.#values;
    const isSeries = this.#command === 'sheet';
    const perPage = isSeries ? Number(each) : 1;
    const wanted = isSeries ? clamp(Math.trunc(Number(count)) || perPage, 1, MOST_MAZES) : 1;
    const [mazes, cast] =
      await Promise.all([this.#make(wanted, signal), theme ? fetchTheme(theme) : undefined]);
    const dressed = mazes.map((maze) => readMazes({ ...cast, mazes: [{ ...maze }] })[0]);
    return layOutPages(dressed, { title, paper, perPage, answers: answers !== 'no' });
  }

  /** @param {number} count @param {AbortSignal} signal */
  async #make(count, signal) {
    const { seed = '', date, code } = this.#values;
    const query = { ...queryFor(mazeSettings(this.#values)), seed, date, code };
    if (JSON.stringify(query) !== this.#made.query) {
      this.#made = { query: JSON.stringify(query), mazes: [] };
    }
    const { mazes } = this.#made;
    for (let index = mazes.length; index < count; index++) {
      mazes[index] = await makeMaze(this.#command, { ...query, first: String(index + 1) }, signal);
    }
    return mazes.slice(0, count);
  }
}

/** @param {HTMLElement} element @param {string} command @param {URLSearchParams} params */
export const mountSheets = (element, command, params) =>
  new Sheets(element, command, readValues(command, params));
