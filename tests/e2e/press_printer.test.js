// Each printer's rules, measured on the files and not taken from the report.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import test from 'node:test';
import {
  INCH, assertBox, assertNear, assertPressReady, countPages, inkBoxes, inkCover, margins,
  smallestText, source, thinnestLine,
} from '../support/press.js';
import { desk } from '../support/program.js';

const RAINY_DAYS = `title = Rainy Days; Mazes #1
author = Example Press
paper = 8.5x11in
printer = kdp
seed = volume-1

[Warm-up]
count = 20
shape = square, circle
level = 1-3

[Getting lost]
count = 50
shape = square, circle, hexagon
level = 3-7

[Experts only]
count = 30
level = 7-9
`;
const SIX_BY_NINE = [6 * INCH, 9 * INCH];
const SMALL = '--size tiny --paper 6x9in --seed one -o out.pdf';

const reported = (report, label) =>
  Number(new RegExp(`^ {2}${label} +([\\d.]+)`, 'm').exec(report)[1]);

test('a book and its cover pass the rules of KDP, and the report is true', (t) => {
  const d = desk(t);
  d.write('rainy-days.ini', RAINY_DAYS);
  const report = d.run('book rainy-days.ini -o book.pdf --cover cover.pdf').stderr;
  const [book, cover] = [d.path('book.pdf'), d.path('cover.pdf')];

  const pages = countPages(book);
  assert.ok(pages % 2 === 0 && pages >= 24 && pages <= 150, `${pages} pages`);
  assert.equal(reported(report, 'pages'), pages);
  assertBox(book, 'TrimBox', [0, 0, 612, 792]);
  assert.ok(inkCover(book).every(([cyan, magenta, yellow]) => cyan + magenta + yellow === 0));

  const boxes = inkBoxes(book);
  const { inside, outside } = margins(boxes, [612, 792]);
  assert.ok(inside >= 0.375 * INCH && outside >= 0.25 * INCH, `${inside} and ${outside} pt`);
  assertNear(reported(report, 'inside margin'), inside / INCH, 0.01);
  assertNear(reported(report, 'outer margins'), outside / INCH, 0.01);
  assert.doesNotMatch(boxes.map((box) => (box ? 'x' : '-')).join(''), /-----/);

  const text = assertPressReady(book, { colors: 'grey' });
  const coverText = assertPressReady(cover, { colors: 'cmyk' });
  assert.ok(thinnestLine(text + coverText) >= 0.75 && smallestText(text + coverText) >= 7);
  assertNear(reported(report, 'thinnest line'), thinnestLine(text));
  assertNear(reported(report, 'smallest text'), smallestText(text));

  const spine = pages * 0.002252;
  assertNear(reported(report, 'spine'), spine, 0.001);
  assertBox(cover, 'MediaBox', [0, 0, (17.25 + spine) * INCH, 11.25 * INCH]);
});

test('the inside margin follows the final page count', (t) => {
  const d = desk(t);
  for (const [count, pages, least, most] of [[149, 150, 0.375, 0.4], [151, 152, 0.5, 0.55]]) {
    d.run(`-n ${count} --printer kdp --margin 0.25in --pages 1-2`, SMALL);
    const { inside, outside } = margins(inkBoxes(d.path('out.pdf')), SIX_BY_NINE);
    assert.ok(inside >= least * INCH && inside < most * INCH, `${inside} pt inside`);
    assert.ok(outside >= 0.25 * INCH && outside < 0.3 * INCH, `${outside} pt outside`);
    d.run(`-n ${count} --printer kdp --template bare`, SMALL);
    assert.equal(countPages(d.path('out.pdf')), pages);
  }
});

test('lines and words keep their size in the smallest answers', (t) => {
  const d = desk(t);
  const book = 'book -n 24 --size large --answers-per-page 9 --text-size 50 --markers hamster';
  d.run(book, '--paper 6x9in --seed one --press -o free.pdf');
  d.run(book, '--paper 6x9in --seed one --printer kdp -o kdp.pdf');
  const [free, kdp] = ['free.pdf', 'kdp.pdf'].map((name) => source(d.path(name)));
  assert.ok(thinnestLine(free) < 0.75 && smallestText(free) < 7);
  assert.deepEqual([thinnestLine(kdp), smallestText(kdp)], [0.75, 7]);
});

test('a letter that leans out of its line stays inside the margins', (t) => {
  const d = desk(t);
  const words = ['--title', 'jƒ'.repeat(30), '--footer', 'jȷǺ̈ƒ '.repeat(40)];
  d.run('-n 24 --printer kdp --margin 0.25in --pages 1-2 --font serif', words, SMALL);
  const { inside, outside } = margins(inkBoxes(d.path('out.pdf')), SIX_BY_NINE);
  assert.ok(inside >= 0.375 * INCH && outside >= 0.25 * INCH, `${inside} and ${outside} pt`);
});

