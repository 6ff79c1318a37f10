// The press file: the same pages as the ordinary PDF, in a form that a press accepts.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import test from 'node:test';
import { inkNear, isBlack, isMarked, render, select } from '../support/ink.js';
import { assertBox, assertPressReady, inkCover, source } from '../support/press.js';
import { CFF_LEAK, desk, tool } from '../support/program.js';

/** Every dark pixel of each page has ink within a pixel of it on the other. */
function assertSamePage(d, page) {
  const images = ['press.pdf', 'plain.pdf'].map((name) => render(d.path(name), { page, dpi: 150 }));
  assert.deepEqual([images[0].width, images[0].height], [images[1].width, images[1].height]);
  for (const [one, other] of [images, [...images].reverse()]) {
    const { width, bits } = select(one, isBlack);
    const marks = select(other, isMarked);
    assert.ok(bits.includes(1), `page ${page} is blank`);
    for (let i = bits.indexOf(1); i >= 0; i = bits.indexOf(1, i + 1)) {
      const at = [i % width, Math.floor(i / width)];
      if (!inkNear(marks, at, 1)) assert.fail(`page ${page} differs at ${at}`);
    }
  }
}

function writeBoth(d, ...args) {
  d.run(...args, '--seed one --paper 6x9in --press -o press.pdf');
  d.run(...args, '--seed one --paper 6x9in --no-press -o plain.pdf');
}

test('a book has one layout, whichever library writes it', (t) => {
  const d = desk(t);
  writeBoth(d, 'book -n 24 --shape square,circle,hexagon --printer kdp --author Example');
  const last = d.pages('plain.pdf').findLastIndex((page) => page.trim()) + 1;
  for (const page of [1, 2, 3, 4, 7, 8, 9, last]) assertSamePage(d, page);
  assert.match(source(d.path('plain.pdf')), /\/Outlines/);
  assertPressReady(d.path('press.pdf'), { colors: 'grey' });
});

test('a family that is split over two files prints the letters of each', (t) => {
  const d = desk(t);
  d.write(
    'fonts/fonts.conf',
    `<fontconfig><dir>${d.path('fonts')}</dir><cachedir>${d.path('cache')}</cachedir>
       <match target="scan">
         <edit name="family" mode="assign_replace"><string>Split</string></edit>
       </match>
     </fontconfig>`,
  );
  for (const script of ['Thai', 'Lao']) {
    const file = tool('fc-match', '--format=%{file}', `Noto Sans ${script}:bold`);
    fs.copyFileSync(file, d.path(`fonts/${script}.ttf`));
  }
  d.env.FONTCONFIG_FILE = d.path('fonts/fonts.conf');
  writeBoth(d, '--template bare --size 3 --font Split --title กขคงจฉชซญดตถทนบปผพกຂຄງຈຊຍດຕຖທນບປຜພ');
  assertSamePage(d, 1);
});

test('walls and answers come out the same to the pixel', (t) => {
  const d = desk(t);
  writeBoth(d, '--template bare --shape square,circle,hexagon,octagon --per-page 4 --answers');
  for (const page of [1, 2]) {
    const press = render(d.path('press.pdf'), { page }).rgb;
    const plain = render(d.path('plain.pdf'), { page }).rgb;
    const differing = press.filter((value, i) => Math.abs(value - plain[i]) > 64).length;
    assert.ok(differing < press.length / 5000, `${differing} samples differ on page ${page}`);
  }
});

test('text in any script is drawn where Pango puts it', (t) => {
  for (const title of ['متاهة اليوم ١٢', 'भूलभुलैया की किताब', 'きょうの迷路', 'Łódź fjord, Việt']) {
    const d = desk(t, CFF_LEAK);
    writeBoth(d, ['--title', title, '--footer', `${title} `.repeat(12)], '--size tiny');
    assertSamePage(d, 1);
    assert.ok(tool('pdfinfo', d.path('press.pdf')).includes(title));
  }
});

