// The records file, as players meet it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { desk } from '../support/program.js';
import { keysAlong, records, recordsFile, terminal } from './player.js';

test('scores needs no terminal, and makes no file', (t) => {
  const place = desk(t);
  assert.match(place.run('scores').stdout, /No mazes solved yet[^]*Daily streak: 0 days/);
  assert.ok(!fs.existsSync(place.env.XDG_STATE_HOME));
});

test('two games at once both count, finished or not', async (t) => {
  const place = desk(t);
  const games = [terminal(t, { place }), terminal(t, { place })];
  await Promise.all(games.map((game) => game.play('--size 5')));
  await Promise.all(games.map((game) => game.solve()));
  for (const game of games) {
    game.press('Enter');
    await game.sees(/Moves 0/);
    game.press(keysAlong(game.maze())[0]);
  }
  await Promise.all(games.map((game) => game.quit()));
  assert.equal(records(place).records[0].goals, 2);
  assert.equal(records(place).unfinished.length, 2);
});

test('a damaged file is set aside with a message', async (t) => {
  const game = terminal(t);
  const file = recordsFile(game.place);
  game.place.write(file, '{"version": 1, "rec');
  await game.play('--size 5', { shows: /records were damaged/ });
  await game.solve();
  assert.match(await game.quit(), /warning: the records were damaged \(line 1\)/);
  assert.equal(fs.readFileSync(`${file}.damaged`, 'utf8'), '{"version": 1, "rec');
  assert.equal(records(game.place).records[0].goals, 1);
});

test('a file from a newer version is left alone, and the game goes on', async (t) => {
  const game = terminal(t);
  const newer = '{"version": 2, "trophies": []}';
  game.place.write(recordsFile(game.place), newer);
  game.place.refused(/from a newer mazepress/, 'scores');
  await game.play('--size 5', { shows: /not saving: the records are from a newer/ });
  await game.solve();
  await game.quit();
  assert.equal(fs.readFileSync(recordsFile(game.place), 'utf8'), newer);
});

test('with nothing to continue, --continue says so', async (t) => {
  const game = terminal(t);
  await game.play('--continue', { shows: /there is no unfinished game/ });
  await game.exits(2);
});
