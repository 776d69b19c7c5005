// The browser's storage. A book's pictures and fonts are too large for localStorage.

import { find, freshId } from '../dom.js';

/** @import { StoredFile } from '../types.js' */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {string} name
 * @param {string[]} stores
 * @returns {() => Promise<IDBDatabase>}
 */
function database(name, stores) {
  /** @type {Promise<IDBDatabase> | null} */
  let opened = null;
  const open = async () => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => stores.forEach((store) => request.result.createObjectStore(store));
    // A browser closes it when the site's data is cleared.
    return Object.assign(await result(request), { onclose: () => (opened = null) });
  };
  return () => (opened ??= open());
}

/** The puzzle and the audited PDF, and the one book that the first release kept. */
const desk = database('sudoku-press', ['work']);
/** Apart from that, since a tab of the first release would block an upgrade of it. */
const library = database('sudoku-press-library', ['books', 'steps', 'files', 'thumbnails', 'marks']);

/**
 * Does all of some work on the library, or none of it. No other tab writes meanwhile.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: (name: string) => IDBObjectStore) => Promise<T> | T} work May wait only for requests.
 * @returns {Promise<T>}
 */
export async function transact(mode, work) {
  const opened = await library();
  const transaction = opened.transaction(opened.objectStoreNames, mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = (async () => work((name) => transaction.objectStore(name)))();
  working.catch(() => transaction.error || transaction.abort());
  return (await Promise.all([working, ended]))[0];
}

/** @param {boolean} isLost Whether the last change could not be stored. */
export function warnOfStorage(isLost) {
  const words = 'The browser cannot keep your changes: it is out of room, or stores nothing for this page. Save your book now.';
  find('unkept', HTMLElement).textContent = isLost ? words : '';
}

/**
 * Files that the browser would not store, or that are only passing through.
 * @type {Map<string, Blob>}
 */
const inMemory = new Map();

/**
 * Gives a file an id for as long as the page is open.
 * @param {Blob} content
 * @returns {string}
 */
export function hold(content) {
  const id = freshId();
  inMemory.set(id, content);
  return id;
}

/**
 * @param {Blob} file
 * @returns {Promise<StoredFile>}
 */
export async function storeFile(file) {
  // A chosen file is only a reference to the disk, where it may change or go.
  const bytes = await file.arrayBuffer();
  const id = hold(new Blob([bytes]));
  await transact('readwrite', (store) => store('files').put(bytes, [id, Date.now()])).then(
    () => inMemory.delete(id),
    () => warnOfStorage(true),
  );
  return { id, size: bytes.byteLength };
}

/**
 * @param {string} id
 * @returns {Promise<Blob>}
 */
export async function fileById(id) {
  const stored = () => transact('readonly', (store) => result(store('files').get(startingWith(id))));
  return inMemory.get(id) ?? new Blob([await stored()]);
}

/**
 * @param {string} id
 * @returns {IDBKeyRange} The keys that are this id and a number.
 */
export function startingWith(id) {
  return IDBKeyRange.bound([id, -Infinity], [id, Infinity]);
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {Promise<void>}
 */
export async function keep(key, value) {
  try {
    await result((await desk()).transaction('work', 'readwrite').objectStore('work').put(value, key));
  } catch {
    warnOfStorage(true);
  }
}

/**
 * @template T
 * @param {string} key
 * @param {T} fresh What to start with if nothing is kept.
 * @returns {Promise<T>}
 */
export async function recall(key, fresh) {
  const read = async () => result((await desk()).transaction('work').objectStore('work').get(key));
  return (await read().catch(() => null)) ?? fresh;
}

/**
 * Keeps something for this tab alone, over a reload.
 * @param {string} key
 * @param {unknown} value
 */
export function keepInTab(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    warnOfStorage(true);
  }
}

/**
 * @param {string} key
 * @returns {any} Null if nothing is kept, or can be.
 */
export function recallInTab(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}
