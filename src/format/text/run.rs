//! Lines that look like rows, sorted into grids and the notes around them.
//!
//! One line cannot tell `2024` or `Solutions` from a row. Its neighbours can: a grid is as many
//! rows as it has columns, and what is left over is either too little to be a grid, or an error.

use std::ops::Range;

use super::row::{RowKind, TextRow};
use crate::Error;
use crate::format::labels::counts_up;
use crate::format::source::Located;
use crate::format::{symbols, words};
use crate::model::Shape;
use crate::prose::counted;

/// What some of the rows turn out to be.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum RowGroup {
    Note(usize),
    /// The right number of rows, though one may be too short or too long.
    Grid(Range<usize>),
    /// Rows that make no grid.
    Broken(Range<usize>),
}

/// Rows of one kind, sorted.
pub(super) struct RowRun {
    pub(super) rows: Vec<TextRow>,
    /// The commonest width.
    pub(super) size: usize,
    pub(super) pieces: Vec<RowGroup>,
}

impl RowRun {
    pub(super) fn new(rows: &[TextRow]) -> Self {
        let is_used = |mark: char| {
            let is_space = |row: &TextRow| row.marks.iter().any(|mark| mark.span.is_empty());
            let shows =
                |row: &TextRow| row.symbols().any(|c| c == mark) || mark == ' ' && is_space(row);
            let mut content = rows
                .iter()
                .filter(|row| !matches!(row.kind, RowKind::Dashes(_)))
                .peekable();
            content.peek().is_none() || content.any(shows)
        };
        let empty_marks: Vec<char> = "-_* ".chars().filter(|&mark| is_used(mark)).collect();
        let run = Self::with_empty_rows(rows, &empty_marks);
        if run.is_whole() || empty_marks.is_empty() {
            return run;
        }
        let bordered = Self::with_empty_rows(rows, &[]);
        if bordered.is_whole() || bordered.rows.is_empty() {
            bordered
        } else {
            run
        }
    }

    /// Sorts the rows, where lines of `empty_marks` are rows and other dashes are borders.
    fn with_empty_rows(all: &[TextRow], empty_marks: &[char]) -> Self {
        let is_dashes = |row: &&TextRow| matches!(row.kind, RowKind::Dashes(_));
        let width = commonest(all.iter().filter(|row| !is_dashes(row))).or_else(|| commonest(all));
        let size = width.unwrap_or(0);
        let is_row = |row: &&TextRow| match row.kind {
            RowKind::Dashes(mark) => row.len() == size && empty_marks.contains(&mark),
            _ => true,
        };
        let rows: Vec<TextRow> = all.iter().filter(is_row).cloned().collect();
        let pieces = pieces(&rows, size);
        Self { rows, size, pieces }
    }

    /// Whether it has a grid, and no rows left over.
    pub(super) fn is_whole(&self) -> bool {
        self.pieces
            .iter()
            .any(|piece| matches!(piece, RowGroup::Grid(_)))
            && !self
                .pieces
                .iter()
                .any(|piece| matches!(piece, RowGroup::Broken(_)))
    }

    /// Whether more rows could not make it whole.
    pub(super) fn is_overfull(&self) -> bool {
        let wide = self.rows.iter().filter(|row| row.len() == self.size);
        wide.count() > self.size
    }

    /// Whether these are 4x4 puzzles, one a line, and not the rows of a 16x16 grid.
    pub(super) fn is_small_puzzles(&self) -> bool {
        let count = |test: &dyn Fn(char) -> bool| {
            self.rows
                .iter()
                .filter(|row| row.symbols().any(test))
                .count()
        };
        let high = count(&|symbol| symbol > '4' && symbol != '_' && symbol != 'x' && symbol != 'X');
        let filled = count(&|symbol| ('1'..='4').contains(&symbol));
        let rows = self.rows.len();
        let is_framed = self.rows.iter().any(|row| row.border.is_some());
        self.size == 16 && !is_framed && high * 4 <= rows && (rows < 16 || filled * 2 > rows)
    }

    /// Whether rows that make no grid are few enough to be words or numbers of a note.
    /// `above` is the size of a puzzle that they follow.
    pub(super) fn are_notes(&self, rows: &[TextRow], above: Option<usize>) -> bool {
        let wide = rows.iter().filter(|row| row.len() == self.size).count();
        let follows_its_like = above == Some(self.size);
        if rows
            .iter()
            .all(|row| row.symbols().all(|c| c.is_alphabetic() && c != 'x'))
        {
            let doubles = |row: &TextRow| {
                row.marks
                    .windows(2)
                    .filter(|p| p[0].symbol == p[1].symbol)
                    .count()
            };
            let are_labels = rows.iter().map(doubles).sum::<usize>() >= 4;
            return !(are_labels || follows_its_like && wide > 2);
        }
        let is_row = |row: &TextRow| row.len() == 9 && row.symbols().all(words::is_plain);
        let numbers = rows
            .iter()
            .filter(|row| row.symbols().all(words::is_plain))
            .count();
        let are_rows = rows.iter().any(is_row) || follows_its_like && wide > 1;
        numbers < 3 && wide < 3 && !are_rows
    }

