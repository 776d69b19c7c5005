//! The cages and marks of a board, as its techniques read them.

use super::board::Board;
use crate::constraint::{
    CagedArea, Constraint, Relation, SmallSet, Sums, Tie, Topology, Total, indices,
};

pub(super) struct BoardClues {
    pub sums: Sums,
    pub pairs: Vec<CellPair>,
    /// Each set of digits that some cells are limited to, with those cells.
    pub limits: Vec<(u16, SmallSet)>,
}

#[derive(Clone, Copy)]
pub(super) struct CellPair {
    pub cells: [usize; 2],
    pub relation: Relation,
    pub tie: Tie,
}

impl BoardClues {
    pub fn of(topology: &Topology) -> Self {
        let mut clues = Self {
            sums: Sums::of(topology),
            pairs: Vec::new(),
            limits: Vec::new(),
        };
        for constraint in topology.others() {
            match *constraint {
                Constraint::Allowed(cell, digits) => {
                    let cell = 1 << topology.index(cell);
                    match clues.limits.iter_mut().find(|it| it.0 == digits.bits()) {
                        Some((_, cells)) => *cells |= cell,
                        None => clues.limits.push((digits.bits(), cell)),
                    }
                }
                Constraint::Pair(cells, relation, tie) => {
                    clues.pairs.push(CellPair {
                        cells: cells.map(|it| topology.index(it)),
                        relation,
                        tie,
                    });
                }
                // The peers cover the first, and the sums the second.
                Constraint::Distinct(..) | Constraint::Sum(..) => {}
            }
        }
        clues
    }

    /// The sums of cages, and then those of arrows.
    pub fn totals(&self) -> impl Iterator<Item = Total> {
        self.sums.cages.iter().chain(&self.sums.others).copied()
    }
}

impl CellPair {
    pub fn set(&self) -> SmallSet {
        1 << self.cells[0] | 1 << self.cells[1]
    }
}

impl Board {
    /// The empty cells of a grid with clues.
    #[inline]
    pub fn open(&self) -> SmallSet {
        self.empty.low_bits()
    }

    /// What a sum asks of its empty cells.
    #[inline]
    pub fn remainder(&self, total: Total) -> Total {
        total.of_open(self.open(), |cell| self.values[cell].into())
    }

    /// The candidates of an empty cell, or the digit of a filled one.
    #[inline]
    pub fn options(&self, cell: usize) -> u16 {
        self.candidates[cell] | (1 << self.values[cell]) >> 1
    }

    /// Every candidate or digit of these cells.
    #[inline]
    pub fn options_in(&self, cells: SmallSet) -> u16 {
        indices(cells).fold(0, |all, cell| all | self.options(cell))
    }

    /// Of the cages that an area cuts, those with empty cells on both sides, and those that are
    /// full on the outside alone.
    #[inline]
    pub fn cut_cages(&self, sums: &Sums, area: &CagedArea) -> (SmallSet, SmallSet) {
        let (mut split, mut settled) = (0, 0);
        for number in indices(area.cut) {
            let open = sums.cages[number].added & self.open();
            let (inside, outside) = (open & area.cells != 0, open & !area.cells != 0);
            split |= SmallSet::from(inside & outside) << number;
            settled |= SmallSet::from(inside & !outside) << number;
        }
        (split, settled)
    }
}
