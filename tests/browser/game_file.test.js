// The game as one HTML file, opened from the disk with no server.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { assertAccessible } from '../support/axe.js';
import { launchBrowser, openPage } from '../support/browser.js';
import {
  button, cellPixels, hamsterCell, inkAt, recordOf, settle, showsMaze, status, walkByKeys,
} from '../support/game.js';
import { desk } from '../support/program.js';

const browser = await launchBrowser();
after(() => browser.close());

const TINY = '--size tiny --seed file';
const NAME = '</script><b>Émile';

/** Opens what the command writes as HTML. The mazes are what it writes as JSON. */
async function openFile(t, ...args) {
  const here = desk(t);
  here.write('roster.txt', `${NAME}\nAda\n`);
  here.run(...args, '-o maze.html');
  const mazes = here.mazes(...args);
  const page = await openPage(t, browser);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(here.path('maze.html')).href);
  await showsMaze(page, mazes[0]);
  return { page, mazes, requests, here };
}

test('the file plays its mazes in turn, and loads nothing else', async (t) => {
  const { page, mazes, requests } =
    await openFile(t, TINY, '-n 3 --shape square,circle,hexagon');
  for (const maze of mazes) {
    await showsMaze(page, maze);
    await walkByKeys(page, maze);
    await status(page, 'Solved').waitFor();
    await button(page, 'Next maze').click();
  }
  assert.deepEqual(requests.filter((url) => !url.startsWith('data:')), [page.url()]);
  assert.equal(await page.getByText(/^(Print|New maze|Daily maze)$/).count(), 0);
});

test('the file keeps its place, its ticks and each maze’s run', async (t) => {
  const { page, mazes } = await openFile(t, TINY, '-n 3');
  await walkByKeys(page, mazes[0]);
  await button(page, 'Previous').click();
  await showsMaze(page, mazes[2]);
  await walkByKeys(page, mazes[2], mazes[2].solution.slice(0, 4));
  await page.reload();
  await showsMaze(page, mazes[2]);
  assert.equal(await hamsterCell(page), mazes[2].solution[3]);
  assert.deepEqual(await page.getByRole('option').allTextContents(),
    ['Maze 1 of 3 ✓', 'Maze 2 of 3', 'Maze 3 of 3']);
  await assertAccessible(page);
});

test('pupils who share a maze have a title and a run each, and no name is stored', async (t) => {
  const { page, mazes } =
    await openFile(t, 'class roster.txt --same', TINY, ['--title', 'Maze for {name}']);
  const [maze] = mazes;
  assert.equal(mazes[1].code, maze.code);
  await walkByKeys(page, maze, maze.solution.slice(0, 4));
  await button(page, 'Hint').click();
  await button(page, 'Next').click();
  await page.getByRole('heading', { level: 1, name: 'Maze for Ada' }).waitFor();
  assert.equal(await page.title(), 'Maze for Ada');
  assert.equal(await hamsterCell(page), maze.start);
  await walkByKeys(page, maze);
  assert.deepEqual((await recordOf(page, 'Tiny square')).slice(0, 2), ['1', '1']);
  await button(page, 'Previous').click();
  assert.equal(await hamsterCell(page), maze.solution[3]);
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /Ada|Émile/);
});

test('the key’s file leaves the puzzle unaided, and scores nothing', async (t) => {
  const { page, mazes: [maze], here } = await openFile(t, TINY);
  const puzzle = page.url();
  here.run('answer', maze.code, '-o key.html');
  await page.goto(pathToFileURL(here.path('key.html')).href);
  await showsMaze(page, maze);
  await walkByKeys(page, maze);
  await page.goto(puzzle);
  await showsMaze(page, maze);
  await walkByKeys(page, maze);
  assert.deepEqual((await recordOf(page, 'Tiny square')).slice(0, 2), ['1', '1']);
});

test('an answer that has been seen still counts after Start again', async (t) => {
  const { page, mazes: [maze] } = await openFile(t, TINY);
  await button(page, 'Show answer').dblclick();
  await page.reload();
  for (const goals of ['1', '2']) {
    await button(page, 'Start again').click();
    await walkByKeys(page, maze);
    assert.deepEqual((await recordOf(page, 'Tiny square')).slice(0, 3), [goals, '0', '–']);
  }
});

