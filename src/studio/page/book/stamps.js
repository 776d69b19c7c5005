// Which of the files that have been downloaded no longer match the book.

import { puzzlesOf } from './version.js';

/** @import { Book, Version } from '../types.js' */

/**
 * @param {string} text
 * @returns {number} Its FNV-1a hash.
 */
export function digest(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at += 1) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

/**
 * All that one PDF is made from, as a number.
 * @param {Version} version
 * @param {string | null} edition
 * @param {string} file
 * @returns {number}
 */
export function stamp({ book, files, lock }, edition, file) {
  const unseen = ['edition', 'avoid', 'seed', '@', ...(file.startsWith('cover') ? [] : ['cover']), ...(file.startsWith('column') ? [] : ['column'])];
  const tables = JSON.stringify([book, book.edition?.[edition ?? '']], (key, value) => (unseen.includes(key) ? undefined : value));
  // A template may read any file, and other volumes' locks change nothing on the page.
  const used = Object.entries(files).filter(([name]) => tables.includes(tables.includes('.typ"') && !name.endsWith('.lock') ? '' : name));
  return digest(tables + used.map(([, { id }]) => id) + puzzlesOf(lock));
}

/**
 * @param {Book} book With its preview's lock.
 * @returns {NonNullable<Book['downloads']>}
 */
export function outdated({ now, downloads = [] }) {
  return downloads.filter((it) => (it.edition === null || now.book.edition?.[it.edition]) && it.stamp !== stamp(now, it.edition, it.file));
}
