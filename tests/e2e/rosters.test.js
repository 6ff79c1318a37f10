import assert from 'node:assert/strict';
import test from 'node:test';
import { desk } from '../support/program.js';

/** The pupils' mazes from a roster with this content. */
function mazesOf(at, roster, args = '') {
  at.write('roster.csv', roster);
  return at.mazes(`class roster.csv --seed week-1 ${args}`.trim());
}

test('a preferred name and a newly known class change the sheet but not the maze', (t) => {
  const at = desk(t);
  const [before] = mazesOf(at, 'First,Last\nRobert,Moss\n');
  const [after] = mazesOf(at, 'First,Last,Known as,Turma\nRobert,Moss,Robin,4B\n');
  assert.deepEqual([after.name, after.group, after.code], ['Robin Moss', '4B', before.code]);
});

test('the columns and the people can be chosen', (t) => {
  const at = desk(t);
  const roster = 'Name,Role,Reading level,Table\nAna,Student,2,Red\nCy,Teacher,2,\n';
  const mazes = mazesOf(at, roster, '--everyone --level-column 3 --class-column table');
  const [ana] = mazesOf(at, 'Name,Level,Class\nAna,2,Red\n');
  assert.deepEqual([mazes[0].code, mazes[1].name], [ana.code, 'Cy']);
});

test('a run says what it read, unless it is quiet', (t) => {
  const at = desk(t);
  at.write('roster.csv', 'Name,Level\nAna,1\nBo,\n');
  assert.match(
    at.run('class roster.csv -o a.json').stderr,
    /^Read 2 pupils from roster.csv, 1 with a level; names from "Name"; levels from "Level"\n/,
  );
  assert.equal(at.run('class roster.csv -o b.json --quiet').stderr, '');
});

test('--encoding applies to a roster and to a template, and a doubtful guess names it', (t) => {
  const at = desk(t);
  const roster = Buffer.from('Name\nGerg\xf5\n', 'latin1');
  assert.equal(mazesOf(at, roster, '--encoding windows-1250')[0].name, 'Gergő');
  assert.match(at.run('class roster.csv -o a.json').stderr, /warning: .*--encoding windows-1250/);
  at.write('own.ini', Buffer.from('title = Gerg\xf5\n', 'latin1'));
  assert.match(at.run('--template own.ini -o a.pdf').stderr, /warning: own.ini: .*--encoding/);
  at.run('--template own.ini --encoding windows-1250 -o b.pdf');
  assert.match(at.pages('b.pdf')[0], /Gergő/);
  at.refused(/unknown encoding "klingon"/, '--encoding klingon');
});
