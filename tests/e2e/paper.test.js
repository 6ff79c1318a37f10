// Booklets are folded, tiles are joined and clip art is laid over a colour.
import assert from 'node:assert/strict';
import test from 'node:test';
import { bounds, isBlack, isMarked, render, select } from '../support/ink.js';
import { desk, tool } from '../support/program.js';

const MM = 72 / 25.4;

/** The text of a booklet's pages as a reader meets them, once its sheets are stacked and folded. */
function fold(file) {
  const [, sides] = /Pages: +(\d+)/.exec(tool('pdfinfo', file));
  const half = (side, right) => {
    const area = `-f ${side} -l ${side} -x ${right * 396} -y 0 -W 396 -H 612`;
    return tool('pdftotext', ...area.split(' '), file, '-');
  };
  const before = [];
  const after = [];
  for (let front = 1; front <= sides; front += 2) {
    // Flipped on the short edge, what was at the right of the front has the back's left behind it.
    before.push(half(front, 1), half(front + 1, 0));
    after.unshift(half(front + 1, 1), half(front, 0));
  }
  return [...before, ...after];
}

const found = (pages, pattern) => pages.map((page) => pattern.exec(page)?.[1] ?? '');

test('a folded booklet reads in order, and is padded to a multiple of four', (t) => {
  const d = desk(t);
  const { stderr } = d.run('--booklet --paper letter --size tiny -n 6 --footer <{page}> -o b.pdf');
  assert.match(stderr, /flipping on the short edge.*\n$/);
  assert.match(tool('pdfinfo', d.path('b.pdf')), /792 x 612/);
  assert.deepEqual(found(fold(d.path('b.pdf')), /<(\d+)>/), ['1', '2', '3', '4', '5', '6', '', '']);
});

test("a book's back cover stays last, and its page numbers stay true", (t) => {
  const d = desk(t);
  const files = '-o b.pdf --cover c.pdf';
  d.run('book --booklet --paper letter --size tiny -n 4 --page-label <{page}>', files);
  assert.match(tool('pdfinfo', d.path('c.pdf')), /792 x 612/);
  const pages = fold(d.path('b.pdf'));
  assert.deepEqual(found(pages, /<(\d+)>/), ['', '', '3', '4', '5', '6', '7', '8', '9', '', '', '']);
  assert.match(pages[0], /The Book of\sMazes/);
  assert.match(pages.at(-1), /Can you find the way/);
  assert.match(pages[4], /Answer on page 9/);
});

test('the cover of a booklet that opens upward is folded as its pages are', (t) => {
  const d = desk(t);
  d.run('book --booklet --landscape --paper letter --size tiny -n 1 -o b.pdf --cover c.pdf');
  assert.match(tool('pdfinfo', d.path('c.pdf')), /792 x 612/);
  const half = (x) =>
    tool('pdftotext', ...`-x ${x} -y 0 -W 396 -H 612`.split(' '), d.path('c.pdf'), '-');
  assert.match(half(0), /Pick up a pencil/);
  assert.match(half(396), /The/);
  assert.doesNotMatch(half(396), /pencil/);
});

test('each pupil gets a booklet of their own', (t) => {
  const d = desk(t);
  d.write('roster.csv', 'Ana\nBo\n');
  d.run('class roster.csv --booklet --paper letter --level 1 -n 3 -o b.pdf');
  assert.deepEqual(found(d.pages('b.pdf'), /Name +(\w+)/), ['Ana', 'Ana', 'Bo', 'Bo']);
});

test("a booklet's pages are laid out at half size, clear of the fold", (t) => {
  const d = desk(t);
  const mazes = '--seed a --corridor 5mm -n 4';
  const halved = d.codes(mazes, '--paper half-letter');
  assert.deepEqual(d.codes(mazes, '--booklet --paper letter'), halved);
  for (const turn of ['', '--landscape']) {
    d.run(mazes, turn, '--booklet --paper letter --margin 3mm -o b.pdf');
    const ink = select(render(d.path('b.pdf'), { dpi: 72 }), isMarked);
    const fromFold = (i) => Math.abs((i % ink.width) - 396);
    const nearFold = ink.bits.some((bit, i) => bit && fromFold(i) < 10 * MM - 2);
    assert.ok(ink.bits.includes(1) && !nearFold, turn);
  }
});

test("tiles join to the whole poster's ink, and each holds only its share", (t) => {
  const d = desk(t);
  const poster = '--seed a --paper a2 --shape circle --size 30 --margin 20mm';
  const dpi = 50.8; // two dots to a millimetre
  d.run(poster, '-o whole.pdf');
  d.run(poster, '--tile a4 -o tiles.pdf');
  const labels = d.pages('tiles.pdf').map((page) => /Row (\d), column (\d)/.exec(page).slice(1));
  assert.equal(labels.join(' '), '1,1 1,2 2,1 2,2 3,1 3,2');

  const whole = select(render(d.path('whole.pdf'), { dpi }), isBlack);
  const joined = new Uint8Array(whole.bits.length);
  const [step, overlap, edge] = [{ x: 380, y: 540 }, 12, 14];
  const left = (whole.width - 2 * step.x - overlap) / 2;
  const top = (whole.height - 3 * step.y - overlap) / 2;
  labels.forEach(([row, column], index) => {
    const tile = select(render(d.path('tiles.pdf'), { page: index + 1, dpi }), isBlack);
    for (let y = 0; y < step.y + overlap; y++) {
      for (let x = 0; x < step.x + overlap; x++) {
        const at = Math.round(top + (row - 1) * step.y + y) * whole.width +
          Math.round(left + (column - 1) * step.x + x);
        if (tile.bits[(edge + y) * tile.width + edge + x]) joined[at] = 1;
      }
    }
  });
  const near = (bits, i) => [-whole.width, -1, 0, 1, whole.width].some((by) => bits[i + by]);
  const strays = (from, to) => from.filter((bit, i) => bit && !near(to, i)).length;
  const total = whole.bits.filter(Boolean).length;
  assert.ok(strays(whole.bits, joined) + strays(joined, whole.bits) < total / 500);
  assert.ok(d.read('tiles.pdf').length < 1.5 * d.read('whole.pdf').length);
});

