// The terminal itself: its size, its characters, and giving it back.
import assert from 'node:assert/strict';
import test from 'node:test';
import { desk } from '../support/program.js';
import { count, keysAlong, picture, records, terminal } from './player.js';

/** The alternate screen is left, and the cursor shows. */
const isRestored = (game) =>
  game.tmux('display', '-p', '#{alternate_on}#{cursor_flag}').trim() === '01';

test('with no size, the maze fits the window', async (t) => {
  const game = terminal(t);
  assert.match(await game.play('--seed fit'), /Square 19x10[^]*@[^]*★/);
  await game.quit();
  game.resize(120, 40);
  assert.match(await game.play('--seed fit'), /Square 29x18[^]*@[^]*★/);
});

test('a level or a silhouette too large for the window opens zoomed out', async (t) => {
  const game = terminal(t);
  for (const args of ['--level 6', '--mask rocket']) {
    assert.match(await game.play(`${args} --seed fit`), /@[^]*★[^]*zoom in/);
    await game.quit();
  }
  assert.match(await game.play('--level 2 --seed fit'), /@[^]*★[^]*zoom out/);
});

test('a large maze scrolls, zooms out and follows the window', async (t) => {
  const game = terminal(t);
  assert.doesNotMatch(await game.play('--size 20 --seed wide'), /★/);
  const maze = game.maze();
  game.press('Tab');
  await game.sees(/@[^]*★[^]*zoom in/);
  game.press('Tab');
  game.resize(100, 50);
  await game.sees(/@[^]*★[^]*zoom out/);
  game.resize(3, 2);
  await game.sees((screen) => !screen.includes('★'));
  game.resize(40, 12);
  game.press(keysAlong(maze).slice(0, -1));
  const screen = await game.sees(new RegExp(`Moves ${maze.solution.length - 2} [^]*Esc quit`));
  assert.deepEqual([...'@★S'].map((symbol) => count(picture(screen), symbol)), [1, 1, 0]);
});

test('outside UTF-8 or with --ascii, every shape is drawn in ASCII', async (t) => {
  const game = terminal(t);
  for (const shape of game.place.list('shapes')) {
    const options = `--shape ${shape} --seed plain`;
    const screen = await game.play(options, { env: 'LC_ALL=C' });
    assert.match(screen, /^[ -~\n]*$/);
    assert.match(picture(screen), /@[^]*G/);
    await game.quit();
    assert.equal(await game.play(`${options} --ascii`), screen);
    await game.quit();
  }
});

test('NO_COLOR leaves symbols that tell the ends, the trail and the player apart', async (t) => {
  const game = terminal(t);
  for (const env of ['', 'NO_COLOR=1']) {
    await game.play('--shape circle --size 4 --seed grey', { env });
    game.press(keysAlong(game.maze()).slice(0, 4));
    const screen = picture(await game.sees(/Moves 4/));
    assert.equal(/\[3[1-6]m/.test(game.screen('-e')), env === '');
    for (const symbol of env ? '@S★•' : '@S★') assert.ok(screen.includes(symbol), symbol);
    await game.quit();
  }
});

test('a key that the game does not know is not taken for Esc', async (t) => {
  const game = terminal(t);
  await game.play('--size 6');
  game.type('\x1b[99;9~');
  game.press('C-Up', 'M-x', 'F9', 'Left');
  await game.sees(/A wall is in the way/);
});

test('Ctrl-C and other signals keep the game and restore the terminal', async (t) => {
  const game = terminal(t);
  const endings = [
    [130, () => game.press('C-c')],
    [143, () => process.kill(game.pid(), 'SIGTERM')],
    [129, () => process.kill(game.pid(), 'SIGHUP')],
  ];
  await game.command('stty -g >before');
  for (const [status, end] of endings) {
    await game.play(`--size 6 --seed ${status}`);
    const maze = game.maze();
    game.press(keysAlong(maze)[0]);
    await game.sees(/Moves 1/);
    end();
    await game.exits(status);
    assert.ok(isRestored(game));
    assert.equal(records(game.place).unfinished[0].code, maze.code);
  }
  await game.command('stty -g | cmp - before && echo same modes');
  await game.sees(/^same modes/m);
});

test('Ctrl-Z gives the terminal back, and the game returns paused', async (t) => {
  const game = terminal(t);
  await game.play('--size 6');
  game.press('C-z');
  await game.exits(148);
  assert.ok(isRestored(game));
  await game.command('fg');
  await game.sees(/Paused/);
  game.press('Space');
  await game.solve();
});

test('a terminal that cannot draw is refused', async (t) => {
  const game = terminal(t);
  for (const name of ['dumb', 'no-such-terminal']) {
    await game.play('', { env: `TERM=${name}`, shows: new RegExp(`terminal "${name}"; try`) });
    await game.exits(2);
  }
});

test('a wrong request is refused before a terminal is looked for', (t) => {
  const place = desk(t);
  const [code] = place.codes('--seed x');
  place.refused(/play needs a terminal/, 'play');
  place.refused(/play needs a terminal/, 'play --no-daily', code);
  place.refused(/code/, 'play ABCD-EFGH');
  place.refused(/--shape has no effect with a code/, 'play --shape circle', code);
  place.refused(/--daily has no effect with a code/, 'play --daily', code);
  place.refused(/--mask has no effect with this code/, 'play --mask heart', code);
  place.refused(/--seed has no effect with the daily maze/, 'play --date today --seed 1');
  place.refused(/--size has no effect with --arcade/, 'play --arcade --size 9');
  place.refused(/--daily has no effect with --arcade/, 'play --arcade --daily');
  place.refused(/--animate has no effect with --continue/, 'play --continue --animate 1');
  place.refused(/--keys "wass" is not four or eight different keys/, 'play --keys wass');
  for (const time of ['soon', '-1', '601', '1e9', '2 days'])
    place.refused(/give 0 to 600 seconds/, 'play', [`--animate=${time}`]);
  place.refused(/limit of 4,000,000 cells/, 'play --size 5000');
  place.refused(/a circle has no columns and rows/, 'play --shape circle --size 5x4');
});
