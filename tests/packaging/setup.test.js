// packages.sh and chromium.sh on a bare machine, whose apt is a stand-in.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import test from 'node:test';
import { desk, tool } from '../support/program.js';

/** Its apt knows the `known` packages, and each that is not `broken` installs a command. */
function bareMachine(t, { known = [], broken = [] } = {}) {
  const d = desk(t);
  const add = (name, script) => fs.writeFileSync(d.path(name), `#!/bin/sh\n${script}\n`,
    { mode: 0o755 });
  for (const name of ['sh', 'awk', 'grep', 'tr', 'env', 'dirname', 'cp']) {
    fs.symlinkSync(tool('sh', '-c', `command -v ${name}`).trim(), d.path(name));
  }
  const among = (names) => `case " ${names.join(' ')} " in *" $name "*) ;; *) false ;; esac`;
  add('id', 'echo 0');
  add('works', 'true');
  add('apt-cache', `name=$2; if ${among(known)}; then echo '  Candidate: 1.0'; fi`);
  add('apt-get', `[ "$2" = install ] || exit 0; shift 4
    for name; do ${among(known)} && ! ${among(broken)} || exit 100; done
    for name; do cp "$PATH/works" "$PATH/$name"; done`);
  const run = (script, args, env) =>
    spawnSync(`packaging/${script}`, args, { env: { PATH: d.folder, ...env }, encoding: 'utf8' });
  return { ...d, add, run };
}

test('a package that is unknown or broken is named, and the rest are installed', (t) => {
  const machine = bareMachine(t,
    { known: ['clang', 'clang-format', 'shellcheck'], broken: ['clang'] });
  const { status, stderr } = machine.run('packages.sh', ['install', 'lint']);
  assert.equal(status, 0);
  assert.match(stderr, /^Skipped.*: clang clang-tidy\n/);
  assert.ok(['clang-format', 'shellcheck'].every((name) => machine.files().includes(name)));
  assert.equal(machine.run('packages.sh', ['check', 'lint']).status, 1);
});

test('set-up fails if the build cannot go on', (t) => {
  const { status, stderr } = bareMachine(t).run('packages.sh', ['install', 'build']);
  assert.equal(status, 1);
  assert.match(stderr, /Missing packages.* libpango1.0-dev/);
});

test('the whole Chromium will do where apt has no headless one', (t) => {
  const machine = bareMachine(t, { known: ['chromium'] });
  assert.doesNotMatch(machine.run('packages.sh', ['install', 'test']).stderr, /chromium/);
  assert.equal(machine.run('chromium.sh').stdout.trim(), machine.path('chromium'));
});

test('a Chromium that does not run is passed over, and CHROMIUM comes first', (t) => {
  const machine = bareMachine(t);
  const found = (env) => machine.run('chromium.sh', [], env).stdout.trim();
  machine.add('chromium-browser', 'echo "install the snap" >&2; exit 1');
  assert.equal(found(), '');
  machine.add('google-chrome', 'true');
  assert.equal(found(), machine.path('google-chrome'));
  machine.add('my browser', 'true');
  assert.equal(found({ CHROMIUM: machine.path('my browser') }), machine.path('my browser'));
});
