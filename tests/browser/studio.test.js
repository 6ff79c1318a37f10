// The print studio, used as a teacher would use it.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { PHONE, useApp } from '../support/browser.js';
import { desk } from '../support/program.js';
import { openStudio } from '../support/studio.js';

const app = await useApp();
const open = (t, hash, device) => openStudio(app, t, hash, device);

test('sheets download as chosen, and the command line makes the same file', async (t) => {
  const studio = await open(t, '');
  const title = `It's <b>$HOME</b> & "more"`;
  for (const name of ['Hexagon', 'Small', 'Cat', '2', 'Kids']) await studio.pick(name);
  await studio.choose('Paper', 'a4');
  await studio.fill('How many mazes', '4');
  await studio.fill('Title', title);
  await studio.page.getByRole('switch', { name: 'Answers', exact: true }).check();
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
  const saved = await studio.download('Page as SVG');
  assert.deepEqual(studio.d.read(`got-${saved}`), studio.d.read('page.svg'));

  await studio.fill('How many mazes', '1');
  assert.ok(await studio.page.getByAltText('Preview of page 1').isVisible());
});

test('every picture on a button loads', async (t) => {
  const { page, d, button } = await open(t, '#sheet');
  for (const list of ['masks', 'themes']) await button(`All ${d.list(list).length}`).click();
  await page.waitForFunction(() => !document.querySelector('.tiles div:empty'));
  await page.$$eval('.tiles img', (images) =>
    Promise.all(images.map((each) => Object.assign(each, { loading: 'eager' }).decode())));
  assert.equal(await page.locator('.mask-picture path').count(), d.list('masks').length);
});

test('impossible choices are disabled; those made are set aside aloud, and return', async (t) => {
  const studio = await open(t, '#sheet?style=eller&weave=30');
  const isDisabled = (selector) => studio.page.$eval(selector, (each) => each.disabled);
  const ruledOut = async () =>
    [await isDisabled('[value=eller]'), await isDisabled('[data-option=weave] input')];
  assert.deepEqual(await ruledOut(), [false, false]);

  await studio.pick('Circle');
  assert.deepEqual(await ruledOut(), [true, true]);
  assert.doesNotMatch(await studio.command(), /--style|--weave/);
  assert.match(await studio.messages(), /“Style” is set aside.*“Over and under” is set aside/);
  assert.ok(await studio.button('Download PDF').isEnabled());
  await studio.pick('Square');
  assert.match(await studio.command(), /--style eller --weave 30/);
});

test('an error shows beside its field until it is mended; a warning, by the page', async (t) => {
  const studio = await open(t, '#sheet?shape=cirle&nonsense=1');
  const download = studio.page.getByRole('button', { name: 'Download PDF' });
  assert.match(await studio.errorOf('shape'), /cirle/);
  await studio.press('Reset “Shape”');
  await studio.fill('How many mazes', '<i>ten</i>');
  assert.match(await studio.errorOf('count'), /^“How many mazes” .* 1 to 2000, .*<i>ten<\/i>/);
  assert.ok(await download.isDisabled());

  await studio.fill('How many mazes', '');
  assert.equal(await studio.errorOf('count'), '');
  assert.ok(await download.isEnabled());

  for (const name of ['Huge', '9']) await studio.pick(name);
  assert.match(await studio.page.textContent('.messages'), /corridors/i);
});

test('a level goes with a size, and new mazes can be undone even after a reload', async (t) => {
  const studio = await open(t, '#sheet?size=large');
  await studio.page.getByRole('slider', { name: 'Level' }).fill('6.5');
  await studio.settle();
  const command = await studio.command();
  assert.match(command, /--size large .*--level 6\.5/);

  await studio.press('New mazes');
  assert.notEqual(await studio.command(), command);
  await studio.page.reload();
  await studio.settle();
  await studio.press('Undo');
  assert.equal(await studio.command(), command);
});

test('Print hands the dialog the very PDF that the command makes', async (t) => {
  const studio = await open(t, '#sheet?count=2');
  // Headless Chromium has no print dialog, and may have no PDF viewer to load the frame.
  await studio.page.evaluate(() => {
    Object.defineProperty(navigator, 'pdfViewerEnabled', { value: true });
    const blobs = new Map();
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => [...blobs.set(create(blob), blob).keys()].at(-1);
    Object.defineProperty(HTMLIFrameElement.prototype, 'contentWindow', {
      get() {
        return { print: () => (window.printed = blobs.get(this.src)) };
      },
    });
  });
  await studio.button('Print').click();
  await studio.page.dispatchEvent('iframe[src^="blob:"]', 'load');
  const [type, bytes] = await studio.page.evaluate(async () =>
    [window.printed.type, [...new Uint8Array(await window.printed.arrayBuffer())]]);
  await studio.runCommand();
  assert.equal(type, 'application/pdf');
  assert.ok(Buffer.from(bytes).equals(studio.d.read('sheet.pdf')));
});

test('the daily tab prints a run of dates', async (t) => {
  const studio = await open(t, '#daily');
  await studio.fill('Date', '2027-03-04');
  await studio.fill('How many days', '2');
  const pages = await studio.assertDownloadIsCommands('Download PDF');
  assert.match(pages[1], /5 March 2027/);
});

test('the same mazes download as a game for a class page', async (t) => {
  const studio = await open(t, '#sheet?seed=1&per-page=2');
  const game = String(studio.d.read(`got-${await studio.download('As a game')}`));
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
  const names = studio.page.getByLabel('Pupils', { exact: true });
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
  await studio.choose('Column of names', { label: 'Headed “Who”' });
  studio.d.write('year 3.csv', unclear);
  assert.match((await studio.assertDownloadIsCommands('Download PDF'))[1], /Omar/);
});

test('a code shows its maze ready to print, or its answer', async (t) => {
  const [code] = desk(t).codes('--shape circle');
  const studio = await open(t, `#reprint?code=${code}`);
  assert.match((await studio.assertDownloadIsCommands('Download PDF'))[0], new RegExp(code));

  await studio.pick('The answer');
  assert.match((await studio.assertDownloadIsCommands('Download PDF'))[0], /Answer/);
  await studio.fill('The maze’s code', code.replace(/.$/, (last) => (last === '2' ? '3' : '2')));
  await studio.page.getByLabel('The maze’s code').blur();
  await studio.page.waitForSelector('.message.is-error');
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
