// The app in real Chromium, against the real server.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { after } from 'node:test';
import { chromium } from 'playwright-core';

/** Long enough for a machine that is busy with other work. */
const PATIENCE_MS = 120_000;

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };
export const ANIMATED = { reducedMotion: 'no-preference' };

/** The headless shell is the same engine without the cost of a browser window for each test. */
const BROWSERS = ['chromium-headless-shell', 'chromium', 'chromium-browser'];

export function launchBrowser() {
  const executablePath = BROWSERS
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
  assert.ok(executablePath, 'chromium is not on PATH; run `make setup test`');
  // An emulated graphics card is slower than none.
  const args = ['--disable-gpu', '--disable-software-rasterizer'];
  return chromium.launch({ executablePath, args, timeout: PATIENCE_MS });
}

/** Runs `mazepress serve` on a free port. `address` has no slash at its end. */
export async function startServer({ args = [], env = {} } = {}) {
  const child = spawn(process.env.MAZEPRESS, ['serve', '--port', '0', '--quiet', ...args], {
    env: { ...process.env, XDG_CONFIG_HOME: '/nonexistent', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = async () => {
    child.kill();
    return (await exited)[0];
  };
  for await (const line of createInterface({ input: child.stdout })) {
    const [address] = line.match(/http:\/\/[^/\s]+/) ?? [];
    if (address) return { address, pid: child.pid, stop };
  }
  throw new Error('the server ended without printing its address');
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
