//! What a picture adds to a puzzle, and how it is drawn.

use std::collections::BTreeMap;

use super::board::{ground, has_color_shapes};
use super::{Drawing, Figure, Geometry, Ink, Least, Paint, Path, Point, SymbolRow, legend};
use crate::grid::ClueSeat;
use crate::model::{Cell, ClueKind, Digit, DigitSet, Puzzle};

/// The work of a solver, drawn over a puzzle. What lies outside the grid is left out.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marks {
    /// Digits written in, large.
    pub entries: Vec<(Cell, Digit)>,
    /// Pencil marks.
    pub candidates: Vec<(Cell, DigitSet)>,
    /// Highlighted cells.
    pub shaded: Vec<Cell>,
    /// Ringed digits: the large one if the cell has one, or else a pencil mark.
    pub circled: Vec<(Cell, Digit)>,
    /// Pencil marks that are struck out.
    pub struck: Vec<(Cell, Digit)>,
}

impl Marks {
    /// The marks that can be drawn on this puzzle.
    pub(super) fn fitted(&self, puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        let fits =
            |&(cell, digit): &(Cell, Digit)| shape.contains(cell) && shape.digits().contains(digit);
        let mut marks = self.clone();
        (marks.entries).retain(|entry| fits(entry) && puzzle.givens().get(entry.0).is_none());
        let is_empty = |cell| {
            shape.contains(cell)
                && puzzle.givens().get(cell).is_none()
                && marks.entries.iter().all(|entry| entry.0 != cell)
        };
        marks.candidates.retain_mut(|(cell, digits)| {
            *digits &= shape.digits();
            is_empty(*cell) && !digits.is_empty()
        });
        marks.struck.retain(|mark| fits(mark) && is_empty(mark.0));
        marks.circled.retain(fits);
        marks.shaded.retain(|&cell| shape.contains(cell));
        marks.shaded.sort_unstable();
        marks.shaded.dedup();
        marks
    }

    /// Sees to it that a picture cannot be taken for a puzzle: with nothing else to show, it
    /// highlights the entries, or else the givens.
    pub(super) fn telling(mut self, puzzle: &Puzzle) -> Self {
        let no_pencil = self.candidates.is_empty() && self.struck.is_empty();
        if no_pencil && self.shaded.is_empty() && self.circled.is_empty() {
            self.shaded = match self.entries.as_slice() {
                [] => puzzle.givens().filled().map(|(cell, _)| cell).collect(),
                entries => entries.iter().map(|&(cell, _)| cell).collect(),
            };
        }
        self
    }
}

impl Figure {
    /// The rows and columns in which the pencil marks of a cell stand. Under a sum there is room for two rows.
    fn pencil_grid(&self) -> (usize, usize) {
        let shape = self.rules().shape();
        match shape.size() {
            size if self.has_clue(|kind| kind == ClueKind::Cage) => (2, size.div_ceil(2)),
            8 => (3, 3),
            _ => (shape.box_height(), shape.box_width()),
        }
    }

    pub(super) fn draw_highlights(&self, drawing: &mut Drawing, geometry: &Geometry) {
        let half = geometry.cell * (0.47 - geometry.wall_share());
        let mut path = Path::default();
        for &cell in &self.marks.shaded {
            path.rounded_square(geometry.centre(cell), half, geometry.cell * 0.14);
        }
        let (fill, outline) = legend::highlight(self.style.ink);
        match ground(self.rules(), self.style.ink) {
            None if !self.has_grey_clues() => drawing.fill(path, fill),
            // A fill would hide the rule, or pass for a mark.
            _ => drawing.stroke(path, outline, geometry.line.max(geometry.cell * 0.035)),
        }
    }

    /// The pencil marks of each empty cell that has any, with those that are ringed or struck out.
    pub(super) fn pencil_marks(&self) -> BTreeMap<Cell, DigitSet> {
        let shown = self.shown();
        let singled_out = self.marks.circled.iter().chain(&self.marks.struck);
        let singled_out = singled_out.map(|&(cell, digit)| (cell, DigitSet::only(digit)));
        let mut all = BTreeMap::<_, DigitSet>::new();
        for (cell, digits) in singled_out.chain(self.marks.candidates.iter().copied()) {
            if shown.get(cell).is_none() {
                *all.entry(cell).or_default() |= digits;
            }
        }
        all
    }

