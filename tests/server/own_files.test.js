// A request brings its own files in a zip archive, and recent plans are kept.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { desk } from '../support/program.js';
import { startServer } from '../support/server.js';
import { archive, ask } from './client.js';

process.env.SOURCE_DATE_EPOCH = '1800000000';
process.env.LC_ALL = 'C.UTF-8';
const server = await startServer();
after(() => server.stop());

const picture = (path) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="${path}"/></svg>`;
const FILES = {
  'gem.svg': picture('M5 0 10 5 5 10 0 5z'),
  'pets/a.svg': picture('M0 0h9v9z'),
  'pets/b.svg': picture('M0 0v9h9z'),
  'words.csv': 'Right,Wrong\ncat,kat\ndog,dogg\nsun,sunn\n',
  'look.ini': 'title = Mine\nlogo = gem.svg\n',
};

const post = async (path, files) => ask(server.address, path, { body: await archive(files) });

test('masks, pictures, themes, lessons and templates are read as from the disk', async (t) => {
  const d = desk(t);
  for (const [name, text] of Object.entries(FILES)) d.write(name, text);
  const uses = { mask: 'gem.svg', start: 'gem.svg', theme: 'pets/', lesson: 'words.csv',
    template: 'look.ini' };
  for (const [option, name] of Object.entries(uses)) {
    d.run(`--seed 1 --${option} ${name} -o out.pdf`);
    const { bytes, status, text } = await post(`/sheet.pdf?seed=1&${option}=${name}`, FILES);
    assert.ok(bytes.equals(d.read('out.pdf')), `${option}: ${status === 200 || text}`);
  }
  const { text } = await post('/class.json?mask=gem.svg', { ...FILES, roster: 'Ann\n' });
  const [{ name, mask }] = JSON.parse(text).mazes;
  assert.deepEqual([name, mask], ['Ann', 'custom']);
});

test('no file of the disk can be named, in the query or from the archive', async (t) => {
  const d = desk(t);
  d.write('gem.svg', FILES['gem.svg']);
  const real = d.path('gem.svg');
  const naming = { ...FILES, 'look.ini': `logo = ${real}`, 'pets/theme.ini': `collect = ${real}` };
  for (const query of [`mask=${real}`, `start=pets/../../../..${real}`, `theme=${d.folder}`,
    'template=look.ini', 'theme=pets/']) {
    assert.equal((await post(`/sheet.pdf?${query}`, naming)).status, 400, query);
  }
  assert.equal((await ask(server.address, '/sheet.pdf?mask=gem.svg')).status, 400);
});

test('the command opens a book\'s archive, even one made by zipping its folder', async (t) => {
  const d = desk(t);
  const book = 'seed = 1\ncount = 1\nmask = gem.svg\n';
  d.write('in/a.zip', await archive({ 'My/Book.ini': book, 'My/gem.svg': FILES['gem.svg'] }));
  d.write('none.zip', await archive(FILES));
  assert.equal(d.mazes('book in/a.zip')[0].mask, 'custom');
  d.refused(/none\.zip: this archive has no book\.ini/, 'book none.zip');
});

test('a page from a kept plan is the command\'s, warnings and all', async (t) => {
  const d = desk(t);
  const get = (query) => ask(server.address, `/sheet.svg?count=3&size=tiny&level=9&${query}`);
  for (const query of ['seed=1', 'seed=2', 'seed=1&name-line', 'seed=1&no-name-line']) {
    for (const page of [1, 3]) {
      const flags = `&${query}`.replaceAll('&', ' --');
      d.run(`--count 3 --size tiny --level 9 ${flags} --pages ${page} -o out.svg`);
      const { bytes, headers } = await get(`${query}&pages=${page}`);
      assert.ok(bytes.equals(d.read('out.svg')), `${query}, page ${page}`);
      assert.match(headers['mazepress-warning'], /reach/);
    }
  }
  assert.notEqual((await get('pages=1')).text, (await get('pages=1')).text);
});
