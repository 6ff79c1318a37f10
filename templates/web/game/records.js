// What a player has achieved: records for each shape and size, and the daily streak.
import { daysBetween } from './clock.js';

/**
 * Times are in milliseconds.
 * @typedef {object} Tally
 * @property {string} kind the size or level and the shape, as in "medium circle"
 * @property {number} goals
 * @property {number} unaided
 * @property {number} best  of the unaided goals
 * @property {number} total of all the goals
 */

/**
 * A spell is a row of solved days. A streak is the latest, and keeps some earlier ones, which a
 * daily maze that is finished late may join to it.
 * @typedef {{last: string, days: number}} Spell
 * @typedef {Spell & {longest: number, earlier: Spell[]}} Streak
 */

const MOST_EARLIER_SPELLS = 12;

/**
 * A silhouette, tunnels or loops change how long a size takes, so they have records of their own.
 * Mazes that were chosen by level differ in size, so they go by that level.
 * @param {import('./maze.js').MazeData} maze
 */
export function kindOf({ shape, size, style, mask, tunnels, passages, cells }, level = 0) {
  const hasLoops = passages.length >= cells.length;
  const twists = [mask, tunnels.length > 0 && 'woven', hasLoops && 'braided',
    style === 'labyrinth' && style].filter(Boolean);
  const measure = level ? `level ${level}` : size;
  return `${measure} ${shape}${twists.length > 0 ? ` (${twists.join(', ')})` : ''}`;
}

/**
 * Returns whether the time beats an earlier best.
 * @param {Tally[]} tallies @param {string} kind @param {{elapsed: number, aided: boolean}} run
 */
export function countGoal(tallies, kind, { elapsed, aided }) {
  let tally = tallies.find((other) => other.kind === kind);
  if (!tally) tallies.push((tally = { kind, goals: 0, unaided: 0, best: 0, total: 0 }));
  tally.goals++;
  tally.total += elapsed;
  if (aided) return false;
  const beats = tally.unaided > 0 && elapsed < tally.best;
  if (beats || tally.unaided === 0) tally.best = elapsed;
  tally.unaided++;
  return beats;
}

/** Sorts them, and makes one of those that touch or overlap. @param {Spell[]} spells */
function joinSpells(spells) {
  /** @type {Spell[]} */
  const joined = [];
  for (const { last, days } of spells.sort((a, b) => daysBetween(a.last, b.last))) {
    const later = joined[0];
    const gap = later ? daysBetween(last, later.last) : Infinity;
    if (later && gap <= later.days) later.days = Math.max(later.days, gap + days);
    else joined.unshift({ last, days });
  }
  return joined;
}

/** @param {Streak} streak @param {string} date of the daily maze that was solved */
export function countDaily(streak, date) {
  const known = [...streak.earlier, streak, { last: date, days: 1 }];
  const spells = joinSpells(known.filter(({ days }) => days > 0));
  streak.longest = Math.max(streak.longest, ...spells.map(({ days }) => days));
  Object.assign(streak, spells.pop());
  streak.earlier = spells.slice(-MOST_EARLIER_SPELLS);
}

/**
 * A streak lives until a whole day has been missed.
 * @param {Streak} streak @param {string} today
 */
export const streakDays = (streak, today) =>
  (daysBetween(streak.last, today) <= 1 ? streak.days : 0);
