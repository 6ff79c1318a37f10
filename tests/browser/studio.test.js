// The print studio, used as a teacher would use it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { test } from 'node:test';

import { DESKTOP, PHONE, useApp } from '../support/browser.js';
import { desk, program, tool } from '../support/program.js';

process.env.SOURCE_DATE_EPOCH = '1800000000';
process.env.LC_ALL = 'C.UTF-8';
const app = await useApp();

/** The studio on a tab, with a desk for its downloads. */
async function open(t, hash, device = DESKTOP) {
  const page = await app.newPage(t, device);
  const d = desk(t);
  const settle = () => page.waitForSelector('.preview[aria-busy=false]');
  const then = (action) => action.then(settle);
  const studio = {
    page,
    d,
    settle,
    pick: (name) => then(page.getByRole('radio', { name, exact: true }).check()),
    fill: (label, text) => then(page.getByLabel(label, { exact: true }).fill(text)),
    press: (name) => then(page.getByRole('button', { name }).click()),
    choose: (name, value) => then(page.getByRole('combobox', { name }).selectOption(value)),
    errorOf: (option) => page.textContent(`#${option}-error`),
    command: () => page.textContent('.command-line code'),
    runCommand: async () => {
      const env = { ...d.env, PATH: `${path.dirname(program)}:${process.env.PATH}` };
      execFileSync('sh', ['-c', await studio.command()], { cwd: d.folder, env, stdio: 'pipe' });
    },
    /** Saves what the button downloads as "got-NAME", and returns NAME. */
    async download(name) {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('button', { name }).click(),
      ]);
      await download.saveAs(d.path(`got-${download.suggestedFilename()}`));
      return download.suggestedFilename();
    },
    /** The button and the command line give the same file. Returns the text of its pages. */
    async assertDownloadIsCommands(button) {
      const name = await studio.download(button);
      await studio.runCommand();
      tool('qpdf', '--check', d.path(`got-${name}`));
      assert.ok(d.read(`got-${name}`).equals(d.read(name)), `${name} differs from the command's`);
      return d.pages(name);
    },
  };
  await then(page.goto(`/${hash}`));
  return studio;
}

test('sheets download as chosen, and the command line makes the same file', async (t) => {
  const studio = await open(t, '');
  const title = `It's <b>$HOME</b> & "more"`;
  for (const name of ['Hexagon', 'Small', 'Cat', '2', 'Kids']) await studio.pick(name);
  await studio.choose('Paper', 'a4');
  await studio.fill('How many mazes', '4');
  await studio.fill('Title', title);
  await studio.page.getByRole('switch', { name: 'Answers' }).check();
  await studio.settle();

  assert.match(await studio.command(), /--shape hexagon --size small --mask cat --per-page 2/);
  const pages = await studio.assertDownloadIsCommands('Download PDF');
  assert.equal(pages.length, 4);
  assert.ok(pages[0].includes(title), pages[0]);
});

test('the preview is the real page, and turns', async (t) => {
  const studio = await open(t, '#sheet?seed=1&count=3');
  const [response] = await Promise.all([
    studio.page.waitForResponse(/sheet\.svg.*pages=2/),
    studio.press('Next page'),
  ]);
  studio.d.run('--seed 1 --count 3 --pages 2 -o page.svg');
  assert.equal(await response.text(), String(studio.d.read('page.svg')));
  const image = studio.page.getByAltText('Preview of page 2');
  assert.ok(await image.evaluate((each) => each.naturalWidth > 0 && each.height > 500));
  assert.deepEqual(studio.d.read(`got-${await studio.download('SVG')}`), studio.d.read('page.svg'));

  await studio.fill('How many mazes', '1');
  assert.ok(await studio.page.getByAltText('Preview of page 1').isVisible());
});

test('every picture on a button loads', async (t) => {
  const { page } = await open(t, '#sheet');
  await page.$$eval('.tiles img', (images) => Promise.all(images.map((each) => each.decode())));
  await page.waitForFunction(() => !document.querySelector('.mask-picture:empty'));
  assert.equal(await page.locator('.mask-picture path').count(), desk(t).list('masks').length);
});

