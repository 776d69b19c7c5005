// One state of a book, and what keeps its puzzles from state to state.
//
// `base` is the lock that a change starts from, and `lock` what the preview has made of it. While one
// field is being changed `base` stays, so no value that is passed on the way costs a puzzle. `printed`
// belongs to the book and not to a version: no undo takes back a download.

import { freshId } from '../dom.js';

/** @import { Book, Lock, Table, Version } from '../types.js' */

/** The key by which a chapter or a page is known while it moves. */
export const ORIGIN = '@';

/**
 * @param {Table} book
 * @param {Partial<Version>} more
 * @returns {Version}
 */
export function firstVersion(book, more = {}) {
  for (const key of ['chapter', 'page'].filter((it) => isTable(book[it]) || Array.isArray(book[it]))) {
    book[key] = [book[key]].flat().map((it) => (isTable(it) ? { [ORIGIN]: freshId(), ...it } : it));
  }
  return {
    id: freshId(),
    step: { words: '' },
    run: null,
    isDeleted: false,
    label: '',
    name: 'book',
    source: '',
    book,
    files: {},
    base: null,
    replace: [],
    lock: null,
    field: null,
    printing: 0,
    released: { printing: 0, numbers: [] },
    sameBook: null,
    offers: null,
    ...more,
  };
}

/**
 * @param {unknown} value
 * @returns {value is Table}
 */
export function isTable(value) {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * @param {Book} book
 * @returns {number[]} The numbers in `printed` of the puzzles that have been let go.
 */
function released({ now, printed }) {
  return now.released.printing === printed?.serial ? now.released.numbers : [];
}

/**
 * @param {Book} book
 * @returns {boolean} Whether an undo has led to a lock that may lack protected puzzles.
 */
function isBehind(book) {
  return book.printed !== null && book.now.printing !== book.printed.serial && released(book).length === 0;
}

/**
 * The lock that the next change starts from, and that is saved.
 * @param {Book} book
 * @returns {Lock | null}
 */
export function lastLock(book) {
  return isBehind(book) ? (book.printed?.lock ?? null) : (book.now.lock ?? book.now.base);
}

/**
 * Makes a version ready for a change, which a preview must then settle.
 * @param {Book} book
 * @param {string | null} field
 */
export function unsettle(book, field) {
  const { now } = book;
  if (isBehind(book) || (now.lock && (field === null || field !== now.field))) {
    Object.assign(now, { base: lastLock(book), replace: [], printing: book.printed?.serial ?? 0 });
  }
  Object.assign(now, { id: freshId(), lock: null, field });
}

/**
 * @param {Book} book
 * @param {number[]} numbers In `printed`.
 */
export function letGo(book, numbers) {
  book.now.released = { printing: book.printed?.serial ?? 0, numbers: [...released(book), ...numbers] };
}

/**
 * Protects the puzzles of a lock that is leaving the studio, or has come from outside it.
 * @param {Book} book
 * @param {Lock} lock
 */
export function protect(book, lock) {
  const serial = (book.printed?.serial ?? 0) + 1;
  book.printed = { serial, lock };
  if (book.now.lock?.text === lock.text) Object.assign(book.now, { printing: serial, field: null, run: null });
}

/**
 * What the app needs to know of a book.
 * @param {Book} book
 * @param {string | null} edition
 * @returns {object}
 */
export function request(book, edition) {
  const { name, source, book: tables, files, base, lock, replace, sameBook } = book.now;
  return {
    name,
    source,
    book: tables,
    edition,
    assets: Object.fromEntries(Object.entries(files).map(([path, { id }]) => [path, id])),
    lock: (lock ?? base)?.text ?? null,
    lineage: (lock ?? base)?.lineage ?? null,
    replace: lock ? [] : replace,
    printed: book.printed?.lock.text ?? null,
    released: released(book),
    sameBook,
  };
}

/**
 * @param {Lock | null} lock
 * @returns {string[]} Each as the lock spells it.
 */
export function puzzlesOf(lock) {
  return lock?.text.match(/(?<=\{ (?:date = "[\d-]+", )?puzzle = ")[^"]+/g) ?? [];
}
