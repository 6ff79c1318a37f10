// Themes and pictures, from the command line to the ink.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bounds, inkNear, locate, pieces, render, select } from '../support/ink.js';
import { desk, tool } from '../support/program.js';

const SHEET = '--seed themes --paper a4 --level 2';
const DPI = 50;
const svg = (body, width = 10, height = 10) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${body}</svg>`;
const square = (color) => svg(`<rect width="10" height="10" fill="${color}"/>`);
const isRed = (r, g, b) => r > 200 && g < 90 && b < 90;
const isBlue = (r, g, b) => b > 200 && r < 90 && g < 90;
const isDark = (r, g, b) => r < 140 && g < 140 && b < 140;
const count = ({ bits }) => bits.reduce((sum, bit) => sum + bit, 0);

function print(here, ...args) {
  here.run(...args, '-o page.pdf');
  return render(here.path('page.pdf'), { dpi: DPI });
}

function text(here, ...args) {
  here.run(...args, '-o words.pdf');
  return here.pages('words.pdf').join('\f');
}

test('every theme tells each of its stories, and changes no maze', (t) => {
  const here = desk(t);
  const six = `${SHEET} -n 6 --per-page 2 --fill`;
  const plain = here.mazes(six);
  for (const theme of here.list('themes')) {
    const file = here.run('list themes', theme).stdout;
    const printed = text(here, six, '--theme', theme);
    const stories = file.match(/(?<=^story = ).*/gm);
    assert.equal(stories.length, 6);
    for (const story of stories) assert.ok(printed.includes(story), story);
    assert.deepEqual(here.mazes(six, '--theme', theme), plain);
  }
});

test('a PDF that repeats a picture is sound', (t) => {
  const here = desk(t);
  here.run(SHEET, '--theme ocean -n 2 -o page.pdf');
  assert.match(tool('qpdf', '--check', here.path('page.pdf')), /No syntax or stream encoding/);
});

test('JSON has the characters only if they are asked for, and each picture once', (t) => {
  const here = desk(t);
  const json = (options) => here.run(SHEET, '-n 7 --format json -o -', options).stdout;
  assert.equal(json('--theme ocean'), json(''));
  const { characters, pictures } = JSON.parse(json('--theme ocean --characters'));
  assert.deepEqual(characters[1].finish, { name: 'the beach ball', picture: 3 });
  assert.deepEqual(characters[6], characters[0]);
  assert.equal(new Set(pictures).size, 12);
});

test('no picture covers a wall or a word', (t) => {
  const here = desk(t);
  // A pale square hides whatever it covers, and marks in its corners hide nothing.
  here.write('solid.svg', square('#fcc'));
  here.write('hollow.svg', svg('<path d="M0 0h.1v.1H0zM9.9 9.9h.1v.1h-.1z" fill="#fcc"/>'));
  const all = (file) => ['start', 'finish', 'collect', 'border', 'logo']
    .map((option) => `--${option} ${file}`).join(' ') + ` --scenery ${file},${file},${file}`;
  for (const maze of ['', '--shape circle --drawing paths', '--shape hexagon --doors random',
    '--mask cat --shape organic', '--per-page 2 --drawing wavy', '--per-page 4 --name-line',
    '--landscape --doors farthest --footer Foot', '--shape circle --landscape']) {
    const [solid, hollow] = ['solid.svg', 'hollow.svg'].map((file) =>
      select(print(here, SHEET, maze, all(file)), isDark));
    assert.ok(count(hollow) > 1000);
    assert.equal(count({ bits: hollow.bits.map((bit, i) => bit & ~solid.bits[i]) }), 0, maze);
  }
});

test('the characters are 30 mm or more, and smaller with more mazes and in answers', (t) => {
  const here = desk(t);
  here.write('red.svg', square('#f00'));
  const millimetres = (image) => Math.sqrt(pieces(select(image, isRed))[0]) / DPI * 25.4;
  const themed = `${SHEET} --theme space --ink color --start red.svg`;
  const one = millimetres(print(here, themed, '--answers'));
  const answer = millimetres(render(here.path('page.pdf'), { page: 2, dpi: DPI }));
  assert.ok(one >= 30, `${one}`);
  assert.ok(millimetres(print(here, themed, '--paper letter --name-line --mask star')) >= 30);
  assert.ok(answer < 0.6 * one && millimetres(print(here, themed, '--per-page 4')) < 0.6 * one);
});

test('a finish in the centre is also shown large, with its label', (t) => {
  const here = desk(t);
  here.write('red.svg', square('#f00'));
  for (const page of ['', '--landscape', '--paper letter --name-line --drawing lines']) {
    const image = print(here, SHEET, page, '--shape circle --theme ocean --finish red.svg',
      '--collect none --scenery none --border none --accent-color #00f');
    const sizes = pieces(select(image, isRed)).filter((size) => size > 50);
    assert.equal(sizes.length, 2);
    assert.ok(Math.sqrt(Math.max(...sizes)) / DPI * 25.4 >= 30, `${sizes}`);
    assert.match(here.pages('page.pdf')[0], /Finish/);
  }
});

test('a marker that would not show is refused by name, but may be a logo', (t) => {
  const here = desk(t);
  const ring = (width) =>
    svg(`<polygon points="1,1 9,2 5,9" fill="none" stroke="#000" stroke-width="${width}"/>`);
  here.write('hair.svg', ring(0.01));
  here.write('line.svg', ring(0.1));
  here.write('white.svg', svg('<polygon points="1,1 9,2 5,9" fill="#fff"/>'));
  here.refused(/hair\.svg: this picture is too faint/, '--start hair.svg');
  here.refused(/white\.svg: this picture is too faint/, '--finish white.svg');
  const plain = (paint) => svg(`<g ${paint}><circle cx="5" cy="5" r="4"/></g>`);
  const stroke = 'fill="none" stroke="#000" stroke-linecap="round" stroke-linejoin="round"';
  for (const paint of ['fill="#fff"', 'fill="#fafaf0"', `${stroke} stroke-width=".01"`]) {
    here.write('plain.svg', plain(paint));
    here.refused(/plain\.svg: this picture is too faint/, '--collect plain.svg');
  }
  here.run(SHEET, '--start line.svg --logo hair.svg -o page.pdf');
});

test('things to collect lie on the route, and the line under the maze counts them', (t) => {
  const here = desk(t);
  here.write('red.svg', square('#f00'));
  const options = '--seed themes --paper a4 --size 9 --markers none --wall-color #00f';
  const [maze] = here.mazes(options);
  const image = print(here, options, '--collect red.svg');
  const things = select(image, isRed);
  const { place } = locate(select(image, isBlue), maze);
  const cells = [...maze.cells.keys()]
    .filter((cell) => inkNear(things, place(maze.cells[cell]), 1));
  assert.ok(cells.length >= 2 && cells.length <= 5);
  assert.ok(cells.every((cell) => maze.solution.includes(cell)));
  assert.equal(pieces(things).length, 2 * cells.length);
  assert.match(here.pages('page.pdf')[0], /Pick these up on the way/);
  assert.doesNotMatch(text(here, '--size 60 --collect star'), /Pick these up/);
});

test('grey and outline pages have no colour', (t) => {
  const here = desk(t);
  const isColored = (r, g, b) => Math.max(r, g, b) - Math.min(r, g, b) > 8;
  const inks = Object.fromEntries(['colour', 'gray', 'outline'].map((ink) =>
    [ink, print(here, SHEET, '--theme jungle --ink', ink)]));
  assert.ok(count(select(inks.colour, isColored)) > 10000);
  assert.equal(count(select(inks.gray, isColored)) + count(select(inks.outline, isColored)), 0);
  const marked = (image) => count(select(image, (r) => r < 250));
  assert.ok(marked(inks.outline) < marked(inks.gray) / 2);
});

test('woven walls are much darker than a floor, and small answers have no pale floor', (t) => {
  const here = desk(t);
  const woven = '--seed themes --paper a4 --size 6 --weave 50 --markers none --wall-color #00f';
  const isWall = (r, g, b) => b > 200 && r < 140 && g < 140;
  const walls = (floor) => count(select(print(here, woven, '--floor-color', floor), isWall));
  assert.ok(walls('#ffd') > 2 * walls('white'));

  const isFloor = (r, g, b) => r > 250 && g > 250 && b < 230;
  const floor = (perPage) => {
    here.run(SHEET, '--floor-color #ffd --answers --answers-per-page', perPage, '-o page.pdf');
    return count(select(render(here.path('page.pdf'), { page: 2, dpi: DPI }), isFloor));
  };
  assert.ok(floor('1') > 10000);
  assert.equal(floor('4'), 0);
});

test('a symbol as cover art stands on a plate of the accent colour', (t) => {
  const here = desk(t);
  const accent = (art) => {
    here.run('book --seed themes -n 2 --level 1 --paper a5 --cover-accent #f00 --cover-art', art,
      '--cover cover.pdf -o book.pdf');
    return Math.max(...pieces(select(render(here.path('cover.pdf'), { dpi: DPI }), isRed)));
  };
  assert.ok(accent('★') > 4 * accent('turtle'));
});

test('what the user sets wins, and a theme wins over a built-in template', (t) => {
  const here = desk(t);
  const ocean = (...args) => text(here, SHEET, '--theme ocean', ...args);
  assert.match(ocean('--template kids'), /Under the sea\s+Help the turtle visit the octopus/);
  assert.match(ocean('--start crab'), /Help the crab scuttle to the sandcastle/);
  assert.match(ocean('--finish beach-ball --start bee'), /from the bee to the beach ball/);
  assert.match(ocean('--markers arrows'), /from the arrow to the star/);
  assert.match(ocean('--title Mine', ['--instruction', 'Go, {start}!']), /Mine\s+Go, the turtle!/);
  assert.doesNotMatch(ocean('--collect none'), /Pick these up/);
  assert.ok(count(select(print(here, SHEET, '--theme ocean --wall-color #00f'), isBlue)) > 500);
});

test('chapters, pupils and days have their stories', (t) => {
  const here = desk(t);
  here.write('book.ini', 'count = 1\nlevel = 2\ntheme = ocean\n[A]\n[B]\ntheme = farm\n');
  assert.match(text(here, 'book book.ini --no-chapter-pages'), /turtle visit[^]*Help the pig/);
  here.write('class.txt', 'Ada\nBen\n');
  assert.equal(text(here, 'class class.txt --theme ocean').match(/Help the turtle/g).length, 2);
  const story = (day) => text(here, 'daily --theme ocean --date', day).match(/Help .*/)[0];
  assert.notEqual(story('2027-03-01'), story('2027-03-02'));
});

test('--mask theme takes the silhouettes in turn', (t) => {
  const here = desk(t);
  const masks = (theme) =>
    here.mazes('-n 4 --mask theme --theme', theme).map((maze) => maze.mask).join();
  assert.equal(masks('ocean'), 'fish,whale,turtle,octopus');
  assert.match(masks('ocean,farm'), /^fish,[^,]+,whale,/);
  here.refused(/--mask theme needs a --theme/, '--mask theme');
});

test('--corridor is kept among pictures', (t) => {
  const here = desk(t);
  const options = '--seed themes --paper a4 --corridor 10mm --theme ocean --drawing lines';
  const walls = bounds(select(print(here, options, '--wall-color #00f --ink grey'), isBlue));
  assert.ok((walls.right - walls.left) / DPI * 25.4 / here.mazes(options)[0].width >= 10);
});

test('--corridor is kept in each of a list of themes', (t) => {
  const here = desk(t);
  here.write('pets/bee.svg', square('#f00'));
  here.write('pets/home.svg', square('#f00'));
  const options = '--seed themes --paper a4 --corridor 7mm -n 2 --drawing lines --theme pets,ocean';
  here.run(options, '--wall-color #00f --ink grey -o page.pdf');
  here.mazes(options).forEach((maze, i) => {
    const walls = bounds(select(render(here.path('page.pdf'), { page: i + 1, dpi: DPI }), isBlue));
    assert.ok((walls.right - walls.left) / DPI * 25.4 / maze.width >= 7, `page ${i + 1}`);
  });
});

test('a corridor too wide to leave a maze gets a warning', (t) => {
  const here = desk(t);
  const said = (corridor) =>
    here.run('--seed themes --paper a5 --theme ocean -o page.pdf --corridor', corridor).stderr;
  assert.match(said('25mm'), /hardly a maze/);
  assert.doesNotMatch(said('8mm'), /hardly a maze/);
});

test('the characters leave a maze most of the width of its page', (t) => {
  const here = desk(t);
  const themed = `${SHEET} --paper letter --theme dinosaurs --wall-color #00f --ink grey`;
  for (const maze of ['', '--shape organic --mask dinosaur', '--shape organic']) {
    const walls = bounds(select(print(here, themed, maze), isBlue));
    const share = (walls.right - walls.left) / DPI / 8.5;
    assert.ok(share > 0.6, `${maze}: ${share}`);
  }
});