test('impossible choices are disabled, and dropped if they were made', async (t) => {
  const studio = await open(t, '#sheet?style=eller&weave=30');
  const isDisabled = (selector) => studio.page.$eval(selector, (each) => each.disabled);
  const ruledOut = async () =>
    [await isDisabled('option[value=eller]'), await isDisabled('[data-option=weave] input')];
  assert.deepEqual(await ruledOut(), [false, false]);
  assert.match(await studio.command(), /--style eller --weave 30/);

  await studio.pick('Circle');
  assert.deepEqual(await ruledOut(), [true, true]);
  assert.doesNotMatch(await studio.command(), /--style|--weave/);
  assert.ok(await studio.page.getByRole('button', { name: 'Download PDF' }).isEnabled());
});

test('an error shows beside its field until it is mended; a warning, by the page', async (t) => {
  const studio = await open(t, '#sheet?shape=cirle&nonsense=1');
  const download = studio.page.getByRole('button', { name: 'Download PDF' });
  await studio.fill('How many mazes', '<i>ten</i>');
  assert.match(await studio.errorOf('count'), /<i>ten<\/i>/);
  assert.ok(await download.isDisabled());

  await studio.fill('How many mazes', '');
  assert.equal(await studio.errorOf('count'), '');
  assert.ok(await download.isEnabled());

  for (const name of ['Huge', '9']) await studio.pick(name);
  assert.match(await studio.page.textContent('.messages'), /corridors/i);
});

test('a level takes the place of the size, and a reload keeps the mazes', async (t) => {
  const studio = await open(t, '#sheet?size=huge');
  await studio.pick('By level');
  await studio.page.getByRole('slider', { name: 'Level' }).fill('6.5');
  await studio.settle();
  const command = await studio.command();
  assert.match(command, /--level 6\.5/);
  assert.doesNotMatch(command, /--size/);

  await studio.page.reload();
  await studio.settle();
  assert.equal(await studio.command(), command);
  await studio.press('New mazes');
  assert.notEqual(await studio.command(), command);
});

test('Print hands the whole PDF to the browser', async (t) => {
  const { page } = await open(t, '#sheet?count=2');
  // Headless Chromium has no print dialog, and may have no PDF viewer to load the frame.
  await page.evaluate(() => {
    Object.defineProperty(navigator, 'pdfViewerEnabled', { value: true });
    const print = () => document.body.setAttribute('data-printed', '');
    Object.defineProperty(HTMLIFrameElement.prototype, 'contentWindow', { value: { print } });
  });
  const [response] = await Promise.all([
    page.waitForResponse(/sheet\.pdf/),
    page.getByRole('button', { name: 'Print' }).click(),
  ]);
  assert.doesNotMatch(response.url(), /pages=/);
  await page.dispatchEvent('iframe[src^="blob:"]', 'load');
  await page.waitForSelector('body[data-printed]');
});

test('the daily tab prints a run of dates', async (t) => {
  const studio = await open(t, '#daily');
  await studio.fill('Date', '2027-03-04');
  await studio.fill('Days in a row', '2');
  const pages = await studio.assertDownloadIsCommands('Download PDF');
  assert.match(pages[1], /5 March 2027/);
});

test('the same mazes download as a game for a class page', async (t) => {
  const studio = await open(t, '#sheet?seed=1&per-page=2');
  const game = String(studio.d.read(`got-${await studio.download('Save as a game')}`));
  for (const code of studio.d.codes('--seed 1 --count 2')) assert.ok(game.includes(code), code);
});

test('pasted names become a class set and its key, at phone width', async (t) => {
  const studio = await open(t, '#class', PHONE);
  const names = 'Zoë\nOmar <b>\nAnn\n';
  assert.ok(await studio.page.getByRole('button', { name: 'Download PDF' }).isDisabled());
  await studio.fill('Pupils', names);
  studio.d.write('names.txt', names);

  const pages = await studio.assertDownloadIsCommands('Download PDF');
  assert.equal(pages.length, 3);
  assert.match(pages[1], /Omar <b>/);
  assert.match((await studio.assertDownloadIsCommands('Answer key'))[0], /Zoë[^]*Ann/);
  assert.doesNotMatch(studio.page.url(), /Omar/);
});

