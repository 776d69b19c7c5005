// The files of a book, and the other books whose puzzles it keeps out.

import { button, chooseFiles, element } from '../dom.js';
import { nameOf } from '../library/names.js';
import { checkbox } from './controls.js';

/** @import { Context, Field } from '../types.js' */

/**
 * The books of the library to tick, and files for any others.
 * @param {Context} context
 * @param {Field} field
 * @returns {HTMLElement}
 */
export function otherBooks({ form, now, others, library, avoid }, field) {
  const avoided = [now.book.avoid ?? []].flat();
  const fileOf = (/** @type {string} */ id) => avoided.find((name) => now.files[name]?.link?.book === id);
  const boxes = others.map((other) => {
    const file = fileOf(other.id);
    const rest = avoided.filter((name) => name !== file);
    const toggle = (/** @type {boolean} */ isOn) => (isOn ? avoid(other) : form.changes.set(field.label, ['avoid'], rest.length > 0 ? rest : undefined));
    const { label, box } = checkbox(nameOf(other, library.books), toggle);
    box.checked = file !== undefined;
    return label;
  });
  const made = form.field(field, [], { isListed: (name) => others.every(({ id }) => fileOf(id) !== name) });
  made.querySelector('legend')?.after(...boxes);
  made.querySelector('.help')?.append(' For a book that is not in this browser, add its zip, its lock or its PDF.');
  return made;
}

/**
 * @param {Context} context
 * @returns {HTMLElement}
 */
export function fileList({ form, now, supply }) {
  const chip = (/** @type {string} */ name) => {
    const remove = () => {
      form.focusNext('files');
      form.changes.edit(`removing ${name}`, (_, version) => delete version.files[name]);
    };
    const size = `${Math.ceil(now.files[name].size / 1024).toLocaleString('en')} kB`;
    return element('li', {}, element('span', {}, `${name} (${size})`), button('Remove', remove, { class: 'quiet', 'aria-label': `Remove the file ${name}` }));
  };
  return element(
    'div',
    { class: 'stack', 'data-key': 'files' },
    element('p', { class: 'aside' }, 'They are saved with the book. Add here what a template or a series file needs, or a newer file of the same name.'),
    element('ul', { class: 'chips' }, ...Object.keys(now.files).map(chip)),
    element('div', { class: 'row' }, button('Add or update files…', () => chooseFiles(supply, { multiple: true }))),
  );
}
