//! Sorts the lines of a text, one by one, into puzzles, rows and notes.

use super::row::{self, RowKind, TextRow};
use super::run::{RowGroup, RowRun};
use super::{unreadable, walls};
use crate::Error;
use crate::format::collector::{EntryCollector, Notation};
use crate::format::draft::PartialEntry;
use crate::format::line::LineCells;
use crate::format::source::{Line, Located, OnLine};
use crate::format::{
    Format, hodoku, json, limits, link, rule_names, sdk, ss, symbols, tatham, words,
};
use crate::model::Shape;

/// No grid takes more lines that look like rows, with a border under each and notes around it.
const MOST_WAITING: usize = 40;

/// Rows wait until it is clear what they make.
#[derive(Default)]
pub(super) struct Sorter {
    rows: Vec<TextRow>,
    /// The border since the last row.
    border: Option<String>,
    follows_gap: bool,
    sections: sdk::Sections,
}

impl Sorter {
    /// Whether the lines that come now may hold givens.
    pub(super) fn takes_givens(&self) -> bool {
        self.sections.holds_givens()
    }

    /// The width of the last row of digits, while it waits for more.
    pub(super) fn waiting_width(&self) -> Option<usize> {
        self.rows.last()?.width_in_digits()
    }

    pub(super) fn line(&mut self, line: Line, out: &mut EntryCollector) {
        let text = words::trimmed(line.text);
        if text.trim_matches(['"', ',', ';']).is_empty() {
            self.gap(out);
        } else if self.sections.skips(text) || ss::is_move(text) && self.rows_are_whole() {
            self.finish(out);
        } else if is_comment(text) {
            self.gap(out);
            out.comment(line);
        } else if let Some(draft) = coded_puzzle(line, out.context.format) {
            self.puzzle(draft, out);
        } else if rule_names::alone(text).is_some() {
            // A name such as `diagonal` must not be taken for a row of region letters.
            self.pause(out);
            out.prose(line);
        } else if let Some(cells) = LineCells::find(line) {
            self.finish(out);
            out.cells(&cells);
        } else if let Some(row) = TextRow::read(line) {
            self.row(row, out);
        } else if row::is_border(text) {
            out.is_simple_sudoku |= ss::is_frame(text);
            self.border = Some(line.text.to_owned());
        } else if let Some(error) = unreadable::puzzle(text) {
            self.puzzle(Err(line.blame_all(error)), out);
        } else {
            self.finish(out);
            out.prose(line);
        }
    }

    pub(super) fn puzzle(
        &mut self,
        draft: Result<PartialEntry, Located>,
        out: &mut EntryCollector,
    ) {
        self.finish(out);
        out.puzzle(draft, Notation::Line);
    }

    fn rows_are_whole(&self) -> bool {
        self.rows.is_empty() || self.rows.len() <= 16 && RowRun::new(&self.rows).is_whole()
    }

    fn row(&mut self, mut row: TextRow, out: &mut EntryCollector) {
        let is_letters = |row: &TextRow| row.kind == RowKind::Letters;
        let first = (self.rows.iter().rev().take(MOST_WAITING))
            .find(|row| !matches!(row.kind, RowKind::Dashes(_)));
        let changes_kind = first.map_or(is_letters(&row), |first| {
            is_letters(first) != is_letters(&row)
        });
        row.border = self.border.take();
        row.follows_gap = std::mem::take(&mut self.follows_gap);
        if changes_kind && !matches!(row.kind, RowKind::Dashes(_)) {
            self.finish(out);
        }

        let number = row.line().number;
        self.rows.push(row);
        // One row more than a 16x16 grid has shows whether these are 4x4 puzzles.
        if self.rows.len() == 17
            && self.rows[8].len() == 16
            && RowRun::new(&self.rows).is_small_puzzles()
        {
            self.finish(out);
        } else if self.rows.len() > limits::ROWS {
            self.rows.clear();
            let error = Error::new(format!("more than {} rows follow each other", limits::ROWS));
            out.puzzle(
                Err(error
                    .hint("put a blank line between two grids")
                    .on_line(number)),
                Notation::Grid,
            );
        }
    }

    /// A blank line ends a grid that is whole, and changes nothing within one.
    pub(super) fn gap(&mut self, out: &mut EntryCollector) {
        if !self.follows_gap && !self.rows.is_empty() {
            let run = RowRun::new(&self.rows);
            // A word above rows of letters must not be counted among them.
            let has_heading = self.rows[0].kind == RowKind::Letters
                && self.rows[0].len() != run.size
                && run.rows.len() == run.size;
            if run.is_whole() && !has_heading
                || run.is_overfull()
                || self.rows.len() > MOST_WAITING
                || self.whole_paragraph().is_some()
            {
                self.finish(out);
            }
        }
        self.follows_gap = true;
        if self.rows.is_empty() {
            out.gap();
        }
    }

