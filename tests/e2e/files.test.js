// Formats, file names, and what is left when writing goes wrong.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import test from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { CFF_LEAK, desk, program } from '../support/program.js';

const shell = (d, script) =>
  spawnSync('bash', ['-c', script, program], { cwd: d.folder, env: d.env, encoding: 'utf8' });

test('an SVG has its true size, and a PNG records its resolution', (t) => {
  const d = desk(t);
  d.run('--paper 4x5in -o m.svg');
  assert.match(d.read('m.svg').toString(), /<svg[^>]* width="288pt" height="360pt"/);
  d.run('--paper 4x5in --dpi 254 -o m.PNG');
  const png = d.read('m.PNG');
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1016, 1270]);
  assert.equal(png.readUInt32BE(png.indexOf('pHYs') + 4), 10000);
});

test('JSON holds a tree of passages and a solution along them', (t) => {
  const d = desk(t);
  const shapes = d.list('shapes');
  for (const maze of [...d.mazes(`--shape ${shapes} -n 5`), ...d.mazes('--weave 50')]) {
    const pairs = new Set(maze.passages.flatMap(([a, b]) => [`${a},${b}`, `${b},${a}`]));
    assert.equal(pairs.size, 2 * (maze.cells.length - 1));
    assert.deepEqual([maze.solution[0], maze.solution.at(-1)], [maze.start, maze.goal]);
    assert.ok(maze.solution.slice(1).every((cell, i) => pairs.has(`${maze.solution[i]},${cell}`)));
    const ends = maze.passages.flat();
    const once = ends.filter((cell) => ends.indexOf(cell) === ends.lastIndexOf(cell));
    assert.equal(maze.dead_ends, once.length);
  }
});

test('text shows the same walls as JSON, and then the answer', (t) => {
  const d = desk(t);
  const [maze] = d.mazes('--size 7x4 --seed t');
  const { stdout } = d.run('--size 7x4 --seed t --answers --format txt -o -');
  const [puzzle, answer] = stdout.split('\f');
  const rows = puzzle.split('\n').slice(1);
  const at = (x, y) => rows[y * 2][x * 4];
  for (const [x, y] of maze.gates) assert.equal(at(x, y), ' ');
  for (const [a, b, c, e] of maze.walls) assert.match(at((a + c) / 2, (b + e) / 2), /[-|]/);
  assert.equal(answer.match(/\*/g).length, 2 * maze.solution.length - 3);
  d.refused(/only square/, '--shape circle -o m.txt');
});

test('several pages become numbered files, and placeholders give a file a sheet', (t) => {
  const d = desk(t);
  d.run('-n 2 -o m.svg');
  d.run('-n 4 --pages 3-9 -o p.svg');
  assert.deepEqual(d.files(), ['m-001.svg', 'm-002.svg', 'p-003.svg', 'p-004.svg']);
  d.run('daily --date 2027-02-01 --days 28 --paper 85x100mm --margin 2mm -o month/{date}.svg');
  assert.deepEqual([d.files('month').length, d.files('month')[27]], [28, '2027-02-28.svg']);
  d.run('-n 3 -o same/{name}.pdf');
  assert.deepEqual(d.files('same'), ['unnamed-2.pdf', 'unnamed-3.pdf', 'unnamed.pdf']);
});

test('without -o an existing file is never replaced', (t) => {
  const d = desk(t);
  d.write('maze.pdf', 'mine');
  d.write('maze-002.svg', 'mine');
  d.run();
  d.run('-n 2 --format svg');
  const made = ['maze-002.svg', 'maze-2-001.svg', 'maze-2-002.svg', 'maze-2.pdf', 'maze.pdf'];
  assert.deepEqual(d.files(), made);
  assert.equal(`${d.read('maze.pdf')}${d.read('maze-002.svg')}`, 'minemine');
});

test('no file is written twice, or over an input', (t) => {
  const d = desk(t);
  d.write('shape.txt', '####\n####\n####\n');
  d.refused(/written twice/, '-o a.pdf --key ./A.pdf');
  d.refused(/is an input/, '--mask shape.txt -o shape.txt');
});

