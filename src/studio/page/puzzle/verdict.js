// The live verdict: clashes and the number of solutions at once, the level when it is ready.

import { attempt, Lane } from '../api.js';
import { element, find, sentence } from '../dom.js';

/** @import { Assessment, Picture, Sheet } from '../types.js' */

const HEADLINES = {
  one: 'One solution',
  none: 'No solution',
  several: 'Several solutions',
  clash: 'No solution: givens clash',
  blank: 'A blank grid',
  unknown: 'Still searching',
  waiting: 'Checking…',
  undecided: 'Too hard to tell',
  unfinished: 'Not a grid yet',
};

/** A verdict that takes longer is no longer shown for a grid that has changed. */
const PATIENCE_MS = 300;

const quick = new Lane();
const thorough = new Lane();

/**
 * @param {keyof typeof HEADLINES} kind
 * @param {string[]} details
 */
function announce(kind, details) {
  find('verdict', HTMLElement).dataset.kind = kind;
  find('verdict-headline', HTMLElement).textContent = HEADLINES[kind];
  find('verdict-details', HTMLElement).replaceChildren(...details.map((line) => element('p', {}, sentence(line))));
}

/**
 * Asks about the sheet as it is now, and forgets any earlier question.
 * @param {Sheet} sheet
 * @param {(picture: Picture) => void} draw
 * @returns {Promise<void>}
 */
export function judge(sheet, draw) {
  /** @param {Assessment} assessment */
  const show = ({ verdict, details, picture }) => {
    announce(verdict, details);
    draw(picture);
  };
  thorough.cancel();
  return attempt(
    ({ message, hints }) => announce('unfinished', [message, ...hints]),
    async () => {
      const timer = setTimeout(announce, PATIENCE_MS, 'waiting', []);
      show(await quick.json('puzzle/verdict', sheet).finally(() => clearTimeout(timer)));
      show(await thorough.json('puzzle/assessment', sheet));
    },
  );
}
