// Mazes in silhouettes, from the command line to the ink.
import assert from 'node:assert/strict';
import test from 'node:test';
import { assertPerfectInk, bounds, isBlack, render, select } from '../support/ink.js';
import { desk, tool } from '../support/program.js';

const RING_AND_SPECK = `
...######.......
.##########.....
####....####....
###......###...#
###......###....
####....####....
.##########.....
...######.......
`;

const svg = (body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400">${body}</svg>`;
const OVAL_RING = '<ellipse cx="120" cy="90" rx="85" ry="35" fill="none" stroke-width="30"';

function assertPerfect({ cells, passages }) {
  assert.equal(passages.length, cells.length - 1);
  const neighbours = cells.map(() => []);
  for (const [a, b] of passages) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const reached = new Set([0]);
  for (const cell of reached) neighbours[cell].forEach((next) => reached.add(next));
  assert.equal(reached.size, cells.length);
}

test('a ring with a speck gives one perfect maze round the hole, and a warning', (t) => {
  const d = desk(t);
  d.write('ring.txt', RING_AND_SPECK);
  for (const shape of d.list('shapes')) {
    const { stderr } = d.run(`--mask ring.txt --shape ${shape} --size 40 --seed ring`,
      '--template bare -o ring.pdf');
    assert.match(stderr, /warning: .*detached/);
    assertPerfectInk(render(d.path('ring.pdf')), { holes: 1 });
  }
});

test('one character is one cell when the size is the width of the drawing', (t) => {
  const d = desk(t);
  d.write('ring.txt', RING_AND_SPECK);
  const [maze] = d.mazes('--mask ring.txt --size 16');
  const drawn = RING_AND_SPECK.trim().split('\n').flatMap((row, y) =>
    [...row.slice(0, 12).matchAll(/#/g)].map(({ index }) => [index + 0.5, y + 0.5]));
  assert.deepEqual(maze.cells, drawn);
});

test('doors are on the outer rim, never on the hole', (t) => {
  const d = desk(t);
  d.write('ring.txt', RING_AND_SPECK);
  const onHole = ([x, y]) => x >= 3 && x <= 9 && y >= 2 && y <= 6;
  for (const doors of ['corners', 'random', 'farthest']) {
    for (const maze of d.mazes(`--mask ring.txt --size 16 --doors ${doors} --seed rim -n 20`)) {
      assert.ok(!onHole(maze.doors.start) && !onHole(maze.doors.goal), maze.code);
    }
  }
});

test('each style goes round a hole perfectly, or says that it needs a rectangle', (t) => {
  const d = desk(t);
  d.write('ring.txt', RING_AND_SPECK);
  for (const line of d.run('list styles').stdout.trim().split('\n')) {
    const request = `--mask ring.txt --seed styles -n 5 --style ${line.split(' ')[0]}`;
    if (line.includes('square only')) d.refused(/mask/, request);
    else if (!line.includes('no forks')) d.mazes(request).forEach(assertPerfect);
  }
});

test('every built-in mask is perfect in every shape, with no warning', (t) => {
  const d = desk(t);
  const shapes = d.list('shapes');
  for (const mask of d.list('masks')) {
    const { stdout, stderr } = d.run(`--mask ${mask} --shape ${shapes} -n ${shapes.length}`,
      '--seed built-in --quiet --format json -o -');
    assert.equal(stderr, '', mask);
    JSON.parse(stdout).mazes.forEach(assertPerfect);
  }
});

test('clip art prints in proportion and keeps its hole, whatever its borders and colours', (t) => {
  const d = desk(t);
  d.write('ring.svg', svg(`${OVAL_RING} stroke="white"/>`));
  d.write('blue.svg', svg(`${OVAL_RING} stroke="blue"/>`));
  tool('rsvg-convert', '-b', 'black', '-o', d.path('night.png'), d.path('ring.svg'));
  tool('rsvg-convert', '-b', 'white', '-f', 'pdf', '-o', d.path('blue.pdf'), d.path('blue.svg'));
  tool('pdftoppm', '-jpeg', '-singlefile', d.path('blue.pdf'), d.path('photo'));
  for (const file of ['ring.svg', 'night.png', 'photo.jpg']) {
    d.run(`--mask ${file} --size 30 --seed art --template bare -o maze.pdf`);
    const image = render(d.path('maze.pdf'));
    assertPerfectInk(image, { holes: 1 });
    const box = bounds(select(image, isBlack));
    assert.ok(Math.abs((box.right - box.left) / (box.bottom - box.top) - 2) < 0.05, file);
  }
});

test('a built-in mask reprints from its code alone', (t) => {
  const d = desk(t);
  const [maze] = d.mazes('--mask rocket --shape hexagon');
  assert.deepEqual(d.mazes('reprint', maze.code)[0].walls, maze.walls);
});

test("reprinting with a user's mask asks for the same picture, however it is saved", (t) => {
  const d = desk(t);
  d.write('ring.txt', RING_AND_SPECK);
  d.write('resaved.txt', `\ufeff${RING_AND_SPECK.replaceAll('.', ' ').replaceAll('\n', '\r\n')}`);
  d.write('other.txt', RING_AND_SPECK.replace('.##', '###'));
  const [maze] = d.mazes('--mask ring.txt');
  d.refused(/--mask/, 'reprint', maze.code);
  d.refused(/different mask/, 'reprint', maze.code, '--mask other.txt');
  assert.deepEqual(d.mazes('reprint', maze.code, '--mask resaved.txt')[0].walls, maze.walls);
});

test('a mask that cannot make a maze says what to try', (t) => {
  const d = desk(t);
  d.write('blank.svg', svg(''));
  d.write('apart.txt', '###..###\n###..###\n');
  d.write('typo.txt', '####\n#?##\n');
  d.refused(/blank\.svg: the picture is blank; use a dark shape/, '--mask blank.svg');
  d.refused(/falls apart.*crop it to one/, '--mask apart.txt');
  d.refused(/typo\.txt, line 2, column 2/, '--mask typo.txt');
  d.refused(/missing\.png/, '--mask missing.png');
  d.refused(/did you mean "heart"/, '--mask haert');
});

test('--encoding applies to a text mask, before it or after it', (t) => {
  const at = desk(t);
  const drawing = '.####.\n######\n##..##\n';
  at.write('plain.txt', drawing);
  const blocks = drawing.replaceAll('#', '\xdb').replaceAll('.', '\xb0');
  at.write('dos.txt', Buffer.from(blocks, 'latin1'));
  at.refused(/line 1, column 1: .*--encoding/, '--mask dos.txt');
  const expected = at.codes('--seed 1 --mask plain.txt');
  assert.deepEqual(at.codes('--seed 1 --mask dos.txt --encoding cp437'), expected);
  assert.deepEqual(at.codes('--seed 1 --encoding cp437 --mask dos.txt'), expected);
});
