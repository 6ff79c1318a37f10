// An HTTP client that, unlike fetch(), sends any header and any path as given.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';

import { zip } from '../../templates/web/studio/zip.js';

const MOST_LONG_JOBS = 34;

/** Large enough to go straight to the slow lane, and soon made. */
export const LARGE_MAZE = '/sheet.txt?size=510&style=binary-tree';

/** The same, but it takes far longer than any test waits for it. */
export const LONG_JOB = '/sheet.json?size=501&count=7&level=13&style=aldous-broder';

export const svg = (content) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${content}</svg>`;

/** It would take the decoder hours. */
export const ENDLESS = svg(`<filter id="f"><feTurbulence baseFrequency="9" numOctaves="9"/>
  ${'<feMorphology radius="9"/>'.repeat(500)}</filter>
  <rect width="10" height="10" filter="url(#f)"/>`);

/** Starts a request and leaves it open. */
export function begin(address, path, { body, method = body ? 'POST' : 'GET', ...options } = {}) {
  const protocol = address.startsWith('https') ? https : http;
  return protocol.request(address, { path, method, agent: false, ...options });
}

export async function replyTo(request) {
  const [response] = await once(request, 'response');
  const bytes = await buffer(response);
  const { statusCode: status, headers } = response;
  return { status, headers, bytes, text: bytes.toString() };
}

export const ask = (address, path, options) =>
  replyTo(begin(address, path, options).end(options?.body));

/** A zip archive of these names and contents. */
export async function archive(files) {
  const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
  return Buffer.from(await zip(new Map(entries)).arrayBuffer());
}

/** Has `start(route, number)` begin long jobs until one is refused. Returns what ends them. */
export async function fillSlowLane(start) {
  const jobs = Array.from({ length: MOST_LONG_JOBS + 1 }, (_, number) =>
    start(LONG_JOB, number).on('error', () => {}).end());
  const [refusal] = await Promise.any(jobs.map((job) => once(job, 'response')));
  assert.equal(refusal.statusCode, 503);
  return () => jobs.forEach((job) => job.destroy());
}
