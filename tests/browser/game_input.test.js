// Playing in Chromium by keyboard, mouse and touch.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assignKeys, dash } from '../../templates/web/game/steering.js';
import { ANIMATED, DESKTOP, PHONE, useApp } from '../support/browser.js';
import {
  button, cellPixels, dragFingers, dragMouse, engineMaze, hamsterCell, inkAt, newRun, openMaze,
  pixelsOf, settle, status, walkByKeys,
} from '../support/game.js';

const { newPage } = await useApp();

const KINDS = ['square', 'circle', 'hexagon', 'triangle', 'octagon', 'square --weave 100',
  'organic', 'organic --mask cat'];
const MAZES = KINDS.map((kind) => engineMaze(`--size tiny --seed input --shape ${kind}`));
const [SQUARE] = MAZES;

async function solveEach(page, solve) {
  for (const maze of MAZES) {
    await openMaze(page, maze);
    assert.equal(await status(page, 'Solved').count(), 0);
    await solve(maze);
    await status(page, 'Solved').waitFor();
    assert.equal(await hamsterCell(page), maze.goal);
  }
}

test('every shape is solved by keyboard', async (t) => {
  const page = await newPage(t);
  await solveEach(page, (maze) => walkByKeys(page, maze));
});

test('every shape is solved by mouse', async (t) => {
  const page = await newPage(t);
  await solveEach(page, async (maze) =>
    dragMouse(page, await cellPixels(page, maze, maze.solution)));
});

test('every shape is solved by finger, on a phone that never scrolls sideways', async (t) => {
  const page = await newPage(t, { ...PHONE, colorScheme: 'dark' });
  await solveEach(page, async (maze) =>
    dragFingers(page, await cellPixels(page, maze, maze.solution)));
  for (const width of [390, 320]) {
    await page.setViewportSize({ width, height: 600 });
    assert.equal(await page.evaluate(() => document.body.scrollWidth), width);
  }
});

test('swipes run from fork to fork', async (t) => {
  const page = await newPage(t, PHONE);
  await openMaze(page, SQUARE);
  const run = newRun(SQUARE);
  while (!run.solved) {
    const exit = run.maze.exitTo(run.cell, SQUARE.solution[run.route.length]);
    const [from] = await pixelsOf(page, [[3, SQUARE.cells[run.cell][1] < 3 ? 5 : 1]]);
    const to = { x: from.x + 50 * Math.cos(exit.angle), y: from.y + 50 * Math.sin(exit.angle) };
    await dragFingers(page, [from, to]);
    run.walk(dash(run, exit));
    await page.locator(`.game-board[data-cell="${run.cell}"]`).waitFor();
  }
  assert.match(await page.getByRole('status').textContent(), /^Solved/);
});

test('Shift with an arrow runs to the next fork', async (t) => {
  const page = await newPage(t, { ...DESKTOP, ...ANIMATED });
  await openMaze(page, SQUARE);
  const run = newRun(SQUARE);
  while (!run.solved) {
    const [direction, exit] =
      [...assignKeys(run)].find(([, { cell }]) => cell === SQUARE.solution[run.route.length]);
    await page.keyboard.press(`Shift+${direction.keys[0]}`);
    run.walk(dash(run, exit));
    assert.equal(await hamsterCell(page), run.cell);
  }
});

test('a drag straight to the flag stops at a wall', async (t) => {
  const page = await newPage(t);
  const maze = engineMaze('--size small --seed input');
  await openMaze(page, maze);
  await dragMouse(page, await cellPixels(page, maze, [maze.start, maze.goal]));
  assert.notEqual(await hamsterCell(page), maze.goal);
});

