//! The solve path: the first step on offer, again and again.

use super::board::Board;
use super::techniques::{self, ChainWork, Single};
use super::{Rating, Step};
use crate::model::{Cell, Digit, DigitSet, Grid, Puzzle, Rules};
use crate::solve::Proven;

/// The steps of a person who always takes the simplest one on offer, and never guesses.
pub fn steps(proven: &Proven) -> Steps {
    Steps::new(proven.puzzle())
}

/// The steps of a solve, found as they are asked for. They end when the grid is full, or when the
/// puzzle is beyond the techniques.
#[derive(Clone)]
pub struct Steps {
    pub(super) board: Board,
    rules: Rules,
    work: ChainWork,
    grid: Grid,
    has_removed: bool,
}

impl Steps {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self {
            board: Board::new(puzzle),
            rules: puzzle.rules().clone(),
            work: ChainWork::default(),
            grid: puzzle.givens().clone(),
            has_removed: false,
        }
    }

    /// The rules of the puzzle, which [`Step::houses`] and [`Step::describe`] refer to.
    pub fn rules(&self) -> &Rules {
        &self.rules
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
        DigitSet::from_bits(self.board.candidates[self.board.topology.index(cell)])
    }

    /// Whether a step so far has removed candidates, so that the digits alone no longer tell them.
    pub fn has_removed(&self) -> bool {
        self.has_removed
    }

    /// Whether the grid is full.
    pub fn is_solved(&self) -> bool {
        self.board.is_solved()
    }

    /// The first step on offer.
    pub(super) fn on_offer(&mut self) -> Option<Step> {
        match Single::find(&self.board) {
            Some(single) => Some(single.step(&self.board)),
            None if self.is_solved() => None,
            None => techniques::find(&self.board, Rating::MAX, &mut self.work),
        }
    }

    /// Takes a step that holds here.
    pub(crate) fn apply(&mut self, step: &Step) {
        if let Some((cell, digit)) = step.placement {
            self.board
                .place(self.board.topology.index(cell), digit.index());
            self.grid.set(cell, Some(digit));
        }
        for &(cell, digits) in &step.removals {
            digits.iter().for_each(|digit| self.remove(cell, digit));
        }
    }

    pub(super) fn remove(&mut self, cell: Cell, digit: Digit) {
        self.board
            .remove(self.board.topology.index(cell), digit.index());
        self.has_removed = true;
    }
}

impl Iterator for Steps {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = self.on_offer()?;
        self.apply(&step);
        Some(step)
    }
}

impl std::iter::FusedIterator for Steps {}

impl std::fmt::Debug for Steps {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (f.debug_struct("Steps").field("grid", &self.grid)).finish_non_exhaustive()
    }
}
