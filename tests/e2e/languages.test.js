// Printing in each language: the words on the page, their order, and the mazes that stay the same.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CFF_LEAK, desk, tool } from '../support/program.js';

const TINY = '--size 5 --seed words';

/** The text that a command prints, in single spaces. */
function printed(d, ...args) {
  d.run(...args, '-o out.pdf');
  return tool('pdftotext', d.path('out.pdf'), '-').replace(/\s+/g, ' ');
}

/** How far across its page the first word that matches begins, from 0 to 1. */
function placeOf(d, file, pattern, page = 1) {
  const boxes = tool('pdftotext', '-bbox', '-f', `${page}`, '-l', `${page}`, d.path(file), '-');
  const words = [...boxes.matchAll(/<word xMin="([\d.]+)"[^>]*>([^<]*)</g)];
  const [, x] = words.find((word) => pattern.test(word[2])) ?? assert.fail(`no ${pattern}`);
  return x / boxes.match(/<page width="([\d.]+)"/)[1];
}

test('every language prints the same maze, and none of the English', (t) => {
  const d = desk(t, CFF_LEAK);
  assert.equal(d.list('languages').join(' '), 'en es fr de it pt nl pl ru ja zh ar');
  const [code] = d.codes(TINY);
  for (const language of d.list('languages').slice(1)) {
    const text = printed(d, TINY, '--template kids --answers --language', language);
    assert.ok(text.includes(code), `${language}: ${text}`);
    assert.doesNotMatch(text, /\b(the|from|Maze|Answers)\b|[{}]/, language);
  }
});

test('the locale chooses the language, unless one is asked for', (t) => {
  for (const [env, args, title] of [
    [{ LC_ALL: 'de_AT.UTF-8' }, '', 'Finde den Weg'],
    [{ LC_ALL: '', LC_MESSAGES: 'pt_BR', LANG: 'de_DE' }, '', 'Encontre o caminho'],
    [{ LC_ALL: 'de_DE.UTF-8', LANGUAGE: 'sv:it' }, '', 'Trova la strada'],
    [{ LC_ALL: 'C', LANGUAGE: 'it' }, '', 'Find your way'],
    [{ LC_ALL: 'sv_SE.UTF-8' }, '', 'Find your way'],
    [{ LC_ALL: 'de_DE.UTF-8' }, '--language en', 'Find your way'],
    [{}, '--language fr-CA', 'Trouve le chemin'],
    [{}, '--language ESPAÑOL', 'Encuentra el camino'],
  ]) assert.ok(printed(desk(t, { LANGUAGE: '', ...env }), TINY, args).includes(title), title);
  desk(t).refused(/unknown language "klingon"/, '--language klingon');
});

test('a locale whose script has no font prints in English', (t) => {
  const d = desk(t, { LC_ALL: 'ja_JP.UTF-8' });
  const font = tool('fc-match', '-f', '%{file}', 'Noto Sans');
  d.write('fonts/only.ttf', d.read(font));
  d.write('fonts.conf', `<fontconfig><dir>${d.path('fonts')}</dir>
    <cachedir>${d.path('fonts')}</cachedir></fontconfig>`);
  d.env.FONTCONFIG_FILE = d.path('fonts.conf');
  assert.match(printed(d, TINY), /Find your way/);
  d.refused(/no installed font .*fonts-noto-cjk/, TINY, '--language ja');
});

test('a language changes no maze, JSON, file name or message', (t) => {
  const d = desk(t);
  for (const command of [
    '--fill --paper a6', '--corridor 5mm --paper a6 --template kids',
    '--corridor 3mm --paper a6 --drawing paths --braid 50 --weave 30 --template classroom',
    '--corridor 4mm --paper a5 --theme dinosaurs --per-page 4', 'book --starter farm --total 6',
  ]) {
    const [english, ...others] = ['en', 'de', 'ar'].map((language) =>
      d.run(command, '--seed same --format json -o - --language', language));
    for (const { stdout, stderr } of others) {
      assert.equal(stdout, english.stdout, command);
      assert.equal(stderr, english.stderr, command);
    }
  }
  d.run('daily --date 2027-03-04 --language de -o {date}.svg');
  assert.deepEqual(d.files(), ['2027-03-04.svg']);
});

