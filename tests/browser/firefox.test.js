// The main flows of the studio and the game, in Firefox.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { FIREFOX, launchFirefox, until } from '../support/firefox.js';
import { engineMaze } from '../support/game.js';
import { desk } from '../support/program.js';
import { startServer } from '../support/server.js';

process.env.SOURCE_DATE_EPOCH = '1800000000';
process.env.LC_ALL = 'C.UTF-8';

const READY = '//*[@aria-busy="false"]/img';
const button = (words) => `//button[normalize-space()="${words}"]`;
const tile = (value) => `//input[@value="${value}"]`;

async function print(firefox, address, d) {
  async function assertDownloads(name, command) {
    await firefox.find(READY);
    await firefox.click(button('Download PDF'));
    d.run(command, '-o wanted.pdf');
    await until(() => d.files().includes(name) && d.read(name).includes('%%EOF'));
    assert.ok(d.read(name).equals(d.read('wanted.pdf')), name);
  }

  await firefox.go(`${address}/#sheet?seed=1`);
  for (const value of ['7–8', 'ocean']) await firefox.click(tile(value));
  await assertDownloads('sheet.pdf',
    '--seed 1 --level 5 --corridor 6mm --drawing rounded --winding --theme ocean');

  await firefox.go(`${address}/#class?seed=1`);
  await firefox.type('//textarea', 'Zoë\nOmar');
  await firefox.find('//summary[.="2 pupils"]');
  d.write('names.txt', 'Zoë\nOmar');
  await assertDownloads('class.pdf', 'class names.txt --seed 1');

  await firefox.go(`${address}/#book?seed=1&count=2`);
  await firefox.click(button('Add a chapter'));
  await firefox.type('//*[@data-option="chapter-title"]//input', 'Easy');
  await firefox.reload();
  await firefox.find('//strong[.="Easy"]');
  await firefox.click(button('Save this book'));
  await until(() => d.files().includes('book.ini') && d.read('book.ini').includes('Easy'));
  await assertDownloads('book.pdf', 'book book.ini');
}

async function play(firefox, address) {
  const maze = engineMaze('--seed 1 --size 4');
  const keys = { '-4': 'w', '-1': 'a', 4: 's', 1: 'd' };
  const standsIn = (cell) => firefox.find(`//*[@data-cell="${cell}"]`);
  await firefox.go(`${address}/#play?code=${maze.code}`);
  for (const [step, cell] of maze.solution.slice(0, -1).entries()) {
    if (step === 2) await firefox.reload();
    await standsIn(cell);
    await firefox.press(keys[maze.solution[step + 1] - cell]);
  }
  await standsIn(maze.goal);
  await firefox.find(button('Next maze'));
}

test('Firefox makes a sheet, a class set and a book, and plays', { skip: !FIREFOX }, async (t) => {
  const d = desk(t);
  const server = await startServer();
  t.after(() => server.stop());
  const firefox = await launchFirefox(d.folder);
  try {
    await print(firefox, server.address, d);
    await play(firefox, server.address);
  } finally {
    await firefox.quit();
  }
});
