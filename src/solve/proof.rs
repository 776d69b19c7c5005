//! The proof that a puzzle has exactly one solution, and the ways in which it can fail.

use std::fmt;

use super::{Budget, BudgetSpent, Solver, explain};
use crate::Error;
use crate::model::{Cell, Digit, DigitSet, Entry, Grid, House, Puzzle, Violation};
use crate::prose::listed;

/// A puzzle with exactly one solution. Only [`prove`] and its like make one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Proven {
    puzzle: Puzzle,
    solution: Grid,
}

impl Proven {
    /// The rules and givens.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The one solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }
}

/// Why a puzzle is not [`Proven`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unproven {
    /// Givens break the rules as they stand.
    #[error("the givens clash")]
    Clash(Vec<Clash>),
    /// No givens clash, and yet no solution exists.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// It has these two solutions, and perhaps more.
    #[error("the puzzle has several solutions")]
    Several(Box<[Grid; 2]>),
    /// The search ended before it could tell.
    #[error("{}", BudgetSpent)]
    BudgetSpent,
    /// Givens break a rule as they stand, though no house has a digit twice.
    #[error("the givens clash")]
    Violation(Vec<Violation>),
}

impl Unproven {
    /// The failure of `puzzle` in words: where it lies, and what would mend it.
    pub fn explain(&self, puzzle: &Puzzle) -> Error {
        explain::unproven(self, puzzle, true)
    }

    /// The same without its lists of the cells in doubt, which a picture shows better.
    pub(crate) fn explain_beside_picture(&self, puzzle: &Puzzle) -> Error {
        explain::unproven(self, puzzle, false)
    }
}

impl From<BudgetSpent> for Unproven {
    fn from(_: BudgetSpent) -> Self {
        Self::BudgetSpent
    }
}

/// A digit that is given more than once in a house.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clash {
    /// The digit.
    pub digit: Digit,
    /// The house.
    pub house: House,
    /// The cells of the house that hold the digit, in reading order.
    pub cells: Vec<Cell>,
}

/// `row 1 has 5 in r1c1 and r1c7`.
impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = listed(&self.cells, "and");
        write!(f, "{} has {} in {cells}", self.house, self.digit)
    }
}

/// Proves that a puzzle has exactly one solution, within the [default budget](Budget::DEFAULT).
///
/// ```
/// use sudoku_press::solve::{Unproven, prove};
///
/// let proven = prove(&"1... ..2. .3.. ...4".parse()?).unwrap();
/// assert_eq!(proven.solution().to_string(), "1243342143122134");
/// assert!(matches!(prove(&"1... .... .... ....".parse()?), Err(Unproven::Several(_))));
/// # Ok::<(), sudoku_press::Error>(())
/// ```
pub fn prove(puzzle: &Puzzle) -> Result<Proven, Unproven> {
    prove_within(puzzle, Budget::DEFAULT)
}

/// As [`prove`], with a budget of your own.
pub fn prove_within(puzzle: &Puzzle, budget: Budget) -> Result<Proven, Unproven> {
    match Solver::new(puzzle.rules()).first_two(puzzle.givens(), budget)? {
        [Some(solution), None] => Ok(Proven {
            puzzle: puzzle.clone(),
            solution,
        }),
        [Some(first), Some(second)] => Err(Unproven::Several(Box::new([first, second]))),
        [None, _] => Err(
            match (clashes(puzzle), puzzle.rules().violations(puzzle.givens())) {
                (clashes, _) if !clashes.is_empty() => Unproven::Clash(clashes),
                (_, violations) if !violations.is_empty() => Unproven::Violation(violations),
                _ => Unproven::NoSolution,
            },
        ),
    }
}

/// Proves the puzzle of an entry, and checks the solution that its file supplies.
///
/// The error [explains](Unproven::explain) the failure, at the entry's place.
pub fn prove_entry(entry: &Entry) -> crate::Result<Proven> {
    let proof = prove(&entry.puzzle);
    match (fault_of(entry, proof.as_ref()), proof) {
        (None, Ok(proven)) => Ok(proven),
        (fault, _) => Err(fault.expect("a puzzle without a proof has a fault")),
    }
}

/// What [`prove_entry`] finds wrong with an entry whose proof is already known.
pub(crate) fn fault_of(entry: &Entry, proof: Result<&Proven, &Unproven>) -> Option<Error> {
    let error = match proof {
        Err(unproven) => unproven.explain(&entry.puzzle),
        Ok(proven) => explain::wrong_solution(
            proven,
            entry
                .solution
                .as_ref()
                .filter(|it| **it != proven.solution)?,
        ),
    };
    Some(entry.blame(error))
}

fn clashes(puzzle: &Puzzle) -> Vec<Clash> {
    let givens = puzzle.givens();
    let mut clashes = Vec::new();
    for house in puzzle.rules().houses() {
        let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in house.cells().iter().filter_map(|&cell| givens.get(cell)) {
            repeated |= seen & DigitSet::only(digit);
            seen.insert(digit);
        }
        clashes.extend(repeated.iter().map(|digit| {
            let cells = house.cells().iter().copied();
            Clash {
                digit,
                house: house.clone(),
                cells: cells.filter(|&c| givens.get(c) == Some(digit)).collect(),
            }
        }));
    }
    clashes
}
