// The grid on screen: the library's picture, under cells that take the keyboard and the pointer.

import { element, find } from '../dom.js';

/** @import { Picture, Place, Sheet } from '../types.js' */

export const SYMBOLS = '123456789ABCDEFG';
export const REGION_LABELS = 'ABCDEFGHIJKLMNOP';
export const EMPTY = '.';

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const ERASERS = ['Backspace', 'Delete', ' ', '0', '.', '-', '_'];

export class Board {
  #frame = find('board', HTMLElement);
  #grid = find('cells', HTMLElement);
  #picture = find('picture', HTMLElement);
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {Place[]} */
  #places = [];
  #cursor = 0;

  /**
   * @param {(index: number, symbol: string, key: string) => void} type A key was pressed in a cell.
   * @param {(index: number, isDrag: boolean) => void} touch A cell was pressed or dragged over.
   */
  constructor(type, touch) {
    this.#grid.addEventListener('keydown', (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (this.#move(event.key)) event.preventDefault();
      else if (ERASERS.includes(event.key) || event.key.length === 1 || event.key === 'Enter') {
        event.preventDefault();
        type(this.#cursor, ERASERS.includes(event.key) ? EMPTY : event.key.toUpperCase(), event.key);
      }
    });
    /** @param {PointerEvent} event */
    const point = (event) => {
      // A finger stays bound to the cell that it came down on, so ask what is under it now.
      const under = document.elementFromPoint(event.clientX, event.clientY);
      const index = this.#cells.findIndex((cell) => cell.contains(under));
      const isDrag = event.type === 'pointermove';
      if (index < 0 || event.buttons !== 1) return;
      // A slanting stroke must not pick the cells whose corners it cuts.
      const { x, y, width } = this.#cells[index].getBoundingClientRect();
      const isInside = Math.hypot(event.clientX - x - width / 2, event.clientY - y - width / 2) < 0.42 * width;
      if (isInside || !isDrag || !this.#frame.classList.contains('drawing')) touch(index, isDrag);
    };
    this.#grid.addEventListener('pointerdown', point);
    this.#grid.addEventListener('pointermove', point);
    this.#grid.addEventListener('focusin', (event) => {
      this.#select(this.#cells.findIndex((cell) => cell === event.target));
    });
  }

  /** @returns {number} The cell that a digit goes into. */
  get cursor() {
    return this.#cursor;
  }

  /** @param {number[] | null} cells Those that are picked for a cage or a mark; null while none is drawn. */
  pick(cells) {
    this.#frame.classList.toggle('drawing', cells !== null);
    this.#grid.ariaMultiSelectable = cells && 'true';
    this.#cells.forEach((cell, index) => (cell.ariaSelected = cells && String(cells.includes(index))));
  }

  /** @param {number} by In reading order, as far as the grid goes. */
  step(by) {
    const index = Math.min(Math.max(this.#cursor + by, 0), this.#cells.length - 1);
    if (this.#grid.contains(document.activeElement)) this.#cells[index].focus();
    else this.#select(index);
  }

  /**
   * Shows what the user has entered. While regions are painted, the cells draw themselves,
   * because half a layout is no grid that the library could draw.
   * @param {Sheet} sheet
   * @param {boolean} isPainting
   * @param {Place[]} places The row and column of each cell. Overlapping grids leave gaps.
   */
  show(sheet, isPainting, places) {
    if (String(places) !== String(this.#places)) this.#build(places);
    this.#frame.classList.toggle('painting', isPainting);
    const { size, regions } = sheet;
    this.#cells.forEach((cell, index) => {
      const digit = sheet.givens[index] === EMPTY ? '' : sheet.givens[index];
      const region = regions?.[index] ?? '';
      const place = `Row ${places[index][0] + 1}, column ${places[index][1] + 1}`;
      cell.dataset.name = `${place}${region && `, region ${region}`}: ${digit || 'empty'}`;
      cell.ariaLabel = cell.dataset.name;
      // Among overlapping grids, rows and columns are hard to count.
      cell.title = this.#extent > size ? place : '';
      Object.assign(cell.dataset, { digit, region });
      cell.style.setProperty('--tint', String(REGION_LABELS.indexOf(region)));
      cell.classList.toggle('wall-left', index % size > 0 && regions?.[index - 1] !== region);
      cell.classList.toggle('wall-top', index >= size && regions?.[index - size] !== region);
    });
  }

  /**
   * Shows the library's picture, and says in each cell's label what it shows there.
   * @param {Picture} picture
   */
  draw({ svg, inset, top, notes, clashes, doubts }) {
    // As part of the document it is set in the page's font, which is the font of the printed grid.
    this.#picture.replaceChildren(new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement);
    this.#frame.style.setProperty('--inset', [top, inset, 2 * inset - top].map((share) => `${share * 100}%`).join(' '));
    this.#cells.forEach((cell, index) => {
      const clash = cell.classList.toggle('clash', clashes.includes(index)) ? ['clashes'] : [];
      cell.classList.toggle('doubt', doubts.includes(index));
      cell.ariaLabel = [cell.dataset.name, ...clash, ...(notes[index] ?? [])].join(', ');
    });
  }

  /** @returns {number} The rows, and the columns, of the square around all cells. */
  get #extent() {
    return this.#places[this.#places.length - 1][0] + 1;
  }

  /** @param {Place[]} places */
  #build(places) {
    this.#places = places;
    this.#cells = places.map(() => element('div', { role: 'gridcell', tabindex: '-1' }));
    this.#cells.forEach((cell, index) => cell.style.setProperty('grid-column', String(places[index][1] + 1)));
    const rows = Array.from({ length: this.#extent }, (_, row) => this.#cells.filter((_, index) => places[index][0] === row));
    this.#grid.replaceChildren(...rows.map((cells) => element('div', { role: 'row' }, ...cells)));
    this.#frame.style.setProperty('--size', String(this.#extent));
    this.#cursor = 0;
    this.#select(0);
  }

  /** @param {number} index */
  #select(index) {
    if (index < 0) return;
    this.#cells[this.#cursor].tabIndex = -1;
    this.#cursor = index;
    this.#cells[index].tabIndex = 0;
  }

  /**
   * @param {string} key
   * @returns {boolean} Whether it is a key that moves.
   */
  #move(key) {
    const [row, column] = this.#places[this.#cursor];
    // Home and End start from beyond the edge. Gaps are stepped over.
    const [down, right] = ARROWS[key] ?? { Home: [0, 1], End: [0, -1] }[key] ?? [0, 0];
    if (down === 0 && right === 0) return false;
    const size = this.#extent;
    const wrap = (/** @type {number} */ line) => (line + size) % size;
    let [at, next] = [[row, { Home: -1, End: size }[key] ?? column], -1];
    while (next < 0) {
      at = [wrap(at[0] + down), wrap(at[1] + right)];
      next = this.#places.findIndex((place) => String(place) === String(at));
    }
    this.#cells[next].focus();
    return true;
  }
}