    /// Where the rows since the last blank line begin, if they make a grid without the others.
    fn whole_paragraph(&self) -> Option<usize> {
        let start = self.rows.iter().rposition(|row| row.follows_gap)?;
        (start > 0 && RowRun::new(&self.rows[start..]).is_whole()).then_some(start)
    }

    /// Hands over the rows that wait, and any blank line after them.
    pub(super) fn pause(&mut self, out: &mut EntryCollector) {
        let follows_gap = self.follows_gap;
        self.finish(out);
        if follows_gap {
            out.gap();
        }
    }

    /// Hands over the rows that wait, whatever they make.
    pub(super) fn finish(&mut self, out: &mut EntryCollector) {
        self.follows_gap = false;
        if self.rows.is_empty() {
            return;
        }
        let run = RowRun::new(&self.rows);
        match self.whole_paragraph().filter(|_| !run.is_whole()) {
            Some(start) => {
                hand_over(&RowRun::new(&self.rows[..start]), out);
                hand_over(&RowRun::new(&self.rows[start..]), out);
            }
            None => hand_over(&run, out),
        }
        self.rows.clear();
        self.border = None;
    }
}

pub(super) fn is_comment(text: &str) -> bool {
    let is_worded = |rest: &str| rest.starts_with(|c: char| c == ' ' || c.is_alphabetic());
    text.starts_with(['#', '%'])
        || text.starts_with("//")
        || text.strip_prefix(';').is_some_and(is_worded)
}

/// A puzzle in the code of another program, or in our JSON.
fn coded_puzzle(line: Line, format: Option<Format>) -> Option<Result<PartialEntry, Located>> {
    match format {
        Some(Format::Tatham) => Some(tatham::read(line)),
        Some(Format::SudokuPad) => Some(link::read(line)),
        _ if tatham::is_id(line.text) => Some(tatham::read(line)),
        _ if link::is_link(line.text) => Some(link::read(line)),
        _ if json::is_record(line.text) => Some(json::read_line(line)),
        _ => hodoku::read(line),
    }
}

fn hand_over(run: &RowRun, out: &mut EntryCollector) {
    let is_digits =
        |row: &TextRow| row.kind != RowKind::Letters && row.symbols().any(words::is_plain);
    let are_lines = match out.context.format {
        Some(Format::Line) => true,
        Some(_) => false,
        None => run.is_small_puzzles() || out.is_in_lines() && !run.is_whole(),
    };
    let stray = |row: &TextRow, out: &mut EntryCollector| {
        let is_small_puzzle = row.len() == 16 && row.symbols().all(words::is_plain);
        if row.follows_gap {
            out.gap();
        }
        let is_date = row.follows_gap && row.len() != 9 && row.len() <= 10;
        if is_small_puzzle || are_lines && is_digits(row) && row.fits(row.len()) && !is_date {
            out.cells(&LineCells::demand(row.line()));
        } else {
            out.prose(row.line());
        }
    };
    if are_lines && run.rows.iter().any(is_digits) {
        return run.rows.iter().for_each(|row| stray(row, out));
    }
    for piece in &run.pieces {
        match piece {
            RowGroup::Note(index) => stray(&run.rows[*index], out),
            RowGroup::Grid(range) => grid(run, &run.rows[range.clone()], out),
            RowGroup::Broken(range) => match &run.rows[range.clone()] {
                rows if run.are_notes(rows, out.size_above()) => {
                    rows.iter().for_each(|row| stray(row, out))
                }
                rows => out.broken(run.fault(rows), rows[0].kind == RowKind::Letters),
            },
        }
    }
}

fn grid(run: &RowRun, rows: &[TextRow], out: &mut EntryCollector) {
    if run.ragged(rows).is_some() {
        return out.broken(run.fault(rows), rows[0].kind == RowKind::Letters);
    }
    let marks: Vec<_> = rows
        .iter()
        .flat_map(|row| row.marks.iter().cloned())
        .collect();
    let lines: Vec<Line> = rows.iter().map(TextRow::line).collect();
    if rows.iter().any(|row| row.kind == RowKind::Pencil) {
        let singles = symbols::grid(&marks, true).ok();
        return out.pencil_marks(singles, lines[0].blame_all(symbols::pencil_marks()));
    }
    let regions = Shape::new(run.size).and_then(|shape| walls::regions(rows, shape));
    match regions {
        Ok(regions) => out.rows(
            &lines,
            &marks,
            regions,
            rows.iter().any(|row| row.has_numbers),
        ),
        Err(error) => {
            let error =
                error.hint("mend the walls, or leave them out and add rows of region letters");
            out.broken(lines[0].blame_all(error), false);
        }
    }
}
