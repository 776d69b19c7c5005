// Files that are given to the open book, and what each becomes.

import { Refusal } from '../api.js';
import { ask, button, chooseFiles, counted, element } from '../dom.js';
import { fullTitle, nameOf, slug } from '../library/names.js';
import { addBooks, sort } from '../library/opening.js';
import { showBook } from '../library/view.js';
import { append } from './lists.js';
import { texts } from './tables.js';
import { lastLock, protect } from './version.js';

/** @import { Library } from '../library/library.js' */
/** @import { Changes } from './changes.js' */
/** @import { Book, FoundLock } from '../types.js' */

const AVOID = 'Keep out the puzzles of';
const lastPart = (/** @type {string} */ path) => path.split(/[/\\]/).at(-1) ?? '';

export class Intake {
  #library;
  #id;
  #changes;

  /**
   * @param {Library} library
   * @param {string} id
   * @param {Changes} changes
   */
  constructor(library, id, changes) {
    this.#library = library;
    this.#id = id;
    this.#changes = changes;
  }

  /** @returns {Book} */
  get #book() {
    return /** @type {Book} */ (this.#library.book(this.#id));
  }

  /**
   * @param {File[]} dropped
   * @returns {Promise<string>} What has been done with them.
   */
  async drop(dropped) {
    const { now } = this.#book;
    const named = texts(now.book).map(lastPart).filter((name) => name !== `${now.name}.lock`);
    if (dropped.every(({ name }) => named.includes(name))) return this.supply(dropped).then(() => 'The book has the files.');
    const imported = await sort(dropped);
    if (now.offers && imported.locks.length > 0) return this.offer(imported.locks).then(() => '');
    if (imported.books.length > 0) {
      showBook((await addBooks(this.#library, imported))[0]);
      return '';
    }
    if (imported.locks.length > 0) return this.#takeLocks(imported.locks);
    const of = (/** @type {RegExp} */ kind) => dropped.filter(({ name }) => kind.test(name));
    const [fonts, pictures, templates] = [of(/\.(ttf|otf|ttc)$/i), of(/\.(png|jpe?g|gif|webp|svg)$/i), of(/\.(typ|toml)$/i)];
    const puzzles = dropped.filter((it) => ![...fonts, ...pictures, ...templates].includes(it));
    if (fonts.length > 0) await this.#changes.attach('Fonts', ['font'], fonts, true);
    if (pictures.length > 0) await this.#changes.attach('Picture', ['cover', 'picture'], pictures.slice(0, 1), false);
    if (templates.length > 0) await this.supply(templates);
    if (puzzles.length > 0) await this.addChapter(puzzles);
    const done = [fonts[0] && 'The book has a new font.', pictures[0] && `${pictures[0].name} is on the cover.`, templates[0] && 'The book has the files.', puzzles[0] && 'The puzzles are a new chapter.'];
    return done.filter(Boolean).join(' ');
  }

  /**
   * A lock is taken for another volume's, unless it has this book's very title.
   * @param {FoundLock[]} locks
   * @returns {Promise<string>}
   */
  async #takeLocks(locks) {
    const own = locks.find(({ title }) => title === fullTitle(this.#book.now));
    const OWN = 'Use them in this book';
    const text = `${own?.name} has the puzzles of a book with this title. If that is another volume, keep them out.`;
    const answer = own ? await ask('Whose puzzles are these?', [text], ['Keep them out', OWN]) : 'out';
    if (own && answer === OWN) await this.adopt(own.text);
    else if (answer) await this.#avoidLocks(locks);
    return answer && answer !== OWN ? `This book now keeps out the puzzles of ${locks.map(({ title }) => `“${title}”`).join(' and ')}.` : '';
  }

  /** @param {FoundLock[]} locks */
  #avoidLocks(locks) {
    const files = locks.map(({ text, title }) => new File([text], `other-volumes/${slug(title)}.lock`));
    return this.#changes.attach(AVOID, ['avoid'], files, true);
  }

  /**
   * Locks, zips of books, PDFs or puzzle files.
   * @param {File[]} files
   */
  async avoid(files) {
    for (const file of files) {
      const { locks, books } = await sort([file]);
      if (locks.length === 0 && books.length > 0) throw new Refusal({ message: `${file.name} has the settings of a book, but not its puzzles`, hints: ['add its lock, or its PDF'] });
      await (locks.length > 0 ? this.#avoidLocks(locks) : this.#changes.attach(AVOID, ['avoid'], [file], true));
    }
  }

  /** @param {File[]} files */
  addChapter(files) {
    return this.#changes.addFiles('adding a chapter', files, (tables, names) => append(tables, ['chapter'], { title: 'My puzzles', files: names }));
  }

  /**
   * Files that the book names already, or that a template does.
   * @param {File[]} files
   * @param {string} [path] Where the one file was looked for.
   */
  supply(files, path) {
    const have = Object.keys(this.#book.now.files);
    const isInside = path && !/^(\.\.|\/|.:)/.test(path);
    const placeOf = (/** @type {string} */ name) => (path ? (isInside ? path : lastPart(path)) : (have.find((it) => lastPart(it) === name) ?? name));
    return this.#changes.addFiles('adding files', files.map((file) => new File([file], placeOf(file.name))), () => {}, true);
  }

  /**
   * Makes a lock the book's own.
   * @param {string} text
   */
  adopt(text) {
    return this.#changes.edit('taking the puzzles of a lock', (_, now, book) => {
      protect(book, { text, lineage: null });
      Object.assign(now, { base: book.printed?.lock, printing: book.printed?.serial, replace: [], offers: null });
    });
  }

  /**
   * Takes the lock that fits a book which waits for one, or else adds these to the choice.
   * @param {FoundLock[]} locks
   */
  offer(locks) {
    const own = locks.find(({ title }) => title === fullTitle(this.#book.now));
    if (own) return this.adopt(own.text);
    return this.#changes.edit('choosing a lock', (_, now) => (now.offers = [...locks, ...(now.offers ?? []).filter((old) => locks.every((it) => it.text !== old.text))]));
  }

  /**
   * The question to a book file that came without its lock.
   * @param {(work: () => Promise<unknown>) => unknown} attempt
   * @returns {HTMLElement}
   */
  question(attempt) {
    const { now } = this.#book;
    const { books } = this.#library;
    const choose = async (/** @type {File[]} */ files) => {
      const { locks } = await sort(files);
      if (locks.length === 0) throw new Refusal({ message: `${files[0].name} is not a lock`, hints: [`look for ${now.name}.lock, in the folder of ${now.name}.toml`] });
      await this.offer(locks);
    };
    const offered = (now.offers ?? []).map(({ name, text, title, puzzles }) =>
      element(
        'div',
        { class: 'stack' },
        element('p', {}, `${name} has ${counted(puzzles, 'puzzle')}, and was made for “${title}”.`),
        element('div', { class: 'row' }, button('They are this book’s', () => this.adopt(text)), button('Keep them out, and make new ones', () => attempt(() => this.#startAfresh([{ name, text, title, puzzles }])))),
      ),
    );
    const namesakes = books.flatMap((other) => {
      const lock = other.id !== this.#id && fullTitle(other.now) === fullTitle(now) && lastLock(other);
      return lock ? [button(`Use the puzzles of “${nameOf(other, books)}” in this browser`, () => this.adopt(lock.text))] : [];
    });
    return element(
      'section',
      { class: 'card', 'aria-label': 'The lock is missing' },
      element('h3', {}, 'Where are this book’s puzzles?'),
      element('p', {}, `A book keeps its puzzles in a file of their own, its lock. ${now.name}.toml came without it. If the book has been printed, only its lock gives the same puzzles again.`),
      ...offered,
      element('div', { class: 'row' }, button('Choose its lock…', () => chooseFiles((files) => attempt(() => choose(files))), { class: 'primary' }), ...namesakes, button('It has none: make new puzzles', () => this.#startAfresh([]))),
    );
  }

  /** @param {FoundLock[]} avoided */
  async #startAfresh(avoided) {
    if (avoided.length > 0) await this.#avoidLocks(avoided);
    await this.#changes.edit('making new puzzles', (_, now) => (now.offers = null));
  }
}
