// Keeps the user's own files in the browser, for as long as a tab's work names them.

/** @typedef {import('./zip.js').Files} Files */

const DATABASE = 'mazepress.studio';
const VERSION = 1;
const STORE = 'files';

/** Fails on a newer release's, which is so left as it is. @returns {Promise<IDBDatabase>} */
const openDatabase = () => new Promise((resolve, reject) => {
  const opening = indexedDB.open(DATABASE, VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});

/**
 * What a request gives, once it is committed.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 */
async function transact(mode, ask) {
  const database = await openDatabase();
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}

/** @param {Files} a @param {Files} b */
const areSame = (a, b) => a.size === b.size && [...a].every(([name, is]) => b.get(name) === is);

export class FileStore {
  /** @param {string} tab @param {Files} files gains those that were kept */
  constructor(tab, files) {
    this.tab = tab;
    /** @type {Files} */
    this.latest = new Map();
    this.written = Promise.resolve(true);
    this.loaded = transact('readonly', (store) => store.get(tab)).then((entries) => {
      this.latest = new Map(entries);
      for (const [name, bytes] of this.latest) files.set(name, bytes);
    }).catch(() => {});
  }

  /** Whether they are kept. Any others are deleted. @param {Files} files */
  async keep(files) {
    if (!areSame(files, this.latest)) {
      this.latest = files;
      this.written = transact('readwrite', (store) => store.put([...files], this.tab))
        .then(() => true, () => !files.size);
    }
    return this.written;
  }
}
