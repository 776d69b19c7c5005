//! What the solve path says of a puzzle.

use super::board::Board;
use super::techniques::{self, Single, Work};
use super::{Level, Rating, Step, Technique, effort};
use crate::model::Puzzle;
use crate::solve::Proven;

/// How hard a puzzle is.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// The rating of its hardest step; `None` if the puzzle is beyond the techniques.
    pub rating: Option<Rating>,
    /// The band of that rating; extreme if it has none.
    pub level: Level,
    /// An estimate of a person's solving time, in minutes, to a tenth.
    pub effort: f64,
    /// The technique of its hardest step; `None` if it has no rating, or no empty cell.
    pub hardest: Option<Technique>,
    used: u64,
}

impl Grade {
    /// Whether the solve path has a step of this technique.
    pub fn uses(&self, technique: Technique) -> bool {
        self.used & 1 << technique as u8 != 0
    }
}

/// Grades a puzzle by the steps that it takes.
pub fn grade(proven: &Proven) -> Grade {
    Rated::follow(proven.puzzle(), Rating::MAX).grade(proven.puzzle())
}

/// The grade of a puzzle that is known to be unique, or `None` as soon as it needs a step over `cap`.
pub(crate) fn grade_up_to(puzzle: &Puzzle, cap: Rating) -> Option<Grade> {
    rate_up_to(puzzle, cap).map(|rated| rated.grade(puzzle))
}

/// As [`grade_up_to`] without the effort, which costs more than the rating of an easy puzzle.
pub(crate) fn rate_up_to(puzzle: &Puzzle, cap: Rating) -> Option<Rated> {
    Some(Rated::follow(puzzle, cap)).filter(|rated| rated.solved)
}

/// A solve path, in brief.
#[derive(Debug, Clone)]
pub(crate) struct Rated {
    pub rating: Rating,
    pub level: Level,
    pub hardest: Option<Technique>,
    used: u64,
    solved: bool,
    /// The steps other than hidden singles.
    harder_steps: Vec<Step>,
}

impl Rated {
    /// Follows the path until the grid is full or no step up to `cap` is left.
    fn follow(puzzle: &Puzzle, cap: Rating) -> Self {
        let mut rated = Self {
            rating: Rating::ZERO,
            level: Level::Extreme,
            hardest: None,
            used: 0,
            solved: false,
            harder_steps: Vec::new(),
        };
        let (mut board, mut work) = (Board::new(puzzle), Work::default());
        while !board.is_solved() {
            if let Some(single) = Single::find(&board) {
                if single.rating > cap {
                    return rated;
                }
                rated.note(single.technique, single.rating);
                board.place(single.cell, single.digit);
            } else if let Some(step) = techniques::find(&board, cap, &mut work) {
                rated.note(step.technique, step.rating);
                board.apply(&step);
                rated.harder_steps.push(step);
            } else {
                return rated;
            }
        }
        rated.solved = true;
        rated.level = Level::of(rated.rating, puzzle.givens());
        rated
    }

    fn note(&mut self, technique: Technique, rating: Rating) {
        self.used |= 1 << technique as u8;
        if rating > self.rating {
            (self.rating, self.hardest) = (rating, Some(technique));
        }
    }

    /// Whether the solve path has a step of this technique.
    pub fn uses(&self, technique: Technique) -> bool {
        self.used & 1 << technique as u8 != 0
    }

    /// Adds the effort, for the puzzle that was rated.
    pub fn grade(&self, puzzle: &Puzzle) -> Grade {
        Grade {
            rating: self.solved.then_some(self.rating),
            level: self.level,
            effort: effort::minutes(puzzle, &self.harder_steps),
            hardest: self.hardest.filter(|_| self.solved),
            used: self.used,
        }
    }
}