test('a cropped page ends at its ink in every format', (t) => {
  const d = desk(t);
  for (const request of ['-o m.pdf', '--template bare --mask cat -o m.svg', '--press -o m.pdf']) {
    d.run('--crop --seed a --size small', request);
    const ink = select(render(d.path(request.slice(-5)), { dpi: 72 }), isMarked);
    const { left, top, right, bottom } = bounds(ink);
    for (const gap of [left, top, ink.width - right, ink.height - bottom]) {
      assert.ok(gap >= 0 && gap <= 3, `${request}: ${gap}`);
    }
  }
});

test('over a colour, a transparent picture shows no white', (t) => {
  const d = desk(t);
  for (const drawing of ['lines', 'paths']) {
    d.run(`--seed a --size 8 --weave 60 --drawing ${drawing} --transparent --dpi 40 -o m.png`);
    d.write('m.svg', `<svg xmlns="http://www.w3.org/2000/svg" width="340pt" height="440pt"
      viewBox="0 0 340 440"><rect width="340" height="440" fill="#00c000"/>
      <image href="m.png" width="340" height="440"/></svg>`);
    const page = render(d.path('m.svg'), { dpi: 72 });
    const share = (passes) => select(page, passes).bits.filter(Boolean).length / (340 * 440);
    assert.ok(share((r, g, b) => r < 20 && g > 180 && b < 20) > 0.7, drawing);
    assert.ok(share(isBlack) > 0.005, drawing);
    assert.equal(share((r, g, b) => Math.min(r, g, b) > (drawing === 'paths' ? 30 : 245)), 0);
  }
});

test("a weekly column answers the week before, and gives the maze the page's width", (t) => {
  const d = desk(t);
  const weekly = 'daily --date 2027-03-01 --every 7 --days 3';
  const dates = d.mazes(weekly).map(({ date }) => date);
  assert.deepEqual(dates, ['2027-03-01', '2027-03-08', '2027-03-15']);
  d.run(weekly, '--paper 55x80mm --margin 2mm --previous-answer -o m.pdf');
  assert.deepEqual(found(d.pages('m.pdf'), /Answer for (\d+ \w+)/), ['22 February', '1 March', '8 March']);
  for (const page of [1, 2, 3]) {
    const picture = render(d.path('m.pdf'), { page, dpi: 254 });
    const [ink, marks] = [select(picture, isBlack), select(picture, isMarked)];
    const band = ink.bits.slice(ink.width * 400, ink.width * 600);
    const { left, right } = bounds({ ...ink, bits: band });
    assert.ok(right - left > 460, `page ${page}: ${(right - left) / 10} mm`);
    const corner = (bit, i) =>
      bit && i % ink.width > 340 && i > ink.width * 60 && i < ink.width * 215;
    const answer = bounds({ ...marks, bits: marks.bits.map(corner) });
    assert.ok(answer.right - answer.left > 135, `answer ${page}`);
  }
});

test('uses of paper that cannot be are refused with their mend', (t) => {
  const d = desk(t);
  d.refused(/--tile does not go with --booklet/, '--booklet --paper a1 --tile a4');
  d.refused(/--booklet does not go with --printer/, 'book --booklet --printer kdp');
  d.refused(/fits on one sheet of a4.*--paper a1/, '--paper a5 --tile a4');
  d.refused(/too small for its marks/, '--paper a4 --tile 20x20mm');
  d.refused(/over 100000 sheets/, '--paper 200x200in --tile a6 -n 100');
  d.refused(/--crop has no effect on json/, '--crop -o m.json');
  d.run('--no-crop --no-transparent -o m.json');
  d.refused(/--cover-part has no effect without --cover/, 'book --booklet --cover-part front');
  d.refused(/has no spine/, 'book --booklet --cover c.pdf --spine 5mm');
  d.refused(/calendar ends/, 'daily --days 1000 --every 30000');
});

test('preflight gives the pages and trim of the file, however they go onto paper', (t) => {
  const d = desk(t);
  const report = (use) => d.run('--size 5 --paper letter --press -o a.pdf', use).stderr;
  for (const [use, whole] of [
    ['--booklet', /folded +5\.5 x 8\.5 in/], ['--booklet -n 5', /folded +5\.5 x 8\.5 in/],
    ['--tile 5x7in', /joined +8\.5 x 11 in/],
  ]) {
    const text = report(use);
    const [, pages, ...size] =
      /Pages: +(\d+)[^]*Page size: +(\S+) x (\S+)/.exec(tool('pdfinfo', d.path('a.pdf')));
    const trim = size.map((points) => points / 72).join(' x ');
    assert.match(text, new RegExp(`pages +${pages}\\n +trim +${trim} in\\n`), use);
    assert.match(text, whole);
  }
  assert.match(report('--crop'), /trim +at each page's ink\n +thinnest line/);
});
