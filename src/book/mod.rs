//! Whole books: from a short book file to an interior and a cover that a printer accepts.
//!
//! ```
//! use sudoku_press::Unwatched;
//! use sudoku_press::book::{self, Book, Memory, Options};
//!
//! let text = "title = 'Four'\nseed = 1\n[[chapter]]\ncount = 4\nlevel = 'easy'";
//! let files = Memory::default();
//! let four = Book::parse("four.toml", text, &files)?;
//! let built = book::build(&four, None, &files, &Options::default(), &Unwatched)?;
//! assert_eq!(built.files[0].0, "interior.pdf");
//!
//! // With its lock, the book has the same puzzles for good.
//! let again = book::build(&four, Some(&built.lock), &files, &Options::default(), &Unwatched)?;
//! assert_eq!(again.files, built.files);
//! # Ok::<(), sudoku_press::Error>(())
//! ```

mod assets;
pub(crate) mod calendar;
mod checklist;
mod choose;
mod colors;
mod column;
mod cover;
mod file;
mod files;
mod finish;
mod folder;
mod hint;
mod layout;
mod listing;
mod lock;

mod preflight;
mod read_back;
pub(crate) mod starter;
mod summary;
mod table;

use std::io::Read;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;

pub use calendar::DateRange;
pub(crate) use checklist::checklist;
pub(crate) use choose::{Avoided, Revision, Selection};
pub use column::{ColumnFormat, ColumnOptions, Columns, column};
pub(crate) use column::{INDEX, columns, sample_column};
pub use file::{Book, PUZZLE_LIMIT};
pub(crate) use file::{field, key, keys, schema};
pub use files::{Files, Memory};
pub(crate) use finish::{OUTPUTS, finish, foresee};
pub use folder::Folder;
pub(crate) use folder::files_matching;
pub(crate) use layout::{Landmark, Layout, lay_out};
pub(crate) use listing::LISTING;
pub(crate) use lock::LockFacts;
pub use summary::Summary;

use crate::{Error, Progress, Result};

/// How to build a book.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The edition to build in place of the book itself.
    pub edition: Option<String>,
    /// Which chapters may lose locked puzzles.
    pub relock: Relock,
    /// Whether a change of the puzzles, of their grades or of the page count is an error. The lock
    /// then stays as it is, in its own format.
    pub locked: bool,
    /// Whether every grid is read back from the PDF, and the printer's rules are measured on it.
    pub audit: bool,
    /// The date of a new lock, as `YYYY-MM-DD`.
    pub today: String,
    /// The seed of a new lock, if the book has none.
    pub fresh_seed: u64,
    /// The numbers, in the lock, of generated puzzles to replace with new ones. No other changes.
    pub replace: Vec<usize>,
    /// Whether to add the files of a shop's page, whose names start with `listing/`.
    pub listing: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            edition: None,
            relock: Relock::Nothing,
            locked: false,
            audit: true,
            today: String::new(),
            fresh_seed: 0,
            replace: Vec::new(),
            listing: false,
        }
    }
}

/// The chapters that may lose locked puzzles. Even they keep each puzzle that still suits them,
/// unless the book's seed has changed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Relock {
    /// None.
    #[default]
    Nothing,
    /// These, each named by its id, its title or its number.
    Chapters(Vec<String>),
    /// All.
    All,
    /// No chapter, but each of these days gets a new puzzle. All other days keep theirs, even if
    /// their settings have changed.
    Dates(DateRange),
}

/// A finished book.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Built {
    /// The name and the bytes of each PDF: `interior.pdf`, then any of `answers.pdf`, `cover.pdf`
    /// and `cover-guide.pdf`. The files of [`Options::listing`] follow.
    pub files: Vec<(String, Vec<u8>)>,
    /// The text of the lock, to pass to the next build.
    pub lock: String,
    /// What the book holds.
    pub summary: Summary,
    /// What is doubtful, but stopped nothing.
    pub warnings: Vec<Error>,
    /// What the printer's form asks for, and what to enter there.
    pub checklist: Vec<(String, String)>,
}

/// Whether a file that starts with these bytes is a book file, a series file or a lock, even a
/// damaged one.
pub(crate) fn is_book_or_lock(path: &Path, start: &[u8]) -> bool {
    let has_extension = |wanted| {
        path.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case(wanted))
    };
    let is_named_so = has_extension("toml") || has_extension("lock");
    if start.starts_with(b"%PDF-") {
        return false;
    }
    let mut decoded = Vec::new();
    DecodeReaderBytes::new(start).read_to_end(&mut decoded).ok();
    let text = String::from_utf8_lossy(&decoded);
    let is_ours = |line: &str| match line.split_once('=').map(|(key, _)| key.trim()) {
        Some(key) => key == "chapter" || is_named_so && (file::is_key(key) || key == "format"),
        None => line.trim_start().starts_with("[[chapter]]"),
    };
    lock::Lock::begins(start) || text.lines().any(is_ours)
}

/// Builds a book with the puzzles of its `lock`, if it has one yet. Nothing is written.
pub fn build(
    book: &Book,
    lock: Option<&str>,
    files: &dyn Files,
    options: &Options,
    progress: &dyn Progress,
) -> Result<Built> {
    let selection = choose(book, (lock, None), files, options, progress)?;
    let edition = options.edition.as_deref();
    let layout = lay_out(book, &selection, edition, files, progress)?;
    finish(book, &selection, layout, options, progress)
}

/// The puzzles of a book. A layout that no puzzles could have is refused before any is generated.
pub(crate) fn choose(
    book: &Book,
    lock: (Option<&str>, Option<&Revision>),
    files: &dyn Files,
    options: &Options,
    progress: &dyn Progress,
) -> Result<Selection> {
    let design = book.edition(options.edition.as_deref())?;
    choose::choose(book, lock, files, options, progress, |stand_ins| {
        cover::check(design, files)?;
        layout::rehearse(design, stand_ins, files, progress)
    })
}
