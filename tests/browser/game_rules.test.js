// The browser game's rules, with no browser, on mazes from the engine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { kindOf } from '../../templates/web/game/records.js';
import { Camera } from '../../templates/web/game/camera.js';
import { bearing, between } from '../../templates/web/game/geometry.js';
import { dash, DIRECTIONS, exitForKey } from '../../templates/web/game/steering.js';
import { drag, tap } from '../../templates/web/game/tracing.js';
import { Walker } from '../../templates/web/game/walker.js';
import { engineMaze, newRun } from '../support/game.js';

const MAZES = [
  ...['square', 'circle', 'hexagon', 'triangle', 'octagon'].flatMap((shape) => [
    `--shape ${shape} --style digging`,
    `--shape ${shape} --style prim --braid 100`,
  ]),
  '--shape organic --style prim --braid 100',
  '--weave 80',
  '--mask heart --size medium',
].map((options) => engineMaze(`--size small --seed rules ${options}`));

const [SQUARE] = MAZES;

/** Numbers from 0 up to 1, the same every time. */
function randomNumbers(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

function assertSound({ route, maze }) {
  assert.equal(route[0], maze.data.start);
  assert.equal(new Set(route).size, route.length);
  const open = new Set(maze.data.passages.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]));
  route.slice(1).forEach((cell, index) => assert.ok(open.has(`${route[index]} ${cell}`)));
}

/** A run that stands at the first fork of the solution, and a cell just off the solution. */
function atFirstFork(data) {
  const run = newRun(data);
  const wrongExit = () =>
    run.maze.exits(run.cell).find(({ cell }) => !data.solution.includes(cell));
  while (!wrongExit()) run.walk([data.solution[run.route.length]]);
  return { run, wrong: wrongExit().cell };
}

test('every exit of every cell has a key, from whichever side the cell is entered', () => {
  for (const data of MAZES) {
    const { maze } = newRun(data);
    for (const cell of data.cells.keys()) {
      const exits = maze.exits(cell).map((exit) => exit.cell);
      for (const previousCell of exits) {
        const run = { maze, cell, previousCell };
        const reached = DIRECTIONS.map((direction) => exitForKey(run, direction)?.cell);
        assert.ok(exits.every((exit) => reached.includes(exit)), `${data.code}, cell ${cell}`);
      }
    }
  }
});

test('on square cells an arrow goes its own way or nowhere', () => {
  for (const data of MAZES.filter(({ shape }) => shape === 'square')) {
    const { maze } = newRun(data);
    for (const cell of data.cells.keys()) {
      for (const arrow of DIRECTIONS.filter(({ diagonal }) => !diagonal)) {
        const straight = maze.exits(cell).find((exit) =>
          Math.cos(bearing(data.cells[cell], data.cells[exit.cell]) - arrow.angle) > 0.99);
        assert.equal(exitForKey({ maze, cell }, arrow)?.cell, straight?.cell);
      }
    }
  }
});

test('tracing the solution solves every kind of maze, even with a shaky hand', () => {
  const random = randomNumbers(7);
  for (const data of MAZES) {
    for (const shake of [0, 0.4]) {
      const run = newRun(data);
      const points = data.solution.map((cell) =>
        data.cells[cell].map((place) => place + shake * data.corridor * (random() - 0.5)));
      points.slice(1).forEach((point, index) => drag(run, points[index], point));
      assert.ok(run.solved, `${data.code}, shake ${shake}`);
    }
  }
});

test('wild drags, taps and jumps never pass a wall, and undo leads home', () => {
  const random = randomNumbers(11);
  for (const data of MAZES) {
    const run = newRun({ ...data, goal: -1 });
    const anywhere = () => [random() * data.width, random() * data.height];
    for (let turn = 0; turn < 200; turn++) {
      if (turn % 10 === 9) tap(run, anywhere(), 1);
      else drag(run, data.cells[run.cell], anywhere());
      assertSound(run);
    }
    const undone = new Set([run.route.join()]);
    while (run.canUndo) {
      run.undo();
      assertSound(run);
      undone.add(run.route.join());
    }
    assert.deepEqual(run.route, [data.start]);
    assert.ok(undone.size > 1);
  }
});

test('undo restores the route before each move, also one that closed a loop', () => {
  const random = randomNumbers(3);
  const pick = (list) => list[Math.floor(random() * list.length)];
  for (const data of MAZES) {
    const run = newRun({ ...data, goal: -1 });
    const routes = [];
    for (let turn = 0; turn < 150; turn++) {
      routes.push([...run.route]);
      if (turn % 20 === 19 && run.route.length > 1) run.jumpBack(pick(run.route.slice(0, -1)));
      else run.walk(dash(run, pick(run.maze.exits(run.cell))));
    }
    for (const route of routes.reverse()) {
      run.undo();
      assert.deepEqual(run.route, route);
    }
  }
});

