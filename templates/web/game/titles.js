// What a maze is called, above the board and in the lists.
import { capitalize } from '../dom.js';

/**
 * A kind is stored as in "small circle" or "12x14 square (woven)". A size in figures needs words.
 * @param {string} kind
 */
export function kindTitle(kind) {
  const [, columns, rows, shape, twists] = kind.match(/^(\d+)(?:x(\d+))? (\S+)(.*)/) ?? [];
  if (!shape) return capitalize(kind);
  return `${capitalize(shape)}, ${rows ? `${columns} × ${rows}` : `size ${columns}`}${twists}`;
}

/** @param {string} date as in 2027-03-04 */
export function dayTitle(date) {
  const day = new Date(date).toLocaleDateString('en', {
    month: 'long', day: 'numeric', timeZone: 'UTC',
  });
  return `${day} maze`;
}

/** @param {import('./run.js').Run} run */
export const runTitle = ({ maze: { data: { name, date } }, kind }) =>
  name || (date ? dayTitle(date) : kindTitle(kind));

/** A run from the first release has no kind. @param {import('./run.js').SavedRun} saved */
export const savedTitle = ({ code, daily, kind }) =>
  (daily ? dayTitle(daily) : kindTitle(String(kind ?? code)));
