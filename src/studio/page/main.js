// Starts the three views, and hands each drop, paste and shortcut to the one on show.

import { allowCancelling } from './api.js';
import { AuditView } from './audit.js';
import { BookView } from './book.js';
import { find } from './dom.js';
import { PuzzleView } from './puzzle.js';

/** @import { Choices, View } from './types.js' */

/** @type {Choices} */
const choices = await (await fetch('/api/choices')).json();
const puzzle = await PuzzleView.start(choices);
/** @type {Record<string, View>} */
const views = { puzzle, book: await BookView.start(choices), audit: await AuditView.start(choices) };

/** @returns {string} */
function current() {
  const name = location.hash.slice(1);
  return Object.hasOwn(views, name) ? name : 'puzzle';
}

function showCurrent() {
  for (const name of Object.keys(views)) {
    find(`${name}-view`, HTMLElement).hidden = name !== current();
    find(`${name}-link`, HTMLElement).ariaCurrent = name === current() ? 'page' : null;
  }
  views[current()].appear?.();
}

/**
 * @param {Event} event
 * @returns {boolean} Whether it is meant for the grid, and not for a text field.
 */
function isForGrid({ target }) {
  return current() === 'puzzle' && !(target instanceof HTMLInputElement && target.type === 'text');
}

window.addEventListener('hashchange', showCurrent);
document.addEventListener('dragover', (event) => event.preventDefault());
document.addEventListener('drop', (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  const text = event.dataTransfer?.getData('text');
  if (files.length > 0) {
    // A PDF among a book's files is a source of puzzles; alone, it is there to be audited.
    if (current() === 'book' && files.length === 1 && files[0].type === 'application/pdf') location.hash = 'audit';
    views[current()].open(files);
  } else if (text && isForGrid(event)) puzzle.paste(text);
  else return;
  event.preventDefault();
});
document.addEventListener('paste', (event) => {
  if (!isForGrid(event)) return;
  // A spreadsheet puts a picture of its cells on the clipboard too, so text comes first.
  const text = event.clipboardData?.getData('text');
  const files = [...(event.clipboardData?.files ?? [])];
  if (text) puzzle.paste(text);
  else if (files.length > 0) puzzle.open(files);
});
document.addEventListener('keydown', (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || !isForGrid(event)) return;
  event.preventDefault();
  puzzle.travel(key === 'y' || event.shiftKey);
});

allowCancelling();
showCurrent();