test('a finger that crosses a wall leaves the hamster behind it', () => {
  const run = newRun(SQUARE);
  for (const cell of SQUARE.solution.slice(1, -1)) {
    run.walk([cell]);
    const [x, y] = SQUARE.cells[cell];
    const open = run.maze.exits(cell).map((exit) => SQUARE.cells[exit.cell].join());
    for (const point of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) {
      if (!open.includes(point.join())) drag(run, [x, y], point);
      assert.equal(run.cell, cell);
    }
  }
});

test('a dash stops at the first cell that is not plain corridor', () => {
  const run = newRun(SQUARE);
  while (!run.solved) {
    const cells = dash(run, run.maze.exitTo(run.cell, SQUARE.solution[run.route.length]));
    assert.ok(cells.slice(0, -1).every((cell) => run.maze.exits(cell).length === 2));
    run.walk(cells);
    assert.ok(run.solved || run.maze.exits(run.cell).length > 2);
  }
  assert.deepEqual(run.route, SQUARE.solution);
});

test('a labyrinth is not over in one dash', () => {
  for (const shape of ['square', 'circle', 'organic']) {
    const data = engineMaze(`--size small --seed rules --style labyrinth --shape ${shape}`);
    const run = newRun(data);
    let dashes = 0;
    for (; !run.solved; dashes++) {
      run.walk(dash(run, run.maze.exitTo(run.cell, data.solution[run.route.length])));
    }
    assert.ok(dashes > 10 && dashes < data.solution.length - 10, `${shape}: ${dashes}`);
  }
});

test('a drag is undone fork by fork', () => {
  const { run: forked, wrong } = atFirstFork(SQUARE);
  const run = newRun(SQUARE);
  run.trace([...forked.route.slice(1), wrong]);
  run.undo();
  assert.deepEqual(run.route, forked.route);
});

test('a hint points back out of a wrong branch, and shortens as it is followed', () => {
  const { run, wrong } = atFirstFork(SQUARE);
  const onward = SQUARE.solution.slice(run.route.length - 1).slice(0, 5);
  run.walk([wrong]);
  assert.equal(run.aided, false);
  run.showHint();
  assert.deepEqual([run.hint, run.aided], [onward, true]);
  run.walk([onward[0]]);
  assert.deepEqual(run.hint, onward.slice(1));
  run.walk([wrong]);
  assert.deepEqual(run.hint, []);
});

test('the clock runs from the first move to the goal, except in a pause', () => {
  let now = 5000;
  const run = newRun(SQUARE, () => now);
  run.pause();
  run.resume();
  now += 1000;
  run.walk([SQUARE.solution[1]]);
  now += 200;
  run.pause();
  now += 1000;
  run.resume();
  now += 30;
  run.walk(SQUARE.solution.slice(2));
  now += 1000;
  assert.equal(run.clock.elapsed, 230);
});

test('a saved route is restored only as far as it is real', () => {
  const run = newRun(SQUARE);
  const real = SQUARE.solution.slice(0, 4);
  run.restore({ route: [...real, 1e9, SQUARE.solution[4]], elapsed: 70, aided: true, daily: '' });
  assert.deepEqual([run.route, run.clock.elapsed, run.aided], [real, 70, true]);
  run.undo();
  assert.deepEqual(run.route, real.slice(0, -1));
});

test('the hamster is seen to go back to the fork before it takes the other branch', () => {
  const { run, wrong } = atFirstFork(SQUARE);
  const fork = run.cell;
  const walker = new Walker(run.maze, [...run.route, wrong]);
  const route = SQUARE.solution.slice(0, run.route.length + 2);
  const seen = new Set();
  while (walker.chase(route, 5)) seen.add(walker.pose.entered.at(-1));
  assert.deepEqual([...seen], [wrong, fork, ...route.slice(-2)]);
  assert.deepEqual(walker.pose.point, SQUARE.cells[route.at(-1)]);
});

test('a close camera keeps whatever it follows on the board', () => {
  const { maze } = newRun(engineMaze('--size huge --seed rules'));
  const camera = new Camera(maze, [360, 420]);
  camera.closeIn([0, 0]);
  for (const share of [0, 0.3, 1, 0.5]) {
    const point = between([0.5, 0.5], [49.5, 49.5], share);
    camera.follow(point);
    camera.glide(Infinity);
    const [x, y] = camera.toBoard(point);
    assert.ok(camera.zoomed && x > 20 && x < 340 && y > 20 && y < 400);
  }
});

test('silhouettes, tunnels and loops have records of their own', () => {
  const kinds = ['', '--weave 50', '--braid 50', '--mask cat --weave 50 --braid 50']
    .map((options) => kindOf(engineMaze(`--seed kinds ${options}`.trim())));
  assert.deepEqual(kinds, ['medium square', 'medium square (woven)', 'medium square (braided)',
    'medium square (cat, woven, braided)']);
});
