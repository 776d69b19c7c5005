//! The words that a book prints for difficulty.

use std::ops::RangeInclusive;

use super::Rating;
use crate::choice::spelled_by_name;
use crate::model::{Puzzle, RuleSet, Shape};

/// A band of [ratings](Rating), named for what the solver has to know.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Scanning boxes, with at least half of the cells given; with cages or marks, a third.
    Beginner,
    /// Scanning boxes, with fewer given.
    Easy,
    /// Singles, and direct pointing, claiming and hidden pairs; no pencil marks.
    Medium,
    /// Locked candidates, pairs, triples, X-wings and swordfish.
    Hard,
    /// Wings, unique rectangles and quads.
    Expert,
    /// Chains, or more.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Self] = &[
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Extreme,
    ];

    /// Its name in files, flags and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }

    /// The ratings of its puzzles. Beginner and easy share theirs, and differ in their givens.
    pub fn ratings(self) -> RangeInclusive<Rating> {
        let (least, most) = match self {
            Self::Beginner | Self::Easy => (10, 12),
            Self::Medium => (15, 23),
            Self::Hard => (25, 40),
            Self::Expert => (42, 64),
            Self::Extreme => (65, Rating::MAX.tenths()),
        };
        Rating::from_tenths(least)..=Rating::from_tenths(most)
    }

    /// The fewest givens of a beginner's puzzle.
    pub(crate) fn beginner_givens(shape: Shape, rules: RuleSet) -> usize {
        shape.cell_count().div_ceil(rules.traits().beginner_share)
    }

    /// The level of a puzzle with this rating.
    pub(crate) fn of(rating: Rating, puzzle: &Puzzle) -> Self {
        let is_begun = puzzle.givens().filled_count()
            >= Self::beginner_givens(puzzle.shape(), puzzle.rules().set());
        let mut levels = Self::ALL.iter().copied();
        match levels.find(|level| rating <= *level.ratings().end()) {
            Some(Self::Beginner) if !is_begun => Self::Easy,
            level => level.unwrap_or(Self::Extreme),
        }
    }
}

spelled_by_name!(Level, "level");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_part_at_their_ratings_and_at_half_the_cells() {
        let level = |tenths, givens: &str| {
            Level::of(Rating::from_tenths(tenths), &givens.parse().unwrap()).name()
        };
        assert_eq!(level(12, "1234 3412 .... ...."), "beginner");
        assert_eq!(
            [12, 15, 23, 25, 40, 42, 62, 65].map(|tenths| level(tenths, "1234 341. .... ....")),
            [
                "easy", "medium", "medium", "hard", "hard", "expert", "expert", "extreme"
            ]
        );
    }
}
