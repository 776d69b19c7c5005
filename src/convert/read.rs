//! Puzzles from any file: a puzzle file, or a PDF.

use std::io::Read;

use crate::Result;
use crate::format::{self, ReadOptions};
use crate::model::Entry;

/// The puzzles of the file `name`, as [`format::read`] gives them, or those on the pages of a PDF.
pub fn read<R: Read + Send>(
    name: &str,
    source: R,
    options: &ReadOptions,
) -> impl Iterator<Item = Result<Entry>> + Send + use<R> {
    format::read(name, source, options)
}
