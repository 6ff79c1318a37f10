import assert from 'node:assert/strict';
import test from 'node:test';
import { assertMargins, isMarked, render, select } from '../support/ink.js';
import { CFF_LEAK, desk, tool } from '../support/program.js';

const CODE = /\w{4}-\w{4}-\w{4}/g;
const HEADER = 'Name,Level,Class';
const PUPILS = [
  'Zoë Adler,2,4A',
  'Bo Lind,"3,5",4B',
  'Ana Ruiz,,4a',
  'Ana Ruiz,,4B',
  'Ana Ruiz,6,4B',
];

/** A desk with roster.csv on it. */
function classroom(t, rows = PUPILS, header = HEADER) {
  const at = desk(t);
  at.write('roster.csv', [header, ...rows].join('\r\n'));
  return at;
}

const numbered = (count) => Array.from({ length: count }, (_, i) => `Pupil ${i + 1}`);
const codesOn = (pages) => pages.flatMap((page) => page.match(CODE) ?? []);

test('each pupil gets a named sheet, group by group, and only the key shows levels', (t) => {
  const at = classroom(t);
  at.run('class roster.csv -o class.pdf --key key.pdf');
  const sheets = at.pages('class.pdf');
  assert.deepEqual(
    sheets.map((sheet) => /Name\s+(.+?)\s+Class\s+(\S+)\s+Date/.exec(sheet).slice(1).join(' ')),
    ['Zoë Adler 4A', 'Ana Ruiz 4a', 'Bo Lind 4B', 'Ana Ruiz 4B', 'Ana Ruiz 4B'],
  );
  for (const sheet of sheets) {
    assert.match(sheet, /Draw a line from the arrow/);
    assert.doesNotMatch(sheet, /level|3\.5|answer/i);
  }

  const key = at.pages('key.pdf');
  assert.equal(key.length, 1);
  assert.match(key[0], /Zoë Adler +4A/);
  const labels = Object.fromEntries(
    [...key[0].matchAll(/Level (\S+) +(\S+)/g)].map(([, level, code]) => [code, level]),
  );
  assert.deepEqual(
    codesOn(sheets).map((code) => labels[code]),
    ['2', '4', '3.5', '4', '6'],
  );
});

test('the level comes from the roster, then from --level, and is otherwise 4', (t) => {
  const at = classroom(t, ['Ana,６', 'Bo,'], 'Name,Level');
  const levels = (args) =>
    at.mazes('class roster.csv --seed s', args).map((maze) => Math.round(maze.level));
  assert.deepEqual(levels(''), [6, 4]);
  assert.deepEqual(levels('--level 3'), [6, 3]);
  assert.deepEqual(levels('--level 3-5 --count 3'), [6, 6, 6, 3, 4, 5]);
});

test('pupils at one level get different mazes of matched effort', (t) => {
  const at = classroom(t, [...numbered(20), 'Pupil 1', 'pupil 1'], 'Name');
  const mazes = at.mazes('class roster.csv --seed fair --spares 2');
  assert.equal(new Set(mazes.map((maze) => String(maze.passages))).size, 24);
  const efforts = mazes.map((maze) => maze.effort);
  assert.ok(Math.max(...efforts) / Math.min(...efforts) < 1.07, String(efforts));
  assert.deepEqual(
    mazes.slice(-3).map((maze) => maze.name),
    ['pupil 1', undefined, undefined],
  );
});

test("adding, removing or reordering pupils changes nobody else's maze", (t) => {
  const at = desk(t);
  const deal = (rows, args = '') => {
    at.input = [HEADER, ...rows].join('\n');
    return at
      .mazes('class - --seed term', args)
      .map((maze) => `${maze.name} ${maze.group} ${maze.code}`)
      .sort();
  };
  const all = deal(PUPILS);
  assert.deepEqual(deal([...PUPILS].reverse()), all);
  assert.deepEqual(PUPILS.flatMap((row) => deal([row])).sort(), all);
  const more = deal(['Cy Fox,4,4B', 'Ana Ruiz,5,4B', ...PUPILS, PUPILS[0]], '--spares 1 --count 2');
  assert.deepEqual(
    more.filter((maze) => all.includes(maze)),
    all,
  );
});

test("a name's case, spacing, punctuation and Unicode form do not change its maze", (t) => {
  const at = desk(t);
  const spellings = [
    "Zoë O'Neill-Fox",
    ' ZOE\u0308\u00a0 O’NEILL–FOX',
    "Last;First\nO'Neill-Fox;Zoë",
  ];
  const codes = spellings.map((roster) => {
    at.input = roster;
    return at.codes('class - --seed s')[0];
  });
  assert.equal(new Set(codes).size, 1);
});

test('--same gives everyone at a level the same mazes, spares too', (t) => {
  const at = classroom(t, ['Ana,4', 'Bo,2', 'Cy,', 'Di,2'], 'Name,Level');
  const codes = at.codes('class roster.csv --same --count 2 --spares 1');
  assert.deepEqual(
    codes.map((code) => codes.indexOf(code)),
    [0, 1, 2, 3, 0, 1, 2, 3, 0, 1],
  );
});

