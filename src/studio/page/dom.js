// Small helpers for the document. Text always goes in as text, never as markup.

/** @import { Choice, Problem } from './types.js' */

/**
 * The element with this id, which must be of this kind.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new TypeError(`the page has no #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {() => void} press
 * @param {Record<string, string>} attributes
 * @returns {HTMLButtonElement}
 */
export function button(text, press, attributes = {}) {
  const made = element('button', { type: 'button', ...attributes }, text);
  made.addEventListener('click', press);
  return made;
}

/**
 * @param {string} id
 * @param {() => unknown} press
 */
export function onPress(id, press) {
  find(id, HTMLButtonElement).addEventListener('click', press);
}

/**
 * Lets a button ask for files.
 * @param {string} id The button; its file input is `ID-input`.
 * @param {(files: File[]) => unknown} open
 */
export function onFiles(id, open) {
  const input = find(`${id}-input`, HTMLInputElement);
  onPress(id, () => input.click());
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    input.value = '';
    if (files.length > 0) open(files);
  });
}

/**
 * @param {HTMLSelectElement} select
 * @param {Choice[]} choices
 */
export function offer(select, choices) {
  select.append(...choices.map(({ name, title }) => new Option(title, name)));
}

/**
 * A message of the library, with the capital and the quotation marks of running text.
 * @param {string} text
 * @returns {string}
 */
export function sentence(text) {
  return (text.charAt(0).toUpperCase() + text.slice(1)).replace(/`([^`]*)`/g, '“$1”');
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string}
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/**
 * Where, why and what to do.
 * @param {Problem} problem
 * @param {'Error' | 'Warning'} severity
 * @returns {HTMLElement}
 */
export function notice({ place, message, hints }, severity = 'Error') {
  return element(
    'div',
    { class: `notice ${severity.toLowerCase()}` },
    element('p', {}, element('strong', {}, `${severity}: `), place ? `${place}: ` : '', sentence(message)),
    ...hints.map((hint) => element('p', { class: 'advice' }, sentence(hint))),
  );
}

/**
 * Hands a file to the browser's downloads.
 * @param {string} name
 * @param {Blob} content
 */
export function save(name, content) {
  const href = URL.createObjectURL(content);
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
