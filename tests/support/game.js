// Plays the browser game as a person would, knowing the maze from its JSON.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { Maze } from '../../templates/web/game/maze.js';
import { Run } from '../../templates/web/game/run.js';
import { assignKeys } from '../../templates/web/game/steering.js';
import { program } from './program.js';

/** The first maze that the program makes with these options, which are split at spaces. */
export function engineMaze(options) {
  const args = [...options.split(' '), '--format', 'json', '-o', '-', '--quiet'];
  const env = { ...process.env, XDG_CONFIG_HOME: '/nonexistent' };
  return JSON.parse(execFileSync(program, args, { env, maxBuffer: 1e8 })).mazes[0];
}

export const newRun = (data, now = () => 0) => new Run(new Maze(data), now);

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const status = (page, text) => page.getByRole('status').filter({ hasText: text });

export const hamsterCell = async (page) =>
  Number(await page.locator('.game-board').getAttribute('data-cell'));

/** Waits until the hamster and the view have stopped moving. */
export const settle = (page) => page.locator('.game-board[aria-busy="false"]').waitFor();

export async function showsMaze(page, maze) {
  await page.locator('.game-code', { hasText: maze.code }).waitFor();
  await settle(page);
}

export async function openMaze(page, maze) {
  await page.goto(`/#play?code=${maze.code}`);
  await showsMaze(page, maze);
}

/** Presses the keys that lead along the route, from its cell number `from`. */
export async function walkByKeys(page, maze, route = maze.solution, from = 0) {
  const run = newRun(maze);
  run.walk(route.slice(1, from + 1));
  for (const cell of route.slice(from + 1)) {
    const [direction] = [...assignKeys(run)].find(([, exit]) => exit.cell === cell);
    await page.keyboard.press(direction.keys[0]);
    run.walk([cell]);
  }
  assert.equal(await hamsterCell(page), route.at(-1));
}

/** Where the points of the maze are in the window, by the canvas's own transform. */
export async function pixelsOf(page, points) {
  await settle(page);
  return page.locator('.game-board canvas').last().evaluate((canvas, points) => {
    const { left, top } = canvas.getBoundingClientRect();
    return points.map(([x, y]) => {
      const dot = canvas.getContext('2d').getTransform().transformPoint({ x, y });
      return { x: left + dot.x / devicePixelRatio, y: top + dot.y / devicePixelRatio };
    });
  }, points);
}

export const cellPixels = (page, maze, cells) =>
  pixelsOf(page, cells.map((cell) => maze.cells[cell]));

/** What is painted over each cell's middle: 'route', 'hint', 'answer' or ''. */
export async function inkAt(page, maze, cells) {
  await settle(page);
  return page.locator('.game-board canvas').last().evaluate((canvas, points) => {
    const pen = canvas.getContext('2d');
    const style = getComputedStyle(canvas);
    const hexColors = (data) =>
      [...data].map((byte) => byte.toString(16).padStart(2, '0')).join('').match(/.{8}/g);
    const colorsNear = ([x, y]) => {
      const transform = pen.getTransform();
      const corner = transform.transformPoint({ x: x - 0.2, y: y - 0.2 });
      const { data } = pen.getImageData(corner.x, corner.y, 0.4 * transform.a, 0.4 * transform.a);
      return hexColors(data);
    };
    return points.map(colorsNear).map((colors) => ['hint', 'answer', 'route'].find((name) =>
      colors.includes(`${style.getPropertyValue(`--maze-${name}`).slice(1)}ff`)) ?? '');
  }, cells.map((cell) => maze.cells[cell]));
}

export async function dragMouse(page, [first, ...rest]) {
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up();
}

/** Real touch events. Each frame is where the finger is, or a list of where the fingers are. */
export async function dragFingers(page, frames) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, frame) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [frame].flat() });
  await touch('touchStart', frames[0]);
  for (const frame of frames.slice(1)) await touch('touchMove', frame);
  await touch('touchEnd', []);
  await devtools.detach();
}

/** The cells of the row of the records table, after the maze's name. */
export const recordOf = (page, kind) =>
  page.getByRole('row', { name: kind }).getByRole('cell').allTextContents();