test('IngramSpark gets a blank last page, ahead of any key', (t) => {
  const d = desk(t);
  for (const [args, pages] of [['-n 18', 20], ['-n 19', 20], ['-n 10 --blank-backs', 20]]) {
    d.run(args, '--printer ingram --key key.pdf --answers-per-page 4', SMALL);
    const boxes = inkBoxes(d.path('out.pdf'));
    assert.equal(boxes.length, pages);
    assert.equal(boxes.at(-1), null);
    assert.ok(Math.min(...Object.values(margins(boxes, SIX_BY_NINE))) >= 0.5 * INCH);
    assert.ok(inkBoxes(d.path('key.pdf')).every(Boolean));
  }
});

test('Lulu gets bleed on all four sides, outside the margins', (t) => {
  const d = desk(t);
  d.run('-n 32 --printer lulu --pages 1-4', SMALL);
  assertBox(d.path('out.pdf'), 'BleedBox', [0, 0, 6.25 * INCH, 9.25 * INCH]);
  assertBox(d.path('out.pdf'), 'TrimBox', [9, 9, 6.125 * INCH, 9.125 * INCH]);
  const { inside, outside } = margins(inkBoxes(d.path('out.pdf')), SIX_BY_NINE, 9);
  assertNear(inside, 0.76 * INCH, 0.5);
  assertNear(outside, 0.51 * INCH, 0.5);
});

test('an advised margin moves the pages, but no maze, and yields to --corridor', (t) => {
  const d = desk(t);
  d.write('plain.ini', 'bleed = 0.125in\nmargin = 0.5in\ninside-margin = 0.75in\n'
    + 'thinnest-line = 0.75pt\nsmallest-text = 7pt\n');
  for (const [sizing, inside] of [['--size 7 --fill', 1.01], ['--corridor 14mm --fill', 0.76]]) {
    const book = `-n 152 ${sizing} --paper 6x9in --seed one --printer`;
    const codes = (printer) => d.mazes(book, printer).map((maze) => maze.code);
    assert.deepEqual(codes('lulu'), codes('plain.ini'));
    const report = d.run(book, 'lulu --pages 1-2 -o out.pdf').stderr;
    assertNear(margins(inkBoxes(d.path('out.pdf')), SIX_BY_NINE, 9).inside, inside * INCH, 1);
    assert.equal(/1 is advised/.test(report), inside < 1);
  }
});

test('a trim that the printer does not list gets a warning', (t) => {
  const d = desk(t);
  for (const printer of ['lulu', 'ingram']) {
    const book = `-n 32 --pages 1 ${SMALL} --printer ${printer} --paper`;
    const said = (paper) => d.run(book, paper).stderr;
    assert.match(said('a3'), /11.69 x 16.54 in is not a trim that .* is known to offer/);
    for (const paper of ['5.83x8.27in', '156x234mm']) assert.doesNotMatch(said(paper), /offer/);
    assert.equal(/offer/.test(said('4.25x7in')), printer === 'lulu');
  }
});

test('no grey is paler than 10%', (t) => {
  const d = desk(t);
  d.run('book -n 24 --level 2 --accent-color #aaaaaa --text-color #eeeeee --printer kdp', SMALL);
  const greys = source(d.path('out.pdf')).match(/^[\d.]+(?= g$)/gim).map(Number);
  assert.equal(Math.max(...greys.filter((grey) => grey < 1)), 0.9);
});

test('a colour interior is CMYK, and prints much as the screen shows it', (t) => {
  const d = desk(t);
  for (const color of ['3f9b4b', '0f7f9f', '17505c', 'c8481c', 'f5c9a0', '2b2a72', 'ffd644']) {
    d.run(`--press --stock color --template bare --wall 20pt --wall-color #${color}`, SMALL);
    assertPressReady(d.path('out.pdf'), { colors: 'cmyk' });
    const proof = execFileSync('gs', ['-q', '-o-', '-sDEVICE=ppmraw', '-r10', d.path('out.pdf')]);
    const pixels = proof.subarray(-60 * 90 * 3);
    const at = Math.floor(pixels.findIndex((value) => value < 255) / 3) * 3;
    Buffer.from(color, 'hex').forEach((wanted, i) => assertNear(pixels[at + i], wanted, 20));
  }
});

test('daily mazes and class sets can be bound too', (t) => {
  const d = desk(t);
  d.write('class.txt', 'Ada\nBo\nCy\n');
  for (const command of ['daily --days 25', 'class class.txt --spares 22']) {
    d.run(command, '--paper 6x9in --printer kdp --margin 0.25in -o out.pdf');
    const boxes = inkBoxes(d.path('out.pdf'));
    assert.equal(boxes.length, 26);
    assert.ok(margins(boxes, SIX_BY_NINE).inside >= 0.375 * INCH);
  }
});

test('other formats keep the printer\'s layout', (t) => {
  const d = desk(t);
  d.run('-n 33 --size tiny --paper 6x9in --printer lulu --pages 34 -o last.svg');
  assert.match(String(d.read('last.svg')), /viewBox="0 0 450 666"/);
  const book = 'book -n 24 --size tiny --paper 6x9in --printer kdp --seed one';
  d.run(book, '--no-press -o plain.pdf');
  const pages = d.pages('plain.pdf');
  for (const maze of d.mazes(book)) assert.ok(pages[maze.page - 1].includes(maze.code));
});

