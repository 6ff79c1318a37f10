// From the sources as they are handed out to a program that runs without them.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { program, tool } from '../support/program.js';

const checkout = fileURLToPath(new URL('../..', import.meta.url));
const root = fs.mkdtempSync(path.join(os.tmpdir(), 'mazepress-'));
after(() => fs.rmSync(root, { recursive: true, force: true }));

const version = tool(program, '--version').trim().split(' ')[1];
const name = `mazepress-${version}`;
const make = `make -j${Math.min(os.cpus().length, 4)} CFLAGS=-O0 LDCONFIG=true`;
const read = (...parts) => fs.readFileSync(path.join(root, ...parts));

/** Runs a script as a newcomer would, with none of this run's make or git settings. */
function shell(folder, script, extraEnv = {}) {
  const env = { PATH: process.env.PATH, HOME: root, LC_ALL: 'C.UTF-8', root, ...extraEnv };
  const cwd = path.resolve(root, folder);
  fs.mkdirSync(cwd, { recursive: true });
  const result = spawnSync('sh', ['-ec', script], { cwd, env, encoding: 'utf8' });
  assert.equal(result.status, 0, `${script}\n${result.stderr}`);
  return result;
}

/** A step that several tests need, so that each can also be run alone. */
function once(step) {
  let done = false;
  return () => {
    if (!done) step();
    done = true;
  };
}

const pack = once(() => shell(checkout, 'make dist BUILD="$root"', { HOME: os.homedir() }));

const buildTarball = once(() => {
  pack();
  shell('.', `tar -xf ${name}.tar.gz`);
  shell(name, `${make}
    ${make} install PREFIX="$root/from-tarball"
    ${make} install PREFIX='/opt/my mazes' DESTDIR="$root/staged files"
    cp -a "$root/staged files" "$root/emptied"
    ${make} uninstall PREFIX='/opt/my mazes' DESTDIR="$root/emptied"
    ${make} dist deb
    mkdir ../made
    mv build/*.deb build/*.tar.gz ../made`);
  fs.rmSync(path.join(root, name), { recursive: true });
});

function assertPrintsSheet(prefix) {
  const installed = `"$root/${prefix}/bin/mazepress"`;
  shell(`${prefix}-desk`, `${installed} --template kids --mask cat --title Moved`);
  assert.match(tool('pdftotext', path.join(root, `${prefix}-desk/maze.pdf`), '-'), /Moved/);
}

test('the tarball builds and installs a program that needs no sources', () => {
  buildTarball();
  assertPrintsSheet('from-tarball');
});

test('so does a clone, and it packs the same tarball', () => {
  pack();
  shell('origin', `tar -xf ../${name}.tar.gz --strip-components=1
    git init -q
    git add .
    git -c user.name=mazepress -c user.email=mazepress@example.invalid commit -qm Release
    umask 077
    git clone -q "file://$root/origin" ../clone`);
  shell('clone', `${make} install dist PREFIX="$root/from-clone"`);
  assert.equal(shell('clone', 'git status --short').stdout, '');
  assert.ok(read('clone/build', `${name}.tar.gz`).equals(read(`${name}.tar.gz`)));
  shell('.', 'rm -rf origin clone');
  assertPrintsSheet('from-clone');
});

test('a built tree with no repository packs the same tarball too', () => {
  buildTarball();
  assert.ok(read('made', `${name}.tar.gz`).equals(read(`${name}.tar.gz`)));
});

test('DESTDIR holds every file but shows in none, and uninstall removes them all', () => {
  buildTarball();
  const list = (folder) => shell(folder, 'find . ! -type d | sort').stdout;
  assert.equal(list('staged files/opt/my mazes'), list('from-tarball'));
  for (const file of ['man1/mazepress.1', 'completions/mazepress', '_mazepress', 'mazepress.fish'])
    assert.ok(list('from-tarball').includes(`/${file}\n`), file);
  const flags = shell('staged files/opt/my mazes/lib/pkgconfig', 'pkg-config --cflags ./*.pc');
  assert.equal(flags.stdout.trim(), '-I/opt/my\\ mazes/include');
  assert.equal(list('emptied'), '');
});

