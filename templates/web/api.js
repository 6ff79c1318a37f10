// Asks the server for files and for what may be chosen.

/**
 * @typedef {{ name: string, description: string, impossible?: string }} Choice
 * @typedef {{ value: string, flag?: boolean, choices: Choice[], impossible?: string }} Option
 * @typedef {{ most_body_bytes: number, options: Record<string, Option> }} Choices
 * @typedef {{ blob: Blob, pages: number, warnings: string[] }} Printed
 */

/** The server's message, and the option that it blames. */
export class Refusal extends Error {
  /** @param {string} message @param {number} [status] @param {string} [option] */
  constructor(message, status = 0, option = '') {
    super(message);
    this.isRequestWrong = status >= 400 && status < 500;
    this.option = option;
  }
}

/**
 * @param {string} path
 * @param {URLSearchParams} query
 * @param {{ body?: Blob, signal?: AbortSignal }} [extras]
 * @returns {Promise<Printed>}
 */
export async function fetchFile(path, query, { body, signal } = {}) {
  const method = body ? 'POST' : 'GET';
  const response = await fetch(`${path}?${query}`, { method, body, signal }).catch(() => {
    signal?.throwIfAborted();
    throw new Refusal('mazepress has stopped; start it again with "mazepress serve"');
  });
  const { headers } = response;
  if (!response.ok) {
    const message = (await response.text()).trim();
    throw new Refusal(message, response.status, headers.get('Mazepress-Option') ?? '');
  }
  return {
    blob: await response.blob(),
    pages: Number(headers.get('Mazepress-Pages')),
    warnings: headers.get('Mazepress-Warning')?.split(', ').map(decodeURIComponent) ?? [],
  };
}

/**
 * @param {string} command
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<Choices>}
 */
export async function fetchChoices(command, query, signal) {
  const { blob } = await fetchFile(`${command}-choices.json`, query, { signal });
  return JSON.parse(await blob.text());
}
