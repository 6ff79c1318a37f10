// The site's source of mazes and words, in the place of the server.
import { Refusal } from '../api.js';
import { fillIn } from '../game/words.js';

/**
 * @typedef {import('./engine.js').Made} Made
 * @typedef {Record<string, string>} Query
 * @typedef {Required<Omit<import('../game/characters.js').MazeFile, 'mazes'>>} Cast
 * @typedef {import('../api.js').Choice} Choice
 * @typedef {{ masks: Choice[], languages: Choice[], themes: Record<string, Cast> }} Choices
 */

const BAD_REQUEST = 400;
const NOT_LOADED = 'part of this page did not load; check the connection and try again';
const NO_ENGINE = 'the maze could not be made; check the connection, or try a newer browser';

/** The words of a printed page, by their options' names. @type {Record<string, string>} */
export const printed = {};

/** @type {Map<string, Promise<any>>} */
const files = new Map();

/** Each is fetched once, unless that fails. @param {string} path */
function fetchJson(path) {
  const file = files.get(path) ?? fetch(path).then((response) => response.json()).catch(() => {
    files.delete(path);
    throw new Refusal(NOT_LOADED);
  });
  files.set(path, file);
  return file;
}

/** @returns {Promise<Choices>} */
export const fetchChoices = () => fetchJson('choices.json');

const startWorker = () => new Worker(new URL('worker.js', import.meta.url), { type: 'module' });

/** Started at once, so that the engine loads beside the page. @type {Worker | undefined} */
let worker = startWorker();
worker.onerror = () => (worker = undefined);

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * The only way to stop a search is to end its thread, so the next request starts another.
 * @param {string} command @param {Query} query @param {AbortSignal} signal @returns {Promise<Made>}
 */
function askWorker(command, query, signal) {
  signal.throwIfAborted();
  const asked = (worker ??= startWorker());
  return new Promise((resolve, reject) => {
    const giveUp = () => {
      signal.removeEventListener('abort', giveUp);
      asked.terminate();
      worker = undefined;
      reject(signal.reason ?? new Refusal(NO_ENGINE));
    };
    signal.addEventListener('abort', giveUp);
    asked.onerror = giveUp;
    asked.onmessage = ({ data }) => {
      if (!data) return giveUp();
      signal.removeEventListener('abort', giveUp);
      if ('error' in data) reject(new Refusal(data.error, BAD_REQUEST, data.option));
      else resolve(data);
    };
    asked.postMessage({ command, query });
  });
}

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** @param {string} command @param {Query} query @param {AbortSignal} signal */
export async function makeMaze(command, query, signal) {
  const making = queue.then(() => askWorker(command, { seed: randomSeed(), ...query }, signal));
  queue = making.catch(() => {});
  const maze = await making;
  const rule = maze.lesson && printed[`${maze.choices ? 'quiz' : maze.lesson}-lesson`];
  if (rule) maze.instruction = fillIn(rule, { target: maze.target ?? '' });
  return maze;
}

/** Its pair of characters, as a file of mazes holds them. @param {string} name */
export async function fetchTheme(name) {
  const { themes } = await fetchChoices();
  const names = Object.keys(themes);
  if (!names.includes(name)) {
    throw new Refusal(`unknown theme "${name}"; choose ${names.join(', ')}`, BAD_REQUEST, 'theme');
  }
  const { characters, pictures } = themes[name];
  return { characters, pictures: pictures.map((path) => new URL(path, location.href).href) };
}

/** @type {import('../game/main.js').Source} */
export const source = {
  async mazes(command, query, signal) {
    const [maze, theme] = await Promise.all(
      [makeMaze(command, query, signal), query.theme ? fetchTheme(query.theme) : {}]);
    return { ...theme, mazes: [maze] };
  },

  async words({ language, browser }) {
    const [code] = (language ?? browser).toLowerCase().split(/[-_]/);
    const isKnown = (await fetchChoices()).languages.some(({ name }) => name === code);
    const words = await fetchJson(`words/${isKnown ? code : 'en'}.json`);
    Object.assign(printed, words.printed);
    return words.game;
  },

  masks: async () => (await fetchChoices()).masks,
};
