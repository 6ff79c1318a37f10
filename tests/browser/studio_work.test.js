// The studio offers everything, keeps work, and says what is wrong in a teacher's words.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { assertAccessible } from '../support/axe.js';
import { DESKTOP, PHONE, useApp } from '../support/browser.js';
import { desk } from '../support/program.js';
import { startServer } from '../support/server.js';
import { DIAMOND, openStudio } from '../support/studio.js';

const app = await useApp();
const open = (t, hash, device) => openStudio(app, t, hash, device);

async function unfold(page) {
  await page.$$eval('.fold', (folds) => folds.forEach((fold) => (fold.open = true)));
  await page.waitForFunction(() => !document.querySelector('.fold > summary:only-child'));
}

test('every option has a field or a stated reason, and every tab passes axe', async (t) => {
  const studio = await open(t, '#answer');
  for (const command of ['sheet', 'daily', 'book', 'class', 'answer', 'reprint']) {
    await studio.go(`#${command}?author=A`);
    if (command === 'class') await studio.fill('Pupils', 'Name,Role\nAnn,Student\nLee,Teacher');
    if (command === 'book') await studio.press('Add a chapter');
    await unfold(studio.page);
    const lacking = await studio.page.evaluate(async (name) => {
      const { Draft } = await import('/studio/draft.js');
      const { reasonForNoField } = await import('/studio/rules.js');
      const draft = new Draft(name);
      await draft.loadChoices();
      const hasField = (option, place) =>
        document.querySelector(`${place} [data-option~="${option}"] :is(input, .input)`);
      return Object.entries(draft.choices.options).filter(([option, { chapter }]) =>
        (!hasField(option, '.studio') && !reasonForNoField(draft, option)) ||
        (name === 'book' && chapter && !hasField(option, '.chapter-settings')));
    }, command);
    assert.deepEqual(lacking, [], command);
    assert.doesNotMatch(await studio.page.$$eval('.field', (all) =>
      all.map((each) => each.textContent).join()), /--[a-z]/);
    await assertAccessible(studio.page);
  }
});

test('an age, a theme and a silhouette make a sheet whose outline is no block', async (t) => {
  const studio = await open(t, '#sheet?seed=1');
  await studio.pick('Ages 5–6');
  assert.match(await studio.command(), /--level 3 --corridor 10mm --drawing rounded --winding/);
  for (const name of ['Farm', 'Cat']) await studio.pick(name);
  assert.match(await studio.command(), /--theme farm --mask cat --shape organic/);
  assert.equal(await studio.messages(), '');
  assert.ok(await studio.page.getByRole('radio', { name: 'Ages 5–6' }).isChecked());
  assert.match((await studio.assertDownloadIsCommands())[0], /Help the/);

  await studio.pick('Times');
  assert.match(await studio.messages(), /A lesson takes no silhouette/);
  await studio.pick('None', studio.field('lesson'));
  assert.match(await studio.command(), /--shape organic/);
  await studio.pick('Times');
  await studio.press('Reset “Silhouette”');
  assert.ok(await studio.page.getByRole('radio', { name: 'Ages 5–6' }).isChecked());
  await studio.fill('Table, such as 7 or 2-5', '7');
  assert.match((await studio.assertDownloadIsCommands())[0], /7 ×|× 7/);
});

test('shapes mix, with a maze for each, and a folded option reaches the page', async (t) => {
  const studio = await open(t, '#sheet?seed=1');
  await studio.field('shape').getByRole('button', { name: 'Mix' }).click();
  for (const name of ['Circle', 'Hexagon']) await studio.field('shape').getByLabel(name).check();
  await studio.page.getByText('Printed words').click();
  await studio.fill('Start label', 'Go!');
  assert.match(await studio.command(), /--shape square,circle,hexagon --count 3/);
  assert.match((await studio.assertDownloadIsCommands())[2], /Go!/);
});

test('one\'s own picture shapes a maze, is kept while in use, and unlocks its code', async (t) => {
  const studio = await open(t, '#sheet?seed=1');
  studio.d.write('gem.svg', DIAMOND);
  await studio.upload(studio.field('mask').getByText('My own'), 'gem.svg', '.own-files strong');
  await studio.assertDownloadIsCommands();

  await studio.go('#sheet');
  assert.equal(await studio.messages(), '');
  await studio.assertDownloadIsCommands();

  await studio.press('Start afresh');
  await studio.go('#sheet?mask=gem.svg');
  assert.match(await studio.messages(), /“gem.svg”, and this browser has no copy/);
  await studio.upload(studio.button('Choose gem.svg'), 'gem.svg', '.actions .primary:enabled');

  const [code] = studio.d.codes('--seed 1 --mask gem.svg');
  await studio.go(`#answer?code=${code}`);
  assert.match(await studio.messages(), /“Silhouette”/);
  await studio.upload(studio.button('Silhouette: your own file'), 'gem.svg',
    '.actions .primary:enabled');
  assert.match((await studio.assertDownloadIsCommands())[0], new RegExp(code));
});