    /// The first row that is too short or too long.
    pub(super) fn ragged(&self, rows: &[TextRow]) -> Option<Located> {
        let size = self.size;
        let row = rows.iter().find(|row| row.len() != size)?;
        let is_symbol = |c: char| {
            words::is_plain(c) || c.is_alphabetic() && (size > 9 || row.kind == RowKind::Letters)
        };
        if let Some(mark) = row.marks.iter().find(|mark| !is_symbol(mark.symbol)) {
            return Some(
                row.line()
                    .blame(symbols::stray(mark.symbol, size), mark.span.clone()),
            );
        }
        let end = row.marks.last().map_or(0, |mark| mark.span.end);
        let start = row.marks.get(size).map_or(end, |mark| mark.span.start);
        let error = Error::new(format!("this row has {} cells, not {size}", row.len()));
        let hint = match row.kind {
            _ if row.len() > size => "take out what is too much, or put `#` before a note",
            RowKind::Letters => "give a region letter for every cell",
            _ => "give every cell, with `0` or `.` for an empty one",
        };
        Some(row.line().blame(error.hint(hint), start..end))
    }

    /// Why rows make no grid.
    pub(super) fn fault(&self, rows: &[TextRow]) -> Located {
        let (size, count) = (self.size, rows.len());
        if rows.iter().any(|row| row.kind == RowKind::Pencil) {
            return rows[0].line().blame_all(symbols::pencil_marks());
        }
        if Shape::new(size).is_err() {
            let error = Error::new(format!(
                "these rows have {size} cells, and no grid has that size"
            ))
            .hint(
                "a grid has 4, 6, 8, 9, 12 or 16 cells a side; write `0` or `.` for an empty one",
            );
            let may_be_several = Shape::new(count).is_ok() && size.is_multiple_of(count);
            let hint =
                may_be_several.then_some("put a wider gap between grids that stand side by side");
            return rows[0]
                .line()
                .blame_all(hint.into_iter().fold(error, Error::hint));
        }
        self.ragged(rows).unwrap_or_else(|| {
            let what = if rows[0].kind == RowKind::Letters {
                "these regions have"
            } else {
                "this grid has"
            };
            let found = counted(count, "row");
            let error = Error::new(format!("{what} {found} of {size} cells, not {size} rows"));
            let error = error.hint(match count {
                _ if count < size => "add what is missing; an empty row needs its `0` or `.` too",
                _ => "take out what is too much, and put a blank line between two grids",
            });
            rows[count - 1].line().blame_all(error)
        })
    }
}

/// The commonest width; of several, one that a grid has.
fn commonest<'a>(rows: impl IntoIterator<Item = &'a TextRow>) -> Option<usize> {
    let mut counts = std::collections::BTreeMap::new();
    rows.into_iter()
        .for_each(|row| *counts.entry(row.len()).or_insert(0) += 1);
    let rank = |&(width, count): &(usize, usize)| (count, width == 9, Shape::new(width).is_ok());
    counts.into_iter().max_by_key(rank).map(|(width, _)| width)
}

fn pieces(rows: &[TextRow], size: usize) -> Vec<RowGroup> {
    let all_broken = vec![RowGroup::Broken(0..rows.len())];
    if Shape::new(size).is_err() {
        return if rows.is_empty() {
            Vec::new()
        } else {
            all_broken
        };
    }
    let (mut pieces, mut at) = (Vec::new(), 0);
    while at < rows.len() {
        let asides = (at..rows.len())
            .take_while(|&index| is_aside(rows, index, size))
            .count();
        match asides {
            0 if at + size > rows.len() => return all_broken,
            0 => pieces.push(RowGroup::Grid(at..at + size)),
            1 | 2 => pieces.extend((at..at + asides).map(RowGroup::Note)),
            _ => pieces.push(RowGroup::Broken(at..at + asides)),
        }
        at += if asides == 0 { size } else { asides };
    }
    pieces
}

/// Whether a row that would begin a grid is rather a note, or the labels of the columns.
fn is_aside(rows: &[TextRow], index: usize, size: usize) -> bool {
    const SLIP: usize = 2;
    let row = &rows[index];
    let is_ruler =
        (index == 0 || index + 1 == rows.len()) && rows.len() > size && counts_up(row.symbols());
    let whole_grids_follow = || {
        let fitting = rows[index + 1..]
            .iter()
            .take_while(|row| row.fits(size))
            .count();
        fitting.is_multiple_of(size) && (fitting > 0 || rows.len() - index != size)
    };
    row.len().abs_diff(size) > SLIP || (is_ruler || !row.fits(size)) && whole_grids_follow()
}
