//! Givens of a known solution, as sets of cells: what can be said of them without a search.

use super::solvers::Solvers;
use crate::logic::Rating;
use crate::model::{CELL_WORDS, CellSet, Grid, IndexSet, Rules};

/// The words of a set that grids of up to 9x9 and 16x16 need. The hot loops are also compiled for so few.
const SMALL: usize = 2;
const LARGE: usize = 4;

/// The kinds of single, each with those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Singles {
    LastCell,
    InBox,
    Hidden,
    Naked,
}

impl Singles {
    pub fn up_to(cap: Rating) -> Self {
        match cap.tenths() {
            ..12 => Self::LastCell,
            12..15 => Self::InBox,
            15..23 => Self::Hidden,
            23.. => Self::Naked,
        }
    }
}

/// A full grid, with the cells of each digit at hand.
pub(super) struct Solution {
    pub grid: Grid,
    digits: Vec<usize>,
    places: Vec<CellSet>,
}

impl Solution {
    pub fn new(grid: Grid) -> Self {
        let digits: Vec<usize> = grid.cells().iter().flatten().map(|d| d.index()).collect();
        let mut places = vec![CellSet::EMPTY; grid.shape().size()];
        for (cell, &digit) in digits.iter().enumerate() {
            places[digit].insert(cell);
        }
        Self {
            grid,
            digits,
            places,
        }
    }

    /// The fewest cells, `cell` among them, in which its digit and `other` can change places under
    /// `rules`; `None` if one of them is `fixed`. A unique puzzle has a given in every such set.
    pub fn swap(
        &self,
        rules: &Rules,
        cell: usize,
        other: usize,
        fixed: CellSet,
    ) -> Option<CellSet> {
        match self.digits.len() <= 64 * SMALL {
            true => self
                .swap_in::<SMALL>(rules, cell, other, fixed.resized())
                .map(|it| it.resized()),
            false => self.swap_in(rules, cell, other, fixed),
        }
    }

    #[inline(always)]
    fn swap_in<const W: usize>(
        &self,
        rules: &Rules,
        cell: usize,
        other: usize,
        fixed: IndexSet<W>,
    ) -> Option<IndexSet<W>> {
        let both = (self.places[self.digits[cell]] | self.places[other]).resized();
        let mut swap = IndexSet::only(cell);
        let mut frontier = swap;
        while !frontier.is_empty() {
            let seen =
                (frontier.iter()).fold(swap, |seen, cell| seen | rules.peers(cell).resized());
            frontier = (seen & both) - swap;
            if !(frontier & fixed).is_empty() {
                return None;
            }
            swap = swap | frontier;
        }
        Some(swap)
    }
}

/// Some cells of a [`Solution`].
#[derive(Clone, Copy)]
pub(super) struct GivenCells<const W: usize = CELL_WORDS> {
    pub given: IndexSet<W>,
    pub empty: IndexSet<W>,
    /// For each digit, the peers of its givens.
    ruled_out: [IndexSet<W>; 16],
}

impl GivenCells {
    pub fn new(solvers: &Solvers, solution: &Solution, given: CellSet) -> Self {
        let mut clues = Self {
            given: CellSet::EMPTY,
            empty: (0..solution.digits.len()).collect(),
            ruled_out: [CellSet::EMPTY; 16],
        };
        (given.iter()).for_each(|cell| clues.give(solvers, solution, cell));
        clues
    }

    pub fn erase(&mut self, solvers: &Solvers, solution: &Solution, cell: usize) {
        let own = CellSet::only(cell);
        (self.given, self.empty) = (self.given - own, self.empty | own);
        let digit = solution.digits[cell];
        self.ruled_out[digit] = ((solution.places[digit] & self.given).iter())
            .fold(CellSet::EMPTY, |seen, other| {
                seen | solvers.around[other].peers
            });
    }

    /// Whether an empty cell lies in a swap of two digits that no given prevents.
    pub fn allow_swap(&self, solvers: &Solvers, solution: &Solution, cell: usize) -> bool {
        solvers.rules.traits().relabels
            && (self.other_digits(solution, cell)).any(|other| {
                solution
                    .swap(&solvers.rules, cell, other, self.given)
                    .is_some()
            })
    }

