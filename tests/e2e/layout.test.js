// Sheets, class sets and books share one layout, and one way of resolving their options.
import assert from 'node:assert/strict';
import test from 'node:test';
import { isRed, render, select } from '../support/ink.js';
import { CFF_LEAK, desk, tool } from '../support/program.js';

const ONLY_MAZES = '--no-title-page --no-copyright-page --no-contents --no-tips --no-answers';

/** The width of each word on the first page, in points. */
function wordWidths(file) {
  const words = tool('pdftotext', '-bbox', '-l', '1', file, '-').matchAll(
    /xMin="([\d.]+)".*?xMax="([\d.]+)".*?>(.+?)</g,
  );
  return Object.fromEntries([...words].map(([, left, right, word]) => [word, right - left]));
}

test('a placeholder prints the same on a sheet, in a key and in a book', (t) => {
  const d = desk(t);
  const words = '--level 3.5 --author Ann --code-label <{level}|{count}|{page}|{author}>';
  d.write('roster.csv', 'Ana\n');
  d.run(words, '-o sheet.pdf');
  d.run('class roster.csv', words, '-o class.pdf --key key.pdf');
  d.run('book -n 1', words, ONLY_MAZES, '-o book.pdf');
  for (const file of ['sheet.pdf', 'class.pdf', 'key.pdf', 'book.pdf']) {
    assert.match(d.pages(file)[0], /<3\.5\|1\|1\|Ann>/, file);
  }
});

test('a maze that was not asked for at one level prints its measured level', (t) => {
  const d = desk(t);
  for (const request of ['--seed a', 'daily --date 2027-01-05', '--seed a --size 4 --level 9']) {
    d.run(request, '--footer <{level}> -o m.pdf');
    const level = Math.round(d.mazes(request)[0].level);
    assert.match(d.pages('m.pdf')[0], new RegExp(`<${level}>`), request);
  }
});

test("a command's default gives way to config.ini, and changes no maze", (t) => {
  const d = desk(t);
  const request = 'class roster.csv --template classic --seed a --fill --size 40';
  d.write('roster.csv', 'Ana\n');
  d.run(request, '-o usual.pdf');
  assert.match(d.pages('usual.pdf')[0], /Name +Ana/);
  const codes = d.codes(request);

  d.write('../config/mazepress/config.ini', 'name-line = no\n');
  assert.match(d.run(request, '-o plain.pdf').stderr, /no pupil's name is printed/);
  assert.doesNotMatch(d.pages('plain.pdf')[0], /Name|Date/);
  assert.deepEqual(d.codes(request), codes);
});

test('a chapter can have its own looks and words', (t) => {
  const d = desk(t);
  d.write('b.ini', `count = 1
size = tiny
[One]
[Two]
instruction = Lead {start} home.
markers = hamster
text-color = red
text-size = 150
footer = Second part
answer-label = Solution {n}
`);
  d.run('book b.ini --no-title-page --no-copyright-page --no-contents --no-tips -o b.pdf');
  const [one, first, two, second, answers] = d.pages('b.pdf');
  assert.match(one, /from the arrow to the star/);
  assert.match(two, /Lead the hamster home/);
  assert.doesNotMatch(first, /Second part/);
  assert.match(second, /Second part/);
  assert.deepEqual(answers.match(/(?:Maze|Solution) \d/g).sort(), ['Maze 1', 'Solution 2']);
  d.write('b.ini', '[One]\ncontents-title = Inside\n');
  d.refused(/line 2: "contents-title" is for the whole book/, 'book b.ini');
});

test('a list of looks takes turns, maze by maze, and answers keep theirs', (t) => {
  const d = desk(t);
  const request = '--size tiny --seed a -n 3 --first 2';
  d.run(request, '--wall-color black,red --answer-color black --answers -o m.pdf');
  const isInRed = (page) =>
    select(render(d.path('m.pdf'), { page, dpi: 30 }), isRed).bits.includes(1);
  assert.deepEqual([1, 2, 3, 4, 5, 6].map(isInRed), [true, false, true, true, false, true]);
  assert.deepEqual(d.codes(request, '--wall-color black,red'), d.codes(request));
  d.refused(/rde/, '--wall-color black,rde');
});

test('a label in wide letters keeps its size', (t) => {
  const d = desk(t, CFF_LEAK);
  d.run('--paper letter --name-line --name-label なまえ -o m.pdf');
  const width = wordWidths(d.path('m.pdf'))['なまえ'];
  assert.ok(Math.abs(width / 3 - 10) < 0.1, `${width / 3} pt`);
});

test('what would print wrongly in silence gets a warning', (t) => {
  const d = desk(t);
  d.write('roster.csv', 'Ana\n');
  d.write('b.ini', 'count = 1\n[One]\nintro = Hello.\n');
  const warns = (...args) => d.run(...args, '-o m.pdf').stderr.match(/warning: .*/)?.[0] ?? '';
  assert.match(warns('--wall 0.01mm'), /raised to 0.25 pt/);
  assert.match(warns('--wall-color white'), /will not show on white paper/);
  assert.match(warns('book b.ini --no-chapter-pages'), /intro.*--no-chapter-pages/);
  assert.match(warns('class roster.csv --template bare'), /add --name-line/);
  assert.equal(warns('book b.ini'), '');
  assert.equal(warns('class roster.csv --template bare --name-line'), '');
  assert.equal(warns('class roster.csv --template bare --title {name}'), '');
});

test('each piece of advice about narrow corridors can be followed', (t) => {
  const d = desk(t);
  const mends = [
    [/--size (\S+?),? /, ([, size]) => `--size ${size}`],
    [/a lower --level/, () => '--level 1'],
    [/fewer mazes on a page/, () => '--per-page 1'],
    [/a larger --paper/, () => '--paper 900x1200mm'],
  ];
  const requests = [
    '--paper 85x100mm --size 40',
    '--paper 85x100mm --level 9',
    '--paper a5 --per-page 9 -n 1 --size 30x40',
    '--paper 40x50mm --margin 2mm --mask cat --size 30',
    '--paper 85x100mm --size 12 --corridor 8mm',
    'daily --date 2027-01-05 --paper 55x80mm',
  ];
  for (const request of requests) {
    const advice = d.attempt(request, '-o m.pdf').stderr.match(/; try .*/g);
    assert.equal(advice.length, 1, request);
    for (const [pattern, follow] of mends) {
      const found = pattern.exec(advice[0]);
      if (found) assert.doesNotMatch(d.run(request, follow(found), '-o m.pdf').stderr, /narrow/);
    }
  }
});

test('a PDF that uses a picture many times is sound', (t) => {
  const d = desk(t);
  d.run('--theme ocean --size tiny --per-page 2 --answers -o m.pdf');
  assert.match(tool('qpdf', '--check', d.path('m.pdf')), /No syntax or stream encoding errors/);
});
