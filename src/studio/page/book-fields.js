// The cards of the book's form, from the description of the book file. An empty field leaves its key out.

/** @import { Choices, Field } from './types.js' */

/** Long texts and rows of boxes take a whole line. */
const WIDE = ['title', 'isbn', 'font', 'picture', 'blurb', 'guide', 'rules'];

/**
 * @param {Choices} choices
 * @returns {Record<'book' | 'print' | 'cover' | 'chapter' | 'edition', Field[]>}
 */
export function bookFields({ fields }) {
  const sized = (/** @type {Field[]} */ all) => all.map((it) => (WIDE.includes(it.key) ? it : narrow(it, 'half')));
  const book = sized(fields.book);
  return {
    book: book.filter(({ group }) => group === 'imprint'),
    print: book.filter(({ group }) => group === 'print'),
    cover: sized(fields.cover),
    chapter: sized(fields.chapter).map((it) => (it.width && !it.isRare ? narrow(it, 'third') : it)),
    edition: book.filter(({ group, key }) => group === 'print' || key === 'isbn'),
  };
}

/**
 * @param {Field} field
 * @param {'half' | 'third'} width
 * @returns {Field}
 */
function narrow(field, width) {
  return { ...field, width };
}
