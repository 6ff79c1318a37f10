// Keeps each tab's work in the browser, across reloads and restarts.
import { localDate } from '../game/clock.js';

/**
 * @typedef {import('./draft.js').Work} Work
 * @typedef {{ version: number, work: Work, past: Work[] }} Stored
 */

const VERSION = 1;

/** @param {string} tab */
const keyOf = (tab) => `mazepress.studio.${tab}`;

/** @param {string} tab @returns {Partial<Stored>} */
function read(tab) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(tab)) ?? '{}') ?? {};
  } catch {
    return {};
  }
}

/** @param {Work | undefined} work */
const isSound = (work) => Array.isArray(work?.chosen) && work.chosen.every(Array.isArray);

/** @param {string} tab */
export function loadWork(tab) {
  const { version, work, past } = read(tab);
  if (version !== VERSION || !work || !isSound(work)) return undefined;
  return { work, past: Array.isArray(past) ? past.filter(isSound) : [] };
}

/**
 * Whether it was stored. A newer release's work is left as it is.
 * @param {string} tab
 * @param {import('./draft.js').Draft} draft
 */
export function storeWork(tab, draft) {
  if ((read(tab).version ?? 0) > VERSION) return false;
  const work = draft.work();
  // Whoever printed today's maze wants tomorrow's tomorrow.
  work.chosen = work.chosen.filter(([option, value]) => option !== 'date' || value !== localDate());
  try {
    localStorage.setItem(keyOf(tab), JSON.stringify({ version: VERSION, work, past: draft.past }));
    return true;
  } catch {
    return false;
  }
}
