//! Houses: the groups of cells that hold each digit once.

use std::fmt;

use super::{Cell, CellSet, Shape};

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
    set: CellSet,
}

impl House {
    /// The houses of one kind, given the number of the house that each cell is in, if any.
    pub(super) fn group(
        shape: Shape,
        kind: HouseKind,
        numbers: std::ops::Range<usize>,
        number_of: impl Fn(Cell) -> Option<usize>,
    ) -> Vec<Self> {
        let mut houses: Vec<Self> = (numbers.clone())
            .map(|number| Self {
                kind,
                number,
                cells: Vec::with_capacity(shape.size()),
                set: CellSet::EMPTY,
            })
            .collect();
        for (index, cell) in shape.cells().enumerate() {
            if let Some(number) = number_of(cell) {
                let house = &mut houses[number - numbers.start];
                house.cells.push(cell);
                house.set.insert(index);
            }
        }
        houses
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

    #[inline]
    pub(crate) fn set(&self) -> CellSet {
        self.set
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
