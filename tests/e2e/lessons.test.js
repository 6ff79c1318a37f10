// Lessons are solved here from their labels alone, with arithmetic of the test's own.
import assert from 'node:assert/strict';
import test from 'node:test';
import { desk, tool } from '../support/program.js';

const RIVERS = { Egypt: 'Nile', England: 'Thames', France: 'Seine', Italy: 'Po', India: 'Ganges',
  Brazil: 'Amazon', Russia: 'Volga', Spain: 'Ebro', Ghana: 'Volta', Wales: 'Wye', Chile: 'Loa',
  Scotland: 'Tay', Poland: 'Vistula', Sudan: 'Nile' };
const FRUIT = ['pear', 'fig', 'cherry', 'plum'];
const SHAPES = ['square', 'hexagon'];

function teacher(t) {
  const at = desk(t);
  at.write('rivers.csv', ['Question,Answer', ...Object.entries(RIVERS)].join('\n'));
  at.write('fruit.csv', 'Right,Wrong\npear,leek\nfig,pea\ncherry,carrot\nplum,\n');
  at.seeded = (command) => at.mazes(`${command} --seed s`);
  at.series = (lesson) => SHAPES.flatMap((shape) =>
    at.seeded(`--lesson ${lesson} --shape ${shape} --level 1-13 -n 26`));
  return at;
}

function work(sum) {
  const [, left, sign, right] = sum.match(/^(\d+) (.) (\d+)$/);
  const [a, b] = [Number(left), Number(right)];
  return { '+': a + b, '−': a - b, '×': a * b, '÷': a / b }[sign];
}

const isPrime = (n) => n > 1 && ![2, 3, 5, 7].some((factor) => factor < n && n % factor === 0);
const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;
const spells = (letters) => (label, step) =>
  label.toLowerCase() === [...letters][step % [...letters].length];

const neighbours = ({ cells }, cell) => [...cells.keys()].filter((other) => other !== cell &&
  Math.hypot(cells[cell][0] - cells[other][0], cells[cell][1] - cells[other][1]) < 1.1);

/** Every way that keeps the rule and enters no cell twice, as far as it goes. */
function walks(maze, keeps, walk = [maze.start]) {
  const onward = walk.at(-1) === maze.goal ? [] : neighbours(maze, walk.at(-1))
    .filter((cell) => !walk.includes(cell) && keeps(maze.labels[cell], walk.length));
  return onward.length ? onward.flatMap((cell) => walks(maze, keeps, [...walk, cell])) : [walk];
}

function countTurns({ cells, solution }) {
  const heading = (i) => [0, 1].map((axis) =>
    Math.round(10 * (cells[solution[i + 1]][axis] - cells[solution[i]][axis]))).join();
  return solution.slice(2).filter((_, i) => heading(i) !== heading(i + 1)).length;
}

const FIELDS = {
  'multiples:7': (label) => label % 7 === 0,
  'multiples:10': (label) => label % 10 === 0,
  'even': (label) => label % 2 === 0,
  'odd': (label) => label % 2 === 1,
  'primes': (label) => isPrime(Number(label)),
  'make:2': (label) => work(label) === 2,
  'make:10': (label) => work(label) === 10,
  'make:100': (label) => work(label) === 100,
  'count:3': (label, step) => Number(label) === 3 * (step + 1),
  'alphabet': spells('abcdefghijklmnopqrstuvwxyz'),
  'alphabet:italian': spells('abcdefghilmnopqrstuvz'),
  'letter:b': (label) => label === 'b',
  'spell:Anna': spells('anna'),
  'spell:ёжик': spells('ёжик'),
  'fruit.csv': (label) => FRUIT.includes(label),
};

