// The fields that choose a new maze: a shape, and either a size and a style or a level.
import { capitalize, html, icon } from '../dom.js';
import { CHOICES, HIGHEST_LEVEL, settle, styleFits } from './choices.js';

/** @typedef {import('./store.js').Settings} Settings */

/** Whom a level suits, by the highest level of each band. @type {[number, string][]} */
const AGES = [
  [2, 'ages 4 to 5'], [4, 'ages 5 to 6'], [6, 'ages 7 to 8'], [8, 'ages 9 to 11'],
  [10, 'ages 12 and over'], [HIGHEST_LEVEL, 'for a long evening'],
];

export class NewMazeForm {
  #choose;
  #slider = html('input', {
    type: 'range', min: '1', max: String(HIGHEST_LEVEL), value: '4', 'aria-label': 'Level',
  });
  #reading = html('p', { 'aria-hidden': 'true' });
  #byLevel = html('div', { class: 'game-level' }, this.#reading, this.#slider);
  #misfit = html('p', { class: 'muted' }, 'Stick toppling needs squares, so this maze is dug.');
  #bySize;

  /** @param {(change: Partial<Settings>) => void} choose @param {HTMLElement} board */
  constructor(choose, board) {
    this.#choose = choose;
    const level = () => this.#slider.valueAsNumber;
    this.#bySize = html('div', { class: 'game-fields' },
      this.#setting('size'), this.#setting('style'), this.#misfit);
    this.element = html('div', { class: 'game-fields' },
      this.#setting('shape'),
      radios('measure', ['by-size', 'by-level'],
        (value) => choose({ level: value === 'by-level' ? level() : 0 })),
      this.#bySize, this.#byLevel);
    this.#slider.addEventListener('input', () => this.#readLevel());
    this.#slider.addEventListener('change', () => choose({ level: level() }));
    // After a click the arrows should move the hamster, not the choice.
    this.element.addEventListener('click', ({ detail, target }) => {
      if (detail > 0 && target instanceof HTMLInputElement) board.focus({ preventScroll: true });
    });
  }

  /** @param {Settings} settings */
  show(settings) {
    const { shape, size, style, level } = settle(settings);
    const chosen = [shape, size, style, level ? 'by-level' : 'by-size'];
    for (const input of this.element.querySelectorAll('input')) {
      input.checked = chosen.includes(input.value);
      input.disabled = input.name === 'game-style' && !styleFits(input.value, shape);
    }
    this.#misfit.hidden = styleFits(settings.style, shape);
    this.#bySize.hidden = level > 0;
    this.#byLevel.hidden = level === 0;
    if (level && document.activeElement !== this.#slider) this.#slider.valueAsNumber = level;
    this.#readLevel();
  }

  #readLevel() {
    const level = this.#slider.valueAsNumber;
    const [, ages] = AGES.find(([highest]) => level <= highest) ?? [];
    this.#slider.ariaValueText = `${level}, ${ages}`;
    this.#reading.replaceChildren(html('strong', {}, `Level ${level}`),
      html('span', { class: 'muted' }, ages));
  }

  /** @param {import('./choices.js').Setting} setting */
  #setting(setting) {
    return radios(setting, CHOICES[setting], (value) => this.#choose({ [setting]: value }));
  }
}

/** @param {string} name @param {string[]} values @param {(value: string) => void} choose */
function radios(name, values, choose) {
  const labels = values.map((value) => {
    const radio = html('input', { type: 'radio', name: `game-${name}`, value });
    radio.addEventListener('change', () => choose(value));
    const picture = name === 'shape' && icon(/** @type {import('../dom.js').IconName} */ (value));
    return html('label', {}, radio, picture, capitalize(value.replace('-', ' ')));
  });
  const role = { role: 'radiogroup', 'aria-label': capitalize(name) };
  return html('div', { class: `segmented game-${name}`, ...role }, ...labels);
}
