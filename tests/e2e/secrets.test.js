import assert from 'node:assert/strict';
import test from 'node:test';
import { bounds, isBlack, isRed, render, select } from '../support/ink.js';
import { assertPressReady } from '../support/press.js';
import { desk, tool } from '../support/program.js';
import { startServer } from '../support/server.js';

const spelled = (maze) => maze.solution.map((cell) => maze.labels[cell]);

function classroom(t, ...names) {
  const at = desk(t);
  at.write('roster.csv', `First name,Last name\n${names.join(',Lee\n')},Lee\n`);
  return at;
}

test('the answer shades the cells of the route and no others', (t) => {
  const at = desk(t);
  const options = '--reveal Emma --seed 1';
  const [maze] = at.mazes(options);
  at.run(options, '--template bare --answers -o maze.pdf');
  const walls = bounds(select(render(at.path('maze.pdf')), isBlack));
  const shade = select(render(at.path('maze.pdf'), { page: 2 }), isBlack);
  const pitch = (walls.right - walls.left) / maze.width;
  const shaded = maze.cells.flatMap(([x, y], cell) => {
    const row = Math.round(walls.top + y * pitch);
    return shade.bits[row * shade.width + Math.round(walls.left + x * pitch)] ? [cell] : [];
  });
  assert.deepEqual(shaded, [...maze.solution].sort((a, b) => a - b));
});

test('the puzzle asks for shading, and does not hold the word', (t) => {
  const at = desk(t);
  at.run('--reveal Wombat -o maze.pdf');
  assert.match(at.pages('maze.pdf')[0], /Shade in your path to see a word/);
  assert.doesNotMatch(at.pages('maze.pdf')[0] + JSON.stringify(at.mazes('--reveal Wombat')), /wombat/i);
});

test('ten letters keep corridors of 3 mm on a Letter class sheet', (t) => {
  const at = classroom(t, 'Alexandria', 'Muhammadou', 'Anne-Marie', 'Frédérique', 'Nguyễn',
    'Elizabeth', 'Théodore');
  for (const look of ['--template classic', '--theme farm', '--theme space --language de']) {
    at.run('class roster.csv --reveal {first} --paper letter --corridor 3mm -o class.pdf', look);
    assert.equal(at.pages('class.pdf').length, 7);
  }
});

/** Of the red walls on a Letter page, in millimetres. */
function measureWalls(at, options) {
  at.run(options, '--seed s --paper letter --wall-color red --markers none -o a.pdf');
  const { left, right, top, bottom } = bounds(select(render(at.path('a.pdf')), isRed));
  return { width: (right - left) * 0.254, height: (bottom - top) * 0.254 };
}

test('a page is turned for a name or for letters that are too long for it', (t) => {
  const at = desk(t);
  const [{ width: columns }] = at.mazes('--reveal Elizabeth');
  assert.ok(measureWalls(at, '--reveal Elizabeth').height / columns > 3.4);
  for (const [options, isTurned] of [['--reveal Emma', false], ['--mask-text EMMA', true],
    ['--mask-text EMMA --landscape', false], ['--mask-text EMMA --per-page 2 -n 1', false]]) {
    const { width, height } = measureWalls(at, options);
    assert.equal(height > width, isTurned, options);
  }
});

test("a level, or a pupil's own, sets the size of what is hidden", (t) => {
  const at = desk(t);
  const widths = (options) => at.mazes(options).map((maze) => maze.width);
  assert.deepEqual(widths('--reveal-picture cat --level 2-10 -n 3'), [22, 38, 54]);
  assert.match(at.run('--reveal Emma --level 2 -o a.pdf').stderr, /only sets the size.*--mask-text/);
  at.write('roster.csv', 'Name,Level\nEmma Lee,1\nEmma Orr,13\n');
  const [low, high] = widths('class roster.csv --reveal {first}');
  assert.ok(low < 42 && high === 54, `${low}, ${high}`);
});

test('letters for a small child are organic, which reaches the level', (t) => {
  const at = desk(t);
  const [easy, hard] = at.mazes('--mask-text EMMA --level 3-7 -n 2 --seed s');
  assert.deepEqual([easy.shape, hard.shape], ['organic', 'square']);
  assert.ok(Math.abs(easy.level - 3) < 0.25);
});

test("a message's letters are at least 11 pt in uneven cells and in a theme", (t) => {
  const at = desk(t);
  for (const look of ['--shape organic', '--theme ocean', '--theme space --shape organic',
    '--mask fish --theme farm', '--mask heart --shape organic']) {
    const { stderr } = at.run('--message Meetmebytheoak --seed s --paper letter -o a.pdf', look);
    const page = tool('pdftohtml', '-xml', '-stdout', '-i', '-zoom', '3', at.path('a.pdf'));
    const sizes = [...page.matchAll(/<text [^>]*font="(\d+)">[a-zA-Z]</g)].map(([, font]) =>
      page.match(`<fontspec id="${font}" size="(\\d+)"`)[1] / 3);
    assert.ok(sizes.length > 14 && Math.min(...sizes) >= 10.9, `${look}: ${Math.min(...sizes)}`);
    assert.doesNotMatch(stderr, /small for a child/);
  }
});

