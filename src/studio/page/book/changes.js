// What a user can do to the open book. Each is one step of its history.

import { refuseIfLarge } from '../api.js';
import { counted } from '../dom.js';
import { storeFile } from '../library/database.js';
import { freeName } from '../library/names.js';
import { editions, listAt, setValue, texts, valueAt } from './tables.js';
import { letGo, unsettle } from './version.js';

/** @import { Library } from '../library/library.js' */
/** @import { Book, Path, StoredFile, Table, Version } from '../types.js' */

export class Changes {
  #library;
  #id;

  /**
   * @param {Library} library
   * @param {string} id
   */
  constructor(library, id) {
    this.#library = library;
    this.#id = id;
  }

  /**
   * @param {string} words What was done, after "Undo".
   * @param {(tables: Table, now: Version, book: Book) => unknown} change
   * @param {{ field?: string, run?: string }} typing The field, and a name for the changes that one undo takes back.
   * @returns {Promise<void>}
   */
  edit(words, change, { field, run } = {}) {
    return this.#library.change(this.#id, { words, run }, (now, book) => {
      unsettle(book, field ?? null);
      change(now.book, now, book);
    });
  }

  /**
   * @param {string} label
   * @param {Path} path
   * @param {unknown} value
   * @param {string} [run]
   * @returns {Promise<void>}
   */
  set(label, path, value, run) {
    const change = (/** @type {Table} */ tables, /** @type {Version} */ now) => {
      const before = texts(valueAt(tables, path));
      setValue(tables, path, value);
      forgetUnnamed(now, before);
      // A look that is picked for the book would otherwise not show where a chapter has its own.
      if (path.join() === 'per-page') listAt(tables, ['chapter']).forEach((it) => delete it['per-page']);
    };
    return this.edit(`the change of “${label}”`, change, { field: JSON.stringify(path), run });
  }

  /**
   * Takes files into the book.
   * @param {string} words
   * @param {(File | { name: string, stored: StoredFile })[]} files
   * @param {(tables: Table, names: string[]) => unknown} use Puts the names that they got where they belong.
   * @param {boolean} replaces Whether each takes the place of a file of its name.
   * @returns {Promise<void>}
   */
  async addFiles(words, files, use, replaces = false) {
    const have = Object.entries(this.#library.book(this.#id)?.now.files ?? {});
    const staying = have.filter(([name]) => !replaces || files.every((it) => it.name !== name));
    refuseIfLarge([...staying.map(([, it]) => it), ...files.map((it) => ('stored' in it ? it.stored : it))]);
    const stored = await Promise.all(files.map((it) => ('stored' in it ? it.stored : storeFile(it))));
    await this.edit(words, (tables, now) => {
      const names = files.map(({ name }, at) => {
        if (replaces) delete now.files[name];
        const free = freeName(now, name);
        now.files[free] = stored[at];
        return free;
      });
      const before = texts(tables);
      use(tables, names);
      forgetUnnamed(now, before);
    });
  }

  /**
   * @param {string} label
   * @param {Path} path
   * @param {Parameters<Changes['addFiles']>[1]} files
   * @param {boolean} isList
   * @returns {Promise<void>}
   */
  attach(label, path, files, isList) {
    return this.addFiles(`the change of “${label}”`, files, (tables, names) => {
      const old = valueAt(tables, path);
      // Pictures take the place of a set of symbols that has a name.
      const kept = path.at(-1) === 'symbols' && !Array.isArray(old) ? [] : [old ?? []].flat();
      setValue(tables, path, isList ? [...kept, ...names] : names[0]);
    });
  }

  /**
   * @param {number[]} printedAs
   * @returns {Promise<void>}
   */
  letGo(printedAs) {
    return this.#library.change(this.#id, { words: `letting ${counted(printedAs.length, 'puzzle')} go` }, (now, book) => {
      letGo(book, printedAs);
      unsettle(book, now.field);
    });
  }

  /**
   * @param {string} version The one whose preview gave these numbers.
   * @param {number[]} numbers
   * @param {number[]} printedAs Those of them that are protected, as they were handed out.
   * @returns {Promise<void>}
   */
  replace(version, numbers, printedAs) {
    const words = numbers.length === 1 ? `replacing puzzle ${numbers[0]}` : `replacing ${numbers.length} puzzles`;
    return this.#library.change(this.#id, { words }, (now, book) => {
      // After any other change than a replacement, the numbers may mean other puzzles.
      if (now.id !== version && now.field !== `replace ${version}`) return;
      letGo(book, printedAs);
      unsettle(book, now.lock ? null : now.field);
      Object.assign(now, { field: `replace ${version}`, replace: [...now.replace, ...numbers] });
    });
  }

  /**
   * Puts back all that decides the puzzles, as it was when they were last whole.
   * @returns {Promise<void>}
   */
  keepPuzzles() {
    return this.#library.change(this.#id, { words: 'keeping the puzzles' }, (now, book) => {
      const { sound } = book;
      if (!sound) return;
      for (const key of ['chapter', 'avoid', 'volume', 'seed', 'extends']) setValue(now.book, [key], sound.book[key]);
      for (const [name, edition] of editions(now.book)) setValue(edition, ['chapter'], sound.book.edition?.[name]?.chapter);
      Object.assign(now, { files: { ...now.files, ...sound.files }, lock: sound.lock, printing: sound.printing, released: sound.released });
      unsettle(book, null);
    });
  }
}

/**
 * Drops the files that were named, and no longer are.
 * @param {Version} now
 * @param {string[]} names
 */
export function forgetUnnamed(now, names) {
  const named = texts(now.book);
  for (const name of names.filter((it) => !named.includes(it))) delete now.files[name];
}
