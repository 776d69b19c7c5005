// What books and their files are called.

/** @import { Book, Version } from '../types.js' */

/**
 * @param {Version} version
 * @returns {string}
 */
export function fullTitle({ book, name }) {
  const title = String(book.title ?? '').trim() || (book.extends ? name : 'Untitled');
  return book.volume === undefined ? title : `${title}, volume ${book.volume}`;
}

/**
 * Its own name if it has been renamed, else its title. The later of two alike gets a number.
 * @param {Book} book
 * @param {Book[]} all
 * @returns {string}
 */
export function nameOf(book, all) {
  const plain = (/** @type {Book} */ { now }) => now.label || fullTitle(now);
  const earlier = all.filter((it) => it.created < book.created && !it.now.isDeleted && plain(it) === plain(book));
  return plain(book) + (earlier.length > 0 ? ` (${earlier.length + 1})` : '');
}

/**
 * A name for a file that every system takes. A long first part is cut in its middle, since its end
 * tells the volume.
 * @param {string} name
 * @param {...(string | null)} more
 * @returns {string}
 */
export function slug(name, ...more) {
  const words = (/** @type {string} */ text) => text.toLowerCase().replace(/['’]/g, '').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const letters = [...(words(name).join('-') || 'book')];
  if (letters.length > 60) letters.splice(45, letters.length - 60, '-');
  return [letters.join(''), ...more.flatMap((it) => words(it ?? ''))].join('-');
}

/**
 * A name among a book's files that is free, on any system.
 * @param {Version} version
 * @param {string} wanted
 * @returns {string}
 */
export function freeName({ files, name }, wanted) {
  const taken = [...Object.keys(files), `${name}.toml`, `${name}.lock`].map((it) => it.toLowerCase());
  const safe = wanted.replace(/[<>:"|?*\\]|^\.+/g, '_');
  let free = safe;
  for (let number = 2; taken.includes(free.toLowerCase()); number += 1) free = safe.replace(/(\.[^./]*)?$/, `-${number}$1`);
  return free;
}
