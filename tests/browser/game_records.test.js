// What the browser game remembers, with no browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatRecord, formatTime } from '../../templates/web/game/clock.js';
import { countDaily, countGoal, streakDays } from '../../templates/web/game/records.js';
import { keepRun, STORAGE_KEY, Store } from '../../templates/web/game/store.js';

function memoryStorage(text = null) {
  const items = new Map([[STORAGE_KEY, text]]);
  return { getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value) };
}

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
  const streak = { last: '', days: 0, longest: 0 };
  assert.equal(streakDays(streak, '2028-02-28'), 0);
  for (const date of ['2028-02-28', '2028-02-29', '2028-02-29', '2028-01-01', '2028-03-01']) {
    countDaily(streak, date);
  }
  const days = ['2028-03-01', '2028-03-02', '2028-03-03'].map((day) => streakDays(streak, day));
  assert.deepEqual(days, [3, 3, 0]);
  countDaily(streak, '2028-03-03');
  assert.deepEqual(streak, { last: '2028-03-03', days: 1, longest: 3 });
});

test('two tabs add to the same records', () => {
  const storage = memoryStorage();
  const tabs = [new Store(() => storage), new Store(() => storage)];
  [...tabs, ...tabs].forEach(scoreIn);
  assert.equal(tabs[0].read().tallies[0].goals, 4);
});

test('what a full storage refuses is kept, and written once there is room', () => {
  const storage = memoryStorage();
  const { setItem } = storage;
  const store = new Store(() => storage);
  scoreIn(store);
  storage.setItem = () => assert.fail('full');
  scoreIn(store);
  assert.deepEqual([store.lasting, store.read().tallies[0].goals], [false, 2]);
  storage.setItem = setItem;
  scoreIn(store);
  assert.deepEqual([store.lasting, new Store(() => storage).read().tallies[0].goals], [true, 3]);
});

test('damaged storage reads as new, apart from what is sound in it', () => {
  const read = (text) => new Store(() => memoryStorage(text)).read();
  for (const text of ['', '{"tal', 'null', '7', '[]', '{"tallies":[null,{}],"unfinished":3}']) {
    assert.deepEqual(read(text), read(null), text);
  }
  const streak = { last: '2027-03-04', days: 2, longest: 5 };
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
  assert.deepEqual(new Store(() => ({ getItem })).read(), state);
});

test('only the latest twelve unfinished mazes are kept, each once', () => {
  const state = { unfinished: [] };
  for (const code of 'ABCDEFGHIJKLMNK') keepRun(state, { code });
  assert.equal(state.unfinished.map(({ code }) => code).join(''), 'KNMLJIHGFEDC');
});
