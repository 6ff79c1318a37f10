// A teacher who keeps a seed gets these mazes for ever.
import assert from 'node:assert/strict';
import test from 'node:test';
import { desk } from '../support/program.js';

const vectors = {
  '--spares 1': ['T553-H000-0520', '08YX-DB01-R999', 'SDWJ-BV00-081C', 'J0Y5-NX01-R846', 'T7DJ-FC02-09FC'],
  '--same': ['WSDP-1S01-R51M', '841K-X101-R9S7', 'NPTM-RM00-08CA', 'NPTM-RM00-08CA'],
  '--level 3-5 --count 2': ['T553-H000-0520', '8A5E-2Z02-06QK', 'HBCR-VH00-07CJ', '50PN-ZR00-0CAG', 'SDWJ-BV00-081C', 'CTGW-HG01-R8QC', 'J0Y5-NX01-R846', '5R06-1W02-082N'],
};

test('a roster and a seed give the frozen codes', (t) => {
  const at = desk(t);
  at.input = 'Name;Level;Class\nZoë Adler;2;\nAna Ruiz;3,5;4B\nAna Ruiz;3,5;4B\n李明;;\n';
  for (const [args, codes] of Object.entries(vectors)) {
    assert.deepEqual(at.codes('class - --seed frozen', args), codes, args);
  }
});
