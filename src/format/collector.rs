//! Gives each puzzle what follows it in its file: regions, a solution, a player's copy, notes.

use std::collections::VecDeque;

use super::clue_fields::ClueFields;
use super::draft::{Context, PartialEntry};
use super::line::LineCells;
use super::notes::Notes;
use super::source::{Line, Located};
use super::symbols::{self, MarkError};
use super::words::CellText;
use super::{Format, overlap};
use crate::model::{Cell, Entry, Grid, Overlap, Regions, Shape};
use crate::{Error, Result};

/// How a puzzle is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Notation {
    Line,
    Grid,
}

pub(super) struct EntryCollector {
    pub(super) context: Context,
    pub(super) ready: VecDeque<Result<Entry>>,
    /// Simple Sudoku follows a puzzle with the state of its player.
    pub(super) is_simple_sudoku: bool,
    /// The last puzzle, to which more may belong.
    open: Option<Result<PartialEntry, Located>>,
    form: Option<Notation>,
    notes: Notes,
    /// Regions that wait for the grid below them, and the error if none comes.
    regions_above: Option<(Regions, Located)>,
    /// Whether a grid has had its regions above it, so that later ones have too.
    has_regions_first: bool,
    /// Finished 9x9 grids that may be the first of some that overlap.
    parts: Vec<PartialEntry>,
}

impl EntryCollector {
    pub(super) fn new(context: Context) -> Self {
        Self {
            is_simple_sudoku: context.likely == Some(Format::Ss),
            notes: Notes::new(context.likely),
            context,
            ready: VecDeque::new(),
            open: None,
            form: None,
            regions_above: None,
            has_regions_first: false,
            parts: Vec::new(),
        }
    }

    /// Adds a puzzle to which nothing else belongs.
    pub(super) fn push(&mut self, draft: Result<PartialEntry, Located>) {
        self.join_parts(true);
        self.ready.push_back(self.context.finish(draft));
    }

    /// Adds a puzzle that is read to its end, or holds it back if it may be part of a larger one.
    fn close(&mut self, draft: Result<PartialEntry, Located>) {
        let is_expected = self.form == Some(Notation::Grid) || self.context.overlap().is_some();
        match draft {
            Ok(part)
                if is_expected
                    && part.givens.shape() == Shape::NINE
                    && part.regions.is_none()
                    && part.clues.is_none() =>
            {
                self.parts.push(part);
                self.join_parts(false);
            }
            other => self.push(other),
        }
    }

    /// Gives out the grids that are held back, as far as it is clear what they are. Only those of a
    /// samurai are joined unasked.
    fn join_parts(&mut self, is_end: bool) {
        while let Some(first) = self.parts.first() {
            let (named, line) = (self.context.overlap().or(first.set.overlap()), first.line);
            let figure = named.unwrap_or(Overlap::Samurai);
            let count = figure.corners().len();
            let draft = match self
                .parts
                .get(..count)
                .map(|parts| overlap::joined(figure, parts, named.is_some()))
            {
                None if !is_end => return,
                None if named.is_some() && self.parts.len() > 1 => {
                    let error = Error::new(format!(
                        "a {figure} has {count} grids, and these are {}",
                        self.parts.drain(..).count()
                    ));
                    Err(Located {
                        error: error.hint("add what is missing"),
                        line,
                    })
                }
                Some(Some(whole)) => {
                    self.parts.drain(..count);
                    whole.map_err(|error| Located { error, line })
                }
                None | Some(None) => Ok(self.parts.remove(0)),
            };
            self.ready.push_back(self.context.finish(draft));
        }
    }

    /// The rows of overlapping grids: a puzzle, or the solution of the last.
    pub(super) fn overlapping(&mut self, new: PartialEntry) {
        match self.is_solution(&new.givens) {
            true => self.amend(|draft| draft.solution = Some(new.givens)),
            false => self.puzzle(Ok(new), Notation::Grid),
        }
    }

