//! Patterns of givens.

use crate::model::{Cell, CellSet, Shape};

/// A move of the grid that leaves the pattern of the givens as it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// No pattern.
    None,
    /// A half turn, as most printed puzzles have it.
    Rotational,
    /// Left for right.
    Mirror,
    /// A flip about the falling diagonal.
    Diagonal,
    /// A quarter turn.
    FourFold,
}

impl Symmetry {
    pub(super) fn image(self, shape: Shape, cell: Cell) -> Cell {
        let (row, column, last) = (cell.row(), cell.column(), shape.extent() - 1);
        match self {
            Self::None => cell,
            Self::Rotational => Cell::new(last - row, last - column),
            Self::Mirror => Cell::new(row, last - column),
            Self::Diagonal => Cell::new(column, row),
            Self::FourFold => Cell::new(column, last - row),
        }
    }

    /// Whether the outline of a shape has it.
    pub(super) fn fits(self, shape: Shape) -> bool {
        shape
            .cells()
            .all(|cell| shape.contains(self.image(shape, cell)))
    }

    /// The groups of cells that are given together or not at all.
    pub(super) fn orbits(self, shape: Shape) -> Vec<CellSet> {
        let orbit_led_by = |first: Cell| {
            let next = |&cell: &Cell| Some(self.image(shape, cell)).filter(|&next| next != first);
            let cells = std::iter::successors(Some(first), next);
            (cells.clone().all(|cell| cell >= first))
                .then(|| cells.map(|cell| shape.index(cell)).collect())
        };
        shape.cells().filter_map(orbit_led_by).collect()
    }

    /// The numbers of givens that a pattern can have, ascending.
    pub(super) fn counts(self, shape: Shape) -> Vec<usize> {
        let mut counts = std::collections::BTreeSet::from([0]);
        for orbit in self.orbits(shape) {
            let larger: Vec<usize> = counts.iter().map(|count| count + orbit.len()).collect();
            counts.extend(larger);
        }
        counts.into_iter().collect()
    }
}
