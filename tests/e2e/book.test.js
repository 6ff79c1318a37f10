// What a reader finds in a book: its parts, its mazes and the references between them.
import assert from 'node:assert/strict';
import test from 'node:test';
import {
  assertMargins, assertPerfectInk, bounds, isMarked, render, select,
} from '../support/ink.js';
import { desk, tool } from '../support/program.js';

const FILE = `title = Rainy Days
author = Example Press
paper = 6x9in
seed = one

[Warm-up]
intro = Take your time.
count = 4
shape = square, circle
level = 1-3

[Getting lost]
count = 5
level = 3-5
`;
const NO_FRONT = '--no-title-page --no-copyright-page --no-contents --no-tips';

function bookDesk(t) {
  const d = desk(t, { SOURCE_DATE_EPOCH: '1800000000' });
  d.write('book.ini', FILE);
  return d;
}

const isBlank = (text) => text.trim() === '';
const structure = (file) => JSON.parse(tool('qpdf', '--json=2', file));

function assertRising(mazes) {
  for (let i = 1; i < mazes.length; i++) {
    assert.ok(mazes[i].effort >= mazes[i - 1].effort, `maze ${i + 1} is easier than the last`);
  }
}

/** The words of a page, with their boxes in points. */
function wordsOn(file, page) {
  const html = tool('pdftotext', '-bbox', '-f', `${page}`, '-l', `${page}`, file, '-');
  return [...html.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)".*?>(.*?)</g)].map(
    ([, left, top, right, text]) => ({ left: +left, top: +top, right: +right, text }),
  );
}

test('a book has its parts in order, and chapters open on the right', (t) => {
  const d = bookDesk(t);
  d.run('book book.ini -o book.pdf');
  const pages = d.pages('book.pdf');
  assert.equal(pages.length, 19);
  assert.match(pages[0], /Rainy Days\s+9 mazes to solve\s+Example Press/);
  assert.match(pages[1], /This book belongs to[^]*Copyright © 2027 Example Press/);
  assert.match(pages[2], /solve a maze +4\s+Warm-up +5\s+Mazes 1–4 +· +Levels 1–3/);
  assert.match(pages[2], /Getting lost +11\s[^]*Answers +17/);
  assert.match(pages[3], /Look ahead[^]*Work back[^]*Shade the dead ends[^]*hand on the wall/);
  assert.match(pages[4], /Chapter 1\s+Warm-up[^]*Take your time/);
  assert.ok(isBlank(pages[9]));
  assert.match(pages[10], /Chapter 2\s+Getting lost/);
  assert.match(pages[16], /Answers\s+Maze 1 /);
  tool('qpdf', '--check', d.path('book.pdf'));
});

test('each maze names its level, its code and its answer, and each answer its maze', (t) => {
  const d = bookDesk(t);
  d.run('book book.ini -o book.pdf');
  const pages = d.pages('book.pdf');
  const mazes = d.mazes('book book.ini');
  assert.equal(mazes.length, 9);
  mazes.forEach((maze, i) => {
    const page = pages[maze.page - 1];
    assert.match(page, new RegExp(`Maze ${i + 1} +Level ${Math.round(maze.level)}\\s`));
    assert.match(page, new RegExp(`${maze.code} +Answer on page ${maze.answer_page}\\s`));
    assert.match(pages[maze.answer_page - 1], new RegExp(`Maze ${i + 1} +page ${maze.page}\\s`));
    assert.equal(maze.chapter, i < 4 ? 'Warm-up' : 'Getting lost');
  });
});

test('the PDF does not claim to be tagged for a screen reader', (t) => {
  const d = desk(t);
  d.run('book -n 2 -o book.pdf');
  tool('qpdf', '--check', d.path('book.pdf'));
  assert.match(tool('pdfinfo', d.path('book.pdf')), /^Tagged: +no$/m);
});

