//! Puzzle files: as people save them, as we write them, and what is refused.

mod arrangements;
mod as_saved;
mod corpus;
mod documents;
mod libraries;
mod notes;
mod pages;
mod programs;
mod refusals;
mod round_trip;
mod rule_names;
mod streaming;

use sudoku_press::Result;
use sudoku_press::format::{self, ReadOptions};
use sudoku_press::model::Entry;

/// The first example of Sudoku Maker's manual.
const PUZZLE: &str =
    "...7.48....1...2..2...5....4.7.9.....1.....8.6....89..1......5..5....7.6....69..2";
const SOLUTION: &str =
    "536724819741983265298156347487395621913672584625418973169237458352841796874569132";
/// The regions of its second.
const LAYOUT: &str =
    "rrrrvvvvgbrbrrvgggbrbrovvvgbbbbovgggblooooogpllldoppppldddoypypllldyypyplddddyyyy";
/// Another grid, whose first row and first column are empty.
const OFFSET: &str =
    "...........3.85.12.1..2.....5.7.......4...1...9........5.....73..2.1........4...9";

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Vec<Result<Entry>> {
    format::read(name, bytes.as_ref(), &ReadOptions::default()).collect()
}

#[track_caller]
fn entries(name: &str, bytes: impl AsRef<[u8]>) -> Vec<Entry> {
    let bytes = bytes.as_ref();
    let entries: Result<_> = read(name, bytes).into_iter().collect();
    entries.unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(bytes)))
}

/// The puzzles of a file, in the line format.
#[track_caller]
fn lines(name: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let entries = entries(name, bytes);
    entries
        .iter()
        .map(|entry| format::line(&entry.puzzle))
        .collect()
}

/// The one error of a file that has nothing else, with its place and its hints.
#[track_caller]
fn refusal(text: impl AsRef<str>) -> String {
    match &read("a", text.as_ref())[..] {
        [Err(error)] => error.to_string(),
        found => panic!("{found:?} in\n{}", text.as_ref()),
    }
}

/// An input that once went wrong.
fn fault(name: &str) -> String {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/faults");
    std::fs::read_to_string(folder.join(name))
        .unwrap()
        .replace("\r\n", "\n")
}

/// A text for each row of a grid, each with its line ending.
fn rows(cells: &str, row: impl Fn(&str) -> String) -> String {
    let size = cells.len().isqrt();
    (0..size)
        .map(|at| row(&cells[at * size..][..size]) + "\n")
        .collect()
}

fn bare(cells: &str) -> String {
    rows(cells, str::to_owned)
}

/// The characters of a text, with this between them.
fn apart(text: &str, separator: &str) -> String {
    text.chars()
        .map(String::from)
        .collect::<Vec<_>>()
        .join(separator)
}

/// A grid as a spreadsheet saves it.
fn sheet(cells: &str, delimiter: &str) -> String {
    rows(cells, |row| apart(row, delimiter).replace('.', ""))
}
