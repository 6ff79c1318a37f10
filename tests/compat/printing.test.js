// What release 1 would print still prints, and keeps the promise of --corridor. See release.js.
import assert from 'node:assert/strict';
import test from 'node:test';
import { alternatives, checkEach, lines, mazesOf, rows, runner } from './release.js';

const MILLIMETRE = 72 / 25.4;
const RED = /stroke[:=]"?rgb\(100%, ?0%, ?0%\)/;

/** Points along an SVG path of Cairo's, which has only M, L, C and Z. */
function trace(data) {
  const points = [];
  for (const [, letter, numbers] of data.matchAll(/([MLC])([^A-Z]*)/g)) {
    const [x1, y1, x2, y2, x3, y3] = numbers.trim().split(' ').map(Number);
    const [x0, y0] = points.at(-1) ?? [];
    if (letter !== 'C') points.push([x1, y1]);
    for (let step = 1; letter === 'C' && step <= 64; step++) {
      const [t, u] = [step / 64, 1 - step / 64];
      const at = (a, b, c, d) => u ** 3 * a + 3 * u * t * (u * b + t * c) + t ** 3 * d;
      points.push([at(x0, x1, x2, x3), at(y0, y1, y2, y3)]);
    }
  }
  return points;
}

const span = (numbers) =>
  numbers.reduce((a, b) => Math.max(a, b)) - numbers.reduce((a, b) => Math.min(a, b));

/** The size of each red stroke of an SVG, and the thickness of its line, in points. */
function redStrokes(svg) {
  return svg.match(/<path [^>]*>/g).filter((path) => RED.test(path)).map((path) => {
    const [, a = 1, b = 0] = /matrix\(([^,]+),([^,]+)/.exec(path) ?? [];
    const scale = Math.hypot(a, b);
    const points = trace(/ d="([^"]*)/.exec(path)[1]);
    return {
      width: scale * span(points.map(([x]) => x)),
      height: scale * span(points.map(([, y]) => y)),
      line: scale * /stroke-width[:=]"?([\d.]+)/.exec(path)[1],
    };
  });
}

/** Of the first maze, which must be the only one on its page. */
function printedCorridor(run, command) {
  const [maze] = mazesOf(run, command);
  const svg = run(command, `--format svg --wall-color #ff0000 --pages ${maze.page ?? 1}`);
  const [walls] = redStrokes(svg).sort((a, b) => b.width - a.width);
  const cell = Math.max(walls.width / maze.width, walls.height / maze.height);
  return (maze.corridor * cell - walls.line) / MILLIMETRE;
}

test('corridors are printed as wide as was asked, even with no room to spare', (t) => {
  const run = runner(t);
  const tightest = ['corridor', 'classes', 'books'].flatMap(rows)
    .map(({ command }) => alternatives(command)[0])
    .filter((command) => command.includes('--corridor') && !command.includes('--mask'));
  checkEach(tightest, (command) => {
    const asked = Number(/--corridor ([\d.]+)mm/.exec(command)[1]);
    const printed = printedCorridor(run, command);
    assert.ok(printed > asked - 0.005, `${command}: printed ${printed.toFixed(3)} mm`);
  });
});

test('commands at the limits of release 1 still print', (t) => {
  const run = runner(t);
  checkEach(lines('limits'), (command) => assert.match(run(command, '--format pdf'), /^%PDF/));
});