test('names typed on one line become a list, but a surname and a name do not', async (t) => {
  const studio = await open(t, '#class');
  const names = studio.page.getByLabel('Pupils');
  for (const [typed, tidied] of [['Lee, Ann'], ['Ann Lee, Omar; Zoë', 'Ann Lee\nOmar\nZoë']]) {
    await names.fill(typed);
    await names.blur();
    assert.equal(await names.inputValue(), tidied ?? typed);
  }
  await studio.settle();
  assert.match(await studio.page.textContent('.pager'), /of 3/);
});

test('a dropped roster is read, and what is wrong with one shows beside it', async (t) => {
  const studio = await open(t, '#class');
  async function drop(name, text, repeats = 1) {
    const dataTransfer = await studio.page.evaluateHandle(([fileName, content, count]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content.repeat(count)], fileName));
      return transfer;
    }, [name, text, repeats]);
    await studio.page.dispatchEvent('.desk', 'drop', { dataTransfer });
    await studio.page.waitForSelector(`.chosen-file:has-text("${name}")`);
    await studio.settle();
  }

  await drop('levels.csv', 'Name,Level\nAnn,99\n');
  assert.match(await studio.errorOf('roster'), /line 2/);
  await drop('big.csv', 'Ann\n', 3 << 20);
  assert.match(await studio.errorOf('roster'), /8 MiB/);

  const unclear = 'Who,Pet\nAnn,Rex\nOmar,Tom\n';
  await drop('year 3.csv', unclear);
  assert.match(await studio.errorOf('name-column'), /Who/);
  await studio.fill('Column of names', 'Who');
  studio.d.write('year 3.csv', unclear);
  assert.match((await studio.assertDownloadIsCommands('Download PDF'))[1], /Omar/);
});

test('a workbook comes with its cover and its preflight report', async (t) => {
  const studio = await open(t, '#book');
  await studio.fill('Title', 'Our Book');
  await studio.choose('Printer', 'ingram');
  assert.match(await studio.page.innerText('.preflight'),
    /pages passed[^]*Thinnest line[^]*cover is not ready.*no formula/);

  await studio.pick('Cover');
  assert.match(await studio.errorOf('spine'), /no formula/);
  await studio.fill('Spine width', '0.2in');
  assert.equal(await studio.errorOf('spine'), '');
  assert.match(await studio.page.innerText('.preflight'), /Preflight passed[^]*Cover\s.* ink/);
  await studio.pick('Elegant');
  assert.match(await studio.command(), /--cover-style elegant/);
  assert.equal((await studio.assertDownloadIsCommands('Cover')).length, 1);
  assert.equal((await studio.assertDownloadIsCommands('Download PDF')).length % 2, 0);
});

test('a starter book sets its own mazes', async (t) => {
  const studio = await open(t, '#book?count=3');
  await studio.pick('Ages 4–6');
  assert.match(await studio.command(), /^mazepress book --seed \d+ --starter ages-4-6 -o /);
  assert.ok(await studio.page.getByLabel('How many mazes').isHidden());
});

test('a code shows its maze ready to print, or its answer', async (t) => {
  const [code] = desk(t).codes('--shape circle');
  const studio = await open(t, `#reprint?code=${code}`);
  assert.match((await studio.assertDownloadIsCommands('Download PDF'))[0], new RegExp(code));

  await studio.pick('The answer');
  assert.match((await studio.assertDownloadIsCommands('Download PDF'))[0], /Answer/);
  await studio.fill('The maze’s code', code.replace(/.$/, (last) => (last === '2' ? '3' : '2')));
  assert.match(await studio.errorOf('code'), /code/);
});

test('every tab and button fits the narrowest phone, and each tab keeps its choices', async (t) => {
  const studio = await open(t, '#sheet?shape=circle',
    { ...PHONE, viewport: { width: 320, height: 568 } });
  for (const name of ['Daily', 'Workbook', 'Class', 'Code', 'Sheets']) {
    await studio.page.getByRole('link', { name }).click();
    await studio.page.waitForSelector(`.tabs [aria-current]:has-text("${name}")`);
    await studio.settle();
    const boxes = 'html, .tabs, .actions, .actions .button, .segmented, .tiles label';
    const overflowing = await studio.page.$$eval(boxes, (all) =>
      all.filter((each) => each.scrollWidth > Math.min(each.clientWidth, 320))
        .map((each) => each.textContent));
    assert.deepEqual(overflowing, [], name);
  }
  assert.match(await studio.command(), /--shape circle/);
});
