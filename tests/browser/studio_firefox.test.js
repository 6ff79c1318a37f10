// The studio's main flows, in Firefox.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { FIREFOX, launchFirefox, until } from '../support/firefox.js';
import { desk } from '../support/program.js';
import { startServer } from '../support/server.js';

process.env.SOURCE_DATE_EPOCH = '1800000000';
process.env.LC_ALL = 'C.UTF-8';

const READY = '//*[@aria-busy="false"]/img';
const button = (words) => `//button[normalize-space()="${words}"]`;
const tile = (value) => `//input[@value="${value}"]`;

async function runFlows(firefox, address, d) {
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
    '--seed 1 --level 5 --corridor 6mm --drawing rounded --theme ocean');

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

test('a sheet, a class set and a book are made in Firefox', { skip: !FIREFOX }, async (t) => {
  const d = desk(t);
  const server = await startServer();
  t.after(() => server.stop());
  const firefox = await launchFirefox(d.folder);
  await runFlows(firefox, server.address, d).finally(firefox.quit);
});
