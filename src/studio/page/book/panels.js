// What stands where in a book's form. The fields and their groups come from the description of the
// book file, so a new key has its control without a change here.

import { element } from '../dom.js';
import { grid, keyOf } from './form.js';
import { chapterList, chapterLooks, editionList, pageList } from './lists.js';
import { fileList, otherBooks } from './file-lists.js';
import { wordList } from './words.js';

/** @import { Context, Field, Path } from '../types.js' */

/** The panels that a first book needs; that of the column only if it has one. */
const FIRST = ['start', 'chapters', 'newspaper', 'look'];

/**
 * Each key of a book or of an edition, with the table that it is in.
 * @param {Context} context
 * @param {Path} root
 * @returns {{ field: Field, table: Path }[]}
 */
function placed({ choices: { fields } }, root) {
  return fields.book
    .filter(({ isShared }) => root.length === 0 || !isShared)
    .flatMap((field) =>
      field.key === 'cover' || field.key === 'margins' || field.key === 'style' || field.key === 'column' ? fields[field.key].map((inner) => ({ field: inner, table: [...root, field.key] })) : [{ field, table: root }],
    );
}

/**
 * @param {Context} context
 * @param {{ field: Field, table: Path }} it
 * @param {string} inherits
 * @returns {HTMLElement[]}
 */
function parts(context, { field, table }, inherits) {
  if (field.key === 'chapter') return [chapterList(context)];
  if (field.key === 'page') return [pageList(context, [...table, 'page'])];
  if (field.kind === 'words') return [wordList(context, table)];
  if (field.kind === 'editions') return [editionList(context, field, (root) => editionPanels(context, root))];
  if (field.key === 'avoid') return [otherBooks(context, field)];
  return [context.form.field(field, table, { inherits, hasHelp: field.panel !== 'start' })];
}

/**
 * @param {Context} context
 * @param {Path} root
 * @param {string} inherits
 * @returns {{ name: string, title: string, keys: string[], build: () => HTMLElement[] }[]}
 */
function panels(context, root, inherits) {
  const all = placed(context, root);
  return context.choices.panels.flatMap(({ name, title }) => {
    // The keys of the whole book are listed first, but are seldom needed.
    const own = all.filter(({ field }) => field.panel === name).sort((a, b) => Number(a.field.isShared) - Number(b.field.isShared) || rank(a.field) - rank(b.field));
    const build = () => [grid(own.flatMap((it) => parts(context, it, inherits)))];
    return own.length > 0 ? [{ name, title, keys: own.map(({ field, table }) => keyOf([...table, field.key])), build }] : [];
  });
}

/**
 * @param {Field} field
 * @returns {number} Its place in its panel, where that is not the order of the keys.
 */
const rank = ({ key }) => ({ theme: -3, color: -2, 'per-page': -1, avoid: -2, seed: -1 })[key] ?? 0;

/**
 * @param {Context} context
 * @param {Path} root
 * @returns {HTMLElement[]}
 */
function editionPanels(context, root) {
  const fold = (/** @type {string} */ title, /** @type {string[]} */ keys, /** @type {() => HTMLElement[]} */ build) =>
    context.form.fold(`${keyOf(root)} ${title}`, element('summary', {}, title), keys, build);
  return [
    ...panels(context, root, 'As the book').map(({ name, title, keys, build }) => fold(name === 'start' ? 'Title, printer and page size' : title, keys, build)),
    fold('Chapters', [keyOf([...root, 'chapter'])], () => chapterLooks(context, root)),
  ];
}

/**
 * @param {Context} context
 * @returns {HTMLElement[]}
 */
export function bookPanels(context) {
  const { form, now } = context;
  const all = panels(context, [], now.book.extends ? 'From the series file' : '');
  const first = FIRST.flatMap((name) => all.filter((it) => it.name === name && (name !== 'newspaper' || now.book.column)));
  const files = { name: 'files', title: 'Files in this book', keys: ['files'], build: () => [fileList(context)] };
  const rest = [...all.filter((it) => !first.includes(it)), files];
  return [
    ...first.map(({ title, build }) => element('section', { class: 'card', 'aria-label': title }, element('h3', {}, title), ...build())),
    element(
      'section',
      { class: 'card folds', 'aria-label': 'More settings' },
      element('h3', {}, 'More settings'),
      ...rest.map(({ name, title, keys, build }) => form.fold(name, element('summary', {}, title), keys, build)),
    ),
  ];
}
