// Whole games, from the first key to the goal.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import {
  ARROWS, KEYPAD, VI, WASD, count, keysAlong, picture, records, terminal,
} from './player.js';

const BRAILLE = /[\u2801-\u28ff]/;

test('every shape is played to its goal, with each set of keys', async (t) => {
  const game = terminal(t);
  const shapes = game.place.list('shapes');
  for (const [index, shape] of shapes.entries()) {
    const options = `--shape ${shape} --size small --seed tour`;
    const [maze] = game.place.mazes(options);
    const screen = await game.play(options);
    assert.ok(screen.includes(maze.code), 'the maze is the one that a sheet would have');
    assert.match(screen, shape === 'square' ? /┌|┐/ : BRAILLE);
    const solved = await game.solve([ARROWS, KEYPAD, WASD, VI][index % 4], maze);
    const moves = maze.solution.length - 1;
    assert.match(solved, new RegExp(`Solved in \\d:\\d\\d\\.\\d and ${moves} moves`));
    assert.match(await game.quit(), /Solved in/);
  }
  const scores = game.place.run('scores').stdout;
  for (const shape of shapes) assert.match(scores, new RegExp(`^${shape} +small +1 +1 `, 'm'));
});

test('the number pad steers in application mode too', async (t) => {
  const game = terminal(t);
  const sequences = KEYPAD.map((digit) => `\x1bO${'pqrstuvwxy'[digit]}`);
  for (const term of ['xterm', 'screen']) {
    await game.play('--shape octagon --size 6 --seed 1', { env: `TERM=${term}` });
    const maze = game.maze();
    const keys = keysAlong(maze, maze.solution, sequences);
    assert.equal(new Set(keys).size, 8);
    game.type(keys.join(''));
    await game.sees(new RegExp(`Solved in .* ${keys.length} moves`));
    await game.quit();
  }
});

test('three daily mazes in a row make a streak', async (t) => {
  const game = terminal(t);
  for (const day of [1, 2, 3]) {
    const [maze] = game.place.mazes(`daily --date 2027-03-0${day}`);
    assert.match(await game.play(`--daily --date 2027-03-0${day}`), /Daily maze 2027-03-0/);
    assert.match(await game.solve(ARROWS, maze), new RegExp(`Streak: ${day} day`));
    await game.quit();
  }
  assert.match(game.place.run('scores').stdout, /longest 3; 3 solved/);
});

test('the daily maze counts when it is played by its code', async (t) => {
  const game = terminal(t);
  const [maze] = game.place.mazes('daily');
  assert.match(await game.play(maze.code), new RegExp(`Daily maze ${maze.date}`));
  assert.match(await game.solve(ARROWS, maze), /Streak: 1 day/);
});

test('a seed in config.ini does not make every game the same', async (t) => {
  const game = terminal(t);
  game.place.write(`${game.place.env.XDG_CONFIG_HOME}/mazepress/config.ini`, 'seed = printing\n');
  await game.play('--size 6');
  assert.notEqual(game.maze().code, game.place.codes('--size 6')[0]);
});

test('woven, braided and masked mazes are played by their codes', async (t) => {
  const game = terminal(t);
  for (const options of ['--weave 80 --size 12', '--braid 60 --size 9', '--mask heart --size 14']) {
    const [maze] = game.place.mazes('--seed kinds', options);
    const screen = await game.play(maze.code.toLowerCase());
    assert.equal(/[═║]/.test(screen), options.includes('weave'));
    await game.solve(ARROWS, maze);
    await game.quit();
  }
});

test('walls, the trail, undo and going back to the start', async (t) => {
  const game = terminal(t);
  await game.play('--size 8 --seed trail');
  const maze = game.maze();
  const trailOf = (cells) => (screen) => count(screen, '•') === Math.max(2 * cells - 1, 0);
  game.press('Left');
  assert.match(await game.sees(/A wall is in the way/), /Moves 0 +Time 0:00/);
  game.press(keysAlong(maze).slice(0, 4));
  assert.equal(count(picture(await game.sees(trailOf(4))), 'S'), 1);
  game.press(keysAlong(maze, [maze.solution[4], maze.solution[3]]));
  await game.sees(trailOf(3));
  game.press('BSpace');
  await game.sees(trailOf(4));
  game.press('r');
  await game.sees(trailOf(0));
  game.press('BSpace');
  await game.sees(trailOf(4));
});

