// A seed and its options give the mazes that release 1 gave. See release.js.
import assert from 'node:assert/strict';
import test from 'node:test';
import { alternatives, checkEach, digestOf, mazesOf, rows, runner } from './release.js';

for (const table of ['fill', 'corridor', 'classes', 'books', 'stored']) {
  test(`the mazes of commands/${table}.txt`, (t) => {
    const run = runner(t);
    checkEach(rows(table), ({ digest, sizes, command }) => {
      const runs = alternatives(command).map((each) => mazesOf(run, each));
      const now = runs.map(([first]) => first.size).join('|');
      assert.equal(digestOf(runs), digest, `${command}: was ${sizes}, is ${now}`);
    });
  });
}
