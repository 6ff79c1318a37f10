// The site's game and answers, in a browser.
import assert from 'node:assert/strict';
import test from 'node:test';
import { CHOICES } from '../../templates/web/game/choices.js';
import { assertAccessible } from '../support/axe.js';
import { DESKTOP, PHONE } from '../support/browser.js';
import { button, showsMaze, walkByKeys } from '../support/game.js';
import { desk } from '../support/program.js';
import { scan } from '../support/qr.js';
import { showsAnswer, showsPages, useSite } from '../support/visit.js';

const site = await useSite();

/** Does something that opens a new maze, and has the program make that from its code. */
async function nextMaze(page, d, act) {
  const before = page.url();
  await act();
  await page.waitForFunction((address) => location.href !== address, before);
  const [maze] = d.mazes('reprint', /code=([\w-]+)/.exec(page.url())[1]);
  await showsMaze(page, maze);
  return maze;
}

/** The cells whose middles the answer's line or its stones cover, and the walls that it crosses. */
function examineAnswer(page, { cells, walls }) {
  return page.locator('.answer-paper .maze').evaluate((picture, { cells, walls }) => {
    const line = picture.querySelector('.answer, .shading');
    const covers = ([x, y]) => line.isPointInStroke(new DOMPoint(x, y));
    const middles = walls.filter((wall) => wall.length === 4)
      .map(([x1, y1, x2, y2]) => [(x1 + x2) / 2, (y1 + y2) / 2]);
    return {
      covered: cells.flatMap((centre, cell) => (covers(centre) ? [cell] : [])),
      crossed: middles.filter(covers).length,
    };
  }, { cells, walls });
}

test('the game makes new mazes of every shape, and in a silhouette', async (t) => {
  const d = desk(t);
  const [first] = d.mazes('--size 3');
  const page = await site.visit(t, `#play?code=${first.code}`);
  await showsMaze(page, first);
  const choose = (name) => () => page.getByRole('radio', { name }).check();
  await nextMaze(page, d, choose('Tiny'));
  for (const shape of [...CHOICES.shape].reverse()) {
    const maze = await nextMaze(page, d, choose(RegExp(`^${shape}$`, 'i')));
    assert.deepEqual([maze.shape, maze.size], [shape, 'tiny']);
    await walkByKeys(page, maze, maze.solution.slice(0, 3));
  }
  await page.getByText('Silhouette', { exact: true }).click();
  assert.equal((await nextMaze(page, d, choose('Heart'))).mask, 'heart');
  await assertAccessible(page);
});

test('the daily maze is the program’s, and its sheet has the date', async (t) => {
  const page = await site.visit(t, '#answer', { ...DESKTOP, timezoneId: 'UTC' });
  await page.clock.setFixedTime(new Date('2027-03-04T12:00Z'));
  await page.goto('#play?daily');
  const [maze] = desk(t).mazes('daily --date 2027-03-04');
  await showsMaze(page, maze);
  await page.getByRole('link', { name: 'Print' }).click();
  await showsPages(page);
  assert.match(await page.textContent('.page'), RegExp(`March 4, 2027${maze.code}`));
});

test('a QR code on paper leads to its answer, and to its game', async (t) => {
  const d = desk(t);
  const addressOf = (options, target) => {
    d.run('--seed qr', options, `--link ${site.address} --link-to ${target} -o ${target}.pdf`);
    return scan(d.path(`${target}.pdf`))[0];
  };
  const heart = '--mask heart --shape organic --level 2';
  await showsAnswer(await site.visit(t, addressOf(heart, 'answer'), PHONE),
    d.mazes('--seed qr', heart)[0]);

  const page = await site.visit(t, addressOf('--size 4', 'play'), PHONE);
  const [maze] = d.mazes('--seed qr --size 4');
  await showsMaze(page, maze);
  await walkByKeys(page, maze);
});

