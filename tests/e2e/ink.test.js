// What is printed, proved from the pixels of other programs' renderings.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import test from 'node:test';
import * as ink from '../support/ink.js';
import { desk, tool } from '../support/program.js';

const BARE = '--template bare --answers --answer-color red --wall 2pt --paper 6x6in';

const area = (layer) => layer.bits.reduce((sum, bit) => sum + bit, 0);

function assertAnswerIsClean(puzzle, answer, maze, label) {
  const walls = ink.select(puzzle, ink.isBlack);
  const line = ink.select(answer, ink.isRed);
  const anyWall = ink.select(puzzle, (red) => red < 200).bits;
  assert.ok(line.bits.every((bit, i) => !(bit && anyWall[i])), `${label}: the line meets a wall`);

  const { scale, place } = ink.locate(walls, maze);
  const ends = [maze.doors.start, maze.doors.goal ?? maze.cells[maze.goal]];
  for (const end of ends) assert.ok(ink.inkNear(line, place(end), scale / 3), `${label}: its end`);
  return ink.pieces(line).length;
}

for (const format of ['pdf', 'svg']) {
  test(`every shape prints a perfect maze and a clean answer as ${format}`, (t) => {
    const d = desk(t);
    for (const shape of d.list('shapes')) {
      for (const more of ['--style digging', '--style wall-growing --doors random']) {
        const options = `--shape ${shape} --size small --seed ink ${more}`;
        const [maze] = d.mazes(options);
        d.run(options, BARE, `-o m.${format}`);
        const [puzzle, answer] = [1, 2].map((page) =>
          ink.render(d.path(format === 'pdf' ? 'm.pdf' : `m-00${page}.svg`), { page }));
        ink.assertPerfectInk(puzzle, { gaps: maze.doors.goal ? 2 : 1 });
        assert.equal(assertAnswerIsClean(puzzle, answer, maze, options), 1);
      }
    }
  });
}

test('every style with forks prints a perfect maze', (t) => {
  const d = desk(t);
  const styles = d.list('styles').filter((style) => style !== 'labyrinth');
  d.run(`--style ${styles} -n ${styles.length} --size 9x7 --seed ink -o m.pdf`, BARE);
  tool('qpdf', '--check', d.path('m.pdf'));
  styles.forEach((_, i) => ink.assertPerfectInk(ink.render(d.path('m.pdf'), { page: i + 1 })));
});

test('the smallest mazes print, with the thinnest walls too', (t) => {
  const d = desk(t);
  for (const size of ['1x2', '2x1', '2x2']) {
    d.run(`--size ${size} --template bare --paper 2x2in --wall 0.01pt -o m.pdf`);
    const walls = ink.select(ink.render(d.path('m.pdf'), { dpi: 600 }), ink.isBlack);
    assert.equal(ink.pieces(walls).length, 2);
  }
});

test('the printed walls are the ones in the JSON', (t) => {
  const d = desk(t);
  for (const shape of d.list('shapes')) {
    const [maze] = d.mazes(`--shape ${shape} --size small --seed walls`);
    d.run('reprint', maze.code, BARE, '-o m.pdf');
    const walls = ink.select(ink.render(d.path('m.pdf')), ink.isBlack);
    const { scale, place } = ink.locate(walls, maze);
    const reach = shape === 'organic' ? scale / 4 : 3; // its corners are rounded off their posts
    for (const gate of maze.gates) assert.ok(!ink.inkNear(walls, place(gate), 3), shape);
    for (const [x, y] of maze.walls) assert.ok(ink.inkNear(walls, place([x, y]), reach), shape);
  }
});