test('a folder is a theme, with or without a file', (t) => {
  const here = desk(t);
  here.write('pets/bee.svg', square('#f00'));
  here.write('pets/home.svg', square('#00f'));
  const paired = print(here, SHEET, '--theme pets');
  assert.ok(bounds(select(paired, isRed)).bottom < bounds(select(paired, isBlue)).top);
  const isTeal = (r, g, b) => g > r + 40 && g > b;
  assert.ok(pieces(select(paired, isTeal)).length > 100, 'a dotted border');

  here.write('pets/theme.ini',
    'version = 1 # note\n[one]\nstart = home\nfinish = bee\nstory = Run!\n');
  const told = print(here, SHEET, '--theme pets/');
  assert.ok(bounds(select(told, isBlue)).bottom < bounds(select(told, isRed)).top);
  assert.match(here.pages('page.pdf')[0], /Run!/);
  here.refused(/bee\.svg/, '--theme pets -o pets/bee.svg');

  here.write('copy/theme.ini', here.run('list themes ocean').stdout);
  assert.deepEqual(print(here, SHEET, '--theme copy'), print(here, SHEET, '--theme ocean'));
});

test('a frame goes round the page', (t) => {
  const here = desk(t);
  here.write('frame.svg',
    svg('<path d="M5 5H65V95H5z" fill="none" stroke="#f00" stroke-width="10"/>', 70, 100));
  const image = print(here, SHEET, '--border frame.svg');
  const [frame, ink] = [isRed, isDark].map((passes) => bounds(select(image, passes)));
  const band = (frame.right - frame.left) / 7;
  assert.equal(pieces(select(image, isRed)).length, 1);
  assert.ok(ink.left > frame.left + band && ink.bottom < frame.bottom - band);
});

