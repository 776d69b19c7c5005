// Drawing cages and marks: the cells that are picked, and the clue that they become.

import { find, offer, onPress } from '../dom.js';

/** @import { Clue, ClueKind, Sheet } from '../types.js' */

const DIGITS = { name: '', title: 'Digits' };

const HELP = {
  around: 'Drag over the cells of a cage, or pick each with Space. Type its sum, then Add or Enter.',
  inside: 'Press a cell, or Space, to mark it or to take its mark away.',
  between: 'Pick two neighbours by dragging or with Space. For a sign, start with the greater.',
  along: 'Drag from the bulb or the circle, or pick each cell in turn with Space. Then Add or Enter.',
};

export class CluePen {
  #kinds;
  #commit;
  #showPicks;
  /** @type {Clue[]} */
  #clues = [];
  /** @type {number[]} In the order in which they were picked. */
  #picks = [];
  #choice = find('pen', HTMLSelectElement);
  #sum = find('sum', HTMLInputElement);

  /**
   * @param {ClueKind[]} kinds
   * @param {{ cursor: number, pick: (cells: number[] | null) => void }} board
   * @param {(clues: Clue[]) => void} commit The clues are to be these.
   */
  constructor(kinds, board, commit) {
    this.#kinds = kinds;
    this.#commit = commit;
    this.#showPicks = () => board.pick(this.kind ? this.#picks : null);
    this.#choice.addEventListener('change', () => this.#reset());
    this.#sum.addEventListener('keydown', (event) => event.key === 'Enter' && this.#add());
    onPress('add-clue', () => this.#add());
    onPress('remove-clue', () => this.#remove(board.cursor));
  }

  /** @returns {ClueKind | undefined} None while digits are typed. */
  get kind() {
    return this.#kinds.find(({ name }) => name === this.#choice.value);
  }

  /**
   * The sheet with a rule turned on or off. Of two rules with the same marks, only one can be on.
   * @param {Sheet} sheet
   * @param {string} rule
   * @param {boolean} isOn
   * @returns {{ rules: string[], clues: Clue[] }}
   */
  switched(sheet, rule, isOn) {
    const own = this.#kinds.filter(({ rules }) => rules.includes(rule));
    const others = sheet.rules.filter((other) => other !== rule && !own.some(({ rules }) => rules.includes(other)));
    const clues = (sheet.clues ?? []).filter(({ kind }) => isOn || !own.some(({ name }) => name === kind));
    return { rules: isOn ? [...others, rule] : others, clues };
  }

  /** @param {Sheet} sheet */
  show(sheet) {
    const kinds = this.#kinds.filter(({ rules }) => rules.some((rule) => sheet.rules.includes(rule)));
    const names = kinds.map(({ name }) => name).join();
    // The menu is kept while it stays the same, so that it keeps its choice.
    if (this.#choice.dataset.names !== names) offer(this.#choice, [DIGITS, ...kinds]);
    this.#choice.dataset.names = names;
    find('clue-tools', HTMLElement).hidden = kinds.length === 0;
    this.#clues = sheet.clues ?? [];
    this.#reset();
  }

  /**
   * @param {number} index
   * @param {boolean} isDrag
   */
  touch(index, isDrag) {
    const { kind } = this;
    if (!kind || (isDrag && (kind.seat === 'inside' || this.#picks.length === 0 || this.#picks.includes(index)))) return;
    this.#picks = this.#picks.includes(index) ? this.#picks.filter((other) => other !== index) : [...this.#picks, index];
    this.#showPicks();
    if (this.#picks.length === { inside: 1, between: 2, around: -1, along: -1 }[kind.seat]) this.#add();
  }

  /**
   * @param {number} index
   * @param {string} key
   */
  type(index, key) {
    if (key === ' ') this.touch(index, false);
    else if (key === 'Enter') this.#add();
    else if (/^\d$/.test(key)) this.#sum.value = (this.#sum.value + key).slice(-2);
    else if (key === 'Backspace' && this.#sum.value) this.#sum.value = this.#sum.value.slice(0, -1);
    else if (key === 'Backspace' || key === 'Delete') this.#remove(index);
  }

  #reset() {
    const seat = this.kind?.seat;
    this.#picks = [];
    this.#sum.value = '';
    this.#showPicks();
    find('sum-field', HTMLElement).hidden = seat !== 'around';
    find('add-clue', HTMLElement).hidden = seat !== 'around' && seat !== 'along';
    find('remove-clue', HTMLElement).hidden = !seat;
    find('pen-help', HTMLElement).textContent = seat ? HELP[seat] : '';
  }

  /** A new clue takes the place of any that it could not stand beside; the same mark again takes itself away. */
  #add() {
    const [{ kind }, cells] = [this, this.#picks];
    if (!kind || cells.length === 0) return;
    const sum = kind.seat === 'around' && this.#sum.value.trim() ? { sum: Math.abs(parseInt(this.#sum.value, 10)) || 0 } : {};
    const isInTheWay = (/** @type {Clue} */ other) =>
      kind.seat !== 'along' &&
      this.#kinds.some(({ name, seat }) => name === other.kind && seat === kind.seat) &&
      other.cells[kind.seat === 'between' ? 'every' : 'some']((cell) => cells.includes(cell));
    const isSame = (/** @type {Clue} */ other) =>
      kind.seat !== 'around' && other.kind === kind.name && isInTheWay(other) && (kind.name !== 'greater' || other.cells[0] === cells[0]);
    const added = this.#clues.some(isSame) ? [] : [{ kind: kind.name, cells, ...sum }];
    if (kind.seat === 'between' || kind.seat === 'inside') this.#reset();
    this.#commit([...this.#clues.filter((other) => !isInTheWay(other)), ...added]);
  }

  /** @param {number} cursor It counts if no cell is picked. */
  #remove(cursor) {
    const [name, cells] = [this.kind?.name, this.#picks.length > 0 ? this.#picks : [cursor]];
    this.#reset();
    this.#commit(this.#clues.filter((clue) => clue.kind !== name || !clue.cells.some((cell) => cells.includes(cell))));
  }
}