for (const [lesson, keeps] of Object.entries(FIELDS)) {
  test(`one winding route keeps the rule of ${lesson}`, (t) => {
    for (const maze of teacher(t).series(lesson)) {
      const all = walks(maze, keeps);
      assert.ok(keeps(maze.labels[maze.start], 0), maze.code);
      assert.deepEqual(all.filter((walk) => walk.at(-1) === maze.goal), [maze.solution], maze.code);
      assert.ok(countTurns(maze) >= 4, `${maze.code} does not wind`);
      if (maze.level >= 4) assert.ok(all.length > 1, `${maze.code} has no false branch`);
      if (lesson === 'alphabet') assert.equal(maze.solution.length, 26, maze.code);
      if (lesson.startsWith('spell')) assert.equal(maze.solution.length % 4, 0, maze.code);
    }
  });
}

test('neither size, length nor last digit tells a right number from a wrong one', (t) => {
  const at = teacher(t);
  for (const lesson of ['multiples:7', 'multiples:4', 'multiples:9', 'primes']) {
    const keeps = FIELDS[lesson] ?? ((label) => label % lesson.split(':')[1] === 0);
    const labels = at.seeded(`--lesson ${lesson} --level 8 -n 30`).flatMap((maze) => maze.labels);
    const [right, wrong] = [labels.filter(keeps), labels.filter((label) => !keeps(label))];
    const size = (some) => mean(some.map(Number));
    assert.ok(Math.abs(size(right) / size(wrong) - 1) < 0.1, lesson);
    const shares = [(label) => label.length === 1, (label) => label.length === 3];
    for (let digit = 0; digit < 10; digit++) shares.push((label) => label % 10 === digit);
    for (const has of shares) {
      const share = (some) => some.filter(has).length / some.length;
      assert.ok(Math.abs(share(right) - share(wrong)) < 0.1, `${lesson}: ${has}`);
    }
  }
  assert.equal([...new Set(at.seeded('--lesson letter:b')[0].labels)].sort().join(''), 'bdpq');
});

const QUIZZES = { 'add:3': 3, 'add:20': 99, 'subtract:100': 99, 'times:1': 23, 'times:7': 23,
  'times:2-5': 80, 'divide:6': 12, 'rivers.csv': 14 };

for (const [lesson, questions] of Object.entries(QUIZZES)) {
  test(`the quiz ${lesson} checks itself`, (t) => {
    const counts = { on: [], off: [] };
    for (const maze of teacher(t).series(lesson)) {
      const { labels, solution, goal, code } = maze;
      const right = labels.map((question, cell) => {
        const ways = maze.choices.filter(([from]) => from === cell);
        if (cell === goal) return assert.deepEqual(ways, []);
        const answer = RIVERS[question] ?? String(work(question));
        assert.ok(ways.length >= 2, code);
        assert.equal(new Set(ways.map((way) => way[2])).size, ways.length, code);
        assert.ok(ways.every(([, to]) => neighbours(maze, cell).includes(to)), code);
        counts[solution.includes(cell) ? 'on' : 'off'].push(ways.length);
        return ways.find((way) => way[2] === answer)[1];
      });
      const follow = (cell, walk = []) => (cell === undefined || walk.includes(cell) ? walk
        : follow(right[cell], [...walk, cell]));
      assert.deepEqual(follow(maze.start), solution, code);
      for (const [from, to] of maze.choices)
        if (solution.includes(from) ? to !== right[from] : !solution.includes(to))
          assert.ok(!follow(to).includes(goal), `${code}: a slip reaches the finish`);
      const asked = solution.slice(0, -1).map((cell) => labels[cell]);
      assert.equal(new Set(asked).size, Math.min(asked.length, questions), code);
    }
    assert.ok(Math.abs(mean(counts.on) - mean(counts.off)) < 0.15);
  });
}

test('a code reprints its lesson, and asks for the words that it cannot hold', (t) => {
  const at = teacher(t);
  for (const lesson of ['times:2-5', 'alphabet --alphabet polish', 'spell:cat', 'rivers.csv']) {
    const [maze] = at.seeded(`--lesson ${lesson}`);
    const given = /spell|csv/.test(lesson) ? ` --lesson ${lesson}` : '';
    assert.deepEqual(at.mazes(`reprint ${maze.code}${given}`)[0].labels, maze.labels);
    if (!given) continue;
    at.refused(/--lesson/, `reprint ${maze.code}`);
    at.refused(/made with another/, `answer ${maze.code} --lesson spell:dog`);
  }
});

