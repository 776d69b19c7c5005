//! Puzzle files in and out, as a stream of entries.
//!
//! ```
//! use sudoku_press::format::{self, Format, ReadOptions};
//!
//! let file = "For Ann\n1 . | . .\n. . | 1 .\n. 2 | . .\n. . | . 4\n";
//! let entries = format::read("mail.txt", file.as_bytes(), &ReadOptions::default());
//! let entries = entries.collect::<Result<Vec<_>, _>>()?;
//! assert_eq!(entries[0].title.as_deref(), Some("For Ann"));
//! assert_eq!(format::write(Format::Tatham, &entries)?, "2x2:1e1b2e4\n");
//! # Ok::<(), sudoku_press::Error>(())
//! ```

// The way of a file: `source` gives lines, `reader` chooses who reads them, and `collector` puts
// together the parts of each `draft`.
pub(crate) mod clue_fields;
mod clue_records;
mod collector;
mod draft;
mod kind;
mod labels;
mod limits;
mod notes;
pub(crate) mod overlap;
mod reader;
mod rule_names;
mod rule_prose;
mod source;
mod symbols;
mod tail;
mod text;
mod title;
mod variants;
mod words;
mod writer;

// The formats.
mod andoku;
mod csv;
mod fpuzzles;
mod grid;
mod hodoku;
mod html;
mod ipuz;
mod json;
mod keyed;
mod killer_long;
mod killer_short;
mod latex;
mod line;
mod link;
mod opensudoku;
mod qqwing;
mod sdk;
mod spreadsheet;
mod ss;
mod tatham;

use std::io::Read;

#[cfg(feature = "book")]
pub(crate) use self::csv::FORMULA_SIGNS;
pub(crate) use clue_records::ClueRecord;
pub use grid::framed;
pub use kind::Format;
pub use line::{line, parse_line};
#[cfg(feature = "book")]
pub(crate) use link::short_link;
pub use link::sudokupad_link;
pub(crate) use source::decode;
pub use writer::write;
pub(crate) use writer::write_next;

use crate::model::{Entry, Place, Regions, RuleSet};
use crate::{Code, Error, Result};
use draft::Context;
use reader::Reader;

/// What the user knows of a file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Its format, where the content leaves a doubt.
    pub format: Option<Format>,
    /// Rules to add to those in its content. They take the place of the rule in its extension.
    pub rules: RuleSet,
    /// Whether the caller can take [overlapping grids](crate::model::Overlap), whose cells do not
    /// fill a square. If not, each such puzzle is an error.
    pub overlapping: bool,
}

impl ReadOptions {
    /// Options that take every puzzle, overlapping grids too.
    pub fn any_shape() -> Self {
        Self {
            overlapping: true,
            ..Self::default()
        }
    }
}

/// The puzzles of the file `name`, in order. Its content says which format it has.
///
/// Lines, grids and CSV are read as they are asked for. What cannot be read is an error in its
/// place, and the rest follow it. A file without a puzzle gives one error.
pub fn read<R: Read + Send>(
    name: &str,
    source: R,
    options: &ReadOptions,
) -> impl Iterator<Item = Result<Entry>> + Send + use<R> {
    let entries = Reader::new(Context::new(name, options), source);
    entries.map(|entry| entry.map_err(|error| error.coded(Code::UnreadablePuzzle)))
}

/// The regions of the first puzzle in a file, or those of a file that holds nothing else.
pub fn read_layout(name: &str, source: impl Read + Send) -> Result<Regions> {
    let mut context = Context::new(name, &ReadOptions::default());
    context.takes_bare_layout = true;
    let entry = Reader::new(context, source).next().transpose()?;
    let regions = entry.and_then(|entry| entry.puzzle.rules().regions().cloned());
    regions.ok_or_else(|| {
        Error::new("this puzzle has no regions")
            .hint("give a region letter for each cell, in rows or on one line")
            .at(Place::file(name))
    })
}
