// Each route gives what its command gives.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { startServer } from '../support/server.js';
import { desk } from '../support/program.js';
import { ask } from './client.js';

const env = { SOURCE_DATE_EPOCH: '1800000000', LC_ALL: 'C.UTF-8' };
const server = await startServer({ env });
after(() => server.stop());

const get = (path, options) => ask(server.address, path, options);
const flags = (query) =>
  [...new URLSearchParams(query)].map(([key, value]) => `--${key}${value && `=${value}`}`);

async function assertSame(path, expected, options) {
  const { status, bytes, text } = await get(path, options);
  assert.equal(status, 200, `${path}: ${text}`);
  assert.ok(bytes.equals(expected), `${path} differs from the command's file`);
}

async function choices(command, query = '') {
  return JSON.parse((await get(`/${command}-choices.json?${query}`)).text).options;
}

test('sheets and daily mazes are the same bytes in every format', async (t) => {
  const d = desk(t, env);
  const queries = {
    sheet: 'seed=a+b%26c&size=small&per-page=2&title=%C3%9Cber+%3Cb%3E&name-line',
    daily: 'date=1970-01-04&paper=a4',
  };
  for (const [command, query] of Object.entries(queries)) {
    for (const format of ['pdf', 'svg', 'png', 'json']) {
      const own = format === 'json' ? query.split('&')[0] : query;
      d.run(command, flags(own), `-o out.${format}`);
      await assertSame(`/${command}.${format}?${own}`, d.read(`out.${format}`));
    }
  }
});

test('a themed sheet is the same bytes, and tells its story', async (t) => {
  const d = desk(t, env);
  const query = 'seed=1&level=2&theme=ocean&start=crab&collect=star';
  d.run(flags(query), '-o out.pdf');
  await assertSame(`/sheet.pdf?${query}`, d.read('out.pdf'));
  assert.match(d.pages('out.pdf')[0], /Help the crab/);
});

test('the game in one file is sent to be saved, not shown', async () => {
  const { headers } = await get('/sheet.html');
  assert.equal(headers['content-type'], 'text/html; charset=utf-8');
  assert.equal(headers['content-disposition'], 'attachment; filename="sheet.html"');
});

test('reprint and answer take one code or several', async (t) => {
  const d = desk(t, env);
  const codes = d.codes('--count 2 --shape circle,hexagon');
  for (const command of ['reprint', 'answer']) {
    d.run(command, codes, '-o out.pdf');
    await assertSame(`/${command}.pdf?code=${codes[0]}&CODE=${codes[1]}`, d.read('out.pdf'));
  }
  const { status, headers } = await get('/answer.pdf');
  assert.deepEqual([status, headers['mazepress-option']], [400, 'code']);
});

test('a class set and its key come from a posted roster', async (t) => {
  const d = desk(t, env);
  const body = 'Name;Level\r\nZoë;2\r\nOmar;3,5\r\n';
  d.write('roster.csv', body);
  d.run('class roster.csv --seed 1 -o class.pdf --key key.pdf');
  await assertSame('/class.pdf?seed=1', d.read('class.pdf'), { body });
  await assertSame('/class-key.pdf?seed=1', d.read('key.pdf'), { body });
  assert.equal((await get('/class.pdf', { method: 'POST' })).status, 400);
});

test('a book, its cover and its report come from a query or a posted file', async (t) => {
  const d = desk(t, env);
  const query = 'seed=1&count=20&size=tiny&printer=kdp&paper=6x9in&title=Ours';
  const both = d.run('book', flags(query), '-o book.pdf --cover cover.pdf').stderr;
  const coverReport = (await get(`/book-cover-report.txt?${query}`)).text;
  assert.match(coverReport, /thinnest line[^]*cover .* ink/);
  assert.ok(both.includes(coverReport), `${coverReport}\nis not in\n${both}`);
  await assertSame(`/book.pdf?${query}`, d.read('book.pdf'));
  await assertSame(`/book-cover.pdf?${query}`, d.read('cover.pdf'));
  const { stderr } = d.run('book', flags(query), '-o book.pdf');
  const report = await get(`/book-report.txt?${query}`);
  assert.match(report.text, /spine/i);
  assert.ok(stderr.includes(report.text), `${report.text}\nis not in\n${stderr}`);

  const body = 'title = Ours\nseed = 1\n[One]\ncount = 2\n';
  d.write('book.ini', body);
  d.run('book book.ini -o book.pdf');
  await assertSame('/book.pdf', d.read('book.pdf'), { body });
  assert.equal((await get('/book-report.txt?count=1')).status, 400);
});

