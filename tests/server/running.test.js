// Starting, stopping, and staying well under load.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import net from 'node:net';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';

import { startServer } from '../support/server.js';
import { desk, program } from '../support/program.js';
import { ask, begin } from './client.js';

const MOST_CONNECTIONS = 128;
const MOST_LONG_JOBS = 8;

/** Grading this many hard mazes takes far longer than any test waits for it. */
const LONG_BOOK = '/book.pdf?count=2000&level=8';

async function serve(t, options) {
  const server = await startServer(options);
  t.after(async () => assert.equal(await server.stop(), 0));
  return server;
}

async function until(condition) {
  while (!(await condition())) await setTimeout(20);
}

function statusOf(pid, field) {
  const status = fs.readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(status.match(new RegExp(`^${field}:\\s*(\\d+)`, 'm'))[1]);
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
  const books = Array.from({ length: MOST_LONG_JOBS + 1 }, () => begin(address, LONG_BOOK).end());
  const statuses = [];
  for (const book of books) {
    book.on('response', (response) => statuses.push(response.resume().statusCode));
    book.on('error', () => {});
  }
  await until(() => statuses.length);
  assert.equal((await ask(address, '/sheet.json?size=huge')).status, 200);
  assert.deepEqual(statuses, [503]);

  for (const book of books) book.destroy();
  await until(() => statusOf(pid, 'Threads') <= idleThreads);
});

test('million-cell mazes wait in the slow lane, where they cannot hold up the game', async (t) => {
  const { address } = await serve(t);
  const books = Array.from({ length: MOST_LONG_JOBS + 1 }, () =>
    begin(address, LONG_BOOK).on('error', () => {}).end());
  await Promise.any(books.map((book) => once(book, 'response')));
  // The slow lane is full now, and the first maze is refused before the second passes the cap.
  assert.equal((await ask(address, '/sheet.json?size=1400&count=2')).status, 503);
  assert.match((await ask(address, '/sheet.json?size=2000&level=9')).text, /cells in all/);
  assert.equal((await ask(address, '/sheet.json')).status, 200);
  for (const book of books) book.destroy();
});

test('a client that has finished sending still gets its file', async (t) => {
  const socket = net.connect(new URL((await serve(t)).address).port, '127.0.0.1');
  socket.end('GET /sheet.json HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n');
  assert.match(await text(socket), /^HTTP\/1.1 200 [^]*"mazes"/);
});

test('a stop does not wait for a long book', async (t) => {
  const { address, stop } = await serve(t);
  const hungUp = once(begin(address, LONG_BOOK).end(), 'error');
  assert.equal((await ask(address, '/')).status, 200);
  assert.equal(await stop(), 0);
  await hungUp;
});

test('a connection over the cap is closed, and the server recovers', async (t) => {
  const { address, pid } = await serve(t);
  const idleThreads = statusOf(pid, 'Threads');
  const connect = () => net.connect(new URL(address).port, '127.0.0.1');
  const idlers = Array.from({ length: MOST_CONNECTIONS }, connect);
  await until(() => statusOf(pid, 'Threads') === idleThreads + MOST_CONNECTIONS);
  await assert.rejects(ask(address, '/'), { code: /ECONNRESET|EPIPE/ });

  for (const idler of idlers) idler.destroy();
  await until(() => statusOf(pid, 'Threads') === idleThreads);
  assert.equal((await ask(address, '/')).status, 200);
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
