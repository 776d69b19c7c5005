//! The givens that could be the one that was mistyped, in a puzzle without exactly one solution.

use super::Solver;
use super::explain::GLANCE;
use crate::model::{Cell, Digit, Puzzle};

/// Each given is in one list at most.
#[derive(Default)]
pub(crate) struct Suspects {
    /// Without one of these, the puzzle has one solution.
    pub surplus: Vec<(Cell, Digit)>,
    /// With another digit for one of these, it has one.
    pub mistyped: Vec<(Cell, Digit)>,
    /// Without one of these it has several, and no other digit there leaves just one.
    pub loosening: Vec<(Cell, Digit)>,
    /// The search could not tell.
    pub undecided: Vec<(Cell, Digit)>,
}

impl Suspects {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let (mut solver, mut suspects) = (Solver::new(puzzle.rules()), Self::default());
        let mut grid = puzzle.givens().clone();
        for (cell, digit) in puzzle.givens().filled() {
            let mut solutions_with = |other| {
                grid.set(cell, other);
                solver.count(&grid, 2, GLANCE).ok()
            };
            let list = match solutions_with(None) {
                Some(0) => None,
                Some(1) => Some(&mut suspects.surplus),
                Some(_) => {
                    let others = puzzle.shape().digits().iter().filter(|&it| it != digit);
                    let mut counts = others.map(|it| solutions_with(Some(it)));
                    Some(match counts.find(|count| matches!(count, Some(1) | None)) {
                        Some(Some(_)) => &mut suspects.mistyped,
                        Some(None) => &mut suspects.undecided,
                        None => &mut suspects.loosening,
                    })
                }
                None => Some(&mut suspects.undecided),
            };
            list.into_iter().for_each(|list| list.push((cell, digit)));
            grid.set(cell, Some(digit));
        }
        suspects
    }
}
