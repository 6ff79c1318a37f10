// An arcade seed gives the same mazes for ever.
import assert from 'node:assert/strict';
import test from 'node:test';
import { terminal } from './player.js';

const LEVELS = ['9M96-8M00-0604-P4', '3FTV-FH0G-03K8', '6PME-JB00-0906-HS', 'XXSD-TP08-04DZ'];

test('the first levels of an arcade seed', async (t) => {
  const game = terminal(t);
  const mazes = game.place.mazes('reprint', LEVELS);
  await game.play('--arcade --seed coin');
  for (const [index, code] of LEVELS.entries()) {
    const [, shown] = (await game.sees(new RegExp(`level ${index + 1} `))).match(/level \d +(\S+)/);
    assert.equal(shown, code);
    await game.solve(undefined, mazes[index]);
    game.press('Enter');
  }
});
