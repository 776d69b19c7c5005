//! What makes one puzzle fitter than another.

use std::cmp::Reverse;

use crate::generate::Goal;
use crate::generate::score::Score;
use crate::logic::{self, Rating};
use crate::model::Puzzle;

/// The lower the fitter. Fields count in their order, and a later one only breaks ties.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fitness {
    /// How far the puzzle is from the rest of the order: its level, its givens, needing its rules.
    distance: usize,
    /// Its rating, if that is the goal.
    rating: Reverse<Option<Rating>>,
    /// In tenths of a minute. Ratings rise in rare jumps, and this tells equals apart meanwhile.
    effort: Reverse<u32>,
    givens: usize,
}

impl Fitness {
    pub fn of(puzzle: &Puzzle, score: &Score, goal: Goal) -> Self {
        let rated = || (score.rated.clone()).or_else(|| logic::rate_up_to(puzzle, Rating::MAX));
        let grade = match goal {
            Goal::FewestGivens => None,
            Goal::Hardest => rated().map(|rated| rated.grade(puzzle)),
        };
        Self {
            distance: score.distance,
            rating: Reverse(grade.and_then(|grade| grade.rating)),
            effort: Reverse(grade.map_or(0, |grade| (grade.effort * 10.0).round() as u32)),
            givens: puzzle.givens().filled_count(),
        }
    }

    pub fn rating(self) -> Option<Rating> {
        self.rating.0
    }
}
