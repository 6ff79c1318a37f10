// The stopwatch of a run, and the calendar of the daily maze.

const DAY_MS = 86_400_000;

export class Clock {
  #now;
  #banked;
  /** @type {number | undefined} */
  #since;

  /** @param {() => number} now in milliseconds */
  constructor(now, elapsed = 0) {
    this.#now = now;
    this.#banked = elapsed;
  }

  get running() {
    return this.#since !== undefined;
  }

  get elapsed() {
    return Math.round(this.#banked + (this.#since === undefined ? 0 : this.#now() - this.#since));
  }

  start() {
    this.#since ??= this.#now();
  }

  stop() {
    this.#banked = this.elapsed;
    this.#since = undefined;
  }
}

/** @param {number} number */
const twoDigits = (number) => String(number).padStart(2, '0');

/** As in 1:07 or 1:02:07. @param {number} milliseconds */
export function formatTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${front}:${twoDigits(seconds % 60)}`;
}

/** As in 1:07.4, since records can differ by less than a second. @param {number} milliseconds */
export const formatRecord = (milliseconds) =>
  `${formatTime(milliseconds)}.${Math.floor(milliseconds / 100) % 10}`;

/** The date on the player's own calendar, as in 2027-03-04. */
export const localDate = (moment = new Date()) =>
  `${moment.getFullYear()}-${twoDigits(moment.getMonth() + 1)}-${twoDigits(moment.getDate())}`;

/** Such dates are parsed as UTC, where no day is short. @param {string} from @param {string} to */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY_MS;
