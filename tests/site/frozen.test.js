// The engine's frozen vectors, compiled from the same C files, pass in WebAssembly.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import { tool } from '../support/program.js';
import { siteFolder } from '../support/site.js';

for (const file of fs.readdirSync('tests/maze').filter((name) => name.endsWith('vectors.c'))) {
  test(file, () => {
    const program = path.join(siteFolder, '../wasm/tests/maze', file.replace(/c$/, 'wasm'));
    const printed = tool(process.execPath, '--experimental-wasi-unstable-preview1',
      'tests/site/run_wasm.js', program);
    const defined = fs.readFileSync(`tests/maze/${file}`, 'utf8').match(/(?<=^TEST\()\w+/gm);
    assert.deepEqual(printed.match(/(?<=^passed )\w+/gm).sort(), defined.sort());
  });
}
