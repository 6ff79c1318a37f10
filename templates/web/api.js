// Asks the server for files and for what may be chosen.

/**
 * @typedef {{ name: string, description: string, impossible?: string }} Choice
 * @typedef {object} Option a row of the option table
 * @property {string} value its default
 * @property {Choice[]} choices
 * @property {string} type
 * @property {string} heading
 * @property {string} help
 * @property {boolean} [flag]
 * @property {boolean} [list] whether values can take turns
 * @property {boolean} [file] whether it can name a file of the user's
 * @property {boolean} [chapter] whether a chapter can have its own
 * @property {boolean} [reserved] whether the server decides it
 * @property {number} [most]
 * @property {string} [impossible]
 * @typedef {object} Choices
 * @property {number} most_body_bytes
 * @property {Record<string, Option>} options
 * @property {string[]} pictures the addresses of the built-in ones
 * @typedef {{ blob: Blob, pages: number, warnings: string[] }} Printed
 */

const UNAVAILABLE = 503;

/** The server's message, and the option that it blames. */
export class Refusal extends Error {
  /** @param {string} message @param {number} [status] @param {string} [option] */
  constructor(message, status = 0, option = '') {
    super(message);
    this.isRequestWrong = status >= 400 && status < 500;
    this.option = option;
    /** Whether the same request may do better later. */
    this.mayPass = status === UNAVAILABLE;
    /** The book file whose lines it counts. @type {string | undefined} */
    this.book = undefined;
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
  /** @returns {never} */
  const giveUp = () => {
    signal?.throwIfAborted();
    const mend = 'check the network, or have it started again with "mazepress serve"';
    throw new Refusal(`mazepress has stopped or is out of reach; ${mend}`, UNAVAILABLE);
  };
  const response = await fetch(`${path}?${query}`, { method, body, signal }).catch(giveUp);
  const { headers } = response;
  if (!response.ok) {
    const message = (await response.text()).trim();
    throw new Refusal(message, response.status, headers.get('Mazepress-Option') ?? '');
  }
  return {
    blob: await response.blob().catch(giveUp),
    pages: Number(headers.get('Mazepress-Pages')),
    warnings: headers.get('Mazepress-Warning')?.split(', ').map(decodeURIComponent) ?? [],
  };
}

/**
 * @param {string} command
 * @param {URLSearchParams} query
 * @param {AbortSignal} [signal]
 * @returns {Promise<Choices>}
 */
export async function fetchChoices(command, query, signal) {
  const { blob } = await fetchFile(`${command}-choices.json`, query, { signal });
  return JSON.parse(await blob.text());
}