test("each pupil's code reprints with their name, in any letter case, and with no other", (t) => {
  const at = classroom(t, 'Zoë', '美咲');
  const mazes = at.mazes('class roster.csv --reveal {first} --spares 1');
  ['ZOE\u0308', '美咲', 'friend'].forEach((name, i) => {
    const [again] = at.mazes('reprint', mazes[i].code, '--reveal', name);
    assert.deepEqual(again.walls, mazes[i].walls);
  });
  at.refused(/hides a word; give it with --reveal/, 'answer', mazes[0].code);
  at.refused(/hides a different word/, 'answer', mazes[0].code, '--reveal Zoe');
});

test('a built-in picture reprints from its code alone, and a file is asked for', (t) => {
  const at = desk(t);
  at.write('ell.txt', '##....\n##....\n######\n');
  const [cat, own] = at.mazes('--reveal-picture cat,ell.txt --size small -n 2');
  assert.deepEqual(at.mazes('reprint', cat.code)[0].walls, cat.walls);
  at.refused(/give it with --reveal-picture/, 'reprint', own.code);
  assert.deepEqual(at.mazes('reprint', own.code, '--reveal-picture ell.txt')[0].walls, own.walls);
});

test('a message is spelled by grapheme, and only the answer fills in its blanks', (t) => {
  const at = classroom(t, 'Bo', 'Ana');
  assert.deepEqual(spelled(at.mazes('--message', ['e\u0301 世, 👍🏽कि!'])[0]).filter(Boolean),
    ['é', '世', '👍🏽', 'कि']);
  const options = ['class roster.csv --seed 1 --message', ['Go, {first}!']];
  assert.deepEqual(at.mazes(...options).map((maze) => spelled(maze).join('')), ['GoBo', 'GoAna']);
  at.run(...options, '--answers --answers-per-page 1 -o class.pdf');
  const pages = at.pages('class.pdf');
  assert.match(pages[1], /Write down the letters that you pass/);
  assert.deepEqual(pages.map((page) => /G *o *, *A *n *a *!/.test(page)), [false, false, false, true]);
});

test('the maze grows for a long message, or a size that fits is named', (t) => {
  const at = desk(t);
  const text = 'abcdefghij'.repeat(6);
  const options = `--seed 1 --style prim --message ${text}`;
  assert.equal(spelled(at.mazes(options)[0]).join(''), text);
  assert.match(at.run(`--level 2 --message ${text} -o maze.json`).stderr, /level 2 are too short/);
  const [, size] = /try --size (\d+)/.exec(at.attempt(options, '--size 5').stderr);
  assert.equal(spelled(at.mazes(options, '--size', size)[0]).join(''), text);
});

test('what cannot work is refused with a mend', (t) => {
  const at = desk(t);
  at.refused(/--shape has no effect with --reveal/, '--reveal Bo --shape circle');
  at.refused(/--message and --reveal both give/, '--reveal Bo --message Hi');
  at.refused(/one route; leave out --braid/, '--message Hi --braid 50');
  at.refused(/has no letters/, '--message ?!');
  at.refused(/up to 40 Latin/, '--reveal', 'a'.repeat(41));
  at.refused(/text cannot show a message/, '--message Hi -o maze.txt');
  const [, size] = /try --size (\w+)/.exec(at.attempt('--reveal Alexandria --size 9').stderr);
  at.mazes('--reveal Alexandria --size', size);
});

test('chapters hide their own secrets in a press file, and say what to do', (t) => {
  const at = desk(t);
  at.write('book.ini', ['title = T', 'reveal = cat, dog', 'count = 2', 'shape = hexagon',
    '[Words]', '[Pictures]', 'reveal-picture = fish', '[Notes]', 'message = Well done'].join('\n'));
  const mazes = at.mazes('book book.ini');
  assert.deepEqual(mazes.map((maze) => maze.shape),
    [...Array(4).fill('square'), 'hexagon', 'hexagon']);
  at.mazes('reprint', mazes[1].code, '--reveal dog');
  assert.equal(spelled(mazes[5]).join(''), 'Welldone');
  at.run('book book.ini --no-chapter-pages -o book.pdf');
  assert.deepEqual(at.pages('book.pdf').join('').match(/a word|a picture|the letters/g),
    ['a word', 'a word', 'a picture', 'a picture', 'the letters', 'the letters']);
  at.run('book book.ini --press --cover cover.pdf --spine 0.3in -o press.pdf');
  assertPressReady(at.path('press.pdf'), { colors: 'grey' });
});

test('the routes give the same mazes', async (t) => {
  const at = desk(t);
  const server = await startServer();
  t.after(() => server.stop());
  for (const option of ['reveal=Bo', 'reveal-picture=cat', 'message=Hello']) {
    const response = await fetch(new URL(`/sheet.json?seed=1&${option}`, server.address));
    assert.deepEqual((await response.json()).mazes, at.mazes(`--seed 1 --${option}`));
  }
});

test('a long name keeps its corridors in a theme, and is advised no size too small', (t) => {
  const at = desk(t);
  const command = '--reveal Alexandria --theme farm --seed s -o a.pdf';
  assert.doesNotMatch(at.run(command).stderr, /narrow/);
  assert.match(at.run(command, '--booklet').stderr, /narrow for a pencil; try a larger --paper/);
});
