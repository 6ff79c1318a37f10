// No run loses a file: not its inputs, its own other files, nor those of another run.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import test from 'node:test';
import { desk, program } from '../support/program.js';

const shell = (d, script) =>
  spawnSync('bash', ['-c', script, program], { cwd: d.folder, env: d.env, encoding: 'utf8' });

const TEXT = '--seed s --size 3 --format txt -q';

test('every name of an open descriptor is written where the shell left it', (t) => {
  const d = desk(t);
  const maze = d.run(TEXT, '-o -').stdout;
  fs.symlinkSync('/dev/stdout', d.path('link'));
  for (const way of ['- >>', '/dev/stdout >>', 'link >>', '/dev/stderr 2>>', '/dev/fd/7 7>>',
    '/proc/self/fd/1 >>']) {
    d.write('log', 'old\n');
    assert.equal(shell(d, `"$0" ${TEXT} -o ${way} log`).status, 0, way);
    assert.equal(`${d.read('log')}`, `old\n${maze}`, way);
  }
  shell(d, `{ echo before; "$0" ${TEXT} -o /dev/stdout; echo after; } >log`);
  assert.equal(`${d.read('log')}`, `before\n${maze}after\n`);
  d.run(TEXT, '-o 1');
  assert.equal(`${d.read('1')}`, maze);
});

test('links are followed, even where they dangle', (t) => {
  const d = desk(t);
  fs.mkdirSync(d.path('deep/er'), { recursive: true });
  fs.symlinkSync('deep/er', d.path('short'));
  fs.symlinkSync('short/second.txt', d.path('first.txt'));
  fs.symlinkSync('../real.txt', d.path('deep/er/second.txt'));
  for (const size of [3, 4]) {
    d.run(TEXT, `--size ${size} -o first.txt`);
    assert.equal(`${d.read('deep/real.txt')}`, d.run(TEXT, `--size ${size} -o -`).stdout);
    assert.equal(fs.readlinkSync(d.path('first.txt')), 'short/second.txt');
  }
  fs.symlinkSync('nowhere/m.txt', d.path('lost.txt'));
  d.refused(/no such folder/, TEXT, '-o lost.txt');
  fs.symlinkSync('loop.txt', d.path('loop.txt'));
  assert.match(d.attempt(TEXT, '-o loop.txt').stderr, /Too many levels of symbolic links/);
});
