//! Houses: the groups of cells that hold each digit once.

use std::fmt;

use crate::grid::Cell;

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
}

impl House {
    pub(super) fn new(kind: HouseKind, number: usize, cells: Vec<Cell>) -> Self {
        Self {
            kind,
            number,
            cells,
        }
    }

    /// Why it is a house.
    #[inline]
    pub fn kind(&self) -> HouseKind {
        self.kind
    }

    /// Its number among the houses of its kind, from 0, in reading order.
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
            (kind, number) => write!(f, "{} {}", kind.name(), number + 1),
        }
    }
}
