// Reading and changing the tables of a book file.

import { isTable, ORIGIN } from './version.js';

/** @import { Path, Table } from '../types.js' */

/**
 * @param {any} holder
 * @param {Path[number]} part
 * @returns {any}
 */
function inner(holder, part) {
  if (typeof part === 'object') return Array.isArray(holder) ? holder.find((it) => it?.[ORIGIN] === part.origin) : undefined;
  if (typeof part === 'number') return [holder ?? []].flat()[part];
  return isTable(holder) && Object.hasOwn(holder, part) ? holder[part] : undefined;
}

/**
 * @param {Table} book
 * @param {Path} path
 * @returns {any}
 */
export function valueAt(book, path) {
  return path.reduce(inner, book);
}

/**
 * @param {unknown} value
 * @returns {boolean}
 */
const isEmpty = (value) => isTable(value) && Object.keys(value).every((key) => key === ORIGIN);

/**
 * Sets a value, with the tables around it. Undefined takes it out, with those that are then empty.
 * A chapter that another tab has removed is not brought back.
 * @param {any} holder
 * @param {Path} path
 * @param {unknown} value
 */
export function setValue(holder, [part, ...rest], value) {
  if (typeof part === 'object') {
    if (inner(holder, part)) setValue(inner(holder, part), rest, value);
    return;
  }
  if (rest.length === 0) {
    if (value !== undefined) holder[part] = value;
    else if (Array.isArray(holder)) holder.splice(Number(part), 1);
    else delete holder[part];
    return;
  }
  const [next] = rest;
  if (typeof next === 'number') {
    holder[part] = [holder[part] ?? []].flat();
    while (holder[part].length <= next) holder[part].push({});
  } else if (typeof next === 'string' && !isTable(holder[part])) holder[part] = {};
  setValue(holder[part], rest, value);
  if (typeof next === 'number') while (isEmpty(holder[part].at(-1))) holder[part].pop();
  const isOptional = ['cover', 'margins', 'style', 'words', 'column'].includes(String(part));
  if ((isOptional && isEmpty(holder[part])) || holder[part]?.length === 0) delete holder[part];
}

/**
 * @param {Table} book
 * @param {Path} path
 * @returns {Table[]}
 */
export function listAt(book, path) {
  return [valueAt(book, path) ?? []].flat().filter(isTable);
}

/**
 * @param {Table} book
 * @returns {[string, Table][]}
 */
export function editions(book) {
  return Object.entries(isTable(book.edition) ? book.edition : {}).filter(([, it]) => isTable(it));
}

/**
 * Moves or removes a chapter or a page. What the editions say of a chapter goes with it.
 * @param {Table} book
 * @param {Path} path Of the list.
 * @param {string} origin
 * @param {number | null} by
 */
export function move(book, path, origin, by) {
  const items = listAt(book, path);
  const from = items.findIndex((it) => it[ORIGIN] === origin);
  if (from < 0 || (by !== null && !(from + by in items))) return;
  const shift = (/** @type {Table[]} */ list) => {
    const all = items.map((_, at) => list[at] ?? {});
    const taken = all.splice(from, 1);
    if (by !== null) all.splice(from + by, 0, ...taken);
    return all;
  };
  const moved = shift(items);
  setValue(book, path, moved.length > 0 ? moved : undefined);
  if (path.join() !== 'chapter') return;
  for (const [, edition] of editions(book)) {
    const changes = shift(listAt(edition, ['chapter']));
    while (isEmpty(changes.at(-1))) changes.pop();
    setValue(edition, ['chapter'], changes.length > 0 ? changes : undefined);
  }
}

/**
 * @param {unknown} value
 * @returns {string[]} Every text in it, however deep.
 */
export function texts(value) {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(texts) : [];
}
