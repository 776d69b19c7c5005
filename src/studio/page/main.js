// Starts the views, and hands each drop, paste and shortcut to the one on show.

import { allowCancelling, Lane } from './api.js';
import { AuditView } from './audit/view.js';
import { BookView } from './book/view.js';
import { find } from './dom.js';
import { Library } from './library/library.js';
import { carryOver } from './library/opening.js';
import { LibraryView } from './library/view.js';
import { PuzzleView } from './puzzle/view.js';

/** @import { Choices, View } from './types.js' */

/** @type {[Choices, Library]} */
const [choices, library] = await Promise.all([new Lane().json('choices'), Library.open()]);
await carryOver(library).catch(reportError);
const puzzle = await PuzzleView.start(choices);
/** @type {Record<string, View>} */
const views = { library: new LibraryView(choices, library), book: new BookView(choices, library), puzzle, audit: await AuditView.start(choices) };
let current = '';

function showCurrent() {
  const [name, id] = location.hash.slice(1).split('/');
  const isFirst = current === '';
  views[current]?.disappear?.();
  current = name === 'puzzle' || name === 'audit' ? name : id ? 'book' : 'library';
  for (const other of Object.keys(views)) find(`${other}-view`, HTMLElement).hidden = other !== current;
  for (const link of document.querySelectorAll('nav a')) {
    const isCurrent = link.getAttribute('data-views')?.includes(current);
    link.ariaCurrent = isCurrent ? 'page' : null;
    if (isCurrent) document.title = `${link.textContent} – sudoku-press`;
  }
  views[current].appear?.(id);
  if (isFirst) return;
  scrollTo(0, 0);
  // The control that led here may have gone with its view.
  if (!document.activeElement?.closest('nav')) find(`${current}-view`, HTMLElement).focus({ preventScroll: true });
}

/**
 * @param {Event} event
 * @returns {boolean} Whether it is meant for the grid, and not for a text field.
 */
function isForGrid({ target }) {
  return current === 'puzzle' && !(target instanceof HTMLInputElement && target.type === 'text');
}

window.addEventListener('hashchange', showCurrent);
document.addEventListener('dragover', (event) => event.preventDefault());
document.addEventListener('drop', (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  const text = event.dataTransfer?.getData('text');
  if (files.length > 0) {
    // A PDF among a book's files is a source of puzzles; alone, it is there to be audited.
    const isForAudit = current !== 'puzzle' && files.every(({ type }) => type === 'application/pdf');
    if (isForAudit) location.hash = 'audit';
    views[isForAudit ? 'audit' : current].open(files);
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
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector('dialog[open]')) return;
  const key = event.key.toLowerCase();
  if (key === 's' && current === 'book') find('save-book', HTMLElement).click();
  else if (['z', 'y'].includes(key) && (current !== 'puzzle' || isForGrid(event))) views[current].travel?.(key === 'y' || event.shiftKey ? 1 : -1);
  else return;
  event.preventDefault();
});

allowCancelling();
find('loading', HTMLElement).hidden = true;
showCurrent();
