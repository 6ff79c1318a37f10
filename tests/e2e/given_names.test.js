import assert from 'node:assert/strict';
import test from 'node:test';
import { desk } from '../support/program.js';

function classroom(t, ...rows) {
  const at = desk(t);
  at.write('roster.csv', rows.join('\n'));
  return at;
}

const ROSTER = ['First name,Last name', 'Mary Ann,Lee', 'Bo,Lind', 'Bo,Berg'];
const mazesOf = (at, file) => JSON.parse(at.read(file)).mazes;

test('{first} is the given name in words and file names, and a spare has a stand-in', (t) => {
  const at = classroom(t, ...ROSTER);
  at.run('class roster.csv --title Hello_{first}! --spares 1 --answers -o class.pdf');
  assert.deepEqual(
    at.pages('class.pdf').map((page) => /Hello_(.*)!/.exec(page)?.[1]),
    ['Mary Ann', 'Bo', 'Bo', 'Friend', undefined],
  );
  at.run('class roster.csv -o {first}.json');
  assert.equal(mazesOf(at, 'Bo-2.json')[0].name, 'Bo Berg');
});

test("a pupil's own letters shape the maze, and only namesakes share one", (t) => {
  const at = classroom(t, ...ROSTER);
  at.run('class roster.csv --mask-text {first} --same --spares 1 --spare-name Hi -o class.json');
  const [mary, bo, other, spare] = mazesOf(at, 'class.json');
  assert.equal(bo.code, other.code);
  assert.notEqual(bo.code, mary.code);
  for (const [maze, name] of [[bo, 'Bo'], [spare, 'Hi']]) {
    at.run(`reprint ${maze.code} --mask-text ${name} -o again.json`);
    assert.deepEqual(mazesOf(at, 'again.json')[0].walls, maze.walls);
  }
});

test('{first} in a maze needs a roster, and an error names its pupil', (t) => {
  const at = classroom(t, 'Name', 'Bo', 'A'.repeat(61));
  at.refused(/\{first\} in --mask-text needs a roster/, '--mask-text {first}');
  at.refused(/for A+: a maze can spell up to 60/, 'class roster.csv --mask-text {first}');
});
