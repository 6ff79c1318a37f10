// Other threads only give a run a head start, so nothing that it makes or says may depend on them.
import assert from 'node:assert/strict';
import test from 'node:test';
import { desk } from '../support/program.js';

/** Runs a command with one job and with three, and returns the outcome that both must have. */
function sameWithAnyJobs(t, command, inputs = {}) {
  const [alone, together] = [1, 3].map((jobs) => {
    const d = desk(t, { SOURCE_DATE_EPOCH: '1800000000' });
    for (const [name, text] of Object.entries(inputs)) d.write(name, text);
    const { status, stderr } = d.attempt(command, `--seed s --jobs ${jobs}`);
    return { status, stderr, files: d.files().map((name) => [name, d.read(name)]) };
  });
  assert.deepEqual(together, alone);
  return alone;
}

const CHAPTERS = `version = 1
[Turns]
count = 5
shape = square, hexagon
level = 2-3
[Alike]
count = 16
size = 4
level = 1
[More turns]
count = 7
shape = square, hexagon
level = 2-3
`;

test('graded sheets, their key and a booklet are the same with any --jobs', (t) => {
  for (const more of ['--key k.pdf', '--booklet --answers']) {
    assert.equal(sameWithAnyJobs(t, `-n 26 --size tiny --winding ${more} -o m.pdf`).status, 0);
  }
  assert.equal(sameWithAnyJobs(t, '-n 12 --level 2-4 -o m.json').status, 0);
});

test('so is a class set', (t) => {
  const inputs = { 'class.csv': 'Name,Level\nAna,2\nBen,4\nCy,\nDee,3\n' };
  assert.equal(sameWithAnyJobs(t, 'class class.csv -n 2 -o m.json', inputs).status, 0);
});

test('so is a press book, even where a maze repeats and is drawn again', (t) => {
  const command = 'book b.ini --printer kdp --cover c.pdf -o b.pdf';
  const { status, stderr } = sameWithAnyJobs(t, command, { 'b.ini': CHAPTERS });
  assert.equal(status, 0, stderr);
});

test('and so are warnings and errors', (t) => {
  const warned = sameWithAnyJobs(t, '-n 6 --size 4 --level 1-9 -o m.json');
  assert.match(warned.stderr, /out of reach/);
  const few = sameWithAnyJobs(t, 'book -n 16 --size 3 --level 1 -o m.json');
  assert.match(few.stderr, /they only repeat/);
  const refused = sameWithAnyJobs(t, '-n 30 --size tiny --title \u{10fffd}{n} -o m.pdf');
  assert.match(refused.stderr, /U\+10FFFD/);
  assert.deepEqual([refused.status, refused.files], [2, []]);
});
