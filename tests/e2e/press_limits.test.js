// Press files past libharu's own limits.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import test from 'node:test';
import { isBlack, render, select } from '../support/ink.js';
import { countPages, source } from '../support/press.js';
import { desk, program, tool } from '../support/program.js';

const hasInk = (file, page) => select(render(file, { page, dpi: 72 }), isBlack).bits.includes(1);

test('a press file holds more than 32,768 pages', (t) => {
  const d = desk(t);
  d.run('-n 16500 --blank-backs --size 2 --template bare --paper 2x2in --press -o out.pdf');
  assert.equal(countPages(d.path('out.pdf')), 33000);
  assert.deepEqual([32999, 33000].map((page) => hasInk(d.path('out.pdf'), page)), [true, false]);
});

test('a press file holds more than 4,095 different glyphs', (t) => {
  const d = desk(t);
  const name = (pupil) =>
    String.fromCodePoint(...Array.from({ length: 20 }, (_, i) => 0x4e00 + 20 * pupil + i));
  d.write('class.txt', Array.from({ length: 210 }, (_, pupil) => name(pupil)).join('\n'));
  d.run('class class.txt --size tiny --press -o out.pdf');
  assert.ok(source(d.path('out.pdf')).split('/Subtype /Form').length > 4200);
  // Ghostscript stops at a glyph that its page does not list.
  tool('gs', '-q', '-dPDFSTOPONERROR', '-o', '-', '-sDEVICE=inkcov', '-r5', d.path('out.pdf'));
});

test('a book of 1,000 large mazes goes to press in under 100 MB', async (t) => {
  const args = 'book -n 1000 --size large --press -q -o -'.split(' ');
  const child = spawn(program, args, { env: desk(t).env, stdio: ['ignore', 'pipe', 'inherit'] });

  // Every page is made before the first byte comes, and the full pipe then holds the program still.
  await once(child.stdout, 'readable');
  const peak = /VmHWM:\s+(\d+) kB/.exec(fs.readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1];
  child.stdout.resume();
  assert.deepEqual(await once(child, 'close'), [0, null]);
  assert.ok(process.env.SANITIZE || peak < 100_000, `${peak} kB`); // a sanitizer keeps freed memory
});
