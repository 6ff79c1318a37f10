// The site's engine gives the program's mazes, to the last wall.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { CHOICES, HIGHEST_LEVEL, queryFor } from '../../templates/web/game/choices.js';
import { loadEngine } from '../../templates/web/site/engine.js';
import { desk } from '../support/program.js';
import { siteFolder } from '../support/site.js';

const engine = await loadEngine(fs.readFileSync(`${siteFolder}/site/engine.wasm`));

const flags = (query) => Object.entries(query).map(([name, value]) => `--${name}=${value}`);

/** But for the captions, which are the page's. */
function assertSame(made, expected, message) {
  const captions = { number: 0, instruction: '', target: '' };
  assert.deepEqual({ ...made, ...captions }, { ...expected, ...captions }, message);
}

function assertSheet(d, settings) {
  const query = { ...queryFor(settings), seed: 'Zoë 1', first: '3' };
  assertSame(engine('sheet', query), d.mazes(flags(query))[0], flags(query).join(' '));
}

test('a seed gives the same maze in every shape, size and style', (t) => {
  const d = desk(t);
  for (const shape of CHOICES.shape) {
    for (const size of CHOICES.size) assertSheet(d, { shape, size });
    for (const style of CHOICES.style) assertSheet(d, { shape, size: 'small', style });
  }
});

test('a level gives the same maze', (t) => {
  const d = desk(t);
  for (let level = 1; level <= HIGHEST_LEVEL; level++) assertSheet(d, { level });
  for (const shape of CHOICES.shape) {
    for (const mask of ['', 'cat']) assertSheet(d, { shape, mask, level: 5 });
  }
});

test('every silhouette gives the same maze', (t) => {
  const d = desk(t);
  const { masks } = JSON.parse(fs.readFileSync(`${siteFolder}/choices.json`));
  assert.deepEqual(masks.map(({ name }) => name), d.list('masks'));
  masks.forEach(({ name }, index) =>
    assertSheet(d, { shape: CHOICES.shape[index % CHOICES.shape.length], mask: name }));
});

test('a date gives the same maze', (t) => {
  for (const date of ['0001-01-01', '1969-12-31', '2027-03-04', '2028-02-29', '9999-12-31']) {
    assertSame(engine('daily', { date }), desk(t).mazes(`daily --date ${date}`)[0]);
  }
});

test('a code gives the same maze', (t) => {
  const d = desk(t);
  const kinds = [
    '--weave 60 --braid 30', '--shape organic --mask fish', '--symmetry mirror', '--doors centre',
    '--shape circle --style labyrinth', '--reveal-picture heart', '--size 300x7',
    ...d.list('styles').map((style) => `--size 9 --style ${style}`),
    ...['multiples:7', 'even', 'odd', 'primes --shape hexagon', 'make:100', 'count:3',
      'alphabet:hiragana', 'letter:b', 'add:100', 'subtract:20', 'times:2-9 --shape hexagon',
      'divide:6'].map((lesson) => `--lesson ${lesson}`),
  ];
  for (const options of kinds) {
    const [code] = d.codes('--seed code', options);
    assertSame(engine('reprint', { code }), d.mazes('reprint', code)[0], options);
  }
});

test('a code asks for the words that it hides, and reads them as the program does', (t) => {
  const d = desk(t);
  const hidden = [
    { reveal: 'Emma' }, { reveal: ' zoe\u0308  Nguyễn' }, { reveal: 'Straße' }, { reveal: 'Женя' },
    { 'mask-text': 'Leo 7' }, { message: ' Well  done, Zoe\u0308!' }, { message: 'かぎ 👩‍🚀 $2' },
    { 'mask-text': 'HI', message: 'yes' },
  ];
  for (const words of hidden) {
    const [code] = d.codes('--seed words', flags(words));
    const [maze] = d.mazes('reprint', code, flags(words));
    assertSame(engine('reprint', { code, ...words }), maze, JSON.stringify(words));
    for (const option of Object.keys(words)) {
      for (const text of ['', 'Other', '漢', 'long '.repeat(200)]) {
        assert.equal(engine('reprint', { code, ...words, [option]: text }).option, option);
      }
    }
  }
});

test('a refusal names its cause', (t) => {
  const d = desk(t);
  d.write('own.txt', '####\n####\n##..\n');
  const codeOf = (options) => ({ code: d.codes(options)[0] });
  for (const [command, query, cause] of [
    ['reprint', { code: '6DRZ-ZT00-8J8Z' }, /6DRZ-ZT00-8J8Z/],
    ['reprint', codeOf('--mask own.txt'), /own picture.*full mazepress studio/],
    ['reprint', codeOf('--lesson spell:cat'), /full mazepress studio/],
    ['reprint', codeOf('--size 501'), /too large/],
    ['sheet', { shape: 'blob' }, /no shape called "blob"/],
    ['sheet', { mask: 'yeti' }, /no mask called "yeti"/],
    ['sheet', { level: '14' }, /1 to 13/],
    ['daily', { date: '2027-02-30' }, /not a date/],
    ['daily', { date: 'soon' }, /not a date/],
  ]) assert.match(engine(command, query).error, cause);
});
