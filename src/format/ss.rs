//! The `.ss` of Simple Sudoku: a framed grid, and the moves of its player.

use nom::Parser;
use nom::bytes::complete::take_while_m_n;
use nom::character::complete::one_of;
use nom::combinator::all_consuming;

use super::words::Parsed;
use crate::model::Grid;

const FRAME: &str = "*-----------*";

/// Whether a line is the top or the bottom of this program's frame.
pub(super) fn is_frame(text: &str) -> bool {
    text == FRAME
}

/// Whether a line inserts a digit (`I388`) or excludes one (`E78007`).
pub(super) fn is_move(text: &str) -> bool {
    fn entry(input: &str) -> Parsed<'_, (char, &str)> {
        all_consuming((
            one_of("IE"),
            take_while_m_n(3, 6, |c: char| c.is_ascii_digit()),
        ))
        .parse(input)
    }
    entry(text).is_ok()
}

pub(super) fn write(grid: &Grid) -> String {
    let cells = grid.to_string();
    let row = |at: usize| {
        format!(
            "|{}|{}|{}|\n",
            &cells[at..at + 3],
            &cells[at + 3..at + 6],
            &cells[at + 6..at + 9]
        )
    };
    let bands = [0, 27, 54].map(|start| [start, start + 9, start + 18].map(row).concat());
    format!("{FRAME}\n{}{FRAME}\n", bands.join("|---+---+---|\n"))
}
