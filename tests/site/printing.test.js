// What the browser prints of the site's sheets.
import assert from 'node:assert/strict';
import test from 'node:test';
import { DESKTOP, PHONE } from '../support/browser.js';
import { button } from '../support/game.js';
import { assertMargins, bounds, isBlack, pieces, render, select } from '../support/ink.js';
import { desk, tool } from '../support/program.js';
import { codesIn } from '../support/site.js';
import { showsPages, useSite } from '../support/visit.js';

const site = await useSite();

const isOrange = (r, g, b) => r > 220 && g > 110 && g < 145 && b < 60;

/** Prints as the dialog does by default, with no backgrounds, and returns the text of each page. */
async function print(page, d) {
  await showsPages(page);
  await page.evaluate(() =>
    Promise.all([...document.querySelectorAll('image')].map((image) => image.decode())));
  await page.pdf({ path: d.path('out.pdf'), preferCSSPageSize: true });
  return d.pages('out.pdf');
}

test('a sheet has the program’s mazes and then their answers, on either paper', async (t) => {
  const d = desk(t);
  const codes = d.codes('--seed monday --shape hexagon --level 5 --per-page 4 -n 6');
  for (const [paper, name, screen] of [['letter', 'letter', DESKTOP], ['a4', 'A4', PHONE]]) {
    const address = `#sheet?seed=monday&shape=hexagon&level=5&per-page=4&count=6&paper=${paper}`;
    const pages = await print(await site.visit(t, address, { ...screen, colorScheme: 'dark' }), d);
    const dealt = [codes.slice(0, 4), codes.slice(4)];
    assert.deepEqual(pages.map(codesIn), [...dealt, ...dealt]);
    assert.doesNotMatch(pages.join(), /Sheets|New mazes|studio/);
    assert.match(tool('pdfinfo', d.path('out.pdf')), RegExp(`Page size:.*\\(${name}\\)`));
    assert.equal(tool('pdfimages', '-list', d.path('out.pdf')).trim().split('\n').length, 2,
      'it is all vectors');
    pages.forEach((_, index) => {
      const image = render(d.path('out.pdf'), { page: index + 1, dpi: 60 });
      assertMargins(image, 0.35, 60);
      const answers = pieces(select(image, isOrange)).filter((size) => size > 60);
      assert.equal(answers.length > 0, index >= 2, `answers on page ${index + 1}`);
    });
  }
});

test('the printed walls are whole, and fill the page', async (t) => {
  const d = desk(t);
  const [page, ...rest] = await print(await site.visit(t, '#sheet?seed=ink&answers=no'), d);
  assert.deepEqual([codesIn(page), rest], [d.codes('--seed ink'), []]);
  const ink = select(render(d.path('out.pdf')), isBlack);
  // A perfect maze's walls all hang from the rim, which its doors cut in two.
  assert.equal(pieces(ink).filter((size) => size > 1500).length, 2);
  const { left, right } = bounds(ink);
  assert.ok(right - left > 0.8 * ink.width);
});

test('a tall maze shrinks to its page', async (t) => {
  const d = desk(t);
  for (const options of ['--size 8x30', '--lesson times:6']) {
    const codes = d.codes(options);
    const pages = await print(await site.visit(t, `#reprint?code=${codes}`), d);
    assert.deepEqual(pages.map(codesIn), [codes, codes]);
    assertMargins(render(d.path('out.pdf'), { dpi: 60 }), 0.35, 60);
  }
});

test('the form makes the sheet, the address keeps it, and Print opens the dialog', async (t) => {
  const d = desk(t);
  const page = await site.visit(t, '?language=de#sheet');
  await page.getByRole('radio', { name: 'Kreis' }).check();
  await page.getByRole('radio', { name: '2', exact: true }).check();
  await page.getByLabel('Seed').fill('Zoë & Bo');
  await page.getByLabel('Title').fill('<i>Room 4</i>');
  await page.getByLabel('Characters').selectOption('ocean');
  await page.reload();
  const pages = await print(page, d);
  const codes = d.codes('--shape circle -n 2 --seed', ['Zoë & Bo']);
  assert.deepEqual(pages.map(codesIn), [codes, codes]);
  assert.match(pages[0], /Datum[^]*<i>Room 4<\/i>/);
  assert.match(await page.locator('image').first().getAttribute('href'), /themes\/ocean/);

  await page.evaluate(() => (window.print = () => (document.title = 'printing')));
  await button(page, 'Print').click();
  assert.equal(await page.title(), 'printing');
});
