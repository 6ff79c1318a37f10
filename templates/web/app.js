// Shows the part of the app that the address names, as in #play?daily or #reprint?code=CODE.
import { mountStudio } from './studio/main.js';
import { tabOf } from './studio/tabs.js';

/** @type {{ unmount(): void } | undefined} */
let view;

/** @param {string} name of a link in the header */
function markTab(name) {
  for (const link of document.querySelectorAll('.tabs a')) {
    if (link.getAttribute('href') === `#${name}`) {
      link.setAttribute('aria-current', 'page');
      document.title = `${link.textContent} · mazepress`;
    } else {
      link.removeAttribute('aria-current');
    }
  }
}

async function route() {
  const { hash } = location;
  const [, name, query] = hash.match(/^#([^?]*)\??(.*)/) ?? ['', '', ''];
  const params = new URLSearchParams(query);
  // Before the wait, or a view that is still loading would write its own address back.
  view?.unmount();
  view = undefined;
  const game = name === 'play' && (await import('./game/main.js'));
  if (location.hash !== hash) return;

  const element = document.createElement('main');
  document.querySelector('main')?.replaceWith(element);
  scrollTo(0, 0);
  markTab(game ? name : tabOf(name).commands[0]);
  view = game ? game.mountGame(element, params) : mountStudio(element, name, params);
}

// The current tab's address holds its choices, so its link would make a new entry in the history.
document.querySelector('nav')?.addEventListener('click', (event) => {
  const link = event.target instanceof Element && event.target.closest('[aria-current]');
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) event.preventDefault();
});
addEventListener('hashchange', route);
route();
