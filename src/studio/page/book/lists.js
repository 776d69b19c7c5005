// The parts of a book's form that can be added to: chapters, the user's own pages, and editions.

import { button, chooseFiles, element, freshId } from '../dom.js';
import { forgetUnnamed } from './changes.js';
import { grid, keyOf } from './form.js';
import { editions, listAt, move, setValue, texts } from './tables.js';
import { ORIGIN } from './version.js';

/** @import { Context, Field, Path, Table } from '../types.js' */

/**
 * @param {string} legend
 * @param {Path} path
 * @param {...HTMLElement} content
 * @returns {HTMLElement}
 */
function item(legend, path, ...content) {
  return element('fieldset', { class: 'item', 'data-key': keyOf(path) }, element('legend', {}, legend), ...content);
}

/**
 * The buttons that move or remove an item of a list.
 * @param {Context} context
 * @param {Path} list
 * @param {number} index
 * @param {string} name
 * @param {number} least How many items must stay.
 * @returns {HTMLElement}
 */
function tools({ form, now }, list, index, name, least) {
  const items = listAt(now.book, list);
  /** @type {[text: string, sign: string, by: number | null][]} */
  const all = [['Move up', '↑', -1], ['Move down', '↓', 1], ['Remove', 'Remove', null]];
  const buttons = all
    .filter(([, , by]) => (by === null ? items.length > least : index + by in items))
    .map(([text, sign, by]) => {
      const act = () => {
        form.focusNext(keyOf([...list, by === null ? Math.max(index - 1, 0) : index + by]));
        form.changes.edit(`${by === null ? 'removing' : 'moving'} ${name}`, (tables, version) => {
          const named = texts(tables);
          move(tables, list, items[index][ORIGIN], by);
          forgetUnnamed(version, named);
        });
      };
      return button(sign, act, { class: 'quiet', 'aria-label': `${text} ${name}`, title: text });
    });
  return element('div', { class: 'row tools corner' }, ...buttons);
}

/**
 * @param {Table} tables
 * @param {Path} list
 * @param {Table} table
 */
export function append(tables, list, table) {
  setValue(tables, list, [...listAt(tables, list), { [ORIGIN]: freshId(), ...table }]);
}

/**
 * @param {Context} context
 * @param {Table} chapter
 * @param {number} index
 * @returns {HTMLElement}
 */
function chapterItem(context, chapter, index) {
  const { form, choices } = context;
  /** @type {Path} */
  const path = ['chapter', { origin: chapter[ORIGIN], index }];
  const name = `chapter ${index + 1}`;
  // A setting of the other kind of chapter is shown only if it is there, to be taken out.
  const strangers = 'dates' in chapter ? ['files', 'count', 'skip'] : ['files', 'dates', 'days', 'except'];
  const applies = (/** @type {Field} */ { key, group }) => key in chapter || ('files' in chapter ? group !== 'generating' : !strangers.includes(key));
  const inPanel = (/** @type {string} */ panel) => choices.fields.chapter.filter((it) => it.panel === panel && applies(it)).map((it) => ('dates' in chapter ? it : { ...it, weekdays: null }));
  const rest = choices.panels.filter((it) => it.name !== 'start' && inPanel(it.name).length > 0);
  const more = form.fold(
    `chapter ${chapter[ORIGIN]}`,
    element('summary', { 'aria-label': `More of ${name}` }, 'More'),
    rest.flatMap((panel) => inPanel(panel.name)).map(({ key }) => keyOf([...path, key])),
    () => rest.flatMap((panel) => [element('h4', {}, panel.title), grid(inPanel(panel.name).map((it) => form.field(it, path)))]),
  );
  const first = grid(inPanel('start').map((it) => form.field(it, path, { hasHelp: 'files' in chapter ? it.key !== 'title' : ['dates', 'except'].includes(it.key) })));
  first.classList.toggle('brief', !('files' in chapter || 'dates' in chapter));
  const standing = element('div', { class: 'row standing', 'data-chapter': chapter[ORIGIN] });
  return item(`Chapter ${index + 1}`, path, first, standing, more, tools(context, ['chapter'], index, name, 1));
}

/**
 * @param {Context} context
 * @returns {HTMLElement}
 */
export function chapterList(context) {
  const { form, now, addChapterOf } = context;
  const chapters = listAt(now.book, ['chapter']);
  const add = (/** @type {Table} */ chapter) => {
    form.focusNext(`chapter.${chapters.length}`);
    form.changes.edit('adding a chapter', (tables) => append(tables, ['chapter'], chapter));
  };
  const isInherited = chapters.length === 0 && now.book.extends;
  return element(
    'div',
    { class: 'stack wide', 'data-key': 'chapter' },
    ...(isInherited ? [element('p', { class: 'aside' }, 'They come from the series file. One that you add here replaces them all.')] : []),
    ...chapters.map((chapter, index) => chapterItem(context, chapter, index)),
    element(
      'div',
      { class: 'row' },
      button('Add a chapter', () => add({ count: 20, level: 'medium' })),
      button('Add one with dates', () => add({ dates: `${new Date().getFullYear() + 1}-01`, level: 'medium' })),
      button('Add one from my files…', () => chooseFiles(addChapterOf, { multiple: true })),
    ),
  );
}

