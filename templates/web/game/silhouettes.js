// The field that chooses a silhouette. Its pictures are fetched when it is first unfolded.
import { capitalize, html, icon } from '../dom.js';
import { silhouette } from '../silhouette.js';
import { translate } from './words.js';

export class SilhouettePicker {
  #chosen = '';
  #sample = html('span');
  #tiles = html('div',
    { class: 'segmented', role: 'radiogroup', 'aria-label': translate('Silhouette') });
  element = html('details', { class: 'game-silhouettes' },
    html('summary', {}, translate('Silhouette'), this.#sample), this.#tiles);

  /**
   * @param {import('./main.js').Source['masks']} listMasks
   * @param {(mask: string) => void} choose
   */
  constructor(listMasks, choose) {
    this.element.addEventListener('toggle', async () => {
      if (this.#tiles.childElementCount > 1) return;
      const masks = await listMasks().catch(() => []);
      this.#tiles.replaceChildren(...['', ...masks.map(({ name }) => name)].map(tile));
      this.#check();
    });
    this.#tiles.addEventListener('change', ({ target }) =>
      target instanceof HTMLInputElement && choose(target.value));
  }

  /** @param {string} mask */
  show(mask) {
    if (mask !== this.#chosen) this.#sample.replaceChildren(mask && silhouette(mask));
    this.#chosen = mask;
    this.#check();
  }

  #check() {
    for (const input of this.#tiles.querySelectorAll('input')) {
      input.checked = input.value === this.#chosen;
    }
  }
}

/** Silhouettes have only English names. @param {string} mask */
function tile(mask) {
  const name = mask ? capitalize(mask.replaceAll('-', ' ')) : translate('No silhouette');
  const radio = html('input', {
    type: 'radio', name: 'game-mask', value: mask, 'aria-label': name, ...(mask && { lang: 'en' }),
  });
  return html('label', { title: name }, radio, mask ? silhouette(mask) : icon('none'));
}
