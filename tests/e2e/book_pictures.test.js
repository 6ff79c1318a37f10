// Themed books, one's own pages and cover art, measured on the files.
import assert from 'node:assert/strict';
import test from 'node:test';
import { bounds, render, select } from '../support/ink.js';
import {
  INCH, assertBox, assertNear, assertPressReady, countPages, inkBoxes, inkCover,
} from '../support/press.js';
import { desk, tool } from '../support/program.js';

const BOOK = 'book -n 24 --size tiny --paper 4x6in --seed one -o out.pdf';
const isRed = (red, green, blue) => red > 245 && green < 10 && blue < 10;
const isMagenta = (red, green, blue) => red > 245 && green < 10 && blue > 245;

const block = (color, [width, height], [x, y, wide, tall] = [0, 0, width, height]) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">
   <rect x="${x}" y="${y}" width="${wide}" height="${tall}" fill="${color}"/></svg>`;

function writePng(d, name, size) {
  d.write('drawn.svg', block('#3060c0', size));
  tool('rsvg-convert', '-o', d.path(name), d.path('drawn.svg'));
}

function countByChapter(d, args) {
  const counts = new Map();
  for (const { chapter } of d.mazes(args)) counts.set(chapter, (counts.get(chapter) ?? 0) + 1);
  return [...counts.values()];
}

test('--total is shared in proportion, and --count is still each chapter\'s', (t) => {
  const d = desk(t);
  d.write('b.ini', 'size = 6\ntotal = 8\n[A]\ncount = 10\n[B]\ncount = 1\n[C]\ncount = 29\n');
  assert.deepEqual(countByChapter(d, 'book b.ini --total 80'), [20, 2, 58]);
  assert.deepEqual(countByChapter(d, 'book b.ini'), [2, 1, 5]);
  assert.deepEqual(countByChapter(d, 'book b.ini --total 3'), [1, 1, 1]);
  assert.deepEqual(countByChapter(d, 'book b.ini --count 4'), [4, 4, 4]);
  assert.deepEqual(countByChapter(d, 'book --size 6 --total 5'), [5]);
  d.refused(/3 chapters need a maze each; .* at least 3/, 'book b.ini --total 2');
});

test('every theme has a starter that a printer passes without a warning', (t) => {
  const d = desk(t);
  const printers = ['kdp', 'lulu --stock color', 'ingram --spine 0.1in'];
  d.list('themes').forEach((theme, i) => {
    const book = `book --starter ${theme} --total 24 --seed one --printer ${printers[i % 3]}`;
    assert.doesNotMatch(d.run(book, '--pages 1 -o out.pdf --cover cover.pdf').stderr, /warning/);
  });
});

test('a themed book is in black ink or in colour', (t) => {
  const d = desk(t);
  const book = 'book --starter dinosaurs --seed one --printer kdp';
  for (const [stock, colors] of [['white', 'grey'], ['color', 'cmyk']]) {
    assert.match(d.run(book, `--stock ${stock} --pages 1-8 -o out.pdf`).stderr, /pages +72/);
    assertPressReady(d.path('out.pdf'), { colors });
    assert.equal(inkCover(d.path('out.pdf'))[0][0] > 0, stock === 'color');
  }
});

test('one\'s own pages begin and end the book, and keep their layout', (t) => {
  const d = desk(t);
  d.write('words.svg', block('#000000', [400, 600], [100, 100, 200, 50]));
  d.write('wide.svg', block('#000000', [400, 100]));
  d.run(BOOK);
  const plain = countPages(d.path('out.pdf'));
  d.run(BOOK, '--front-page words.svg,wide.svg --back-page words.svg --certificate');
  const boxes = inkBoxes(d.path('out.pdf'));
  assert.equal(boxes.length, plain + 4);
  for (const box of [boxes[0], boxes.at(-1)]) {
    [box.left, box.right, box.top].forEach((side, i) => assertNear(side, [1, 3, 5][i] * INCH, 1));
  }
  assertNear(boxes[1].left, 0.5 * INCH, 1);
  assert.match(d.pages('out.pdf').at(-2), /Maze Master[^]*awarded to[^]*The Book of Mazes/);
});

test('art that runs off a page gives every page KDP\'s bleed, away from the binding', (t) => {
  const d = desk(t);
  writePng(d, 'page.png', [1275, 1875]);
  const report = d.run(BOOK, '--printer kdp --stock premium-color --front-page page.png').stderr;
  assert.match(report, /choose "bleed"[^]*lowest resolution +300 dpi/);
  const text = assertPressReady(d.path('out.pdf'), { colors: 'cmyk', images: true });
  const trims = [...text.matchAll(/TrimBox \[\s+([\d.]+)/g)].map((match) => Number(match[1]));
  assert.deepEqual(trims.slice(0, 4), [0, 9, 0, 9]);
  assertBox(d.path('out.pdf'), 'MediaBox', [0, 0, 4.125 * INCH, 6.25 * INCH]);
  const [{ left, right, bottom, top }] = inkBoxes(d.path('out.pdf'));
  assertNear((right - left) * (top - bottom), 4.125 * 6.25 * INCH * INCH, 100);
});

test('a picture too coarse to bleed stays in the margins, and a coarser one is refused', (t) => {
  const d = desk(t);
  writePng(d, 'trim.png', [1200, 1800]);
  const { stderr } = d.run(BOOK, '--printer kdp --front-page trim.png');
  assert.match(stderr, /trim.png is kept inside the margins; .* 1275 x 1875 pixels/);
  assertBox(d.path('out.pdf'), 'MediaBox', [0, 0, 4 * INCH, 6 * INCH]);
  writePng(d, 'small.png', [300, 300]);
  const coarse = /small.png has 100 dpi .* needs 300; use a copy with 3.0 times the pixels/;
  d.refused(coarse, BOOK, '--printer kdp --back-page small.png');
  d.refused(/the cover: small.png has/, BOOK, '--printer kdp --cover c.pdf --cover-art small.png');
  writePng(d, 'small.png', [900, 900]);
  d.run(BOOK, '--printer kdp --back-page small.png');
});

test('the adults\' book has no bookplate', (t) => {
  const d = desk(t);
  d.run('book --starter adults --total 4 --pages 2 -o out.pdf');
  assert.match(d.pages('out.pdf')[0], /^\s*The Long Way Round\s+Copyright/);
});

test('one\'s own pictures stand on the cover, clear of the maze and its border', (t) => {
  const d = desk(t);
  d.write('a.svg', block('#ff0000', [100, 60]));
  d.write('b.svg', block('#ff00ff', [50, 100]));
  const cover = '--start a.svg --finish b.svg --cover-color black --cover-part front --no-press';
  d.list('shapes').forEach((shape, i) => {
    const paper = i % 2 ? '6x9in' : '8x8in';
    d.run(`--size tiny --shape ${shape} --paper ${paper} -o out.svg --cover c.pdf`, cover);
    const image = render(d.path('c.pdf'), { dpi: 60 });
    assert.deepEqual([image.width, image.height], i % 2 ? [360, 540] : [480, 480]);
    const white = select(image, (...rgb) => Math.min(...rgb) > 230);
    for (const isPicture of [isRed, isMagenta]) {
      const { left, right, top, bottom } = bounds(select(image, isPicture));
      assert.ok(bottom - top > 30, shape);
      const touches = (bit, at) => {
        const [x, y] = [at % white.width, Math.floor(at / white.width)];
        return bit && x >= left - 1 && x <= right && y >= top - 1 && y <= bottom;
      };
      assert.ok(!white.bits.some(touches), shape);
    }
  });
});

test('cover art takes the maze\'s place, or the whole front if it has that shape', (t) => {
  const d = desk(t);
  const red = (size) => {
    d.write('art.svg', block('#ff0000', size));
    d.run(BOOK, '--cover-art art.svg --cover c.svg --cover-part front');
    return bounds(select(render(d.path('c.svg'), { dpi: 50 }), isRed));
  };
  const [square, whole] = [red([100, 100]), red([400, 600])];
  assert.ok(square.left > 15 && square.top > 60 && square.right - square.left > 100);
  assert.ok(whole.left === 0 && whole.top === 0 && whole.right >= 199 && whole.bottom >= 299);
  d.refused(/--cover-art has no effect without --cover/, BOOK, '--cover-art art.svg');
});

test('a themed starter winds throughout, and promises answers only if it has them', (t) => {
  const d = desk(t);
  const themes = d.list('themes');
  const starters = d.list('books').filter((name) => themes.includes(name));
  assert.equal(starters.length, 12);
  for (const starter of starters) {
    assert.deepEqual(d.run('list books', starter).stdout.match(/^winding.*/gm), ['winding = yes']);
  }
  for (const language of d.list('languages')) {
    const file = d.run('list languages', language).stdout;
    for (const starter of starters) {
      const text = new RegExp(`^\\[.*\\b${starter}\\][^[]*?^back-text = (.*)`, 'm').exec(file)[1];
      assert.match(text, /\{answers\}$/, `${starter} in ${language}`);
    }
  }
  const back = (answers) => {
    d.run('book --starter ocean --total 6 --seed one --booklet -o b.pdf', answers);
    return tool('pdftotext', d.path('b.pdf'), '-').replace(/\s+/g, ' ');
  };
  assert.match(back('--answers'), /Every answer is at the back/);
  assert.doesNotMatch(back('--no-answers'), /answer/i);
});
