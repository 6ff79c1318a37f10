// Help, lists, and the requests that are refused.
import assert from 'node:assert/strict';
import test from 'node:test';
import { desk } from '../support/program.js';

test('a wrong request names its cause and the mend, and writes nothing', (t) => {
  const d = desk(t);
  const cases = [
    ['--shape cirle', /unknown shape "cirle"; did you mean "circle"\?/],
    ['--anwsers', /did you mean "answers"/],
    ['dayly', /did you mean "daily"/],
    ['--title', /needs a value/],
    ['reprint', /CODE/],
    ['sheet extra', /unexpected "extra"/],
    ['--shape circle --style stick-toppling', /digging.*wall-growing/],
    ['--shape circle --size 4x5', /circle/],
    ['--shape hexagon --weave 10', /square/],
    ['--per-page 3', /1, 2, 4, 6 or 9/],
    ['--level 14', /1 to 13/],
    ['--count 1,000', /whole number/],
    ['--margin 5', /needs a unit/],
    ['--margin 5in', /leaves no room/],
    ['--wall 9mm', /wider than.*thinner --wall/],
    ['--size 1500', /wider than/],
    ['--corridor 30cm', /no square maze/],
    ['--template kidz', /did you mean "kids"/],
    ['--template none.ini', /cannot read "none.ini"/],
    ['-o m.doc', /file ending "doc"/],
    ['-o m.svg --format pdf', /does not go with/],
    ['-n 2 --format svg -o -', /holds one page/],
    ['--pages 2', /no page 2/],
  ];
  for (const [request, message] of cases) d.refused(message, request);
});

test('an option that would have no effect is refused', (t) => {
  const d = desk(t);
  const requests = [
    'daily --seed 1', 'daily --shape circle', '--days 3', '--dpi 100', '--answers-per-page 4',
    'list shapes --paper a4', '--port 80', '--pages 1 -o m.json', '--open -o -',
  ];
  for (const request of requests) d.refused(/no effect/, request);
});

test('each limit is refused at once', (t) => {
  const d = desk(t);
  d.write('big.ini', Buffer.alloc((8 << 20) + 1, '\n'));
  d.refused(/4,000,000/, '--size 2001 -o m.json');
  d.refused(/4,000,000/, '--size 99999999999x99999999999');
  d.refused(/100000/, '--count 100001');
  d.refused(/36600/, 'daily --days 36601');
  d.refused(/8 MiB/, '--template big.ini');
  d.refused(/500 characters/, '--title', 'é'.repeat(501));
  d.refused(/200 in/, '--paper 201x10in');
  d.refused(/over the limit; use --dpi 163/, '--paper 200x200in -o m.png');
});

test('a fault in a template names its line', (t) => {
  const d = desk(t);
  const cases = [
    ['\n\ntitel = x', /t\.ini, line 3: .*did you mean "title"/],
    ['shape = circle\nstyle = eller', /t\.ini, line 2: .*eller/],
    ['version = 2', /line 1: .*newer mazepress/],
    ['output = t.ini', /line 1: a template cannot set "output"/],
  ];
  for (const [text, message] of cases) {
    d.write('t.ini', text);
    d.refused(message, '--template t.ini');
  }
});

test('walls that close the gaps name a size that prints, where a size can be chosen', (t) => {
  const d = desk(t);
  const crowded = '--per-page 9 --paper a5 -o m.pdf';
  const [, size] = d.attempt('--size 400', crowded).stderr.match(/wider than.*--size (\d+)/);
  d.run('--size', size, crowded);
  d.refused(/wider than/, `--size ${Number(size) + 1}`, crowded);
  const [code] = d.codes('--size 400');
  d.refused(/between them; try fewer mazes on a page or a larger --paper/, 'reprint', code, crowded);
});

test('the size that a warning of narrow corridors names gets no warning', (t) => {
  const d = desk(t);
  for (const shape of d.list('shapes')) {
    const warning = d.run(`--shape ${shape} --size huge --per-page 6 -o m.pdf`).stderr;
    const [, size] = /warning: corridors of [01]\.\d mm.* --size (\w+)/.exec(warning);
    assert.doesNotMatch(d.run(`--shape ${shape} --size ${size} --per-page 6 -o m.pdf`).stderr, /warn/);
  }
});

test('options follow the GNU conventions and ignore letter case', (t) => {
  const d = desk(t);
  const plain = d.codes('sheet --shape circle --count 2 --seed x --doors centre');
  assert.deepEqual(d.codes('--SHAPE=Circle -qn2 --seed=x --doors Center SHEET'), plain);
});