test('a lesson takes its signs and alphabet from the language, which its code keeps', (t) => {
  const d = desk(t);
  assert.match(printed(d, '--lesson times:7 --seed a --language de'), /\d · \d/);
  assert.match(d.mazes('--lesson times:7 --seed a --language de')[0].labels.join(), /\d × \d/);
  const [russian] = d.mazes('--lesson alphabet --seed a --language ru');
  assert.match(russian.labels.join(''), /^[А-Яа-яЁё]+$/);
  assert.deepEqual(d.mazes('reprint', russian.code)[0].labels, russian.labels);
  assert.deepEqual(d.codes('--lesson alphabet --seed a --language ru --alphabet latin'),
    d.codes('--lesson alphabet --seed a'));
});

test('a user’s own words win, and their slots take the right form', (t) => {
  const d = desk(t);
  for (const [args, own, expected] of [
    ['fr --markers hamster', 'De {start} à {finish}.', 'Du hamster au drapeau.'],
    ['fr --theme ocean', 'Va de {start} à {finish}.', 'Va du départ à l’arrivée.'],
    ['de --markers hamster', 'Geh von {start} zu {finish}.', 'Geh vom Hamster zur Fahne.'],
    ['it --markers none', 'Vai da {start} a {finish}.', 'Vai dalla partenza all’arrivo.'],
    ['ru', 'От {start} до {finish}.', 'От стрелки до звёздочки.'],
  ]) {
    const text = printed(d, TINY, '--language', args, ['--instruction', own]);
    assert.ok(text.includes(expected), text);
  }
  d.write('mine.ini', d.run('list templates kids').stdout);
  assert.match(printed(d, TINY, '--language fr --template mine.ini'), /Help the hamster!.*Départ/);
  assert.equal(printed(d, TINY, '--language fr --template bare').trim(), '');
});

test('a starter is translated, and a copy of it is the user’s own', (t) => {
  const d = desk(t);
  const text = printed(d, 'book --starter farm --total 6 --seed a --language de');
  assert.match(text, /Bauernhof-Labyrinthe.*Kikeriki!.*Zeit zum Aufstehen!.*Hilf der Kuh/);
  assert.doesNotMatch(text, /\b(the|and|Maze|Doodle|Farmyard)\b/);
  d.write('mine.ini', 'title = Gentle\n[Gentle]\ncount = 1\nsize = 5\n');
  assert.match(printed(d, 'book mine.ini --language de'), /^Gentle .*Inhalt .*Gentle/);
});

test('a book of one maze is in the singular, inside and on its cover', (t) => {
  const d = desk(t);
  const plurals = {
    en: 'mazes', de: 'Labyrinthe', es: 'laberintos', fr: 'labyrinthes', it: 'labirinti',
    nl: 'doolhoven', pt: 'labirintos', pl: 'labirynt(y|ów)', ru: 'лабиринт(а|ов)',
  };
  for (const [language, plural] of Object.entries(plurals)) {
    const inside = printed(d, 'book -n 1 --title T --pages 1 --cover cover.pdf', TINY,
      `--language ${language}`);
    const text = inside + tool('pdftotext', d.path('cover.pdf'), '-');
    assert.match(inside, /\b1 \p{L}/u);
    assert.doesNotMatch(text, new RegExp(`${plural}|[{|}]`, 'i'), language);
  }
});

test('numbers and dates take the language’s forms', (t) => {
  const d = desk(t);
  for (const [count, noun] of [[21, 'лабиринт'], [2, 'лабиринта'], [12, 'лабиринтов']]) {
    const text = printed(d, TINY, `-n ${count} --per-page 9 --language ru`,
      ['--title', '{count} {count:лабиринт|лабиринта|лабиринтов}!']);
    assert.ok(text.includes(`${count} ${noun}!`), text);
  }
  assert.match(printed(d, 'daily --date 2027-03-04 --language pl'), /czwartek, 4 marca 2027/);
  assert.match(printed(d, '--level 2.5 --language fr', ['--title', 'N {level}']), /N 2,5/);
});

