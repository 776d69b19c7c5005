// The puzzle view: what the user has entered, its history, and the buttons that act on it.

import { attempt, Lane } from '../api.js';
import { Board, EMPTY, REGION_LABELS, SYMBOLS } from './board.js';
import { CluePen } from './clues.js';
import { button, chooseFiles, counted, element, find, notice, offer, onPress, save } from '../dom.js';
import { keep, keepInTab, recall, recallInTab } from '../library/database.js';
import { slug } from '../library/names.js';
import { judge } from './verdict.js';

/** @import { Choices, Clue, Overlap, Picture, Place, Problem, Sheet, View } from '../types.js' */

const UNDO_DEPTH = 500;

/** The boxes that stay ticked over a reload. */
const SWITCHES = ['paint', 'keep-regions', 'advance'];

const select = (/** @type {string} */ id) => find(id, HTMLSelectElement);
const input = (/** @type {string} */ id) => find(id, HTMLInputElement);

/**
 * @param {string} text
 * @param {number} index
 * @param {string} symbol
 * @returns {string}
 */
const withSymbol = (text, index, symbol) => text.slice(0, index) + symbol + text.slice(index + 1);

/** @implements {View} */
export class PuzzleView {
  #choices;
  #sheet;
  /** @type {Sheet[]} */
  #past = [];
  /** @type {Sheet[]} */
  #future = [];
  /** @type {Sheet[]} The puzzles of the file that was opened last. */
  #opened = [];
  #hintsShown = 0;
  #hasAppeared = false;
  /** Whether a solution or a hint is on show, which a late verdict must not draw over. */
  #isIllustrated = false;
  #brush = REGION_LABELS[0];
  /** One undo takes back a whole stroke of the pointer. */
  #strokeHasPainted = false;
  #work = new Lane('the search');
  #outcome = find('outcome', HTMLElement);
  #board = new Board(
    (index, symbol, key) => this.#enter(index, symbol, key),
    (index, isDrag) => (this.#isPainting ? this.#paint(index, this.#brush, isDrag) : this.#pen.touch(index, isDrag)),
  );
  #pen;

  /**
   * @param {Choices} choices
   * @returns {Promise<PuzzleView>}
   */
  static async start(choices) {
    // Each tab has its own puzzle, and a new one starts with the last of any.
    const own = recallInTab('puzzle');
    return new PuzzleView(choices, own ?? { sheet: await recall('puzzle', choices.sample), past: [], future: [], ticked: await recall('switches', []) });
  }

  /**
   * @param {Choices} choices
   * @param {{ sheet: Sheet, past: Sheet[], future: Sheet[], ticked: string[] }} kept
   */
  constructor(choices, { sheet, past, future, ticked }) {
    this.#choices = choices;
    this.#sheet = sheet;
    this.#past = past;
    this.#future = future;
    this.#pen = new CluePen(choices.clues, this.#board, (clues) => this.#setClues(clues));
    SWITCHES.forEach((id) => (input(id).checked = ticked.includes(id)));
    this.#offerChoices();
    this.#listen();
  }

  appear() {
    if (!this.#hasAppeared) this.#show();
    this.#hasAppeared = true;
  }

  /** @param {File[]} files */
  open([file]) {
    return this.#read(file.name, file);
  }

  /** @param {string} text */
  paste(text) {
    return this.#read('the pasted text', new Blob([text]));
  }

  /** @param {-1 | 1} way Undo, or redo. */
  travel(way) {
    const [from, to] = way > 0 ? [this.#future, this.#past] : [this.#past, this.#future];
    const sheet = from.pop();
    if (!sheet) return;
    to.push(this.#sheet);
    this.#sheet = sheet;
    this.#show();
  }

  get #isPainting() {
    return this.#sheet.regions !== null && input('paint').checked;
  }

  /** @returns {Overlap | undefined} */
  get #overlap() {
    return this.#choices.overlaps.find(({ name }) => this.#sheet.rules.includes(name));
  }

  /** @returns {Place[]} */
  get #places() {
    const { size } = this.#sheet;
    return this.#overlap?.cells ?? Array.from({ length: size * size }, (_, index) => [Math.floor(index / size), index % size]);
  }

