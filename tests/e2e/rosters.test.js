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

test('a lesson or a theme whose encoding is unclear is not guessed at in silence', (t) => {
  const at = desk(t);
  at.write('w.csv', Buffer.from('Right,Wrong\nGerg\xf5,d\nb,e\nc,f\n', 'latin1'));
  at.write('b.ini', 'size = 6\n[One]\ncount = 1\nlesson = w.csv\n');
  for (const command of ['--lesson w.csv', 'book b.ini']) {
    const warnings = at.run(command, '-o a.json').stderr.match(/w.csv: the encoding is unclear/g);
    assert.equal(warnings?.length, 1);
    const { stdout, stderr } = at.run(command, '--encoding windows-1250 --format json -o -');
    assert.doesNotMatch(stderr, /unclear/);
    assert.ok(JSON.parse(stdout).mazes[0].labels.includes('Gergő'));
  }
  at.write('own/theme.ini', Buffer.from('sheet-title = Gerg\xf5\n', 'latin1'));
  at.refused(/theme.ini: the encoding is unclear; save the file as UTF-8/, '--theme own');
});

test("nor is config.ini, or a pupil's own lesson", (t) => {
  const at = desk(t);
  at.write('../config/mazepress/config.ini', Buffer.from('title = Gerg\xf5\n', 'latin1'));
  at.write('w.csv', Buffer.from('Right,Wrong\nGerg\xf5,d\nb,e\nc,f\n', 'latin1'));
  at.write('r.csv', 'Name,Task\nAna,w.csv\nBo,3\nCy,w.csv\n');
  const request = 'class r.csv --lesson-column Task --size 6 -o a.json';
  assert.deepEqual(at.run(request).stderr.match(/[\w.]+(?=: the encoding is unclear)/g),
    ['config.ini', 'w.csv']);
  assert.doesNotMatch(at.run(request, '--encoding windows-1250').stderr, /unclear/);
});

test('what looks like a comment after free text is pointed out', (t) => {
  const at = desk(t);
  at.write('own.ini', 'title = Mazes  # for now\nfooter = Rain; Part #1\nsize = 5 ; small\n');
  assert.deepEqual(at.run('--template own.ini -o a.pdf').stderr.match(/warning: [^;]*/g),
    ['warning: own.ini, line 1: "# for now" is taken as part of the text']);
  assert.doesNotMatch(at.run('--template own.ini --title Other -o a.pdf').stderr, /warning/);
});
