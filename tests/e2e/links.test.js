// --link: a QR code beside each maze, read back from the ink.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { desk, tool } from '../support/program.js';
import { scan, scanPicture } from '../support/qr.js';

const SITE = 'https://example.org/mazes/';
const LINK = `--link ${SITE}`;

const addresses = (codes, target = 'answer', site = SITE) =>
  codes.map((code) => `${site}#${target}?code=${code}`).sort();

/** The page must hold the address of each maze that the same run has with no link. */
function assertLinked(d, args, { page = 1, pick = (codes) => codes } = {}) {
  d.run(args, LINK, '-o linked.pdf');
  assert.deepEqual(scan(d.path('linked.pdf'), page), addresses(pick(d.codes(args))), args);
}

test('each maze of a sheet has its own code, however many share the page', (t) => {
  const d = desk(t);
  for (const count of [1, 2, 4, 6, 9]) {
    assertLinked(d, `--seed qr --paper a5 --size 6 --shape square,circle --per-page ${count}`);
  }
});

test('every look leaves the code readable, and the maze as it was', (t) => {
  const d = desk(t);
  for (const look of [
    '--theme ocean --level 2', '--theme space --per-page 2 --size 5', '--fill --landscape',
    '--template bare --mask cat', '--language ar --lesson times:6', '--template kids',
    '--text-color yellow --wall-color red --text-size 300', '--reveal-picture heart',
    '--mask star --weave 50 --braid 20 --size 31x33',
  ]) assertLinked(d, `--seed qr ${look}`);
  for (const paper of ['--crop', '--press', '--booklet']) {
    d.run('--seed qr', paper, LINK, '-o paper.pdf');
    assert.deepEqual(scan(d.path('paper.pdf')), addresses(d.codes('--seed qr')), paper);
  }
});

test('daily and reprinted mazes have one, and answers have none', (t) => {
  const d = desk(t);
  assertLinked(d, 'daily --date 2027-03-01 --previous-answer');
  assertLinked(d, 'daily --date 2027-03-01 --previous-answer --paper 85x120mm --margin 2mm');
  assertLinked(d, 'reprint PRFK-R400-0J52');
  d.run('--answers', LINK, '-o both.pdf');
  assert.deepEqual(scan(d.path('both.pdf'), 2), []);
});

test('a poster has its code whole on a corner tile', (t) => {
  const d = desk(t);
  d.run('--seed qr --paper a2 --tile a4', LINK, '-o poster.pdf');
  const found = d.pages('poster.pdf').flatMap((_, i) => scan(d.path('poster.pdf'), i + 1));
  assert.deepEqual(found, addresses(d.codes('--seed qr')));
});

test('the longest address opens the game, and the code keeps its white on a dark ground', (t) => {
  const d = desk(t);
  const site = `${SITE}?${'a'.repeat(199 - SITE.length)}`;
  const run = `--seed qr --paper a6 --size 5 --link ${site} --link-to play`;
  const wanted = addresses(d.codes(run), 'play', site);
  d.run(run, '-o maze.svg');
  tool('rsvg-convert', '-d', '150', '-p', '150', '-b', '#202040', '-o', d.path('dark.png'),
    d.path('maze.svg'));
  d.run(run, '--dpi 150 -o maze.png');
  assert.deepEqual(scanPicture(d.path('dark.png')), wanted);
  assert.deepEqual(scanPicture(d.path('maze.png')), wanted);
});

test('a pupil’s code holds the maze and nothing of the pupil', (t) => {
  const d = desk(t);
  d.write('class.txt', 'Ann Lee\nBob Ray\n');
  assertLinked(d, 'class class.txt --seed qr --title {name}', { page: 2, pick: (c) => [c[1]] });
  assert.match(d.pages('linked.pdf')[1], /Bob Ray[^]*Scan for/);
});

test('a book for a printer can leave out its answers, and then says where they are', (t) => {
  const d = desk(t);
  const book = 'book --starter adults --total 20 --level 3 --seed qr --printer kdp --no-answers';
  const { stderr } = d.run(book, LINK, '-o book.pdf');
  assert.match(stderr, /Preflight for Amazon KDP/);
  const [first] = d.mazes(book);
  assert.deepEqual(scan(d.path('book.pdf'), first.page), addresses([first.code]));
  assert.equal(tool('pdfimages', '-list', d.path('book.pdf')).trim().split('\n').length, 2);

  const words = (...args) => {
    d.run('book --starter adults --total 4 --level 2 --booklet -o words.pdf', ...args);
    return tool('pdftotext', d.path('words.pdf'), '-').replace(/\s+/g, ' ');
  };
  assert.match(words(LINK), /Every answer is at the back/);
  const linked = words(LINK, '--no-answers');
  assert.match(linked, /Scan the code beside any maze/);
  assert.doesNotMatch(linked, /at the back|Answer on page|Answers/);
  assert.doesNotMatch(words('--no-answers'), /answer/i);
  assert.doesNotMatch(words(LINK, '--link-to play --no-answers'), /answer/i);
});