test('the PDF has metadata, bookmarks and links that lead to the right pages', (t) => {
  const d = bookDesk(t);
  d.run('book book.ini -o book.pdf');
  const file = d.path('book.pdf');
  assert.match(tool('pdfinfo', file), /Title: +Rainy Days\n[^]*Author: +Example Press\n/);

  const xml = tool('pdftohtml', '-xml', '-stdout', '-i', file);
  const outline = [...xml.matchAll(/<item page="(\d+)">(.*?)</g)]
    .map(([, page, name]) => `${page} ${name}`);
  assert.deepEqual(outline.filter((entry) => !/Maze \d/.test(entry)), [
    '1 Rainy Days', '3 Contents', '4 How to solve a maze', '5 Warm-up',
    '11 Getting lost', '17 Answers',
  ]);
  assert.ok(outline.includes('12 Maze 5'));
  assert.equal(structure(file).outlines.find((entry) => entry.title === 'Warm-up').kids.length, 4);

  const targets = xml.split('<page ').slice(1).map((page) => [
    ...new Set([...page.matchAll(/href="[^"]*#(\d+)"/g)].map(([, n]) => Number(n))),
  ]);
  assert.deepEqual(targets[2], [4, 5, 11, 17]);
  assert.deepEqual(targets[11], [18]);
  assert.deepEqual(targets[16], [6, 7, 8, 9]);
});

test('page numbers sit on the outer edge, and mazes fill their pages', (t) => {
  const d = bookDesk(t);
  d.run('book book.ini -o book.pdf');
  const file = d.path('book.pdf');
  const folio = (page) => wordsOn(file, page).findLast((word) => word.text === `${page}`);
  assert.ok(Math.abs(folio(14).left - 36) < 2);
  assert.ok(Math.abs(folio(15).right - (432 - 36)) < 2);

  d.run('book --template bare --paper 6x9in --count 1 --seed a -o bare.pdf');
  const ink = bounds(select(render(d.path('bare.pdf')), isMarked));
  assert.ok(ink.right - ink.left > 0.94 * 500 && ink.bottom - ink.top > 0.94 * 800);
});

test("a printer's inside margin changes sides, and follows the page count", (t) => {
  const d = desk(t);
  d.run('book -n 120 --size 6 --printer kdp --paper 6x9in --margin 0.25in --seed a -o book.pdf');
  for (const [page, left, right] of [[5, 50, 25], [6, 25, 50]]) {
    const ink = bounds(select(render(d.path('book.pdf'), { page }), isMarked));
    assert.ok(Math.abs(ink.left - left) <= 1 && Math.abs(600 - ink.right - right) <= 1);
  }
});

test('in every template, all ink is inside the margins and no type is under 7 pt', (t) => {
  const d = bookDesk(t);
  const title = ['--title', 'Wwwwwwww '.repeat(12), '--footer', 'example.com'];
  for (const template of ['classic', 'kids', 'large-print']) {
    d.run('book book.ini --paper 5x8in --answers-per-page 9 -o a.pdf --template', template, title);
    for (const page of [1, 2, 3, 4, 5, 6, 7, 17]) {
      assertMargins(render(d.path('a.pdf'), { page }), 0.5);
    }
    const xml = tool('pdftohtml', '-xml', '-stdout', '-i', '-zoom', '3', d.path('a.pdf'));
    const sizes = [...xml.matchAll(/<fontspec .*?size="(\d+)"/g)].map(([, size]) => size / 3);
    assert.ok(Math.min(...sizes) >= 7, `${template} has type of ${Math.min(...sizes)} pt`);
  }
});

test('the bare template leaves only perfect mazes and their answers', (t) => {
  const d = bookDesk(t);
  d.run('book book.ini --template bare -o book.pdf');
  const pages = d.pages('book.pdf');
  assert.equal(pages.length, 9 + 3);
  assert.ok(pages.every(isBlank));
  assertPerfectInk(render(d.path('book.pdf'), { page: 9 }));
});

test('an answer is a black line among grey walls, unless colours were chosen', (t) => {
  const d = desk(t);
  const blackShare = (args) => {
    d.run('book --template bare -n 1 --seed a --answers-per-page 9 -o a.pdf', args);
    const image = render(d.path('a.pdf'), { page: 2, dpi: 200 });
    const count = (passes) => select(image, passes).bits.reduce((sum, bit) => sum + bit, 0);
    const black = count((red) => red < 10);
    return black / (black + count((red) => Math.abs(red - 128) < 3));
  };
  for (const size of ['--size 25', '--size 50']) {
    assert.notEqual(blackShare(size), blackShare(`${size} --wall-color black`));
  }
});

test('each part can be turned off or reworded', (t) => {
  const d = bookDesk(t);
  d.run(`book book.ini ${NO_FRONT} --no-chapter-pages --no-answers --no-running-titles -o a.pdf`);
  assert.equal(d.pages('a.pdf').length, 9);
  assert.doesNotMatch(d.pages('a.pdf').join(''), /Answer|Rainy|Warm/);

  d.write('de.ini', `contents-title = Inhalt
owner-label =
look-tip =
hand-title = Hand an die Wand
imprint = Verlag\\nISBN 0
answer-page-label = Lösung: Seite {page}
level-label = Stufe {level}
${FILE}`);
  d.run('book de.ini -o de.pdf');
  const pages = d.pages('de.pdf');
  assert.doesNotMatch(pages[1], /belongs/);
  assert.match(pages[1], /Verlag\n\s*ISBN 0/);
  assert.match(pages[2], /Inhalt/);
  assert.doesNotMatch(pages[3], /Look ahead/);
  assert.match(pages[3], /Hand an die Wand/);
  assert.match(pages[5], /Stufe 1[^]*Lösung: Seite 17/);
});

test('a book with no file lists where each level begins', (t) => {
  const d = desk(t);
  const args = 'book --count 12 --level 2-4 --seed a --title Mine';
  d.run(args, '-o book.pdf');
  const mazes = d.mazes(args);
  for (const level of [2, 3, 4]) {
    const { page } = mazes.find((maze) => Math.round(maze.level) === level);
    assert.match(d.pages('book.pdf')[2], new RegExp(`Level ${level} +${page}\\s`));
  }
  assert.equal(d.mazes('book').length, 24);
});

test('the contents run over as many pages as the chapters need', (t) => {
  const d = desk(t);
  const names = Array.from({ length: 23 }, (_, i) => `Part ${i + 1}`);
  d.write('a.ini', `count = 1\nsize = tiny\n${names.map((name) => `[${name}]\n`).join('')}`);
  d.run('book a.ini -o a.pdf');
  const pages = d.pages('a.pdf');
  const listed = [...pages.slice(2, 5).join('').matchAll(/(Part \d+) +(\d+)/g)];
  assert.deepEqual(listed.map(([, name]) => name), names);
  for (const [, name, page] of listed) assert.match(pages[page - 1], new RegExp(`${name}\\s`));
  assert.match(pages[4], /Answers +53/);
});

test('effort never falls over a range, while shapes keep their turns', (t) => {
  const d = desk(t);
  const shapes = ['square', 'circle', 'hexagon'];
  const mazes = d.mazes(`book -n 60 --level 3-5 --shape ${shapes} --seed a`);
  assertRising(mazes);
  mazes.forEach((maze, i) => {
    assert.equal(maze.shape, shapes[i % 3]);
    assert.ok(Math.abs(maze.level - (3 + (2 * i) / 59)) <= 0.25);
  });
  assertRising(d.mazes('book -n 60 --level 4-4.2 --seed a'));
  assertRising(d.mazes('book -n 8 --level 1-10 --size 6 --shape square,circle --seed a'));
});

test('no maze appears twice, and a size with too few says so', (t) => {
  const d = desk(t);
  const count = (mazes) => new Set(mazes.map((maze) => JSON.stringify(maze.passages))).size;
  const tiny = 'book --size 3x3 --style wilson --seed a';
  assert.equal(count(d.mazes(tiny, '-n 192')), 192);
  d.refused(/193 are wanted, but after 192 different ones.*larger --size/, tiny, '-n 193');

  d.write('twins.ini', 'count = 3\n[A]\nseed = same\n[B]\nseed = same\n');
  assert.equal(count(d.mazes('book twins.ini')), 6);
  d.write('few.ini', 'size = 2x2\nstyle = wilson\n[A]\ncount = 3\n[B]\ncount = 3\n');
  d.refused(/few.ini, line 6: mazes this small are too few/, 'book few.ini');
});

test('mazes fill the frame unless their rows are given or filling is off', (t) => {
  const d = desk(t);
  const cells = (args) => d.mazes('book -n 1 --paper 6x9in', args)[0].cells.length;
  assert.ok(cells('--size 10') > 120);
  assert.equal(cells('--size 10 --no-fill'), 100);
  assert.equal(cells('--size 10x5'), 50);
  assert.equal(cells('--size 10x5 --fill'), cells('--size 10'));
});

test('every shape that can be a rectangle fills the same frame', (t) => {
  const d = desk(t);
  const aspects = d.mazes('book -n 4 --size large --shape square,hexagon,triangle,octagon').map(
    ({ cells }) => Math.max(...cells.map(([, y]) => y)) / Math.max(...cells.map(([x]) => x)),
  );
  assert.ok(Math.max(...aspects) < 1.06 * Math.min(...aspects), aspects.join());
});

test('--blank-backs and --duplex leave the backs of puzzles empty', (t) => {
  const d = bookDesk(t);
  d.run('book book.ini --blank-backs -o a.pdf');
  const pages = d.pages('a.pdf');
  for (const { page } of d.mazes('book book.ini --blank-backs')) {
    assert.equal(page % 2, 1);
    assert.ok(isBlank(pages[page]));
  }
  assert.ok(pages.every((page, i) => !isBlank(page) || !isBlank(pages[i - 1])));

  assert.equal(d.mazes('book -n 3')[0].answer_page, 8);
  assert.equal(d.mazes('book -n 3 --duplex')[0].answer_page, 9);
});

test('several mazes or answers share a page, and --first continues the numbers', (t) => {
  const d = desk(t);
  const args = `book ${NO_FRONT} -n 10 --first 101 --size tiny --per-page 4 --answers-per-page 9`;
  d.run(args, '-o a.pdf');
  const counts = d.pages('a.pdf').map((page) => page.match(/Maze 1\d\d/g).length);
  assert.deepEqual(counts, [4, 4, 2, 9, 1]);
});

test('--key moves the answers to a file of their own', (t) => {
  const d = bookDesk(t);
  d.run('book book.ini -o book.pdf --key key.pdf');
  const pages = d.pages('book.pdf');
  assert.equal(pages.length, 16);
  assert.match(pages[15], /Key, page 3/);
  assert.doesNotMatch(pages[2], /Answers/);
  assert.match(d.pages('key.pdf')[2], /Maze 9 +page 16/);
});

test('a book comes out as SVG and PNG pages', (t) => {
  const d = desk(t);
  d.run('book -n 2 --size tiny -o p.svg');
  d.run('book -n 2 --size tiny --dpi 20 -o p.png');
  const pages = [1, 2, 3, 4, 5, 6, 7];
  assert.deepEqual(d.files(), pages.flatMap((n) => [`p-00${n}.png`, `p-00${n}.svg`]));
  assert.ok(select(render(d.path('p-004.svg')), isMarked).bits.includes(1));
});

test('requests that cannot make a book are refused', (t) => {
  const d = desk(t);
  d.refused(/answers would be too small.*--answers-per-page/,
    'book -n 1 --size 250 --paper 6x9in --answers-per-page 9');
  d.refused(/not split by placeholders/, 'book -o {n}.pdf');
  d.refused(/no effect without --answers/, 'book --no-answers --answers-per-page 6');
});
