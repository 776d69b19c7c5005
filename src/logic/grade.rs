//! What the solve path says of a puzzle.

use super::board::Board;
use super::techniques::{self, ChainWork, Single};
use super::{Level, Rating, Step, Technique, effort};
use crate::model::{CellSet, Puzzle};
use crate::solve::Proven;
use crate::{Progress, Result, Unwatched};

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
    Rated::follow(proven.puzzle(), Rating::MAX, &Unwatched).grade(proven.puzzle())
}

/// As [`grade`], for a caller that may lose interest.
pub fn grade_watched(proven: &Proven, progress: &dyn Progress) -> Result<Grade> {
    let rated = Rated::follow(proven.puzzle(), Rating::MAX, progress);
    progress.checkpoint()?;
    Ok(rated.grade(proven.puzzle()))
}

/// The figures that the effort is a weighted sum of, for `examples/fit_effort.rs`. They may change.
#[doc(hidden)]
pub fn effort_figures(proven: &Proven) -> [f64; 2] {
    Rated::follow(proven.puzzle(), Rating::MAX, &Unwatched).effort_figures(proven.puzzle())
}

/// The rating of a puzzle that is known to be unique, or `None` as soon as it needs a step over `cap`.
pub(crate) fn rate_up_to(puzzle: &Puzzle, cap: Rating) -> Option<Rated> {
    Some(Rated::follow(puzzle, cap, &Unwatched)).filter(|rated| rated.solved)
}

/// The same, or where the steps up to `cap` end. With cages or marks no step takes the solution to
/// be unique, so the puzzle need not be known to be: one that they solve is.
pub(crate) fn rate_or_stall(puzzle: &Puzzle, cap: Rating) -> Result<Rated, Stall> {
    let mut board = Board::new(puzzle);
    let rated = Rated::follow_on(&mut board, puzzle, cap, &Unwatched);
    rated.solved.then_some(rated).ok_or_else(|| Stall {
        empty: board.empty,
        candidates: board.holders.iter().map(CellSet::len).sum(),
    })
}

/// What is left of a puzzle when the steps run out.
pub(crate) struct Stall {
    pub empty: CellSet,
    pub candidates: usize,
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
    fn follow(puzzle: &Puzzle, cap: Rating, progress: &dyn Progress) -> Self {
        Self::follow_on(&mut Board::new(puzzle), puzzle, cap, progress)
    }

    fn follow_on(board: &mut Board, puzzle: &Puzzle, cap: Rating, progress: &dyn Progress) -> Self {
        let mut rated = Self {
            rating: Rating::ZERO,
            level: Level::Extreme,
            hardest: None,
            used: 0,
            solved: false,
            harder_steps: Vec::new(),
        };
        let mut work = ChainWork::default();
        while !board.is_solved() {
            if let Some(single) = Single::find(board) {
                if single.rating > cap {
                    return rated;
                }
                rated.note(single.technique, single.rating);
                board.place(single.cell, single.digit);
            } else if let Some(step) = techniques::find(board, cap, &mut work) {
                rated.note(step.technique, step.rating);
                board.apply(&step);
                rated.harder_steps.push(step);
                if progress.is_cancelled() {
                    return rated;
                }
            } else {
                return rated;
            }
        }
        rated.solved = true;
        rated.level = Level::of(rated.rating, puzzle);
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

    fn effort_figures(&self, puzzle: &Puzzle) -> [f64; 2] {
        let rating = if self.solved {
            self.rating
        } else {
            Rating::MAX
        };
        effort::figures(puzzle, rating, &self.harder_steps)
    }

    /// Adds the effort, for the puzzle that was rated.
    pub fn grade(&self, puzzle: &Puzzle) -> Grade {
        Grade {
            rating: self.solved.then_some(self.rating),
            level: self.level,
            effort: match puzzle.rules().set().has_clues() {
                true => effort::minutes_with_clues(puzzle, &self.harder_steps),
                false => effort::minutes(self.effort_figures(puzzle)),
            },
            hardest: self.hardest.filter(|_| self.solved),
            used: self.used,
        }
    }
}
