// The book view: a draft, its form, its preview and its downloads.

import { attempt, Lane } from './api.js';
import { BookForm } from './book-form.js';
import { BookPreview } from './book-preview.js';
import { button, element, find, notice, onFiles, onPress, save, sentence } from './dom.js';
import { keep, recall } from './store.js';

/** @import { Choices, Draft, Preview, Problem, View } from './types.js' */

/** Long enough that a typed number is laid out once. */
const PAUSE_MS = 150;

/** @returns {Draft} */
function freshDraft() {
  const chapter = [
    { title: 'Warm-up', count: 24, level: 'easy', 'per-page': 2 },
    { title: 'Full steam', count: 24, level: 'hard', 'per-page': 2 },
  ];
  const book = { title: 'Sudoku for the Train', printer: 'kdp', trim: '6x9in', chapter };
  return { name: 'book', book, lock: null, isLockKept: false, uploads: {} };
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** @implements {View} */
export class BookView {
  #draft;
  #form;
  #pages = new BookPreview();
  #layout = new Lane('laying out the book');
  #transfer = new Lane('making the file');
  #notices = find('book-notices', HTMLElement);
  #edition = find('edition', HTMLSelectElement);
  #pause = 0;
  #hasAppeared = false;

  /**
   * @param {Choices} choices
   * @returns {Promise<BookView>}
   */
  static async start(choices) {
    return new BookView(choices, await recall('book', freshDraft()));
  }

  /**
   * @param {Choices} choices
   * @param {Draft} draft
   */
  constructor(choices, draft) {
    this.#draft = draft;
    this.#form = new BookForm(choices, () => this.#changed(), () => find('open-book', HTMLElement).click());
    this.#form.show(draft);
    this.#edition.addEventListener('change', () => this.#preview());
    onFiles('open-book', (files) => this.open(files));
    onPress('new-book', () => this.#replace(freshDraft()));
    onPress('save-interior', () => this.#download('interior.pdf', 'interior.pdf'));
    onPress('save-book', () => this.#download('book', `${this.#draft.name}.toml`));
    onPress('save-lock', () => this.#download('lock', `${this.#draft.name}.lock`));
  }

  appear() {
    if (!this.#hasAppeared) this.#preview();
    this.#hasAppeared = true;
  }

  /** @param {File[]} files */
  open(files) {
    return attempt(find('open-outcome', HTMLElement), async () => {
      const encoded = await Promise.all(files.map(async (file) => [file.name, await base64(file)]));
      const request = { name: this.#draft.name, files: Object.fromEntries(encoded) };
      /** @type {{ name: string, book: Draft['book'] | null, lock: string | null, others: string[] }} */
      const { name, book, lock, others } = await this.#transfer.json('book/open', request);
      const uploads = Object.fromEntries(encoded.filter(([file]) => others.includes(file)));
      const start = book ? { ...freshDraft(), name, book } : this.#draft;
      const locked = lock === null ? {} : { lock, isLockKept: true };
      this.#replace({ ...start, ...locked, uploads: { ...start.uploads, ...uploads } }, book !== null || lock !== null);
    });
  }

  /**
   * @param {Draft} draft
   * @param {boolean} losesWork Whether to offer the way back.
   */
  #replace(draft, losesWork = true) {
    const last = this.#draft;
    const back = button('Bring the last book back', () => this.#replace(last), { class: 'quiet' });
    find('open-outcome', HTMLElement).replaceChildren(...(losesWork ? [back] : []));
    this.#draft = draft;
    this.#form.show(draft);
    keep('book', draft);
    this.#preview();
  }

  #changed() {
    keep('book', this.#draft);
    this.#layout.cancel();
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#preview(), PAUSE_MS);
  }

  /** @returns {object} */
  #request() {
    const chosen = this.#edition.value;
    const names = Object.keys(this.#draft.book.edition ?? {});
    this.#edition.replaceChildren(new Option('Main', ''), ...names.map((name) => new Option(name, name)));
    this.#edition.value = names.includes(chosen) ? chosen : '';
    find('edition-field', HTMLElement).hidden = names.length === 0;
    return { ...this.#draft, edition: this.#edition.value || null };
  }

  #preview() {
    return attempt(
      (problem) => this.#refused(problem),
      async () => {
        /** @type {Preview} */
        const preview = await this.#layout.json('book/preview', this.#request());
        this.#draft.lock = preview.lock;
        keep('book', this.#draft);
        this.#form.unmark();
        this.#notices.replaceChildren(...preview.warnings.map((warning) => notice(warning, 'Warning')));
        this.#pages.show(preview);
        this.#offerFiles(preview.files.filter((name) => name !== 'interior.pdf'));
      },
    );
  }

  /** @param {string[]} names */
  #offerFiles(names) {
    const holder = find('save-others', HTMLElement);
    if (holder.dataset.names === names.join()) return;
    holder.dataset.names = names.join();
    const title = (/** @type {string} */ name) => sentence(name.replace('.pdf', '').replace('-', ' '));
    holder.replaceChildren(...names.map((name) => button(title(name), () => this.#download(name, name))));
  }

  /** @param {Problem} problem */
  #refused(problem) {
    this.#form.unmark();
    this.#pages.fade();
    const control = this.#form.mark(problem);
    const tools = element('div', { class: 'row' });
    if (control) tools.append(button('Go to the field', () => control.focus(), { class: 'quiet' }));
    if (problem.dropsPuzzles) {
      const release = () => {
        this.#draft.isLockKept = false;
        this.#preview();
      };
      tools.append(button('Let the locked puzzles go', release, { class: 'quiet' }));
    }
    const shown = notice(control ? { message: problem.message, hints: [] } : problem);
    shown.append(tools);
    this.#notices.replaceChildren(shown);
  }

  /**
   * @param {string} what
   * @param {string} name
   */
  #download(what, name) {
    return attempt(find('save-problem', HTMLElement), async () => {
      // The puzzles are settled first, so that every download has the same ones.
      clearTimeout(this.#pause);
      await this.#preview();
      save(name, await this.#transfer.file(`book/file/${what}`, this.#request()));
      this.#draft.isLockKept ||= what === 'lock';
      keep('book', this.#draft);
    });
  }
}
