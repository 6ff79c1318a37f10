// The app that `mazepress serve` shows: the studio, and the game with its mazes from the server.
import { fetchChoices, fetchFile } from './api.js';
import { startRouter } from './router.js';
import { mountStudio } from './studio/main.js';
import { tabOf } from './studio/tabs.js';

/** @param {string} path @param {Record<string, string>} query @param {AbortSignal} [signal] */
async function fetchJson(path, query, signal) {
  const { blob } = await fetchFile(path, new URLSearchParams(query), { signal });
  return JSON.parse(await blob.text());
}

/** @type {import('./game/main.js').Source} */
const server = {
  // By the route that leaves config.ini out, since that holds defaults for printing.
  mazes: (command, query, signal) => fetchJson(`${command}-play.json`, query, signal),
  words: (query) => fetchJson('play-words.json', query),
  masks: async () => (await fetchChoices('sheet', new URLSearchParams())).options.mask.choices,
};

startRouter(async (name) => {
  if (name === 'play') return (await import('./game/main.js')).loadGame(server);
  return {
    tab: tabOf(name).commands[0],
    mount: (element, params) => mountStudio(element, name, params),
  };
});
