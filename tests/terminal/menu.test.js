import assert from 'node:assert/strict';
import test from 'node:test';
import { keysAlong, terminal } from './player.js';

/** Goes down the menu to an item. */
async function goTo(game, label) {
  const chosen = (screen) => screen.match(/^ *> +(\w+)/m)?.[1];
  for (let item = chosen(await game.sees(chosen)); item !== label; ) {
    const left = item;
    game.press('Down');
    item = chosen(await game.sees((screen) => chosen(screen) && chosen(screen) !== left));
  }
}

test('a new maze takes the shape, the typed size and the style of the menu', async (t) => {
  const game = terminal(t);
  await game.play('');
  await goTo(game, 'Shape');
  game.press('Right', 'Down', '7', 'x', '4', '9', 'BSpace', 'Down', 'Right', 'Right', 'Enter');
  await game.sees(/a circle has no columns and rows/);
  await goTo(game, 'Shape');
  game.press('Right', 'Enter');
  await game.sees(/Hexagon 7x4/);
  const maze = game.maze();
  assert.deepEqual([maze.cells.length, maze.style], [28, game.place.list('styles')[2]]);

  await game.solve();
  game.press('m');
  await goTo(game, 'Scores');
  game.press('Enter');
  await game.sees(/hexagon +7x4 +1 +1/);
  game.press('Enter');
  await goTo(game, 'Arcade');
  game.press('Enter');
  await game.sees(/Arcade level 1/);
  assert.equal(game.maze().shape, 'square', 'the settings are for a new maze alone');
  game.press('m');
  await goTo(game, 'Quit');
  game.press('Enter');
  await game.exits(0);
});

test('the menu leads to the daily maze, the arcade and each unfinished game', async (t) => {
  const game = terminal(t);
  await game.play('--size 6 --seed first');
  const first = game.maze();
  game.press(keysAlong(first).slice(0, 2), 'm');
  await goTo(game, 'Daily');
  game.press('Enter');
  await game.sees(/Daily maze \d{4}-.*Moves/);
  game.press('i', 'm');
  await goTo(game, 'Arcade');
  game.press('Enter');
  await game.sees(/Arcade level 1/);
  game.press('m');
  await goTo(game, 'Continue');
  await game.sees(/Continue +< \d{4}-\d\d-\d\d, /);
  game.press('Right', 'Enter');
  await game.sees(new RegExp(`${first.code} +Moves 2`));
});

test('the menu shows no size where a level chooses it', async (t) => {
  const game = terminal(t);
  await game.play('--level 2');
  game.press('m');
  await game.sees(/Size +as the level needs/);
  game.press('Enter');
  await game.sees(/Moves 0/);
  assert.ok(game.maze().level < 3);
});
