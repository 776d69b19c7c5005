// The form for a book file. It edits the file's tables in place.

import { bookFields } from './book-fields.js';
import { button, element, find, notice, offer } from './dom.js';

/** @import { Choices, Draft, Field, Problem, Table } from './types.js' */

export class BookForm {
  #root = find('book-form', HTMLElement);
  #fields;
  #changed;
  #addFiles;
  /** @type {Set<string>} The groups whose "More" is open. */
  #unfolded = new Set();

  /**
   * @param {Choices} choices
   * @param {() => void} changed
   * @param {() => void} addFiles
   */
  constructor(choices, changed, addFiles) {
    this.#fields = bookFields(choices);
    this.#changed = changed;
    this.#addFiles = addFiles;
  }

  /** @param {Draft} draft */
  show(draft) {
    const { book } = draft;
    const editions = Object.keys(book.edition ?? {});
    this.#root.replaceChildren(
      this.#group(draft, 'Book', [], this.#fields.book),
      this.#group(draft, 'Print', [], this.#fields.print),
      ...[...(book.chapter ?? [])].map((_, index) => this.#chapter(draft, index)),
      this.#action(draft, 'Add a chapter', () => {
        book.chapter = [...(book.chapter ?? []), { count: 20, level: 'medium' }];
        return `chapter.${book.chapter.length - 1}`;
      }),
      this.#group(draft, 'Cover', ['cover'], this.#fields.cover),
      ...editions.map((name) => this.#edition(draft, name)),
      this.#action(draft, 'Add an edition', () => {
        let name = 'large';
        for (let number = 2; editions.includes(name); number += 1) name = `edition-${number}`;
        book.edition = { ...book.edition, [name]: name === 'large' ? { trim: '8.5x11in', 'large-print': true } : {} };
        return `edition.${name}`;
      }),
      this.#uploads(draft),
    );
  }

  /**
   * Puts a problem beside its field, or else in the group that holds its key.
   * @param {Problem} problem
   * @returns {HTMLElement | null} The control or group at fault.
   */
  mark(problem) {
    const path = problem.field ?? [];
    const nearestFirst = path.map((_, dropped) => path.slice(0, path.length - dropped).join('.'));
    const holder = nearestFirst.map((key) => this.#holder(key)).find(Boolean);
    if (!holder) return null;
    const shown = Object.assign(notice({ ...problem, place: null }), { id: 'field-problem' });
    const control = holder.querySelector('input, select, textarea');
    if (holder instanceof HTMLFieldSetElement) holder.querySelector('.fields')?.after(shown);
    else {
      holder.parentElement?.append(shown);
      control?.setAttribute('aria-invalid', 'true');
    }
    control?.setAttribute('aria-describedby', shown.id);
    holder.closest('details')?.setAttribute('open', '');
    return control instanceof HTMLElement ? control : null;
  }

  unmark() {
    this.#root.querySelector('#field-problem')?.remove();
    const control = this.#root.querySelector('[aria-describedby]');
    control?.removeAttribute('aria-describedby');
    control?.removeAttribute('aria-invalid');
  }

  /**
   * @param {string} key
   * @returns {Element | null}
   */
  #holder(key) {
    return this.#root.querySelector(`[data-key="${CSS.escape(key)}"]`);
  }

  /**
   * Changes what the form consists of, and puts the focus where the work goes on.
   * @param {Draft} draft
   * @param {() => string} change Returns the key of the group to focus.
   */
  #restructure(draft, change) {
    const key = change();
    this.show(draft);
    const control = (this.#holder(key) ?? this.#root).querySelector('input, button');
    if (control instanceof HTMLElement) control.focus();
    this.#changed();
  }

  /**
   * @param {Draft} draft
   * @param {string} text
   * @param {() => string} change
   * @param {Record<string, string>} attributes
   * @returns {HTMLButtonElement}
   */
  #action(draft, text, change, attributes = {}) {
    return button(text, () => this.#restructure(draft, change), attributes);
  }

  /**
   * @param {Draft} draft
   * @param {number} index
   * @returns {HTMLElement}
   */
  #chapter(draft, index) {
    /** @type {Table[]} */
    const chapters = draft.book.chapter;
    const name = `chapter ${index + 1}`;
    /** @type {[text: string, to: number | null][]} */
    const moves = [['Move up', index - 1], ['Move down', index + 1], ['Remove', null]];
    const possible = moves.filter(([, to]) => (to === null ? chapters.length > 1 : to in chapters));
    const tools = possible.map(([text, to]) => {
      const move = () => {
        const taken = chapters.splice(index, 1);
        if (to !== null) chapters.splice(to, 0, ...taken);
        return `chapter.${to ?? Math.max(index - 1, 0)}`;
      };
      return this.#action(draft, text, move, { class: 'quiet', 'aria-label': `${text} ${name}` });
    });
    return this.#group(draft, `Chapter ${index + 1}`, ['chapter', String(index)], this.#fields.chapter, tools);
  }

  /**
   * @param {Draft} draft
   * @param {string} name
   * @returns {HTMLElement}
   */
  #edition(draft, name) {
    const { book } = draft;
    /** @param {string | null} other The new name; null removes the edition. */
    const rename = (other) => {
      const renamed = Object.entries(book.edition).map(([key, table]) => [key === name ? other : key, table]);
      book.edition = Object.fromEntries(renamed.filter(([key]) => key !== null));
      if (Object.keys(book.edition).length === 0) delete book.edition;
      return other === null ? 'cover' : `edition.${other}`;
    };
    const field = element('input', { type: 'text', value: name });
    field.addEventListener('change', () => {
      if (Object.hasOwn(book.edition, field.value)) field.value = name;
      else this.#restructure(draft, () => rename(field.value));
    });
    const remove = this.#action(draft, 'Remove', () => rename(null), { class: 'quiet', 'aria-label': `Remove ${name}` });
    const fields = this.#fields.edition.map((it) => ({ ...it, usual: 'As the book' }));
    const group = this.#group(draft, `Edition: ${name}`, ['edition', name], fields, [remove]);
    group.querySelector('.fields')?.prepend(element('label', {}, 'Name', field));
    return group;
  }

  /**
   * @param {Draft} draft
   * @returns {HTMLElement}
   */
  #uploads(draft) {
    const rows = Object.keys(draft.uploads).map((name) => {
      const remove = () => {
        delete draft.uploads[name];
        return 'uploads';
      };
      const tool = this.#action(draft, 'Remove', remove, { class: 'quiet', 'aria-label': `Remove ${name}` });
      return element('div', { class: 'row upload' }, element('p', {}, name), tool);
    });
    return element(
      'fieldset',
      { class: 'card', 'data-key': 'uploads' },
      element('legend', {}, 'Files'),
      element('p', { class: 'aside' }, 'Puzzle files, a font or a cover picture, for the fields above to choose.'),
      ...rows,
      button('Add files…', this.#addFiles),
    );
  }

  /**
   * @param {Draft} draft
   * @param {string} legend
   * @param {string[]} path The keys that lead to its table.
   * @param {Field[]} fields
   * @param {HTMLElement[]} tools
   * @returns {HTMLElement}
   */
  #group(draft, legend, path, fields, tools = []) {
    const shown = (/** @type {boolean} */ isRare) => {
      const chosen = fields.filter((field) => Boolean(field.isRare) === isRare);
      return element('div', { class: 'fields' }, ...chosen.map((field) => this.#field(draft, path, field)));
    };
    const more = element('details', {}, element('summary', { 'aria-label': `More of ${legend}` }, 'More'), shown(true));
    more.open = this.#unfolded.has(legend);
    more.addEventListener('toggle', () => (more.open ? this.#unfolded.add(legend) : this.#unfolded.delete(legend)));
    const group = element('fieldset', { class: 'card', 'data-key': path.join('.') }, element('legend', {}, legend));
    group.append(shown(false), more, ...(tools.length > 0 ? [element('div', { class: 'row tools' }, ...tools)] : []));
    return group;
  }

  /**
   * @param {Draft} draft
   * @param {string[]} path
   * @param {Field} field
   * @returns {HTMLElement}
   */
  #field(draft, path, field) {
    const value = path.reduce((table, key) => table?.[key], draft.book)?.[field.key];
    const holder = control(field, value, Object.keys(draft.uploads), (changed) => {
      const table = path.reduce((outer, key) => (outer[key] ??= {}), draft.book);
      if (changed === undefined) delete table[field.key];
      else table[field.key] = changed;
      this.#changed();
    });
    holder.dataset.key = [...path, field.key].join('.');
    holder.title = field.help;
    if (field.width) holder.classList.add(field.width);
    return holder;
  }
}

let listCount = 0;

/**
 * A labelled control.
 * @param {Field} field
 * @param {any} value
 * @param {string[]} uploads
 * @param {(value: unknown) => void} set Gets undefined for an empty field.
 * @returns {HTMLElement}
 */
function control({ label, kind, usual, ...field }, value, uploads, set) {
  const choices = field.choices ?? [];
  if (kind === 'flag') return checkbox(label, value === true, (isOn) => set(isOn));
  if (kind === 'set') {
    const chosen = new Set([value ?? []].flat());
    const boxes = choices.map(({ name, title }) =>
      checkbox(title, chosen.has(name), (isOn) => {
        if (isOn) chosen.add(name);
        else chosen.delete(name);
        set(chosen.size > 0 ? [...chosen] : undefined);
      }),
    );
    return element('div', { class: 'row', role: 'group', 'aria-label': label }, ...boxes);
  }
  // Among choices, false is none of them.
  const text = kind === 'choice' && value === false ? '' : String(value ?? '');
  const holder = element('label', {}, label);
  /** @type {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} */
  let input;
  if (kind === 'choice' || kind === 'file') {
    const offered = kind === 'file' ? uploads.map((name) => ({ name, title: name })) : choices;
    // An opened book may spell its value in a way that is not on offer.
    const own = text && !offered.some(({ name }) => name === text) ? [{ name: text, title: text }] : [];
    input = element('select');
    offer(input, [{ name: '', title: kind === 'file' ? 'None' : usual || 'Usual' }, ...offered, ...own]);
  } else if (kind === 'paragraph') input = element('textarea', { rows: '3' });
  else {
    input = element('input', { type: 'text', placeholder: usual, ...(kind === 'number' && { inputmode: 'numeric' }) });
    if (choices.length > 0) {
      const list = element('datalist', { id: `suggestions-${(listCount += 1)}` });
      list.append(...choices.map(({ name }) => new Option(name)));
      input.setAttribute('list', list.id);
      holder.append(list);
    }
  }
  input.value = text;
  input.addEventListener('input', () => {
    const isNumber = (kind === 'number' || kind === 'choice') && /^\s*\d{1,15}\s*$/.test(input.value);
    const isTrue = kind === 'choice' && input.value === 'true';
    const typed = isNumber ? Number(input.value) : isTrue || input.value;
    set(input.value === '' ? undefined : input.value === text ? value : typed);
  });
  holder.append(input);
  return holder;
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} set
 * @returns {HTMLElement}
 */
function checkbox(label, isOn, set) {
  const box = Object.assign(element('input', { type: 'checkbox' }), { checked: isOn });
  box.addEventListener('change', () => set(box.checked));
  return element('label', { class: 'check' }, box, label);
}
