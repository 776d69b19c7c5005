// Facing pages and the cover, as the library draws them.

import { counted, element, find, onPress } from './dom.js';

/** @import { Preview } from './types.js' */

const POINTS_AN_INCH = 72;
const MILLIMETRES_AN_INCH = 25.4;

export class BookPreview {
  #spread = find('spread', HTMLElement);
  #opening = find('opening', HTMLInputElement);
  #coverButton = find('show-cover', HTMLButtonElement);
  /** @type {Preview | null} */
  #preview = null;
  #showsCover = false;
  #turns = 0;

  constructor() {
    onPress('earlier', () => this.#turnTo(this.#opening.valueAsNumber - 1));
    onPress('later', () => this.#turnTo(this.#opening.valueAsNumber + 1));
    this.#opening.addEventListener('input', () => this.#turnTo(this.#opening.valueAsNumber));
    this.#coverButton.addEventListener('click', () => {
      this.#showsCover = !this.#showsCover;
      this.#draw();
    });
  }

  /** @param {Preview} preview */
  show(preview) {
    const { pages, spine, puzzles } = preview;
    const inches = (spine ?? 0) / POINTS_AN_INCH;
    const width = `, spine ${(inches * MILLIMETRES_AN_INCH).toFixed(1)} mm (${inches.toFixed(3)} in)`;
    const headline = counted(pages, 'page') + (spine === null ? '' : width);
    find('book-facts', HTMLElement).replaceChildren(element('strong', {}, headline), puzzles);
    this.#preview = preview;
    this.#opening.max = String(Math.floor(pages / 2));
    this.#coverButton.hidden = spine === null;
    this.#showsCover &&= spine !== null;
    this.#draw();
  }

  /** Shows that the pictures no longer follow the form. */
  fade() {
    this.#turns += 1;
    this.#spread.classList.add('outdated');
  }

  /** @param {number} opening */
  #turnTo(opening) {
    this.#opening.valueAsNumber = opening;
    this.#showsCover = false;
    this.#draw();
  }

  async #draw() {
    if (!this.#preview) return;
    const { id, pages } = this.#preview;
    const left = this.#opening.valueAsNumber * 2;
    const numbers = [left, left + 1].filter((page) => page >= 1 && page <= pages);
    const picture = (/** @type {number | 'cover'} */ page, /** @type {string} */ side) =>
      element('img', { src: `/api/book/${id}/${page}`, class: side, alt: page === 'cover' ? 'Cover' : `Page ${page}` });
    const images = this.#showsCover
      ? [picture('cover', 'whole')]
      : numbers.map((page) => picture(page, page % 2 === 0 ? 'left' : 'right'));
    this.#opening.ariaValueText = `Page ${numbers.join(' and ')} of ${pages}`;
    this.#coverButton.ariaPressed = String(this.#showsCover);
    // The old pictures stay until the new ones are ready, and a later turn overtakes this one.
    const turn = (this.#turns += 1);
    await Promise.allSettled(images.map((image) => image.decode()));
    if (turn !== this.#turns) return;
    this.#spread.replaceChildren(...images);
    this.#spread.classList.remove('outdated');
  }
}
