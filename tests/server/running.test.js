// Starting, stopping, and staying well under load.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';

import { serve, statusOf, until } from '../support/server.js';
import { desk, program } from '../support/program.js';
import { archive, ask, begin, fillSlowLane, LONG_JOB, replyTo } from './client.js';

/** Grading this many hard mazes takes far longer than any test waits for it. */
const LONG_BOOK = '/book.pdf?count=2000&level=8';

/** A request that the server has begun on, and that waits for its body. */
async function beginPost(address, path) {
  const request = begin(address, path, { method: 'POST', headers: { Expect: '100-continue' } });
  await once(request, 'continue');
  return request;
}

test('it prints only its address, and stops cleanly on either signal', async (t) => {
  for (const signal of ['SIGINT', 'SIGTERM']) {
    const child = spawn(program, ['serve', '--port', '0'], { env: desk(t).env });
    const [line] = await once(child.stdout, 'data');
    assert.match(String(line), /^http:\/\/127\.0\.0\.1:\d+\/\n$/);
    child.kill(signal);
    assert.deepEqual(await once(child, 'exit'), [0, null]);
  }
});

test('it listens on the loopback address alone, and names a port in use', async (t) => {
  const { port } = new URL((await serve(t)).address);
  const hex = Number(port).toString(16).toUpperCase().padStart(4, '0');
  assert.match(fs.readFileSync('/proc/net/tcp', 'utf8'), new RegExp(`0100007F:${hex} 0+:0+ 0A`));

  const { status, stderr, stdout } = desk(t).attempt(`serve --port ${port}`);
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, new RegExp(`port ${port} is in use.*--port`));
});

test('--open hands the address to the desktop', async (t) => {
  const d = desk(t);
  d.write('xdg-open', '#!/bin/sh\necho "$1" >"$0.part" && mv "$0.part" "$0.log"\n');
  fs.chmodSync(d.path('xdg-open'), 0o755);
  const env = { PATH: `${d.folder}:${process.env.PATH}` };
  const { address } = await serve(t, { args: ['--open'], env });
  await until(() => d.files().includes('xdg-open.log'));
  assert.equal(String(d.read('xdg-open.log')), `${address}/\n`);
});

test('long books do not block the game, and stop when their clients go', async (t) => {
  const { address, pid } = await serve(t);
  const idleThreads = statusOf(pid, 'Threads');
  const books = Array.from({ length: 6 }, () =>
    begin(address, LONG_BOOK).on('error', () => {}).end());
  await until(() => statusOf(pid, 'Threads') >= idleThreads + books.length);
  assert.equal((await ask(address, '/sheet.json?size=huge')).status, 200);

  for (const book of books) book.destroy();
  await until(() => statusOf(pid, 'Threads') <= idleThreads);
});

test('million-cell mazes wait in the slow lane, where they cannot hold up the game', async (t) => {
  const { address } = await serve(t);
  const leave = await fillSlowLane((route) => begin(address, route));
  // The slow lane is full now, and the first maze is refused before the second passes the cap.
  assert.equal((await ask(address, '/sheet.json?size=1400&count=2')).status, 503);
  assert.match((await ask(address, '/sheet.json?size=2000&level=9')).text, /cells in all/);
  assert.equal((await ask(address, '/sheet.json')).status, 200);
  leave();
});

test('a client that has finished sending still gets its file', async (t) => {
  const socket = net.connect(new URL((await serve(t)).address).port, '127.0.0.1');
  socket.end('GET /sheet.json HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n');
  assert.match(await text(socket), /^HTTP\/1.1 200 [^]*"mazes"/);
});

test('on SIGTERM it takes nobody new, and finishes what it has begun', async (t) => {
  const { address, stop } = await serve(t);
  await ask(address, '/class.json', { body: 'Ann\n' }); // so that the fonts are loaded
  const request = await beginPost(address, '/class.json');
  const stopped = stop();
  await until(async () => (await ask(address, '/health').catch((e) => e)).code === 'ECONNREFUSED');
  const { text } = await replyTo(request.end('Ann\n'));
  assert.equal(JSON.parse(text).mazes[0].name, 'Ann');
  assert.equal(await stopped, 0);
});

test('a stop waits neither for a long job nor for a stalled client', async (t) => {
  const { address, stop } = await serve(t);
  const long = await beginPost(address, LONG_JOB);
  const hungUp = once(await beginPost(address, '/class.pdf'), 'error');
  const reply = replyTo(long.end(await archive({ 'unused.txt': '' })));
  assert.equal(await stop(), 0);
  const { status, headers } = await reply;
  assert.deepEqual([status, headers['retry-after']], [503, '1']);
  await hungUp;
});

test('50 clients make 5,000 requests; none fails and memory stays flat', async (t) => {
  const [CLIENTS, ROUNDS, REQUESTS_EACH] = [50, 5, 20];
  const { address, pid } = await serve(t);
  const paths = [
    '/',
    '/app.js',
    '/sheet.json',
    '/sheet.json?shape=circle&size=large',
    '/sheet.json?shape=hexagon&style=wall-growing',
    '/sheet.json?mask=cat&level=3',
    '/daily.json',
    '/sheet-choices.json',
    '/sheet.svg?size=small',
    '/sheet.pdf?answers',
  ];
  async function client(_, number) {
    const agent = new http.Agent({ keepAlive: number % 2 === 0 });
    for (let i = 0; i < REQUESTS_EACH; i++) {
      const path = paths[(number + i) % paths.length];
      assert.equal((await ask(address, path, { agent })).status, 200, path);
    }
    agent.destroy();
  }

  const megabytes = [];
  for (let round = 0; round < ROUNDS; round++) {
    await Promise.all(Array.from({ length: CLIENTS }, client));
    megabytes.push(Math.round(statusOf(pid, 'VmRSS') / 1024));
  }
  t.diagnostic(`resident MB after each 1,000 requests: ${megabytes.join(', ')}`);
  // The address sanitizer holds freed memory back on purpose.
  if (!process.env.SANITIZE) assert.ok(megabytes.at(-1) - megabytes[1] <= 8, String(megabytes));
});
