//! An estimate of a person's solving time.

use super::Step;
use crate::model::Puzzle;

/// Minutes, to a tenth: a share for each empty cell, and more for each step beyond hidden singles.
pub(super) fn minutes(puzzle: &Puzzle, harder_steps: &[Step]) -> f64 {
    let empty = puzzle.shape().cell_count() - puzzle.givens().filled_count();
    let harder: f64 = harder_steps.iter().map(|step| f64::from(step.rating)).sum();
    (empty as f64 + 3.0 * harder).round() / 10.0
}
