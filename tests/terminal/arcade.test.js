import assert from 'node:assert/strict';
import test from 'node:test';
import { records, terminal } from './player.js';

test('levels grow and score, and the run ends on the leaderboard', async (t) => {
  const game = terminal(t);
  await game.play('--arcade --seed coin');
  const mazes = [];
  for (let level = 1; level <= 4; level++) {
    await game.sees(new RegExp(`Arcade level ${level} .*Lives 3`));
    game.press('p'); // so that a slow machine does not lose the race
    mazes.push(game.maze());
    game.press('Space');
    assert.match(await game.solve(undefined, mazes.at(-1)), /\+\d+ points/);
    game.press('Enter');
  }
  assert.ok(mazes.slice(1).every((maze, i) => maze.cells.length > mazes[i].cells.length));
  assert.equal(new Set(mazes.map((maze) => maze.shape)).size, 3);

  await game.sees(/Arcade level 5/);
  game.press('Escape');
  await game.sees(/number 1 on the leaderboard/);
  game.type('Zoë %s "q"x');
  game.press('BSpace', 'Enter');
  await game.sees(/1\. Zoë %s "q" +\d+ +5 /);
  await game.quit();
  const [leader] = records(game.place).leaderboard;
  assert.ok(leader.score >= 1000);
  assert.match(game.place.run('scores').stdout, new RegExp(`1\\. Zoë %s "q" +${leader.score} `));
});

test('running out of time costs a life, and no score earns no place', async (t) => {
  const game = terminal(t);
  await game.play('--arcade --style binary-tree --seed idle');
  assert.match(await game.sees(/Time is up[^]*try again/), /lives 2[^]*◆/);
  game.press('Enter');
  await game.sees(/Arcade level 1 .*Lives 2/);
  assert.match(await game.quit(), /Arcade: 0 points/);
  assert.match(game.place.run('scores').stdout, /No arcade scores/);
});
