// What leaves the studio: the PDFs, the zip, and the list of what to enter at the printer.

import { attempt, Lane, Refusal } from '../api.js';
import { button, element, find, note, notice, save, sentence } from '../dom.js';
import { nameOf, slug } from '../library/names.js';
import { outdated, stamp } from './stamps.js';
import { lastLock, protect, request } from './version.js';

/** @import { Library } from '../library/library.js' */
/** @import { Proofs } from './proofs.js' */
/** @import { Book, Lock, Preview } from '../types.js' */

const lane = new Lane('making the file');
/** @type {Promise<unknown>} One that is asked for while another is being made waits its turn. */
let queue = Promise.resolve();

const title = (/** @type {string} */ file) => file.replace(/\.(pdf|zip)$/, '').replace('-', ' ');
const LISTING = 'listing.zip';
const COLUMN = 'column.zip';

export class Downloads {
  #library;
  #proofs;
  #news = find('download-news', HTMLElement);
  /** How often a download has been cancelled. Those that wait behind it go with it. */
  #stops = 0;

  /**
   * @param {Library} library
   * @param {Proofs} proofs
   */
  constructor(library, proofs) {
    this.#library = library;
    this.#proofs = proofs;
    this.#news.replaceChildren();
    find('downloads', HTMLElement).dataset.files = '';
    find('checklist-part', HTMLDetailsElement).open = false;
    this.show({ files: ['interior.pdf'], checklist: [], printer: 'the printer', hasDates: false, columnProportions: null });
  }

  /** @param {Pick<Preview, 'files' | 'checklist' | 'printer' | 'hasDates' | 'columnProportions'>} preview */
  show({ files: pdfs, checklist, printer, hasDates, columnProportions }) {
    const files = [...(hasDates ? [COLUMN] : []), ...pdfs];
    const isPrimary = (/** @type {string} */ file) => !file.includes('guide') && (file === COLUMN) === Boolean(columnProportions);
    const holder = find('downloads', HTMLElement);
    const shape = files.filter(isPrimary).concat(files).join();
    if (holder.dataset.files !== shape) {
      const isOurs = holder.dataset.files !== '';
      holder.dataset.files = shape;
      const buttons = files.map((file) => button(`Download the ${title(file)}`, () => this.#pdf(file), { class: isPrimary(file) ? 'primary' : '' }));
      buttons.push(button('Pictures for a shop', () => this.#pdf(LISTING)));
      // The first button stays if it can: a press on it may be under way when the first preview comes.
      const kept = isOurs && holder.firstChild?.isEqualNode(buttons[0]) ? 1 : 0;
      [...holder.children].slice(kept).forEach((it) => it.remove());
      holder.append(...buttons.slice(kept));
    }
    find('checklist-title', HTMLElement).textContent = `What to enter at ${printer}`;
    find('checklist', HTMLElement).replaceChildren(...checklist.flatMap(([question, answer]) => [element('dt', {}, question), element('dd', {}, answer)]));
  }

  /**
   * Says which downloads no longer match the book, so that no old cover is uploaded with a new interior.
   * @param {Book} book
   * @param {string | null} shown The edition of the preview.
   * @param {Preview} preview
   */
  warnOfOld(book, shown, { pages, grids }) {
    const old = outdated(book);
    const names = new Intl.ListFormat('en-GB').format(old.map(({ file, edition }) => `the ${title(file)}${edition ? ` of the edition “${edition}”` : ''}`));
    const cover = old.find((it) => it.file === 'cover.pdf' && it.edition === shown && it.pages !== pages);
    const hints = [
      ...(cover ? [`that cover’s spine is for ${cover.pages} pages, and there are now ${pages}`] : []),
      ...(grids.some(({ printedAs }, at) => printedAs !== null && printedAs !== at + 1) ? ['some puzzles have other numbers now'] : []),
    ];
    const message = `the book has changed since you downloaded ${names}. Download ${old.length > 1 ? 'them' : 'it'} again`;
    find('old-downloads', HTMLElement).replaceChildren(...(old.length > 0 ? [notice({ message, hints }, 'warning')] : []));
  }

  /**
   * @param {HTMLElement} news
   * @param {() => Promise<string>} make Says what it has made.
   */
  #inTurn(news, make) {
    const stops = this.#stops;
    const work = async () => {
      try {
        news.replaceChildren(note(await make()));
      } catch (cause) {
        if (!(cause instanceof Refusal && cause.problem.code === 'cancelled')) throw cause;
        this.#stops += 1;
        news.replaceChildren(note('Cancelled. Nothing was downloaded.'));
      }
    };
    queue = queue.then(() => (stops === this.#stops ? attempt(news, work) : null)).catch(reportError);
  }

  /**
   * The puzzles are protected before the file is handed over.
   * @param {Book} book
   * @param {Lock | null} lock
   * @param {string} name
   * @param {Blob} content
   * @param {NonNullable<Book['downloads']>[number]} [pdf]
   */
  async #handOver(book, lock, name, content, pdf) {
    await this.#library.amend(book.id, (stored) => {
      stored.isDownloaded = true;
      if (pdf) stored.downloads = [...(stored.downloads ?? []).filter((it) => it.file !== pdf.file || it.edition !== pdf.edition), pdf];
      if (lock) protect(stored, lock);
    });
    save(name, content);
  }

  /** @param {string} file */
  #pdf(file) {
    this.#inTurn(this.#news, async () => {
      const { book, edition, preview, problem } = await this.#proofs.settled();
      if (problem?.code === 'cancelled') throw new Refusal(problem);
      if (!preview) throw new Refusal({ message: 'the book cannot be printed until its problem is mended', hints: [] });
      const content = await lane.file(`book/file/${file}`, request(book, edition));
      const name = `${slug(nameOf(book, this.#library.books), edition, title(file))}${file.slice(-'.pdf'.length)}`;
      await this.#handOver(book, book.now.lock, name, content, { edition, file, stamp: stamp(book.now, edition, file), pages: preview.pages });
      return `Downloaded ${name}. The book’s puzzles are now protected: none changes unless you let it go, though adding some can move their numbers.`;
    });
  }

  /**
   * Unfinished work is saved too, with the last puzzles that it had.
   * @param {string} id
   * @param {HTMLElement} news
   */
  zip(id, news) {
    this.#inTurn(news, async () => {
      const isWaiting = Boolean(this.#library.book(id)?.now.offers);
      const outcome = isWaiting ? null : await this.#proofs.settled();
      const book = outcome?.preview ? outcome.book : /** @type {Book} */ (this.#library.book(id));
      const lock = lastLock(book);
      const content = await lane.file('book/file/zip', { ...request(book, null), lock: lock?.text ?? null });
      const name = `${slug(nameOf(book, this.#library.books))}.zip`;
      await this.#handOver(book, outcome?.preview ? lock : null, name, content);
      const state = outcome?.preview ? 'its settings, its puzzles and its files' : 'the book as it stands, unfinished';
      return sentence(`saved ${name}, with ${state}. Keep it safe: it opens here, on any computer.`);
    });
  }
}