/** A static build has to run without being told where the shared library is. */
function buildAndRun(folder, command) {
  const lib = path.join(root, 'from-tarball/lib');
  const env = { PKG_CONFIG_PATH: path.join(lib, 'pkgconfig') };
  shell(folder, `${command} -Wall -Wextra -Wpedantic -Werror`, env);
  return shell(folder, './example', command.includes('--static') ? {} : { LD_LIBRARY_PATH: lib });
}

test("the manual's example builds as C and C++, shared and static", () => {
  buildTarball();
  const manual = fs.readFileSync(path.join(checkout, 'docs/library.md'), 'utf8');
  const commands = manual.match(/^cc .*/gm);
  assert.equal(commands.length, 2);
  const asJson = "from-tarball/bin/mazepress --shape circle --seed 'rainy day' --format json -o -";
  const [{ code, cells, solution }] = JSON.parse(shell('.', asJson).stdout).mazes;
  const expected = `${code}: ${cells.length} cells, ${solution.length} on the way through\n`;

  for (const compiler of ['cc -std=c99 example.c', 'c++ -std=c++11 example.cpp']) {
    for (const command of commands) {
      const folder = fs.mkdtempSync(path.join(root, 'example-'));
      const source = path.join(folder, compiler.split(' ').at(-1));
      fs.writeFileSync(source, manual.match(/```c\n(.*?)```/s)[1]);
      const run = buildAndRun(folder, command.replace('cc example.c', compiler));
      assert.deepEqual([run.stdout, run.stderr], [expected, '']);
      assert.ok(tool('pdftotext', path.join(folder, 'circle.pdf'), '-').includes(code));
      assert.ok(fs.statSync(path.join(folder, 'circle.png')).size > 10000);
    }
  }
});

test("the README's example prints its sheet", () => {
  buildTarball();
  const readme = fs.readFileSync(path.join(checkout, 'README.md'), 'utf8');
  const folder = fs.mkdtempSync(path.join(root, 'example-'));
  fs.writeFileSync(path.join(folder, 'example.c'), readme.match(/```c\n(.*?)```/s)[1]);
  buildAndRun(folder, readme.match(/^(cc .*) &&/m)[1]);
  assert.match(tool('pdftotext', path.join(folder, 'space.pdf'), '-'), /Help the/);
});

test('the Debian package declares its libraries and fonts, and its program runs', () => {
  buildTarball();
  const depends = shell('made', 'dpkg-deb --field *.deb Depends').stdout;
  for (const needed of ['libcairo2', 'libhpdf', 'libarchive', 'libqrencode',
    'libmicrohttpd', 'fonts-noto-core'])
    assert.ok(depends.includes(needed), `${needed} is not in ${depends}`);
  shell('made', 'dpkg-deb --extract *.deb ../from-deb');
  assert.match(read('from-deb/usr/share/doc/mazepress/copyright').toString(), /MIT License/);
  assertPrintsSheet('from-deb/usr');
});

test('the Debian package has the service, switched off, and the nginx file', () => {
  buildTarball();
  const files = shell('made', 'dpkg-deb --contents *.deb').stdout;
  assert.match(files, /lib\/systemd\/system\/mazepress\.service\n[^]*examples\/nginx\.conf\n/);
  assert.match(files, /etc\/mazepress\/\n/);
  assert.doesNotMatch(files, /\.wants/);
  assert.doesNotMatch(shell('made', 'dpkg-deb --info *.deb postinst').stdout, / (enable|start) /);
  assert.match(shell('made', 'dpkg-deb --info *.deb prerm').stdout, /stop mazepress\.service/);
});
