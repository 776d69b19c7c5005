// The keys of a book file that the form shows. A field left empty leaves its key out.

/** @import { Choice, Choices } from './types.js' */

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {'text' | 'paragraph' | 'number' | 'choice' | 'flag' | 'set' | 'file'} kind
 * @property {'half' | 'third'} [width]
 * @property {Choice[]} [choices] For text, suggestions.
 * @property {string} [usual] What an empty field means.
 * @property {boolean} [isRare] Whether it waits behind "More".
 */

/**
 * @param {Choices} choices
 * @returns {Record<'book' | 'print' | 'cover' | 'chapter' | 'edition', Field[]>}
 */
export function bookFields({ printers, trims, papers, inks, languages, levels, sizes, rules }) {
  const counts = ['1', '2', '4', '6'].map((name) => ({ name, title: name }));
  const hints = [{ name: 'full', title: 'Full' }, { name: 'true', title: 'Short' }];
  /** @type {Record<string, Field>} */
  const { printer, trim, ink, perPage, largePrint, isbn } = {
    printer: { key: 'printer', label: 'Printer', kind: 'choice', choices: printers, width: 'half' },
    trim: { key: 'trim', label: 'Trim', kind: 'text', choices: trims, usual: 'Usual', width: 'half' },
    ink: { key: 'ink', label: 'Ink', kind: 'choice', choices: inks, width: 'half' },
    perPage: { key: 'per-page', label: 'Puzzles a page', kind: 'choice', choices: counts, width: 'half' },
    largePrint: { key: 'large-print', label: 'Large print', kind: 'flag', width: 'half' },
    isbn: { key: 'isbn', label: 'ISBN', kind: 'text', isRare: true },
  };
  return {
    book: [
      { key: 'title', label: 'Title', kind: 'text' },
      { key: 'subtitle', label: 'Subtitle', kind: 'text', width: 'half' },
      { key: 'author', label: 'Author', kind: 'text', width: 'half' },
      { key: 'series', label: 'Series', kind: 'text', width: 'half', isRare: true },
      { key: 'volume', label: 'Volume', kind: 'number', width: 'half', isRare: true },
      { key: 'publisher', label: 'Publisher', kind: 'text', width: 'half', isRare: true },
      { key: 'language', label: 'Language', kind: 'choice', choices: languages, width: 'half', isRare: true },
      isbn,
      { key: 'font', label: 'Font', kind: 'file', isRare: true },
    ],
    print: [
      printer,
      trim,
      largePrint,
      { key: 'hints', label: 'Hints', kind: 'choice', choices: hints, usual: 'None', width: 'half' },
      { key: 'paper', label: 'Paper', kind: 'choice', choices: papers, width: 'half', isRare: true },
      { ...ink, isRare: true },
      { key: 'answers-per-page', label: 'Answers a page', kind: 'number', usual: 'Usual', width: 'half', isRare: true },
      { key: 'qr', label: 'QR codes', kind: 'flag', width: 'half', isRare: true },
    ],
    cover: [
      { key: 'blurb', label: 'Text on the back', kind: 'paragraph' },
      { key: 'color', label: 'Colour', kind: 'text', usual: 'teal or #1f6f8b', width: 'half', isRare: true },
      { key: 'spine-width', label: 'Spine (Ingram)', kind: 'text', usual: '0.45in', width: 'half', isRare: true },
      { key: 'picture', label: 'Picture', kind: 'file', isRare: true },
      { key: 'guide', label: 'A guide for designing elsewhere', kind: 'flag', isRare: true },
    ],
    chapter: [
      { key: 'title', label: 'Title', kind: 'text' },
      { key: 'count', label: 'Puzzles', kind: 'number', width: 'third' },
      { key: 'level', label: 'Level', kind: 'choice', choices: levels, usual: 'Any', width: 'third' },
      { ...perPage, width: 'third' },
      { key: 'size', label: 'Size', kind: 'choice', choices: sizes, width: 'half', isRare: true },
      { key: 'files', label: 'Or a puzzle file', kind: 'file', width: 'half', isRare: true },
      { key: 'rules', label: 'Rules', kind: 'set', choices: rules, isRare: true },
    ],
    edition: [
      printer,
      trim,
      ink,
      perPage,
      largePrint,
      { key: 'booklet', label: 'Booklet', kind: 'flag', width: 'half' },
      isbn,
    ],
  };
}
