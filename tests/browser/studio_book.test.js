// The studio's workbook editor.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

import { PHONE, useApp } from '../support/browser.js';
import { DIAMOND, openStudio } from '../support/studio.js';

const app = await useApp();
const open = (t, hash, device) => openStudio(app, t, hash, device);

const BOOK = `; Made by hand
version = 1
Title: Rainy Days
seed = 5
no-tips = yes
output = rainy.pdf

[Warm-up]
; short ones first
count = 2 ; or so
size = tiny

[Gems]
count = 1
shape = circle
`;

/** Each chapter's codes, by the command's reading of a file. */
function codesByChapter(d, file) {
  d.run('book', file, '-o mazes.json');
  const { mazes } = JSON.parse(d.read('mazes.json'));
  return mazes.map(({ chapter, code }) => `${chapter} ${code}`).sort();
}

test('a workbook comes with its cover, and its preflight verdict is in sight', async (t) => {
  const studio = await open(t, '#book?count=24&size=tiny&title=Our+Book', PHONE);
  await studio.choose('Printer', 'ingram');
  assert.match(await studio.page.innerText('.preflight'), /pages passed[^]*Thinnest line/);
  assert.match(await studio.messages(), /cover is not ready.*no formula/);

  await studio.pick('Cover');
  assert.match(await studio.errorOf('spine'), /no formula/);
  await studio.fill('Spine width', '0.2in');
  assert.match(await studio.page.innerText('.preflight'), /Preflight passed[^]*Cover\s.* ink/);
  const verdict = await studio.page.locator('.message.is-good').boundingBox();
  assert.ok(verdict.y > 0 && verdict.y + verdict.height < PHONE.viewport.height);
  assert.equal((await studio.assertDownloadIsCommands('Cover')).length, 1);
  assert.equal((await studio.assertDownloadIsCommands()).length % 2, 0);

  await studio.choose('Printer', 'kdp');
  assert.doesNotMatch(await studio.command(), /--spine/);
});

test('a look at a starter loses nothing, and its chapters can be made one\'s own', async (t) => {
  const studio = await open(t, '#book?count=3&level=2-3&shape=circle');
  const own = await studio.command();
  await studio.pick('Ages 4–6');
  assert.match(await studio.command(), /^mazepress book --seed \d+ --starter ages-4-6 -o /);
  await studio.pick('My own');
  assert.equal(await studio.command(), own);

  await studio.pick('Ages 4–6');
  const [seed] = (await studio.command()).match(/--seed \d+/);
  await studio.button('Edit these chapters').click();
  await studio.page.waitForSelector('.opener');
  assert.deepEqual(codesByChapter(studio.d, `got-${await studio.download('Save this book')}`),
    codesByChapter(studio.d, `--starter ages-4-6 ${seed}`));
});

test('a book file is opened, edited and saved with nothing lost', async (t) => {
  const studio = await open(t, '#book?count=1');
  const { d, page } = studio;
  const save = async () => String(d.read(`got-${await studio.download('Save this book')}`));
  d.write('mine.ini', `\ufeff${BOOK.replaceAll('\n', '\r\n')}`);
  await studio.upload(studio.button('Open a book'), 'mine.ini', '.opener');
  assert.equal(await save(), BOOK);

  await page.getByRole('button', { name: /^Warm-up/ }).click();
  await studio.fill('Chapter’s name', 'Easy [1]');
  await studio.press('Move Gems earlier');
  await studio.press('Add a chapter');
  await studio.fill('How many mazes', 'x', page.locator('.chapter-settings'));
  assert.match(await studio.messages(), /^In “Part 3”: “How many mazes”/);
  await studio.press('Remove Part 3');

  await studio.go('#book');
  assert.match(await studio.field('chapters').innerText(), /Gems[^]*Easy \[1\][^]*3 mazes in all/);
  d.write('book.ini', await save());
  assert.deepEqual(codesByChapter(d, 'book.ini'), codesByChapter(d, 'mine.ini'));
  assert.match((await studio.assertDownloadIsCommands()).join(), /Gems[^]*Easy \[1\]/);

  await studio.press('All pages');
  await page.waitForSelector('[aria-label="Page 3"] img');
  await studio.press('Page 3');
  assert.ok(await page.getByAltText('Preview of page 3').isVisible());
});

test('a chapter can do without the book\'s theme', async (t) => {
  const studio = await open(t, '#book?count=1&theme=farm');
  await studio.press('Add a chapter');
  await studio.pick('None', studio.field('theme'));
  assert.match(String(studio.d.read(`got-${await studio.download('Save this book')}`)),
    /theme = farm[^]*\[Part 1\][^]*theme = none/);
});

test('a book with pictures is one archive, for the studio and the command', async (t) => {
  const studio = await open(t, '#book?count=1');
  const { d } = studio;
  d.write('mine.ini', `${BOOK}start = ../art/gem.svg\n`);
  d.write('gem.svg', DIAMOND);
  await studio.upload(studio.button('Open a book'), 'mine.ini', '.message.is-error');
  await studio.upload(studio.button('Choose ../art/gem.svg'), 'gem.svg', '.primary:enabled');
  assert.equal(await studio.download('Save this book'), 'book.zip');
  fs.rmSync(d.path('gem.svg'));
  d.run('book got-book.zip');

  await studio.pick('Ages 4–6');
  await studio.go('#book');
  await studio.pick('My own');
  assert.equal(await studio.messages(), '', 'a shelved book keeps its pictures over a reload');

  await studio.press('Start afresh');
  await studio.go('#book?count=1');
  await studio.upload(studio.button('Open a book'), 'got-book.zip', '.opener');
  assert.ok(d.read(`got-${await studio.download('Download PDF')}`).equals(d.read('rainy.pdf')));
});