test('a run begun in a file of release 1 goes on there, and in one made anew', async (t) => {
  const { page, here } = await openFile(t, TINY);
  await page.goto(pathToFileURL('tests/compat/files/saved/game.html').href);
  const [maze] = JSON.parse(await page.locator('#mazes').textContent()).mazes;
  await showsMaze(page, maze);
  const [pixel] = await cellPixels(page, maze, [maze.solution[1]]);
  await page.mouse.click(pixel.x, pixel.y);
  here.run('reprint', maze.code, '-o anew.html');
  for (const address of [pathToFileURL(here.path('anew.html')).href, page.url()]) {
    await page.goto(address);
    await button(page, 'Continue').click();
    assert.equal(await hamsterCell(page), maze.solution[1]);
  }
});

test('a lone maze is continued after a reload, or started again', async (t) => {
  const { page, mazes: [maze] } = await openFile(t, TINY);
  await walkByKeys(page, maze, maze.solution.slice(0, 4));
  for (const [choice, cell] of [['Continue', maze.solution[3]], ['Start again', maze.start]]) {
    await page.reload();
    await button(page, choice).click();
    assert.equal(await hamsterCell(page), cell);
  }
});

test('a title and names that look like markup stay text', async (t) => {
  const title = '</title><b>Zoë & "co" %s';
  const { page } = await openFile(t, 'class roster.txt', TINY, ['--title', title]);
  assert.equal(await page.title(), title);
  assert.equal(await page.getByRole('heading', { level: 1 }).textContent(), title);
  await page.getByRole('heading', { name: NAME }).waitFor();
  assert.equal(await page.locator('b').count(), 0);
});

test('a title about one maze does not name the whole file', (t) => {
  const here = desk(t);
  here.write('roster.txt', 'Ada\n');
  for (const [command, title] of [['class roster.txt', 'For {name}'], ['daily', 'For {date}']]) {
    assert.match(here.run(command, ['--title', title], '--format html -o -').stdout,
      /<title>mazepress</);
  }
});

test('a file of answers opens with the answer drawn', async (t) => {
  const [code] = desk(t).codes(TINY);
  const { page, mazes: [maze] } = await openFile(t, 'answer', code);
  assert.deepEqual([...new Set(await inkAt(page, maze, maze.solution))], ['answer']);
});

test('a workbook can be played', async (t) => {
  const { page, mazes } = await openFile(t, 'book', TINY, '-n 4');
  assert.equal(await page.getByRole('option').count(), mazes.length);
  await walkByKeys(page, mazes[0]);
  await status(page, 'Solved').waitFor();
});

test('a daily maze of another day builds no streak', async (t) => {
  const { page, mazes: [maze] } = await openFile(t, 'daily --date 2001-02-03');
  await page.getByRole('heading', { name: 'February 3 maze' }).waitFor();
  await walkByKeys(page, maze);
  const { streak } = await page.evaluate(() => JSON.parse(localStorage['mazepress.game.v1']));
  assert.equal(streak.days, 0);
});

test("a message's letters are drawn in their cells", async (t) => {
  const { page, mazes: [maze] } = await openFile(t, '--size 6 --seed file --message HHHHHH');
  await settle(page);
  const inked = await page.locator('.game-board canvas').last().evaluate((canvas, cells) => {
    const pen = canvas.getContext('2d');
    const transform = pen.getTransform();
    return cells.map(([x, y]) => {
      const corner = transform.transformPoint({ x: x - 0.2, y: y - 0.2 });
      const side = 0.4 * transform.a;
      return pen.getImageData(corner.x, corner.y, side, side).data.some(Boolean);
    });
  }, maze.cells);
  assert.deepEqual(inked.slice(1), maze.labels.slice(1).map(Boolean));
});

test('each maze has the characters of its theme', async (t) => {
  const { page, mazes } = await openFile(t, TINY, '-n 2 --theme ocean');
  const picture = (sprite) => page.locator(sprite).evaluate((element) =>
    getComputedStyle(element, '::before').backgroundImage);
  await status(page, 'Drag the turtle to the octopus').waitFor();
  const first = [await picture('.game-hamster'), await picture('.game-flag')];
  await walkByKeys(page, mazes[0]);
  await button(page, 'Next maze').click();
  await status(page, 'Drag the dolphin to the beach ball').waitFor();
  const second = [await picture('.game-hamster'), await picture('.game-flag')];
  assert.equal(new Set([...first, ...second]).size, 4);
});
