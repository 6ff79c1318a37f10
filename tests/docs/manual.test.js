// The manual describes the program and the code as they are.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { CFF_LEAK, desk, program } from '../support/program.js';

const read = (file) => fs.readFileSync(file, 'utf8');
const filesUnder = (name) =>
  fs.statSync(name).isFile()
    ? [name]
    : fs.readdirSync(name).flatMap((each) => filesUnder(`${name}/${each}`));
const docs = fs.readdirSync('docs').filter((name) => name.endsWith('.md'));
const pages = ['README.md', ...docs.map((name) => `docs/${name}`)];

test('includes point one way, in the order of the architecture page', () => {
  const table = /## Folders([^]*?)\n## /.exec(read('docs/architecture.md'))[1];
  const order = table.match(/(?<=^\| `)\w+/gm);
  assert.deepEqual([...order].sort(), fs.readdirSync('src').sort());
  order.forEach((folder, rank) => {
    for (const file of filesUnder(`src/${folder}`)) {
      for (const used of read(file).match(/(?<=#include ")\w+(?=\/)/g) ?? []) {
        assert.ok(order.indexOf(used) <= rank, `${file} includes ${used}`);
      }
    }
  });
});

test('planners and layouts read no option, and reach for no writer', () => {
  const folders = ['document', 'layout', 'sheet', 'book', 'cover'];
  const files = folders.flatMap((name) => filesUnder(`src/${name}`));
  const reaches = /\bOPTION_|\boptions_\w+\(|#include "(?:options|output)\//;
  assert.deepEqual(files.filter((file) => reaches.test(read(file))), []);
});

test('the files that make pages depend on one another in no circle', () => {
  const stem = (file) => file.replace(/^src\/|\.[ch]$/g, '');
  const uses = new Map();
  const folders = ['document', 'layout', 'sheet', 'book', 'printer', 'cover', 'job'];
  for (const file of folders.flatMap((name) => filesUnder(`src/${name}`))) {
    const used = (read(file).match(/(?<=#include ")[^"]+/g) ?? []).map(stem);
    const others = used.filter((name) => name !== stem(file));
    uses.set(stem(file), [...(uses.get(stem(file)) ?? []), ...others]);
  }
  const sound = new Set();
  const visit = (name, trail) => {
    assert.ok(!trail.includes(name), [...trail, name].join(' -> '));
    if (!sound.has(name)) uses.get(name)?.forEach((used) => visit(used, [...trail, name]));
    sound.add(name);
  };
  uses.forEach((_, name) => visit(name, []));
});

test('every option is in the manual', () => {
  const manual = pages.map(read).join('\n');
  const table = filesUnder('src/options/table').map(read).join('\n');
  const names = table.match(/(?<=^(?:OPTION|WORDS|TEXT)\(\w+, ")[\w-]+/gm);
  assert.ok(names.length > 90);
  assert.deepEqual(names.filter((name) => !new RegExp(`[\`-]${name}\\b`).test(manual)), []);
});

test('every link leads somewhere', () => {
  for (const page of pages) {
    for (const [, file, anchor] of read(page).matchAll(/\]\(([^)#:]*)(?:#([^)]+))?\)/g)) {
      const target = file ? path.join(path.dirname(page), file) : page;
      assert.ok(fs.existsSync(target), `${page}: ${file}`);
      const heading = anchor && new RegExp(`^#+ ${anchor.replaceAll('-', '.')}$`, 'im');
      if (heading) assert.match(read(target).replaceAll("'", ''), heading);
    }
  }
});

// The games and the server wait for a person, and have tests of their own.
const printingCommands = (text) =>
  text.replaceAll('\\\n', '').match(/^ *mazepress(?! (?:play|serve)\b)(?: .*)?$/gm);

for (const page of pages) {
  const blocks = read(page).match(/^```sh\n[^]*?^```|^ {4}mazepress.*/gm) ?? [];
  const commands = printingCommands(blocks.join('\n'));
  if (!commands) continue;
  test(`every command in ${page} runs`, (t) => {
    const d = desk(t);
    d.write('roster.csv', 'Name,Level\nZoë Adler,2\nBo Lind,3.5\n');
    d.run('--shape circle --size 1 --template bare --wall 15mm --dpi 50 -o clipart.png');
    const env = { ...d.env, PATH: `${path.dirname(program)}:${d.env.PATH}` };
    for (const command of commands) {
      const leaks = /--language (?:ja|zh)/.test(command) ? CFF_LEAK : {};
      const options = { cwd: d.folder, env: { ...env, ...leaks }, encoding: 'utf8' };
      const result = spawnSync('sh', ['-c', command], options);
      assert.equal(result.status, 0, `${command}: ${result.stderr}`);
    }
  });
}
