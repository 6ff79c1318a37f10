// The real server, for the tests of its routes and of the app.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';

/**
 * Runs `mazepress serve` on a free port. `address` has no slash at its end, and `log()` is all that
 * it has printed. `under` is a command to run it with.
 */
export async function startServer({ args = [], env = {}, under = [], cwd } = {}) {
  const [command, ...rest] = [...under, process.env.MAZEPRESS, 'serve', '--port', '0', '--quiet'];
  const child = spawn(command, [...rest, ...args], {
    env: { ...process.env, XDG_CONFIG_HOME: '/nonexistent', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    cwd,
  });
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (log += text));
  child.stderr.on('data', (text) => process.stderr.write(text));
  const closed = once(child, 'close');
  const stop = async (signal = 'SIGTERM') => {
    child.kill(signal);
    return (await closed)[0];
  };
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), closed]);
  const [address] = String(line).match(/http:\/\/[^/\s]+/) ?? [];
  assert.ok(address, 'the server ended without printing its address');
  return { address, pid: child.pid, stop, log: () => log };
}

/** A server that must stop cleanly when test `t` ends. */
export async function serve(t, options) {
  const server = await startServer(options);
  t.after(async () => assert.equal(await server.stop('SIGINT'), 0));
  return server;
}

/** Waits for `find` to give something, and returns that. */
export async function until(find) {
  for (;; await setTimeout(20)) {
    const found = await find();
    if (found) return found;
  }
}

/** A number from /proc/PID/status, such as "Threads". */
export function statusOf(pid, field) {
  const status = fs.readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(status.match(new RegExp(`^${field}:\\s*(\\d+)`, 'm'))[1]);
}

export function childrenOf(pid) {
  return fs.readdirSync('/proc').filter((name) => {
    try {
      return fs.readFileSync(`/proc/${name}/status`, 'utf8').includes(`\nPPid:\t${pid}\n`);
    } catch {
      return false;
    }
  }).map(Number);
}
