// The game in Chromium: choosing mazes, help, the clock, and what outlives a reload.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CHOICES, HIGHEST_LEVEL, queryFor } from '../../templates/web/game/choices.js';
import { assertAccessible } from '../support/axe.js';
import { DESKTOP, PHONE, useApp } from '../support/browser.js';
import {
  button, cellPixels, engineMaze, hamsterCell, inkAt, openMaze, recordOf, showsMaze, status,
  walkByKeys,
} from '../support/game.js';
import { desk } from '../support/program.js';
import { startServer } from '../support/server.js';

const { address, newPage } = await useApp();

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

const shownCode = (page) => page.locator('.game-code', { hasText: '-' }).textContent();
const radio = (page, name) => page.getByRole('radio', { name });

/** Stores these fields before the first page loads. */
const storeFirst = (page, state) => page.addInitScript((text) => {
  localStorage['mazepress.game.v1'] ??= text;
}, JSON.stringify(state));

const setHidden = (page, hidden) => page.evaluate((value) => {
  Object.defineProperty(document, 'hidden', { value, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}, hidden);

/** The same maze may be showing already, so the sign that it has opened is the board's focus. */
async function enterCode(page, code) {
  await page.getByLabel('Maze code').pressSequentially(`${code}\n`);
  await page.locator('.game-board:focus').waitFor();
}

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

test('every maze that the choices can ask for is made', async () => {
  const levels = Array.from({ length: HIGHEST_LEVEL }, (_, index) => ({ level: index + 1 }));
  const sized = CHOICES.size.flatMap((size) => CHOICES.style.map((style) => ({ size, style })));
  for (const shape of CHOICES.shape) {
    for (const rest of [...levels, ...sized]) {
      const query = new URLSearchParams({ ...queryFor({ shape, ...rest }), seed: 'choices' });
      const reply = await fetch(`${address}/sheet-play.json?${query}`, { method: 'HEAD' });
      const warning = reply.headers.get('Mazepress-Warning');
      assert.deepEqual([reply.status, warning], [200, null], `${query}`);
    }
  }
});

test('a style that does not fit the shape gives way, even if it was stored', async (t) => {
  const page = await newPage(t);
  const settings = { shape: 'circle', size: 'tiny', style: 'stick-toppling', sound: false };
  await storeFirst(page, { settings });
  await page.goto('/#play');
  await page.getByRole('heading', { name: 'Tiny circle' }).waitFor();
  await page.getByText('Stick toppling needs squares').waitFor();
  assert.ok(await radio(page, 'Stick toppling').isDisabled());
  assert.ok(await radio(page, 'Digging').isChecked());
  await radio(page, 'Square').click();
  await page.getByRole('heading', { name: 'Tiny square' }).waitFor();
  assert.equal(engineMaze(`reprint ${await shownCode(page)}`).style, 'stick-toppling');
});

test('a level chooses the maze, and names its records even after a reload', async (t) => {
  const page = await newPage(t);
  await page.goto('/#play');
  await radio(page, 'Organic').click();
  await radio(page, 'By level').click();
  await page.getByRole('slider').press('End');
  await page.getByRole('heading', { name: 'Level 13 organic' }).waitFor();
  await page.getByRole('slider').press('Home');
  await page.getByRole('heading', { name: 'Level 1 organic' }).waitFor();
  await page.reload();
  const maze = engineMaze(`reprint ${await shownCode(page)}`);
  assert.deepEqual([maze.shape, Math.round(maze.level)], ['organic', 1]);
  await walkByKeys(page, maze);
  assert.equal((await recordOf(page, 'Level 1 organic'))[0], '1');
});

test('a printer in config.ini does not refuse the game as a file', (t) => {
  const here = desk(t);
  here.write(`${here.env.XDG_CONFIG_HOME}/mazepress/config.ini`, 'printer = kdp\n');
  assert.match(here.run('--format html -o -').stdout, /id="mazes">{"format"/);
  here.refused(/binds at least/, '-o maze.pdf');
});

test('defaults for printing do not reach the game', async (t) => {
  const here = desk(t);
  here.write('settings/mazepress/config.ini',
    'printer = kdp\nseed = always\nmask = cat\nlevel = 9\nweave = 50\ndays = 7\n');
  const server = await startServer({ env: { XDG_CONFIG_HOME: here.path('settings') } });
  t.after(() => server.stop());
  const page = await newPage(t, { ...DESKTOP, baseURL: server.address });
  await openMaze(page, MAZE);
  for (let count = 0; count < 2; count++) {
    const before = await shownCode(page);
    await button(page, 'New maze').click();
    await page.locator('.game-code', { hasNotText: before }).waitFor();
    assert.equal(await page.locator('.game-heading h2').textContent(), 'Small square');
  }
});

test('a typed code is played, and a wrong one is explained as text', async (t) => {
  const page = await newPage(t);
  await page.goto(`/#play?code=${encodeURIComponent('<b>X')}`);
  await page.locator('.game-status.error').waitFor();
  assert.equal(await page.locator('.game b').count(), 0);
  await enterCode(page, ` ${MAZE.code.toLowerCase()}`);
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
  await enterCode(page, MAZE.code);
  await walkByKeys(page, MAZE, OPENING);
  await pass(3);
  await walkByKeys(page, MAZE, MAZE.solution, 3);
  await status(page, 'A new best time').waitFor();
  assert.deepEqual(await recordOf(page, 'Tiny square'), ['2', '2', '0:03.0', '0:05.0']);
});

test('Continue goes to each unfinished maze in turn, and the list to any', async (t) => {
  const page = await newPage(t);
  const mazes = ['square', 'circle', 'hexagon']
    .map((shape) => engineMaze(`--size tiny --seed app --shape ${shape}`));
  for (const maze of mazes) {
    await openMaze(page, maze);
    await walkByKeys(page, maze, maze.solution.slice(0, 2));
  }
  await button(page, 'New maze').click();
  await page.getByRole('heading', { name: 'Small square' }).waitFor();
  for (const maze of [...mazes].reverse()) {
    await button(page, 'Continue').click();
    await showsMaze(page, maze);
    await walkByKeys(page, maze, maze.solution.slice(0, 3), 1);
  }
  await page.getByText('Unfinished mazes').click();
  await page.getByRole('button', { name: 'Tiny circle' }).click();
  await showsMaze(page, mazes[1]);
  assert.equal(await hamsterCell(page), mazes[1].solution[2]);
});

test('an older tab takes up the newer one’s progress, and never undoes it', async (t) => {
  const older = await newPage(t);
  await openMaze(older, MAZE);
  await walkByKeys(older, MAZE, OPENING);
  await setHidden(older, true);
  const newer = await older.context().newPage();
  await openMaze(newer, MAZE);
  await walkByKeys(newer, MAZE, MAZE.solution.slice(0, 7), 3);
  await setHidden(newer, true);
  await setHidden(older, false);
  await older.locator(`.game-board[data-cell="${MAZE.solution[6]}"]`).waitFor();

  await walkByKeys(older, MAZE, MAZE.solution, 6);
  await newer.reload();
  await showsMaze(newer, MAZE);
  assert.equal(await hamsterCell(newer), MAZE.start);
});

test('the daily maze counts from its code, prints with its date, and may end late', async (t) => {
  const { page, setDate } = await pageAt(t, '2027-03-05T23:58Z', { timezoneId: 'UTC' });
  const [first, second] = ['05', '06'].map((day) => engineMaze(`daily --date 2027-03-${day}`));
  await openMaze(page, first);
  await walkByKeys(page, first, first.solution.slice(0, 4));
  await setDate('2027-03-06T00:02Z');
  await openMaze(page, second);
  await walkByKeys(page, second);
  await page.getByText('Daily streak: 1 day,').waitFor();

  await button(page, 'Continue').click();
  await showsMaze(page, first);
  await walkByKeys(page, first, first.solution, 3);
  await page.getByText('Daily streak: 2 days, longest 2. Today is done.').waitFor();
  await page.getByRole('link', { name: 'Print' }).click();
  await page.getByText(/mazepress daily .*--date 2027-03-05/).waitFor({ state: 'attached' });
});

test('the winning tap presses nothing on the card that it brings up', async (t) => {
  const page = await newPage(t, { ...PHONE, viewport: { width: 375, height: 553 } });
  await openMaze(page, MAZE);
  await walkByKeys(page, MAZE, MAZE.solution.slice(0, -1));
  await page.evaluate(() => document.addEventListener('click', () => (window.clicked = true)));
  const [{ x, y }] = await cellPixels(page, MAZE, [MAZE.goal]);
  await page.touchscreen.tap(x, y);
  await status(page, 'Solved').waitFor();
  assert.equal(await page.evaluate(() => window.clicked), undefined);
  await button(page, 'Next maze').tap();
  await page.locator('.game-code', { hasNotText: MAZE.code }).waitFor();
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
  test(`the game says at once that storage is ${fault}, and works`, async (t) => {
    const page = await newPage(t);
    await page.addInitScript(breakStorage);
    await openMaze(page, MAZE);
    await page.getByRole('alert').getByText('This browser is not saving').waitFor();
    await walkByKeys(page, MAZE);
    await status(page, 'Solved').waitFor();
    assert.deepEqual((await recordOf(page, 'Tiny square')).slice(0, 2), ['1', '1']);
  });
}

test('axe finds no fault in play, at the goal or in a refusal, in light or dark', async (t) => {
  const page = await newPage(t);
  const unfinished = ['AAAA', 'BBBB']
    .map((code) => ({ code, daily: '', route: [0], elapsed: 0, aided: false }));
  await storeFirst(page, { unfinished });
  await page.goto('/#play?code=X');
  await page.locator('.game-status.error').waitFor();
  await assertAccessible(page);
  await radio(page, 'By level').click();
  await page.getByRole('heading', { name: 'Level 4 square' }).waitFor();
  await openMaze(page, MAZE);
  for (const name of ['Unfinished mazes', 'How to play']) await page.getByText(name).click();
  await button(page, 'Show answer').dblclick();
  await walkByKeys(page, MAZE);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page);
  }
});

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

test('Back from Print returns to a new maze that has not been moved in', async (t) => {
  const page = await newPage(t);
  await page.goto('/#play');
  const code = await shownCode(page);
  await page.getByRole('link', { name: 'Print' }).click();
  await page.locator('.game').waitFor({ state: 'detached' });
  await page.goBack();
  assert.equal(await shownCode(page), code);
});

test('Print opens the studio on the maze, and the game lets go of the keys', async (t) => {
  const page = await newPage(t);
  await openMaze(page, MAZE);
  await walkByKeys(page, MAZE, OPENING);
  await page.getByRole('link', { name: 'Print' }).click();
  await page.getByText(`mazepress reprint ${MAZE.code}`).waitFor({ state: 'attached' });
  assert.equal(new URL(page.url()).hash, `#reprint?code=${MAZE.code}`);
  await page.keyboard.press('Backspace');
  await page.goBack();
  await showsMaze(page, MAZE);
  assert.equal(await hamsterCell(page), OPENING.at(-1));
});