test('a file is read however it was saved, and is never written over', (t) => {
  const at = teacher(t);
  const rows = Object.entries(RIVERS).map(([land, river], i) => ` ${i} ;"${river}"; ${land};`);
  const lines = ['\ufeffRivers;;;', '', 'No;ANSWER;question;', ...rows, ';;;'];
  at.write('saved.csv', lines.join('\r\n'));
  assert.equal(at.seeded('--lesson saved.csv')[0].code, at.seeded('--lesson rivers.csv')[0].code);
  at.refused(/rivers\.csv/, '--lesson rivers.csv --format pdf -o rivers.csv');
});

test('a teacher\'s own wrong answers are the ones that are used', (t) => {
  const at = teacher(t);
  const rows = ['a', 'b', 'c', 'd'].map((q) => `${q},${q}1,${q}2,${q}3`);
  at.write('own.csv', ['Question,Answer,Wrong 1,Wrong 2', ...rows].join('\n'));
  const [{ choices, labels }] = at.seeded('--lesson own.csv --level 7');
  for (const [from, , answer] of choices) assert.equal(answer[0], labels[from]);
});

test('what cannot be a lesson is refused, with what would do', (t) => {
  const at = teacher(t);
  at.write('few.csv', 'Question,Answer\na,1\nb,2\n');
  at.write('long.csv', `Right,Wrong\n${'w'.repeat(50)},a\n${'m'.repeat(50)},c\nd,e\n`);
  at.refused(/at least 4 different questions/, '--lesson few.csv');
  at.refused(/too long for a cell.*at most \d+ characters/, '--lesson long.csv');
  at.refused(/what would fit is --size \d/, '--lesson times:7 --size 14');
  at.refused(/would fit is a larger --paper/,
    '--lesson add:20 --shape hexagon --paper a6 --level 1 --seed a');
  at.refused(/did you mean "times"/, '--lesson tims:7');
  at.refused(/from 2 to 1000/, '--lesson multiples:1');
  at.refused(/--shape square/, '--lesson even --shape circle');
  at.refused(/no --braid/, '--lesson even --braid 10');
  at.refused(/text cannot show a lesson/, '--lesson even -o a.txt');
  at.refused(/cannot play a quiz/, '--lesson add:10 -o a.html');
  at.refused(/terminal/, 'play --lesson even');
});

test('each pupil has a sheet of their own, with their own table or name', (t) => {
  const at = teacher(t);
  at.write('roster.csv', 'Name,Table\nAda Roe,7\nBen Ash,7\nCy Orr,make:10\nDee Fox,\n');
  const mazes = at.seeded('class roster.csv --lesson spell:{first} --lesson-column Table');
  assert.deepEqual(mazes.map(({ lesson }) => lesson), ['times', 'times', 'make', 'spell']);
  assert.notDeepEqual(mazes[0].choices, mazes[1].choices);
  assert.match(mazes[3].solution.map((cell) => mazes[3].labels[cell]).join(''), /^(Dee)+$/);
  const [first] = at.seeded('class roster.csv --lesson multiples:2 --lesson-column Table');
  assert.ok(first.solution.every((cell) => first.labels[cell] % 7 === 0));
});

test('a page has its instruction, and labels of one size that is at least 11 pt', (t) => {
  const at = teacher(t);
  for (const lesson of ['multiples:12', 'times:12', 'rivers.csv --theme space',
    'make:100 --shape hexagon',
    'add:100 --shape hexagon --theme farm']) {
    const command = `--lesson ${lesson} --level 13 --paper a4`;
    const [{ labels, instruction }] = at.seeded(command);
    at.run(`${command} --seed s -o a.pdf`);
    assert.ok(tool('pdftotext', at.path('a.pdf'), '-').includes(instruction), lesson);
    const page = tool('pdftohtml', '-xml', '-stdout', '-i', '-zoom', '1', at.path('a.pdf'));
    const fonts = new Set([...page.matchAll(/<text [^>]*font="(\d+)">([^<]*)</g)]
      .filter(([, , text]) => labels.some((label) => label && `${text} `.startsWith(`${label} `)))
      .map((found) => found[1]));
    assert.equal(fonts.size, 1, lesson);
    const [font] = fonts;
    const [, size] = page.match(`<fontspec id="${font}" size="(\\d+)" family="[^"]*Andika`);
    assert.ok(size >= 11, lesson);
  }
});

