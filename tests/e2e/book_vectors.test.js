// A seed and its options give the same book for ever. Never change a vector: mend the code.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import test from 'node:test';
import { desk } from '../support/program.js';

const FILE = `paper = 6x9in
seed = frozen
[One]
count = 3
size = 12
[Two]
count = 4
shape = square, hexagon
level = 3-3.2
per-page = 2
`;

// The arguments, the first code, and a digest of every code and its page.
const VECTORS = [
  ['book -',
    'NX23-4000-0C0F-0D', '49465321133df75a'],
  ['book - --template kids --footer Foot',
    'NX23-4000-0C0D-JR', '55bd0f8156d1208e'],
  ['book - --per-page 9 --paper a4 --template bare',
    'NX23-4000-0C0J-WQ', '8fac901df1168a40'],
  ['book - --printer kdp --count 80 --margin 0.25in',
    'NX23-4000-0C0G-E2', 'dadf235b47b4c74c'],
  ['book -n 200 --level 2-3 --shape square,circle,hexagon --paper letter --seed frozen',
    'Z08W-VQ00-0506-A8', 'aea55a7924214a8e'],
  ['book -n 150 --size 3x3 --style wilson --seed frozen',
    'WPJE-FR01-83FW', 'beb1ab38d9f3d8e2'],
  ['book --starter ages-4-6 --seed frozen',
    'ZRMJ-Q200-05C3', '87e7d9f2f9cfe033'],
  ['book --starter ages-8-12 --seed frozen',
    'WPGC-7001-R708-QZ', 'f6f2aa277f6441be'],
  ['book --starter adults --seed frozen',
    'TBAM-JR00-0C0D-DY', '45ac7118bab087d4'],
];

for (const [args, first, digest] of VECTORS) {
  test(args, (t) => {
    const d = desk(t);
    d.input = args.split(' ').includes('-') ? FILE : undefined;
    const mazes = d.mazes(args);
    const listing = mazes.map((maze) => `${maze.code}@${maze.page}`).join(' ');
    assert.equal(mazes[0].code, first);
    assert.equal(createHash('sha256').update(listing).digest('hex').slice(0, 16), digest);
  });
}
