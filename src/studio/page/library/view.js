// The list of books, and the ways to start one.

import { attempt, Lane, Refusal } from '../api.js';
import { sample } from '../book/samples.js';
import { firstVersion } from '../book/version.js';
import { ask, button, chooseFiles, counted, element, find, note, onPress } from '../dom.js';
import { result, transact } from './database.js';
import { canUndo } from './library.js';
import { fullTitle, nameOf } from './names.js';
import { addBooks, sort } from './opening.js';
import { duplicate, nextVolume } from './volumes.js';

/** @import { Library } from './library.js' */
/** @import { Book, Choices, View } from '../types.js' */

/** @type {Record<string, [title: string, text: string] | undefined>} */
const KINDS = {
  paperback: ['Paperback', 'From easy to expert, with hints, for Amazon KDP'],
  'large-print': ['Large print', 'One puzzle a page, and nothing under 18 pt'],
  kids: ['For children', 'Picture sudoku with tiles to cut out, then small grids'],
  classroom: ['Classroom sheets', 'To print yourself, with the answers apart'],
  column: ['Newspaper column', 'A puzzle for each issue, with the last one’s solution'],
  year: ['A puzzle a day', 'A book for a whole year, month by month'],
};

/** @param {string} id */
export function showBook(id) {
  location.hash = `book/${id}`;
}

/** @implements {View} */
export class LibraryView {
  #library;
  #choices;
  #lane = new Lane('starting the book');
  #news = find('library-news', HTMLElement);
  /** @type {string[]} */
  #pictures = [];

