// The static site: the game, answers and simple sheets, with mazes made in the browser itself.
import { html } from '../dom.js';
import { language, learnLanguage } from '../game/words.js';
import { startRouter } from '../router.js';
import { fetchChoices, source } from './source.js';

/** @type {import('../router.js').PartFinder} */
async function findPart(name) {
  const isSheet = ['sheet', 'daily', 'reprint'].includes(name);
  if (name !== 'answer' && !isSheet) return (await import('../game/main.js')).loadGame(source);
  if (isSheet) {
    const [{ mountSheets }] = await Promise.all([import('./sheets.js'), learning]);
    return { tab: 'sheet', mount: (element, params) => mountSheets(element, name, params) };
  }
  const [{ mountAnswer }] = await Promise.all([import('./answer.js'), learning]);
  return { tab: 'answer', mount: mountAnswer };
}

async function offerLanguages() {
  const [{ languages }] = await Promise.all([fetchChoices(), learning]);
  const menu = html('select', { class: 'input' },
    ...languages.map(({ name, description }) => html('option', { value: name }, description)));
  menu.value = language.lang;
  menu.addEventListener('change', () => (location.search = `language=${menu.value}`));
  document.querySelector('footer section')?.append(html('label', {}, 'Language', menu));
}

/**
 * A browser allows this only over HTTPS and on localhost. Elsewhere the site needs its host.
 * @param {Promise<unknown>} loading what the page needs first
 */
async function keepForOffline(loading) {
  const { serviceWorker } = navigator;
  let keeper = serviceWorker?.controller;
  serviceWorker?.addEventListener('controllerchange', () => {
    // A newer site has taken this one's place, whose files are gone. The address holds the work.
    if (keeper) location.reload();
    keeper = serviceWorker.controller;
  });
  await Promise.allSettled([loading]);
  serviceWorker?.register('service_worker.js').catch(() => {});
}

const learning = learnLanguage(source.words);
startRouter(findPart);
keepForOffline(offerLanguages());