test('Shift runs from fork to fork', async (t) => {
  const game = terminal(t);
  await game.play('--size 10 --seed run');
  const maze = game.maze();
  const isFork = (cell) => maze.passages.filter((pair) => pair.includes(cell)).length > 2;
  const turns = keysAlong(maze)
    .filter((_, step) => step === 0 || isFork(maze.solution[step]))
    .map((key, turn) => (turn % 2 ? `S-${key}` : WASD[ARROWS.indexOf(key)].toUpperCase()));
  assert.ok(turns.length < maze.solution.length / 3);
  game.press(turns);
  await game.sees(new RegExp(`Solved in .* ${maze.solution.length - 1} moves`));
});

test('a hint or the answer makes a goal but no best time', async (t) => {
  const game = terminal(t);
  await game.play('--size 8 --seed help');
  game.press('v');
  assert.doesNotMatch(await game.sees(/Press v again/), /◆|Aided/);
  game.press('i');
  assert.equal(count(await game.sees(/Hint/), '◆'), 10);
  assert.match(await game.solve(), /with help/);

  game.press('Enter');
  await game.sees(/Moves 0/);
  game.press('v', 'v');
  const steps = game.maze().solution.length - 1;
  assert.equal(count(await game.sees(/The answer/), '◆'), 2 * steps - 1);
  await game.solve();
  assert.match(game.place.run('scores').stdout, /^square +8x8 +2 +0 +- /m);
});

test('--keys takes letters from the commands, and q quits only if it is free', async (t) => {
  const game = terminal(t);
  await game.play('--size 7 --seed keys --keys ZQSD');
  game.press('q');
  await game.sees(/A wall is in the way/);
  await game.solve([...'zedcswqa']);
  await game.quit();

  game.place.write(`${game.place.env.XDG_CONFIG_HOME}/mazepress/config.ini`, 'keys = ijkl\n');
  assert.match(await game.play('--size 7 --seed keys'), /F2 hint/);
  await game.solve([...'i.l.k.j.']);
  game.press('q');
  await game.exits(0);
});

test('an unfinished game goes on where it stopped, even in a mask from a file', async (t) => {
  const game = terminal(t);
  game.place.write('my masks/block.txt', '######\n##..##\n######\n');
  await game.play("--mask 'my masks/block.txt' --size 12 --seed later");
  const maze = game.maze('--mask', ['my masks/block.txt']);
  const keys = keysAlong(maze);
  game.press(keys.slice(0, 5));
  const before = picture(await game.sees(/Moves 5/));
  assert.match(await game.quit(), /play --continue/);

  assert.equal(picture(await game.play('--continue', { env: 'cd "my masks";' })), before);
  game.press('o');
  await game.sees(/Saved this maze as maze.pdf/);
  game.press(keys.slice(5));
  await game.sees(new RegExp(`Solved in .* ${keys.length} moves`));
  assert.deepEqual(records(game.place).unfinished, []);
});

test('a hidden word is kept with its game, and a message is refused', async (t) => {
  const game = terminal(t);
  await game.play('--reveal Bo --seed later');
  game.press(keysAlong(game.maze('--reveal Bo')).slice(0, 5));
  await game.sees(/Moves 5/);
  await game.quit();
  assert.match(await game.play('--continue'), /Moves 5/);
  game.press('o');
  await game.sees(/Saved this maze as maze.pdf/);
  await game.quit();
  await game.play('--message Hi', { shows: /terminal cannot play a message/ });
});

test('leaving the daily maze does not wipe out a look at its answer', async (t) => {
  const game = terminal(t);
  await game.play('--daily');
  game.press('v', 'v');
  await game.sees(/Aided/);
  await game.quit();
  assert.match(await game.play('--daily'), /Aided/);
});

test('a pause hides the maze, and o saves it without replacing a file', async (t) => {
  const game = terminal(t);
  game.place.write('maze.pdf', 'mine');
  await game.play('--size 6 --paper a5');
  game.press('p');
  assert.doesNotMatch(await game.sees(/Paused[^]*Any key/), /[@│]/);
  game.press('Space', 'o');
  await game.sees(/Saved this maze as maze-2.pdf/);
  assert.ok(game.place.pages('maze-2.pdf')[0].includes(game.maze().code));
  assert.equal(fs.readFileSync(game.place.path('maze.pdf'), 'utf8'), 'mine');
});

test('--animate shows the walls changing, and a key skips it without moving', async (t) => {
  const game = terminal(t);
  const options = '--size 19x10 --seed built';
  const first = await game.play(`${options} --animate 300`, { shows: /Building[^]*Any key/ });
  assert.ok(count(first, '┼') > 100, 'digging starts with every wall');
  await game.sees((screen) => count(screen, '┼') < count(first, '┼'));
  game.press('Down');
  const skipped = await game.sees(/Moves 0[^]*Esc quit/);
  await game.quit();
  assert.equal(await game.play(`${options} --animate 0,2`), skipped);
});
