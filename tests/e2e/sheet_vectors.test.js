// The layout decides the mazes of --fill and --corridor, and a seed gives the same ones for ever.
// Never change a vector: mend the code.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import test from 'node:test';
import { desk } from '../support/program.js';

const MAZES = '--seed frozen -n 5 --shape square,circle,hexagon,triangle,octagon';
const WAYS = ['--fill', '--corridor 3mm', '--fill --corridor 3mm'];

// The page, the first code, and a digest of the codes of every way at every count on a page.
const VECTORS = [
  ['--paper letter --template classic', 'WPJE-FR00-0J0M-75', '9325771c1cc1b571'],
  ['--paper letter --template classroom', 'WPJE-FR00-0J68', 'ff63b8c37f0941ed'],
  ['--paper letter --template kids', 'WPJE-FR00-0J0G-KW', '3aa3a8fd15ba05fb'],
  ['--paper letter --template large-print', 'WPJE-FR00-0J0H-2F', '7e7b0f0c70611f40'],
  ['--paper letter --template bare', 'WPJE-FR00-0J0R-BX', '762e452002fac2e5'],
  ['--paper a4 --template classic', 'WPJE-FR00-0J0P-NG', 'f73ff368fbaaf6a2'],
  ['--paper a4 --template classroom', 'WPJE-FR00-0J0N-PP', 'd7158ceb8c38180f'],
  ['--paper a4 --template kids', 'WPJE-FR00-0J68', 'b9b3972c33a16799'],
  ['--paper a4 --template large-print', 'WPJE-FR00-0J0K-GT', '8133355aa0362193'],
  ['--paper a4 --template bare', 'WPJE-FR00-0J0T-S8', 'd785679c6b9bd803'],
  ['--paper a4 --landscape --footer Foot', 'WPJE-FR00-0J09-VZ', 'a9ff75e32f86c565'],
  ['--paper letter --doors random --title=', 'WPJE-FR20-0J0Q-JQ', 'c7c02e07417f4308'],
  ['--paper a5 --margin 5mm --wall 1pt', 'WPJE-FR00-0J0N-PP', '186045038a3d693b'],
];

for (const [page, first, digest] of VECTORS) {
  test(page, (t) => {
    const d = desk(t);
    const codes = [1, 2, 4, 6, 9].flatMap((count) =>
      WAYS.flatMap((way) => d.codes(MAZES, page, `--per-page ${count}`, way)));
    assert.equal(codes[0], first);
    assert.equal(createHash('sha256').update(codes.join(' ')).digest('hex').slice(0, 16), digest);
  });
}
