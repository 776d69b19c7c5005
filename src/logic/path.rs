//! The solve path: the first step on offer, again and again.

use super::board::Board;
use super::techniques::{self, Single, Work};
use super::{Rating, Step};
use crate::model::{Cell, DigitSet, Grid, Puzzle, Rules};
use crate::solve::Proven;

/// The steps of a person who always takes the simplest one on offer, and never guesses.
pub fn steps(proven: &Proven) -> Steps {
    Steps::new(proven.puzzle())
}

/// The steps of a solve, found as they are asked for. They end when the grid is full, or when the
/// puzzle is beyond the techniques.
#[derive(Clone)]
pub struct Steps {
    board: Board,
    work: Work,
    grid: Grid,
    has_removed: bool,
}

impl Steps {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self {
            board: Board::new(puzzle),
            work: Work::default(),
            grid: puzzle.givens().clone(),
            has_removed: false,
        }
    }

    /// The rules of the puzzle, which [`Step::houses`] and [`Step::describe`] refer to.
    pub fn rules(&self) -> &Rules {
        &self.board.layout.rules
    }

    /// The givens, and the digits that the steps so far have placed.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The pencil marks that the steps so far have left in a cell; none in a filled one.
    ///
    /// # Panics
    /// If the cell lies outside the grid.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.board.candidates[self.board.layout.index(cell)])
    }

    /// Whether a step so far has removed candidates, so that the digits alone no longer tell them.
    pub fn has_removed(&self) -> bool {
        self.has_removed
    }

    /// Whether the grid is full.
    pub fn is_solved(&self) -> bool {
        self.board.is_solved()
    }
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = match Single::find(&self.board) {
            Some(single) => single.step(&self.board),
            None if self.is_solved() => return None,
            None => techniques::find(&self.board, Rating::MAX, &mut self.work)?,
        };
        self.board.apply(&step);
        self.has_removed |= !step.removals.is_empty();
        if let Some((cell, digit)) = step.placement {
            self.grid.set(cell, Some(digit));
        }
        Some(step)
    }
}

impl std::iter::FusedIterator for Steps {}

impl std::fmt::Debug for Steps {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (f.debug_struct("Steps").field("grid", &self.grid)).finish_non_exhaustive()
    }
}
