// An HTTP client that, unlike fetch(), sends any header and any path as given.
import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';

/** Starts a request and leaves it open. */
export function begin(address, path, { body, method = body ? 'POST' : 'GET', ...options } = {}) {
  return http.request(address, { path, method, agent: false, ...options });
}

export async function replyTo(request) {
  const [response] = await once(request, 'response');
  const bytes = await buffer(response);
  const { statusCode: status, headers } = response;
  return { status, headers, bytes, text: bytes.toString() };
}

export const ask = (address, path, options) =>
  replyTo(begin(address, path, options).end(options?.body));
