// Keeps the whole site for use offline. packaging/site.sh fills in the version and the files.

const VERSION = '@version@';
const FILES = ['@files@'];

/** The types of a page are all that the checker has. @type {any} */
const worker = self;

/** Copies of the site under other paths of one host share the caches' names. */
const FAMILY = `mazepress ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

/** The browser's own copies may be of an older site, so the host is asked about each. */
async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: 'no-cache' })));
  await worker.skipWaiting();
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The page is kept under its folder's address, to which some hosts redirect index.html. */
async function answer(/** @type {Request} */ request) {
  const address = request.url.replace(/\/index\.html(?=$|[?#])/, '/');
  return (await caches.match(address, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true }))
    ?? fetch(request);
}

worker.addEventListener('install', (/** @type {any} */ event) => event.waitUntil(keepFiles()));
worker.addEventListener('activate', (/** @type {any} */ event) => event.waitUntil(takeOver()));
worker.addEventListener('fetch', (/** @type {any} */ event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
