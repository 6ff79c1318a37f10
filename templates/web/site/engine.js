// Calls the engine in WebAssembly, whose functions src/site/engine.h declares.
import { capitalsOf, graphemesOf } from './secrets.js';

/**
 * @typedef {import('../game/maze.js').MazeData & { target?: string }} Made
 * @typedef {Made | { error: string, option: string }} Reply
 * @typedef {(command: string, query: Record<string, string>) => Reply} Engine
 */

const DAY_MS = 86_400_000;
const LEVEL_UNIT = 100;
const NO_MEMORY = { error: 'this device ran out of memory; try a smaller maze', option: '' };

/** Days since 1970, or NaN. @param {string} date as in 2027-03-04 */
function dayOf(date) {
  const day = new Date(date);
  return day.getUTCFullYear() > 0 && day.toISOString().slice(0, 10) === date ? +day / DAY_MS : NaN;
}

/**
 * Texts go in, and the reply comes out, as C strings.
 * @param {any} exports @param {string} name @param {(string | number)[]} values @returns {Reply}
 */
function call(exports, name, values) {
  const { memory, malloc, free, [name]: run } = exports;
  /** @type {number[]} */
  const copies = [];
  const copyIn = (/** @type {string} */ text) => {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const address = malloc(bytes.length);
    new Uint8Array(memory.buffer).set(bytes, address);
    copies.push(address);
    return address;
  };
  const start = run(...values.map((value) => (typeof value === 'string' ? copyIn(value) : value)));
  copies.forEach((address) => free(address));
  if (!start) return NO_MEMORY;
  const reply = new Uint8Array(memory.buffer, start);
  return JSON.parse(new TextDecoder().decode(reply.subarray(0, reply.indexOf(0))));
}

/**
 * The C library links these, but all that it does is ask for the environment, which is empty.
 * @param {() => WebAssembly.Memory} memory
 */
function createSystem(memory) {
  const refuse = () => {
    throw new Error('the engine has no system to call');
  };
  return {
    environ_sizes_get(/** @type {number[]} */ ...sizes) {
      for (const size of sizes) new DataView(memory().buffer).setUint32(size, 0);
      return 0;
    },
    environ_get: refuse, fd_close: refuse, fd_seek: refuse, fd_write: refuse, proc_exit: refuse,
  };
}

/**
 * The engine gives one maze for a command and a query, named as in the server's routes.
 * @param {BufferSource} wasm @returns {Promise<Engine>}
 */
export async function loadEngine(wasm) {
  const imports = { wasi_snapshot_preview1: createSystem(() => exports.memory) };
  /** @type {any} */
  const { exports } = (await WebAssembly.instantiate(wasm, imports)).instance;
  exports._initialize();
  return (command, query) => {
    const { seed = '', first = '1', shape = '', mask = '', size = '', style = '' } = query;
    const { level = '0', date = '', code = '' } = query;
    if (command === 'reprint') {
      const { 'mask-text': letters = '', reveal = '', message = '' } = query;
      return call(exports, 'site_reprint',
        [code, letters, capitalsOf(reveal, exports.site_has_letter), graphemesOf(message)]);
    }
    if (command === 'sheet') {
      return call(exports, 'site_sheet',
        [seed, Number(first), shape, mask, size, style, Math.round(Number(level) * LEVEL_UNIT)]);
    }
    return Number.isNaN(dayOf(date))
      ? { error: `"${date}" is not a date; write it like 2027-03-04`, option: 'date' }
      : { ...call(exports, 'site_daily', [dayOf(date)]), date };
  };
}