test('a fault is told with its picture and its line, and nothing is written', (t) => {
  const here = desk(t);
  here.write('broken.png', Buffer.from('89504e470d0a1a0a00', 'hex'));
  here.write('book.ini', '[A]\nstart = broken.png\n');
  here.refused(/book\.ini, line 2: .*broken\.png/, 'book book.ini');
  here.write('vast.png', Buffer.from( // its header says 20000 by 20000 pixels
    '89504e470d0a1a0a0000000d4948445200004e2000004e2008020000006c12d16e0000000049444154', 'hex'));
  here.write('book.ini', '[A]\ncount = 1\nfinish = vast.png\n');
  here.refused(/book\.ini, line 3: .*vast\.png: .*pixels/, 'book book.ini');
  here.refused(/did you mean "ocean"/, '--theme ocaen');
  here.refused(/did you mean "turtle"/, '--start turtel');
  for (const [lines, message] of [
    ['[a]\nstart = bee\nfinish = gone.png', /theme\.ini, line 3: .*gone\.png/],
    ['[a]\nstart = bee', /\[a\] needs a line such as "finish/],
    ['output = x.pdf', /line 1: unknown key "output"/],
    ['version = 2 ; note', /version 2, and needs a newer mazepress/],
    ['', /has no pair of pictures/],
  ]) {
    here.write('mine/theme.ini', `${lines}\n`);
    here.refused(message, '--theme mine');
  }
});
