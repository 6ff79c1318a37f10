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
  // Our tests make GLib's complaints fatal, and Firefox has some of its own.
  const env = { ...process.env, HOME: profile, G_DEBUG: '' };
  const child = spawn(FIREFOX, ['--headless', '--marionette', '--no-remote', '--profile', profile],
    { stdio: ['ignore', 'ignore', 'pipe'], env });
  const exited = once(child, 'exit');
  let complaints = '';
  child.stderr.on('data', (text) => { complaints += text; });
  process.on('exit', () => child.kill());

  const portFile = path.join(profile, 'MarionetteActivePort');
  const port = await until(() => fs.existsSync(portFile) && Number(fs.readFileSync(portFile)));
  const socket = net.connect(port, '127.0.0.1');
  const messages = messagesOf(socket);
  const receive = async (command) => (await messages.next().catch((cause) => {
    throw new Error(`Firefox went away at ${command}: ${complaints}`, { cause });
  })).value;
  await receive('its greeting');

  async function send(command, parameters = {}) {
    const text = JSON.stringify([0, 1, command, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await receive(command);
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
    print: async () => Buffer.from(await send('WebDriver:Print'), 'base64'),
    click: async (xpath) => send('WebDriver:ElementClick', { id: await find(xpath) }),
    type: async (xpath, text) => send('WebDriver:ElementSendKeys', { id: await find(xpath), text }),
    press: (key) => send('WebDriver:PerformActions', {
      actions: [{
        type: 'key',
        id: 'keyboard',
        actions: ['keyDown', 'keyUp'].map((type) => ({ type, value: key })),
      }],
    }),
    async quit() {
      socket.on('error', () => {}); // it may go before it replies
      await send('Marionette:Quit').catch(() => {});
      socket.destroy();
      await exited;
    },
  };
}
