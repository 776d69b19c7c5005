// Prints two times in milliseconds, as the page sees them: from a keystroke to its verdict, and from
// a change of layout to the new pages of a 200-puzzle book. Each is the slowest of its kind.

import { paste, sees, setting, start } from './studio.js';

const HARD = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';
const LEVELS = ['easy', 'medium', 'hard', 'expert'];
const BOOK = `title = "Benchmark"\nseed = 1\nprinter = "kdp"\n${LEVELS.map((level) => `[[chapter]]\ncount = 50\nlevel = "${level}"\n`).join('')}`;

/** The time from an event to the first frame after the children of an element are replaced. */
async function timed(page, event, selector, act) {
  await page.evaluate(([event, selector]) => {
    window.lap = new Promise((resolve) => {
      const watch = ({ timeStamp }) => {
        const finish = () => requestAnimationFrame(() => resolve(performance.now() - timeStamp));
        new MutationObserver((_, observer) => (observer.disconnect(), finish())).observe(document.querySelector(selector), { childList: true });
      };
      document.addEventListener(event, watch, { capture: true, once: true });
    });
  }, [event, selector]);
  await act();
  return page.evaluate(() => window.lap);
}

const studio = await start();
try {
  const puzzle = await studio.open('puzzle');
  await paste(puzzle, HARD);
  await sees(puzzle, '#verdict', '21 givens');
  const keystrokes = [];
  // Each given is mistyped, erased and put back, which starts a slow grade for the next key to cancel.
  for (const [index, symbol] of [...HARD].entries()) {
    if (symbol === '.') continue;
    await puzzle.getByRole('gridcell').nth(index).focus();
    for (const key of [String((symbol % 9) + 1), 'Delete', symbol]) {
      const verdict = puzzle.waitForResponse('**/puzzle/verdict');
      keystrokes.push(await timed(puzzle, 'keydown', '#verdict-details', () => puzzle.keyboard.press(key)));
      await verdict;
      await puzzle.waitForTimeout(100);
    }
  }
  await puzzle.close();

  const book = await studio.openBook(BOOK);
  await sees(book, '#book-facts', '200 puzzles');
  await book.locator('#opening').fill('11');
  await book.getByAltText('Page 20').waitFor();
  const layouts = [];
  for (const trim of ['8.5x11in', '5x8in', '7x10in', 'a4', '6x9in']) {
    layouts.push(await timed(book, 'input', '#spread', () => setting(book, 'trim').selectOption(trim)));
  }
  console.log(Math.max(...keystrokes), Math.max(...layouts));
} finally {
  await studio.stop();
}
