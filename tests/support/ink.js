// Renders output with other people's programs, and examines the pixels.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { tool } from './program.js';

/** A page of a PDF, or an SVG, as { width, height, rgb }. */
export function render(file, { page = 1, dpi = 100 } = {}) {
  if (file.endsWith('.svg')) {
    tool('rsvg-convert', '--format=pdf', '--dpi-x=72', '--dpi-y=72', '-o', `${file}.pdf`, file);
    return render(`${file}.pdf`, { dpi });
  }
  const args = ['-r', dpi, '-f', page, '-l', page, file].map(String);
  const bytes = execFileSync('pdftoppm', args, { maxBuffer: 1 << 30 });
  const [header, width, height] = /^P6\s(\d+) (\d+)\s255\s/.exec(bytes.toString('latin1', 0, 30));
  return { width: Number(width), height: Number(height), rgb: bytes.subarray(header.length) };
}

export const isBlack = (r, g, b) => r < 128 && g < 128 && b < 128;
export const isRed = (r, g) => r > 200 && g < 128;
export const isMarked = (r, g, b) => r < 250 || g < 250 || b < 250;

/** The pixels that pass a test, as { width, height, bits }. */
export function select({ width, height, rgb }, passes) {
  const bits = new Uint8Array(width * height);
  for (let i = 0; i < bits.length; i++) {
    bits[i] = passes(rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2]);
  }
  return { width, height, bits };
}

export const invert = (layer) => ({ ...layer, bits: layer.bits.map((bit) => 1 - bit) });

/** The box round a layer's pixels; right and bottom are just past them. */
export function bounds({ width, bits }) {
  const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
  for (let i = bits.indexOf(1); i >= 0; i = bits.indexOf(1, i + 1)) {
    const x = i % width;
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x + 1);
    box.top = Math.min(box.top, (i - x) / width);
    box.bottom = (i - x) / width + 1;
  }
  return box;
}

/** The size of each connected piece, largest first. Specks of anti-aliasing are left out. */
export function pieces({ width, bits }) {
  const left = bits.slice();
  const sizes = [];
  for (let first = left.indexOf(1); first >= 0; first = left.indexOf(1, first)) {
    const stack = [first];
    let size = 0;
    for (left[first] = 0; stack.length > 0; size++) {
      const i = stack.pop();
      for (const next of [i - 1, i + 1, i - width, i + width]) {
        if (left[next]) stack.push(next);
        if (left[next]) left[next] = 0;
      }
    }
    if (size > 4) sizes.push(size);
  }
  return sizes.sort((a, b) => b - a);
}

/**
 * Proves from a page of bare walls that the maze is perfect. Every cell can be reached if the
 * paper is in one piece, but for any holes. There is no loop if no wall stands free of the rim,
 * which is in as many pieces as it has gaps.
 */
export function assertPerfectInk(image, { gaps = 2, holes = 0 } = {}) {
  const walls = select(image, isBlack);
  assert.equal(pieces(invert(walls)).length, 1 + holes, 'pieces of paper');
  assert.equal(pieces(walls).length, gaps, 'pieces of wall');
}

/** Whether any of a layer's pixels lies within `reach` of a point. */
export function inkNear({ width, bits }, [x, y], reach) {
  for (let row = Math.round(y - reach); row <= y + reach; row++) {
    for (let column = Math.round(x - reach); column <= x + reach; column++) {
      if (bits[row * width + column]) return true;
    }
  }
  return false;
}

/** Maps a JSON maze's grid units onto the pixels of its walls. */
export function locate(walls, maze) {
  const box = bounds(walls);
  const scale = (box.right - box.left - 2) / maze.width;
  const place = ([x, y]) => [
    (box.left + box.right) / 2 + (x - maze.width / 2) * scale,
    (box.top + box.bottom) / 2 + (y - maze.height / 2) * scale,
  ];
  return { scale, place };
}

/** All ink must be this many inches from the paper's edges, to within a pixel. */
export function assertMargins(image, inches, dpi = 100) {
  const box = bounds(select(image, isMarked));
  const least = Math.min(box.left, box.top, image.width - box.right, image.height - box.bottom);
  assert.ok(least >= inches * dpi - 1, `ink is ${least} pixels from an edge`);
}
