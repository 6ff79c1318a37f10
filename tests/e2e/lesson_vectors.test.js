// A seed gives these lessons for ever, and their codes reprint them. The values never change.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import test from 'node:test';
import { desk } from '../support/program.js';

const VECTORS = [
  ['multiples:7', '8CHN-SG00-0710-8C18-0007-H9', '81a3f2f2225f'],
  ['even --level 1', '8CHN-SG00-05C2-2000-0X3', '8e238bfd001d'],
  ['odd --level 9', '8CHN-SG00-0C10-DC3J-0000-VQ', '0c1e4d1389fc'],
  ['primes --shape hexagon', '8CHN-SG0G-0710-8C48-0000-47', '6d769fa9d858'],
  ['make:100', '8CHN-SG00-0710-8C58-0034-BJ', '0274c9c7d4b0'],
  ['count:3 --doors random', '8CHN-SG20-0710-8C68-0003-20', 'e04e84876f78'],
  ['alphabet', '8CHN-SG00-0710-8C78-0000-CS', '1d707ebe2843'],
  ['alphabet:hiragana --shape hexagon', '8CHN-SG0G-0B10-CC78-0007-SZ', '5e23c1d958f2'],
  ['letter:b --level 13', '8CHN-SG00-0G10-JC8T-0032-9Z', 'd4115e40dfd2'],
  ['spell:Zoë', '8CHN-SG00-0710-8C98-HSYS-TD', '0a70e0afa89e'],
  ['words.csv', '8CHN-SG00-0710-8CE8-AKBZ-B2', '0857f1bdf48b'],
  ['add:100', '8CHN-SG00-05CA-8003-4M6', 'df9c9e4728a8'],
  ['subtract:100 --level 7', '8CHN-SG00-05CB-E003-408', 'a89acfde87cf'],
  ['times:2-9 --shape hexagon', '8CHN-SG0G-0510-4CC8-0209-04', 'caddc80d050e'],
  ['divide:6 --level 1', '8CHN-SG00-0310-4CD2-0606-95', '4a5a087e32b7'],
  ['quiz.csv', '8CHN-SG00-05CF-8ZBY-YBV', '2c77af2251f4'],
];

const digest = ({ labels, choices, solution }) =>
  createHash('sha256').update(JSON.stringify([labels, choices, solution]))
    .digest('hex').slice(0, 12);

test('lessons keep their codes and their labels', (t) => {
  const at = desk(t);
  at.write('words.csv', 'Right,Wrong\npear,leek\nfig,pea\nplum,carrot\n');
  at.write('quiz.csv', 'Question,Answer\nun,one\ndeux,two\ntrois,three,tree\nsix,six\n');
  for (const [lesson, code] of VECTORS)
    assert.deepEqual(at.codes(`--seed kept --paper a4 --lesson ${lesson}`), [code], lesson);
  const codes = VECTORS.map(([, code]) => code).join(' ');
  const mazes = at.mazes(`reprint ${codes} --lesson spell:Zoë,words.csv,quiz.csv`);
  assert.deepEqual(mazes.map(digest), VECTORS.map((vector) => vector[2]));
});
