// No run loses a file: not its inputs, its own other files, nor those of another run.
import assert from 'node:assert/strict';
import { execFile, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import test from 'node:test';
import { promisify } from 'node:util';
import { desk, program, tool } from '../support/program.js';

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

test('a descriptor that the shell did not open is not taken for one of our own', (t) => {
  const d = desk(t);
  const { status, stderr } = shell(d, '"$0" -j 1 -o m.pdf --key /dev/fd/3 3>&-');
  assert.deepEqual([status, d.files()], [2, []]);
  assert.match(stderr, /"\/dev\/fd\/3": it is not open/);
});

const BOOK = 'size = 6\ncount = 1\n[One]\n[Two]\nmask = logo.png\n';

test('no kind of input is written over, by any of its names', (t) => {
  const d = desk(t);
  d.write('config/mazepress/config.ini', 'margin = 1in\n');
  d.env.XDG_CONFIG_HOME = d.path('config');
  d.write('logo.svg', `<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60">
    <circle cx="30" cy="30" r="25"/></svg>`);
  tool('rsvg-convert', '-o', d.path('logo.png'), d.path('logo.svg'));
  d.write('book.txt', BOOK);
  d.write('rules.txt', 'version = 1\nname = Shop\n');
  d.write('look.txt', 'markers = none\n');
  d.write('names.txt', 'Ada Example\nBo Sample\n');
  fs.symlinkSync('.', d.path('here'));
  fs.symlinkSync('logo.png', d.path('soft.png'));
  fs.linkSync(d.path('logo.png'), d.path('hard.png'));
  for (const command of [
    'book book.txt --pages 1 -o logo.png',
    'book book.txt --spine 1in -o b.pdf --cover logo.png',
    'book book.txt -o b.pdf --key logo.png',
    'book book.txt -o book.txt',
    '--mask logo.png -o soft.png',
    '--mask soft.png -o hard.png',
    '--mask logo.png -o here/logo.png',
    '--printer rules.txt -o rules.txt',
    '--template look.txt -o look.txt',
    'class names.txt -o names.txt',
    '--format txt -o config/mazepress/config.ini',
  ]) d.refused(/is an input of this run/, command);

  for (const rest of ['- -o book.txt <book.txt', 'book.txt -o - >>book.txt']) {
    assert.match(shell(d, `"$0" book ${rest}`).stderr, /is an input of this run/, rest);
  }
  assert.equal(`${d.read('book.txt')}`, BOOK);
});

test('a file that only bears the name of something built in is no input', (t) => {
  const d = desk(t);
  d.write('heart', 'old');
  d.run('--mask heart --format json -o heart');
  assert.equal(JSON.parse(d.read('heart')).mazes[0].mask, 'heart');
});

test("users' files are opened in one place, which notes them", () => {
  const opens =
    String.raw`\b(fopen|g_file_get_contents|g_mapped_file_new|\w+_new_from_g?file\w*)\(`;
  const files = tool('grep', '-rlE', opens, 'src').trim().split('\n');
  const readsOnlyProc = (file) => fs.readFileSync(file, 'utf8').includes('"/proc/');
  assert.deepEqual(files.filter((file) => !readsOnlyProc(file)), []);
});

test('two names of one file are not both written', (t) => {
  const d = desk(t);
  fs.mkdirSync(d.path('d'));
  fs.symlinkSync('d', d.path('dd'));
  fs.symlinkSync('d/x.pdf', d.path('link.pdf'));
  d.refused(/written twice/, '-o d/x.pdf --key dd/x.pdf');
  d.refused(/written twice/, '-o d/x.pdf --key link.pdf');
  d.refused(/written twice/, '-n 2 -o d/p.svg --key dd/p-002.svg --answers-per-page 2');
  assert.deepEqual(d.files('d'), []);
  assert.match(shell(d, '"$0" -o - --key x.pdf >x.pdf').stderr, /written twice/);

  fs.symlinkSync('new', d.path('newer'));
  d.run('-o new/{n}.pdf --key newer/{n}.pdf');
  assert.deepEqual(d.files('new'), ['1-2.pdf', '1.pdf']);
});

test('runs at once in one folder each take a name of their own', async (t) => {
  const d = desk(t);
  const start = (...args) => promisify(execFile)(program, args, { cwd: d.folder, env: d.env });
  const runs = await Promise.all([
    ...Array.from({ length: 10 }, (_, i) => start('--title', `Run ${i}`)),
    ...Array.from({ length: 4 }, () => start('-n', '2', '--format', 'svg')),
  ]);
  const names = runs.map(({ stderr }) => /Wrote ([^\s:]+)/.exec(stderr)[1]);
  names.slice(0, 10).forEach((name, i) => assert.ok(d.pages(name)[0].includes(`Run ${i}`)));
  const seconds = names.slice(10).map((name) => name.replace('-001', '-002'));
  assert.deepEqual(d.files(), [...names, ...seconds].sort());
});
