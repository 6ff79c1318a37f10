// What the browser game remembers, with no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatRecord, formatTime } from '../../templates/web/game/clock.js';
import { countDaily, countGoal, streakDays } from '../../templates/web/game/records.js';
import { Slot } from '../../templates/web/game/slot.js';
import { GAME, Store } from '../../templates/web/game/store.js';
import { kindTitle } from '../../templates/web/game/titles.js';

function memoryStorage(text = null) {
  const items = new Map([[GAME.key, text]]);
  return { getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value) };
}

const storeOn = (storage) => new Store(() => storage, GAME);
const runOf = (elapsed) => ({ code: '', daily: '', route: [0], elapsed, aided: false });

const scoreIn = (store) =>
  store.update(({ tallies }) => countGoal(tallies, 'tiny square', { elapsed: 9, aided: false }));

test('times read as on a stopwatch', () => {
  assert.deepEqual([0, 59_999, 67_000, 3_727_000].map(formatTime),
    ['0:00', '0:59', '1:07', '1:02:07']);
  assert.equal(formatRecord(67_499), '1:07.4');
});

test('an aided run is a goal but sets no best time', () => {
  const tallies = [];
  const beats = [[10, true], [500, false], [20, true], [300, false], [400, false]]
    .map(([elapsed, aided]) => countGoal(tallies, 'tiny square', { elapsed, aided }));
  assert.deepEqual(beats, [false, false, false, true, false]);
  assert.deepEqual(tallies,
    [{ kind: 'tiny square', goals: 5, unaided: 3, best: 300, total: 1230 }]);
});

test('a streak counts each day once and ends when one is missed', () => {
  const streak = { last: '', days: 0, longest: 0, earlier: [] };
  assert.equal(streakDays(streak, '2028-02-28'), 0);
  for (const date of ['2028-02-28', '2028-02-29', '2028-02-29', '2028-01-01', '2028-03-01']) {
    countDaily(streak, date);
  }
  const days = ['2028-03-01', '2028-03-02', '2028-03-03'].map((day) => streakDays(streak, day));
  assert.deepEqual(days, [3, 3, 0]);
  countDaily(streak, '2028-03-03');
  assert.deepEqual([streak.last, streak.days, streak.longest], ['2028-03-03', 1, 3]);
});

test('a streak is the same in whatever order its days are finished', () => {
  for (const order of ['12456', '21654', '65421', '15264']) {
    const streak = { last: '', days: 0, longest: 0, earlier: [] };
    for (const day of order) countDaily(streak, `2028-05-0${day}`);
    assert.deepEqual([streak.last, streak.days, streak.longest], ['2028-05-06', 3, 3], order);
    countDaily(streak, '2028-05-03');
    assert.deepEqual(streak, { last: '2028-05-06', days: 6, longest: 6, earlier: [] }, order);
  }
});

test('a size in figures is given words', () => {
  const kinds = ['tiny square', '7 square', '12x14 hexagon (cat, braided)', 'level 13 organic'];
  assert.deepEqual(kinds.map(kindTitle),
    ['Tiny square', 'Square, size 7', 'Hexagon, 12 × 14 (cat, braided)', 'Level 13 organic']);
});

test('two tabs add to the same records', () => {
  const storage = memoryStorage();
  const tabs = [storeOn(storage), storeOn(storage)];
  [...tabs, ...tabs].forEach(scoreIn);
  assert.equal(tabs[0].read().tallies[0].goals, 4);
});

test('what a full storage refuses is kept, and added in once there is room', () => {
  const storage = memoryStorage();
  const { setItem } = storage;
  const store = storeOn(storage);
  scoreIn(store);
  storage.setItem = () => assert.fail('full');
  scoreIn(store);
  assert.deepEqual([store.lasting, store.read().tallies[0].goals], [false, 2]);
  storage.setItem = setItem;
  scoreIn(storeOn(storage));
  scoreIn(store);
  assert.deepEqual([store.lasting, storeOn(storage).read().tallies[0].goals], [true, 4]);
});

test('damaged storage reads as new, apart from what is sound in it', () => {
  const read = (text) => storeOn(memoryStorage(text)).read();
  for (const text of ['', '{"tal', 'null', '7', '[]', '{"tallies":[null,{}],"unfinished":3}']) {
    assert.deepEqual(read(text), read(null), text);
  }
  const streak = { last: '2027-03-04', days: 2, longest: 5, earlier: [] };
  assert.deepEqual(read(JSON.stringify({ streak, settings: 'x' })), { ...read(null), streak });
});

test('the first stored format can always be read', () => {
  const state = {
    settings: { shape: 'circle', size: 'huge', style: 'digging', sound: true },
    streak: { last: '2027-03-04', days: 2, longest: 5 },
    tallies: [{ kind: 'huge circle', goals: 2, unaided: 1, best: 9000, total: 9000 }],
    unfinished: [{ code: 'AAAA', daily: '', route: [0, 1], elapsed: 40, aided: false }],
  };
  const getItem = (key) => ({ 'mazepress.game.v1': JSON.stringify(state) })[key];
  assert.deepEqual(storeOn({ getItem }).read(),
    { ...state, streak: { ...state.streak, earlier: [] }, helped: [] });
});

test('only the latest twelve unfinished mazes are kept, each once', () => {
  const storage = memoryStorage();
  const store = storeOn(storage);
  [...'ABCDEFGHIJKLMNK'].forEach((code, elapsed) => {
    const slot = new Slot(store, code);
    slot.load();
    slot.keep(runOf(elapsed));
  });
  assert.equal(store.read().unfinished.map(({ code }) => code).join(''), 'KNMLJIHGFEDC');
});

test('a tab that is behind neither overwrites a run nor brings a finished one back', () => {
  const storage = memoryStorage();
  const [older, newer] = [0, 1].map(() => new Slot(storeOn(storage), 'A'));
  older.keep(runOf(1));
  newer.load();
  newer.keep(runOf(2));
  older.keep(runOf(3));
  assert.deepEqual([older.isBehind, older.load().elapsed, older.isBehind], [true, 2, false]);
  newer.forget();
  older.keep(runOf(4));
  assert.equal(newer.load(), undefined);
});