    /// Begins the next puzzle.
    pub(super) fn puzzle(&mut self, mut draft: Result<PartialEntry, Located>, form: Notation) {
        match (self.regions_above.take(), &mut draft) {
            (Some((regions, _)), Ok(new))
                if regions.shape() == new.givens.shape()
                    && new.regions.as_ref().is_none_or(|drawn| *drawn == regions) =>
            {
                (new.regions, self.has_regions_first) = (Some(regions), true);
            }
            (Some((_, lone)), Ok(_)) => self.begin(Err(lone), form),
            (None, Ok(new)) if self.has_regions_first && new.regions.is_none() => {
                let error = Error::new("the regions further up may be for this grid too, or not")
                    .hint("put the givens first, and after them the regions of each jigsaw");
                let line = new.line;
                draft = Err(Located { error, line });
            }
            _ => {}
        }
        self.begin(draft, form);
    }

    fn begin(&mut self, mut draft: Result<PartialEntry, Located>, form: Notation) {
        let is_list = form == Notation::Line && self.is_in_lines();
        let strays = self.notes.begin(&mut draft, self.open.as_mut(), is_list);
        let closed = self.open.replace(draft);
        closed
            .into_iter()
            .chain(strays.into_iter().map(Err))
            .for_each(|draft| self.close(draft));
        self.form = Some(form);
    }

    /// Ends the file.
    pub(super) fn finish(&mut self) {
        if let Some(mut draft) = self.open.take() {
            self.notes
                .end(&mut draft, self.form == Some(Notation::Grid));
            self.close(draft);
        }
        self.join_parts(true);
        if let Some((_, lone)) = self.regions_above.take() {
            self.push(Err(lone));
        }
    }

    /// Whether the last puzzle took one line.
    pub(super) fn is_in_lines(&self) -> bool {
        self.form == Some(Notation::Line)
    }

    pub(super) fn size_above(&self) -> Option<usize> {
        Some(self.open.as_ref()?.as_ref().ok()?.givens.shape().size())
    }

    pub(super) fn gap(&mut self) {
        self.notes.gap();
    }

    pub(super) fn comment(&mut self, line: Line) {
        self.notes.comment(line);
    }

    pub(super) fn prose(&mut self, line: Line) {
        let follows_grid = self.form == Some(Notation::Grid);
        self.notes.prose(line, self.open.as_mut(), follows_grid);
    }

    /// Cages or marks on a line of their own, which belong to the puzzle above.
    pub(super) fn clues(&mut self, fields: &ClueFields, line: Line) {
        match self.open.take() {
            Some(open) => self.open = Some(open.and_then(|draft| fields.add_to(draft))),
            None => {
                let error = Error::new("these cages or marks have no grid above them")
                    .hint("give the cells first, with `.` for an empty one");
                self.puzzle(Err(line.blame_all(error)), Notation::Line);
            }
        }
    }

    /// Rows that make no grid. If they were to be regions, their puzzle is lost with them.
    pub(super) fn broken(&mut self, error: Located, are_regions: bool) {
        match &mut self.open {
            Some(open @ Ok(PartialEntry { regions: None, .. })) if are_regions => {
                *open = Err(error)
            }
            _ => self.puzzle(Err(error), Notation::Grid),
        }
    }

    /// A grid of pencil marks, with the cells that have just one. It is no puzzle of its own.
    pub(super) fn pencil_marks(&mut self, singles: Option<Grid>, refusal: Located) {
        if !singles.is_some_and(|singles| self.continues(&singles)) {
            self.puzzle(Err(refusal), Notation::Grid);
        }
    }

    fn continues(&self, later: &Grid) -> bool {
        matches!(&self.open, Some(Ok(draft)) if !draft.givens.is_blank() && draft.givens.is_part_of(later))
    }

    /// The cells of one line.
    pub(super) fn cells(&mut self, cells: &LineCells) {
        if cells.stand_alone() {
            self.block(&[cells.line], &cells.marks, None, false, Notation::Line);
        } else {
            self.puzzle(cells.read(self.context.has_our_symbols()), Notation::Line);
        }
    }

    /// The cells of a grid, a row a line, within the regions that its frame draws.
    pub(super) fn rows(
        &mut self,
        lines: &[Line],
        marks: &[CellText],
        walls: Option<Regions>,
        are_numbers: bool,
    ) {
        self.block(lines, marks, walls, are_numbers, Notation::Grid);
    }

