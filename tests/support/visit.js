// The static site in real Chromium.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { DESKTOP, launchBrowser, openPage } from './browser.js';
import { hostSite } from './site.js';

/**
 * One browser and one host for a whole test file. `visit(t, '#play', options)` opens an address,
 * and fails the test if the site asks for a file that it lacks, or for anything from elsewhere.
 * Only with `serviceWorkers: 'allow'` is the site stored.
 */
export async function useSite() {
  const usual = await hostSite();
  after(usual.stop);
  const browser = await launchBrowser();
  after(() => browser.close());

  async function visit(t, address, { host = usual, ...options } = DESKTOP) {
    const page =
      await openPage(t, browser, { baseURL: host.address, serviceWorkers: 'block', ...options });
    page.context().on('request', (request) => {
      if (!request.url().startsWith(host.address)) host.strays.push(request.url());
    });
    t.after(() => assert.deepEqual(host.strays.splice(0), []));
    await page.goto(address);
    return page;
  }
  return { address: usual.address, visit };
}

export const showsAnswer = (page, { code }) =>
  page.locator(`.answer-paper .maze[aria-label$="${code}"]`).waitFor();

export const showsPages = (page) =>
  page.locator('.pages[aria-busy="false"] .page').first().waitFor();
