// Shows the part of the app that the address names, as in #play?daily or #reprint?code=CODE.

/**
 * @typedef {object} Part
 * @property {string} tab the name of its link in the header
 * @property {(element: HTMLElement, params: URLSearchParams) => { unmount(): void }} mount
 * @typedef {(name: string) => Promise<Part>} PartFinder
 */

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

/** @param {PartFinder} findPart */
async function route(findPart) {
  const { hash } = location;
  const [, name, query] = hash.match(/^#([^?]*)\??(.*)/) ?? ['', '', ''];
  // Before the wait, or a view that is still loading would write its own address back.
  view?.unmount();
  view = undefined;
  const part = await findPart(name);
  if (location.hash !== hash || view) return;

  const element = document.createElement('main');
  document.querySelector('main')?.replaceWith(element);
  scrollTo(0, 0);
  markTab(part.tab);
  view = part.mount(element, new URLSearchParams(query));
}

/** @param {PartFinder} findPart */
export function startRouter(findPart) {
  // The current tab's address holds its choices, so its link would make a new entry in the history.
  document.querySelector('nav')?.addEventListener('click', (event) => {
    const link = event.target instanceof Element && event.target.closest('[aria-current]');
    if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) event.preventDefault();
  });
  addEventListener('hashchange', () => route(findPart));
  route(findPart);
}