test('W, A, S and D move one cell, and a wall stops them', async (t) => {
  const page = await newPage(t);
  await openMaze(page, SQUARE);
  await page.keyboard.press('a');
  assert.equal(await hamsterCell(page), SQUARE.start);
  for (const [index, cell] of SQUARE.solution.slice(1).entries()) {
    const [[x, y], [toX, toY]] = [SQUARE.cells[SQUARE.solution[index]], SQUARE.cells[cell]];
    await page.keyboard.press(toX > x ? 'd' : toX < x ? 'a' : toY > y ? 's' : 'W');
    assert.equal(await hamsterCell(page), cell);
  }
});

test('the line is erased by walking back, a tap, Undo and To start', async (t) => {
  const page = await newPage(t, PHONE);
  const route = SQUARE.solution.slice(0, 8);
  const lineLength = async () =>
    (await inkAt(page, SQUARE, route)).filter((ink) => ink === 'route').length;
  await openMaze(page, SQUARE);
  await walkByKeys(page, SQUARE, route);
  assert.equal(await lineLength(), 8);
  await walkByKeys(page, SQUARE, [...route, route[6]], 7);
  assert.equal(await lineLength(), 7);
  const [{ x, y }] = await cellPixels(page, SQUARE, [route[2]]);
  await page.touchscreen.tap(x, y);
  assert.equal(await lineLength(), 3);
  await button(page, 'To start').click();
  assert.equal(await hamsterCell(page), SQUARE.start);
  await button(page, 'Undo').click();
  assert.equal(await lineLength(), 3);
  await page.keyboard.press('Backspace');
  assert.equal(await lineLength(), 7);
});

test('a huge maze opens close up on a phone, pinches out, and follows the hamster', async (t) => {
  const page = await newPage(t, { ...PHONE, ...ANIMATED });
  const maze = engineMaze('--size huge --style stick-toppling --seed input');
  const isOnBoard = async (cell) => {
    const [{ x, y }] = await cellPixels(page, maze, [cell]);
    const box = await page.locator('.game-board').boundingBox();
    return x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
  };
  await openMaze(page, maze);
  assert.deepEqual([await isOnBoard(maze.start), await isOnBoard(maze.goal)], [true, false]);
  await walkByKeys(page, maze, maze.solution.slice(0, 50));
  assert.ok(await isOnBoard(maze.solution[49]));
  const fingers = (gap) => [{ id: 0, x: 195 - gap, y: 350 }, { id: 1, x: 195 + gap, y: 350 }];
  await dragFingers(page, [150, 100, 50, 15].map(fingers));
  await page.getByRole('button', { name: 'Zoom', pressed: false }).waitFor();
  assert.deepEqual([await isOnBoard(maze.start), await isOnBoard(maze.goal)], [true, true]);
  assert.equal(await hamsterCell(page), maze.solution[49]);
});

test('a close view holds still under a tracing finger', async (t) => {
  const page = await newPage(t, { ...PHONE, ...ANIMATED });
  const maze = engineMaze('--size huge --style stick-toppling --seed input');
  await openMaze(page, maze);
  const box = await page.locator('.game-board').boundingBox();
  const pixels = await cellPixels(page, maze, maze.solution);
  const count = pixels.findIndex(({ x, y }) =>
    x > box.x + 0.9 * box.width || y > box.y + 0.9 * box.height);
  await dragFingers(page, pixels.slice(0, count));
  await page.locator(`.game-board[data-cell="${maze.solution[count - 1]}"]`).waitFor();
  assert.notDeepEqual(await cellPixels(page, maze, [maze.start]), [pixels[0]]);
});

test('a move on a huge maze does not draw its walls again', async (t) => {
  const page = await newPage(t, { ...DESKTOP, ...ANIMATED });
  const maze = engineMaze('--size huge --seed input');
  await openMaze(page, maze);
  await page.locator('.game-board canvas').first().evaluate((canvas) => {
    window.strokes = 0;
    canvas.getContext('2d').stroke = () => window.strokes++;
  });
  await walkByKeys(page, maze, maze.solution.slice(0, 10));
  await settle(page);
  assert.equal(await page.evaluate(() => window.strokes), 0);
});
