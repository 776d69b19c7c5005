// Books that come from outside: from files, and from the first release's storage.

import { Lane, refuseIfLarge } from '../api.js';
import { firstVersion } from '../book/version.js';
import { hold, recall, result, storeFile, transact } from './database.js';
import { fullTitle } from './names.js';

/** @import { Library } from './library.js' */
/** @import { Book, FirstDraft, Imported, Version } from '../types.js' */

const lane = new Lane('opening the files');

/**
 * The books and locks among files, or in zips of them.
 * @param {File[]} files
 * @returns {Promise<Imported>}
 */
export async function sort(files) {
  files.forEach((file) => refuseIfLarge([file]));
  return lane.json('book/import', { assets: Object.fromEntries(files.map((file) => [file.name, hold(file)])) });
}

/**
 * @param {[path: string, base64: string][]} files
 * @returns {Promise<Version['files']>}
 */
async function storeAll(files) {
  const decode = (/** @type {string} */ base64) => new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
  return Object.fromEntries(await Promise.all(files.map(async ([path, base64]) => [path, await storeFile(decode(base64))])));
}

/**
 * A lock from outside may be in print.
 * @param {Library} library
 * @param {Version} version
 * @param {string | null} text
 * @param {Partial<Book>} facts
 * @returns {Promise<string>}
 */
function addWithLock(library, version, text, facts = {}) {
  const lock = text === null ? null : { text, lineage: null };
  const printed = lock && { serial: 1, lock };
  return library.add(`opening “${fullTitle(version)}”`, { ...version, base: lock, printing: lock ? 1 : 0 }, { printed, ...facts });
}

/**
 * Each becomes a new book, so that none is overwritten. One without its lock waits for that.
 * @param {Library} library
 * @param {Imported} imported
 * @returns {Promise<string[]>} Their ids.
 */
export async function addBooks(library, { books, locks, files }) {
  /** @type {string[]} */
  const ids = [];
  const spare = locks.filter((_, at) => books.every(({ lock }) => lock !== at));
  for (const { name, source, book, lock, files: needed } of books) {
    const stored = await storeAll(needed.map(([path, original]) => [path, files[original]]));
    const offers = lock === null ? spare.filter((it) => needed.every(([, original]) => original !== it.name)) : null;
    const version = firstVersion(book, { name, source, files: stored, offers });
    // Volumes of one series that are opened one by one still belong together.
    const isSibling = (/** @type {Version} */ other) =>
      !other.isDeleted && other.book.volume !== book.volume && (book.series ? other.book.series === book.series : other.book.title === book.title);
    const family = library.books.find(({ now }) => isSibling(now))?.family;
    ids.push(await addWithLock(library, version, lock === null ? null : locks[lock].text, family ? { family } : {}));
  }
  return ids;
}

/**
 * Takes over the first release's one book, once. That did not note whether a PDF had been downloaded,
 * so its puzzles are protected.
 * @param {Library} library
 */
export async function carryOver(library) {
  const MARK = 'first-release';
  const draft = await recall('book', /** @type {FirstDraft | null} */ (null));
  if (!draft || (await transact('readonly', (store) => result(store('marks').get(MARK))))) return;
  // It kept a date as the TOML library spells one in JSON.
  const book = JSON.parse(JSON.stringify(draft.book), (_, value) => value?.$__toml_private_datetime ?? value);
  const files = await storeAll(Object.entries(draft.uploads));
  await addWithLock(library, firstVersion(book, { name: draft.name, files }), draft.lock, { id: MARK, isDownloaded: true });
  await transact('readwrite', (store) => store('marks').put(true, MARK));
}
