// The wraparound cover.
import assert from 'node:assert/strict';
import test from 'node:test';
import { bounds, render, select } from '../support/ink.js';
import {
  INCH, assertBox, assertPressReady, separate, smallestText, source,
} from '../support/press.js';
import { desk } from '../support/program.js';

const BLEED = 0.125 * INCH;
const SHEETS = '--size tiny --seed one --format json -o - --cover cover.pdf';
const NAMED = ['--title', 'Rainy Days; Mazes #1', '--author', 'Example Press'];

const most = (numbers) => numbers.reduce((a, b) => Math.max(a, b));
const least = (numbers) => numbers.reduce((a, b) => Math.min(a, b));

/** The words of the cover, from the ordinary PDF of it. */
function wordsOf(d, ...args) {
  d.run(...args, '--no-press');
  return d.pages('cover.pdf')[0].replace(/\s+/g, ' ');
}

/** On a black cover only words and pictures are light: their box, in points, within a strip. */
function lightBox(d, from, to, bottom = Infinity) {
  const scale = 4;
  const image = render(d.path('cover.pdf'), { dpi: INCH * scale });
  const layer = select(image, (r, g) => r > 128 && g > 128);
  layer.bits = layer.bits.map((bit, i) => {
    const x = (i % layer.width) / scale;
    return bit && x >= from && x < to && i / layer.width / scale < bottom;
  });
  if (!layer.bits.includes(1)) return null;
  return Object.fromEntries(Object.entries(bounds(layer)).map(([side, at]) => [side, at / scale]));
}

test('the cover is as wide as each printer\'s spine makes it', (t) => {
  const d = desk(t);
  const spines = [
    ['--printer kdp', 120 * 0.002252],
    ['--printer kdp --stock cream', 120 * 0.0025],
    ['--printer lulu', 120 / 444 + 0.06],
    ['--printer ingram --spine 8mm', 8 / 25.4],
    ['--printer kdp --stock color', 120 * 0.002252],
    ['--printer kdp --stock premium-color', 120 * 0.002347],
    ['--printer kdp --spine 7mm', 7 / 25.4],
    ['--spine 1in', 1],
    ['', 120 * 0.002252],
  ];
  for (const [args, spine] of spines) {
    d.run('-n 119 --paper letter', args, SHEETS);
    const [width, height] = [(17.25 + spine) * INCH, 11.25 * INCH];
    assertBox(d.path('cover.pdf'), 'BleedBox', [0, 0, width, height]);
    assertBox(d.path('cover.pdf'), 'TrimBox', [BLEED, BLEED, width - BLEED, height - BLEED]);
  }
  assertPressReady(d.path('cover.pdf'), { colors: 'cmyk' });
});

test('ink fills the bleed, spares the barcode and stays under 240%', (t) => {
  const d = desk(t);
  const covers = [
    ['--printer kdp --paper letter', [8.5, 11], [2, 1.2, 0.25]],
    ['--printer kdp --paper 4x6in --cover-color #300010', [4, 6], [2, 1.2, 0.25]],
    ['--printer ingram --spine 0.2in --paper 6x9in --cover-color #000040', [6, 9], [1.75, 1, 0.25]],
    ['--printer lulu --paper 4.25x6.87in', [4.25, 6.87], [3.625, 1.25, 0.375]],
    ['--printer lulu --paper 8.5x8.5in', [8.5, 8.5], [3.625, 1.25, 0.375]],
  ];
  for (const [args, trim, [wide, tall, margin]] of covers) {
    d.run('-n 40', args, NAMED, SHEETS);
    const { width, height, totals } = separate(d.path('cover.pdf'));
    const [right, bottom] = trim.map((side) => BLEED + (side - margin) * INCH);
    assert.equal(most(totals(right - wide * INCH, bottom - tall * INCH, right, bottom)), 0, args);
    assert.ok(most(totals()) <= 240, args);
    const edges = [[0, 0, width, 1], [0, height - 1], [0, 0, 1, height], [width - 1, 0]];
    for (const edge of edges) assert.ok(least(totals(...edge)) > 50, args);
  }
});

test('the spine has text only where it is allowed and can be read, clear of the folds', (t) => {
  const d = desk(t);
  const fold = BLEED + 6 * INCH;
  d.write('thick.ini', 'spine-text-from = 79\nspine-text-margin = 0.0625in\nsmallest-text = 7pt\n'
    + 'cover-bleed = 0.125in\n');
  const spineText = (args, inches) => {
    const black = '--cover-color black --cover-accent black';
    const printer = args.includes('--spine') ? 'thick.ini' : 'kdp';
    d.run(args, '--paper 6x9in --printer', printer, black, NAMED, SHEETS);
    assert.ok(smallestText(source(d.path('cover.pdf'))) >= 7);
    return lightBox(d, fold - 10, fold + inches * INCH + 10);
  };
  assert.equal(spineText('-n 78 --spine 0.5in', 0.5), null);
  assert.equal(spineText('-n 80', 80 * 0.002252), null);
  const byFormula = [96, 120].map((pages) => [`-n ${pages}`, pages * 0.002252]);
  for (const [args, inches] of [['-n 80 --spine 0.5in', 0.5], ...byFormula]) {
    const { left, right, top, bottom } = spineText(args, inches);
    assert.ok(left >= fold + 4.25 && right <= fold + inches * INCH - 4.25, `${left} to ${right}`);
    assert.ok(bottom - top > 0.8 * INCH, `${bottom - top} pt long`);
  }
});

