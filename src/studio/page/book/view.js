// The open book: its form, its preview and what is said of it, kept in step with the library.

import { attempt } from '../api.js';
import { ask, button, counted, element, find, note, notice, onPress, sentence } from '../dom.js';
import { canUndo } from '../library/library.js';
import { nameOf } from '../library/names.js';
import { showBook } from '../library/view.js';
import { followLinks, lockToAvoid, nextVolume, sharers } from '../library/volumes.js';
import { Changes } from './changes.js';
import { Downloads } from './downloads.js';
import { Form } from './form.js';
import { Intake } from './intake.js';
import { Pages } from './pages.js';
import { bookPanels } from './panels.js';
import { Proofs } from './proofs.js';
import { remedies } from './remedies.js';
import { editions, listAt } from './tables.js';
import { ORIGIN } from './version.js';

/** @import { Library } from '../library/library.js' */
/** @import { Book, Choices, Context, Outcome, Preview, ShownPuzzle, View } from '../types.js' */

/**
 * The parts of the book that show a setting.
 * @param {string} key
 * @param {string} panel
 * @returns {string[]}
 */
function partsShowing(key, panel) {
  const [first, second, third] = key.replace(/^edition\.[^.]*\./, '').split('.');
  if (first === 'chapter') return [third === 'title' || third === 'text' ? `chapter.${second}` : `puzzles.${second}`];
  if (first === 'column') return ['column'];
  if (first === 'page') return [`page.${second}`];
  if (['title', 'subtitle', 'author', 'series', 'volume', 'cover'].includes(first)) return ['cover', 'title'];
  if (first.startsWith('answers') || first === 'hints') return [first.replace('-per-page', '')];
  if (panel === 'rights') return ['copyright'];
  return ['per-page', 'qr', 'symbols', 'large-print', 'name-line', 'rules-line', 'classroom', 'margins'].includes(first) ? ['puzzles'] : [];
}

/** All that belongs to one book while it is open. */
class Desk {
  /** @type {Outcome | null} */
  outcome = null;
  /** The one that the form shows. */
  version = '';

  /**
   * @param {Library} library
   * @param {string} id
   * @param {(outcome: Outcome) => void} tell
   * @param {(work: () => Promise<unknown>) => unknown} run
   * @param {Pages} pages
   */
  constructor(library, id, tell, run, pages) {
    this.id = id;
    this.changes = new Changes(library, id);
    this.proofs = new Proofs(library, id, tell);
    this.intake = new Intake(library, id, this.changes);
    this.downloads = new Downloads(library, this.proofs);
    this.touched = (/** @type {string} */ key, /** @type {string} */ panel) => {
      pages.wanted = partsShowing(key, panel);
      // The pages on show are those that the field changes.
      this.proofs.edition = key.startsWith('edition.') ? key.split('.')[1] : null;
    };
    this.form = new Form(this.changes, {
      touched: this.touched,
      attach: ({ key, label, isList, kind }, path, files) => run(() => (key === 'avoid' ? this.intake.avoid(files) : this.changes.attach(label, path, files, isList || kind === 'choice'))),
    });
  }
}

