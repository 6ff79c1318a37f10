// Runs the program as a user would, each test in a folder and a home of its own.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const program = process.env.MAZEPRESS ?? path.resolve('build/mazepress');
const maxBuffer = 1 << 30;

/** For a test that prints Chinese or Japanese: Cairo 1.16 leaks as it embeds a CFF font. */
export const CFF_LEAK = { ASAN_OPTIONS: 'detect_leaks=0' };

/** Runs another tool, which must succeed, and returns what it printed. */
export function tool(name, ...args) {
  return execFileSync(name, args, { encoding: 'utf8', maxBuffer, stdio: 'pipe' });
}

/** Arguments come as arrays, which are kept whole, or as strings, which are split at spaces. */
function words(args) {
  return args.flatMap((arg) => (Array.isArray(arg) ? arg : arg.split(' ').filter(Boolean)));
}

/** A scratch folder that goes when the test ends. */
export function desk(t, extraEnv = {}) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'mazepress-'));
  const folder = path.join(root, 'desk');
  fs.mkdirSync(folder);
  t.after(() => fs.rmSync(root, { recursive: true, force: true }));
  const env = {
    ...process.env,
    LC_ALL: 'C.UTF-8',
    XDG_CONFIG_HOME: path.join(root, 'config'),
    XDG_STATE_HOME: path.join(root, 'state'),
    ...extraEnv,
  };

  const self = {
    folder,
    env,
    input: undefined, // standard input for the runs that follow
    path: (name) => path.resolve(folder, name),
    files: (name = '.') => fs.readdirSync(self.path(name)).sort(),
    read: (name) => fs.readFileSync(self.path(name)),
    write(name, data) {
      fs.mkdirSync(path.dirname(self.path(name)), { recursive: true });
      fs.writeFileSync(self.path(name), data);
    },
    attempt(...args) {
      const options = { cwd: folder, env, input: self.input, encoding: 'utf8', maxBuffer };
      return spawnSync(program, words(args), options);
    },
    run(...args) {
      const result = self.attempt(...args);
      assert.equal(result.status, 0, `${words(args).join(' ')}: ${result.stderr}`);
      return result;
    },
    /** The request must fail with exit 2 and this message, and leave the folder as it was. */
    refused(pattern, ...args) {
      const before = self.files();
      const result = self.attempt(...args);
      assert.equal(result.status, 2, `${words(args).join(' ')}: ${result.stderr}`);
      assert.match(result.stderr, pattern);
      assert.equal(result.stdout, '');
      assert.deepEqual(self.files(), before);
    },
    mazes: (...args) => JSON.parse(self.run(...args, '--format json -o -').stdout).mazes,
    codes: (...args) => self.mazes(...args).map((maze) => maze.code),
    /** The names that `mazepress list` gives. */
    list: (what) => self.run('list', what).stdout.match(/^\S+/gm),
    /** The text of each page of a PDF. */
    pages: (name) => tool('pdftotext', '-layout', self.path(name), '-').split('\f').slice(0, -1),
  };
  return self;
}
