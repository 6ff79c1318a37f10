// A school's studio behind the nginx file that is shipped.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { test } from 'node:test';

import { startSchool } from '../support/nginx.js';
import { desk } from '../support/program.js';
import { childrenOf, until } from '../support/server.js';
import { archive, begin, ENDLESS, fillSlowLane, LARGE_MAZE } from './client.js';

const env = { SOURCE_DATE_EPOCH: '1800000000', LC_ALL: 'C.UTF-8' };
const readLog = (school) => fs.readFileSync(`${school.folder}/mazepress.log`, 'utf8');

test('the manual shows the file as it is', () => {
  const file = fs.readFileSync('packaging/service/nginx.conf', 'utf8');
  assert.ok(fs.readFileSync('docs/school.md', 'utf8').includes(`\`\`\`nginx\n${file}\`\`\``));
});

test('all but the health route needs the password, and the checks still hold', async (t) => {
  const { get, options, copies } = await startSchool(t, 1);
  assert.equal((await get('/health', { auth: undefined })).text, 'ok\n');
  assert.equal((await get('/sheet.pdf/../health', { auth: undefined })).text, 'ok\n');
  assert.equal((await get('/health', { auth: undefined, body: 'Ann' })).status, 413);
  for (const auth of [undefined, 'teacher:cheese']) {
    for (const route of ['/', '/sheet.pdf']) assert.equal((await get(route, { auth })).status, 401);
  }
  assert.equal((await get('')).headers.location, `${options.headers.Origin}/mazes/`);
  for (const foreign of [{ Origin: 'https://other.example' }, { Host: 'other.example' }]) {
    const headers = { ...options.headers, ...foreign };
    assert.equal((await get('/', { headers, servername: 'school.example' })).status, 403);
  }
  const long = await get(`/sheet.json?seed=${'%25'.repeat(2000)}`);
  assert.equal(long.headers['mazepress-seed'].length, 6000);

  await copies[0].stop();
  const { status, headers, text } = await get('/sheet.html');
  assert.deepEqual([status, headers['content-type']], [503, 'text/plain']);
  assert.match(text, /has stopped/);
});

for (const signal of ['SIGTERM', 'SIGKILL']) {
  test(`two copies serve as one, and nothing fails when one gets ${signal} midway`, async (t) => {
    const [CLIENTS, PAGES] = [4, 6];
    const d = desk(t, env);
    const body = 'Ann\nBo\n';
    d.write('roster.txt', body);
    d.run('class roster.txt --seed 1 --size tiny -o class.pdf');
    d.run(`--seed 1 --size tiny --count ${PAGES} -o {n}.svg`);
    const pages = d.files().filter((name) => name.endsWith('.svg')).map(d.read);
    const school = await startSchool(t, 2, { env });

    const sheets = `/sheet.svg?seed=1&size=tiny&count=${PAGES}`;
    let stopped;
    async function client() {
      for (const [index, expected] of pages.entries()) {
        const page = await school.get(`${sheets}&pages=${index + 1}`);
        if (index === PAGES / 2) stopped ??= school.copies[0].stop(signal);
        const set = await school.get('/class.pdf?seed=1&size=tiny', { body });
        assert.deepEqual([page.status, set.status], [200, 200]);
        assert.ok(page.bytes.equals(expected) && set.bytes.equals(d.read('class.pdf')));
      }
    }
    await Promise.all(Array.from({ length: CLIENTS }, client));
    assert.equal(await stopped, signal === 'SIGTERM' ? 0 : null);
    await school.get('/health');
    await school.get('/health');
    await until(() => / 200 502, 200$/m.test(readLog(school))); // one was tried, and then the other
  });
}

test('work that a stop cuts short is handed to the other copy, with its upload', async (t) => {
  const school = await startSchool(t, 2);
  const reply = school.get('/sheet.pdf?mask=a.svg', { body: await archive({ 'a.svg': ENDLESS }) });
  const findBusy = () => school.copies.find(({ pid }) => childrenOf(pid).length);
  await (await until(findBusy)).stop('SIGINT');
  assert.match((await reply).text, /a\.svg: the picture was not drawn within/);
  await until(() => / 400 503, 400$/m.test(readLog(school)));
});

test('uploads that stall use up only their own client\'s connections', async (t) => {
  const MOST = 100;
  const { address, options, get } = await startSchool(t, 1);
  const headers = { ...options.headers, 'Content-Length': 9, Expect: '100-continue' };
  const stalled = Array.from({ length: MOST }, () => begin(address, '/mazes/class.pdf',
    { ...options, headers, method: 'POST', localAddress: '127.0.0.2' }).on('error', () => {}));
  await Promise.all(stalled.map((request) => once(request, 'continue')));
  assert.equal((await get('/sheet.json', { localAddress: '127.0.0.2' })).status, 503);
  assert.equal((await get('/sheet.json', { localAddress: '127.0.0.3' })).status, 200);
  for (const request of stalled) request.destroy();
});

test('clients are told apart through the proxy, whatever they claim', async (t) => {
  const { address, options, get } = await startSchool(t, 1);
  const leave = await fillSlowLane((route, number) => begin(address, `/mazes${route}`, {
    ...options,
    headers: { ...options.headers, 'X-Forwarded-For': `127.0.1.${number}` },
    localAddress: '127.0.0.2',
  }));
  assert.equal((await get(LARGE_MAZE, { localAddress: '127.0.0.2' })).status, 503);
  assert.equal((await get(LARGE_MAZE, { localAddress: '127.0.0.3' })).status, 200);
  leave();
});

test('no name reaches a log, and no roster or reply a file', async (t) => {
  const NAME = 'Zebedee';
  const school = await startSchool(t, 1);
  const limits = fs.readFileSync(`/proc/${school.copies[0].pid}/limits`, 'utf8');
  assert.match(limits, /^Max core file size +[01] +[01] /m);
  const spool = `${school.folder}/spool`;
  const untouched = fs.statSync(spool, { bigint: true }).mtimeNs; // even a deleted file changes it

  const body = `${NAME}\n`.padEnd(8 << 20, ' ');
  const chunked = { ...school.options.headers, 'Transfer-Encoding': 'chunked' };
  for (const headers of [school.options.headers, chunked]) {
    assert.equal((await school.get('/nowhere', { body, headers })).status, 404);
  }
  const slow = begin(school.address, '/mazes/class.json?size=300', { ...school.options, body });
  const [unread] = await once(slow.end(NAME), 'response');
  const query = `?title=${NAME}`;
  assert.equal((await school.get(`/class.pdf${query}`, { body: `${NAME}\u{10FFFD}` })).status, 400);
  assert.equal((await school.get(`/sheet.pdf${query}`, { auth: `${NAME}:x` })).status, 401);
  assert.ok((await buffer(unread)).length > 4 << 20);
  await school.copies[0].stop();
  assert.equal((await school.get(`/sheet.pdf${query}`)).status, 503);

  await until(() => readLog(school).includes('/mazes/sheet.pdf 503'));
  assert.equal(fs.statSync(spool, { bigint: true }).mtimeNs, untouched);
  const logs = fs.readdirSync(school.folder).filter((name) => name.endsWith('.log'))
    .map((name) => fs.readFileSync(`${school.folder}/${name}`, 'utf8'));
  assert.doesNotMatch([...logs, school.copies[0].log()].join('\n'), RegExp(NAME, 'i'));
});