test('a woven answer goes on under its bridges', (t) => {
  const d = desk(t);
  const options = '--size 10 --weave 80 --seed weave';
  const [maze] = d.mazes(options);
  const step = (i) => [maze.solution[i], maze.solution[i + 1]].sort().join();
  const taken = maze.tunnels.filter(([a, b]) =>
    maze.solution.some((_, i) => step(i) === [a, b].sort().join()));
  assert.ok(taken.length > 0);

  d.run(options, BARE, '-o m.pdf');
  const [puzzle, answer] = [1, 2].map((page) => ink.render(d.path('m.pdf'), { page }));
  const dark = ink.select(puzzle, ink.isBlack).bits;
  const line = ink.select(answer, ink.isRed);
  const crossings = { ...line, bits: line.bits.map((bit, i) => bit & dark[i]) };
  assert.equal(ink.pieces(crossings).length, 2 * taken.length); // the sides of each bridge
  assert.equal(ink.pieces(line).length, 1);
});

test('a braid has walls that stand free, and its sheet claims no single way', (t) => {
  const d = desk(t);
  d.run('--braid 100 --size small -o m.pdf', BARE);
  assert.ok(ink.pieces(ink.select(ink.render(d.path('m.pdf')), ink.isBlack)).length > 4);
  d.run('--braid 50 -o words.pdf');
  assert.doesNotMatch(d.pages('words.pdf')[0], /just one/);
});

test('both markers are of a good size and cover no wall, wherever the doors are', (t) => {
  const d = desk(t);
  const shapes = d.list('shapes');
  const common = `--shape ${shapes} -n ${shapes.length} --seed marks --template bare --paper 5x5in`;
  for (const where of ['corners', 'random', 'farthest', 'centre', 'corners --mask star']) {
    const options = `${common} --doors ${where} --markers arrows`;
    d.run(options, '--accent-color red -o marked.pdf');
    d.run(options, '--accent-color red --wall-color white -o alone.pdf');
    d.run(options, '--accent-color white -o covered.pdf');
    shapes.forEach((shape, i) => {
      const [marked, alone, covered] = ['marked', 'alone', 'covered'].map((name) =>
        ink.render(d.path(`${name}.pdf`), { page: i + 1 }));
      const sizes = ink.pieces(ink.select(alone, ink.isRed));
      assert.equal(sizes.length, 2, `${shape}, ${where}`);
      assert.ok(sizes[0] > 80, `${shape}, ${where}: ${sizes}`);
      const [walls, uncovered] = [marked, covered].map((image) => ink.select(image, ink.isBlack));
      assert.equal(ink.pieces(walls).length, ink.pieces(uncovered).length);
      const markers = ink.select(marked, ink.isRed).bits;
      const together = { ...walls, bits: walls.bits.map((bit, at) => bit | markers[at]) };
      assert.equal(ink.pieces(together).length, ink.pieces(walls).length + 2, `${shape}, ${where}`);
    });
  }
});

test('all ink stays inside the margins, with every template and the longest words', (t) => {
  const d = desk(t);
  const long = ['--title', 'Wjf Zoë ÅÉ quest '.repeat(29), '--footer', 'f'.repeat(500)];
  for (const template of d.list('templates')) {
    for (const layout of ['--per-page 1 --weave 30', '--per-page 9 --landscape --doors random']) {
      d.run('--template', template, layout, '--size tiny --answers --margin 0.75in -o m.pdf', long);
      for (const page of [1, 2]) ink.assertMargins(ink.render(d.path('m.pdf'), { page }), 0.75);
    }
    assert.equal(d.pages('m.pdf')[0].match(/quest/g).length, 29);
  }
});

test('--corridor gives the largest maze with corridors that wide on the paper', (t) => {
  const d = desk(t);
  const page = '--template bare --paper 6x6in --seed wide';
  d.run(page, '--corridor 8mm -o m.pdf');
  const [maze] = d.mazes(page, '--corridor 8mm');
  const walls = ink.select(ink.render(d.path('m.pdf'), { dpi: 254 }), ink.isBlack);
  const { place } = ink.locate(walls, maze);
  const row = Math.round(place([0, 0.5])[1]) * walls.width;
  const gaps = walls.bits.slice(row, row + walls.width).join('').match(/(?<=1)0+(?=1)/g);
  const cells = (gap) => Math.round(gap.length / 85);
  assert.ok(gaps.every((gap) => gap.length >= 80 * cells(gap) - 1));
  d.refused(/corridors of 7\.\d mm/, page, `--corridor 8mm --size ${maze.width + 1}`);
});

