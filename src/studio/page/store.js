// Keeps the work in the browser, so that a reload loses nothing. A book's pictures and fonts are
// too large for localStorage.

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const request = indexedDB.open('sudoku-press', 1);
  request.onupgradeneeded = () => request.result.createObjectStore('work');
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {Promise<void>}
 */
export async function keep(key, value) {
  const transaction = (await database).transaction('work', 'readwrite');
  transaction.objectStore('work').put(value, key);
  transaction.commit();
}

/**
 * @template T
 * @param {string} key
 * @param {T} fresh What to start with if nothing is kept.
 * @returns {Promise<T>}
 */
export async function recall(key, fresh) {
  const request = (await database).transaction('work').objectStore('work').get(key);
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result ?? fresh);
    request.onerror = () => reject(request.error);
  });
}