    /// The left and top edge of the pencil marks' area, and the step between them, in cells.
    fn pencil_area(&self) -> (Point, Point) {
        let (margin, top) = match self.has_clue(|kind| kind == ClueKind::Cage) {
            true => (0.125, 0.39),
            false if self.has_clue(|kind| kind.seat() == ClueSeat::Between) => (0.14, 0.14),
            false => (0.08, 0.08),
        };
        let left = if has_color_shapes(self.rules(), self.style.ink) {
            0.26
        } else {
            margin
        };
        let (rows, columns) = self.pencil_grid();
        (
            (left, top),
            (
                (1.0 - margin - left) / columns as f64,
                (1.0 - (top + margin)) / rows as f64,
            ),
        )
    }

    /// The type size of a pencil mark, in cells.
    pub(super) fn pencil_size(&self) -> f64 {
        let (_, (across, down)) = self.pencil_area();
        let ems_wide = match self.pencil_grid() {
            _ if self.has_wide_symbols() => 1.25,
            (2, 5) => 0.72,
            _ => 0.85,
        };
        // Even in the tightest grid, a reader must tell a pencil mark from a digit by its size.
        let largest = (0.52 * self.entry_size()).min(0.28);
        (across / ems_wide).min(down * 0.95).min(largest)
    }

    fn pencil_place(&self, geometry: &Geometry, cell: Cell, digit: Digit) -> Point {
        let ((left, top), (across, down)) = self.pencil_area();
        let (_, columns) = self.pencil_grid();
        let (row, column) = (
            (digit.index() / columns) as f64,
            (digit.index() % columns) as f64,
        );
        geometry.within(
            cell,
            (left + (column + 0.5) * across, top + (row + 0.5) * down),
        )
    }

    pub(super) fn draw_pencil(&self, drawing: &mut Drawing, geometry: &Geometry, least: Least) {
        let size = (self.pencil_size() * geometry.cell).max(least.type_pt);
        let (rows, columns) = self.pencil_grid();
        let all = self.pencil_marks();
        let mut lines = BTreeMap::new();
        for (&cell, digits) in &all {
            for digit in digits.iter() {
                let (x, middle) = self.pencil_place(geometry, cell, digit);
                let line = lines.entry(cell.row() * rows + digit.index() / columns);
                let row = line.or_insert_with(|| SymbolRow {
                    middle,
                    size,
                    bold: false,
                    paint: Paint::BLACK,
                    symbols: Vec::new(),
                });
                row.symbols.push((x, self.style.symbols.text(digit)));
            }
        }
        lines.into_values().for_each(|row| drawing.text(row));

        let (mut rings, mut strikes) = (Path::default(), Path::default());
        for &(cell, digit) in &self.marks.circled {
            if all.contains_key(&cell) {
                rings.circle(self.pencil_place(geometry, cell, digit), size * 0.58);
            } else {
                rings.circle(geometry.centre(cell), geometry.cell * 0.38);
            }
        }
        for &(cell, digit) in &self.marks.struck {
            let ((x, y), reach) = (self.pencil_place(geometry, cell, digit), size * 0.38);
            // Under a sum the digits stand too close for a wide stroke.
            let aside = if self.pencil_grid() == (2, 5) {
                0.6 * reach
            } else {
                reach
            };
            strikes.line((x - aside, y + reach), (x + aside, y - reach));
        }
        let (ring, strike) = match self.style.ink {
            Ink::Color => (Paint::hex(0x15703A), Paint::hex(0xD11A1A)),
            Ink::Black => (Paint::BLACK, Paint::BLACK),
        };
        let width = geometry.line.max(geometry.cell * 0.022);
        drawing.stroke(rings, ring, width);
        drawing.stroke(strikes, strike, width);
    }
}