test('a lesson file works, and says so, where the browser will not keep it', async (t) => {
  const studio = await open(t, '#answer');
  await studio.page.evaluate(() => new Promise((resolve) => {
    indexedDB.open('mazepress.studio', 2).onsuccess = resolve;
  }));
  await studio.go('#sheet?seed=1');
  assert.equal(await studio.messages(), '');
  studio.d.write('rhymes.csv', 'Right,Wrong\ncat,dog\nhat,sun\nmat,pen\n');
  await studio.upload(studio.field('lesson').getByText('My own'), 'rhymes.csv', '.message');
  assert.match(await studio.messages(), /will not keep your own files/);
  assert.match((await studio.assertDownloadIsCommands())[0], /\bhat\b/);
});

test('a maze that misses its level offers new mazes, and names no seed', async (t) => {
  const studio = await open(t,
    '#sheet?seed=7&level=2.5&shape=hexagon&style=labyrinth&doors=random');
  assert.doesNotMatch(await studio.messages(), /seed/i);
  await studio.press('Try new mazes');
  assert.doesNotMatch(await studio.command(), /--seed 7 /);
});

test('choices that clash are undone by a button', async (t) => {
  const studio = await open(t, '#sheet?seed=1&booklet=yes&tile=a4');
  await studio.press('Reset “Poster”');
  assert.ok(await studio.button('Download PDF').isEnabled());
  await studio.go('#sheet?seed=1&level=2&corridor=15mm&reveal=HI');
  await studio.press('Reset “Width of paths”');
  assert.ok(await studio.button('Download PDF').isEnabled());
});

test('a lesson\'s box may be emptied, and its examples can be typed in it', async (t) => {
  const studio = await open(t, '#sheet?seed=1&lesson=times:7');
  await studio.fill('Table, such as 7 or 2-5', '');
  assert.equal(await studio.messages(), '');
  await studio.fill('Table, such as 7 or 2-5', 'seven');
  assert.match(await studio.messages(), /as in 7 or 2-5/);
});

test('a limit is the studio\'s own, and a default is shown without its grammar', async (t) => {
  const studio = await open(t, '#daily?days=0');
  assert.match(await studio.messages(), /“How many days”.* to 2,?000\b/);
  await studio.go('#book?count=0');
  assert.match(await studio.messages(), /“How many mazes”.* to 2,?000\b/);
  assert.equal(await studio.page.getByLabel('Subtitle').getAttribute('placeholder'),
    '{count} mazes to solve');
});

test('a roster is shown as it was read, and its columns go when it does', async (t) => {
  const studio = await open(t, '#class');
  const rows = () => studio.page.locator('.reading-table tr:has(td)').allInnerTexts();
  await studio.fill('Pupils', 'Name,Pet,Level,Role\nAnn,Rex,2,Student\nLee,Tom,8,Teacher');
  assert.deepEqual(await rows(), ['Ann\t2', '3\tLee\tTeacher']);
  assert.match(await studio.field('level').innerText(), /level in the roster keep it/);
  assert.match(await studio.field('same').innerText(), /with those at their level/);

  await studio.press('Switch on “Include staff and leavers”');
  await studio.choose('Column of names', { label: 'Pet' });
  assert.deepEqual(await rows(), ['Rex\t2', 'Tom\t8']);
  await studio.fill('Pupils', 'Name,Level\nZoë,2\nOmar,8');
  assert.deepEqual(await rows(), ['Zoë\t2', 'Omar\t8']);

  await studio.fill('Spare sheets', '2');
  assert.doesNotMatch(await studio.page.evaluate(() => JSON.stringify(localStorage)), /Omar|Rex/);
  await studio.go('#class');
  assert.match(await studio.command(), /--spares 2/);
  assert.match(await studio.field('roster').innerText(), /never stored/);
});

