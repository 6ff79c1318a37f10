// What release 1 saved opens whole: its JSON, its one-file game, and the records of both games.
// Its templates, book files and printers' rules are in commands/stored.txt. See release.js.
import assert from 'node:assert/strict';
import test from 'node:test';
import { Maze } from '../../templates/web/game/maze.js';
import { countGoal } from '../../templates/web/game/records.js';
import { Run } from '../../templates/web/game/run.js';
import { GAME, Store } from '../../templates/web/game/store.js';
import { desk } from '../support/program.js';
import { keysAlong, records, recordsFile, terminal } from '../terminal/player.js';
import { mazesOf, runner, stored } from './release.js';

const saved = (name) => JSON.parse(stored(`saved/${name}.json`));

/** `now` may have gained fields, at any depth, but must have lost and changed none. */
function assertHolds(now, was, place = '') {
  if (was === null || typeof was !== 'object') return assert.equal(now, was, place);
  if (Array.isArray(was)) assert.equal(now?.length, was.length, `${place}.length`);
  for (const key of Object.keys(was)) assertHolds(now?.[key], was[key], `${place}.${key}`);
}

/** The JSON in an HTML file's script of this type. */
const script = (html, type) =>
  JSON.parse(new RegExp(`<script type="${type}"[^>]*>([^<]*)`).exec(html)[1]);

function browserStorage() {
  const items = saved('browser-storage');
  return { getItem: (key) => items[key] ?? null, setItem: (key, value) => (items[key] = value) };
}

const BROWSER_STATE = JSON.parse(saved('browser-storage')['mazepress.game.v1']);

const JSON_COMMANDS = {
  shapes: '--size 3 -n 5 --shape square,circle,hexagon,triangle,octagon --braid 20',
  weave: '--size 4 --weave 100 --doors random',
  class: 'class class.csv --level 1 --size 3',
  book: 'book books/chapters.ini --size 4x4 -n 1',
};

for (const [name, command] of Object.entries(JSON_COMMANDS)) {
  test(`the JSON of "${command}" has every field that it had`, (t) => {
    assertHolds(JSON.parse(runner(t)(command, '--format json')), saved(name));
  });
}

test('saved mazes can be reprinted from their codes, and played', (t) => {
  const run = runner(t);
  const files = [script(stored('saved/game.html'), 'application/json'),
    ...Object.keys(JSON_COMMANDS).map(saved)];
  for (const data of files.flatMap(({ mazes }) => mazes)) {
    assert.deepEqual(mazesOf(run, `reprint ${data.code}`)[0].walls, data.walls);
    const game = new Run(new Maze(data), () => 0);
    game.walk(data.solution.slice(1));
    assert.ok(game.solved, data.code);
  }
});

test("the browser's records are all there, and its unfinished games go on", () => {
  const state = new Store(browserStorage, GAME).read();
  assertHolds(state, BROWSER_STATE);
  for (const [index, { code, route }] of BROWSER_STATE.unfinished.entries()) {
    const game = new Run(new Maze(saved('shapes').mazes.find((m) => m.code === code)), () => 0);
    game.restore(state.unfinished[index]);
    assert.deepEqual([game.route, game.clock.elapsed], [route, 4200]);
  }
});

test("an old one-file game still has its records once today's game has played", async () => {
  const { imports } = script(stored('saved/game.html'), 'importmap');
  const old = await import(imports['web/game/store.js']);
  const storage = browserStorage();
  new Store(() => storage, GAME)
    .update(({ tallies }) => countGoal(tallies, 'huge circle', { elapsed: 9, aided: false }));
  const state = new old.Store(() => storage).read();
  assertHolds({ ...state, tallies: state.tallies.slice(0, 3) }, BROWSER_STATE);
});

test("the terminal's unfinished game goes on, and finishing it loses no record", async (t) => {
  const place = desk(t);
  const was = saved('records');
  place.write(recordsFile(place), stored('saved/records.json'));
  assert.match(place.run('scores').stdout, /hexagon +tiny +1 +0[^]*1\. Zoë +229/);

  const game = terminal(t, { place });
  await game.play('--continue');
  const keys = keysAlong(game.maze());
  game.press(keys.slice(3));
  await game.sees(new RegExp(`Solved in .* ${keys.length} moves`));
  await game.quit();
  const now = records(place);
  assertHolds(now.records.slice(0, 3), was.records);
  assertHolds([now.daily, now.leaderboard], [was.daily, was.leaderboard]);
  assertHolds(now.unfinished, was.unfinished.slice(1));
});
