//! Counting search, and the proof that a puzzle has exactly one solution.

mod brute;
mod budget;
mod explain;
mod general;
mod lanes;
mod narrowing;
mod proof;
mod solver;
mod suspects;
#[cfg(test)]
mod tests;
mod tuned;

pub use brute::BruteForce;
pub use budget::{Budget, BudgetSpent};
pub use general::Work;
pub(crate) use proof::fault_of;
pub use proof::{Clash, Proven, Unproven, prove, prove_entry, prove_within};
pub use solver::Solutions;
pub(crate) use solver::Solver;
pub(crate) use suspects::Suspects;

use crate::model::Puzzle;

/// The number of solutions, or `limit` if there are that many or more.
pub fn count(puzzle: &Puzzle, limit: u64, budget: Budget) -> Result<u64, BudgetSpent> {
    Solver::new(puzzle.rules()).count(puzzle.givens(), limit, budget)
}

/// Every solution, in an order that is the same on every machine.
///
/// The budget is for each solution, so a long list does not use it up. Nothing follows an error.
pub fn solutions(puzzle: &Puzzle, budget: Budget) -> Solutions {
    Solver::new(puzzle.rules()).into_solutions(puzzle.givens(), budget)
}
