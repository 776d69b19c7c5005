//! What the newspaper method did.

use std::fmt;

use super::Heuristic;
use crate::model::{Cell, DigitSet, Grid};
use crate::prose::counted;

/// The report of [`passes`](super::passes). It displays as one line of words.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passes {
    /// The heuristics that were used, in the order of a pass.
    pub heuristics: Vec<Heuristic>,
    /// Each pass. If the method is stuck, the last did nothing.
    pub passes: Vec<Pass>,
    /// Why they ended.
    pub ending: Ending,
    /// The givens and the cells that were filled.
    pub grid: Grid,
    pub(super) candidates: Vec<DigitSet>,
}

/// What one pass did.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Pass([usize; Heuristic::ALL.len()]);

/// Why the passes ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The grid is full.
    Solved,
    /// A pass changed nothing.
    Stuck,
    /// Givens clash, or a cell or a digit has nothing left: the puzzle has no solution.
    Contradiction,
}

impl Pass {
    /// The cells that a heuristic [filled](Heuristic::fills_cells), or the candidates that it removed.
    pub fn count(&self, heuristic: Heuristic) -> usize {
        self.0[heuristic as usize]
    }

    pub(super) fn add(&mut self, heuristic: Heuristic, count: usize) {
        self.0[heuristic as usize] += count;
    }
}

impl Passes {
    /// What a heuristic did in all passes.
    pub fn count(&self, heuristic: Heuristic) -> usize {
        self.passes.iter().map(|pass| pass.count(heuristic)).sum()
    }

    /// The candidates that are left in a cell; none in a filled one.
    ///
    /// # Panics
    /// If the cell lies outside the grid.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[self.grid.shape().index(cell)]
    }
}

/// `4 passes: naked singles filled 30 cells, naked pairs removed 1 candidate`.
impl fmt::Display for Passes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let deeds = self.heuristics.iter().map(|&heuristic| {
            let (name, count) = (heuristic.name().replace('-', " "), self.count(heuristic));
            if heuristic.fills_cells() {
                format!("{name} filled {}", counted(count, "cell"))
            } else {
                format!("{name} removed {}", counted(count, "candidate"))
            }
        });
        f.write_str(&counted(self.passes.len(), "pass"))?;
        if !self.heuristics.is_empty() {
            write!(f, ": {}", deeds.collect::<Vec<_>>().join(", "))?;
        }
        Ok(())
    }
}
