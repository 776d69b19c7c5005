// The buttons that lead out of a book's problems.

import { button, chooseFiles } from '../dom.js';
import { nextVolume } from '../library/volumes.js';
import { showBook } from '../library/view.js';
import { setValue, valueAt } from './tables.js';

/** @import { Context, Path, Problem } from '../types.js' */

/**
 * @param {Context} context
 * @param {Problem} problem
 * @returns {HTMLElement[]}
 */
export function remedies(context, { code, values = {}, field = [] }) {
  const { form, library, now } = context;
  const { changes } = form;
  const key = field.join('.');
  const book = library.book(context.id);
  /** @type {[text: string, act: () => unknown][]} */
  const ways = [];
  if (code === 'drops-puzzles') {
    const them = values.puzzles.includes(',') ? 'them' : 'it';
    if (book?.sound) ways.push([`Keep ${them}`, () => changes.keepPuzzles()]);
    ways.push([`Let ${them} go`, () => changes.letGo(values.puzzles.split(',').map(Number))]);
  } else if (code === 'other-volume' && book) {
    ways.push([`Make volume ${values.volume} a new book`, () => splitOff(context)]);
    ways.push(['It is the same book', () => changes.edit('keeping the puzzles', (_, version) => (version.sameBook = values.volume))]);
  } else if (code === 'cancelled') {
    ways.push(['Lay it out again', context.retry]);
  } else if (code === 'unreadable-file' || values.path) {
    ways.push(['Find the file…', () => chooseFiles((files) => context.supply(files, values.path), { multiple: !values.path })]);
  } else if (field.length > 0) {
    /** @type {Path} */
    const path = field.map((part, at) => (/^\d+$/.test(part) && field[at - 1] !== 'edition' ? Number(part) : part));
    form.reveal(key);
    // An opened file may have a key for which the form has no field.
    const isStranger = form.holder(key)?.dataset.key !== key && !form.holder(key)?.matches('.field') && valueAt(now.book, path) !== undefined;
    const remove = (/** @type {string} */ nearest) =>
      changes.edit('mending a setting', (tables) => {
        if (nearest) setValue(tables, [...path.slice(0, -1), nearest], valueAt(tables, path));
        setValue(tables, path, undefined);
      });
    if (isStranger && values.nearest) ways.push([`Read it as “${values.nearest}”`, () => remove(values.nearest)]);
    if (isStranger) ways.push(['Take this setting out', () => remove('')]);
  }
  return ways.map(([text, act]) =>
    button(text, () => {
      // The button goes with its problem.
      if (form.holder(key)) form.focus(key);
      else document.getElementById('book-name')?.focus();
      act();
    }),
  );
}

/**
 * The settings as they are now start a new volume, and this book gets its own number back.
 * @param {Context} context
 */
async function splitOff({ library, id, form }) {
  const model = library.book(id)?.now;
  await form.changes.edit('making a new volume', (tables, _, { sound, printed }) => {
    const [, title, volume] = /^title = ["'](.*?)(?:, volume (.*))?["']\r?$/m.exec(printed?.lock.text ?? '') ?? [];
    const before = sound?.book ?? { title, volume };
    for (const key of ['title', 'volume']) setValue(tables, [key], before[key]);
  });
  const book = library.book(id);
  if (book) showBook(await nextVolume(library, book, model, true));
}
