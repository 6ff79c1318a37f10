// The game in Chromium: choosing mazes, help, the clock, and what outlives a reload.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, useApp } from '../support/browser.js';
import {
  button, engineMaze, hamsterCell, inkAt, openMaze, recordOf, showsMaze, status, walkByKeys,
} from '../support/game.js';

const { newPage } = await useApp();

const MAZE = engineMaze('--size tiny --seed app');
const OPENING = MAZE.solution.slice(0, 4);

/** A page whose time passes only when the test says so. */
async function pageAt(t, time, options = {}) {
  const page = await newPage(t, { ...DESKTOP, ...options });
  await page.addInitScript(() => {
    window.stopwatch = 0;
    performance.now = () => window.stopwatch;
  });
  const setDate = (moment) => page.addInitScript(fixDate, moment)
    .then(() => page.evaluate(fixDate, moment));
  await setDate(time);
  const pass = (seconds) => page.evaluate((ms) => (window.stopwatch += ms), seconds * 1000);
  return { page, pass, setDate };
}

function fixDate(moment) {
  const Real = (window.RealDate ??= Date);
  window.Date = class extends Real {
    constructor(value = moment) {
      super(value);
    }
  };
}

const setHidden = (page, hidden) => page.evaluate((value) => {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}, hidden);

test('the choices make a fresh maze, are remembered, and give the arrows back', async (t) => {
  const page = await newPage(t);
  await page.goto('/#play');
  for (const name of ['Hexagon', 'Wall growing', 'Tiny']) {
    await page.getByRole('radio', { name }).click();
  }
  await page.getByRole('heading', { name: 'Tiny hexagon' }).waitFor();
  const maze = engineMaze(`reprint ${await page.locator('.game-code').textContent()}`);
  assert.deepEqual([maze.shape, maze.size, maze.style], ['hexagon', 'tiny', 'wall-growing']);
  await walkByKeys(page, maze);
  await page.keyboard.press('Enter');
  await page.locator('.game-code', { hasNotText: maze.code }).waitFor();
  await page.reload();
  await page.getByRole('heading', { name: 'Tiny hexagon' }).waitFor();
});

test('a typed code is played, and a wrong one is explained as text', async (t) => {
  const page = await newPage(t);
  await page.goto(`/#play?code=${encodeURIComponent('<b>X')}`);
  await page.locator('.game-status.error').waitFor();
  assert.equal(await page.locator('.game b').count(), 0);
  await page.getByLabel('Maze code').pressSequentially(` ${MAZE.code.toLowerCase()}\n`);
  await showsMaze(page, MAZE);
  await walkByKeys(page, MAZE, OPENING);
});

test('a hint draws the next cells, and the run then sets no best time', async (t) => {
  const page = await newPage(t);
  await openMaze(page, MAZE);
  await button(page, 'Hint').click();
  assert.deepEqual(await inkAt(page, MAZE, MAZE.solution.slice(1, 7)),
    [...Array(5).fill('hint'), '']);
  await page.reload();
  await button(page, 'Continue').click();
  await walkByKeys(page, MAZE);
  assert.deepEqual((await recordOf(page, 'Tiny square')).slice(0, 3), ['1', '0', '–']);
});

test('the answer takes two presses in a row', async (t) => {
  const page = await newPage(t);
  const inks = async () => [...new Set(await inkAt(page, MAZE, MAZE.solution.slice(4)))];
  await openMaze(page, MAZE);
  await button(page, 'Show answer').click();
  await walkByKeys(page, MAZE, OPENING);
  await button(page, 'Show answer').click();
  assert.deepEqual(await inks(), ['']);
  await button(page, 'Show answer').click();
  assert.deepEqual(await inks(), ['answer']);
  await walkByKeys(page, MAZE, MAZE.solution, 3);
  assert.deepEqual((await recordOf(page, 'Tiny square')).slice(0, 3), ['1', '0', '–']);
});

