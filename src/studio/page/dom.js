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
 * @param {() => unknown} press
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
 * Asks for files. Nothing follows if none is chosen.
 * @param {(files: File[]) => unknown} take
 * @param {{ accept?: string, multiple?: boolean }} kinds
 */
export function chooseFiles(take, { accept = '', multiple = false } = {}) {
  const input = Object.assign(find('chooser', HTMLInputElement), { accept, multiple, value: '' });
  input.onchange = () => input.files?.length && take([...input.files]);
  input.click();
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
  return (text.charAt(0).toUpperCase() + text.slice(1)).replace(/`([^`]*)`|"([^"]*)"/g, '“$1$2”');
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string}
 */
export function counted(count, noun) {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/**
 * Where, why and what to do.
 * @param {Problem} problem
 * @param {'error' | 'warning' | 'note'} tone
 * @param {HTMLElement[]} ways Buttons that lead out of it.
 * @returns {HTMLElement}
 */
export function notice({ code, place, message, hints }, tone = code === 'cancelled' ? 'note' : 'error', ways = []) {
  const lead = tone === 'note' ? [] : [element('strong', {}, tone === 'error' ? 'Problem: ' : 'Warning: ')];
  return element(
    'div',
    { class: `notice ${tone}` },
    element('p', {}, ...lead, place ? `${place}: ` : '', stopped(message)),
    ...hints.map((hint) => element('p', { class: 'advice' }, stopped(hint))),
    ...(ways.length > 0 ? [element('div', { class: 'row' }, ...ways)] : []),
  );
}

/**
 * @param {string} text
 * @returns {string}
 */
const stopped = (text) => sentence(text) + (/[.?!]$/.test(text) ? '' : '.');

/**
 * @param {string} message
 * @param {HTMLElement[]} ways
 * @returns {HTMLElement}
 */
export function note(message, ways = []) {
  return notice({ message, hints: [] }, 'note', ways);
}

/**
 * Asks a question in a dialog.
 * @param {string} heading
 * @param {(Node | string)[]} content
 * @param {string[]} answers The first is what Enter in a field gives.
 * @returns {Promise<string>} Empty if it is cancelled.
 */
export function ask(heading, content, answers) {
  const buttons = answers.map((value, at) => element('button', { value, class: at === 0 ? 'primary' : '' }, value));
  const dialog = element(
    'dialog',
    { 'aria-label': heading },
    element(
      'form',
      { method: 'dialog', class: 'stack' },
      element('h2', {}, heading),
      ...content.map((it) => (typeof it === 'string' ? element('p', {}, it) : it)),
      element('div', { class: 'row' }, ...buttons, element('button', { value: '' }, 'Cancel')),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/** @returns {string} Unlike `randomUUID`, this works on a site without HTTPS. */
export function freshId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('-');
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