test('a wrong request gets status 400, the command\'s message and the option', async (t) => {
  const d = desk(t);
  const wrong = {
    'shape=cirle': 'shape',
    'shape=circle&style=eller': 'style',
    'braid=101': 'braid',
    'days=2': 'days',
  };
  for (const [query, option] of Object.entries(wrong)) {
    const { status, headers, text } = await get(`/sheet.pdf?${query}`);
    assert.equal(status, 400, query);
    assert.equal(headers['content-type'], 'text/plain; charset=utf-8');
    assert.equal(headers['mazepress-option'], option, query);
    assert.equal(`mazepress: ${text}`, d.attempt(flags(query)).stderr);
  }
  assert.match((await get('/sheet.pdf?title=%FF')).text, /UTF-8/);
  assert.match((await get('/sheet.pdf?shaep=circle')).text, /did you mean "shape"/);
});

test('headers give the page count, the seed and the warnings', async () => {
  const query = 'count=3&answers&size=150&pages=2';
  const { headers, bytes } = await get(`/sheet.svg?${query}`);
  assert.equal(headers['mazepress-pages'], '6');
  assert.equal(headers['mazepress-mazes'], '3');
  assert.match(decodeURIComponent(headers['mazepress-warning']), /corridors/);
  await assertSame(`/sheet.svg?${query}&seed=${headers['mazepress-seed']}`, bytes);
});

test('the choices are the engine\'s own lists', async (t) => {
  const d = desk(t);
  const options = await choices('sheet');
  for (const option of ['shape', 'style', 'size', 'mask', 'paper', 'template']) {
    assert.deepEqual(options[option].choices.map(({ name }) => name), d.list(`${option}s`));
  }
  assert.deepEqual([options.size.value, options.answers.value], ['medium', 'no']);
  assert.equal(options.days, undefined);
  assert.equal((await choices('book')).answers.value, 'yes');
});

test('a choice is impossible exactly when it would be refused', async () => {
  for (const query of ['shape=square', 'shape=circle', 'mask=heart']) {
    const { style, weave } = await choices('sheet', query);
    const trials = [
      ...style.choices.map(({ name, impossible }) => [`style=${name}`, impossible]),
      ['weave=30', weave.impossible],
    ];
    for (const [choice, impossible] of trials) {
      const { status, text } = await get(`/sheet.json?${query}&${choice}`);
      assert.equal(status === 200 ? undefined : text.trim(), impossible, `${query}&${choice}`);
    }
  }
});

test('config.ini sets the defaults, as it does for the command', async (t) => {
  const d = desk(t);
  d.write('../config/mazepress/config.ini', 'shape = hexagon\n');
  const configured = await startServer({ env: d.env });
  t.after(() => configured.stop());
  const read = async (path) => JSON.parse((await ask(configured.address, path)).text);
  assert.equal((await read('/sheet.json')).mazes[0].shape, 'hexagon');
  assert.equal((await read('/sheet-choices.json')).options.shape.value, 'hexagon');
});

test('the app\'s files are served with their types, and other paths are not', async () => {
  const types = { '/': 'text/html', '/app.js': 'text/javascript', '/base.css': 'text/css' };
  for (const [path, type] of Object.entries(types)) {
    assert.equal((await get(path)).headers['content-type'], `${type}; charset=utf-8`);
  }
  const missing = ['/sheet', '/sheet.doc', '/play.pdf', '/sheet-x.pdf', '/answer-key.pdf', '/.pdf'];
  for (const path of missing) assert.equal((await get(path)).status, 404, path);

  const head = await get('/sheet.pdf', { method: 'HEAD' });
  assert.deepEqual([head.status, head.text], [200, '']);
  for (const [method, path, allow] of [['GET', '/class.pdf', 'POST'], ['PUT', '/', 'GET, HEAD']]) {
    const { status, headers } = await get(path, { method });
    assert.deepEqual([status, headers.allow], [405, allow]);
  }
});