test('an answer keeps to the route, and crosses no wall', async (t) => {
  const page = await site.visit(t, '#answer');
  const kinds = [
    ...CHOICES.shape.map((shape) => `--shape ${shape}`), '--mask cat', '--weave 60',
    '--shape organic --mask fish', '--reveal-picture heart', '--lesson multiples:3',
  ];
  for (const options of kinds) {
    const [maze] = desk(t).mazes('--seed line', options);
    await page.getByLabel('Maze code').fill(maze.code.toLowerCase());
    await button(page, 'Show answer').click();
    await showsAnswer(page, maze);
    const { covered, crossed } = await examineAnswer(page, maze);
    assert.ok(covered.includes(maze.start) && covered.includes(maze.goal), options);
    assert.deepEqual(covered.filter((cell) => !maze.solution.includes(cell)), [], options);
    // Shading fills its cells, and a tunnel passes under walls.
    if (!maze.secret && !maze.tunnels.length) assert.equal(crossed, 0, options);
  }
});

test('a lesson’s answer marks its labels, in the browser’s language', async (t) => {
  const page = await site.visit(t, '#answer', { ...PHONE, locale: 'fr-FR' });
  for (const lesson of ['multiples:7', 'alphabet', 'times:6', 'add:20 --shape hexagon']) {
    const [maze] = desk(t).mazes(`--seed sums --language fr --lesson ${lesson}`);
    await page.goto(`#answer?code=${maze.code}`);
    await showsAnswer(page, maze);
    const { solution, labels, choices = [] } = maze;
    const answers = choices.filter(([from, to]) =>
      solution.includes(from) && solution[solution.indexOf(from) + 1] === to);
    const expected = [...solution.map((cell) => labels[cell] || '✓'), ...answers.map((a) => a[2])];
    assert.deepEqual((await page.locator('.right').allTextContents()).sort(), expected.sort());
    assert.ok(maze.instruction.startsWith(await page.textContent('.answer-side > p')), lesson);
  }
});

test('a hidden name or message is asked for, and then shown', async (t) => {
  const page = await site.visit(t, '#answer', PHONE);
  const type = async (text) => {
    await page.getByLabel('to see the answer').fill(text);
    await button(page, 'Check').click();
  };
  for (const option of ['reveal', 'mask-text', 'message']) {
    const [maze] = desk(t).mazes(`--seed hid --${option} Zoë`);
    await page.goto(`#answer?code=${maze.code}`);
    await type('<b>Bo');
    await page.getByRole('alert').filter({ hasText: 'something else' }).waitFor();
    await type('Zoë');
    await showsAnswer(page, maze);
  }
  assert.deepEqual((await page.locator('.letters .right').allTextContents()).sort(), [...'Zoë']);
});

test('a bad code is named, and stays to be mended', async (t) => {
  const page = await site.visit(t, '#answer?code=6DRZ-ZT00-8J8Z');
  assert.match(await page.getByRole('alert').textContent(), /6DRZ-ZT00-8J8Z/);
  assert.equal(await page.getByLabel('Maze code').inputValue(), '6DRZ-ZT00-8J8Z');
  await page.goto('#reprint?code=6DRZ-ZT00-8J8Z');
  await page.locator('.sheets .error', { hasText: '6DRZ-ZT00-8J8Z' }).waitFor();
  assert.ok(await button(page, 'Print').isDisabled());
});

const SCREENS = { desktop: DESKTOP, phone: { ...PHONE, colorScheme: 'dark' } };

for (const [name, options] of Object.entries(SCREENS)) {
  test(`every page is accessible on a ${name}, and fits its width`, async (t) => {
    const d = desk(t);
    const page = await site.visit(t, '#answer', options);
    for (const [address, sign] of [
      ['#answer', '.answer-note'],
      ['#play', '.game-board[aria-busy="false"]'],
      [`#answer?code=${d.codes('--lesson times:6')}`, '.answer-paper .maze'],
      ['#sheet?per-page=2', '.page'],
      [`#answer?code=${d.codes('--reveal Bo')}&reveal=Al`, '.answer-note .error'],
    ]) {
      await page.goto(address);
      await page.locator(sign).first().waitFor();
      await assertAccessible(page);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.equal(width, options.viewport.width, address);
    }
    assert.match(await page.textContent('footer'), /Only the full studio makes\s+Class sets/);
  });
}
