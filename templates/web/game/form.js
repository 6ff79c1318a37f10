// The fields that choose a new maze: a shape, a silhouette, and a size and a style or a level.
import { capitalize, html, icon } from '../dom.js';
import { CHOICES, HIGHEST_LEVEL, settle, styleFits } from './choices.js';
import { SilhouettePicker } from './silhouettes.js';
import { translate } from './words.js';

/** @typedef {import('./choices.js').Settings} Settings */

/** The highest level of each band, and the ages that it suits. */
const AGES = [[2, 4, 5], [4, 5, 6], [6, 7, 8], [8, 9, 11], [10, 12]];

/** @param {number} level */
function whomItSuits(level) {
  const [, from, to] = AGES.find(([highest]) => level <= highest) ?? [];
  if (!from) return translate('for a long evening');
  return to ? translate('ages {from} to {to}', { from, to })
    : translate('ages {from} and over', { from });
}

export class NewMazeForm {
  #choose;
  #slider = html('input', {
    type: 'range', min: '1', max: String(HIGHEST_LEVEL), value: '4',
    'aria-label': translate('Level'),
  });
  #reading = html('p', { 'aria-hidden': 'true' });
  #byLevel = html('div', { class: 'game-level' }, this.#reading, this.#slider);
  #misfit = html('p', { class: 'muted' },
    translate('Stick toppling needs squares, so this maze is dug.'));
  #bySize;
  #silhouettes;

  /**
   * @param {(change: Partial<Settings>) => void} choose
   * @param {import('./main.js').Source['masks']} listMasks
   * @param {HTMLElement} [board]
   */
  constructor(choose, listMasks, board) {
    this.#choose = choose;
    this.#silhouettes = new SilhouettePicker(listMasks, (mask) => choose({ mask }));
    const level = () => this.#slider.valueAsNumber;
    this.#bySize = html('div', { class: 'game-fields' },
      this.#setting('size'), this.#setting('style'), this.#misfit);
    this.element = html('div', { class: 'game-fields' },
      this.#setting('shape'),
      this.#silhouettes.element,
      radios('measure', ['by-size', 'by-level'],
        (value) => choose({ level: value === 'by-level' ? level() : 0 })),
      this.#bySize, this.#byLevel);
    this.#slider.addEventListener('input', () => this.#readLevel());
    this.#slider.addEventListener('change', () => choose({ level: level() }));
    // After a click the arrows should move the hamster, not the choice.
    this.element.addEventListener('click', ({ detail, target }) => {
      if (detail > 0 && target instanceof HTMLInputElement) board?.focus({ preventScroll: true });
    });
  }

  /** @param {Settings} settings */
  show(settings) {
    const { shape, mask, size, style, level } = settle(settings);
    const chosen = [shape, size, style, level ? 'by-level' : 'by-size'];
    for (const input of this.element.querySelectorAll('input')) {
      if (input.name === 'game-mask') continue;
      input.checked = chosen.includes(input.value);
      input.disabled = input.name === 'game-style' && !styleFits(input.value, shape, mask);
    }
    this.#silhouettes.show(mask);
    this.#misfit.hidden = styleFits(settings.style, shape, mask);
    this.#bySize.hidden = level > 0;
    this.#byLevel.hidden = level === 0;
    if (level && document.activeElement !== this.#slider) this.#slider.valueAsNumber = level;
    this.#readLevel();
  }

  #readLevel() {
    const level = this.#slider.valueAsNumber;
    const ages = whomItSuits(level);
    this.#slider.ariaValueText = `${level}, ${ages}`;
    this.#reading.replaceChildren(html('strong', {}, translate('Level {level}', { level })),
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
    return html('label', {}, radio, picture, capitalize(translate(value.replace('-', ' '))));
  });
  const role = { role: 'radiogroup', 'aria-label': capitalize(translate(name)) };
  return html('div', { class: `segmented game-${name}`, ...role }, ...labels);
}
