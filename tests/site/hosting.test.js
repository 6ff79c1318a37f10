// The site's first visit, its life offline, and its replacement by a newer one.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { DESKTOP } from '../support/browser.js';
import { showsMaze, walkByKeys } from '../support/game.js';
import { desk, tool } from '../support/program.js';
import { hostSite, siteFolder } from '../support/site.js';
import { showsAnswer, showsPages, useSite } from '../support/visit.js';

const site = await useSite();

/** Visits a host of its own, until the browser has stored the site. */
async function firstVisit(t, folder) {
  const host = await hostSite(folder);
  t.after(host.stop);
  const page = await site.visit(t, './', { ...DESKTOP, host, serviceWorkers: 'allow' });
  await page.locator('.game-board[aria-busy="false"]').waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  return { host, page };
}

test('a first visit takes under 400 KB, and then all works without the host', async (t) => {
  const d = desk(t);
  const { host, page } = await firstVisit(t);
  t.diagnostic(`${host.sent} bytes`);
  assert.ok(host.sent < 400_000, `${host.sent} bytes`);
  host.stop();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

  const [maze] = d.mazes('--size 4');
  await page.goto(`index.html#play?code=${maze.code}`);
  await showsMaze(page, maze);
  await walkByKeys(page, maze);
  await page.goto(`./?language=ja#answer?code=${maze.code}`);
  await showsAnswer(page, maze);
  assert.equal(await page.getAttribute('.answer-view', 'lang'), 'ja');
  await page.goto('./#sheet?seed=away&mask=cat&theme=space');
  await showsPages(page);
  assert.equal(await page.textContent('.page code'), d.codes('--seed away --mask cat')[0]);
  await page.locator('image').first().evaluate((image) => image.decode());
});

test('a newer site replaces the stored one', async (t) => {
  const d = desk(t);
  const [folder, engine] = [d.path('site'), d.path('engine.wasm')];
  fs.cpSync(siteFolder, folder, { recursive: true });
  const { host, page } = await firstVisit(t, folder);
  const stores = () => page.evaluate(() => caches.keys());
  const [before] = await stores();

  // The same engine, with an empty section named "x" at its end.
  const newer = Buffer.concat(
    [fs.readFileSync(`${folder}/site/engine.wasm`), Buffer.from('\0\x02\x01x')]);
  fs.writeFileSync(engine, newer);
  tool('packaging/site.sh', folder, engine, path.join(siteFolder, '../write-site-facts'));

  let loads = 0;
  const reloaded = page.waitForEvent('domcontentloaded', () => ++loads === 2);
  await page.reload({ waitUntil: 'commit' });
  await reloaded;
  host.stop();
  const kept =
    await page.evaluate(async () => (await (await fetch('site/engine.wasm')).blob()).size);
  assert.equal(kept, newer.length);
  assert.deepEqual((await stores()).map((name) => name === before), [false]);
  await page.locator('.game-board[aria-busy="false"]').waitFor();
});