test('the clock skips the wait before the first move, a hidden tab and a reload', async (t) => {
  const { page, pass } = await pageAt(t, '2027-03-04T12:00Z');
  await openMaze(page, MAZE);
  await pass(100);
  await walkByKeys(page, MAZE, OPENING);
  await pass(5);
  await setHidden(page, true);
  await pass(100);
  await setHidden(page, false);
  await pass(2);
  await page.goto('about:blank');
  await page.goto('/#play');
  await showsMaze(page, MAZE);
  await button(page, 'Continue').click();
  assert.equal(await hamsterCell(page), OPENING.at(-1));
  assert.equal(await page.getByRole('timer').textContent(), '0:07');
  await walkByKeys(page, MAZE, MAZE.solution, 3);
  await status(page, 'Solved in 0:07.0').waitFor();

  await page.reload();
  await page.getByLabel('Maze code').pressSequentially(`${MAZE.code}\n`);
  await showsMaze(page, MAZE);
  await walkByKeys(page, MAZE, OPENING);
  await pass(3);
  await walkByKeys(page, MAZE, MAZE.solution, 3);
  await status(page, 'A new best time').waitFor();
  assert.deepEqual(await recordOf(page, 'Tiny square'), ['2', '2', '0:03.0', '0:05.0']);
});

test('Continue returns to a maze that was left for another', async (t) => {
  const page = await newPage(t);
  await openMaze(page, MAZE);
  await walkByKeys(page, MAZE, OPENING);
  await button(page, 'New maze').click();
  await button(page, 'Continue').click();
  await showsMaze(page, MAZE);
  assert.equal(await hamsterCell(page), OPENING.at(-1));
});

test('the daily maze follows the local date and builds a streak across midnight', async (t) => {
  const { page, setDate } = await pageAt(t, '2027-03-05T23:58+13:00',
    { timezoneId: 'Pacific/Auckland' });
  const [first, second] = ['05', '06'].map((day) => engineMaze(`daily --date 2027-03-${day}`));
  await page.goto('/#play?daily');
  await showsMaze(page, first);
  await walkByKeys(page, first, first.solution.slice(0, 4));
  await setDate('2027-03-06T00:02+13:00');
  await walkByKeys(page, first, first.solution, 3);
  await page.getByText('Daily streak: 1 day,').waitFor();

  await button(page, 'Daily maze').click();
  await showsMaze(page, second);
  await walkByKeys(page, second);
  await status(page, '2 days in a row').waitFor();

  await setDate('2027-03-08T00:01+13:00');
  await page.reload();
  await page.getByText('start a streak').waitFor();
});

const BROKEN_STORAGE = {
  blocked: () => Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('', 'SecurityError');
    },
  }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  },
};

for (const [fault, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`the game works when storage is ${fault}`, async (t) => {
    const page = await newPage(t);
    await page.addInitScript(breakStorage);
    await openMaze(page, MAZE);
    await walkByKeys(page, MAZE);
    await status(page, 'Solved').waitFor();
    assert.deepEqual((await recordOf(page, 'Tiny square')).slice(0, 2), ['1', '1']);
    await page.getByText('This browser is not saving').waitFor();
  });
}

test('there is no sound until it is turned on', async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await openMaze(page, MAZE);
  await walkByKeys(page, MAZE, OPENING);
  assert.equal(await page.evaluate(() => window.notes), 0);
  await button(page, 'Sound').click();
  await walkByKeys(page, MAZE, MAZE.solution, 3);
  assert.ok((await page.evaluate(() => window.notes)) > 6);
  await page.reload();
  await page.getByRole('button', { name: 'Sound', pressed: true }).waitFor();
});

test('Print opens the studio on the maze, and the game lets go of the keys', async (t) => {
  const page = await newPage(t);
  await openMaze(page, MAZE);
  await walkByKeys(page, MAZE, OPENING);
  await page.getByRole('link', { name: 'Print' }).click();
  await page.getByText(`mazepress reprint ${MAZE.code}`).waitFor();
  assert.equal(new URL(page.url()).hash, `#reprint?code=${MAZE.code}`);
  await page.keyboard.press('Backspace');
  await page.goBack();
  await showsMaze(page, MAZE);
  assert.equal(await hamsterCell(page), OPENING.at(-1));
});