test('stored work opens for ever, and a newer release\'s is left alone', async (t) => {
  const studio = await open(t, '#answer');
  const first = '{"version":1,"work":{"chosen":[["seed","7"],["shape","circle"]]},"past":[]}';
  await studio.page.evaluate((text) => {
    localStorage['mazepress.studio.sheet'] = text;
    localStorage['mazepress.studio.daily'] = '{"version":2}';
  }, first);
  await studio.go('#sheet');
  assert.match(await studio.command(), /--seed 7 --shape circle/);
  await studio.go('#sheet?seed=8');
  await studio.press('Undo');
  assert.match(await studio.command(), /--seed 7 --shape circle/);

  await studio.go('#daily');
  assert.match(await studio.messages(), /will not keep your work/);
  assert.equal(await studio.page.evaluate(() => localStorage['mazepress.studio.daily']),
    '{"version":2}');
});

test('the daily tab sends the date that it shows, even past midnight', async (t) => {
  const studio = await open(t, '#answer', { ...DESKTOP, timezoneId: 'Pacific/Auckland' });
  await studio.page.clock.setFixedTime('2031-03-04T10:59:00Z');
  await studio.go('#daily');
  await studio.page.clock.setFixedTime('2031-03-04T11:01:00Z');
  assert.equal(await studio.page.getByLabel('Date', { exact: true }).inputValue(), '2031-03-04');
  assert.match(studio.page.url(), /date=2031-03-04/);
  assert.match((await studio.assertDownloadIsCommands())[0], /4 March 2031/);
  await studio.go('#daily');
  assert.match(await studio.command(), /--date 2031-03-05/);
});

test('the studio comes back by itself when the server does', async (t) => {
  const own = await startServer();
  const studio = await open(t, '#answer', { ...DESKTOP, baseURL: own.address });
  await studio.go('#daily');
  await own.stop();
  await studio.button('Download PDF').click();
  await studio.page.waitForSelector('.message:has-text("has stopped")');
  await studio.page.waitForSelector('.actions .primary:disabled');

  const again = await startServer({ args: ['--port', new URL(own.address).port] });
  t.after(() => again.stop());
  await studio.page.waitForSelector('.actions .primary:enabled');
  assert.equal(await studio.messages(), '');
});

test('on a phone a message is in sight with its mend, and focus is never covered', async (t) => {
  const studio = await open(t, '#sheet?size=huge&per-page=9',
    { ...PHONE, viewport: { width: 390, height: 720 } });
  const { page } = studio;
  assert.doesNotMatch(await studio.messages(), /--/);
  await studio.field('shape').getByRole('radio', { name: 'Square' }).focus();
  for (let i = 0; i < 25; i++) {
    await page.keyboard.press('Tab');
    const [focus, message] = await page.evaluate(() =>
      [document.activeElement, document.querySelector('.message')]
        .map((each) => each.getBoundingClientRect().toJSON()));
    assert.ok(message.top > 0 && message.bottom < 720 && focus.bottom <= message.top, `stop ${i}`);
  }
  await page.getByRole('button', { name: /^Size: \d/ }).click();
  await studio.settle();
  assert.equal(await studio.messages(), '');

  await page.setViewportSize({ width: 667, height: 375 });
  assert.ok(await page.$eval('.tabs', (tabs) => tabs.scrollWidth <= tabs.clientWidth));
});

test('the current tab, a double click and a dropped folder do no harm', async (t) => {
  const studio = await open(t, '#class?seed=1');
  const { page } = studio;
  const entries = await page.evaluate(() => history.length);
  await page.getByRole('link', { name: 'Class set' }).click();
  assert.equal(await page.evaluate(() => history.length), entries);

  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([], 'Year 3'));
    File.prototype.arrayBuffer = () => Promise.reject(new DOMException('', 'NotFoundError'));
    document.querySelector('.studio').dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await page.waitForSelector('.message:has-text("is a folder")');

  await studio.fill('Pupils', 'Ann');
  await studio.download('Download PDF');
  await page.waitForSelector('.primary:not([aria-busy])');
  const isBusy = await studio.button('Download PDF').evaluate((each) =>
    each.dispatchEvent(new MouseEvent('click', { detail: 2 })) && each.hasAttribute('aria-busy'));
  assert.equal(isBusy, false);
});

test('a half-typed code is no mistake, and codes may have spaces in and between', async (t) => {
  const codes = desk(t).codes('--count 2 --mask cat --seed 1');
  const studio = await open(t, '#answer');
  for (const part of [codes[0].slice(0, 7), codes[0].slice(0, -1)]) {
    await studio.fill('The maze’s code', part);
    assert.match(await studio.page.textContent('.preview'), /Keep going/);
    assert.equal(await studio.messages(), '');
  }
  await studio.fill('The maze’s code', `${codes[0].replaceAll('-', ' ')} ${codes[1]}`);
  const text = (await studio.assertDownloadIsCommands()).join();
  assert.ok(codes.every((code) => text.includes(code)), text);
  assert.doesNotMatch(text, /Maze \d/);
});
