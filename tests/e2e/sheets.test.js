// Sheets, their words and their answers.
import assert from 'node:assert/strict';
import test from 'node:test';
import * as ink from '../support/ink.js';
import { CFF_LEAK, desk, tool } from '../support/program.js';

const CODE = /\b[0-9A-Z]{4}(?:-[0-9A-Z]{1,4}){2,}\b/g;
const pageSize = (file) => /Page size: +([\d.]+ x [\d.]+)/.exec(tool('pdfinfo', file))[1];

test('with no arguments it prints one medium square maze, and says so in one line', (t) => {
  const d = desk(t);
  const { stdout, stderr } = d.run();
  assert.equal(stdout, '');
  const [, seed] = /^Wrote maze\.pdf: 1 maze, 1 page, seed (\w+)\n$/.exec(stderr);
  const [maze] = d.mazes('--seed', seed);
  assert.deepEqual([maze.shape, maze.cells.length], ['square', 324]);
  assert.deepEqual(d.pages('maze.pdf')[0].match(CODE), [maze.code]);
  assert.equal(d.run('--quiet').stderr, '');
});

test('twelve mazes at four a page are three pages and three of answers to match', (t) => {
  const d = desk(t);
  d.run('--shape square,circle,hexagon --count 12 --per-page 4 --paper a4 --answers -o s.pdf');
  tool('qpdf', '--check', d.path('s.pdf'));
  const pages = d.pages('s.pdf');
  assert.equal(pages.length, 6);
  for (let i = 0; i < 3; i++) {
    assert.match(pages[i + 3], /^Answers/);
    assert.deepEqual(pages[i + 3].match(CODE), pages[i].match(CODE));
    assert.deepEqual(pages[i + 3].match(/Maze \d+/g), [1, 2, 3, 4].map((k) => `Maze ${4 * i + k}`));
  }
  assert.match(pageSize(d.path('s.pdf')), /^595\.\d+ x 841\.\d+/);
});

test('five mazes at four a page are two pages, with no filler', (t) => {
  const d = desk(t);
  d.run('-n 5 --per-page 4 -o s.pdf');
  assert.deepEqual(d.pages('s.pdf').map((page) => page.match(CODE).length), [4, 1]);
});

test('two mazes go side by side or one above the other, whichever makes them larger', (t) => {
  const d = desk(t);
  for (const [options, sideBySide] of [['', false], ['--landscape', true], ['--size 5x30', true]]) {
    d.run('--per-page 2 -o s.pdf', options);
    assert.equal(/Maze 1.*Maze 2/.test(d.pages('s.pdf')[0]), sideBySide, options);
  }
});

test('a key has the answers, and --duplex keeps them off the backs of puzzles', (t) => {
  const d = desk(t);
  d.run('-n 3 --key k.pdf --answers-per-page 4 -o s.pdf');
  assert.deepEqual([d.pages('s.pdf').length, d.pages('k.pdf').length], [3, 1]);
  d.run('-n 3 --answers --duplex -o s.pdf');
  const kinds = (name) => d.pages(name).map((page) => page.trim().split(/\s/)[0]).join();
  assert.equal(kinds('s.pdf'), 'Find,Find,Find,,Answers,Answers,Answers');
  d.run('daily --days 2 --previous-answer --duplex -o s.pdf');
  assert.equal(kinds('s.pdf'), 'The,,The,');
});

test('maze k of a seed is the same in any run, and no code repeats', (t) => {
  const d = desk(t);
  const series = '--seed k --size 2 --shape square,hexagon --style dfs,prim,wilson';
  const codes = d.codes(series, '-n 200');
  assert.equal(new Set(codes).size, 200);
  assert.deepEqual(d.codes(series, '-n 3 --first 8 --per-page 2 --paper a5'), codes.slice(7, 10));
});

test('a code reprints its maze however it is typed, and a slip is refused', (t) => {
  const d = desk(t);
  const [maze] = d.mazes('--shape hexagon --size 7x5 --style wall-growing --braid 20 --seed r');
  const typed = maze.code.toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l');
  assert.deepEqual(d.mazes('reprint', [typed.replaceAll('-', ' ')]), [maze]);
  d.run('answer', maze.code, '-o a.pdf');
  assert.match(d.pages('a.pdf').join('|'), new RegExp(`^Answers[^|]*${maze.code}[^|]*$`));
  d.refused(/code/, 'reprint', (maze.code[0] === 'A' ? 'B' : 'A') + maze.code.slice(1));
});

test('the daily maze turns through three shapes, and shows the day before if asked', (t) => {
  const d = desk(t);
  const days = d.mazes('daily --date 1970-01-01 --days 4');
  assert.deepEqual(days.map((maze) => maze.shape), ['square', 'circle', 'hexagon', 'square']);
  assert.equal(days[3].date, '1970-01-04');
  d.run('daily --previous-answer --answer-color red -o d.pdf', ['--date', 'March 1, 2027']);
  assert.match(d.pages('d.pdf')[0], /Monday 1 March 2027[^]*Answer for 28 February/);
  assert.ok(ink.bounds(ink.select(ink.render(d.path('d.pdf')), ink.isRed)).top > 800);
  d.refused(/2027-03-04 or 2027-04-03/, 'daily --date 03/04/2027');
});

