// The committed gallery keeps up with the catalogue.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { desk } from '../support/program.js';

const docs = new URL('../../docs/', import.meta.url);

test('the gallery has a picture of every shape, style, mask and template', (t) => {
  const d = desk(t);
  const page = fs.readFileSync(new URL('gallery.md', docs), 'utf8');
  for (const option of ['shape', 'style', 'mask', 'template']) {
    for (const name of d.list(`${option}s`)) {
      const picture = `images/gallery/${option}-${name}.svg`;
      assert.ok(page.includes(picture), `no ${picture}; run make gallery`);
      assert.ok(fs.existsSync(new URL(picture, docs)), picture);
    }
  }
});