test('short and long titles, in any script, stay well inside the trim', (t) => {
  const d = desk(t);
  const titles = [
    ['8.5x11in', 'Go'],
    ['6x9in', 'The Really Very Big Book of Amazing Mazes for Clever Children Aged 4 to 8'],
    ['6x9in', 'Irrgartenrätselsammlungsband'],
    ['8.5x8.5in', 'たのしい迷路の本 第一巻'],
    ['8.5x8.5in', 'كتاب المتاهات الكبير للأطفال'],
  ];
  const shapes = d.list('shapes');
  titles.forEach(([paper, title], i) => {
    const book = `--paper ${paper} --shape ${shapes[i]} --spine 0.1in --cover-color black`;
    d.run(book, ['--title', title], SHEETS);
    const [width, height] = paper.slice(0, -2).split('x').map((side) => side * INCH);
    const front = BLEED + width + 0.1 * INCH;
    const { left, right, top, bottom } = lightBox(d, front, Infinity);
    const across = Math.min(left - front, front + width - right);
    const room = Math.min(across, top - BLEED, BLEED + height - bottom);
    assert.ok(room >= 0.25 * INCH, `${title}: ${room} pt`);
    assert.ok(lightBox(d, front, Infinity, height / 5), `${title} is missing`);
  });
});

test('the badge counts the mazes, and every word can be changed', (t) => {
  const d = desk(t);
  assert.match(wordsOf(d, '-n 37 --answers', SHEETS), /through 37 mazes.* 37 /);
  d.write('buch.ini', `title = Wege
subtitle = Für Regentage
author = Verlag
back-heading = Wohin?
back-text = {count} Rätsel\\nmit Lösung
badge-number = Nr.{count}
badge-label = Stück
count = 5
`);
  const words = new Set(wordsOf(d, 'book buch.ini', SHEETS).trim().split(' '));
  const wanted = 'Wege Für Regentage Verlag Wohin? 5 Rätsel mit Lösung Nr.5 Stück'.split(' ');
  assert.deepEqual([...words].sort(), wanted.sort());
  assert.match(wordsOf(d, 'book buch.ini --back-text {author}:{year}', SHEETS), /Verlag:\d{4}/);
  d.run('book buch.ini -o interior-only.pdf');
});

test('the cover also comes as SVG or PNG, in the colour asked for', (t) => {
  const d = desk(t);
  const args = '--paper 6x9in --spine 0.25in --cover-color #ff0000 -o out.pdf';
  d.run(args, '--cover cover.svg');
  const image = render(d.path('cover.svg'), { dpi: 40 });
  assert.deepEqual([image.width, image.height], [500, 370]);
  assert.ok(image.rgb[0] === 255 && image.rgb[1] < 40);
  d.run(args, '--cover cover.png --dpi 40');
  assert.deepEqual([16, 20].map((at) => d.read('cover.png').readUInt32BE(at)), [500, 370]);
});

test('an elegant cover has only the colours asked for, in every shape', (t) => {
  const d = desk(t);
  const greys = '--cover-color #333333 --cover-accent #dddddd --paper 6x9in --no-press';
  const isWarm = (red, green, blue) => red > blue + 30;
  const warmth = (args) => {
    d.run(greys, args, SHEETS);
    return select(render(d.path('cover.pdf'), { dpi: 30 }), isWarm).bits.includes(1);
  };
  assert.ok(warmth(''));
  for (const shape of d.list('shapes')) {
    assert.ok(!warmth(`--cover-style elegant --shape ${shape}`), shape);
    const front = BLEED + 6 * INCH;
    assert.ok(lightBox(d, front, Infinity).bottom > 7 * INCH, `${shape} has no maze`);
  }
});

test('mazes too fine for the back are shown simpler', (t) => {
  const d = desk(t);
  for (const maze of ['150', '90 --mask heart', '2x200', '60 --weave 50']) {
    d.run(SHEETS, '--paper 6x9in -n 3 --size', maze);
    assert.ok(source(d.path('cover.pdf')).length < 1e6, maze);
  }
});

test('a cover that cannot be made is refused, and leaves no interior behind', (t) => {
  const d = desk(t);
  const both = '-n 24 --size tiny --paper 6x9in -o out.pdf --cover cover.pdf';
  d.refused(/IngramSpark publishes no formula .* --spine/, both, '--printer ingram');
  d.refused(/spine of 24 pages on white paper 0.054 in wide, not 5.000 in; leave out --spine/,
    both, '--printer kdp --spine 5in');
  d.refused(/Lulu makes the spine of 32 pages/, both, '-n 32 --printer lulu --spine 0.1in');
  const wordy = ['--badge-label', 'Word '.repeat(40)];
  d.refused(/the cover: text must shrink .* shorten "Word/, both, '--printer kdp', wordy);
  d.refused(/at least 3 x 3 in/, both, '--paper 2x4in');
  d.refused(/over the limit of 200 in/, both, '--spine 190in');
  d.refused(/json cannot hold a cover/, both, '--cover cover.json');
  d.refused(/written twice/, both, '--cover out.pdf');
  d.write('mine.ini', 'spine-per-page = 0.002in\nmost-ink = 150\n');
  d.refused(/takes \d+% of ink .* allows 150%/, both, '--printer mine.ini');
  for (const option of ['spine 1in', 'back-text Hello', 'cover-color red', 'badge-label games']) {
    d.refused(/has no effect without --cover/, `--${option}`);
  }
});
