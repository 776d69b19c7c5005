//! The size of a grid and of its boxes.

use std::fmt;
use std::str::FromStr;

use super::{Cell, CellSet, DigitSet, Overlap};
use crate::{Error, Result};

/// The size of a grid, which fixes the size of its boxes.
///
/// It is one square, unless a caller has asked for [overlapping grids](Overlap): by their rule, or by
/// [`ReadOptions::overlapping`](crate::format::ReadOptions::overlapping).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape {
    box_height: u8,
    box_width: u8,
    overlap: Option<Overlap>,
}

impl Shape {
    /// The usual grid, 9x9.
    pub const NINE: Self = Self::boxed(3, 3);

    /// Every square shape, smallest first: 4, 6, 8, 9, 12 and 16.
    pub const ALL: &[Self] = &[
        Self::boxed(2, 2),
        Self::boxed(2, 3),
        Self::boxed(2, 4),
        Self::NINE,
        Self::boxed(3, 4),
        Self::boxed(4, 4),
    ];

    const fn boxed(box_height: u8, box_width: u8) -> Self {
        Self {
            box_height,
            box_width,
            overlap: None,
        }
    }

    /// The 9x9 grids of a figure.
    pub const fn overlapping(overlap: Overlap) -> Self {
        Self {
            overlap: Some(overlap),
            ..Self::NINE
        }
    }

    /// How its grids overlap, if it has several.
    #[inline]
    pub const fn overlap(self) -> Option<Overlap> {
        self.overlap
    }

    /// The rows, and the columns, of the square around all of its grids.
    #[inline]
    pub const fn extent(self) -> usize {
        match self.overlap {
            Some(overlap) => overlap.extent(),
            None => self.size(),
        }
    }

    /// The shape of any one of its grids.
    pub(crate) const fn of_each_grid(self) -> Self {
        Self {
            overlap: None,
            ..self
        }
    }

    /// The top left cell of each of its grids.
    pub(crate) fn corners(self) -> impl Iterator<Item = Cell> + Clone {
        let only = self.overlap.is_none().then_some(Cell::new(0, 0));
        self.overlap
            .into_iter()
            .flat_map(Overlap::corners)
            .chain(only)
    }

    /// The shape with `size` cells a side.
    pub fn new(size: usize) -> Result<Self> {
        let found = Self::ALL.iter().find(|shape| shape.size() == size);
        found.copied().ok_or_else(|| no_such_size(size))
    }

    /// The shape with `count` cells in all, if there is one.
    pub fn with_cell_count(count: usize) -> Option<Self> {
        let found = Self::ALL.iter().find(|shape| shape.cell_count() == count);
        found.copied()
    }

    /// The cells a side of a grid, which is also the number of digits.
    #[inline]
    pub const fn size(self) -> usize {
        self.box_height() * self.box_width()
    }

    /// The rows of a box.
    #[inline]
    pub const fn box_height(self) -> usize {
        self.box_height as usize
    }

    /// The columns of a box.
    #[inline]
    pub const fn box_width(self) -> usize {
        self.box_width as usize
    }

    /// The cells in all.
    #[inline]
    pub const fn cell_count(self) -> usize {
        match self.overlap {
            Some(overlap) => overlap.cell_count(),
            None => self.size() * self.size(),
        }
    }

    /// The digits that a grid of this shape uses.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits(u16::MAX >> (16 - self.size()))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.cell_count()).map(move |index| self.cell(index))
    }

    /// Whether the cell lies in the grid.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        match self.overlap {
            Some(overlap) => overlap.index(cell).is_some(),
            None => cell.row() < self.size() && cell.column() < self.size(),
        }
    }

    /// The cell at this place in reading order.
    #[inline]
    pub(crate) const fn cell(self, index: usize) -> Cell {
        match self.overlap {
            Some(overlap) => overlap.cell(index),
            None => Cell::new(index / self.size(), index % self.size()),
        }
    }

    /// The place of a cell in reading order.
    #[inline]
    pub(crate) const fn index(self, cell: Cell) -> usize {
        if let Some(overlap) = self.overlap {
            return overlap.index(cell).expect("the cell lies outside the grid");
        }
        assert!(self.contains(cell), "the cell lies outside the grid");
        cell.row() * self.size() + cell.column()
    }

    /// These cells as a set.
    pub(crate) fn set_of(self, cells: &[Cell]) -> CellSet {
        cells.iter().map(|&cell| self.index(cell)).collect()
    }

    /// The box of a cell, in reading order from 0. Gaps between overlapping grids count too.
    #[inline]
    pub(crate) const fn box_of(self, cell: Cell) -> usize {
        cell.row() / self.box_height() * (self.extent() / self.box_width())
            + cell.column() / self.box_width()
    }

    /// The colour of a cell: its place within its box, in reading order from 0.
    #[inline]
    pub(crate) const fn color_of(self, cell: Cell) -> usize {
        cell.row() % self.box_height() * self.box_width() + cell.column() % self.box_width()
    }

    /// Every two cells that share a side, each pair in reading order.
    pub(crate) fn sides(self) -> impl Iterator<Item = [Cell; 2]> {
        self.cells().flat_map(move |cell| {
            let later = self.neighbours(cell).filter(move |&next| next > cell);
            later.map(move |next| [cell, next])
        })
    }

    /// What the digits of a house add up to.
    pub(crate) const fn house_sum(self) -> usize {
        self.size() * (self.size() + 1) / 2
    }

    /// The cells that share a side with this one.
    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .filter_map(move |(down, right)| {
                let row = cell.row().checked_add_signed(down)?;
                let column = cell.column().checked_add_signed(right)?;
                Some(Cell::new(row, column)).filter(|&next| self.contains(next))
            })
    }
}

fn no_such_size(size: impl fmt::Display) -> Error {
    Error::new(format!("there is no grid of size {size}")).hint("use 4, 6, 8, 9, 12 or 16")
}

/// Reads `9` or `9x9`.
impl FromStr for Shape {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (rows, columns) = text.split_once('x').unwrap_or((text, text));
        match rows.parse() {
            Ok(size) if rows == columns => Self::new(size),
            _ => Err(no_such_size(text)),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.overlap {
            Some(overlap) => f.write_str(overlap.name()),
            None => write!(f, "{0}x{0}", self.size()),
        }
    }
}
