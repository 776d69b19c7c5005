// Keeps a preview of the open book up to date, and gives its puzzles to the version that it shows.

import { Lane, Overtaken, Refusal } from '../api.js';
import { counted } from '../dom.js';
import { transact } from '../library/database.js';
import { request } from './version.js';

/** @import { Library } from '../library/library.js' */
/** @import { Book, Outcome, Preview } from '../types.js' */

/** Long enough that a typed number is laid out once. */
const PAUSE_MS = 150;
const THUMBNAIL_PAUSE_MS = 600;

export class Proofs {
  #library;
  #id;
  #tell;
  #lane = new Lane('laying out the book');
  /** What the last preview was asked for. */
  #asked = '';
  /** @type {Promise<Outcome | null>} Null if a later one took its place. */
  #latest = Promise.resolve(null);
  /** @type {string | null} */
  edition = null;

  /**
   * @param {Library} library
   * @param {string} id
   * @param {(outcome: Outcome) => void} tell
   */
  constructor(library, id, tell) {
    this.#library = library;
    this.#id = id;
    this.#tell = tell;
  }

  /**
   * @param {boolean} isForced Even if the book has not changed.
   * @returns {boolean} Whether a new preview is on its way.
   */
  update(isForced = false) {
    const book = this.#library.book(this.#id);
    const wish = `${book?.now.id} ${book?.printed?.serial} ${this.edition}`;
    if (!book || (wish === this.#asked && !isForced)) return false;
    this.#asked = wish;
    this.#lane.cancel();
    const pause = new Promise((resolve) => setTimeout(resolve, book.now.run && !book.now.lock ? PAUSE_MS : 0));
    /** @type {Promise<Outcome | null>} */
    const latest = (this.#latest = pause.then(() => (latest === this.#latest ? this.#preview(book, () => latest === this.#latest) : null)));
    return true;
  }

  close() {
    this.#asked = '';
    this.#latest = Promise.resolve(null);
    this.#lane.cancel();
  }

  /**
   * The outcome for the book as it is now. One that was cancelled before is tried again.
   * @returns {Promise<Outcome>}
   */
  async settled() {
    await this.#library.idle();
    const old = await Promise.race([this.#latest, null]);
    this.update(old?.problem?.code === 'cancelled');
    for (;;) {
      const latest = this.#latest;
      const outcome = await latest;
      if (outcome && latest === this.#latest) return outcome;
      if (latest === this.#latest) throw new Overtaken();
    }
  }

  /**
   * @param {Book} book
   * @param {() => boolean} isLatest
   * @returns {Promise<Outcome | null>}
   */
  async #preview(book, isLatest) {
    const { edition } = this;
    /** @type {Outcome} */
    let outcome;
    try {
      /** @type {Preview} */
      const preview = await this.#lane.json('book/preview', request(book, edition));
      const settled = await this.#settle(book, preview);
      // Another tab was quicker, and its puzzles count.
      if (!settled && isLatest()) this.update(true);
      if (!settled) return null;
      outcome = { book: settled, edition, preview };
      if (!edition) setTimeout(() => isLatest() && this.#keepThumbnail(preview), THUMBNAIL_PAUSE_MS);
    } catch (cause) {
      if (cause instanceof Overtaken) return null;
      if (!(cause instanceof Refusal)) throw cause;
      outcome = { book, edition, problem: cause.problem };
    }
    if (isLatest()) this.#tell(outcome);
    return outcome;
  }

  /**
   * @param {Book} asked
   * @param {Preview} preview
   * @returns {Promise<Book | null>} Null if the book has changed meanwhile.
   */
  async #settle(asked, { lock: text, lineage, pages, grids }) {
    /** @type {Book | null} */
    let settled = null;
    await this.#library.amend(this.#id, (book) => {
      const { now, printed } = book;
      const isSameLock = [asked.now.lock?.text, text].includes(now.lock?.text);
      if (now.id !== asked.now.id || printed?.serial !== asked.printed?.serial || !isSameLock) return;
      Object.assign(now, { lock: { text, lineage }, printing: printed?.serial ?? 0 });
      book.sound = now;
      if (!this.edition) book.summary = `${counted(grids.length, 'puzzle')}, ${counted(pages, 'page')}`;
      settled = book;
    });
    return settled;
  }

  /** @param {Preview} preview */
  async #keepThumbnail({ id }) {
    // The list of books does without it.
    const png = await new Lane().file(`book/${id}/thumbnail`).then((it) => it.arrayBuffer(), () => null);
    if (png) await transact('readwrite', (store) => store('thumbnails').put(png, this.#id)).catch(() => {});
  }
}
