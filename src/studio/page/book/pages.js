// Facing pages and the cover, as they will be bound.

import { attempt, Lane } from '../api.js';
import { button, element, find, onPress } from '../dom.js';

/** @import { Preview, ShownPuzzle } from '../types.js' */
/** @typedef {{ pages: (string | null)[], words: string }} Opening Its left and right page, or the cover. */

/**
 * @param {Preview} preview
 * @returns {Opening[]}
 */
function openings({ pages, answerPages, spine, isLoose, isBoundRight, columnProportions }) {
  /** @type {(count: number, prefix: string, of: string) => Opening[]} */
  const pairs = (count, prefix, of) => {
    // In a bound book page 1 is on the right, and faces the inside of the cover.
    const first = isLoose ? 1 : 0;
    return Array.from({ length: count === 0 ? 0 : Math.floor((count - first) / 2) + 1 }, (_, at) => {
      const numbers = [first + 2 * at, first + 2 * at + 1].map((it) => (it >= 1 && it <= count ? it : null));
      const shown = numbers.filter((it) => it !== null);
      return { pages: (isBoundRight ? numbers.toReversed() : numbers).map((it) => (it ? prefix + it : null)), words: `${shown.length > 1 ? 'Pages' : 'Page'} ${shown.join('–')} of ${of}` };
    });
  };
  const cover = spine === null ? [] : [{ pages: ['cover'], words: isBoundRight ? 'Front, spine and back' : 'Back, spine and front' }];
  const column = columnProportions ? [{ pages: ['column'], words: 'One day’s column' }] : [];
  return [...column, ...cover, ...pairs(pages, '', String(pages)), ...pairs(answerPages, 'answers-', 'the answers')];
}

export class Pages {
  #spread = find('spread', HTMLElement);
  #slider = find('opening', HTMLInputElement);
  #jump = find('jump', HTMLSelectElement);
  /** @type {Preview | null} */
  #preview = null;
  /** @type {Opening[]} */
  #openings = [];
  #lanes = [new Lane(), new Lane()];
  /** @type {string[]} The addresses of the pictures on show. */
  #pictures = [];
  #hooks;
  /** @type {string[]} The parts to turn to in the next preview, by their keys: the first that it has. */
  wanted = [];

