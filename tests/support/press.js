// Measures a press file as a printer would, with poppler, qpdf and Ghostscript. Lengths are points.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { tool } from './program.js';

export const INCH = 72;

export function assertNear(found, wanted, tolerance = 0.02) {
  assert.ok(Math.abs(found - wanted) <= tolerance, `${found} is not ${wanted}`);
}

export const countPages = (file) => Number(tool('qpdf', '--show-npages', file));

/** The first page's MediaBox, TrimBox or BleedBox, as [left, bottom, right, top]. */
export function assertBox(file, name, wanted) {
  const found = new RegExp(`${name}: +(.*)`).exec(tool('pdfinfo', '-box', file))[1].split(/ +/);
  wanted.forEach((side, i) => assertNear(Number(found[i]), side));
}

/** The whole file with its streams opened out. */
export const source = (file) => tool('qpdf', '--qdf', '--object-streams=disable', file, '-');

/** The first operand of each operator that `pattern` ends with. */
function operands(text, pattern) {
  return [...new Set(text.match(new RegExp(`^[\\d.]+(?= ${pattern}$)`, 'gm')))].map(Number);
}

export const thinnestLine = (text) => Math.min(...operands(text, 'w'));

/** Glyphs are stored one unit to the em, so each is scaled by its size. */
export const smallestText = (text) => Math.min(...operands(text, '.* cm /G\\d+ Do Q'));

/** Each page's ink as { left, bottom, right, top }, or null for a blank page. */
export function inkBoxes(file) {
  const { stderr } = spawnSync('gs', ['-q', '-o', '-', '-sDEVICE=bbox', '-r720', file]);
  return [...String(stderr).matchAll(/HiResBoundingBox: (.*)/g)].map((match) => {
    const [left, bottom, right, top] = match[1].split(' ').map(Number);
    return right > left ? { left, bottom, right, top } : null;
  });
}

/** The least margin at the binding, and at the other edges, of pages this size. */
export function margins(boxes, [width, height], bleed = 0) {
  const least = { inside: Infinity, outside: Infinity };
  boxes.forEach((box, index) => {
    if (!box) return;
    const sides = [box.left - bleed, width + bleed - box.right];
    const [inside, outside] = index % 2 ? sides.reverse() : sides;
    least.inside = Math.min(least.inside, inside);
    least.outside = Math.min(least.outside, outside, box.bottom - bleed, height + bleed - box.top);
  });
  return least;
}

/** Each page's cover of [cyan, magenta, yellow, black]. */
export function inkCover(file) {
  const lines = tool('gs', '-q', '-o', '-', '-sDEVICE=inkcov', '-r20', file).trim().split('\n');
  return lines.map((line) => line.trim().split(/ +/).slice(0, 4).map(Number));
}

/** The first page in CMYK, at a pixel to the point. */
export function separate(file) {
  const args = ['-q', '-o', '-', '-sDEVICE=pamcmyk32', '-r72', '-dLastPage=1', file];
  const bytes = execFileSync('gs', args, { maxBuffer: 1 << 28 });
  const header = /WIDTH (\d+)\sHEIGHT (\d+)[^]*?ENDHDR\s/.exec(bytes.toString('latin1', 0, 300));
  const [width, height] = [Number(header[1]), Number(header[2])];
  const pixels = bytes.subarray(header.index + header[0].length);
  const inks = (x, y) => pixels.subarray(4 * (y * width + x), 4 * (y * width + x + 1));
  /** The sum of the inks at each pixel of a box, in percent. */
  function totals(left = 0, top = 0, right = width, bottom = height) {
    const found = [];
    for (let y = Math.ceil(top); y < Math.floor(bottom); y++) {
      for (let x = Math.ceil(left); x < Math.floor(right); x++) {
        found.push(inks(x, y).reduce((sum, ink) => sum + ink, 0) / 2.55);
      }
    }
    return found;
  }
  return { width, height, totals };
}

/** What every press file must and must not hold. */
export function assertPressReady(file, { colors, images = false }) {
  tool('qpdf', '--check', file);
  const text = source(file);
  const banned = /\/(Group|SMask|ExtGState|Annots|Outlines|Encrypt|Font|ICCBased|DeviceRGB)\b/;
  assert.equal(banned.exec(text)?.[0], undefined);
  assert.equal(/\/Image\b/.test(text), images);
  const used = new Set(text.match(/(?<=^[\d. ]+ )(g|rg|k|sc|scn)$/gim).map((op) => op.toLowerCase()));
  assert.deepEqual([...used], [{ grey: 'g', cmyk: 'k' }[colors]]);
  for (const box of ['/TrimBox', '/BleedBox']) {
    assert.equal(text.split(box).length - 1, countPages(file));
  }
  const identity = ['Conformance (PDF/X-1a:2001)', '/S /GTS_PDFX', '/Trapped /False', '/ID ['];
  for (const entry of identity) assert.ok(text.includes(entry), entry);
  assert.match(tool('pdfinfo', file), /^Title: +\S[^]*^ModDate:[^]*^PDF version: +1\.3$/m);
  return text;
}
