//! How a unique puzzle measures up to its order.

use std::fmt;

use super::requirements::{Requirements, is_large};
use super::solvers::Solvers;
use crate::logic::{self, Rated, Technique};
use crate::model::{Puzzle, Rule};

/// What a given too many or too few counts for, in tenths of a rating.
const GIVEN: usize = 5;

#[derive(Debug, Clone)]
pub(super) struct Score {
    /// 0 if the puzzle meets the order; otherwise, the lower the nearer.
    pub distance: usize,
    /// Its solve path, if the order has a limit on that and the puzzle keeps within it.
    pub rated: Option<Rated>,
    pub idle_rule: Option<Rule>,
    givens: usize,
    is_too_hard: bool,
    unused: Option<Technique>,
    spare: usize,
}

impl Score {
    pub fn of(puzzle: &Puzzle, target: &Requirements, solvers: &mut Solvers) -> Self {
        let ratings = target.ratings.as_ref();
        let rated = ratings.and_then(|ratings| logic::rate_up_to(puzzle, *ratings.end()));
        Self::of_rated(puzzle, rated, target, solvers)
    }

    /// The same for a puzzle whose solve path is known, as far as the order lets it go.
    pub fn of_rated(
        puzzle: &Puzzle,
        rated: Option<Rated>,
        target: &Requirements,
        solvers: &mut Solvers,
    ) -> Self {
        let ratings = target.ratings.as_ref();
        let is_too_hard = ratings.is_some() && rated.is_none();
        let givens = puzzle.givens().filled_count();
        let miscount = givens.abs_diff(givens.clamp(*target.givens.start(), *target.givens.end()));
        // A dig with no limit on the rating, and no long search, has tried every given already.
        let is_in_doubt = target.minimal && (ratings.is_some() || is_large(target.shape));
        let spare = if is_in_doubt {
            solvers.spare_givens(puzzle.givens())
        } else {
            0
        };
        let rest = GIVEN * (miscount + spare)
            + rated.as_ref().map_or(0, |rated| target.shortfall(rated))
            + usize::from(is_too_hard) * 100;
        let idle_rule = (rest == 0)
            .then(|| solvers.idle_rule(puzzle.givens()))
            .flatten();
        Self {
            distance: rest + usize::from(idle_rule.is_some()),
            unused: (target.technique).filter(|&t| rated.as_ref().is_some_and(|r| !r.uses(t))),
            rated,
            idle_rule,
            givens,
            is_too_hard,
            spare,
        }
    }

    /// Keeps the nearer of two.
    pub fn note_in(&self, nearest: &mut Option<Self>) {
        if nearest
            .as_ref()
            .is_none_or(|best| self.distance < best.distance)
        {
            *nearest = Some(self.clone());
        }
    }
}

impl Requirements {
    /// How much too easy a solve path is, in tenths of a rating; at least 1 if it lacks the technique.
    pub fn shortfall(&self, rated: &Rated) -> usize {
        let least = self
            .ratings
            .as_ref()
            .map_or(0, |ratings| ratings.start().tenths());
        usize::from(least.saturating_sub(rated.rating.tenths()))
            + usize::from(
                self.technique
                    .is_some_and(|technique| !rated.uses(technique)),
            )
    }
}

/// What follows "a puzzle that".
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "has {} givens", self.givens)?;
        if self.spare > 0 {
            write!(f, ", of which {} could go", self.spare)?;
        }
        if let Some(Rated { rating, level, .. }) = &self.rated {
            write!(f, " and is rated {rating} ({level})")?;
        }
        match (self.unused, self.idle_rule) {
            _ if self.is_too_hard => f.write_str(", but is too hard"),
            (Some(technique), _) => write!(f, ", but does not use {technique}"),
            (None, Some(rule)) if rule.overlap().is_some() => {
                f.write_str(", but has a grid that can be solved by itself")
            }
            (None, Some(rule)) => write!(f, ", but does not need the {rule} rule"),
            (None, None) => Ok(()),
        }
    }
}