test('today is the local date', (t) => {
  const [east, west] = ['<+14>-14', '<-12>12'].map((TZ) => desk(t, { TZ }).mazes('daily')[0].date);
  assert.ok(east > west);
});

test('any script prints in embedded fonts, and words stay words', (t) => {
  const d = desk(t, CFF_LEAK);
  const footer = '<b>{n}</b> & {x} {code';
  d.run('--first 7 -o s.pdf', ['--title', 'Zoë Мария محمد 李明', '--footer', footer]);
  for (const word of ['Zoë', 'Мария', '李明', '<b>7</b> & {x} {code']) {
    assert.ok(d.pages('s.pdf')[0].includes(word), word);
  }
  const fonts = tool('pdffonts', d.path('s.pdf')).split('\n').slice(2, -1);
  assert.ok(fonts.some((font) => /Arabic|DejaVu/.test(font)));
  for (const font of fonts) assert.match(font, / yes +yes +yes /);
});

test('a missing glyph or font is reported by name', (t) => {
  const d = desk(t);
  d.refused(/U\+10FFFD.*install/, ['--title', 'a \u{10FFFD}']);
  d.refused(/font "Nowhere Grotesk" is not installed/, ['--font', 'Nowhere Grotesk']);
});

test('a template can put a sheet into another language, however it was saved', (t) => {
  const d = desk(t, { SOURCE_DATE_EPOCH: '1' });
  const words = [
    'daily-title = Labyrinth; täglich', 'instruction = Finde den Weg', 'start-label = Los',
    'finish-label = Ziel', 'daily-label = %e. %B', 'months = Jänner, Feber, März', 'shape = circle',
  ];
  d.write('clean.ini', words.join('\n'));
  d.write('notepad.ini', Buffer.from(`\ufeff  ${words.join(' \r\n\r\n')}`, 'utf16le'));
  for (const name of ['clean', 'notepad']) {
    d.run(`daily --date 2027-03-06 --template ${name}.ini -o ${name}.pdf`);
  }
  assert.deepEqual(d.read('notepad.pdf'), d.read('clean.pdf'));
  const printed = d.pages('clean.pdf')[0].replace(CODE, '').replace(/ Ziel\b/, '').trim();
  assert.equal(printed.replace(/\s+/g, ' '), 'Labyrinth; täglich Finde den Weg 6. März Los');
});

test('the lines that the classic template shows are the defaults', (t) => {
  const d = desk(t, { SOURCE_DATE_EPOCH: '1' });
  d.write('all.ini', d.run('list templates classic').stdout.replace(/^; ([a-z-]+ =)/gm, '$1'));
  for (const command of ['daily --previous-answer', '--seed 1 --weave 9 --braid 9']) {
    d.run(command, '--answers --template all.ini -o a.pdf');
    d.run(command, '--answers -o b.pdf');
    assert.deepEqual(d.read('a.pdf'), d.read('b.pdf'));
  }
});

test('config.ini gives way to a template, and that to the command line', (t) => {
  const d = desk(t);
  d.write('../config/mazepress/config.ini', 'paper = a5\ntitle = config\nfooter = kept\nport = 1');
  d.write('t.ini', 'title = template\npaper = legal');
  d.run('--template t.ini --paper 6x9in -o s.pdf');
  assert.match(d.pages('s.pdf')[0], /^template[^]*kept/);
  assert.equal(pageSize(d.path('s.pdf')), '432 x 648');
});

test('the paper follows the locale', (t) => {
  for (const [LC_ALL, size] of [['de_DE.UTF-8', /^595/], ['en_CA.UTF-8', /^612/], ['C', /^612/]]) {
    const d = desk(t, { LC_ALL });
    d.run();
    assert.match(pageSize(d.path('maze.pdf')), size);
  }
});

test('the instruction names the markers that are drawn', (t) => {
  const d = desk(t);
  for (const [options, words] of [
    ['', /the arrow to the star/],
    ['--markers hamster --braid 20', /the hamster to the flag/],
    ['--markers none --template large-print', /the start to the finish/],
    ['--braid 20 --instruction {finish}!', /the star!/],
    ['--markers arrows --template kids', /the arrow to the star/],
  ]) {
    d.run(options, '-o m.pdf');
    assert.match(d.pages('m.pdf')[0], words);
  }
});

test('a code can be typed with spaces and no quotes', (t) => {
  const d = desk(t);
  const codes = d.codes('--seed spaces --weave 30 -n 3');
  const spaced = codes.map((code) => code.replaceAll('-', ' '));
  assert.deepEqual(d.codes('reprint', spaced[0], codes[1], spaced[2]), codes);
});
