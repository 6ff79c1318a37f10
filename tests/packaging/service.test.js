// The systemd unit, as far as it can be checked with no systemd running: its own analysis, and a
// trace of a real server held against what the unit allows.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { test } from 'node:test';

import { archive, ask } from '../server/client.js';
import { desk, program, tool } from '../support/program.js';
import { startServer } from '../support/server.js';

const unit = fs.readFileSync('packaging/service/mazepress.service', 'utf8');
const settings = (key) =>
  unit.match(new RegExp(`(?<=^${key}=).*`, 'gm')).flatMap((line) => line.split(' '));

function callsIn(name) {
  if (!name.startsWith('@')) return [name];
  return tool('systemd-analyze', 'syscall-filter', name).match(/(?<=^ +)[@\w-]+$/gm).flatMap(callsIn);
}

test('systemd finds no fault in the unit, and little exposure', (t) => {
  const d = desk(t);
  d.write('mazepress.service', unit.replace('/usr/bin/mazepress', program));
  const analyze = (...args) =>
    spawnSync('systemd-analyze', [...args, d.path('mazepress.service')], { encoding: 'utf8' });
  const verified = analyze('verify', '--man=no');
  assert.deepEqual([verified.status, verified.stderr], [0, '']);
  const rated = analyze('security', '--offline=yes', '--threshold=15');
  assert.equal(rated.status, 0, rated.stdout);
});

/** What a server asks of the kernel while it reads rosters and pictures, and writes each format. */
async function traceServer(d) {
  d.run('--shape circle --size 1 --template bare --wall 15mm --dpi 50 -o ring.png');
  const body = await archive({
    roster: 'Zoë\n李明\n',
    'ring.png': d.read('ring.png'),
    'word.svg': `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><filter id="f">
      <feGaussianBlur stdDeviation="0.1"/></filter><text y="9" filter="url(#f)">Go</text></svg>`,
  });
  const server = await startServer({
    under: ['strace', '--daemonize', '--follow-forks', '--string-limit=200', '-o', d.path('trace')],
    args: ['--public-url', 'https://school.example/'],
    env: { XDG_CACHE_HOME: d.path('cache') },
  });
  const statuses = [];
  const routes = ['/class.pdf?mask=ring.png&language=fr', '/class.png?pages=1&dpi=30&logo=word.svg',
    '/class.svg?pages=1&finish=%F0%9F%8D%8E', '/class.html', '/class-roster.json'];
  for (const route of routes) statuses.push((await ask(server.address, route, { body })).status);
  assert.equal(await server.stop(), 0);
  assert.deepEqual(new Set(statuses), new Set([200]));
  return String(d.read('trace'));
}

test('server and decoder do nothing that the unit forbids, and write no file', async (t) => {
  const d = desk(t);
  const trace = await traceServer(d);
  const found = (pattern) => [...new Set(trace.match(pattern))];
  assert.match(trace, /execve\("\/proc\/self\/fd\//);

  const [allowed, denied] = settings('SystemCallFilter')
    .map((set) => callsIn(set.replace('~', '')));
  const calls = found(/(?<=^\d+ +)\w+(?=\()/gm);
  assert.deepEqual(calls.filter((call) => !allowed.includes(call) || denied.includes(call)), []);
  const families = settings('RestrictAddressFamilies');
  assert.deepEqual(found(/(?<=socket(?:pair)?\()\w+/g).filter((it) => !families.includes(it)), []);
  assert.deepEqual(found(/mmap\(.*PROT_WRITE\|PROT_EXEC.*|mprotect\(.*PROT_EXEC.*/g), []);
  const optional = /filesystems|overcommit_memory/; // libselinux and glibc do without them
  assert.deepEqual(found(/"\/proc\/(?!self\/|\d+\/)[^"]*/g).filter((it) => !optional.test(it)), []);

  const writes = found(/open\w*\(.*O_(?:WRONLY|RDWR|CREAT).*|\b(?:creat|mkdir|rename|link)\w*\(.*/g);
  const harmless = /"\/dev\/null"|"\/proc\/self\/oom_score_adj"|\/fontconfig\b/;
  assert.deepEqual(writes.filter((call) => !harmless.test(call)), []);
});
