// The studio and the game under a path, behind nginx with TLS and a password.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { DESKTOP, launchBrowser, openPage } from '../support/browser.js';
import { LOGIN, startSchool } from '../support/nginx.js';
import { openStudio } from '../support/studio.js';

test('a teacher prints a class set and plays, though one copy stops', async (t) => {
  const school = await startSchool(t, 2);
  const onLoopback = ['--host-resolver-rules=MAP * 127.0.0.1', '--no-proxy-server'];
  const browser = await launchBrowser(onLoopback);
  const strays = [];
  async function newPage() {
    const page = await openPage(t, browser,
      { ...DESKTOP, baseURL: school.url, httpCredentials: LOGIN, ignoreHTTPSErrors: true });
    t.after(() => browser.close());
    page.on('response', (response) => {
      const isOurs = response.url().replace(/^blob:.*/, school.url).startsWith(school.url);
      if (!isOurs || [403, 404, 503].includes(response.status())) strays.push(response.url());
    });
    return page;
  }

  const studio = await openStudio({ newPage }, t, 'mazes/#class');
  await studio.fill('Pupils', 'Zebedee\nOdile');
  assert.match(await studio.page.textContent('.roster'), /only to this studio’s server/);
  await school.copies[0].stop();
  const name = await studio.download('Download PDF');
  assert.deepEqual(studio.d.pages(`got-${name}`).map((page) => page.match(/Zebedee|Odile/)[0]),
    ['Zebedee', 'Odile']);

  await studio.page.getByRole('link', { name: 'Play' }).click();
  await studio.page.waitForURL(`${school.url}#play?code=*`);
  assert.deepEqual(strays, []);
});
