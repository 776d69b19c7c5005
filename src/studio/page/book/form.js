// The machinery of a book's form: fields that follow the tables, groups that are built when they
// are opened, and problems beside their fields. `panels.js` says what stands where.

import { element, find, freshId, sentence } from '../dom.js';
import { control } from './controls.js';
import { valueAt } from './tables.js';

/** @import { Changes } from './changes.js' */
/** @import { Control, Field, Path, Table, Wiring } from '../types.js' */

const FOCUSABLE = 'input:not([hidden]), select, textarea, button, summary';

/**
 * @param {Path} path
 * @returns {string} As the app names it, with chapters and pages by their places.
 */
export const keyOf = (path) => path.map((part) => (typeof part === 'object' ? part.index : part)).join('.');

/**
 * Fields two to a row. One that would stand beside a gap takes the whole row.
 * @param {HTMLElement[]} fields
 * @returns {HTMLElement}
 */
export function grid(fields) {
  const isWide = (/** @type {HTMLElement | undefined} */ it) => it?.matches('.wide, .key-title') ?? true;
  for (let at = 0; at < fields.length; at += 1) {
    if (isWide(fields[at])) continue;
    if (isWide(fields[at + 1])) fields[at].classList.add('wide');
    else at += 1;
  }
  return element('div', { class: 'fields' }, ...fields);
}

export class Form {
  #root = find('book-form', HTMLElement);
  /** @type {{ path: Path, control: Control, shown: string | undefined }[]} */
  #bound = [];
  /** @type {Map<HTMLDetailsElement, { keys: string[], fill: () => void }>} */
  #folds = new Map();
  /** @type {Set<string>} */
  #unfolded = new Set();
  #shape = '';
  /** @type {string | null} */
  #nextFocus = null;
  /** @type {Table} */
  #tables = {};
  /** @type {() => void} */
  #marks = () => {};
  changes;
  #hooks;

  /**
   * @param {Changes} changes
   * @param {{ touched: (key: string, panel: string) => void, attach: (field: Field, path: Path, files: File[]) => unknown }} hooks
   */
  constructor(changes, hooks) {
    this.changes = changes;
    this.#hooks = hooks;
  }

