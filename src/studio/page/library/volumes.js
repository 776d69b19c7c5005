// Books that come from other books: a copy, and the next volume of a series.

import { forgetUnnamed } from '../book/changes.js';
import { digest } from '../book/stamps.js';
import { editions, listAt, move, setValue, texts } from '../book/tables.js';
import { firstVersion, lastLock, ORIGIN, puzzlesOf, unsettle } from '../book/version.js';
import { storeFile } from './database.js';
import { freeName, nameOf, slug } from './names.js';

/** @import { Library } from './library.js' */
/** @import { Book, StoredFile, Version } from '../types.js' */

/**
 * The copy has the same puzzles. They are not protected in it: the original does that.
 * @param {Library} library
 * @param {Book} book
 * @returns {Promise<string>}
 */
export function duplicate(library, book) {
  const { book: tables, name, source, label, files, offers } = structuredClone(book.now);
  const version = firstVersion(tables, { name, source, label, files, offers, base: lastLock(book) });
  return library.add(`duplicating “${nameOf(book, library.books)}”`, version, { summary: book.summary });
}

/**
 * A book's lock as a file for another to avoid, which follows that book's later changes.
 * @param {Library} library
 * @param {Book} book
 * @returns {Promise<{ name: string, stored: StoredFile }[]>} None if it has no puzzles yet.
 */
export async function lockToAvoid(library, book) {
  const lock = lastLock(book);
  if (!lock) return [];
  const stored = { ...(await storeFile(new Blob([lock.text]))), link: { book: book.id, version: versionOf(book) } };
  return [{ name: `other-volumes/${slug(nameOf(book, library.books))}.lock`, stored }];
}

/**
 * @param {Book} book
 * @returns {number} Changes with its puzzles alone, so that books which avoid each other come to rest.
 */
const versionOf = (book) => digest(puzzlesOf(lastLock(book)).join());

/**
 * Brings the locks that a book avoids up to date with the books that they are from.
 * @param {Library} library
 * @param {string} id
 */
export async function followLinks(library, id) {
  for (const [name, { link }] of Object.entries(library.book(id)?.now.files ?? {})) {
    const other = link && library.book(link.book);
    if (!other || other.now.isDeleted || versionOf(other) === link.version) continue;
    for (const { stored } of await lockToAvoid(library, other)) {
      await library.amend(id, (book) => {
        if (!book.now.files[name]) return;
        unsettle(book, book.now.field);
        book.now.files[name] = stored;
      });
    }
  }
}

/**
 * @param {Book[]} volumes
 * @returns {number}
 */
function nextNumber(volumes) {
  const numbers = volumes.map(({ now }) => Number(now.book.volume)).filter(Number.isInteger);
  return Math.max(volumes.length, ...numbers) + 1;
}

/**
 * A book with the same look, which avoids every volume of the series so far.
 * @param {Library} library
 * @param {Book} book
 * @param {Version} model Its settings.
 * @param {boolean} isNumbered Whether they have the new volume's number already.
 * @returns {Promise<string>}
 */
export async function nextVolume(library, book, model = book.now, isNumbered = false) {
  const { book: tables, name, source, files } = structuredClone(model);
  const version = firstVersion(tables, { name, source, files });
  const earlier = library.books.filter((it) => it.family === book.family && !it.now.isDeleted);
  if (!isNumbered) {
    const inTitle = /(?<=, volume )\d+$/.exec(tables.title);
    if (inTitle && tables.volume === undefined) tables.title = tables.title.slice(0, inTitle.index) + Math.max(Number(inTitle[0]) + 1, nextNumber(earlier));
    else tables.volume = nextNumber(earlier);
  }
  const named = texts(tables);
  for (const table of [tables, ...editions(tables).map(([, it]) => it)]) {
    for (const path of [['isbn'], ['date'], ['cover', 'spine-width']]) setValue(table, path, undefined);
  }
  const supplied = listAt(tables, ['chapter']).filter((it) => 'files' in it);
  const hasOthers = supplied.length < listAt(tables, ['chapter']).length;
  for (const chapter of supplied) {
    if (hasOthers) move(tables, ['chapter'], chapter[ORIGIN], null);
    else chapter.files = [];
  }
  for (const chapter of listAt(tables, ['chapter'])) ['seed', 'skip'].forEach((key) => delete chapter[key]);
  forgetUnnamed(version, named);
  for (const other of earlier) {
    if (Object.values(files).some(({ link }) => link?.book === other.id)) continue;
    for (const { name: wanted, stored } of await lockToAvoid(library, other)) {
      const free = freeName(version, wanted);
      files[free] = stored;
      tables.avoid = [...[tables.avoid ?? []].flat(), free];
    }
  }
  const names = new Intl.ListFormat('en-GB').format(earlier.map((it) => `“${nameOf(it, library.books)}”`));
  const leftOut = supplied.length === 0 ? '' : ' The puzzles from your own files are left out, so add new ones if you have them.';
  const greeting = `This new book has the same design, and no puzzle or answer of ${names}. Its cover has the next colour, unless you chose one.${leftOut}`;
  return library.add('making the next volume', version, { family: book.family, greeting });
}

/**
 * The other books of the library that have some of these very puzzles, under another title.
 * @param {Library} library
 * @param {Book} book
 * @returns {{ other: Book, count: number }[]}
 */
export function sharers(library, book) {
  const read = (/** @type {Book} */ it) => {
    const lock = lastLock(it);
    return { title: /^title = .*/m.exec(lock?.text ?? '')?.[0], puzzles: puzzlesOf(lock) };
  };
  const own = read(book);
  const ours = new Set(own.puzzles);
  return library.books.flatMap((other) => {
    if (other.created >= book.created || other.now.isDeleted) return [];
    const { title, puzzles } = read(other);
    const count = puzzles.filter((it) => ours.has(it)).length;
    return count > 0 && title !== own.title ? [{ other, count }] : [];
  });
}