test('each chapter has a link of its own, or none', (t) => {
  const d = desk(t);
  const book = (last) => d.write('book.ini', `seed = qr\ncount = 1\nsize = 8\nlink = ${SITE}
    [One]\n[Two]\nlink-to = play\n[Three]\nmessage = hi\n${last}\n`);
  book('');
  d.refused(/book\.ini, line \d+: .*--message.*other chapters/, 'book book.ini -o book.pdf');
  book('link =');
  d.run('book book.ini -o book.pdf');
  const [one, two, three] = d.mazes('book book.ini');
  assert.deepEqual(scan(d.path('book.pdf'), one.page), addresses([one.code]));
  assert.deepEqual(scan(d.path('book.pdf'), two.page), addresses([two.code], 'play'));
  assert.deepEqual(scan(d.path('book.pdf'), three.page), []);
});

test('--corridor keeps its width, and its maze wherever that still fits', (t) => {
  const d = desk(t);
  const check = (run) => {
    const { stderr } = d.run(run, '--seed qr --corridor 5mm', LINK, '--press -o x.pdf');
    assert.ok(Number(/narrowest corridor +([\d.]+)/.exec(stderr)[1]) >= 5, run);
    const mazes = d.mazes(run, '--seed qr --corridor 5mm', LINK);
    const codes = mazes.map(({ code }) => code);
    assert.deepEqual(scan(d.path('x.pdf'), mazes[0].page), addresses(codes), run);
    return codes;
  };
  assert.deepEqual(check('--fill'), d.codes('--fill --seed qr --corridor 5mm'));
  for (const run of [
    '--per-page 4', '--fill --per-page 9', '--fill --per-page 2 --language de --shape hexagon',
    '--theme ocean --mask cat', 'book -n 1', 'book -n 4 --per-page 4 --language ar --level 6',
  ]) check(run);
  d.refused(/try --size \d+/, '--per-page 4 --size 17 --corridor 5mm', LINK);
});

test('a maze that its code cannot rebuild is refused, with the reason', (t) => {
  const d = desk(t);
  d.write('mask.txt', '####\n####\n####\n');
  d.write('words.csv', 'Right,Wrong\ncat,dog\nhat,log\nmat,fog\n');
  for (const [option, value] of [
    ['mask', 'mask.txt'], ['mask-text', 'A'], ['message', 'hi'], ['reveal', 'A'],
    ['reveal-picture', 'mask.txt'], ['lesson', 'spell:cat'], ['lesson', 'words.csv'],
  ]) d.refused(new RegExp(`cannot rebuild .* --${option};`), `--${option} ${value}`, LINK);
});

test('a quiz, which the game cannot play, links only to its answer', (t) => {
  desk(t).refused(/cannot play a quiz/, '--lesson times:6 --link-to play', LINK);
});

test('a bad address, or no room for its code, is refused with the mend', (t) => {
  const d = desk(t);
  for (const [url, pattern] of [
    ['example.org', /begins with https:\/\//],
    ['https://', /not a web address/],
    ['https://example.org:99999/', /its port/],
    ['https://example.org/#play', /give only https:\/\/example\.org\/$/m],
    ['https://ann:secret@example.org/', /^(?!.*secret).*password/],
    ['https://example.org/{name}', /no placeholders/],
    ['https://bücher.example/a b', /write it as https:\/\/xn--bcher-kva\.example\/a%20b$/m],
    [SITE.padEnd(201, 'a'), /over 200 characters/],
  ]) d.refused(pattern, ['--link', url]);
  d.refused(/no effect without --link/, '--link-to play');
  d.refused(/lower --per-page/, '--paper a6 --per-page 9 --size 2', LINK);
  d.run('--paper a6 --per-page 2 --size 2', ['--link', ` ${SITE} `]);
  assert.match(d.run('--link http://localhost:6293/').stderr, /only on the computer that serves/);
});