test('every command has help that starts with examples', (t) => {
  const d = desk(t);
  const overview = d.run('--help').stdout;
  const names = /Commands.*\n([^]*?)\n\n/.exec(overview)[1].match(/(?<=^ {2})\w+/gm);
  assert.equal(names.length, 10);
  for (const name of names) assert.match(d.run(name, '--help').stdout, /^.*\n\nExamples:\n {2}maze/);
  assert.doesNotMatch(d.run('daily --help-all').stdout, /--shape/);
  for (const name of ['', ...names]) {
    const [brief, all] = ['--help', '--help-all'].map((flag) => d.run(name, flag).stdout);
    assert.ok(brief.split('\n').length <= 36, `${name} --help fits a screen`);
    for (const option of brief.match(/(?<=^ {2}(-\w, )?)--[a-z-]+/gm) ?? []) {
      assert.ok(all.includes(`${option} `), `${name} takes ${option}`);
    }
  }
  assert.match(d.run('--version').stdout, /^mazepress \d+\.\d+\.\d+\n$/);
});

test('help and refusals name every choice', (t) => {
  const d = desk(t);
  assert.match(d.run('serve --help').stdout, /What is shown:\n {2}--open/);
  assert.doesNotMatch(d.run('serve --help').stdout, /Which file/);
  assert.match(d.run('book --help').stdout, /Usage: .*\.ini.*\.zip/);
  d.refused(/say what to list: shapes, .*themes.* or \w+$/m, 'list');
});

test('a maze that text cannot show is written in just the formats that the refusal names', (t) => {
  const d = desk(t);
  for (const [maze, formats] of [
    ['--lesson even', 'PDF, SVG, PNG, HTML or JSON'],
    ['--message Hi', 'PDF, SVG, PNG, HTML or JSON'],
    ['--shape circle', 'PDF, SVG, PNG, HTML or JSON'],
    ['--lesson times:6', 'PDF, SVG, PNG or JSON'],
  ]) {
    d.refused(new RegExp(`as ${formats}$`, 'm'), maze, '-o a.txt');
    if (formats.includes('HTML')) d.run(maze, '-o a.html');
    else d.refused(new RegExp(`as ${formats}$`, 'm'), maze, '-o b.html');
  }
});

test('each list gives a name and a description on every line', (t) => {
  const d = desk(t);
  for (const what of ['shapes', 'styles', 'sizes', 'papers', 'templates', 'masks', 'printers']) {
    assert.match(d.run('list', what).stdout, /^([a-z0-9-]+ +\S.*\n){3,}$/, what);
  }
});

test('a mend is one that the command takes', (t) => {
  const d = desk(t);
  assert.match(d.run('--per-page 9 --size large').stderr, /narrow.*--size \d+/);
  assert.match(d.run('daily --days 9 --per-page 9').stderr, /narrow for a pencil; try fewer/);
  d.refused(/a thinner --wall, or a lower --answers-per-page/,
    '--size 60 --wall 1mm --key k.pdf --answers-per-page 9');
});

test('--fill says when it can do nothing', (t) => {
  const d = desk(t);
  assert.match(d.run('--fill --shape circle').stderr, /--fill has no effect/);
  assert.match(d.run('--fill --mask cat').stderr, /--fill has no effect/);
  assert.doesNotMatch(d.run('--fill --shape circle,square -n 2').stderr, /warning/);
});

test('a mistake in a long graded run is found before the grading', (t) => {
  const d = desk(t);
  const long = '--count 100000 --level 1-10'; // minutes of work, if it began
  d.refused(/"Nope" is not installed/, long, '--font Nope');
  d.refused(/no such folder/, long, '--key nowhere/k.pdf');
  d.refused(/it is a folder/, long, '-o .');
  d.refused(/only square mazes/, long, '--shape square,circle -o m.txt');
  d.refused(/holds one page/, long, '--format svg -o -');
  d.refused(/written twice/, long, '-o m.pdf --key m.pdf');
  d.refused(/no page 200000/, long, '--pages 200000');
  d.refused(/--dpi \d+ or less/, long, '--paper 200x200in -o m.png');
  d.refused(/thinner --wall/, long, '--wall 3mm');
  d.refused(/ends at maze 1,000,000/, long, '--first 950000');
});

test('trying a long run first changes none of its mazes or files', (t) => {
  const d = desk(t);
  const options = '--level 2 --seed long --shape square,circle,hexagon';
  const codes = d.codes(options, '-n 102');
  assert.deepEqual(codes, [1, 52].flatMap((first) => d.codes(options, `-n 51 --first ${first}`)));
  d.run(options, '-n 102 -o {code}/{n}.json');
  assert.deepEqual(d.files(), [...codes].sort());
});