/** @implements {View} */
export class BookView {
  #choices;
  #library;
  /** @type {Desk | null} */
  #desk = null;
  #news = find('book-news', HTMLElement);
  #edition = find('edition', HTMLSelectElement);
  #pages = new Pages({
    replace: (number, puzzle) => this.#replace([[number, puzzle]]),
    lost: () => this.#desk?.proofs.update(true),
  });

  /**
   * @param {Choices} choices
   * @param {Library} library
   */
  constructor(choices, library) {
    this.#choices = choices;
    this.#library = library;
    library.addEventListener('change', () => this.#follow());
    this.#edition.addEventListener('change', () => {
      if (this.#desk) this.#desk.proofs.edition = this.#edition.value || null;
      this.#follow();
    });
    onPress('book-undo', () => this.travel(-1));
    onPress('book-redo', () => this.travel(1));
    onPress('save-book', () => this.#desk?.downloads.zip(this.#desk.id, this.#news));
    onPress('next-volume', () => this.#run(() => this.#nextVolume()));
    onPress('to-pages', () => find('proofs', HTMLElement).focus());
  }

  /** @param {string} id */
  appear(id) {
    this.#desk = new Desk(this.#library, id, (outcome) => this.#tell(outcome), (work) => this.#run(work), this.#pages);
    this.#pages.clear();
    ['book-news', 'book-notices', 'book-facts', 'old-downloads'].forEach((it) => find(it, HTMLElement).replaceChildren());
    this.#follow();
    const book = this.#library.book(id);
    if (book?.greeting && book.last === 1 && !book.isDownloaded) this.#news.replaceChildren(note(book.greeting));
  }

  disappear() {
    this.#desk?.proofs.close();
    this.#desk = null;
  }

  /** @param {File[]} files */
  open(files) {
    return this.#run(async () => {
      const done = await this.#desk?.intake.drop(files);
      if (done) this.#news.replaceChildren(note(done));
    });
  }

  /** @param {-1 | 1} way */
  async travel(way) {
    const words = this.#desk && (await this.#library.travel(this.#desk.id, way));
    if (words) this.#news.replaceChildren(element('p', { class: 'aside' }, `${way < 0 ? 'Undid' : 'Redid'} ${words}.`));
  }

  /** @param {() => Promise<unknown>} work */
  #run(work) {
    return attempt(this.#news, work).then(() => this.#news.querySelector('.error')?.scrollIntoView({ block: 'center' }));
  }

  async #nextVolume() {
    const desk = this.#desk;
    if (desk && !this.#library.book(desk.id)?.now.offers) await desk.proofs.settled();
    const book = desk && this.#library.book(desk.id);
    if (book) showBook(await nextVolume(this.#library, book));
  }

  /**
   * @param {Desk} desk
   * @param {Book} book
   * @returns {Context}
   */
  #context({ id, form, intake, proofs, changes, touched }, { now }) {
    const library = this.#library;
    return {
      id,
      now,
      form,
      library,
      touched,
      choices: this.#choices,
      others: library.books.filter((it) => it.id !== id && !it.now.isDeleted && (it.now.lock || it.now.base)),
      avoid: (other) => this.#run(async () => changes.attach('Keep out the puzzles of', ['avoid'], await lockToAvoid(library, other), true)),
      addChapterOf: (files) => {
        const index = listAt(now.book, ['chapter']).length;
        form.focusNext(`chapter.${index}`);
        touched(`chapter.${index}`, '');
        return this.#run(() => intake.addChapter(files));
      },
      supply: (files, path) => this.#run(() => intake.supply(files, path)),
      showEdition: (name) => (proofs.edition = name),
      retry: () => proofs.update(true),
    };
  }

  #follow() {
    const desk = this.#desk;
    if (!desk || this.#library.isBusy) return;
    const book = this.#library.book(desk.id);
    if (!book || book.now.isDeleted) return location.replace('#books');
    const { now } = book;
    const name = nameOf(book, this.#library.books);
    find('book-name', HTMLElement).textContent = name;
    document.title = `${name} – sudoku-press`;
    Object.assign(find('book-undo', HTMLElement), { ariaDisabled: String(!canUndo(book)), title: canUndo(book) ? `Undo ${now.step.words}` : '' });
    Object.assign(find('book-redo', HTMLElement), { ariaDisabled: String(!book.undone), title: book.undone ? `Redo ${book.undone.words}` : '' });
    const question = find('book-question', HTMLElement);
    find('book-body', HTMLElement).hidden = now.offers !== null;
    if (desk.version !== now.id) {
      question.replaceChildren(...(now.offers ? [desk.intake.question((work) => this.#run(work))] : []));
      // What was said of the last version may not hold for this one.
      [this.#news, find('download-news', HTMLElement)].forEach((it) => it.replaceChildren());
    }
    desk.version = now.id;
    if (now.offers) return desk.proofs.close();

    const context = this.#context(desk, book);
    const names = editions(now.book).map(([it]) => it);
    const lists = [now.book, ...editions(now.book).map(([, it]) => it)].map((table) => [table.language, ...['chapter', 'page'].map((key) => listAt(table, [key]).map((it) => [it[ORIGIN], 'files' in it, 'dates' in it]))]);
    const others = context.others.map((it) => nameOf(it, this.#library.books));
    desk.form.show(now.book, JSON.stringify([names, lists, Object.entries(now.files).map(([path, it]) => [path, it.size]), others, now.book.avoid, !now.book.extends, !now.book.column]), () => bookPanels(context));
    this.#showStanding();
    if (!names.includes(desk.proofs.edition ?? '')) desk.proofs.edition = null;
    this.#offerEditions(names);
    followLinks(this.#library, desk.id);
    if (desk.proofs.update()) find('proofs', HTMLElement).ariaBusy = 'true';
  }

  /** @param {string[]} names */
  #offerEditions(names) {
    if (this.#edition.dataset.names !== names.join()) this.#edition.replaceChildren(new Option('Main', ''), ...names.map((name) => new Option(name, name)));
    this.#edition.dataset.names = names.join();
    this.#edition.value = this.#desk?.proofs.edition ?? '';
    find('edition-field', HTMLElement).hidden = names.length === 0;
  }

  /** @param {Outcome} outcome */
  #tell(outcome) {
    const desk = this.#desk;
    if (!desk) return;
    desk.outcome = outcome;
    const { book, preview, problem } = outcome;
    const context = this.#context(desk, book);
    Object.assign(find('proofs', HTMLElement), { ariaBusy: null }).dataset.version = book.now.id;
    if (preview) {
      this.#pages.show(preview);
      desk.downloads.show(preview);
      desk.downloads.warnOfOld(book, outcome.edition, preview);
    } else this.#pages.fade();
    this.#showFacts(preview);
    this.#showStanding();

    const marks = (problem ? [problem] : (preview?.warnings ?? [])).map((it) => {
      const tone = it.code === 'cancelled' ? 'note' : problem ? 'error' : 'warning';
      const chapter = it.field?.[0] === 'chapter' && it.field[1] ? `Chapter ${Number(it.field[1]) + 1}` : null;
      const make = (/** @type {HTMLElement[]} */ ...more) => notice({ ...it, place: it.place ?? (more.length > 0 ? chapter : null) }, tone, [...(problem ? remedies(context, it) : []), ...more]);
      return { key: (it.field ?? []).join('.'), isError: Boolean(problem), make };
    });
    desk.form.mark(marks);
    const shown = marks.map(({ key, make }) => (key ? make(button('Go to the setting', () => desk.form.focus(key), { class: 'quiet' })) : make()));
    const shared = (preview ? sharers(this.#library, book) : []).map(({ other, count }) => {
      const message = `“${nameOf(other, this.#library.books)}” has ${counted(count, 'puzzle')} of this book too`;
      return notice({ message, hints: [] }, 'warning', [button('Give this book its own', () => context.avoid(other))]);
    });
    find('book-notices', HTMLElement).replaceChildren(...shown, ...shared);
  }

  /** @param {Preview | undefined} preview */
  #showFacts(preview) {
    const facts = find('book-facts', HTMLElement);
    find('checklist-part', HTMLElement).hidden = !preview;
    if (!preview) return facts.replaceChildren(element('strong', {}, 'The pages are not up to date'));
    const inches = (preview.spine ?? 0) / 72;
    const spine = !preview.spine ? '' : `, spine ${inches.toFixed(3)} in (${(inches * 25.4).toFixed(1)} mm)`;
    facts.replaceChildren(element('strong', {}, counted(preview.pages, 'page') + spine), preview.puzzles, ...preview.notes.map((it) => element('small', {}, sentence(it))));
  }

  /** Says under each chapter whether its puzzles are protected. */
  #showStanding() {
    const outcome = this.#desk?.outcome;
    const chapters = listAt(outcome?.book.now.book ?? {}, ['chapter']);
    for (const holder of document.querySelectorAll('#book-form .standing')) {
      if (!(holder instanceof HTMLElement) || !outcome?.preview) continue;
      const index = chapters.findIndex((it) => it[ORIGIN] === holder.dataset.chapter);
      /** @type {[number, ShownPuzzle][]} */
      const puzzles = outcome.preview.grids.flatMap((it, at) => (it.chapter === index ? [[at + 1, it]] : []));
      const kept = puzzles.flatMap(([, it]) => it.printedAs ?? []);
      const state = `${outcome.book.now.id} ${kept.length}`;
      if (puzzles.length === 0 || holder.dataset.state === state) continue;
      holder.dataset.state = state;
      const hadFocus = holder.contains(document.activeElement);
      const range = puzzles.length > 1 ? `Puzzles ${puzzles[0][0]}–${puzzles.at(-1)?.[0]}` : `Puzzle ${puzzles[0][0]}`;
      const guard = kept.length === 0 ? [] : [element('span', { class: 'badge' }, `${kept.length === puzzles.length ? 'All' : kept.length} protected`)];
      const redraw = button('New puzzles', () => this.#replace(puzzles), { class: 'quiet', 'aria-label': `New puzzles for chapter ${index + 1}` });
      holder.replaceChildren(element('span', { class: 'aside' }, range), ...guard, ...(puzzles[0][1].isGenerated ? [redraw] : []));
      if (hadFocus) redraw.focus();
    }
  }

  /** @param {[number, ShownPuzzle][]} puzzles */
  async #replace(puzzles) {
    const [desk, version] = [this.#desk, this.#desk?.outcome?.book.now.id];
    const kept = puzzles.flatMap(([, it]) => it.printedAs ?? []);
    const heading = puzzles.length === 1 ? `Replace the protected puzzle ${puzzles[0][0]}?` : `Replace ${counted(kept.length, 'protected puzzle')}?`;
    const text = 'The book has been downloaded, and may be in print. If you go on, upload the interior and the cover again.';
    if (!desk || !version || (kept.length > 0 && !(await ask(heading, [text], ['Replace'])))) return;
    if (puzzles.length > 1) this.#pages.wanted = [`puzzles.${puzzles[0][1].chapter}`];
    await desk.changes.replace(version, puzzles.map(([number]) => number), kept);
  }
}
