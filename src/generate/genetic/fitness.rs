//! What makes one puzzle fitter than another.

use std::cmp::Reverse;

use crate::generate::Goal;
use crate::generate::standing::Standing;
use crate::logic::{self, Rating};
use crate::model::Puzzle;

/// The lower the fitter. Fields count in their order, and a later one only breaks ties.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fitness {
    /// How far the puzzle is from the rest of the order: its level, its givens, needing its rules.
    distance: usize,
    /// Its rating, if that is the goal.
    rating: Reverse<Option<Rating>>,
    givens: usize,
}

impl Fitness {
    pub fn of(puzzle: &Puzzle, standing: &Standing, goal: Goal) -> Self {
        let rating = match (goal, &standing.rated) {
            (Goal::FewestGivens, _) => None,
            (Goal::Hardest, Some(rated)) => Some(rated.rating),
            (Goal::Hardest, None) => {
                logic::rate_up_to(puzzle, Rating::MAX).map(|rated| rated.rating)
            }
        };
        Self {
            distance: standing.distance,
            rating: Reverse(rating),
            givens: puzzle.givens().filled_count(),
        }
    }

    pub fn rating(self) -> Option<Rating> {
        self.rating.0
    }
}
