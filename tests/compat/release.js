// What release 1 did, as tables in commands/ and the files that it left in files/. It made every
// value here, so none may ever change: mend the code. New tables come from a released program.
//
// A row is a digest of its mazes, the size of the first, and a command, which gets `--seed kept`.
// Where it holds {a|b}, it is run with each: release 1 changes its maze between the two, so a frame
// that moves by a hundredth of a millimetre, either way, changes one of them.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { desk } from '../support/program.js';

const here = (name) => new URL(name, import.meta.url);

export const stored = (name) => fs.readFileSync(here(`files/${name}`), 'utf8');

export const lines = (table) =>
  fs.readFileSync(here(`commands/${table}.txt`), 'utf8').match(/^[^#\n].*/gm);

export function rows(table) {
  return lines(table).map((line) => {
    const [, digest, sizes, command] = /^(\S+) +(\S+) +(.*)/.exec(line);
    return { digest, sizes, command };
  });
}

export function alternatives(command) {
  const [both, ...each] = /\{([\d.]+)\|([\d.]+)\}/.exec(command) ?? [];
  return both ? each.map((value) => command.replace(both, value)) : [command];
}

/** Returns a function that runs a command among the stored files, and gives its output. */
export function runner(t) {
  const d = desk(t);
  const usual = { ...d.env };
  fs.cpSync(here('files'), d.folder, { recursive: true });
  return (command, more) => {
    const words = command.match(/"(?:[^"\\]|\\.)*"|\S+/g)
      .map((word) => (word.startsWith('"') ? JSON.parse(word) : word));
    Object.assign(d.env, usual);
    while (/^[A-Z_]+=/.test(words[0])) {
      const [name, value] = words.shift().split('=');
      d.env[name] = value.replace('$PWD', d.folder);
    }
    const isSeeded = !['daily', 'reprint', 'answer'].includes(words[0]);
    return d.run(words, isSeeded ? '--seed kept' : '', more, '-o -').stdout;
  };
}

export const mazesOf = (run, command) => JSON.parse(run(command, '--format json')).mazes;

export function digestOf(runs) {
  const facts = runs.map((mazes) =>
    mazes.map((m) => [m.code, m.name, m.chapter, m.start, m.goal, m.passages]));
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex').slice(0, 12);
}

/** Checks every item, and then fails with all that went wrong. */
export function checkEach(items, check) {
  const faults = items.flatMap((item) => {
    try {
      check(item);
      return [];
    } catch (fault) {
      return [fault.message.trim()];
    }
  });
  assert.ok(items.length > 0);
  assert.ok(faults.length === 0, `${faults.length} of ${items.length}:\n${faults.join('\n')}`);
}