  /**
   * @param {string} rule
   * @returns {boolean} Whether it can be ticked beside any overlapping grids, or in their place.
   */
  #suitsOverlap(rule) {
    return (this.#overlap?.fellows.includes(rule) ?? true) || this.#choices.overlaps.some(({ name }) => name === rule);
  }

  #offerChoices() {
    const { sizes, rules, methods, levels, targets } = this.#choices;
    offer(select('size'), sizes);
    offer(select('method'), methods);
    offer(select('level'), levels);
    offer(select('target'), targets);
    select('level').value = 'medium';
    for (const { name, title } of rules) {
      const box = element('input', { type: 'checkbox', id: `rule-${name}` });
      box.addEventListener('change', () => this.#setRule(name, box.checked));
      find('rules', HTMLElement).append(element('label', { class: 'check' }, box, title));
    }
  }

  #listen() {
    select('size').addEventListener('change', () => this.#resize(Number(select('size').value)));
    select('opened').addEventListener('change', () => this.#replace(this.#opened[select('opened').selectedIndex]));
    SWITCHES.forEach((id) => input(id).addEventListener('change', () => (id === 'paint' ? this.#show() : this.#keep())));
    input('title').addEventListener('input', () => {
      this.#sheet = { ...this.#sheet, title: input('title').value };
      this.#keep();
    });
    onPress('open-puzzle', () => chooseFiles((files) => this.open(files)));
    onPress('undo', () => this.travel(-1));
    onPress('redo', () => this.travel(1));
    onPress('clear', () => this.#change({ givens: EMPTY.repeat(this.#sheet.givens.length), clues: [], title: null }));
    onPress('calculate', () => this.#illustrate('puzzle/solution', { method: select('method').value }));
    onPress('hint', () => this.#illustrate('puzzle/hint', { step: this.#hintsShown }));
    onPress('generate', () => this.#generate());
    onPress('download', () => this.#download());
  }

  /**
   * @param {Partial<Sheet>} changes
   * @param {boolean} joinsLast Whether one undo takes it back with the change before it.
   */
  #change(changes, joinsLast = false) {
    const changed = { ...this.#sheet, ...changes };
    if (JSON.stringify(changed) === JSON.stringify(this.#sheet)) return;
    if (!joinsLast) this.#past = [...this.#past, this.#sheet].slice(-UNDO_DEPTH);
    this.#future = [];
    this.#sheet = changed;
    this.#show();
  }

  /** @param {Sheet} sheet */
  #replace(sheet) {
    this.#change({ clues: [], ...sheet });
  }

  /** @param {Clue[]} clues They are taken only if the library can draw them. */
  #setClues(clues) {
    return attempt(find('clue-problem', HTMLElement), async () => {
      await this.#work.json('puzzle/verdict', { ...this.#sheet, clues });
      this.#change({ clues });
    });
  }

  #keep() {
    const ticked = SWITCHES.filter((id) => input(id).checked);
    keepInTab('puzzle', { sheet: this.#sheet, past: this.#past, future: this.#future, ticked });
    keep('puzzle', this.#sheet);
    keep('switches', ticked);
  }

  #show() {
    const sheet = this.#sheet;
    this.#isIllustrated = false;
    judge(sheet, (picture) => this.#isIllustrated || this.#board.draw(picture));
    this.#keep();
    this.#work.cancel();
    this.#hintsShown = 0;
    this.#outcome.replaceChildren();
    this.#board.show(sheet, this.#isPainting || this.#regionCounts().some((count) => count !== sheet.size), this.#places);
    this.#showKeypad();
    this.#pen.show(sheet);
    select('size').value = String(sheet.size);
    input('title').value = sheet.title ?? '';
    for (const { name } of this.#choices.rules) {
      input(`rule-${name}`).checked = sheet.rules.includes(name);
      input(`rule-${name}`).disabled = !this.#fits(name, sheet.size) || !this.#suitsOverlap(name);
    }
    find('region-tools', HTMLElement).hidden = sheet.regions === null;
    find('undo', HTMLElement).ariaDisabled = String(this.#past.length === 0);
    find('redo', HTMLElement).ariaDisabled = String(this.#future.length === 0);
  }

  /** @returns {number[]} The cells of each region; none without kikagaku. */
  #regionCounts() {
    const { regions, size } = this.#sheet;
    return regions ? [...REGION_LABELS.slice(0, size)].map((label) => regions.split(label).length - 1) : [];
  }

  #showKeypad() {
    const keypad = find('keypad', HTMLElement);
    const { size } = this.#sheet;
    const symbols = this.#isPainting ? REGION_LABELS.slice(0, size) : SYMBOLS.slice(0, size) + EMPTY;
    // The keys are kept while they stay the same, so that the one in use keeps the focus.
    if (keypad.dataset.symbols !== symbols) {
      keypad.dataset.symbols = symbols;
      keypad.ariaLabel = this.#isPainting ? 'Region to paint' : 'Digits';
      keypad.replaceChildren(...[...symbols].map((symbol) => this.#key(symbol)));
    }
    this.#regionCounts().forEach((count, number) => {
      const key = keypad.children[number];
      if (!this.#isPainting || !(key instanceof HTMLElement)) return;
      key.style.setProperty('--tint', String(number));
      key.dataset.count = `${count}/${size}`;
      key.ariaLabel = `Region ${symbols[number]}, ${count} of ${size} cells`;
      key.ariaPressed = String(symbols[number] === this.#brush);
    });
  }

  /**
   * @param {string} symbol
   * @returns {HTMLButtonElement}
   */
  #key(symbol) {
    return button(symbol === EMPTY ? 'Erase' : symbol, () => {
      if (!this.#isPainting) return this.#enter(this.#board.cursor, symbol, symbol);
      this.#brush = symbol;
      this.#showKeypad();
    });
  }

  /**
   * @param {number} index
   * @param {string} symbol
   * @param {string} key
   */
  #enter(index, symbol, key) {
    const { givens, size } = this.#sheet;
    if (this.#isPainting) return this.#paint(index, symbol === EMPTY ? this.#brush : symbol, false);
    if (this.#pen.kind) return this.#pen.type(index, key === EMPTY ? 'Backspace' : key);
    if (!(SYMBOLS.slice(0, size) + EMPTY).includes(symbol)) return;
    const advances = input('advance').checked;
    // As in a text, Backspace takes back what was typed last; the last cell is never left.
    const isAtEnd = index === givens.length - 1 && givens[index] !== EMPTY;
    if (advances && key === 'Backspace' && !isAtEnd) this.#board.step(-1);
    this.#change({ givens: withSymbol(givens, this.#board.cursor, symbol) });
    if (advances && key.length === 1) this.#board.step(1);
  }

  /**
   * @param {number} index
   * @param {string} label
   * @param {boolean} isDrag
   */
  #paint(index, label, isDrag) {
    const { regions, size } = this.#sheet;
    if (regions === null || !REGION_LABELS.slice(0, size).includes(label)) return;
    const continuesStroke = isDrag && this.#strokeHasPainted;
    this.#strokeHasPainted = continuesStroke || regions[index] !== label;
    this.#brush = label;
    input('keep-regions').checked = true;
    this.#change({ regions: withSymbol(regions, index, label) }, continuesStroke);
  }

  /**
   * @param {number} size
   * @returns {string} The boxes as regions, to start painting from.
   */
  #boxes(size) {
    return this.#choices.sizes.find(({ name }) => name === String(size))?.boxes ?? '';
  }

  /**
   * @param {string} rule
   * @param {number} size
   * @returns {boolean}
   */
  #fits(rule, size) {
    return !this.#choices.sizes.some(({ name, unfit }) => name === String(size) && unfit.includes(rule));
  }

  /** @param {number} size */
  #resize(size) {
    const { rules, regions } = this.#sheet;
    this.#brush = REGION_LABELS[0];
    input('keep-regions').checked = false;
    this.#change({
      size,
      title: null,
      givens: EMPTY.repeat(size * size),
      rules: rules.filter((rule) => this.#fits(rule, size)),
      clues: [],
      regions: regions && this.#boxes(size),
    });
  }

  /**
   * @param {string} rule
   * @param {boolean} isOn
   */
  #setRule(rule, isOn) {
    const overlap = this.#choices.overlaps.find(({ name }) => name === rule);
    if (overlap) {
      const kept = this.#sheet.rules.filter((other) => overlap.fellows.includes(other));
      const givens = EMPTY.repeat(isOn ? overlap.cells.length : this.#sheet.size ** 2);
      return this.#change({ rules: isOn ? [...kept, rule] : kept, givens, regions: null, clues: [], title: null });
    }
    const regions = isOn ? this.#boxes(this.#sheet.size) : null;
    if (rule === 'kikagaku') input('keep-regions').checked = false;
    this.#change({ ...this.#pen.switched(this.#sheet, rule, isOn), ...(rule === 'kikagaku' && { regions }) });
  }

  /**
   * Shows a solution or a hint over the puzzle, until the next change.
   * @param {string} route
   * @param {{ method?: string, step?: number }} settings
   */
  #illustrate(route, settings) {
    return attempt(this.#outcome, async () => {
      /** @type {{ picture: Picture, heading: string, lines: string[], next: number }} */
      const shown = await this.#work.json(route, { sheet: this.#sheet, ...settings });
      input('paint').checked = false;
      this.#board.show(this.#sheet, false, this.#places);
      this.#showKeypad();
      this.#board.draw(shown.picture);
      this.#isIllustrated = true;
      this.#hintsShown = shown.next;
      this.#say(shown.heading, shown.lines);
    });
  }

  /**
   * @param {string} heading
   * @param {string[]} lines
   */
  #say(heading, lines) {
    this.#outcome.replaceChildren(element('strong', {}, heading), ...lines.map((line) => element('p', {}, line)));
  }

  #generate() {
    return attempt(this.#outcome, async () => {
      const { size, rules, regions } = this.#sheet;
      const order = { size, rules, regions: input('keep-regions').checked ? regions : null };
      const made = await this.#work.json('puzzle/generate', { ...order, level: select('level').value });
      input('paint').checked = false;
      this.#replace(made);
    });
  }

  /**
   * @param {string} name
   * @param {Blob} content
   */
  #read(name, content) {
    return attempt(this.#outcome, async () => {
      /** @type {{ sheets: Sheet[], problems: Problem[] }} */
      const { sheets, problems } = await this.#work.json(`puzzle/read?${new URLSearchParams({ name })}`, content);
      this.#opened = sheets;
      select('opened').replaceChildren(...sheets.map(({ title }, at) => new Option(title ?? `Puzzle ${at + 1}`)));
      find('opened-field', HTMLElement).hidden = sheets.length < 2;
      this.#replace(sheets[0]);
      this.#say(`Read ${counted(sheets.length, 'puzzle')} from ${name}.`, []);
      this.#outcome.append(...problems.map((problem) => notice(problem, 'warning')));
    });
  }

  #download() {
    return attempt(find('download-problem', HTMLElement), async () => {
      const target = this.#choices.targets[select('target').selectedIndex];
      const [solution, draft, black] = ['solution', 'draft', 'black'].map((id) => input(id).checked);
      const request = { sheet: this.#sheet, target: target.name, solution, draft, black };
      const file = await this.#work.file('puzzle/file', request);
      save(`${slug(this.#sheet.title || 'sudoku', solution ? 'answer' : null)}.${target.extension}`, file);
    });
  }
}