  /**
   * @param {Table} tables
   * @param {string} shape While it stays the same, the fields stay too, and only their values follow.
   * @param {() => HTMLElement[]} build
   */
  show(tables, shape, build) {
    this.#tables = tables;
    if (shape !== this.#shape) this.#rebuild(build);
    this.#shape = shape;
    this.#bound.forEach((it) => this.#refresh(it));
  }

  /** @param {() => HTMLElement[]} build */
  #rebuild(build) {
    const active = this.#root.contains(document.activeElement) ? document.activeElement : null;
    const holder = active?.closest('[data-key]');
    const place = [...(holder?.querySelectorAll(FOCUSABLE) ?? [])].findIndex((it) => it === active);
    this.#bound = [];
    this.#folds.clear();
    this.#root.replaceChildren(...build());
    this.#marks();
    if (this.#nextFocus !== null) this.focus(this.#nextFocus);
    else if (holder) this.focus(holder.getAttribute('data-key') ?? '', place);
    // The words that a new page starts with give way to the first that are typed.
    if (this.#nextFocus !== null && document.activeElement instanceof HTMLTextAreaElement) document.activeElement.select();
    this.#nextFocus = null;
  }

  /** @param {{ path: Path, control: Control, shown: string | undefined }} bound */
  #refresh(bound) {
    const value = valueAt(this.#tables, bound.path);
    const json = JSON.stringify(value) ?? 'none';
    if (json === bound.shown) bound.control.follow?.(value);
    else bound.control.show(value);
    bound.shown = json;
  }

  /** @param {string} key Where the work goes on once the form has its new shape. */
  focusNext(key) {
    this.#nextFocus = key;
  }

  /**
   * @param {Field} field
   * @param {Path} table
   * @param {{ inherits?: string, hasHelp?: boolean, isListed?: Wiring['isListed'] }} options `inherits` says what an empty field gets its value from.
   * @returns {HTMLElement}
   */
  field(field, table, { inherits = '', hasHelp = true, isListed } = {}) {
    const path = [...table, field.key];
    const key = keyOf(path);
    const made = control(field, {
      key,
      inherits,
      isListed,
      set: (value, run) => {
        // What is being typed is not spelled anew under the cursor.
        if (run) bound.shown = JSON.stringify(value) ?? 'none';
        else bound.shown = undefined;
        this.#hooks.touched(key, field.panel);
        this.changes.set(path[0] === 'chapter' ? `${field.label} of chapter ${Number(key.split('.')[1]) + 1}` : field.label, path, value, run);
      },
      attach: (files) => {
        this.#hooks.touched(key, field.panel);
        this.#hooks.attach(field, path, files);
      },
    });
    const bound = { path, control: made, shown: /** @type {string | undefined} */ (undefined) };
    this.#bound.push(bound);
    this.#refresh(bound);
    const isWide = ['paragraph', 'file', 'set', 'flag'].includes(field.kind) || field.mayBeBlank || Boolean(field.weekdays) || Boolean(field.accepts) || (field.isPictured && !inherits);
    const holder = element('div', { class: `field key-${field.key} ${isWide ? 'wide' : ''}`, 'data-key': key }, ...made.parts);
    if (hasHelp && field.help) {
      const help = element('p', { class: 'help', id: freshId() }, sentence(field.help));
      holder.querySelector('fieldset, input, select, textarea')?.setAttribute('aria-describedby', help.id);
      holder.append(help);
    }
    return holder;
  }

  /**
   * A group that is closed at first.
   * @param {string} name Tells it from the others, so that it stays open.
   * @param {HTMLElement} summary
   * @param {string[]} keys What it holds.
   * @param {() => HTMLElement[]} build
   * @returns {HTMLDetailsElement}
   */
  fold(name, summary, keys, build) {
    const details = element('details', {}, summary);
    const fill = () => {
      details.open = true;
      this.#unfolded.add(name);
      if (details.children.length === 1) details.append(element('div', { class: 'stack' }, ...build()));
    };
    this.#folds.set(details, { keys, fill });
    if (this.#unfolded.has(name)) fill();
    details.addEventListener('toggle', () => {
      const isNew = details.open && details.children.length === 1;
      if (details.open) fill();
      else this.#unfolded.delete(name);
      if (isNew) this.#marks();
    });
    return details;
  }

  /**
   * Opens the groups around a key.
   * @param {string} key
   */
  reveal(key) {
    // A group that is filled here adds its own to the map, and they are visited too.
    for (const { keys, fill } of this.#folds.values()) {
      if (keys.some((it) => `${key}.`.startsWith(`${it}.`))) fill();
    }
  }

  /**
   * The field of a key, or else the nearest group around it.
   * @param {string} key
   * @returns {HTMLElement | null}
   */
  holder(key) {
    const found = key && this.#root.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (found instanceof HTMLElement) return found;
    return key.includes('.') ? this.holder(key.slice(0, key.lastIndexOf('.'))) : null;
  }

  /**
   * @param {string} key
   * @param {number} place Among its controls.
   */
  focus(key, place = 0) {
    this.reveal(key);
    const controls = this.holder(key)?.querySelectorAll(FOCUSABLE);
    const found = controls?.[place] ?? controls?.[0];
    if (found instanceof HTMLElement) found.focus();
  }

  /**
   * Puts notices beside their fields, now and whenever those are built.
   * @param {{ key: string, isError: boolean, make: () => HTMLElement }[]} marks
   */
  mark(marks) {
    this.#marks = () => {
      this.#root.querySelectorAll('.notice').forEach((it) => it.remove());
      for (const it of this.#root.querySelectorAll('[aria-invalid]')) ['aria-invalid', 'aria-errormessage'].forEach((name) => it.removeAttribute(name));
      for (const { key, isError, make } of marks) {
        const holder = this.holder(key);
        if (!holder) continue;
        const shown = Object.assign(make(), { id: freshId() });
        if (!holder.matches('.field')) {
          (holder.querySelector(':scope > .fields') ?? holder.lastElementChild)?.after(shown);
          continue;
        }
        // It goes below the whole row, so that the field's neighbour stays in its place.
        const below = [...(holder.parentElement?.children ?? [])].find((it) => it instanceof HTMLElement && it.offsetTop >= holder.offsetTop + holder.offsetHeight && holder.offsetHeight > 0);
        holder.parentElement?.insertBefore(shown, below ?? null);
        const input = isError && holder.querySelector('input[type="text"]:not([hidden]), textarea, select:not(:has(option[value="other…"]:checked))');
        if (input) Object.entries({ 'aria-invalid': 'true', 'aria-errormessage': shown.id }).forEach(([name, value]) => input.setAttribute(name, value));
      }
    };
    marks.filter((it) => it.isError).forEach((it) => this.reveal(it.key));
    this.#marks();
  }
}
