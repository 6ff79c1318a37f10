// What a maze is called, above the board and in the lists.
import { capitalize } from '../dom.js';
import { language, translate } from './words.js';

/** @param {string} measure such as "small", "level 4", "12" or "12x14" @param {string} shape */
function measuredShape(measure, shape) {
  const [, level] = measure.match(/^level (\d+)/) ?? [];
  if (level) return translate('level {level} {shape}', { level, shape });
  if (/^\d+x/.test(measure)) return `${shape}, ${measure.replace('x', ' × ')}`;
  return /^\d/.test(measure) ? translate('{shape}, size {size}', { size: measure, shape })
    : translate('{size} {shape}', { size: translate(measure), shape });
}

/** A kind is stored in English, as in "12x14 square (woven)". @param {string} kind */
export function kindTitle(kind) {
  const [, measure, shape, twists] = kind.match(/^(level \d+|\S+) (\S+)(?: \((.*)\))?$/) ?? [];
  if (!shape) return capitalize(kind);
  const title = capitalize(measuredShape(measure, translate(shape)));
  return twists ? `${title} (${twists.split(', ').map((twist) => translate(twist)).join(', ')})`
    : title;
}

/** @param {string} date as in 2027-03-04 */
export function dayTitle(date) {
  const day = new Date(date).toLocaleDateString(language.lang, {
    month: 'long', day: 'numeric', timeZone: 'UTC',
  });
  return translate('{day} maze', { day });
}

/** @param {import('./run.js').Run} run */
export const runTitle = ({ maze: { data: { name, date } }, kind }) =>
  name || (date ? dayTitle(date) : kindTitle(kind));

/** A run from the first release has no kind. @param {import('./run.js').SavedRun} saved */
export const savedTitle = ({ code, daily, kind }) =>
  (daily ? dayTitle(daily) : kindTitle(String(kind ?? code)));
