// The static site on a plain host, under a path.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';

/** What `make site` wrote. */
export const siteFolder = process.env.MAZEPRESS_SITE ?? path.resolve('build/site');

/** The codes in the text of a printed page. */
export const codesIn = (text) => text.match(/\b\w{4}-\w{4}-[\w-]{4,}/g) ?? [];

const BASE = '/some/where/';

/** WebAssembly is left out, as it is by many hosts. */
const MEDIA_TYPES = {
  '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml',
};

/**
 * Serves a folder as common hosts do: compressed, and for a browser to keep ten minutes. `address`
 * ends with a slash, `sent` counts the bytes of bodies, and `strays` lists what was not found.
 */
export async function hostSite(folder = siteFolder) {
  const host = { sent: 0, strays: [] };
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url, host.address);
    const file = path.join(folder, pathname.slice(BASE.length) || 'index.html');
    if (!pathname.startsWith(BASE) || !fs.existsSync(file)) {
      host.strays.push(pathname);
      return response.writeHead(404).end();
    }
    const body = gzipSync(fs.readFileSync(file));
    const etag = `"${createHash('sha256').update(body).digest('hex')}"`;
    const headers = { etag, 'cache-control': 'max-age=600' };
    if (request.headers['if-none-match'] === etag) return response.writeHead(304, headers).end();
    host.sent += body.length;
    const type = MEDIA_TYPES[path.extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, { ...headers, 'content-type': type, 'content-encoding': 'gzip' });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.address = `http://127.0.0.1:${server.address().port}${BASE}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
