// --listen, --public-url and the health route. Every address here is a loopback one.
import assert from 'node:assert/strict';
import os from 'node:os';
import { test } from 'node:test';

import { desk } from '../support/program.js';
import { serve } from '../support/server.js';
import { ask } from './client.js';

const hasIpv6 = Object.values(os.networkInterfaces()).flat().some((it) => it.address === '::1');
const statusOf = async (...request) => (await ask(...request)).status;

test('it listens at the address given and at no other, in IPv4 and IPv6', async (t) => {
  const hosts = { '127.0.0.7': '127.0.0.7' };
  if (hasIpv6) Object.assign(hosts, { '::1': '[::1]', '[0:0::1]': '[::1]' });
  for (const [listen, host] of Object.entries(hosts)) {
    const { address } = await serve(t, { args: ['--listen', listen] });
    const { hostname, port } = new URL(address);
    assert.equal(hostname, host);
    assert.equal(await statusOf(address, '/sheet.json', { headers: { Origin: address } }), 200);
    assert.equal(await statusOf(address, '/', { headers: { Host: '127.0.0.8' } }), 403);
    await assert.rejects(ask(`http://127.0.0.8:${port}`, '/'), { code: 'ECONNREFUSED' });
  }
});

test('the health route answers GET and HEAD', async (t) => {
  const { address } = await serve(t);
  const { status, text } = await ask(address, '/health');
  assert.deepEqual([status, text], [200, 'ok\n']);
  assert.equal(await statusOf(address, '/health', { method: 'HEAD' }), 200);
  assert.equal(await statusOf(address, '/health', { method: 'POST' }), 405);
});

test('the public name and origin are admitted, and none that only resemble them', async (t) => {
  const { address } = await serve(t, { args: ['--public-url', 'HTTPS://Schule-Süd.example:443'] });
  const name = new URL('https://schule-süd.example').host;
  const withHeaders = (headers) => statusOf(address, '/health', { headers });
  for (const Host of [name, `${name}:443`, 'localhost']) {
    assert.equal(await withHeaders({ Host, Origin: `https://${name}` }), 200, Host);
  }
  for (const Host of ['other.example', `${name}.test`, `a.${name}`, `${name}:1@other.example`]) {
    assert.equal(await withHeaders({ Host }), 403, Host);
  }
  for (const Origin of [`http://${name}`, `https://${name}:444`, `https://${name}.test`, 'null']) {
    assert.equal(await withHeaders({ Host: name, Origin }), 403, Origin);
  }
  assert.equal(await withHeaders({ Host: name, 'Sec-Fetch-Site': 'same-site' }), 403);
});

test('a path works whether or not the proxy takes it off, even one the app has', async (t) => {
  for (const folder of ['/our%20school/mazes', '/studio']) {
    const url = `https://school.example${folder}`;
    const { address } = await serve(t, { args: ['--public-url', url] });
    for (const route of ['/', '/studio/main.js', '/sheet.json?seed=1', '/health']) {
      const [kept, takenOff] = [await ask(address, folder + route), await ask(address, route)];
      assert.deepEqual([kept.status, kept.text], [200, takenOff.text], folder + route);
    }
    const headers = { 'Sec-Fetch-Site': 'cross-site' };
    const bare = await ask(address, folder, { headers });
    assert.deepEqual([bare.status, bare.headers.location], [308, `${url}/`]);
    assert.equal(await statusOf(address, `${folder}/`, { headers }), 200);
    assert.equal(await statusOf(address, `${folder}/sheet.json`, { headers }), 403);
    assert.equal(await statusOf(address, `${folder}sheet.json`), 404);
  }
});

test('config.ini can give the addresses, as it does for the service', async (t) => {
  const d = desk(t);
  d.write('../config/mazepress/config.ini',
    'listen = 127.0.0.9\npublic-url = http://school.example/m\n');
  const { address } = await serve(t, { env: d.env });
  assert.match(address, /127\.0\.0\.9/);
  const headers = { Host: 'school.example' };
  assert.equal(await statusOf(address, '/m/sheet.json', { headers }), 200);
});

test('a wrong address is refused, with one that would do', (t) => {
  const d = desk(t);
  for (const listen of ['school.example', '127.0.0.1:80', '127.0.0.256', '[', '']) {
    d.refused(/such as 127\.0\.0\.1.*--port.*--public-url/, ['serve', `--listen=${listen}`]);
  }
  for (const url of ['school.example', 'ftp://a.example', 'https://', 'https://a:b@a.example',
    'https://a.example/?b', 'https://a.example/#b', 'https://a.example:99999']) {
    d.refused(/such as https:\/\/school\.example\/mazes\//, ['serve', '--public-url', url]);
  }
  d.refused(/"nginx" is not one/, 'serve --proxy ::1,nginx');
});
