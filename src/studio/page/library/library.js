// The books in this browser, each with its history. A change is made to the stored book, inside one
// transaction, and not to this tab's copy: so tabs add to each other's work, and never overwrite it.

import { freshId } from '../dom.js';
import { result, startingWith, transact, warnOfStorage } from './database.js';

/** @import { Book, Step, Version } from '../types.js' */
/** @typedef {(name: string) => IDBObjectStore} Stores */

const UNDO_DEPTH = 200;
/** A younger file may be on its way into a book in another tab. */
const ORPHAN_AGE_MS = 24 * 60 * 60 * 1000;

export class Library extends EventTarget {
  /** @type {Map<string, Book>} */
  #books = new Map();
  /** @type {Set<string>} The books whose last changes are only in this tab. */
  #unstored = new Set();
  #otherTabs = new BroadcastChannel('sudoku-press-library');
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  #stepsOnTheirWay = 0;

  /** @returns {Promise<Library>} */
  static async open() {
    const library = new Library();
    /** @type {Book[]} */
    const books = await transact('readonly', (store) => result(store('books').getAll())).catch(() => []);
    books.forEach((book) => library.#books.set(book.id, book));
    library.#otherTabs.onmessage = ({ data }) => library.#enqueue(() => library.#read(data));
    addEventListener('beforeunload', (event) => library.#unstored.size + library.#stepsOnTheirWay > 0 && event.preventDefault());
    return library;
  }

  /** @returns {Book[]} The oldest first, and the deleted ones too. */
  get books() {
    return [...this.#books.values()].sort((a, b) => a.created - b.created);
  }

  /** @returns {boolean} Whether changes are still on their way. */
  get isBusy() {
    return this.#waiting > 0;
  }

  /** @returns {Promise<unknown>} */
  idle() {
    return this.#queue;
  }

  /**
   * @param {string} id
   * @returns {Book | undefined}
   */
  book(id) {
    return this.#books.get(id);
  }

  /**
   * Adds a book, by a step that can be undone. One with an id that is there already is not added.
   * @param {string} words
   * @param {Version} version
   * @param {Partial<Book>} facts
   * @returns {Promise<string>} Its id.
   */
  async add(words, version, facts = {}) {
    const id = facts.id ?? freshId();
    navigator.storage?.persist?.();
    /** @type {Book} */
    const book = { id, created: Date.now(), family: id, now: { ...version, isDeleted: true }, at: 0, last: 0, undone: null, printed: null, sound: null, summary: '', ...facts };
    const bring = (/** @type {Version} */ now) => (now.isDeleted = false);
    await this.#update(id, (stored, store) => stored.last > 0 || advance(stored, store, { words, isOnShelf: true }, bring), book);
    return id;
  }

  /**
   * @param {string} id
   * @param {Step} step
   * @param {(now: Version, book: Book) => unknown} change
   * @returns {Promise<void>}
   */
  change(id, step, change) {
    this.#stepsOnTheirWay += 1;
    return this.#update(id, (book, store) => advance(book, store, step, change)).finally(() => (this.#stepsOnTheirWay -= 1));
  }

  /**
   * Notes something that is no step of its own.
   * @param {string} id
   * @param {(book: Book) => unknown} amend
   * @returns {Promise<void>}
   */
  amend(id, amend) {
    return this.#update(id, amend);
  }

  /**
   * @param {string} id
   * @param {-1 | 1} way Undo, or redo.
   * @returns {Promise<string>} The words of the step; empty if there was none.
   */
  async travel(id, way) {
    let words = '';
    await this.#update(id, async (book, store) => {
      if (!store || !(way < 0 ? canUndo(book) : book.at < book.last)) return;
      const steps = store('steps');
      steps.put({ ...book.now, run: null }, [id, book.at]);
      const left = book.now;
      book.at += way;
      book.now = await result(steps.get([id, book.at]));
      /** @type {Version | undefined} */
      const next = book.at < book.last ? await result(steps.get([id, book.at + 1])) : undefined;
      book.undone = next ? { ...next.step, time: Date.now() } : null;
      words = (way < 0 ? left : book.now).step.words;
    });
    return words;
  }

  /**
   * Deletes a book for good, and the files that no book has any more.
   * @param {string} id
   * @returns {Promise<void>}
   */
  erase(id) {
    return this.#enqueue(async () => {
      await transact('readwrite', async (store) => {
        /** @type {Book | undefined} */
        const book = await result(store('books').get(id));
        if (!book?.now.isDeleted) return;
        store('books').delete(id);
        store('thumbnails').delete(id);
        store('steps').delete(startingWith(id));
        await sweep(store);
      });
      this.#otherTabs.postMessage(id);
      await this.#read(id);
    });
  }

  /**
   * @param {string} id
   * @param {(book: Book, store: Stores | null) => unknown} update Gets no stores if they have failed.
   * @param {Book} [fresh]
   * @returns {Promise<void>}
   */
  #update(id, update, fresh) {
    return this.#enqueue(async () => {
      const own = () => structuredClone(this.#books.get(id) ?? fresh);
      /** @type {Book | undefined} */
      let book;
      try {
        book = await transact('readwrite', async (store) => {
          // If the site's data was cleared under the page, this tab has the last copy.
          const stored = this.#unstored.has(id) ? own() : ((await result(store('books').get(id))) ?? withoutHistory(own()));
          if (!stored) return undefined;
          await update(stored, store);
          store('books').put(stored, id);
          return stored;
        });
        if (this.#unstored.delete(id)) warnOfStorage(this.#unstored.size > 0);
        this.#otherTabs.postMessage(id);
      } catch (cause) {
        if (!(cause instanceof DOMException)) throw cause;
        book = withoutHistory(own());
        if (book) await update(book, null);
        this.#unstored.add(id);
        warnOfStorage(true);
      }
      if (book) this.#books.set(id, book);
    });
  }

  /** @param {string} id */
  async #read(id) {
    if (this.#unstored.has(id)) return;
    const book = await transact('readonly', (store) => result(store('books').get(id)));
    if (book) this.#books.set(id, book);
    else this.#books.delete(id);
  }

  /**
   * @param {() => Promise<void>} work
   * @returns {Promise<void>}
   */
  #enqueue(work) {
    this.#waiting += 1;
    const done = this.#queue.then(work).finally(() => {
      this.#waiting -= 1;
      if (this.#waiting === 0) this.dispatchEvent(new Event('change'));
    });
    this.#queue = done.catch(() => {});
    return done;
  }
}