  /**
   * @param {Choices} choices
   * @param {Library} library
   */
  constructor(choices, library) {
    this.#library = library;
    this.#choices = choices;
    library.addEventListener('change', () => find('library-view', HTMLElement).hidden || this.#show());
    onPress('open-book', () => chooseFiles((files) => this.open(files), { multiple: true }));
    onPress('library-undo', () => this.travel(-1));
    onPress('library-redo', () => this.travel(1));
  }

  appear() {
    const starters = find('starters', HTMLElement);
    if (!starters.hasChildNodes()) starters.append(...this.#choices.kinds.map(({ name }) => this.#starter(name)));
    this.#show();
  }

  disappear() {
    this.#news.replaceChildren();
  }

  /** @param {File[]} files */
  open(files) {
    return attempt(this.#news, async () => {
      const imported = await sort(files);
      const ids = await addBooks(this.#library, imported);
      if (ids.length === 1) return showBook(ids[0]);
      if (ids.length > 1) return this.#say(`Opened ${counted(ids.length, 'book')}.`);
      const message = imported.locks.length > 0 ? 'a lock has only the puzzles of a book' : 'there is no book in these files';
      throw new Refusal({ message, hints: ['choose a zip that the studio has saved, or a book file together with its lock'] });
    });
  }

  /** @param {-1 | 1} way */
  async travel(way) {
    const book = this.#traveller(way);
    const words = book && (await this.#library.travel(book.id, way));
    if (words) this.#say(`${way < 0 ? 'Undid' : 'Redid'} ${words}.`);
  }

  /**
   * The book that was last added, renamed or deleted; or for a redo, the one where that was last undone.
   * @param {-1 | 1} way
   * @returns {Book | undefined}
   */
  #traveller(way) {
    const step = (/** @type {Book} */ book) => (way > 0 ? book.undone : canUndo(book) ? book.now.step : null);
    const books = this.#library.books.filter((book) => step(book)?.isOnShelf);
    return books.sort((a, b) => (step(a)?.time ?? 0) - (step(b)?.time ?? 0)).at(-1);
  }

  /** @param {string} words */
  #say(words) {
    this.#news.replaceChildren(note(words));
  }

  /**
   * @param {string} kind
   * @returns {HTMLElement}
   */
  #starter(kind) {
    const [title, text] = KINDS[kind] ?? [kind, ''];
    const start = async () => {
      const tables = await this.#lane.json('book/start', { kind });
      showBook(await this.#library.add('starting a book', firstVersion(tables)));
    };
    const made = button('', () => attempt(this.#news, start), { class: 'starter' });
    made.append(element('span', { class: 'thumb' }, sample('kind', kind)), element('strong', {}, title), element('span', {}, text));
    return made;
  }

  #show() {
    const { books } = this.#library;
    const focused = document.activeElement?.getAttribute('aria-label');
    const newestFirst = books.toSorted((a, b) => (b.now.step.time ?? 0) - (a.now.step.time ?? 0));
    const [shelved, deleted] = [false, true].map((is) => newestFirst.filter(({ now }) => now.isDeleted === is));
    this.#pictures.splice(0).forEach((url) => URL.revokeObjectURL(url));
    find('shelf', HTMLElement).replaceChildren(...shelved.toSorted((a, b) => b.created - a.created).map((it) => this.#card(it)));
    find('shelf-part', HTMLElement).hidden = books.length === 0;
    find('bin', HTMLElement).replaceChildren(...deleted.map((it) => this.#deleted(it)));
    find('bin-part', HTMLElement).hidden = deleted.length === 0;
    find('library-undo', HTMLElement).ariaDisabled = String(!this.#traveller(-1));
    find('library-redo', HTMLElement).ariaDisabled = String(!this.#traveller(1));
    if (!focused || document.activeElement !== document.body) return;
    const again = document.querySelector(`#library-view [aria-label="${CSS.escape(focused)}"]`);
    (again instanceof HTMLElement ? again : find('library-undo', HTMLElement)).focus();
  }

  /**
   * @param {Book} book
   * @param {[text: string, act: (name: string) => Promise<unknown>][]} tools
   * @returns {HTMLElement}
   */
  #tools(book, tools) {
    const name = nameOf(book, this.#library.books);
    const buttons = tools.map(([text, act]) => button(text, () => attempt(this.#news, () => act(name)), { class: 'quiet', 'aria-label': `${text}: ${name}` }));
    return element('div', { class: 'row tools' }, ...buttons);
  }

  /**
   * @param {Book} book
   * @returns {HTMLElement}
   */
  #card(book) {
    const library = this.#library;
    const thumb = element('span', { class: 'thumb' });
    transact('readonly', (store) => result(store('thumbnails').get(book.id))).then(
      (png) => {
        if (!png) return;
        this.#pictures.push(URL.createObjectURL(new Blob([png], { type: 'image/png' })));
        thumb.append(element('img', { src: this.#pictures.at(-1) ?? '', alt: '' }));
      },
      () => {},
    );
    const changed = new Date(book.now.step.time ?? book.created).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    return element(
      'li',
      { class: 'card shelved' },
      element('a', { href: `#book/${book.id}` }, thumb, element('strong', {}, nameOf(book, library.books))),
      element('p', { class: 'aside' }, book.summary, element('br'), `Changed ${changed}`),
      this.#tools(book, [
        ['Next volume', async () => showBook(await nextVolume(library, book))],
        ['Duplicate', (name) => duplicate(library, book).then(() => this.#say(`Made a copy of “${name}”, with the same puzzles.`))],
        ['Rename', (name) => this.#rename(book, name)],
        ['Delete', (name) => this.#shelve(book, `deleting “${name}”`, true).then(() => this.#say(`Deleted “${name}”. Undo brings it back.`))],
      ]),
    );
  }

  /**
   * @param {Book} book
   * @returns {HTMLElement}
   */
  #deleted(book) {
    const erase = async (/** @type {string} */ name) => {
      const warning = `“${name}” and its puzzles cannot be brought back, unless you have saved it as a zip.`;
      if (await ask('Delete it for good?', [warning], ['Delete for good'])) await this.#library.erase(book.id);
    };
    return element(
      'li',
      { class: 'row spread-out' },
      element('span', {}, nameOf(book, [])),
      this.#tools(book, [
        ['Restore', (name) => this.#shelve(book, `restoring “${name}”`, false)],
        ['Delete for good', erase],
      ]),
    );
  }

  /**
   * @param {Book} book
   * @param {string} words
   * @param {boolean} isDeleted
   * @returns {Promise<void>}
   */
  #shelve(book, words, isDeleted) {
    return this.#library.change(book.id, { words, isOnShelf: true }, (now) => (now.isDeleted = isDeleted));
  }

  /**
   * @param {Book} book
   * @param {string} name
   */
  async #rename(book, name) {
    const input = element('input', { type: 'text', value: book.now.label || name, placeholder: fullTitle(book.now) });
    const help = element('p', { class: 'aside' }, 'For this list and for its downloads. The printed title stays. Left empty, the name follows the title.');
    const asked = ask('Rename the book', [element('label', {}, 'Name', input), help], ['Rename']);
    input.select();
    if (!(await asked)) return;
    await this.#library.change(book.id, { words: `renaming “${name}”`, isOnShelf: true }, (now) => (now.label = input.value.trim()));
  }
}
