// What the two builds of the library show to a linker.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { program, tool } from '../support/program.js';

const shared = path.join(path.dirname(program), 'libmazepress.so');
const archive = path.join(path.dirname(program), 'libmazepress.a');
const symbols = (...args) => tool('nm', '--portability', ...args).match(/^\S+(?= \w )/gm).sort();

test('both export the functions of the header, and nothing else', () => {
  const header = fs.readFileSync(new URL('../../include/mazepress.h', import.meta.url), 'utf8');
  const declared = header.match(/(?<=^MZP_PUBLIC .*)mzp_\w+(?=\()/gm).sort();
  assert.deepEqual(symbols('--defined-only', '--dynamic', shared), declared);
  assert.deepEqual(symbols('--defined-only', '--extern-only', archive), declared);
});

test('the shared one has its soname, and needs nothing of the games', () => {
  const dynamic = tool('readelf', '--dynamic', shared);
  assert.match(dynamic, /SONAME.*\[libmazepress\.so\.1\]/);
  assert.doesNotMatch(dynamic, /ncurses|tinfo|microhttpd/);
});

test('nothing in it can print, exit, or take a signal or the locale', () => {
  const forbidden = /^(_*(v?printf|puts|putchar|perror|exit|abort|assert_fail)(_chk)?|stdout|stderr|g_print(err)?|signal|sigaction|setlocale)$/;
  const used = symbols('--undefined-only', archive);
  assert.ok(used.includes('cairo_stroke'));
  assert.deepEqual(used.filter((symbol) => forbidden.test(symbol)), []);
});
