// The new mazes that the game offers. Every combination that comes out of here can be made.

/**
 * @typedef {{shape: string, size: string, style: string, level?: number, mask?: string}} Settings
 */
/** @typedef {'shape' | 'size' | 'style'} Setting */

/** @type {Record<Setting, string[]>} */
export const CHOICES = {
  shape: ['square', 'circle', 'hexagon', 'triangle', 'octagon', 'organic'],
  size: ['tiny', 'small', 'medium', 'large', 'huge'],
  style: ['digging', 'stick-toppling', 'wall-growing', 'labyrinth'],
};

export const HIGHEST_LEVEL = 13;

/** @param {string} style @param {string} shape @param {string} mask */
export const styleFits = (style, shape, mask) =>
  style !== 'stick-toppling' || (shape === 'square' && !mask);

/** The level that a stored value or an address names, or 0. @param {unknown} value */
export function levelOf(value) {
  const level = Number(value);
  return Number.isInteger(level) && level >= 1 && level <= HIGHEST_LEVEL ? level : 0;
}

/**
 * The settings in force: an unknown choice, or a style that does not fit, gives way to the first.
 * @param {Settings} settings
 */
export function settle(settings) {
  /** @param {Setting} setting */
  const known = (setting) =>
    (CHOICES[setting].includes(settings[setting]) ? settings[setting] : CHOICES[setting][0]);
  const shape = known('shape');
  const mask = typeof settings.mask === 'string' ? settings.mask : '';
  const style = styleFits(known('style'), shape, mask) ? known('style') : CHOICES.style[0];
  return { shape, mask, size: known('size'), style, level: levelOf(settings.level) };
}

/**
 * A level chooses its own size and style.
 * @param {Settings} settings @returns {Record<string, string>}
 */
export function queryFor(settings) {
  const { shape, mask, size, style, level } = settle(settings);
  return { shape, ...(mask && { mask }), ...(level ? { level: String(level) } : { size, style }) };
}
