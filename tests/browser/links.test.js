// From a QR code on a printed page to its answer, or its game, in a phone's browser.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, useApp } from '../support/browser.js';
import { showsMaze, walkByKeys } from '../support/game.js';
import { desk } from '../support/program.js';
import { scan } from '../support/qr.js';
import { openStudio } from '../support/studio.js';

const app = await useApp();

const KINDS = ['--size 4', '--mask heart --shape organic --level 2', '--lesson times:6'];

/** Prints a maze with a link, and opens what its QR code holds on a phone. */
async function follow(t, address, options, target) {
  const d = desk(t);
  d.run('--seed qr', options, `--link ${address} --link-to ${target} -o maze.pdf`);
  const page = await app.newPage(t, PHONE);
  await page.goto(scan(d.path('maze.pdf'))[0]);
  return { page, maze: d.mazes('--seed qr', options)[0] };
}

test('a code opens its answer in the studio', async (t) => {
  for (const options of KINDS) {
    const { page, maze } = await follow(t, app.address, options, 'answer');
    await page.waitForSelector('.preview[aria-busy=false] img');
    assert.match(await page.textContent('.command-line code'), RegExp(`answer .*${maze.code}`));
    assert.equal(await page.textContent('.messages'), '');
  }
});

test('a code opens its game in the studio', async (t) => {
  const { page, maze } = await follow(t, app.address, KINDS[0], 'play');
  await showsMaze(page, maze);
  await walkByKeys(page, maze);
});

test('a teacher adds QR codes in the studio, which names a bad address', async (t) => {
  const studio = await openStudio(app, t, '#sheet?seed=qr&size=5');
  assert.ok(await studio.field('link-to').isHidden());
  assert.ok(await studio.button('Use this studio').isHidden(), 'only this computer could open it');
  await studio.fill('Web address for QR codes', 'example.org');
  assert.match(await studio.errorOf('link'), /https:/);
  await studio.fill('Web address for QR codes', 'https://example.org/');
  await studio.choose('Scanning it opens', 'play');
  const name = await studio.download('Download PDF');
  const [code] = studio.d.codes('--seed qr --size 5');
  assert.deepEqual(scan(studio.d.path(`got-${name}`)), [`https://example.org/#play?code=${code}`]);
});
