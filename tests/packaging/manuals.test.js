// The man page as man shows it, and the completions as each shell offers them.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { desk, program } from '../support/program.js';

const manual = (ending) => path.join(path.dirname(program), `manual/mazepress.${ending}`);
const commandsOf = (place) => place.run('--help').stdout.match(/(?<=^ {2})(?!mazepress)[a-z]+(?= )/gm);
const optionsOf = (place, command) =>
  place.run(command, '--help-all').stdout.match(/(?<=^ {2}(-\w, |(--[a-z-]+ )*))--[a-z-]+/gm) ?? [];

function run(place, name, ...args) {
  const env = { ...place.env, HOME: path.dirname(place.folder), MANWIDTH: '80' };
  const result = spawnSync(name, args, { cwd: place.folder, env, encoding: 'utf8' });
  assert.equal(result.stderr, '');
  assert.equal(result.status, 0);
  return result.stdout;
}

test('the man page has every command and option, and no warnings', (t) => {
  const place = desk(t);
  const page = run(place, 'man', '--warnings', '--local-file', manual('1'));
  for (const command of commandsOf(place)) {
    assert.match(page, new RegExp(`^ {7}${command}\\b`, 'm'));
    for (const option of optionsOf(place, command))
      assert.match(page, new RegExp(`^ {7}(-\\w, )?${option}\\s`, 'm'));
  }
  assert.match(page, /-o 'sheets\/\{name\}\.pdf'/);
  assert.match(page, /\\n\s+starts\s+a\s+new\s+line/);
  assert.doesNotMatch(page, /@\w+@/);
});

// Each gives, for every line, the words that the shell offers at its end.
const driver = fileURLToPath(new URL('press-tab.zsh', import.meta.url));
const shells = {
  bash: (place, lines) => run(place, 'zsh', '-f', driver, 'bash', manual('bash'), ...lines),
  zsh: (place, lines) => run(place, 'zsh', '-f', driver, 'zsh', manual('zsh'), ...lines),
  fish(place, lines) {
    const script = `source $argv[1]; for line in $argv[2..]
      complete -C $line | string replace -r '\\t.*' '' | string join ' '; or true; echo '|'; end`;
    return run(place, 'fish', '--no-config', '-c', script, manual('fish'), ...lines);
  },
};

for (const [shell, complete] of Object.entries(shells)) {
  test(`${shell} completes commands, options, values and files`, (t) => {
    const place = desk(t);
    place.write('roster.csv', '');
    const cases = [
      ['', commandsOf(place)],
      ['--title book ', commandsOf(place)],
      ['--title book --starte', []],
      ['--title=x -q book --starte', ['--starter']],
      ['daily --no-pre', ['--no-press', '--no-previous-answer']],
      ['--style ', place.list('styles')],
      ['--shape=c', ['circle']],
      ['--shape circle,h', ['hexagon']],
      ['--mask ro', ['rocket', 'roster.csv']],
      ['--seed ', []],
      ['-o ro', ['roster.csv']],
      ['class ro', ['roster.csv']],
      ['reprint ro', []],
      ['list te', ['templates']],
      ['list printers ', place.list('printers')],
    ];
    const lines = [...cases.map(([line]) => line), 'play --'].map((line) => `mazepress ${line}`);
    const offers = complete(place, lines)
      .split('|')
      .map((words) => [...new Set(words.match(/\S+/g)?.map((word) => word.replace(/.*[=,]/, '')))].sort());
    cases.forEach(([line, expected], i) => assert.deepEqual(offers[i], [...expected].sort(), line));
    const forPlay = offers[cases.length].filter((word) => !/^--(no-|help|version$)/.test(word));
    assert.deepEqual(forPlay, optionsOf(place, 'play').sort());
  });
}
