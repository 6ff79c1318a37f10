// What a player has achieved: records for each shape and size, and the daily streak.
import { daysBetween } from './clock.js';

/**
 * Times are in milliseconds.
 * @typedef {object} Tally
 * @property {string} kind the shape and size, as in "medium circle"
 * @property {number} goals
 * @property {number} unaided
 * @property {number} best  of the unaided goals
 * @property {number} total of all the goals
 */

/** @typedef {{last: string, days: number, longest: number}} Streak */

/**
 * A silhouette, tunnels or loops change how long a size takes, so they have records of their own.
 * @param {import('./maze.js').MazeData} maze
 */
export function kindOf({ shape, size, style, mask, tunnels, passages, cells }) {
  const hasLoops = passages.length >= cells.length;
  const twists = [mask, tunnels.length > 0 && 'woven', hasLoops && 'braided',
    style === 'labyrinth' && style].filter(Boolean);
  return `${size} ${shape}${twists.length > 0 ? ` (${twists.join(', ')})` : ''}`;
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

/** @param {Streak} streak @param {string} date of the daily maze that was solved */
export function countDaily(streak, date) {
  const gap = daysBetween(streak.last, date);
  if (gap <= 0) return;
  streak.days = gap === 1 ? streak.days + 1 : 1;
  streak.last = date;
  streak.longest = Math.max(streak.longest, streak.days);
}

/**
 * A streak lives until a whole day has been missed.
 * @param {Streak} streak @param {string} today
 */
export const streakDays = (streak, today) =>
  (daysBetween(streak.last, today) <= 1 ? streak.days : 0);