    fn block(
        &mut self,
        lines: &[Line],
        marks: &[CellText],
        walls: Option<Regions>,
        are_numbers: bool,
        form: Notation,
    ) {
        let locate = |fault: MarkError| {
            let line = lines[fault.index * lines.len() / marks.len()];
            fault.in_line(line, marks)
        };
        if symbols::is_layout(marks) {
            let has_letters = marks.iter().any(|mark| mark.symbol.is_alphabetic());
            let layout = symbols::layout(marks).map_err(locate);
            // Digits that repeat so often, and make no regions, are a puzzle that clashes.
            let is_meant = |regions| self.wants_layout(marks.len()) || is_jigsaw(regions);
            if has_letters || layout.as_ref().is_ok_and(is_meant) {
                return self.layout(layout, lines[0], form);
            }
        }
        let grid = symbols::grid(marks, are_numbers || self.context.has_our_symbols());
        match grid.map_err(locate) {
            Ok(grid) if self.is_solution(&grid) => self.amend(|draft| draft.solution = Some(grid)),
            Ok(grid) if self.is_simple_sudoku && self.continues(&grid) => {}
            grid => {
                let draft = |grid| PartialEntry {
                    regions: walls,
                    ..PartialEntry::new(grid).on_line(lines[0].number)
                };
                self.puzzle(grid.map(draft), form);
            }
        }
    }

    fn wants_layout(&self, cells: usize) -> bool {
        self.context.takes_bare_layout
            || self.size_above() == Shape::with_cell_count(cells).map(Shape::size)
    }

    fn layout(&mut self, layout: Result<Regions, Located>, first: Line, form: Notation) {
        match (&mut self.open, layout) {
            // One bad line among many must not cost the one before it.
            (_, Err(error)) if form == Notation::Line => self.puzzle(Err(error), form),
            (_, Ok(regions)) if self.has_regions_first => self.hold(regions, first, form),
            // Their grid has its error already.
            (Some(Err(_)), _) => {}
            (_, Err(error)) => self.broken(error, true),
            (Some(Ok(draft)), Ok(regions))
                if draft.regions.as_ref().is_none_or(|drawn| *drawn == regions) =>
            {
                self.amend(|draft| draft.regions = Some(regions));
            }
            (_, Ok(regions)) if self.context.takes_bare_layout => {
                let mut draft =
                    PartialEntry::new(Grid::blank(regions.shape())).on_line(first.number);
                draft.regions = Some(regions);
                self.puzzle(Ok(draft), form);
            }
            (_, Ok(regions)) => self.hold(regions, first, form),
        }
    }

    /// Keeps regions for the grid below them.
    fn hold(&mut self, regions: Regions, first: Line, form: Notation) {
        let error = Error::new("these regions have no grid above them")
            .hint("give the rows of digits first, with `0` for an empty cell");
        if let Some((_, lone)) = self
            .regions_above
            .replace((regions, first.blame_all(error)))
        {
            self.begin(Err(lone), form);
        }
    }

    /// Whether a grid is meant as the solution of the last puzzle. It need not be right.
    fn is_solution(&self, grid: &Grid) -> bool {
        let Some(Ok(PartialEntry {
            givens,
            solution: None,
            ..
        })) = &self.open
        else {
            return false;
        };
        if !grid.is_full() || givens.is_full() || givens.shape() != grid.shape() {
            return false;
        }
        let kept = givens
            .filled()
            .filter(|&(cell, digit)| grid.get(cell) == Some(digit));
        kept.count() * 4 > givens.filled_count() * 3 || self.notes.announce_solution()
    }

    fn amend(&mut self, change: impl FnOnce(&mut PartialEntry)) {
        if let Some(Ok(draft)) = &mut self.open {
            change(draft);
        }
        if let Some(open) = &mut self.open {
            self.notes.forget_prose(open);
        }
    }
}

/// Whether regions look like those of a jigsaw, and not like a grid of one row said over and over.
fn is_jigsaw(regions: &Regions) -> bool {
    let follow = |line: fn(Cell) -> usize| {
        (regions.shape().cells()).all(|cell| regions.number(cell) == line(cell))
    };
    regions.is_connected() && !follow(Cell::row) && !follow(Cell::column)
}
