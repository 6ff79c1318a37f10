// Drives Firefox by Marionette, its own protocol: JSON on a socket, each message after its length.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 120_000;

export const FIREFOX = ['firefox-esr', 'firefox']
  .find((name) => spawnSync(name, ['--version']).status === 0);

/** The first result that is truthy. */
export async function until(check) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(100)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${check}`);
}

async function* messagesOf(socket) {
  let held = Buffer.alloc(0);
  for await (const chunk of socket) {
    held = Buffer.concat([held, chunk]);
    for (let start; (start = held.indexOf(':') + 1);) {
      const end = start + parseInt(held.subarray(0, start));
      if (held.length < end) break;
      yield JSON.parse(held.subarray(start, end));
      held = held.subarray(end);
    }
  }
}

/** Keeps its profile in `folder`, and saves downloads there. */
export async function launchFirefox(folder) {
  const profile = path.join(folder, 'profile');
  const preferences = {
    'marionette.port': 0,
    'network.dns.disabled': true,
    'browser.download.dir': folder,
    'browser.download.folderList': 2,
    'browser.download.alwaysOpenPanel': false,
    'pdfjs.disabled': true,
  };
  fs.mkdirSync(profile);
  fs.writeFileSync(path.join(profile, 'user.js'), Object.entries(preferences)
    .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`).join(''));
  const child = spawn(FIREFOX, ['--headless', '--marionette', '--no-remote', '--profile', profile],
    { stdio: 'ignore', env: { ...process.env, HOME: profile } });
  const exited = once(child, 'exit');
  process.on('exit', () => child.kill());

  const portFile = path.join(profile, 'MarionetteActivePort');
  const port = await until(() => fs.existsSync(portFile) && Number(fs.readFileSync(portFile)));
  const socket = net.connect(port, '127.0.0.1');
  const messages = messagesOf(socket);
  await messages.next();

  async function send(command, parameters = {}) {
    const text = JSON.stringify([0, 1, command, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  }
  await send('WebDriver:NewSession', { timeouts: { implicit: PATIENCE_MS } });
  const find = async (value) =>
    Object.values(await send('WebDriver:FindElement', { using: 'xpath', value }))[0];
  return {
    find,
    go: (url) => send('WebDriver:Navigate', { url }),
    reload: () => send('WebDriver:Refresh'),
    click: async (xpath) => send('WebDriver:ElementClick', { id: await find(xpath) }),
    type: async (xpath, text) => send('WebDriver:ElementSendKeys', { id: await find(xpath), text }),
    async quit() {
      socket.on('error', () => {}); // it may go before it replies
      await send('Marionette:Quit').catch(() => {});
      socket.destroy();
      await exited;
    },
  };
}
