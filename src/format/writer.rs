//! Hands each puzzle to the writer of a format, if that format can hold it.

use super::{
    Format, csv, grid, ipuz, killer_long, killer_short, latex, line, link, opensudoku, sdk,
    spreadsheet, ss, tatham,
};
use crate::error::{Control, phrase};
use crate::model::Entry;
use crate::{Code, Error, Result};

/// The text of a file that holds these puzzles, with as much of their titles as it has room for.
///
/// A format that cannot hold a puzzle's rules, or so many puzzles, is an error that names one
/// that can.
pub fn write(format: Format, entries: &[Entry]) -> Result<String> {
    if format == Format::OpenSudoku {
        entries.iter().try_for_each(|entry| check(format, entry))?;
        return Ok(opensudoku::write(entries));
    }
    let parts = entries.iter().enumerate();
    parts
        .map(|(index, entry)| write_next(format, entry, index == 0))
        .collect()
}

/// The text that one more puzzle adds to a file of a format that [streams](Format::streams).
pub(crate) fn write_next(format: Format, entry: &Entry, is_first: bool) -> Result<String> {
    check(format, entry)?;
    if !is_first && !format.streams() {
        return Err(too_narrow(
            format,
            format!("a file of the format `{format}` holds only one puzzle"),
        )
        .advise(phrase![
            "write a file for each with ",
            Control::FileEach,
            ", or use `line` or `csv`"
        ]));
    }
    let puzzle = &entry.puzzle;
    let gap = if is_first { "" } else { "\n" };
    Ok(match format {
        Format::Line => line(puzzle) + "\n",
        Format::Grid => gap.to_owned() + &grid::write_framed(entry),
        Format::Sud | Format::Sudd | Format::Sudc | Format::Kik => {
            gap.to_owned() + &grid::write_bare(puzzle)
        }
        Format::Sdk => sdk::write(entry),
        Format::Ss => ss::write(puzzle.givens()),
        Format::Csv => if is_first { csv::HEADER } else { "" }.to_owned() + &csv::write(entry),
        Format::Spreadsheet => spreadsheet::write(puzzle.givens()),
        Format::OpenSudoku => opensudoku::write(std::slice::from_ref(entry)),
        Format::Ipuz => ipuz::write(entry),
        Format::LatexSudoku => gap.to_owned() + &latex::write(entry),
        Format::Tatham => tatham::write(puzzle),
        Format::KillerLong => killer_long::write(puzzle.rules()),
        Format::KillerShort => killer_short::write(puzzle.rules()).expect("the format holds it"),
        Format::SudokuPad => link::sudokupad_link(entry)? + "\n",
    })
}

pub(super) fn check(format: Format, entry: &Entry) -> Result<()> {
    let rules = entry.puzzle.rules();
    let holds = |format: Format| {
        format.holds(rules) && (format.holds_givens() || entry.puzzle.givens().is_blank())
    };
    if holds(format) {
        return Ok(());
    }
    let able = Format::ALL.iter().filter(|&&other| holds(other));
    let names: Vec<&str> = able.map(|other| other.name()).collect();
    let error = too_narrow(
        format,
        format!("the format `{format}` cannot hold this {rules} puzzle"),
    )
    .hint(format!("use one that can: {}", names.join(", ")));
    Err(entry.blame(error))
}

fn too_narrow(format: Format, message: String) -> Error {
    Error::of(Code::FormatTooNarrow, message).with("format", format)
}
