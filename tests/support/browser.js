// The app in real Chromium, against the real server.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import { startServer } from './server.js';

/** Long enough for a machine that is busy with other work. */
const PATIENCE_MS = 120_000;

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
export const ANIMATED = { reducedMotion: 'no-preference' };

export function launchBrowser(moreArgs = []) {
  const executablePath = spawnSync('packaging/chromium.sh', { encoding: 'utf8' }).stdout.trim();
  assert.ok(executablePath, 'no Chromium runs here; install one, or set CHROMIUM to it');
  // An emulated graphics card is slower than none.
  const args = ['--disable-gpu', '--disable-software-rasterizer', ...moreArgs];
  return chromium.launch({ executablePath, args, timeout: PATIENCE_MS });
}

/**
 * A page with storage of its own, closed when test `t` ends. An uncaught exception or a breach of
 * the content security policy fails the test. Nothing is animated, unless the options are ANIMATED.
 */
export async function openPage(t, browser, options = DESKTOP) {
  const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on('weberror', (fault) => faults.push(fault.error().stack));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  return context.newPage();
}

/**
 * One browser and one server for a whole test file. `newPage(t, options)` is openPage() with the
 * server as its base, so `page.goto('/#play')` works.
 */
export async function useApp() {
  const server = await startServer();
  after(() => server.stop());
  const browser = await launchBrowser();
  after(() => browser.close());
  const newPage = (t, options = DESKTOP) =>
    openPage(t, browser, { baseURL: server.address, ...options });
  return { address: server.address, newPage };
}
