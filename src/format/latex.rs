//! The environment of LaTeX's `sudoku` package. Its rows are read as any row between bars is.

use super::grid;
use crate::model::Entry;

pub(super) fn write(entry: &Entry) -> String {
    let cells: Vec<String> = (entry.puzzle.givens().cells().iter())
        .map(|cell| cell.map_or(" ".to_owned(), |digit| digit.to_string()))
        .collect();
    let rows: String = cells
        .chunks(9)
        .map(|row| format!("|{}|.\n", row.join("|")))
        .collect();
    format!(
        "{}\\begin{{sudoku}}\n{rows}\\end{{sudoku}}\n",
        grid::comments(entry, '%')
    )
}
