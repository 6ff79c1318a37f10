// The site answers and prints in Firefox too.
import assert from 'node:assert/strict';
import test from 'node:test';
import { FIREFOX, launchFirefox } from '../support/firefox.js';
import { desk } from '../support/program.js';
import { codesIn, hostSite } from '../support/site.js';

test('Firefox plays, shows an answer and prints a sheet', { skip: !FIREFOX }, async (t) => {
  const d = desk(t);
  const host = await hostSite();
  t.after(host.stop);
  const firefox = await launchFirefox(d.folder);
  try {
    const [maze] = d.mazes('--shape organic --size small');
    await firefox.go(`${host.address}#play?code=${maze.code}`);
    await firefox.find(`//*[@data-cell="${maze.start}"]`);

    const [code] = d.codes('--message Hi');
    await firefox.go(`${host.address}#answer?code=${code}&message=Hi`);
    await firefox.find('//*[@class="letters"]');

    await firefox.go(`${host.address}#sheet?seed=fox&per-page=2&count=4&paper=letter`);
    await firefox.find('//*[@class="pages"][@aria-busy="false"]');
    d.write('out.pdf', await firefox.print());
    const codes = d.codes('--seed fox -n 4');
    assert.deepEqual(d.pages('out.pdf').map(codesIn), [codes.slice(0, 2), codes.slice(2), codes]);
  } finally {
    await firefox.quit();
  }
});
