// The print studio, used as a teacher would use it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import path from 'node:path';

import { DESKTOP } from './browser.js';
import { desk, program, tool } from './program.js';

process.env.SOURCE_DATE_EPOCH = '1800000000';
process.env.LC_ALL = 'C.UTF-8';

/** A picture that serves as a silhouette too. */
export const DIAMOND = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
  <path d="M5 0 10 5 5 10 0 5z" fill="#c02040"/></svg>`;

/** The studio on a tab, with a desk for its downloads. */
export async function openStudio(app, t, hash, device = DESKTOP) {
  const page = await app.newPage(t, device);
  const d = desk(t);
  const settle = () => page.waitForSelector('.preview[aria-busy=false]');
  const then = (action) => action.then(settle);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const field = (option) => page.locator(`[data-option~="${option}"]`).first();
  const studio = {
    page,
    d,
    settle,
    button,
    field,
    go: async (address) => {
      await page.goto('about:blank');
      await then(page.goto(`/${address}`));
    },
    pick: (name, where = page) => then(where.getByRole('radio', { name, exact: true }).check()),
    fill: (label, text, where = page) =>
      then(where.getByLabel(label, { exact: true }).first().fill(text)),
    press: (name) => then(button(name).click()),
    choose: (name, value) =>
      then(page.getByRole('combobox', { name, exact: true }).selectOption(value)),
    errorOf: (option) => field(option).locator('> .error').textContent(),
    messages: () => page.textContent('.messages'),
    command: () => page.textContent('.command-line code'),
    runCommand: async () => {
      const env = { ...d.env, PATH: `${path.dirname(program)}:${process.env.PATH}` };
      execFileSync('sh', ['-c', await studio.command()], { cwd: d.folder, env, stdio: 'pipe' });
    },
    /** Gives a file of the desk to the chooser that `opener` opens, and waits for `shown`. */
    async upload(opener, name, shown) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), opener.click()]);
      await chooser.setFiles(d.path(name));
      await then(page.waitForSelector(shown));
    },
    /** Saves what the button downloads as "got-NAME", and returns NAME. */
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      await download.saveAs(d.path(`got-${download.suggestedFilename()}`));
      return download.suggestedFilename();
    },
    /** The button and the command line give the same file. Returns the text of its pages. */
    async assertDownloadIsCommands(label = 'Download PDF') {
      const name = await studio.download(label);
      await studio.runCommand();
      tool('qpdf', '--check', d.path(`got-${name}`));
      assert.ok(d.read(`got-${name}`).equals(d.read(name)), `${name} differs from the command's`);
      return d.pages(name);
    },
  };
  await then(page.goto(`/${hash}`));
  return studio;
}
