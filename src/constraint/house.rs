//! Houses: the groups of cells that hold each digit once.

use std::fmt;

use crate::grid::{Cell, Overlap};

/// Why a group of cells is a house.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// A rectangular box.
    Box,
    /// A kikagaku region, which takes the place of a box.
    Region,
    /// A column.
    Column,
    /// A row.
    Row,
    /// The falling diagonal (number 0) or the rising one (number 1).
    Diagonal,
    /// The cells at one place in their boxes.
    Color,
    /// A windoku window.
    Window,
}

impl HouseKind {
    /// Whether it is a box, or a region in its place.
    pub(crate) fn is_block(self) -> bool {
        matches!(self, Self::Box | Self::Region)
    }

    /// Whether a rule adds it to the blocks, columns and rows.
    pub(crate) fn is_extra(self) -> bool {
        self > Self::Row
    }

    /// The word for it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Box => "box",
            Self::Region => "region",
            Self::Column => "column",
            Self::Row => "row",
            Self::Diagonal => "diagonal",
            Self::Color => "colour",
            Self::Window => "window",
        }
    }
}

/// A group of cells that holds each digit exactly once.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct House {
    kind: HouseKind,
    number: usize,
    cells: Vec<Cell>,
    grid: Option<(Overlap, usize)>,
}

impl House {
    pub(super) fn new(kind: HouseKind, number: usize, cells: Vec<Cell>) -> Self {
        Self {
            kind,
            number,
            cells,
            grid: None,
        }
    }

    /// The same house in each grid of a figure.
    pub(super) fn in_each_grid(&self, overlap: Overlap) -> impl Iterator<Item = Self> {
        overlap
            .corners()
            .enumerate()
            .map(move |(grid, corner)| Self {
                cells: self.cells.iter().map(|it| it.in_grid_at(corner)).collect(),
                grid: Some((overlap, grid)),
                ..*self
            })
    }

    /// Among overlapping grids, the first that has it, as a place in [`Overlap::corners`].
    pub fn grid(&self) -> Option<usize> {
        self.grid.map(|it| it.1)
    }

    /// The number that a person knows it by. A row or a column has that of its cells.
    pub(crate) fn shown_number(&self) -> usize {
        1 + match self.kind {
            HouseKind::Row => self.cells[0].row(),
            HouseKind::Column => self.cells[0].column(),
            _ => self.number,
        }
    }

    /// Why it is a house.
    #[inline]
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// Its number among the houses of its kind in its grid, from 0, in reading order.
    #[inline]
    pub fn number(&self) -> usize {
        self.number
    }

    /// Its cells, in reading order.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }
}

/// As a person would name it: `box 5`, `the rising diagonal`.
impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.kind, self.number) {
            (HouseKind::Diagonal, 0) => f.write_str("the falling diagonal"),
            (HouseKind::Diagonal, _) => f.write_str("the rising diagonal"),
            (kind, _) => write!(f, "{} {}", kind.name(), self.shown_number()),
        }?;
        self.grid.map_or(Ok(()), |(overlap, grid)| {
            write!(f, " of the {} grid", overlap.grid_name(grid))
        })
    }
}