/**
 * @param {Book | undefined} book
 * @returns {Book | undefined}
 */
const withoutHistory = (book) => book && { ...book, first: book.at, last: book.at, undone: null };

/**
 * A book that has been handed out is not taken away by undoing its making.
 * @param {Book} book
 * @returns {boolean}
 */
export function canUndo({ at, first = 0, isDownloaded }) {
  return at > Math.max(first, isDownloaded ? 1 : 0);
}

/**
 * @param {Book} book
 * @param {Stores | null} store
 * @param {Step} step
 * @param {(now: Version, book: Book) => unknown} change
 */
function advance(book, store, { run = null, ...step }, change) {
  const before = book.now;
  book.now = { ...structuredClone(before), step: { ...step, time: Date.now() }, run };
  change(book.now, book);
  if (!store || (run !== null && run === before.run)) return;
  store('steps').put({ ...before, run: null }, [book.id, book.at]);
  Object.assign(book, { at: book.at + 1, last: book.at + 1, undone: null });
  book.first = Math.max(book.first ?? 0, book.at - UNDO_DEPTH);
  store('steps').delete([book.id, book.first - 1]);
}

/** @param {Stores} store */
async function sweep(store) {
  /** @type {[Book[], Version[]]} */
  const [books, steps] = await Promise.all([result(store('books').getAll()), result(store('steps').getAll())]);
  const holders = [...steps, ...books.flatMap(({ now, sound }) => (sound ? [now, sound] : [now]))];
  const used = new Set(holders.flatMap(({ files }) => Object.values(files).map(({ id }) => id)));
  for (const key of await result(store('files').getAllKeys())) {
    const [id, time] = /** @type {[string, number]} */ (key);
    if (!used.has(id) && time < Date.now() - ORPHAN_AGE_MS) store('files').delete(key);
  }
}