test('pictures give way before a lesson is refused, and the lesson stays the same', (t) => {
  const at = teacher(t);
  for (const [lesson, theme] of [['times:7 --per-page 2', 'farm'], ['times:7 --landscape', 'farm'],
    ['spell:because --paper a6', 'dinosaurs'], ['add:20 --per-page 4', 'pirates']]) {
    at.run(`--lesson ${lesson} --theme ${theme} --seed s -o a.pdf`);
    assert.deepEqual(at.seeded(`--lesson ${lesson} --theme ${theme}`)[0].labels,
      at.seeded(`--lesson ${lesson}`)[0].labels);
  }
});

test('a lesson prints no advice about walls, and no story without its characters', (t) => {
  const at = teacher(t);
  const text = (options) => {
    at.run(options, '--seed s --paper letter -o a.pdf');
    return at.pages('a.pdf').join();
  };
  for (const look of ['--template classic', '--template kids', '--start cow --finish barn'])
    assert.doesNotMatch(text(`--lesson even ${look}`), /one way|wall/, look);
  assert.match(text('--lesson even --instruction Hop'), /Hop/);
  assert.match(text('--lesson times:7 --theme farm'), /Help the cow/);
  assert.doesNotMatch(text('--lesson times:7 --theme farm --size 6x7'), /cow/);
});

test('a booklet takes a quiz of long words', (t) => {
  const at = teacher(t);
  at.write('c.csv', 'Question,Answer\nNepal,Kathmandu\nThailand,Bangkok\nPeru,Lima\nItaly,Rome\n');
  for (const command of ['sheet', 'book -n 2 --theme ocean']) {
    at.run(command, '--lesson c.csv --booklet --paper letter --seed s -o a.pdf');
    assert.match(at.pages('a.pdf').join(), /Kathmandu/);
  }
});

test('the size that a refusal advises is printed', (t) => {
  const at = teacher(t);
  for (const lesson of ['add:20 --theme pirates --per-page 4', 'times:7 --shape hexagon']) {
    const command = `--lesson ${lesson} --seed s -o a.pdf`;
    const [advice] = at.attempt(`${command} --size 9x9`).stderr.match(/--size \d+x\d+/);
    at.run(command, advice);
  }
});

test('a printer\'s book is made with a warning where its answers lose their labels', (t) => {
  const at = teacher(t);
  const book = (...args) => at.run('book -n 24 --printer kdp --seed s -o a.pdf', ...args).stderr;
  assert.doesNotMatch(book('--lesson add:20 --theme ocean'), /left out/);
  assert.match(book('--lesson add:20 --level 8'), /left out.*--answers-per-page/);
  assert.match(book('--level 7 --message', ['Meet me by the old oak']), /left out.*--answers-per-page/);
  assert.doesNotMatch(book('--lesson fruit.csv --answers-per-page 2'), /left out/);
});

test('a book of lessons gives their rule, and no advice about walls', (t) => {
  const at = teacher(t);
  at.write('b.ini', '[Sevens]\nlesson = multiples:7\ncount = 1\n');
  const [{ instruction }] = at.seeded('--lesson multiples:7');
  const text = (flags) => {
    at.run(`book b.ini --seed s -o b.pdf ${flags}`);
    return tool('pdftotext', at.path('b.pdf'), '-');
  };
  const pages = text('').split('\f');
  assert.ok(pages.find((page) => page.includes('Chapter 1')).includes(instruction));
  assert.doesNotMatch(pages.join(), /How to solve|just one way/);
  assert.match(text('--tips'), /How to solve/);
});