test('a broken rule is refused, with the rule and the mend', (t) => {
  const d = desk(t);
  const refused = (pattern, ...args) => d.refused(pattern, '-n 24 --printer kdp', SMALL, ...args);
  refused(/at least 24 pages, and this book has 22; add mazes, or .*--blank-backs/, '-n 21');
  refused(/this book has 6; add mazes$/m, '-n 3 --blank-backs');
  refused(/at most 828 pages .* white paper, and this book has 830; use fewer/, '-n 829');
  refused(/at most 776 pages .* cream paper/, '-n 777 --stock cream');
  refused(/at most 590 pages/, '-n 591 --paper letter');
  refused(/at most 730 pages/, '-n 731 --paper a4 --stock cream');
  refused(/at most 800 pages/, '-n 801 --paper 8.25x6in');
  refused(/at most 750 pages/, '-n 751 --paper 8.25x8.25in --stock cream');
  refused(/with this --stock, Amazon KDP binds at least 72 pages/, '--stock color');
  refused(/at most 600 pages/, '-n 601 --stock color');
  refused(/at most 590 pages/, '-n 591 --paper a4 --stock premium-color');
  refused(/at most 590 pages/, '-n 591 --paper a4 --stock premium-colour');
  refused(/Lulu binds at most 800 pages/, '-n 801 --printer lulu');
  refused(/at most 8.5 in wide .* 11 x 8.5 in; choose another --paper/, '--paper letter --landscape');
  refused(/at least 4 in wide and 6 in tall/, '--paper 4x5in');
  refused(/margin of at least 0.25 in, not 5mm; raise --margin/, '--margin 5mm');
  refused(/wall of at least 0.75 pt, not 0.5pt; raise --wall/, '--wall 0.5pt');
  refused(/page 1: text must shrink to [\d.]+ pt .* needs 7 pt; .* shorten "WOW/, ['--footer', 'WOW\n'.repeat(30)]);
  refused(/one bound book/, '-o {n}.pdf');
  refused(/unknown printer "kpd"; did you mean "kdp"/, '--printer kpd');
  d.refused(/--stock has no effect without --printer or --cover/, '--press --stock cream');
  d.write('book.ini', 'printer = ingram\ncount = 30\nmargin = 0.4in\n');
  d.refused(/book.ini, line 3: IngramSpark needs a margin of at least 0.5 in/, 'book book.ini');
});

test('a length from a template is raised to the rule', (t) => {
  const d = desk(t);
  d.write('look.ini', 'margin = 2mm\nwall = 0.3pt\n');
  d.run('-n 24 --printer kdp --template look.ini --pages 1-2', SMALL);
  assert.equal(thinnestLine(source(d.path('out.pdf'))), 0.75);
  assert.ok(margins(inkBoxes(d.path('out.pdf')), SIX_BY_NINE).outside >= 0.25 * INCH);
});

test('a corrected copy of a printer\'s file is obeyed, however it was saved', (t) => {
  const d = desk(t);
  assert.deepEqual(d.list('printers'), ['kdp', 'ingram', 'lulu']);
  const kdp = fs.readFileSync(new URL('../../templates/printers/kdp.ini', import.meta.url), 'utf8');
  const corrected = `${kdp.replace('fewest-pages = 24', 'fewest-pages = 2')}
[ Over 2 Pages, 152,4 x 228,6 mm, WHITE ]
  Inside Margin = 1" ; from the previewer
[a5]
margin = 2in
`;
  d.write('mine.ini', `\ufeff${corrected.replaceAll('\n', '\r\n')}`);
  d.run('-n 3 --printer mine.ini', SMALL);
  const { inside, outside } = margins(inkBoxes(d.path('out.pdf')), SIX_BY_NINE);
  assertNear(inside, 1.01 * INCH, 0.5);
  assertNear(outside, 0.5 * INCH, 0.5);
});

test('a printer\'s file can limit blank pages', (t) => {
  const d = desk(t);
  const rules = ['even-pages = yes', 'last-page-blank = yes', 'most-blank-pages-at-end = 1'];
  d.write('mine.ini', ['name = Corner Shop', ...rules].join('\n'));
  d.refused(/2 blank pages end the book, and Corner Shop allows 1/, '-n 2 --printer mine.ini', SMALL);
});

test('a printer\'s file can come down a pipe', (t) => {
  const d = desk(t);
  d.input = 'even-pages = yes\n';
  d.run('-n 1 --printer -', SMALL);
  assert.equal(countPages(d.path('out.pdf')), 2);
});

test('a fault in a printer\'s file names its line', (t) => {
  const d = desk(t);
  const faults = [
    ['margin = 1in\nmargn = 1in', /line 2: unknown rule "margn"; did you mean "margin"/],
    ['[cream]\nmargin = wide', /line 2: margin: /],
    ['margin = 1in\n[glossy]', /line 2: "glossy" is not a condition/],
    ['version = 2', /line 1: .* needs a newer mazepress/],
    ['; nothing', /holds no rules/],
  ];
  for (const [text, pattern] of faults) {
    d.write('mine.ini', text);
    d.refused(pattern, '--printer mine.ini', SMALL);
  }
});
