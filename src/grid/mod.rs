//! Cells, digits, and squares of them, whatever their rules.

mod cell;
mod clue;
mod digit;
mod overlap;
mod regions;
mod shape;

use std::fmt;
use std::str::FromStr;

pub use cell::Cell;
pub(crate) use cell::{CELL_WORDS, CellSet, IndexSet};
pub use clue::{Clue, ClueKind};
pub(crate) use clue::{ClueSeat, checked as checked_clues};
pub use digit::{Digit, DigitSet, Digits};
pub(crate) use overlap::MOST_CELLS;
pub use overlap::Overlap;
pub use regions::Regions;
pub use shape::Shape;

use crate::{Error, Result};

/// The digits in a grid, whatever its rules: a puzzle's givens, or a solution.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    cells: Box<[Option<Digit>]>,
}

impl Grid {
    /// The grid with no digit.
    pub fn blank(shape: Shape) -> Self {
        Self {
            shape,
            cells: vec![None; shape.cell_count()].into(),
        }
    }

    /// The grid with these cells in reading order. Their number gives its shape.
    pub fn from_cells(cells: Vec<Option<Digit>>) -> Result<Self> {
        Self::shaped(shape_of(cells.len())?, cells)
    }

    /// The same for a shape that is known, which may be one of overlapping grids.
    pub fn shaped(shape: Shape, cells: Vec<Option<Digit>>) -> Result<Self> {
        if cells.len() != shape.cell_count() {
            return Err(Error::new(format!(
                "a {shape} has {} cells, and this puzzle has {}",
                shape.cell_count(),
                cells.len()
            )));
        }
        let too_high = |cell: &Option<Digit>| cell.is_some_and(|d| d.index() >= shape.size());
        if let Some(index) = cells.iter().position(too_high) {
            return Err(Error::new(format!(
                "the digit in {} is too high for a {shape} grid",
                shape.cell(index)
            )));
        }
        Ok(Self {
            shape,
            cells: cells.into(),
        })
    }

    /// Its shape.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The digit in a cell.
    ///
    /// # Panics
    /// If the cell lies outside the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        self.cells[self.shape.index(cell)]
    }

    /// Fills or empties a cell.
    ///
    /// # Panics
    /// If the cell lies outside the grid, or the digit is too high for it.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        assert!(digit.is_none_or(|digit| self.shape.digits().contains(digit)));
        self.cells[self.shape.index(cell)] = digit;
    }

    /// Its cells, in reading order.
    #[inline]
    pub fn cells(&self) -> &[Option<Digit>] {
        &self.cells
    }

    /// For code that only writes digits of this shape.
    #[inline]
    pub(crate) fn cells_mut(&mut self) -> &mut [Option<Digit>] {
        &mut self.cells
    }

    /// The filled cells with their digits, in reading order.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> + '_ {
        let cells = self.cells.iter().enumerate();
        cells.filter_map(|(index, digit)| digit.map(|digit| (self.shape.cell(index), digit)))
    }

    /// How many cells are filled.
    pub fn filled_count(&self) -> usize {
        self.cells.iter().flatten().count()
    }

    /// Whether no cell is filled.
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    /// Whether every cell is filled.
    pub fn is_full(&self) -> bool {
        self.cells.iter().all(Option::is_some)
    }

    /// Of overlapping grids, the one with this top left cell.
    pub(crate) fn part(&self, corner: Cell) -> Self {
        let shape = self.shape.of_each_grid();
        Self {
            shape,
            cells: shape
                .cells()
                .map(|cell| self.get(cell.in_grid_at(corner)))
                .collect(),
        }
    }

    /// Reads what `Display` writes of a puzzle under rules of this shape.
    pub(crate) fn parse_for(shape: Shape, text: &str) -> Result<Self> {
        match shape.overlap() {
            Some(_) => Self::shaped(shape, parse_cells(text)?),
            None => text.parse(),
        }
    }

    /// Whether every digit of this grid stands in the same cell of `other`.
    pub fn is_part_of(&self, other: &Grid) -> bool {
        let mut pairs = self.cells.iter().zip(&other.cells);
        self.shape == other.shape && pairs.all(|(ours, theirs)| ours.is_none() || ours == theirs)
    }
}

fn shape_of(cell_count: usize) -> Result<Shape> {
    Shape::with_cell_count(cell_count).ok_or_else(|| {
        Error::new(format!("no grid has {cell_count} cells"))
            .hint("a grid has 16, 36, 64, 81, 144 or 256")
    })
}

/// Reads what `Display` writes, with `0` for empty too; white space is ignored.
/// [`format`](crate::format) reads files.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_cells(parse_cells(text)?)
    }
}

fn parse_cells(text: &str) -> Result<Vec<Option<Digit>>> {
    let cell = |symbol| match (symbol, Digit::from_symbol(symbol)) {
        ('.' | '0', _) => Ok(None),
        (_, Some(digit)) => Ok(Some(digit)),
        (_, None) => Err(Error::new(format!("{symbol:?} is not a digit"))
            .hint("write 1-9 and A-G, and `.` for an empty cell")),
    };
    let symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
    symbols.map(cell).collect()
}

/// The cells in reading order on one line: `1-9A-G`, and `.` for empty.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self
            .cells
            .iter()
            .map(|cell| cell.map_or('.', Digit::symbol));
        f.write_str(&symbols.collect::<String>())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