test('--fill keeps the columns and fills the frame', (t) => {
  const d = desk(t);
  for (const shape of ['square', 'hexagon', 'triangle', 'octagon']) {
    d.run(`--shape ${shape} --fill --template bare --paper 5x10in -o m.pdf`);
    const box = ink.bounds(ink.select(ink.render(d.path('m.pdf')), ink.isBlack));
    assert.ok(box.right - box.left > 375 && box.bottom - box.top > 850, shape);
  }
  assert.equal(d.mazes('--fill --size 12 --paper 5x10in')[0].width, 12);
});

test('no marker or label stands inside a small silhouette', (t) => {
  const d = desk(t);
  const shapes = 'square,hexagon,triangle,circle,octagon,square';
  const options = `--mask heart --shape ${shapes} --doors random --per-page 9 --seed 2`;
  d.run(options, '--template kids --wall-color black --accent-color red -o words.pdf');
  const words = ink.render(d.path('words.pdf'));
  const walls = ink.select(words, ink.isBlack).bits;
  const red = ink.select(words, (r, g, b) => r > 250 && g < 20 && b < 20);
  assert.ok(red.bits.includes(1));
  red.bits.forEach((bit, i) => {
    const at = [i % red.width, Math.floor(i / red.width)];
    assert.ok(!bit || !ink.inkNear({ ...red, bits: walls }, at, 1), `at ${at}`);
  });
});

test('a small answer is bold and still clear of the walls, in every shape', (t) => {
  const d = desk(t);
  for (const shape of d.list('shapes')) {
    d.run(`--shape ${shape} --seed fine --template bare --paper 2x2in --margin 1mm --answers`,
      '--answer-color red -o m.pdf');
    const [puzzle, answer] = [1, 2].map((page) => ink.render(d.path('m.pdf'), { page, dpi: 500 }));
    const line = ink.select(answer, ink.isRed);
    const walls = ink.select(puzzle, (red) => red < 200).bits;
    assert.ok(line.bits.every((bit, i) => !(bit && walls[i])), `${shape}: the line meets a wall`);
    assert.equal(ink.pieces(line).length, 1);
    assert.ok(area(ink.select(answer, ink.isBlack)) < area(ink.select(puzzle, ink.isBlack)), shape);
  }
});

test('answers of every size have grey walls, unless a colour is chosen', (t) => {
  const d = desk(t);
  const wallsAreBlack = (options) => {
    d.run('--seed fine --style kruskal --template bare --margin 1mm --answers -o m.pdf', options);
    const [puzzle, answer] = [1, 2].map((page) => ink.render(d.path('m.pdf'), { page, dpi: 600 }));
    const walls = ink.select(puzzle, ink.isBlack).bits;
    return ink.select(answer, (red) => red < 60).bits.some((bit, i) => bit && walls[i]);
  };
  assert.ok(!wallsAreBlack('--size 25 --paper 2x2in'));
  assert.ok(!wallsAreBlack('--size 25 --paper 1x1in'));
  assert.ok(wallsAreBlack('--size 25 --paper 1x1in --answer-color grey'));
  assert.ok(!wallsAreBlack('--size 5 --paper 2x2in'));
});

test('a drawing changes the ink and never the maze, in a press file too', (t) => {
  const d = desk(t);
  const maze = '--mask heart --size 10 --weave 50 --seed drawn --paper 5x5in';
  const pages = ['lines', 'rounded', 'wavy', 'paths', 'tracing'].map((drawing) => {
    assert.deepEqual(d.mazes(maze, `--drawing ${drawing}`), d.mazes(maze));
    d.run(maze, `--drawing ${drawing} --press -o m.pdf`);
    return ink.render(d.path('m.pdf'), { dpi: 30 }).rgb.toString('hex');
  });
  assert.equal(new Set(pages).size, pages.length);
});

