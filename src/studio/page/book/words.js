// The book's own words, each under its present wording. There are hundreds, so they are searched.

import { counted, element } from '../dom.js';
import { group } from './controls.js';
import { keyOf } from './form.js';
import { valueAt } from './tables.js';

/** @import { Context, Field, Path } from '../types.js' */

/** Those that are on show before anything is searched for. */
const COMMON = ['contents', 'how-to-play', 'hints', 'answers', 'beginner', 'easy', 'medium', 'hard', 'expert', 'extreme'];

/**
 * @param {Context} context
 * @param {Path} table
 * @returns {HTMLElement}
 */
export function wordList({ form, now, choices }, table) {
  const path = [...table, 'words'];
  const language = String(valueAt(now.book, [...table, 'language']) ?? now.book.language ?? 'en').split(/[-_]/)[0];
  const isTranslation = !Object.hasOwn(choices.words, language);
  const words = choices.words[isTranslation ? 'en' : language];
  const model = /** @type {Field} */ (choices.fields.book.find(({ kind }) => kind === 'words'));
  const list = element('div', { class: 'fields' });
  const search = element('input', { type: 'text', placeholder: 'Such as: answer' });
  const count = element('p', { class: 'help', role: 'status' });
  /** @type {Map<string, HTMLElement>} */
  const built = new Map();
  const filter = () => {
    const sought = search.value.trim().toLowerCase();
    const isUsual = (/** @type {string} */ key) => isTranslation || COMMON.includes(key) || valueAt(now.book, [...path, key]) !== undefined;
    const keys = Object.keys(words).filter((key) => (sought ? words[key].toLowerCase().includes(sought) : isUsual(key) || built.get(key)?.querySelector('input')?.value));
    for (const key of keys.filter((it) => !built.has(it))) {
      const field = form.field({ ...model, key, kind: 'text', label: words[key], usual: '' }, path, { hasHelp: false });
      field.className = `field ${words[key].length > 24 ? 'wide' : ''}`;
      built.set(key, field);
    }
    list.replaceChildren(...keys.flatMap((key) => built.get(key) ?? []));
    count.textContent = `${keys.length} of ${counted(Object.keys(words).length, 'text')}. Keep what stands in {braces}: it is filled in.`;
  };
  search.addEventListener('input', filter);
  filter();
  const content = element('div', { class: 'stack' }, element('label', {}, 'Find words to change', search), count, list);
  return element('div', { class: 'wide', 'data-key': keyOf(path) }, group(model.label, content));
}
