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
  ['book --starter dinosaurs --seed frozen',
    'D8WF-X102-05GM', '2ed4a67bd8cf8738'],
  ['book --starter space --seed frozen --total 24',
    'VJ5N-GW00-05NH', 'd13f14061ac745b8'],
  ['book --starter ocean --seed frozen --total 24',
    'YFFD-T502-05EA', 'ed135a4e65dbd888'],
  ['book --starter farm --seed frozen --total 24',
    'XW5N-8N02-0552', 'd2010416853877e5'],
  ['book --starter jungle --seed frozen --total 24',
    'V9Z1-2T02-05XT', '48de6328b5ff9d7d'],
  ['book --starter vehicles --seed frozen --total 24',
    '0DBE-9T00-05D4', '48e2129646169bf7'],
  ['book --starter fairy-tale --seed frozen --total 24',
    'PTPK-1X01-R5T4', '7f6fa899535a3b75'],
  ['book --starter pirates --seed frozen --total 24',
    'AXXX-GJ00-050Z', 'b55a51f030dd292b'],
  ['book --starter garden --seed frozen --total 24',
    '5RZD-J302-05SR', 'b0558a5a44d17a67'],
  ['book --starter winter --seed frozen --total 24',
    '9K5N-Z702-05MZ', '8481b4d1b54fee9f'],
  ['book --starter spring --seed frozen --total 24',
    'DAYE-5400-05DY', '64561e1a10ea54be'],
  ['book --starter halloween --seed frozen --total 24',
    'V9T8-GC02-05MC', '1150408a8cec5eaf'],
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