test('a corrected copy is used, and may hold only its corrections', (t) => {
  const d = desk(t);
  d.write('fr.ini', d.run('list languages fr').stdout.replace('= Départ', '= Entrée'));
  assert.equal(d.run(TINY, '--language fr.ini -q -o x.pdf').stderr, '');
  assert.match(printed(d, TINY, '--language fr.ini'), /Trouve le chemin.*Entrée/);
  d.write('few.ini', 'code = fr\n[Words]\nstart-label = Entrée\nfinnish-label = Sortie\n');
  assert.match(d.run(TINY, '--language few.ini -o x.pdf').stderr, /line 4: .*"finnish-label"/);
  assert.match(printed(d, TINY, '--language few.ini'), /Entrée.*Arrivée/);
  d.write('sv.ini', 'code = sv\n[words]\nlabel = Labyrint {n}\n');
  assert.match(printed(d, TINY, '--language sv.ini'), /Find your way.*Labyrint 1/);
  for (const [text, pattern] of [
    ['version = 2\ncode = fr', /line 1: .*needs a newer mazepress/],
    ['[words]\nlabel = x', /names no language/],
    ['code = "><b>', /line 1: a language's code is like fr/],
    ['code = he\ndirection = left', /line 2: the direction is ltr or rtl/],
    ['code = he\nalphabet = hebrew', /bad.ini: unknown alphabet "hebrew"/],
  ]) {
    d.write('bad.ini', text);
    d.refused(pattern, '--language bad.ini');
  }
});

test('Arabic mirrors the name line, the head, captions, panels and the contents', (t) => {
  const d = desk(t);
  d.write('roster.txt', 'Ada\nBea\n');
  d.write('book.ini', 'tips = no\n[Alpha]\ncount = 1\nsize = 5\n');
  for (const language of ['en', 'ar']) {
    const atStart = (...where) => placeOf(d, ...where) < 0.4 === (language === 'en');
    d.run('class roster.txt', TINY, '--title Zed --per-page 1 --answers-per-page 4',
      '-o class.pdf --key key.pdf --language', language);
    assert.ok(atStart('class.pdf', /Ada/) && atStart('class.pdf', /Zed/));
    assert.ok(!atStart('class.pdf', /^\w{4}-\w{4}-\w{4}$/));
    assert.ok(atStart('key.pdf', /Ada/));
    assert.equal(placeOf(d, 'key.pdf', /Ada/) < placeOf(d, 'key.pdf', /Bea/), language === 'en');
    d.run('book book.ini -o book.pdf --language', language);
    assert.ok(atStart('book.pdf', /Alpha/, 3));
  }
});

test('Chinese and Japanese letters take their forms from --language, not the locale', (t) => {
  const draw = (language, LC_ALL) => {
    const d = desk(t, { LC_ALL, LANGUAGE: LC_ALL });
    d.run(TINY, '--template bare --title 直骨 --dpi 40 -o x.png --language', language);
    return d.read('x.png');
  };
  for (const language of ['ja', 'zh', 'en']) {
    assert.deepEqual(draw(language, 'ja_JP.UTF-8'), draw(language, 'zh_CN.UTF-8'), language);
  }
  assert.notDeepEqual(draw('ja', 'C'), draw('zh', 'C'));
});

test('an Arabic book is bound on the right, and so is its cover and a booklet', (t) => {
  const d = desk(t, CFF_LEAK);
  const book = `book ${TINY} -n 12 --title Zzz --page-label p{page} -o b.pdf --language`;
  for (const [language, isOnLeft] of [['en', false], ['ar', true]]) {
    d.run(book, language, '--cover c.pdf');
    assert.equal(placeOf(d, 'b.pdf', /^p7$/, 7) < 0.5, isOnLeft);
    d.run(book, language, '--booklet');
    assert.equal(placeOf(d, 'b.pdf', /Zzz/) < 0.5, isOnLeft);
  }
  assert.match(d.run(book, 'ar --printer lulu -n 32').stderr, /binding +on the right/);
});
