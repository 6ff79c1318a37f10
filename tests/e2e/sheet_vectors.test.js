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
  ['--paper letter --template classic', 'WPJE-FR00-0J0M-75', '9d6adf8ddde0a680'],
  ['--paper letter --template classroom', 'WPJE-FR00-0J68', '91821733d261a9ef'],
  ['--paper letter --template kids', 'WPJE-FR00-0J0G-KW', '5222a4073af5bdd8'],
  ['--paper letter --template large-print', 'WPJE-FR00-0J0H-2F', '052a03b421ca91d8'],
  ['--paper letter --template bare', 'WPJE-FR00-0J0R-BX', '762e452002fac2e5'],
  ['--paper a4 --template classic', 'WPJE-FR00-0J0P-NG', '08bdf61d6986f33d'],
  ['--paper a4 --template classroom', 'WPJE-FR00-0J0N-PP', '62a30bac4ad6f98b'],
  ['--paper a4 --template kids', 'WPJE-FR00-0J68', '04b7081067847693'],
  ['--paper a4 --template large-print', 'WPJE-FR00-0J0K-GT', 'cd48b51fa3aa4925'],
  ['--paper a4 --template bare', 'WPJE-FR00-0J0T-S8', 'd785679c6b9bd803'],
  ['--paper a4 --landscape --footer Foot', 'WPJE-FR00-0J09-VZ', 'a54dbffff7ce0fef'],
  ['--paper letter --doors random --title=', 'WPJE-FR20-0J0Q-JQ', 'c7c02e07417f4308'],
  ['--paper a5 --margin 5mm --wall 1pt', 'WPJE-FR00-0J0N-PP', '269e0129f6ecf19a'],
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