    /// Whether singles alone lead to all of these cells.
    pub fn lead_to(
        &self,
        solvers: &Solvers,
        solution: &Solution,
        cells: CellSet,
        kind: Singles,
    ) -> bool {
        match solution.digits.len().div_ceil(64) {
            ..=SMALL => {
                (self.resized::<SMALL>()).follow_singles(solvers, solution, cells.resized(), kind)
            }
            words if words <= LARGE => {
                (self.resized::<LARGE>()).follow_singles(solvers, solution, cells.resized(), kind)
            }
            _ => self.follow_singles(solvers, solution, cells, kind),
        }
    }

    fn resized<const W: usize>(&self) -> GivenCells<W> {
        GivenCells {
            given: self.given.resized(),
            empty: self.empty.resized(),
            ruled_out: self.ruled_out.each_ref().map(CellSet::resized),
        }
    }
}

impl<const W: usize> GivenCells<W> {
    #[inline(always)]
    pub fn give(&mut self, solvers: &Solvers, solution: &Solution, cell: usize) {
        let own = IndexSet::only(cell);
        (self.given, self.empty) = (self.given | own, self.empty - own);
        let ruled_out = &mut self.ruled_out[solution.digits[cell]];
        *ruled_out = *ruled_out | solvers.around[cell].peers.resized();
    }

    /// Whether the givens, as they stand, force the digit of an empty cell.
    // Digging spends most of its time here and in `give`, and the compiler inlines neither unasked.
    #[inline(always)]
    pub fn is_single(
        &self,
        solvers: &Solvers,
        solution: &Solution,
        cell: usize,
        kind: Singles,
    ) -> bool {
        let around = &solvers.around[cell];
        let rivals = self.empty - self.ruled_out[solution.digits[cell]];
        // With no branch for each house, which could not be predicted.
        let misses_one = |houses: &[CellSet], cells: IndexSet<W>| {
            houses.iter().fold(false, |is, &house| {
                is | (house.resized() & cells).is_empty()
            })
        };
        let is_last = || misses_one(&around.classic, self.empty);
        let is_hidden = || misses_one(&around.classic, rivals) | misses_one(&around.extra, rivals);
        match kind {
            Singles::LastCell => is_last(),
            Singles::InBox => misses_one(&around.classic[..1], rivals) | is_last(),
            Singles::Hidden => is_hidden(),
            Singles::Naked => is_hidden() || self.other_digits(solution, cell).count() == 0,
        }
    }

    fn follow_singles(
        mut self,
        solvers: &Solvers,
        solution: &Solution,
        cells: IndexSet<W>,
        kind: Singles,
    ) -> bool {
        let mut unchecked = self.empty;
        loop {
            // Naked singles are found all at once, when the others have run out.
            let mut naked = IndexSet::EMPTY;
            if unchecked.is_empty() && kind == Singles::Naked {
                naked = self.naked_singles(solution);
                unchecked = naked;
            }
            if unchecked.is_empty() {
                return false;
            }
            for cell in unchecked.iter() {
                unchecked = unchecked - IndexSet::only(cell);
                if naked.contains(cell)
                    || self.is_single(solvers, solution, cell, kind.min(Singles::Hidden))
                {
                    self.give(solvers, solution, cell);
                    if (cells & self.empty).is_empty() {
                        return true;
                    }
                    // A new digit can only make singles of its peers, and of its like in other houses.
                    let touched = solvers.around[cell].peers.resized()
                        | solution.places[solution.digits[cell]].resized();
                    unchecked = unchecked | touched & self.empty;
                }
            }
        }
    }

    fn naked_singles(&self, solution: &Solution) -> IndexSet<W> {
        let wrong = |(places, &ruled_out): (&CellSet, _)| self.empty - places.resized() - ruled_out;
        let digits = solution.places.iter().zip(&self.ruled_out);
        digits
            .map(wrong)
            .fold(self.empty, |naked, cells| naked - cells)
    }

    /// The wrong candidates of an empty cell.
    pub fn other_digits(&self, solution: &Solution, cell: usize) -> impl Iterator<Item = usize> {
        let own = solution.digits[cell];
        (0..solution.places.len())
            .filter(move |&digit| (digit != own) & !self.ruled_out[digit].contains(cell))
    }
}
