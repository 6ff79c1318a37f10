// The browser's steering, with no browser, against the rows that the terminal's is held to.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Maze } from '../../templates/web/game/maze.js';
import { assignKeys, DIRECTIONS, exitForKey } from '../../templates/web/game/steering.js';
import { engineMaze } from '../support/game.js';

const rowsOf = (kind) => readFileSync('tests/game/steering.txt', 'utf8').split('\n')
  .filter((line) => line.startsWith(kind)).map((line) => line.split(' ').slice(1));

const MAZES = rowsOf('maze')
  .map(([code, digest]) => ({ maze: new Maze(engineMaze(`reprint ${code}`)), digest }));

/** For each direction, the cell that it leads to and whether it is that exit's own key. */
function keysOf(run) {
  const own = assignKeys(run);
  return DIRECTIONS.map((direction) => [exitForKey(run, direction)?.cell, own.has(direction)]);
}

/** Each cell, entered from nowhere and from each neighbour. */
const standpoints = (maze) => [...maze.cells.keys()].flatMap((cell) =>
  [undefined, ...maze.exits(cell).map((exit) => exit.cell).sort((a, b) => a - b)]
    .map((previousCell) => ({ maze, cell, previousCell })));

test('junctions are steered as in the terminal', () => {
  for (const words of rowsOf('junction')) {
    const bearings = words.slice(0, -2);
    const exits = () =>
      bearings.map((word, cell) => ({ cell, angle: ((parseInt(word) - 90) * Math.PI) / 180 }));
    const run = { maze: { exits }, previousCell: bearings.findIndex((word) => word.endsWith('*')) };
    const keys = keysOf(run).map(([cell, own]) => (own ? 'ABCDEFGH' : 'abcdefgh')[cell] ?? '.');
    assert.equal(keys.join(''), words.at(-1), words.join(' '));
  }
});

test('whole mazes of every shape are steered as in the terminal', () => {
  assert.equal(new Set(MAZES.map(({ maze }) => maze.data.shape)).size, 6);
  const word = ([cell, own]) => `${cell ?? '.'}${own ? '!' : ''}`;
  for (const { maze, digest } of MAZES) {
    const text = standpoints(maze).map((run) => `${keysOf(run).map(word).join(' ')}\n`).join('');
    assert.equal(createHash('sha1').update(text).digest('hex'), digest, maze.data.code);
  }
});

test('an arrow takes the nearest opening in its quarter of the compass', () => {
  for (const run of MAZES.flatMap(({ maze }) => standpoints(maze))) {
    for (const arrow of DIRECTIONS.filter(({ diagonal }) => !diagonal)) {
      const off = (exit) => (Math.acos(Math.cos(exit.angle - arrow.angle)) * 180) / Math.PI;
      const least = Math.min(...run.maze.exits(run.cell).map(off));
      if (least < 44) assert.ok(off(exitForKey(run, arrow)) <= least + 1, `cell ${run.cell}`);
    }
  }
});
