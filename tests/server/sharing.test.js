// No client, and no picture, can keep the server from the others.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import { test } from 'node:test';

import { desk, tool } from '../support/program.js';
import { childrenOf, serve, until } from '../support/server.js';
import { archive, ask, begin, ENDLESS, fillSlowLane, LARGE_MAZE, replyTo, svg } from './client.js';

const MOST_CONNECTIONS = 256;
const SHARED = { args: ['--public-url', 'https://school.example/'] };
const [GREEDY, MODEST] = [{ localAddress: '127.0.0.2' }, { localAddress: '127.0.0.3' }];

test('one client\'s long jobs leave room for another\'s', async (t) => {
  const { address } = await serve(t);
  // Only a proxy is believed.
  const leave = await fillSlowLane((route, number) =>
    begin(address, route, { ...GREEDY, headers: { 'X-Forwarded-For': `127.0.1.${number}` } }));
  assert.equal((await ask(address, LARGE_MAZE, GREEDY)).status, 503);
  assert.equal((await ask(address, '/sheet.json', GREEDY)).status, 200);
  assert.equal((await ask(address, LARGE_MAZE, MODEST)).status, 200);
  leave();
});

const STALLS = {
  idle: '',
  'slow with their headers': 'GET / HTTP/1.1\r\nHo',
  'slow with their bodies':
    'POST /class.pdf HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nA',
};

for (const [kind, sent] of Object.entries(STALLS)) {
  test(`connections that are ${kind} crowd out only their own client's`, async (t) => {
    const { address } = await serve(t);
    const earlier = begin(address, '/class.json', { ...MODEST, method: 'POST' });
    await new Promise((written) => earlier.write('Ann\n', written));

    const target = { host: '127.0.0.1', port: new URL(address).port, ...GREEDY };
    const stalled = Array.from({ length: MOST_CONNECTIONS + 20 }, () =>
      net.connect(target).on('error', () => {}).resume());
    for (const socket of stalled) socket.write(sent);
    await until(() => stalled.filter((socket) => socket.closed).length > 20);

    assert.equal((await ask(address, '/sheet.json', MODEST)).status, 200);
    assert.equal((await replyTo(earlier.end('Bo\n'))).status, 200);
    for (const socket of stalled) socket.destroy();
  });
}

test('a decoder that crashes or hangs fails only its own request, on every path', async (t) => {
  const { address, pid } = await serve(t, SHARED);
  const body = await archive({ 'a.svg': ENDLESS, 'pets/a.svg': ENDLESS, 'pets/b.svg': ENDLESS,
    'book.ini': '[One]\ncount = 1\nfinish = a.svg\n', roster: 'Ann\n' });
  async function upload(route, signal) {
    const reply = ask(address, route, { body });
    await until(() => childrenOf(pid).length);
    assert.equal((await ask(address, '/sheet.json')).status, 200);
    if (signal) childrenOf(pid).forEach((decoder) => process.kill(decoder, signal));
    const { status, text } = await reply;
    assert.ok(status >= 400, route);
    assert.deepEqual(childrenOf(pid), []);
    return text;
  }

  const uses = ['mask', 'start', 'collect', 'border', 'logo', 'reveal-picture']
    .map((option) => `/sheet.pdf?${option}=a.svg`);
  const routes = [...uses, '/sheet.pdf?theme=pets/', '/book.pdf', '/book.pdf?cover-art=a.svg',
    '/book.pdf?front-page=a.svg', '/sheet-choices.json?logo=a.svg',
    '/class-roster.json?logo=a.svg'];
  for (const route of routes) {
    assert.match(await upload(route, 'SIGKILL'), /a\.svg: .*picture/, route);
  }
  assert.match(await upload(uses[1]), /not drawn within 5 seconds/);
});

test('a shared studio draws an uploaded SVG only in the decoder, and so as pixels', async (t) => {
  const d = desk(t);
  const [shared, own] = [await serve(t, SHARED), await serve(t)];
  const body = await archive({
    'plain.svg': svg('<path d="M5 0 10 5 5 10 0 5z" fill="#c02040"/>'),
    'styled.svg': svg('<polygon points="5 0 10 10 0 10" style="fill: blue"/>'),
  });
  async function countImages({ address }) {
    const query = 'start=plain.svg&finish=styled.svg&logo=crab';
    d.write('out.pdf', (await ask(address, `/sheet.pdf?${query}`, { body })).bytes);
    return tool('pdfimages', '-list', d.path('out.pdf')).match(/^ +1 +\d image/gm)?.length ?? 0;
  }
  assert.deepEqual([await countImages(shared), await countImages(own)], [2, 0]);
});

test('a school\'s own logo stays vector', async (t) => {
  const d = desk(t);
  d.write('../config/mazepress/config.ini', 'logo = badge.svg\n');
  d.write('../config/mazepress/badge.svg', svg('<circle cx="5" cy="5" r="5" fill="#c02040"/>'));
  const { address } = await serve(t, { ...SHARED, env: d.env });
  const { text } = await ask(address, '/sheet.svg');
  assert.match(text, /#c02040|rgb\(75\.29/);
  assert.doesNotMatch(text, /<image/);
});

test('a stop ends a decoder, and tells its client to try again', async (t) => {
  const { address, pid, stop } = await serve(t, SHARED);
  const request = begin(address, '/sheet.pdf?mask=a.svg', { method: 'POST' });
  const replied = once(request.end(await archive({ 'a.svg': ENDLESS })), 'response');
  await until(() => childrenOf(pid).length);
  const [decoder] = childrenOf(pid);
  // Were memory to run out, it would go first.
  await until(() => fs.readFileSync(`/proc/${decoder}/oom_score_adj`, 'utf8') === '1000\n');
  assert.equal(await stop('SIGINT'), 0);
  assert.equal((await replied)[0].resume().statusCode, 503);
  assert.ok(!fs.existsSync(`/proc/${decoder}`));
});