test('every command that prints can go to press, in black ink alone', (t) => {
  const d = desk(t);
  d.write('class.txt', 'Ada\nBo\n');
  const [code] = d.codes('--seed one');
  const colorful = '--template kids --wall-color navy --answer-color red --paper a5';
  const commands = [
    'sheet --weave 50', 'daily', `reprint ${code}`, `answer ${code}`, 'class class.txt',
    'book -n 2',
  ];
  for (const command of commands) {
    assert.match(d.run(command, colorful, '--press -o out.pdf').stderr, /^Preflight\n {2}pages +\d/m);
    assertPressReady(d.path('out.pdf'), { colors: 'grey' });
    assertBox(d.path('out.pdf'), 'TrimBox', [0, 0, 419.53, 595.28]);
    const pages = inkCover(d.path('out.pdf'));
    assert.ok(pages.every(([cyan, magenta, yellow]) => cyan + magenta + yellow === 0), command);
    assert.ok(pages[0][3] > 0, command);
  }
});

test('dark walls go to press in solid ink, and a grey answer as a tint', (t) => {
  const d = desk(t);
  d.run('answer', d.codes('--seed one'), '--template bare --wall-color #1f2a44 --press -o out.pdf');
  const tints = new Set(source(d.path('out.pdf')).match(/[\d.]+(?= G\b)/g).map(Number));
  assert.equal(tints.size, 2);
  assert.ok(tints.has(0) && Math.max(...tints) > 0.3, [...tints].join());
});

test('a key goes to press with its sheets', (t) => {
  const d = desk(t);
  d.run('--press -o out.pdf --key key.pdf');
  assertPressReady(d.path('key.pdf'), { colors: 'grey' });
});

test('two runs give the same bytes, and other mazes another identifier', (t) => {
  const d = desk(t, { SOURCE_DATE_EPOCH: '1800000000' });
  for (const [name, seed] of [['a', 1], ['b', 1], ['c', 2]]) {
    d.run(`book -n 3 --seed ${seed} --press -o ${name}.pdf --cover ${name}-cover.pdf`);
  }
  assert.ok(d.read('a.pdf').equals(d.read('b.pdf')));
  assert.ok(d.read('a-cover.pdf').equals(d.read('b-cover.pdf')));
  assert.match(tool('pdfinfo', '-isodates', d.path('a.pdf')), /CreationDate: +2027-01-15T08:00:00Z/);
  const identifier = (name) => /\/ID \[\s*<(\w{32})>/.exec(d.read(name).toString('latin1'))[1];
  assert.notEqual(identifier('a.pdf'), identifier('c.pdf'));
});

test('the report goes to standard error, and --quiet drops it', (t) => {
  const d = desk(t);
  const { stdout, stderr } = d.run('--press -o -');
  assert.match(stdout, /^%PDF-1\.3[^]*%%EOF\n$/);
  assert.match(stderr, /narrowest corridor +\d+\.\d\d mm\n/);
  assert.equal(d.run('--press --quiet').stderr, '');
});

test('a full disk is a failure', (t) => {
  const { status, stderr } = desk(t).attempt('--press --format pdf -o /dev/full');
  assert.equal(status, 1);
  assert.match(stderr, /space/i);
});

test('an emoji is refused by name, whether a colour font has it or no font does', (t) => {
  const d = desk(t);
  const hasOutline = tool('fc-list', ':charset=1f9ab:color=false') !== '';
  const hasPicture = tool('fc-list', ':charset=1f9ab:color=true') !== '';
  const args = ['--press -o out.pdf', ['--title', 'Dam \u{1f9ab}']];
  if (hasOutline && !hasPicture) d.run(...args);
  else d.refused(hasPicture ? /colour emoji .*U\+1F9AB/ : /U\+1F9AB/, ...args);
});

test('--press alone is refused for a format that is not PDF', (t) => {
  const d = desk(t);
  for (const format of ['svg', 'png', 'json']) {
    d.refused(/--press has no effect on/, `--press -o out.${format}`);
  }
  d.write('look.ini', 'press = yes\n');
  d.run('--template look.ini -o out.svg');
});
