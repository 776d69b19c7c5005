// What the page and its server say to each other. The Rust side of each is in `app/messages`.

export interface View {
  /** Takes files that were chosen, dropped or pasted. */
  open(files: File[]): unknown;
  /** Is called when the view comes on show. */
  appear?(): unknown;
}

export interface Choice {
  name: string;
  title: string;
}

/** A key of the book file. */
export interface Field {
  key: string;
  label: string;
  help: string;
  group: string;
  kind: 'text' | 'paragraph' | 'number' | 'choice' | 'flag' | 'set' | 'file';
  /** For text, suggestions. */
  choices: Choice[] | null;
  /** What an empty field means. */
  usual: string;
  /** Whether it waits behind "More". */
  isRare: boolean;
  width?: 'half' | 'third';
}

export interface Choices {
  sample: Sheet;
  /** `unfit` names the rules that a size cannot have. */
  sizes: (Choice & { boxes: string; unfit: string[] })[];
  targets: (Choice & { extension: string })[];
  rules: Choice[];
  methods: Choice[];
  levels: Choice[];
  printers: Choice[];
  trims: Choice[];
  papers: Choice[];
  inks: Choice[];
  languages: Choice[];
  fields: Record<'book' | 'chapter' | 'cover', Field[]>;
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
export interface Sheet {
  size: number;
  rules: string[];
  regions: string | null;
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
}

export interface Assessment {
  verdict: 'one' | 'none' | 'several' | 'clash' | 'blank' | 'unknown' | 'undecided';
  details: string[];
  picture: Picture;
}

/** A table of a book file. Keys that the form does not know are carried along. */
export type Table = Record<string, any>;

export interface Draft {
  /** The book file's name, without `.toml`. */
  name: string;
  book: Table;
  lock: string | null;
  /** Whether the lock was opened or downloaded, so that its puzzles may be in print. */
  isLockKept: boolean;
  /** The files that the book can name, in base64. */
  uploads: Record<string, string>;
}

export interface Preview {
  id: number;
  pages: number;
  /** The names of the PDFs that the book has. */
  files: string[];
  /** In points; null if the book has no cover. */
  spine: number | null;
  puzzles: string;
  lock: string;
  warnings: Problem[];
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
