// The server is safe to leave running.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { startServer } from '../support/server.js';
import { desk } from '../support/program.js';
import { ask, begin, replyTo } from './client.js';

const MEBIBYTE = 1 << 20;

const server = await startServer();
after(() => server.stop());
const { port } = new URL(server.address);

const get = (path, options) => ask(server.address, path, options);
const statusWith = async (headers, path = '/sheet.json') => (await get(path, { headers })).status;

test('a foreign Host is refused', async () => {
  for (const Host of [`localhost:${port}`, 'LOCALHOST', `127.0.0.1:${port}`]) {
    assert.equal(await statusWith({ Host }), 200, Host);
  }
  for (const name of ['example.test', 'localhost.example.test', '127.0.0.1:1@example.test']) {
    assert.equal(await statusWith({ Host: `${name}:${port}` }, '/'), 403, name);
  }
  assert.notEqual((await get('/', { setHost: false })).status, 200);
});

test('a foreign Origin or site is refused, but a link to the app works', async () => {
  assert.equal(await statusWith({ Origin: server.address }), 200);
  for (const Origin of ['http://example.test', 'null', 'http://127.0.0.1', `${server.address}0`]) {
    assert.equal(await statusWith({ Origin }), 403, Origin);
  }
  for (const site of ['cross-site', 'same-site']) {
    assert.equal(await statusWith({ 'Sec-Fetch-Site': site }), 403);
    assert.equal(await statusWith({ 'Sec-Fetch-Site': site }, '/'), 200);
  }
});

test('every reply has a strict content security policy', async () => {
  for (const path of ['/', '/app.js', '/sheet.svg', '/sheet.pdf', '/sheet.pdf?x', '/nothing']) {
    const { headers } = await get(path);
    assert.match(headers['content-security-policy'], /^default-src 'none';/, path);
    assert.doesNotMatch(headers['content-security-policy'], /script-src[^;]*unsafe|\*/, path);
    assert.equal(headers['x-content-type-options'], 'nosniff');
  }
});

test('no query or book file can name a file to read or write', async (t) => {
  const d = desk(t);
  d.write('mask.txt', '###\n###\n');
  d.write('look.ini', 'title = Mine\n');
  const files = {
    mask: 'mask.txt',
    template: 'look.ini',
    printer: 'look.ini',
    output: 'out.pdf',
    key: 'key.pdf',
    cover: 'cover.pdf',
  };
  for (const [key, name] of Object.entries(files)) {
    const path = d.path(name);
    const query = new URLSearchParams({ [key]: path });
    assert.equal((await get(`/sheet.pdf?${query}`)).status, 400, key);
    assert.equal((await get(`/sheet-choices.json?${query}`)).status, 400, key);
    assert.equal((await get(`/sheet.pdf?${key}=-`)).status, 400, key);
    for (const body of [`${key} = ${path}\n`, `[One]\n${key} = ${path}\n`]) {
      assert.equal((await get('/book.pdf', { body })).status, 400, body);
    }
  }
  assert.equal((await get(`/book.pdf?code=${d.path('look.ini')}`)).status, 400);
  assert.deepEqual(d.files(), ['look.ini', 'mask.txt']);

  for (const path of [d.path('look.ini'), '/../sheets/kids.ini', '/art/%2e%2e/sheets/kids.ini']) {
    assert.equal((await get(path)).status, 404, path);
  }
});

test('users\' text stays text in headers and pictures', async () => {
  const text = 'a\r\nX-Added: 1, <script>é';
  const seeded = await get(`/sheet.json?seed=${encodeURIComponent(text)}`);
  assert.equal(seeded.headers['x-added'], undefined);
  assert.equal(decodeURIComponent(seeded.headers['mazepress-seed']), text);

  const picture = await get('/sheet.svg?title=%3Cscript%3E');
  assert.equal(picture.status, 200);
  assert.doesNotMatch(picture.text, /<script/);
  assert.equal((await get('/sheet.json?seed=a%00b')).status, 400);
  assert.equal((await get(`/sheet.json?seed=${'%25'.repeat(5000)}`)).status, 200);
});

test('a body over the cap is refused, declared or not', async () => {
  const headers = { 'Content-Length': 8 * MEBIBYTE + 1 };
  const declared = begin(server.address, '/class.pdf', { method: 'POST', headers });
  declared.flushHeaders();
  const { status, text } = await replyTo(declared);
  declared.destroy();
  assert.equal(status, 413);
  assert.match(text, /up to 8 MiB/);

  const chunked = { body: 'A'.repeat(9 * MEBIBYTE), headers: { 'Transfer-Encoding': 'chunked' } };
  assert.equal((await get('/class.pdf', chunked)).status, 413);
});

test('a wrong count is told the limit that holds here', async () => {
  const requests = [['/sheet.pdf?count=x'], ['/sheet.pdf?count=0'], ['/daily.pdf?days=40000'],
    ['/book.pdf?total=1.5'], ['/sheet-choices.json?count=x'],
    ['/class.pdf?spares=x', { body: 'Ann' }], ['/book.pdf', { body: '[One]\ncount = x' }]];
  for (const request of requests) assert.match((await get(...request)).text, / to 2000, not/);
  const body = Array.from({ length: 20001 }, (_, number) => `Pupil ${number}\n`).join('');
  for (const route of ['/class.pdf', '/class-roster.json']) {
    assert.match((await get(route, { body })).text, /limit of 2000 pupils/);
  }
});

test('too many mazes, cells, pixels or bytes are refused', async () => {
  const refusals = {
    '/sheet.pdf?count=2001&size=tiny': /2,?000/,
    '/daily.json?days=2001': /2,?000/,
    '/sheet.json?size=1415': /2,?000,?000/,
    '/sheet.pdf?count=801&size=huge': /2,?000,?000/,
    '/sheet.png?dpi=700': /pixels/,
    '/sheet.json?size=huge&count=800': /64 MiB/,
  };
  for (const [path, message] of Object.entries(refusals)) {
    const { status, text } = await get(path);
    assert.equal(status, 400, path);
    assert.match(text, message);
  }
});