  /** @param {{ replace: (number: number, puzzle: ShownPuzzle) => unknown, lost: () => unknown }} hooks `lost`: the app no longer has the pages. */
  constructor(hooks) {
    this.#hooks = hooks;
    const turnTo = (/** @type {number} */ at) => {
      this.wanted = [];
      this.#turnTo(at);
    };
    onPress('earlier', () => turnTo(this.#slider.valueAsNumber - 1));
    onPress('later', () => turnTo(this.#slider.valueAsNumber + 1));
    this.#slider.addEventListener('input', () => turnTo(this.#slider.valueAsNumber));
    this.#jump.addEventListener('change', () => turnTo(this.#openingOf(this.#jump.value)));
  }

  /** @param {Preview} preview */
  show(preview) {
    const wanted = this.wanted.splice(0);
    this.#spread.classList.remove('outdated');
    const before = this.#preview && this.#openings[this.#slider.valueAsNumber]?.pages.findLast(Boolean);
    this.#preview = preview;
    this.#openings = openings(preview);
    this.#slider.max = String(this.#openings.length - 1);
    const [width, height] = preview.size;
    this.#spread.style.setProperty('--page', String(width / height));
    this.#spread.style.setProperty('--cover', String(preview.coverProportions ?? 1));
    this.#spread.style.setProperty('--column', String(preview.columnProportions ?? 1));
    this.#spread.classList.toggle('loose', preview.isLoose);
    const marks = this.#marks();
    this.#jump.replaceChildren(...marks.map(({ title, page }) => new Option(title, page)));
    const first = preview.grids.find(({ chapter }) => wanted.includes(`puzzles.${chapter}`));
    const shownChapters = preview.grids.filter(({ page }) => this.#openings[this.#openingOf(before ?? '')]?.pages.includes(String(page)));
    const isThere = shownChapters.some(({ chapter }) => wanted.includes(`puzzles.${chapter}`) || wanted.includes('puzzles'));
    const puzzles = isThere ? before : (first ?? (wanted.includes('puzzles') ? preview.grids[0] : null))?.page.toString();
    // Whoever has the column before them is not turned to the pages of a book.
    const mark = before === 'column' && preview.columnProportions ? before : wanted.map((key) => marks.find((it) => it.key === key)?.page).find(Boolean);
    const at = this.#openingOf(mark ?? puzzles ?? before ?? '');
    this.#turnTo(at >= 0 ? at : before && before !== 'cover' && before !== 'column' ? this.#openings.length - 1 : 0);
  }

  /** Shows that the pictures no longer follow the form. */
  fade() {
    this.#spread.classList.add('outdated');
    this.#spread.querySelectorAll('button').forEach((it) => it.remove());
  }

  clear() {
    this.#lanes.forEach((lane) => lane.cancel());
    this.#preview = null;
    this.wanted = [];
    this.#openings = [];
    this.#slider.max = '0';
    [this.#spread, this.#jump, find('opening-words', HTMLElement)].forEach((it) => it.replaceChildren());
  }

  /** @returns {{ key: string, title: string, page: string }[]} */
  #marks() {
    const cover = this.#preview?.spine === null ? [] : [{ key: 'cover', title: 'Cover', page: 'cover' }];
    const marks = (this.#preview?.landmarks ?? []).map(({ key, title, page, isApart }) => ({ key, title, page: `${isApart ? 'answers-' : ''}${page}` }));
    const column = this.#preview?.columnProportions ? [{ key: 'column', title: 'Column', page: 'column' }] : [];
    return [...column, ...cover, ...marks];
  }

  /**
   * @param {string} page
   * @returns {number}
   */
  #openingOf(page) {
    return this.#openings.findIndex(({ pages }) => pages.includes(page));
  }

  /** @param {number} at */
  #turnTo(at) {
    const [preview, opening] = [this.#preview, this.#openings[at]];
    if (!preview || !opening) return;
    this.#slider.valueAsNumber = at;
    this.#slider.ariaValueText = find('opening-words', HTMLElement).textContent = opening.words;
    this.#jump.value = this.#marks().findLast(({ page }) => this.#openingOf(page) <= at)?.page ?? '';
    this.#lanes.forEach((lane) => lane.cancel());
    attempt(
      ({ code }) => code === 'gone' && preview === this.#preview && !this.#spread.matches('.outdated') && this.#hooks.lost(),
      async () => {
        const files = await Promise.all(opening.pages.map((page, side) => page && this.#lanes[side].file(`book/${preview.id}/${page}`)));
        const pictures = files.map((file) => (file ? URL.createObjectURL(file) : ''));
        const leaves = opening.pages.map((page, side) => this.#leaf(preview, page, pictures[side]));
        // The old pictures stay until the new ones are ready, and a later turn overtakes this one.
        await Promise.allSettled(leaves.map((leaf) => leaf.querySelector('img')?.decode()));
        const isCurrent = preview === this.#preview && at === this.#slider.valueAsNumber;
        (isCurrent ? this.#pictures : pictures).forEach((it) => URL.revokeObjectURL(it));
        if (isCurrent) this.#display(leaves, pictures);
      },
    );
  }

  /**
   * @param {HTMLElement[]} leaves
   * @param {string[]} pictures
   */
  #display(leaves, pictures) {
    const focused = this.#spread.contains(document.activeElement) && document.activeElement?.ariaLabel;
    this.#pictures = pictures;
    this.#spread.replaceChildren(...leaves);
    if (this.#spread.classList.contains('outdated')) this.fade();
    [...this.#spread.querySelectorAll('button')].find((it) => it.ariaLabel === focused)?.focus();
  }

  /**
   * @param {Preview} preview
   * @param {string | null} page
   * @param {string} src
   * @returns {HTMLElement}
   */
  #leaf({ grids }, page, src) {
    if (!page) return element('div', { class: 'leaf none' });
    if (page === 'column') return element('div', { class: 'leaf cover column' }, element('img', { src, alt: 'One day’s column' }));
    const alt = page === 'cover' ? 'Cover' : `Page ${page.replace(/answers-(.*)/, '$1 of the answers')}`;
    const frames = grids.flatMap((puzzle, at) => {
      if (String(puzzle.page) !== page || !puzzle.isGenerated) return [];
      const replace = button('Replace', () => this.#hooks.replace(at + 1, puzzle), { 'aria-label': `Replace puzzle ${at + 1}` });
      const frame = element('div', { class: 'puzzle' }, replace);
      const [left, top, width, height] = puzzle.area.map((share) => `${share * 100}%`);
      Object.assign(frame.style, { left, top, width, height });
      return [frame];
    });
    return element('div', { class: `leaf ${page === 'cover' ? 'cover' : ''}` }, element('img', { src, alt }), ...frames);
  }
}
