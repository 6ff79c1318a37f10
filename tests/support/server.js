// The real server, for the tests of its routes and of the app.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Runs `mazepress serve` on a free port. `address` has no slash at its end. */
export async function startServer({ args = [], env = {} } = {}) {
  const child = spawn(process.env.MAZEPRESS, ['serve', '--port', '0', '--quiet', ...args], {
    env: { ...process.env, XDG_CONFIG_HOME: '/nonexistent', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = async () => {
    child.kill();
    return (await exited)[0];
  };
  for await (const line of createInterface({ input: child.stdout })) {
    const [address] = line.match(/http:\/\/[^/\s]+/) ?? [];
    if (address) return { address, pid: child.pid, stop };
  }
  throw new Error('the server ended without printing its address');
}