test('pupils never share a page, nor with --duplex a sheet of paper', (t) => {
  const at = classroom(t, ['Ana', 'Bo'], 'Name');
  const plan = (args) => {
    at.run('class roster.csv -o class.pdf', args);
    return at
      .pages('class.pdf')
      .map((page) => (/Answers|Ana|Bo/.exec(page)?.[0] ?? '') + codesOn([page]).length);
  };
  assert.deepEqual(plan('--per-page 4'), ['Ana4', 'Bo4']);
  assert.deepEqual(plan('--per-page 2 --count 3'), ['Ana2', 'Ana1', 'Bo2', 'Bo1']);
  assert.deepEqual(plan('--duplex --answers'), ['Ana1', '0', 'Bo1', '0', 'Answers2']);
  assert.deepEqual(plan('--duplex --count 2'), ['Ana1', 'Ana1', 'Bo1', 'Bo1']);
});

test('the key holds nine answers a page, and no sheet holds one', (t) => {
  const at = classroom(t, numbered(9), 'Name');
  at.run('class roster.csv --spares 1 --answer-color red -o class.pdf --key key.pdf', [
    '--title',
    "{name}'s maze",
  ]);
  const key = at.pages('key.pdf');
  assert.deepEqual(
    key.map((page) => codesOn([page]).length),
    [9, 1],
  );
  assert.match(key[1], /Spare/);
  assert.doesNotMatch(key[0], /'s maze/);

  const hasAnswer = (file) =>
    select(render(at.path(file), { dpi: 50 }), (r, g) => r > g + 80).bits.includes(1);
  assert.deepEqual([hasAnswer('class.pdf'), hasAnswer('key.pdf')], [false, true]);
});

test('every template but the bare one prints the name', (t) => {
  const at = classroom(t, ['Ana'], 'Name');
  for (const template of at.list('templates')) {
    at.run('class roster.csv -o class.pdf --answers --template', template);
    assert.deepEqual(
      at.pages('class.pdf').map((page) => page.includes('Ana')),
      Array(2).fill(template !== 'bare'),
      template,
    );
  }
});

test('a name is only ever text, and stays out of the metadata', (t) => {
  const names = ['<b>Max</b> & Co', '=1+1', '../Lee', '{code}', '%s\\n', 'Мария', '李明'];
  const at = classroom(t, names, 'Name');
  Object.assign(at.env, CFF_LEAK);
  at.run('class roster.csv -o class.pdf --key key.pdf', ['--title', 'For {name}']);
  const sheets = at.pages('class.pdf');
  for (const [i, name] of names.entries()) {
    assert.ok(sheets[i].includes(`For ${name}`), sheets[i]);
    assert.ok(at.pages('key.pdf')[0].includes(name), name);
  }
  for (const file of ['class.pdf', 'key.pdf']) {
    assert.doesNotMatch(tool('qpdf', '--json', at.path(file)), /Max|Lee|Мария|李明/);
  }
});

test('{name} gives each pupil a file with a safe and distinct name', (t) => {
  const at = classroom(t, ['Ana', 'ANA', 'Ana-2', '../Lee', '/etc/x', '{code}', '..'], 'Name');
  at.run('class roster.csv --count 2 --spares 1 -o sheets/{name}.pdf');
  assert.deepEqual(at.files(), ['roster.csv', 'sheets']);
  const files = at.files('sheets');
  assert.equal(new Set(files.map((file) => file.toLowerCase())).size, 8);
  assert.ok(
    files.includes('{code}.pdf') && !files.some((file) => file.startsWith('.')),
    String(files),
  );
  assert.deepEqual(
    at.pages('sheets/Ana.pdf').map((page) => /Name\s+Ana\s/.test(page)),
    [true, true],
  );
});

test('the key can go into the folder that the pupils\' files make', (t) => {
  const at = classroom(t, ['Ana']);
  at.run('class roster.csv -o sheets/{name}.pdf --key sheets/key.pdf');
  assert.deepEqual(at.files('sheets'), ['Ana.pdf', 'key.pdf']);
});

test('the longest name and group stay inside the margins', (t) => {
  const at = classroom(t, [`${'Wolfe '.repeat(83)},,${'W'.repeat(500)}`, 'محمد الأحمد,,الصف']);
  at.run('class roster.csv --answers -o class.pdf');
  for (const page of [1, 2, 3]) {
    const image = render(at.path('class.pdf'), { page });
    assert.ok(select(image, isMarked).bits.includes(1));
    assertMargins(image, 0.5);
  }
});

test('a fault in the roster names its line, and nothing is written', (t) => {
  const at = desk(t);
  const refused = (roster, pattern, args = '') => {
    at.write('roster.csv', roster);
    at.refused(pattern, 'class roster.csv -o class.pdf --key key.pdf', args);
  };
  for (const level of ['eleven', '14', '0', '-3', 'NaN', '3-5', '4e0']) {
    refused(
      `name,level\nAna,3\nBo,${level}\n`,
      new RegExp(`roster.csv, line 3: the level "${level}"`),
    );
  }
  refused('Ana\n\nBo \u{10fffd}\n', /roster.csv, line 3: .*U\+10FFFD.*install/);
  refused('Who,Level\nAna,3\n', /1 "Who", 2 "Level".*--name-column/);
  refused('Ana\n', /^mazepress: the font "Nope"/m, '--font Nope');
  refused('Ana\nBo\n', /120000 mazes are over the limit/, '--count 60000');
  at.refused(/cannot read "absent.csv"/, 'class absent.csv');
  at.refused(/is an input/, 'class roster.csv --format pdf -o roster.csv');
});

test('--name-column picks the names', (t) => {
  const at = classroom(t, ['Eva,Ana'], 'Name,Who');
  assert.equal(at.mazes('class roster.csv --name-column who')[0].name, 'Ana');
});
