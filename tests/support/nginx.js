// The nginx file that is shipped, in front of real servers. Only its addresses and paths change.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';

import { ask } from '../server/client.js';
import { tool } from './program.js';
import { startServer, until } from './server.js';

export const LOGIN = { username: 'teacher', password: 'chalk' };

async function findFreePort() {
  const listener = net.createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

function writeSecrets(folder) {
  tool('openssl', 'req', '-x509', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes',
    '-subj', '/CN=school.example', '-addext', 'subjectAltName=DNS:school.example',
    '-keyout', `${folder}/key.pem`, '-out', `${folder}/certificate.pem`);
  const hash = tool('openssl', 'passwd', '-apr1', LOGIN.password);
  fs.writeFileSync(`${folder}/passwords`, `${LOGIN.username}:${hash}`);
}

/** Around the file goes what a distribution's nginx.conf has, its logs included. */
function writeConfig(folder, port, copies) {
  const [first, second] = copies.map(({ address }) => new URL(address).host);
  const site = fs.readFileSync('packaging/service/nginx.conf', 'utf8')
    .replace('127.0.0.1:6293', first)
    .replace('# server 127.0.0.1:6294', second ? `server ${second}` : '#')
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll(/\/etc\/mazepress|\/var\/log\/nginx/g, folder);
  assert.deepEqual(site.match(/^ *listen .*/gm), [`    listen 127.0.0.1:${port} ssl;`]);
  const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((kind) => `${kind}_temp_path ${folder}/spool;`);
  const user = process.getuid() === 0 ? 'user root;' : ''; // or its workers could not read `folder`
  fs.writeFileSync(`${folder}/nginx.conf`, `daemon off; pid ${folder}/pid; ${user}
    error_log ${folder}/error.log;
    events { worker_connections 768; }
    http { access_log ${folder}/access.log; ${spools.join(' ')} ${site} }`);
}

/**
 * So many copies of the server behind nginx, until test `t` ends. A client needs `options` to get
 * in. Every file that nginx writes is in `folder`.
 */
export async function startSchool(t, count, serverOptions = {}) {
  const port = await findFreePort();
  const url = `https://school.example:${port}/mazes/`;
  const copies = await Promise.all(Array.from({ length: count }, () =>
    startServer({ ...serverOptions, args: ['--public-url', url] })));
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'mazepress-'));
  writeSecrets(folder);
  writeConfig(folder, port, copies);

  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn('nginx', ['-c', `${folder}/nginx.conf`], { env, stdio: 'inherit' });
  const exited = once(nginx, 'exit');
  t.after(async () => {
    nginx.kill();
    await Promise.all([exited, ...copies.map((copy) => copy.stop('SIGINT'))]);
    fs.rmSync(folder, { recursive: true });
  });

  const address = `https://127.0.0.1:${port}`;
  const options = {
    ca: fs.readFileSync(`${folder}/certificate.pem`),
    auth: `${LOGIN.username}:${LOGIN.password}`,
    headers: { Host: `school.example:${port}`, Origin: `https://school.example:${port}` },
  };
  const get = (route, more) => ask(address, `/mazes${route}`, { ...options, ...more });
  await until(() => {
    assert.equal(nginx.exitCode, null, 'nginx has ended');
    return get('/health').catch(() => false);
  });
  return { url, address, options, get, copies, folder };
}
