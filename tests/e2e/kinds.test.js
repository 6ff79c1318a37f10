// Labyrinths, symmetry, letters, masks in turn, winding routes and the top levels, as users ask.
import assert from 'node:assert/strict';
import test from 'node:test';
import { desk } from '../support/program.js';

const BLOCK = '#####\n#####\n#####\n';
const CORNER = '###..\n###..\n#####\n#####\n';

test('a labyrinth is one way through every square, and reprints', (t) => {
  const d = desk(t);
  const [maze] = d.mazes('--style labyrinth --size 12 --seed a');
  assert.deepEqual([maze.solution.length, maze.passages.length], [144, 143]);
  assert.deepEqual(d.mazes(`reprint ${maze.code}`)[0].walls, maze.walls);
  d.refused(/takes no --weave/, '--style labyrinth --weave 20');
});

test('a mirrored maze is its own image, and a lopsided silhouette is refused', (t) => {
  const d = desk(t);
  const [maze] = d.mazes('--symmetry mirror --size 10 --seed a');
  assert.equal(maze.passages.length, maze.cells.length - 1);
  const gates = new Set(maze.gates.map(String));
  assert.ok(maze.gates.every(([x, y]) => gates.has(String([10 - x, y]))));
  assert.equal(d.mazes(`reprint ${maze.code}`)[0].symmetry, 'mirror');
  const turns = d.mazes('--symmetry mirror,turn,none --size 10 -n 3');
  assert.deepEqual(turns.map(({ symmetry }) => symmetry), ['mirror', 'turn', undefined]);
  d.refused(/not the same on the left as on the right/, '--symmetry mirror --mask cat');
});

test('letters make a maze, and reprinting asks for them', (t) => {
  const d = desk(t);
  for (const text of ['Zoë', 'Зоя']) {
    const [maze] = d.mazes(`--mask-text ${text} --size tiny --seed a`);
    assert.equal(maze.passages.length, maze.cells.length - 1);
    d.refused(/give them with --mask-text/, `reprint ${maze.code}`);
    d.refused(/spells something else/, `reprint ${maze.code} --mask-text ZOE`);
    assert.deepEqual(d.mazes(`reprint ${maze.code} --mask-text ${text}`)[0].walls, maze.walls);
  }
  d.refused(/leave one out/, '--mask-text 6 --mask cat');
});

test('masks take turns, and a comma may be part of a name', (t) => {
  const d = desk(t);
  d.write('a,b.txt', BLOCK);
  d.write('c.txt', CORNER);
  const mazes = d.mazes('--mask cat,a,b.txt,c.txt --size 20 -n 4 --seed a');
  assert.deepEqual(mazes.map((maze) => maze.mask), ['cat', 'custom', 'custom', 'cat']);
  assert.equal(mazes[1].cells.length, 240);
  const again = d.mazes(`reprint ${mazes[2].code} ${mazes[1].code} --mask a,b.txt,c.txt`);
  assert.deepEqual(again.map((maze) => maze.walls), [mazes[2].walls, mazes[1].walls]);
  d.refused(/c\.txt/, '--mask cat,c.txt -o c.txt');
});

test('each chapter and each pupil can have a kind of its own', (t) => {
  const d = desk(t);
  d.write('b.ini', ['count = 2', 'mask = heart, star', 'winding = yes',
    '[A]', 'symmetry = mirror', '[B]', 'mask-text = 6', 'style = labyrinth', ''].join('\n'));
  assert.deepEqual(d.mazes('book b.ini --seed a').map((m) => [m.mask, m.symmetry, m.style]), [
    ['heart', 'mirror', 'digging'], ['star', 'mirror', 'digging'],
    ['custom', undefined, 'labyrinth'], ['custom', undefined, 'labyrinth']]);
  d.write('r.csv', 'Name,Level\nAda,12\nBo,2\n');
  const mazes = d.mazes('class r.csv --winding --symmetry turn --seed a');
  assert.deepEqual(mazes.map((maze) => Math.round(maze.level)), [12, 2]);
});

test('a winding route leaves a small silhouette its level', (t) => {
  const small = desk(t).mazes(
    '--winding --shape organic --mask cat,lion,ghost --level 2 -n 3 --seed q');
  for (const { mask, level, cells } of small)
    assert.ok(Math.abs(level - 2) <= 0.5 && cells.length < 70, `${mask}: ${level}`);
});

test('a size at which no route winds says so', (t) => {
  assert.match(desk(t).run('--winding --size 9x2 -o m.json').stderr, /no route .* winds/);
});
