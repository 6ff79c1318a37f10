// Zip archives: how the user's files travel with a request, and how a book keeps its pictures.

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files by name */

const [LOCAL, CENTRAL, END] = [0x04034b50, 0x02014b50, 0x06054b50];
const [STORED, FIRST_DAY] = [0, 0x21];

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

/** @param {Uint8Array} bytes */
function checksum(bytes) {
  let crc = ~0;
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 0xff] ^ (crc >>> 8);
  return ~crc;
}

/** The low byte comes first. @param {number} n */
const two = (n) => [n & 0xff, (n >>> 8) & 0xff];

/** @param {number} n */
const four = (n) => [...two(n), ...two(n >>> 16)];

/** Pictures are compressed already, so nothing is. @param {Files} files */
export function zip(files) {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const parts = [];
  /** @type {number[]} */
  const directory = [];
  let offset = 0;
  for (const [path, bytes] of files) {
    const name = new TextEncoder().encode(path);
    const facts = [...two(20), ...two(0), ...two(STORED), ...two(0), ...two(FIRST_DAY),
      ...four(checksum(bytes)), ...four(bytes.length), ...four(bytes.length),
      ...two(name.length), ...two(0)];
    const header = new Uint8Array([...four(LOCAL), ...facts, ...name]);
    const noCommentOrMode = Array(10).fill(0);
    directory.push(...four(CENTRAL), ...two(20), ...facts, ...noCommentOrMode, ...four(offset),
      ...name);
    parts.push(header, bytes);
    offset += header.length + bytes.length;
  }
  const end = [...four(END), ...four(0), ...two(files.size), ...two(files.size),
    ...four(directory.length), ...four(offset), ...two(0)];
  return new Blob([...parts, new Uint8Array([...directory, ...end])], { type: 'application/zip' });
}

/** @param {Uint8Array} bytes */
export const isZip = (bytes) => four(LOCAL).every((byte, i) => bytes[i] === byte);

/** @param {Uint8Array<ArrayBuffer>} packed */
async function inflate(packed) {
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate-raw'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Throws if the archive is damaged. @param {Uint8Array<ArrayBuffer>} bytes */
export async function unzip(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (/** @type {number} */ at) => view.getUint16(at, true);
  const long = (/** @type {number} */ at) => view.getUint32(at, true);
  let end = bytes.length - 22;
  while (long(end) !== END) end--;

  /** @type {Files} */
  const files = new Map();
  for (let at = long(end + 16); long(at) === CENTRAL;) {
    const name = new TextDecoder().decode(bytes.subarray(at + 46, at + 46 + short(at + 28)));
    const local = long(at + 42);
    const start = local + 30 + short(local + 26) + short(local + 28);
    const packed = bytes.slice(start, start + long(at + 20));
    if (!/\/$|^__MACOSX\//.test(name)) {
      files.set(name, short(at + 10) === STORED ? packed : await inflate(packed));
    }
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
  }
  return files;
}
