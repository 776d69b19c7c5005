// What the page keeps, and what it and the app say to each other. The Rust side is in `app/messages`.

import type { Form } from './book/form.js';
import type { Library } from './library/library.js';

export interface View {
  /** Takes files that were chosen, dropped or pasted. */
  open(files: File[]): unknown;
  /** Is called when the view comes on show, with what follows its name in the address. */
  appear?(id: string): unknown;
  disappear?(): unknown;
  /** Undo, or redo. */
  travel?(way: -1 | 1): unknown;
}

export interface Stage {
  task: string;
  done: number;
  total: number | null;
}

/** What a transport is told about a request, and how it tells of it. */
export interface Watcher {
  job: string;
  /** Its route; for a file, that of the request that needs it. */
  purpose: string;
  signal: AbortSignal;
  report: ((stage: Stage) => void) | null;
  /** Says why requests are waiting; with no words, that they no longer are. */
  wait(words: string): void;
}

export interface Reply {
  isRefusal: boolean;
  content: Blob;
}

export interface Choice {
  name: string;
  title: string;
  /** As the book file has it. */
  value?: unknown;
}

/** A key of the book file. */
export interface Field {
  key: string;
  label: string;
  help: string;
  group: string;
  panel: string;
  kind: 'text' | 'paragraph' | 'number' | 'choice' | 'flag' | 'set' | 'file' | 'table' | 'words' | 'editions';
  isList: boolean;
  /** For text, suggestions. */
  choices: Choice[] | null;
  /** The value of an empty field, if that is always the same; and what it means, in words. */
  default: unknown;
  usual: string;
  isPictured: boolean;
  mayBeBlank: boolean;
  accepts: string;
  /** The days for which a chapter with dates can give it values of their own. */
  weekdays: Choice[] | null;
  /** Whether all editions must have the same value. */
  isShared: boolean;
}

/** A row and a column, from 0. */
export type Place = [number, number];

/** A figure of overlapping grids. `fellows` are the rules that it goes with. */
export interface Overlap {
  name: string;
  cells: Place[];
  fellows: string[];
}

export interface Choices {
  sample: Sheet;
  /** `unfit` names the rules that a size cannot have. */
  sizes: (Choice & { boxes: string; unfit: string[] })[];
  targets: (Choice & { extension: string })[];
  rules: Choice[];
  clues: ClueKind[];
  overlaps: Overlap[];
  methods: Choice[];
  levels: Choice[];
  printers: Choice[];
  trims: Choice[];
  papers: Choice[];
  inks: Choice[];
  languages: Choice[];
  fields: Record<'book' | 'chapter' | 'cover' | 'page' | 'margins' | 'column' | 'style', Field[]>;
  panels: Choice[];
  kinds: Choice[];
  bindings: Choice[];
  /** By language and key. */
  words: Record<string, Record<string, string>>;
}

export interface Problem {
  code?: string;
  values?: Record<string, string>;
  message: string;
  hints: string[];
  place?: string | null;
  field?: string[];
  dropsPuzzles?: boolean;
}

/** A puzzle as it is typed in. */
/** A cage or a mark. Cells are counted row by row from 0. */
export interface Clue {
  kind: string;
  cells: number[];
  sum?: number;
}

export interface ClueKind extends Choice {
  seat: 'around' | 'inside' | 'between' | 'along';
  /** The rules that have it. */
  rules: string[];
}

export interface Sheet {
  size: number;
  rules: string[];
  regions: string | null;
  /** Earlier releases stored none. */
  clues?: Clue[];
  givens: string;
  title: string | null;
}

export interface Picture {
  svg: string;
  /** The space on either side of the cells, and that above them, as shares of the side. */
  inset: number;
  top: number;
  /** By cell, what the picture shows there, in words. */
  notes: string[][];
  /** The cells whose givens clash. */
  clashes: number[];
  /** Those whose givens may be mistyped. */
  doubts: number[];
}

export interface Assessment {
  verdict: 'one' | 'none' | 'several' | 'clash' | 'blank' | 'unknown' | 'undecided';
  details: string[];
  picture: Picture;
}

/** A table of a book file. Keys that the form does not know are carried along. */
export type Table = Record<string, any>;

/** Keys, places in lists, and chapters or pages by their origins. */
export type Path = (string | number | { origin: string; index: number })[];

/** The one book that the first release kept. */
export interface FirstDraft {
  name: string;
  book: Table;
  lock: string | null;
  /** In base64. */
  uploads: Record<string, string>;
}

export interface Lock {
  text: string;
  /** What the preview that gave it said of it; null if it came from outside. */
  lineage: unknown;
}

export interface StoredFile {
  id: string;
  size: number;
  /** The book of the library whose lock it is. */
  link?: { book: string; version: number };
}

