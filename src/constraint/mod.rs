//! The four constraints that every rule is lowered to, and the topology that follows from them.

pub(crate) mod combinations;
mod house;
mod sums;
mod topology;

pub use house::{House, HouseKind};
pub(crate) use sums::{CagedArea, SmallSet, Sums, Total, indices};
pub(crate) use topology::{GridLines, Intersection, Topology};

use crate::grid::{Cell, Digit, DigitSet, Grid};

/// A demand on some cells. Every consumer matches it in full, so that the compiler lists what a new
/// kind must touch.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Constraint {
    /// The cells differ.
    Distinct(Vec<Cell>, Extent),
    /// The cell holds one of these digits.
    Allowed(Cell, DigitSet),
    /// The digits of two cells stand in a relation.
    Pair([Cell; 2], Relation, Tie),
    /// The digits of the cells, each times its sign, add up to the total.
    Sum(Vec<(Cell, i8)>, i32),
}

/// How much cells that differ amount to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Extent {
    /// They hold every digit, and a solver knows them by this kind and number.
    House(HouseKind, usize),
    /// They hold every digit, as follows from other houses. Only the search is told.
    Implied,
    /// They are too few to hold every digit.
    Part,
}

/// For each digit of a first cell, those that a second may then have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Relation(pub [DigitSet; 16]);

/// What a solver sees of a relation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Tie {
    /// A mark.
    Marked,
    /// That the second digit is the greater.
    Rising,
    /// That a mark is missing.
    Unmarked,
}

impl Relation {
    /// The digits up to `size` whose values pass a test.
    pub(crate) fn of(size: usize, holds: impl Fn(u8, u8) -> bool) -> Self {
        let digits = || (0..size).map(Digit::from_index);
        let mut partners = [DigitSet::EMPTY; 16];
        for first in digits() {
            partners[first.index()] = digits().filter(|it| holds(first.get(), it.get())).collect();
        }
        Self(partners)
    }

    /// Those of the candidates of two cells, as bits, that have a partner in the other.
    #[inline]
    pub(crate) fn supported(&self, [first, second]: [u16; 2]) -> [u16; 2] {
        let mut left = [0; 2];
        for digit in DigitSet::from_bits(first) {
            let fitting = self.0[digit.index() & 15].bits() & second;
            left[0] |= u16::from(fitting != 0) << digit.index();
            left[1] |= fitting;
        }
        left
    }
}

impl Constraint {
    /// The houses of one kind, given the number of the house that each of the `cells` is in, if any.
    pub(crate) fn houses(
        kind: HouseKind,
        cells: impl Iterator<Item = Cell>,
        number_of: impl Fn(Cell) -> Option<usize>,
    ) -> impl Iterator<Item = Self> {
        let mut houses: Vec<Vec<Cell>> = Vec::with_capacity(16);
        for cell in cells {
            if let Some(number) = number_of(cell) {
                houses.resize_with(houses.len().max(number + 1), || Vec::with_capacity(16));
                houses[number].push(cell);
            }
        }
        let numbered = houses
            .into_iter()
            .enumerate()
            .filter(|(_, cells)| !cells.is_empty());
        numbered.map(move |(number, cells)| Self::Distinct(cells, Extent::House(kind, number)))
    }

    /// The second cell is the greater.
    pub(crate) fn rising(size: usize, cells: [Cell; 2]) -> Self {
        Self::Pair(cells, Relation::of(size, |a, b| a < b), Tie::Rising)
    }

    pub(crate) fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Distinct(cells, _) => cells.clone(),
            Self::Allowed(cell, _) => vec![*cell],
            Self::Pair(cells, ..) => cells.to_vec(),
            Self::Sum(terms, _) => terms.iter().map(|&(cell, _)| cell).collect(),
        }
    }

    /// Tells `keep` which `candidates` of each of its cells are left. It never drops a digit that
    /// could meet it, and where all cells but one have one candidate, it keeps no other.
    pub(crate) fn narrow(
        &self,
        candidates: impl Fn(Cell) -> DigitSet,
        mut keep: impl FnMut(Cell, DigitSet),
    ) {
        match self {
            Self::Distinct(cells, _) => {
                for &cell in cells {
                    let others = cells.iter().filter(|&&other| other != cell);
                    let taken = others.filter_map(|&other| candidates(other).single());
                    keep(cell, candidates(cell) - taken.collect());
                }
            }
            &Self::Allowed(cell, digits) => keep(cell, candidates(cell) & digits),
            Self::Pair(cells, relation, _) => {
                let left = relation.supported(cells.map(|cell| candidates(cell).bits()));
                (cells.iter().zip(left))
                    .for_each(|(&cell, left)| keep(cell, DigitSet::from_bits(left)));
            }
            Self::Sum(terms, total) => {
                let value = |digit: Digit, sign: i8| i32::from(digit.get()) * i32::from(sign);
                let bounds = |&(cell, sign): &(Cell, i8)| {
                    let values = candidates(cell).iter().map(|digit| value(digit, sign));
                    (values.clone().min().unwrap_or(0), values.max().unwrap_or(0))
                };
                let add = |(a, b), (c, d)| (a + c, b + d);
                let (least, most) = terms.iter().map(bounds).fold((0, 0), add);
                for term @ &(cell, sign) in terms {
                    let (low, high) = bounds(term);
                    let room = total - (most - high)..=total - (least - low);
                    let fits = |&digit: &Digit| room.contains(&value(digit, sign));
                    keep(cell, candidates(cell).iter().filter(fits).collect());
                }
            }
        }
    }

    /// Whether the digits of a grid break it as they stand.
    pub(crate) fn is_broken_by(&self, grid: &Grid) -> bool {
        let mut is_broken = false;
        self.narrow(
            |cell| grid.get(cell).map_or(grid.shape().digits(), DigitSet::only),
            |_, left| is_broken |= left.is_empty(),
        );
        is_broken
    }
}