test('an outline is smooth, but for a text file and the bare template', (t) => {
  const d = desk(t);
  writeFileSync(d.path('steps.txt'), '..##..\n.####.\n######\n######\n');
  const page = (options) => {
    d.run('--seed edge --size 12 --paper 4x4in -o m.pdf', options);
    return ink.render(d.path('m.pdf'), { dpi: 30 }).rgb;
  };
  for (const [options, usual, other] of [
    ['--mask heart', 'smooth', 'stepped'],
    ['--mask heart --template bare', 'stepped', 'smooth'],
    ['--mask steps.txt', 'stepped', 'smooth'],
  ]) {
    assert.ok(page(options).equals(page(`${options} --outline ${usual}`)), options);
    assert.ok(!page(options).equals(page(`${options} --outline ${other}`)), options);
  }
});

test('a door keeps its label on any side', (t) => {
  const d = desk(t);
  d.run('--doors random --shape square,hexagon,triangle --size tiny -n 18 --seed side -o m.pdf');
  for (const page of d.pages('m.pdf')) assert.ok(/Start/.test(page) && /Finish/.test(page), page);
});

/** The box of the first word on page 1 that matches, in points. */
function wordBox(file, word) {
  const listing = tool('pdftotext', '-bbox', file, '-');
  const line = listing.split('\n').find((each) => each.includes('<word') && word.test(each));
  const [left, top, right, bottom] = line.match(/(?<==")[\d.]+/g).map(Number);
  return { left, right, height: bottom - top };
}

test('a title that reads from the right stands at the right', (t) => {
  const d = desk(t);
  d.run('--title מבוך --paper letter -o m.pdf');
  assert.ok(wordBox(d.path('m.pdf'), /מ/).right > 570);
  assert.ok(wordBox(d.path('m.pdf'), /There/).left < 40);
});

test('a long date shares a short caption with its code', (t) => {
  const d = desk(t);
  d.run('daily --date 2027-09-22 --days 9 --per-page 9 -o m.pdf');
  const [date, code] = [/Wednesday/, /\w{4}-\w{4}/].map((word) => wordBox(d.path('m.pdf'), word));
  assert.ok(date.height > 0.9 * code.height, `${date.height} against ${code.height}`);
  d.run('daily --date 2027-09-22 --days 6 --per-page 6 --template large-print -o m.pdf');
  assert.equal(d.pages('m.pdf')[0].match(/\w{4}-\w{4}-\w{4}/g).length, 6);
});

test('markers grow with a poster', (t) => {
  const d = desk(t);
  d.run('--paper 100x100in --accent-color red --title= --start-label= --finish-label= -o m.pdf');
  const markers = ink.pieces(ink.select(ink.render(d.path('m.pdf'), { dpi: 10 }), ink.isRed));
  assert.equal(markers.filter((pixels) => pixels > 100).length, 2); // over a square inch each
});

test('a goal in a tiny triangle is plain to see, on the puzzle and among the answers', (t) => {
  const d = desk(t);
  const isHalo = (r, g, b) => g > 250 && r < 225 && r > 150 && b < 225;
  const mazes = '--shape triangle --doors centre --seed goal --accent-color #00ff00 --paper a4';
  for (const [run, least] of [
    ['--size 40', 25], ['book -n 1 --level 9 --answers-per-page 6 --no-title-page', 17],
  ]) {
    d.run(run, mazes, '-o a.pdf');
    const page = d.pages('a.pdf').findLastIndex((text) => text.includes('Maze 1')) + 1;
    const image = ink.render(d.path('a.pdf'), { page, dpi: 127 });
    const halo = ink.select(image, isHalo);
    assert.ok(area(halo) / 25 > 0.15 * least ** 2, `${run}: ${area(halo) / 25} square mm`);
  }
});