test('two runs give the same bytes, with one job or many', (t) => {
  const d = desk(t, { ...CFF_LEAK, SOURCE_DATE_EPOCH: '1800000000' });
  for (const format of ['pdf', 'svg', 'png --dpi 40', 'json']) {
    for (const jobs of [1, 4]) {
      const title = ['--title', 'Zoë 李明 {n}'];
      d.run(`--seed s -n 8 --shape square,circle -j ${jobs} -o ${jobs}/{n}.${format}`, title);
    }
  }
  assert.equal(d.files('4').length, 32);
  for (const name of d.files('1')) assert.ok(d.read(`1/${name}`).equals(d.read(`4/${name}`)), name);
});

test('a full disk is a failure in every format, and harms no old file', (t) => {
  const d = desk(t);
  for (const format of ['pdf', 'pdf --press', 'svg', 'png', 'json', 'txt', 'html']) {
    const full = d.attempt(`--format ${format} -o /dev/full`);
    assert.deepEqual([full.status, /No space left/.test(full.stderr)], [1, true], format);
    d.write('old', 'old');
    assert.equal(shell(d, `ulimit -f 1; "$0" --format ${format} -o old`).status, 1, format);
    assert.deepEqual([d.files(), `${d.read('old')}`], [['old'], 'old']);
  }
});

test('when the key cannot be written, neither are the sheets', (t) => {
  desk(t).refused(/no such folder/, '-o s.pdf --key nowhere/k.pdf');
});

test('a closed pipe is a failure', (t) => {
  const result = shell(desk(t), 'set -o pipefail; "$0" -n 500 -o - | head -c 10 >/dev/null');
  assert.equal(result.status, 1);
  assert.match(result.stderr, /^mazepress: cannot write standard output: Broken pipe\n$/);
});

async function waitUntilWriting(child, folder) {
  const descriptors = `/proc/${child.pid}/fd`;
  const isDraft = (name) => {
    try {
      const link = `${descriptors}/${name}`;
      return fs.readlinkSync(link).startsWith(folder) && fs.statSync(link).size > 0;
    } catch {
      return false; // closed since it was listed
    }
  };
  while (!fs.readdirSync(descriptors).some(isDraft)) await pause(10);
}

for (const signal of ['SIGINT', 'SIGTERM', 'SIGKILL']) {
  test(`${signal} in mid-write leaves the old file and no other`, async (t) => {
    const d = desk(t);
    d.write('m.pdf', 'old');
    const child = spawn(program, ['-n', '100000', '-o', 'm.pdf'], { cwd: d.folder, env: d.env });
    await waitUntilWriting(child, fs.realpathSync(d.folder));
    child.kill(signal);
    assert.deepEqual(await once(child, 'exit'), [null, signal]);
    assert.equal(`${d.read('m.pdf')}`, 'old');
    // Only a file system with nameless files can be spared a hidden draft after SIGKILL.
    const left = d.files().filter((name) => signal !== 'SIGKILL' || !name.startsWith('.'));
    assert.deepEqual(left, ['m.pdf']);
  });
}

test('long work shows a progress bar on a terminal', async (t) => {
  const d = desk(t);
  const child = spawn('script', ['-qc', `'${program}' -n 100000 -o m.pdf`, '/dev/null'], {
    cwd: d.folder,
    env: d.env,
  });
  let screen = '';
  for await (const chunk of child.stdout) {
    screen += chunk;
    if (/drawing +\[[#.]{24}\] +\d+%/.test(screen)) child.stdin.end('\x03');
    if (child.stdin.writableEnded) break;
  }
  await once(child, 'exit');
  assert.match(screen, /drawing +\[/);
  assert.deepEqual(d.files(), []);
});

// A sanitizer reserves terabytes of addresses.
test('a limit on memory is met, or reported', { skip: Boolean(process.env.SANITIZE) }, (t) => {
  const d = desk(t);
  const large = shell(d, 'ulimit -v 150000; "$0" --size 2000 -o m.json');
  assert.equal(large.status, 1);
  assert.match(large.stderr, /out of memory/);
  assert.deepEqual(d.files(), []);
  const threads = shell(d, 'ulimit -v 200000; "$0" -n 8 --jobs 8 -o m.svg');
  assert.equal(threads.status, 0, threads.stderr);
});

test('a run that fails leaves no folder of its making', (t) => {
  const d = desk(t);
  fs.mkdirSync(d.path('old'));
  d.refused(/not installed/, '-n 3 -o new/{n}/deep/m.pdf --key old/{n}/k.pdf --font Nope');
  assert.deepEqual(d.files('old'), []);
});
