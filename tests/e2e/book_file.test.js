// Book files as people write and save them, and the starters.
import assert from 'node:assert/strict';
import test from 'node:test';
import { desk } from '../support/program.js';

const CLEAN = `title = Café Days; Mazes #1
paper = 8.5x11in
seed = volume-1

[Warm-up]
count = 3
shape = square, circle
level = 1-3

[Getting lost]
count = 2
level = 3-4
`;
const NOTEPAD = CLEAN.replace('paper = 8.5x11in', 'Paper = 8.5" x 11"')
  .replaceAll('count = ', '  Count= ')
  .replace('level = 3-4', 'LEVEL = 3 – 4')
  .replaceAll('\n', '\r\n');

test('a book file gives the same bytes however it was saved', (t) => {
  const d = desk(t, { SOURCE_DATE_EPOCH: '1800000000' });
  d.write('clean.ini', CLEAN);
  d.run('book clean.ini -o clean.pdf');
  assert.match(d.pages('clean.pdf')[0], /Café Days; Mazes #1/);

  const saved = [
    `\ufeff${NOTEPAD}`,
    Buffer.from(`\ufeff${NOTEPAD}`, 'utf16le'),
    CLEAN.replace('count = 3', 'count = 3 ; a note').replace('3-4', '3-4\t# harder; later'),
    Buffer.from(NOTEPAD.replace('–', '\x96'), 'latin1'),
  ];
  for (const bytes of saved) {
    d.write('saved.ini', bytes);
    d.run('book saved.ini -o saved.pdf');
    assert.ok(d.read('saved.pdf').equals(d.read('clean.pdf')));
  }
  d.input = CLEAN;
  d.run('book - -o piped.pdf');
  assert.ok(d.read('piped.pdf').equals(d.read('clean.pdf')));
});

test('a wrong line is named, with its mend', (t) => {
  const d = desk(t);
  const cases = [
    ['titel = A', /line 1: unknown option "titel"; did you mean "title"/],
    ['[A]\n\ncuont = 3', /line 3: .*did you mean "count"/],
    ['[A]\ncount = 3\nCount = 4', /line 3: "count" is repeated from line 2/],
    ['[A]\nshape = cirle', /line 2: .*did you mean "circle"/],
    ['[A]\npaper = a4', /line 2: "paper" is for the whole book; move it above/],
    ['[A]\nversion = 1', /line 2: "version" is for the whole book/],
    ['[A]\ndays = 3', /line 2: --days has no effect on the book command/],
    ['[A]\n[B]\n[A]', /line 3: \[A\] is repeated from book.ini, line 1/],
    ['[ ]', /line 1: a chapter needs a name/],
    [`[${'x'.repeat(501)}]`, /line 1: .*at most 500 characters/],
    [Array.from({ length: 1001 }, (_, i) => `[${i}]`).join('\n'), /line 1001: .*1,000 chapters/],
    ['\n', /book.ini is empty/],
    ['intro = Hello', /line 1: .*no chapters/],
    ['version = 2', /line 1: .*needs a newer mazepress/],
    ['starter = adults', /line 1: .*mazepress list books/],
    ['[A]\n[B]\nshape = circle\nstyle = eller', /line [234]: .*eller/],
    ['count = 60000\n[A]\n[B]', /120000 mazes are over the limit/],
  ];
  for (const [text, message] of cases) {
    d.write('book.ini', text);
    d.refused(message, 'book book.ini');
  }
  d.refused(/missing.ini/, 'book missing.ini');
  d.refused(/did you mean --starter adults/, 'book adults');
  d.refused(/not both/, 'book book.ini --starter adults');
});

test('a chapter overrides the book, which overrides its template; the command line wins', (t) => {
  const d = desk(t);
  d.write('in/look.ini', 'shape = hexagon\ncount = 5\nsize = tiny\n');
  d.write('in/book.ini', 'template = look.ini\ncount = 2\n[A]\n[B]\ncount = 1\nshape = circle\n');
  const shapes = (args) => d.mazes('book in/book.ini', args).map((maze) => maze.shape);
  assert.deepEqual(shapes(''), ['hexagon', 'hexagon', 'circle']);
  assert.deepEqual(shapes('--shape square --count 1'), ['square', 'square']);
});

test('a book file can name its output, which lands beside it', (t) => {
  const d = desk(t);
  d.write('in/book.ini', 'output = list.json\ncount = 2\n');
  d.run('book in/book.ini');
  assert.equal(JSON.parse(d.read('in/list.json')).mazes.length, 2);
});

test('a chapter keeps its mazes when others change, and with its own seed when renamed', (t) => {
  const d = desk(t);
  const codes = (text) => {
    d.write('a.ini', `seed = s\ncount = 2\n${text}`);
    return d.codes('book a.ini');
  };
  assert.deepEqual(codes('[A]\n[B]').slice(2), codes('[B]\n[C]\ncount = 5').slice(0, 2));
  assert.deepEqual(codes('[A]\nseed = own'), codes('[B]\nseed = own'));
});

test('each starter can be written out, and makes the same book as its file', (t) => {
  const d = desk(t);
  const starters = ['ages-4-6', 'ages-8-12', 'adults', ...d.list('themes')];
  assert.deepEqual(d.list('books').sort(), starters.sort());
  for (const name of d.list('books')) {
    const text = d.run('list books', name).stdout;
    const total = [...text.matchAll(/^count = (\d+)/gm)].reduce((sum, [, n]) => sum + Number(n), 0);
    assert.ok(text.startsWith(`; ${total} `), 'its description gives its count');
    d.write('mine.ini', text);
    const short = 'book -n 2 --seed a';
    assert.deepEqual(d.codes(short, 'mine.ini'), d.codes(short, '--starter', name));
  }
});

test('each starter keeps the KDP rules, with no warning', (t) => {
  const d = desk(t);
  for (const name of d.list('books')) {
    const { stderr } = d.run('book -n 5 --seed a --printer kdp --quiet -o a.pdf --starter', name);
    assert.equal(stderr, '');
  }
});