/**
 * How each chapter looks in an edition.
 * @param {Context} context
 * @param {Path} root
 * @returns {HTMLElement[]}
 */
export function chapterLooks({ form, now, choices }, root) {
  const fields = choices.fields.chapter.filter(({ isShared }) => !isShared);
  return listAt(now.book, ['chapter']).map((_, index) => {
    const path = [...root, 'chapter', index];
    return item(`Chapter ${index + 1} in this edition`, path, grid(fields.map((it) => form.field(it, path, { inherits: 'As the book', hasHelp: false }))));
  });
}

/**
 * @param {Context} context
 * @param {Path} list
 * @returns {HTMLElement}
 */
export function pageList(context, list) {
  const { form, now, choices } = context;
  const pages = listAt(now.book, list);
  const pageItem = (/** @type {Table} */ page, /** @type {number} */ index) => {
    const path = [...list, ORIGIN in page ? { origin: page[ORIGIN], index } : index];
    return item(`${page.title || page.position === 'back' ? 'Page' : 'Dedication, page'} ${index + 1}`, path, grid(choices.fields.page.map((it) => form.field(it, path))), tools(context, list, index, `page ${index + 1}`, 0));
  };
  /** @type {[text: string, page: Table][]} */
  const kinds = [
    ['Add a dedication', { text: 'For you' }],
    ['Add a preface', { title: 'Preface' }],
    ['Add a page at the back', { position: 'back', title: 'About the author' }],
  ];
  const buttons = kinds.map(([text, page]) =>
    button(text, () => {
      form.focusNext(keyOf([...list, pages.length, 'text']));
      context.touched(keyOf([...list, pages.length]), '');
      form.changes.edit('adding a page', (tables) => append(tables, list, page));
    }),
  );
  const warning = list.length > 1 ? [element('p', { class: 'aside' }, 'Pages that you add here replace all those of the book.')] : [];
  return element('div', { class: 'stack wide', 'data-key': keyOf(list) }, ...warning, ...pages.map(pageItem), element('div', { class: 'row' }, ...buttons));
}

/** @type {[text: string, name: string, edition: Table][]} */
const EDITIONS = [
  ['Add large print', 'Large print', { subtitle: 'Large print edition', trim: '8.5x11in', 'large-print': true, 'per-page': 1 }],
  ['Add a booklet', 'Booklet', { trim: 'a5', booklet: true }],
  ['Add classroom sheets', 'Classroom', { trim: 'a4', classroom: true }],
  ['Add another', 'Other', {}],
];

/**
 * @param {Context} context
 * @param {Field} field
 * @param {(root: Path) => HTMLElement[]} panels
 * @returns {HTMLElement}
 */
export function editionList({ form, now, showEdition }, field, panels) {
  const names = editions(now.book).map(([name]) => name);
  const editionItem = (/** @type {string} */ name) => {
    /** @param {string | null} other Null removes it. */
    const rename = (other) => {
      form.focusNext(other === null ? 'edition' : `edition.${other}`);
      showEdition(other);
      form.changes.edit(`${other === null ? 'removing' : 'renaming'} an edition`, (tables) => {
        const all = editions(tables).map(([key, table]) => [key === name ? other : key, table]).filter(([key]) => key !== null);
        setValue(tables, ['edition'], all.length > 0 ? Object.fromEntries(all) : undefined);
      });
    };
    const input = element('input', { type: 'text', value: name });
    input.addEventListener('change', () => {
      // It names a folder and the downloads too.
      input.value = input.value.replace(/[^\p{L}\p{N}_ -]+/gu, ' ').trim();
      if (input.value === '' || names.includes(input.value)) input.value = name;
      else rename(input.value);
    });
    const remove = button('Remove', () => rename(null), { class: 'quiet', 'aria-label': `Remove the edition ${name}` });
    const path = ['edition', name];
    return item(`Edition: ${name}`, path, grid([element('label', { class: 'wide' }, 'Name', input)]), ...panels(path), element('div', { class: 'row tools corner' }, remove));
  };
  const buttons = EDITIONS.map(([text, wanted, edition]) =>
    button(text, () => {
      let name = wanted;
      for (let number = 2; names.includes(name); number += 1) name = `${wanted} ${number}`;
      form.focusNext(`edition.${name}`);
      showEdition(name);
      form.changes.edit('adding an edition', (tables) => setValue(tables, ['edition', name], edition));
    }),
  );
  const help = element('p', { class: 'aside' }, field.help);
  return element('div', { class: 'stack wide', 'data-key': 'edition' }, help, ...names.map(editionItem), element('div', { class: 'row' }, ...buttons));
}