export interface Step {
  /** What was done, after "Undo". */
  words: string;
  /** Whether it is undone from the list of books. */
  isOnShelf?: boolean;
  /** Changes with the same run, one after another, are one step. */
  run?: string | null;
  time?: number;
}

/** One state of a book. This is stored, so a later release must go on reading it. */
export interface Version {
  /** Another one for every change that needs a preview. */
  id: string;
  step: Step;
  run: string | null;
  isDeleted: boolean;
  /** Its name in the list, if that is not its title. */
  label: string;
  /** The book file's name without `.toml`, and the text that it was opened with. */
  name: string;
  source: string;
  book: Table;
  files: Record<string, StoredFile>;
  base: Lock | null;
  /** The numbers in `base` of the puzzles to replace. */
  replace: number[];
  lock: Lock | null;
  /** The field that was changed last. */
  field: string | null;
  /** The serial of the printing whose puzzles its lock is known to have. */
  printing: number;
  released: { printing: number; numbers: number[] };
  /** A volume that the user has called the same book as the protected one. */
  sameBook: string | null;
  /** While it waits for its lock, those that might be it. */
  offers: FoundLock[] | null;
}

export interface Book {
  id: string;
  created: number;
  /** The same for the volumes of a series. */
  family: string;
  now: Version;
  /** The number of `now` among its versions, and those of the first and last that are kept. */
  at: number;
  first?: number;
  last: number;
  /** The step that a redo would make. */
  undone: Step | null;
  /** The lock that last left the studio or came into it. */
  printed: { serial: number; lock: Lock } | null;
  isDownloaded?: boolean;
  /** The last download of each PDF. */
  downloads?: { edition: string | null; file: string; stamp: number; pages: number }[];
  /** What to say of it until it is first changed. */
  greeting?: string;
  /** The last version that had a preview. */
  sound: Version | null;
  summary: string;
}

export interface FoundLock {
  name: string;
  text: string;
  title: string;
  puzzles: number;
}

export interface Imported {
  /** `lock` is a place in `locks`; a file has its path from the book, and that among `files`. */
  books: { name: string; source: string; book: Table; lock: number | null; files: [string, string][] }[];
  locks: FoundLock[];
  files: Record<string, string>;
}

export interface ShownPuzzle {
  chapter: number;
  isGenerated: boolean;
  /** The number that it was handed out with, if it is protected. */
  printedAs: number | null;
  page: number;
  /** Left, top, width and height, as shares of the page. */
  area: number[];
}

export interface Preview {
  id: number;
  pages: number;
  answerPages: number;
  size: [width: number, height: number];
  isLoose: boolean;
  /** The names of the PDFs that the book has. */
  files: string[];
  /** In points; null if the book has no cover. */
  spine: number | null;
  coverProportions: number | null;
  /** Null unless the book describes a column, and that can be set. */
  columnProportions: number | null;
  hasDates: boolean;
  isBoundRight: boolean;
  /** Costs, and the printer's terms. */
  notes: string[];
  puzzles: string;
  lock: string;
  lineage: unknown;
  warnings: Problem[];
  printer: string;
  checklist: [question: string, answer: string][];
  landmarks: { key: string; title: string; page: number; isApart: boolean }[];
  grids: ShownPuzzle[];
}

/** A version of a book, with its preview or the reason why it has none. */
export interface Outcome {
  book: Book;
  edition: string | null;
  preview?: Preview;
  problem?: Problem;
}

/** How a control reaches its key. */
export interface Wiring {
  key: string;
  /** What an empty field gets its value from, if not from the key's default. */
  inherits: string;
  set(value: unknown, run?: string): unknown;
  attach(files: File[]): unknown;
  isListed?(name: string): boolean;
}

export interface Control {
  parts: HTMLElement[];
  show(value: unknown): unknown;
  /** In place of `show`, when the value is the one that the control has given or shown last. */
  follow?(value: unknown): unknown;
}

/** What the parts of a book's form are built from. */
export interface Context {
  id: string;
  now: Version;
  choices: Choices;
  form: Form;
  library: Library;
  /** The other books that have puzzles. */
  others: Book[];
  /** Turns the preview to where a setting shows. */
  touched(key: string, panel: string): unknown;
  avoid(other: Book): unknown;
  addChapterOf(files: File[]): unknown;
  supply(files: File[], path?: string): unknown;
  showEdition(name: string | null): unknown;
  retry(): unknown;
}

export interface AuditedPage {
  number: number;
  image: string;
  /** An area is left, top, width and height, as shares of the page. */
  findings: { message: string; area: number[] | null }[];
}

export interface AuditReport {
  summary: string[];
  pages: AuditedPage[];
}
