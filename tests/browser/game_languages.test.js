// The game in other languages, served and as one file.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { DESKTOP, useApp } from '../support/browser.js';
import { button, showsMaze, status, walkByKeys } from '../support/game.js';
import { desk } from '../support/program.js';

const { address, newPage } = await useApp();

test('the served game speaks the browser’s language, unless the address names one', async (t) => {
  const page = await newPage(t, { ...DESKTOP, locale: 'de-AT' });
  await page.goto('/#play');
  await status(page, 'Zieh deine Figur').waitFor();
  await page.goto('/?language=ru#play');
  await status(page, 'Веди героя').waitFor();
  const text = await page.locator('.game').textContent();
  assert.doesNotMatch(text.replace(/Shift|Backspace|Home/g, ''), /[a-z]{2}/);
  assert.equal((await fetch(new URL('/play-words.json?language=./fr.ini', address))).status, 400);
});

test('a file in Arabic runs right to left, and its maze plays as ever', async (t) => {
  const here = desk(t);
  const args = '--size tiny --seed file --language ar';
  here.run(args, '-o maze.html');
  const [maze] = here.mazes(args);
  const page = await newPage(t);
  await page.goto(pathToFileURL(here.path('maze.html')).href);
  await showsMaze(page, maze);
  const [undo, hint] = await Promise.all(
    ['تراجع', 'تلميح'].map((name) => button(page, name).boundingBox()));
  assert.ok(undo.x > hint.x);
  await walkByKeys(page, maze);
  await status(page, 'تمّ الحل').waitFor();
});
