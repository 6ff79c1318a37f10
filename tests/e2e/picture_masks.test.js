// Icons, words and photos as silhouettes, and the limits on reading them.
import assert from 'node:assert/strict';
import test from 'node:test';
import { desk, tool } from '../support/program.js';

const svg = (body, size = 'viewBox="0 0 24 24"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${body}</svg>`;
const line = (path, width) =>
  `<path d="${path}" fill="none" stroke="black" stroke-width="${width}"/>`;

const BOLD_HOUSE = svg(line('M12 3 21 10V21H3V10Z', 2));
const OPEN_HOUSE = svg(line('M11 21H3V10L12 3 21 10V21H13', 0.7));
const WHITE_FACE = svg('<circle cx="4" cy="4" r="4"/><circle cx="20" cy="4" r="4"/>' +
  '<circle cx="12" cy="13" r="10" fill="white" stroke="grey" stroke-width=".3"/>');
const RING = svg('<circle cx="12" cy="12" r="10" fill="none" stroke="black" stroke-width="2"/>');
const PERSON = svg('<circle cx="12" cy="6" r="5"/><path d="M3 23V17L7 13H17L21 17V23Z"/>');
const CROPPED = svg('<circle cx="95" cy="95" r="94"/>', 'width="2in" height="2in"');
const WORD = svg('<path fill-rule="evenodd" d="M0 0h9v14H0ZM3 3h3v8H3ZM11 0h9v14h-9ZM14 3h3v8h-3Z' +
  'M22 0h9v14h-9ZM25 3h3v8h-3Z"/>', 'viewBox="0 0 31 14"');

/** The maze for a picture, which must be taken with nothing left out. */
function mazeOf(d, picture, ...options) {
  if (picture.startsWith('<')) d.write('picture.svg', picture);
  const { stdout, stderr } = d.run('--mask', picture.startsWith('<') ? 'picture.svg' : picture,
    ...options, '--seed s --quiet --format json -o -');
  assert.equal(stderr, '');
  return JSON.parse(stdout).mazes[0];
}

/** Whether a maze of squares has a cell at this share of its width and height. */
function has({ cells }, across, down) {
  const at = [across, down].map((share, axis) =>
    Math.floor(share * Math.max(...cells.map((cell) => cell[axis]))) + 0.5);
  return cells.some(([x, y]) => x === at[0] && y === at[1]);
}

test('outlines are filled, whether bold, open or round white paint', (t) => {
  const d = desk(t);
  for (const picture of [BOLD_HOUSE, OPEN_HOUSE, WHITE_FACE]) {
    assert.ok(has(mazeOf(d, picture), 0.5, 0.6), picture);
  }
});

test('the boldest line icons are filled, however little room is left inside', (t) => {
  const d = desk(t);
  const box = svg(line('M3 3H21V21H3ZM3 9H21M9 9V21', 2.6));
  const pencil = svg(line('M2 9H17L22 12 17 15H2Z', 2.8));
  assert.ok(has(mazeOf(d, box), 0.65, 0.65));
  assert.ok(has(mazeOf(d, pencil, '--size 40'), 0.4, 0.5));
});

test('a bold letter, a ball and a snowflake are no outlines', (t) => {
  const d = desk(t);
  assert.ok(!has(mazeOf(d, svg(line('M6 3H11a9 9 0 0 1 0 18H6Z', 4))), 0.5, 0.5), 'D');
  const ball = svg(line('M2 12a10 10 0 0 1 20 0 10 10 0 0 1-20 0H22M12 2V22', 2.5));
  assert.ok(!has(mazeOf(d, ball), 0.32, 0.32), 'ball');
  const arms = [0, 60, 120, 180, 240, 300].map((turn) =>
    `<g transform="rotate(${turn} 12 12)">${line('M12 12V4M9 2l3 2.5L15 2', 1.8)}</g>`);
  assert.ok(!has(mazeOf(d, svg(arms.join('')), '--size 40'), 0.8, 0.5), 'snowflake');
});

test('--mask-fill overrules the choice, and a code needs no such option', (t) => {
  const d = desk(t);
  d.write('ring.txt', '#####\n#...#\n#...#\n#####\n');
  for (const [picture, option] of [['ring.txt', '--mask-fill'], [RING, '--mask-fill'],
    [OPEN_HOUSE, '--no-mask-fill']]) {
    const maze = mazeOf(d, picture, option);
    assert.equal(has(maze, 0.5, 0.5), option === '--mask-fill');
    assert.notEqual(has(mazeOf(d, picture), 0.5, 0.5), has(maze, 0.5, 0.5));
    const file = picture.startsWith('<') ? 'picture.svg' : picture;
    assert.deepEqual(d.mazes('reprint', maze.code, '--mask', file)[0].walls, maze.walls);
  }
});

test('close pieces are bridged at any size or level', (t) => {
  const d = desk(t);
  for (const options of ['--size tiny', '--size 90 --shape hexagon', '--level 6']) {
    const maze = mazeOf(d, PERSON, options);
    assert.deepEqual(d.mazes('reprint', maze.code, '--mask picture.svg')[0].walls, maze.walls);
  }
});

test('letters keep their holes and their gaps', (t) => {
  const maze = mazeOf(desk(t), WORD, '--size 62');
  const middleRow = [1.5, 4.5, 10, 12.5, 15.5, 21, 26.5, 29.5].map((x) => has(maze, x / 31, 0.4));
  assert.deepEqual(middleRow, [true, false, false, true, false, false, false, true]);
});

test('pieces far apart are refused with advice that works', (t) => {
  const d = desk(t);
  const left = '<circle cx="3" cy="12" r="3"/>';
  d.write('two.svg', svg(`${left}<circle cx="21" cy="12" r="3"/>`));
  d.refused(/falls apart.*crop it to one/, '--mask two.svg');
  mazeOf(d, svg(left));
});

test('a drawing measured in inches is not cropped', (t) => {
  const maze = mazeOf(desk(t), CROPPED, '--size 40');
  assert.ok(Math.abs(maze.cells.length / (Math.PI * 400) - 1) < 0.02);
});

test('a photo of a drawing loses its shadows and the table', (t) => {
  const d = desk(t);
  d.write('scene.svg', svg('<linearGradient id="g"><stop stop-color="#eee"/>' +
    '<stop offset="1" stop-color="#888"/></linearGradient>' +
    '<rect width="24" height="24" fill="#321"/>' +
    `<path d="M1 0 24 1 23 24 0 23Z" fill="url(#g)"/>${line('M12 4 20 19H4Z', 0.3)}`));
  tool('rsvg-convert', '-w', '400', '-o', d.path('photo.png'), d.path('scene.svg'));
  const maze = mazeOf(d, 'photo.png');
  assert.ok(has(maze, 0.5, 0.6) && !has(maze, 0.1, 0.1) && !has(maze, 0.9, 0.1));
});

const GRADIENTS = '<radialGradient id="shadow"><stop stop-opacity=".45"/>' +
  '<stop offset="1" stop-opacity="0"/></radialGradient>' +
  '<radialGradient id="shine"><stop offset=".3" stop-color="#fff"/>' +
  '<stop offset="1" stop-color="#ccc"/></radialGradient>';
const BALL = '<circle cx="12" cy="10" r="8" fill="#c22"/>';
const TILE = '<path d="M3 3H21V21H3Z" fill="#ccc" stroke="#333" stroke-width="2"/>';
const shadow = (radius) => `<ellipse cx="12" cy="17" rx="${radius}" ry="${radius / 2}" ` +
  'fill="url(#shadow)"/>';
const shine = (radius) => `<circle cx="12" cy="12" r="${radius}" fill="url(#shine)"/>`;

test('a shadow is no part of the shape', (t) => {
  const d = desk(t);
  const cells = (picture) => mazeOf(d, picture, '--size 30').cells.length;
  const plain = cells(svg(BALL));
  assert.ok(Math.abs(cells(svg(GRADIENTS + shadow(12) + BALL)) / plain - 1) < 0.02);
  tool('rsvg-convert', '-w', '1500', '-o', d.path('ball.png'), d.path('picture.svg'));
  assert.ok(Math.abs(cells('ball.png') / plain - 1) < 0.02);
  const twoTone = mazeOf(d, svg(`<path d="M4 15H20V22H4Z" opacity=".35"/>${BALL}`));
  assert.ok(has(twoTone, 0.05, 0.95), 'a second tone is paint');
});

test('a highlight is no hole, on any ground and at any size', (t) => {
  const d = desk(t);
  assert.ok(has(mazeOf(d, svg(GRADIENTS + TILE + shine(6))), 0.5, 0.5));
  for (const options of [['-w', '64'], ['-w', '1500'], ['-w', '300', '-b', 'white']]) {
    tool('rsvg-convert', ...options, '-o', d.path('tile.png'), d.path('picture.svg'));
    assert.ok(has(mazeOf(d, 'tile.png'), 0.5, 0.5), options.join(' '));
  }
  const eye = '<circle cx="12" cy="10" r="2" fill="white"/>';
  assert.ok(!has(mazeOf(d, svg(BALL + eye)), 0.5, 0.5), 'an eye is a hole');
});

test('the size advised for a bridged word works the first time', (t) => {
  const d = desk(t);
  d.write('word.svg', svg('<path fill-rule="evenodd" d="M0 14 5 0h3l5 14h-3L6.5 4 3 14Z' +
    'M15 0h5a7 7 0 0 1 0 14h-5ZM18 3v8h2a4 4 0 0 0 0-8ZM29 14 34 0h3l5 14h-3L35.5 4 32 14Z"/>',
  'viewBox="0 0 44 14"'));
  for (const page of ['--per-page 4', '--per-page 2 --paper a5']) {
    const request = `--mask word.svg --seed a ${page} -o a.pdf`;
    const [size] = d.run(request, '--size 70').stderr.match(/--size \d+/);
    assert.doesNotMatch(d.run(request, size, '--count 4').stderr, /warning/, `${page} ${size}`);
  }
});

test('letters too many for the corridor get advice that works the first time', (t) => {
  const d = desk(t);
  for (const options of ['', '--size 6', '--shape hexagon']) {
    const request = `--mask-text ANNA --seed a ${options} --corridor 15mm -o a.pdf`;
    const { status, stderr } = d.attempt(request);
    assert.equal(status, 2);
    const [, advice] = stderr.match(/; use (--[^,]*)/);
    assert.doesNotMatch(d.run(request, advice.replace(' with', '')).stderr, /warning/);
  }
});

test('a picture that would take for ever is refused', (t) => {
  const d = desk(t);
  d.write('slow.svg', svg('<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="900000"/>' +
    '</filter><circle cx="12" cy="12" r="9" filter="url(#f)"/>'));
  d.refused(/slow\.svg: .*5 seconds; save it as PNG/, '--mask slow.svg');
});
