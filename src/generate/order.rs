//! What can be asked for.

use std::ops::RangeInclusive;

use super::Symmetry;
use crate::logic::{Level, Rating, Technique};
use crate::model::{Regions, RuleSet, Shape};

/// The puzzles wanted. The default is any classic 9x9 with rotational symmetry.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Order {
    /// The size of the grid.
    pub shape: Shape,
    /// The variant rules. Each puzzle needs its diagonals, colours and windows to be unique.
    pub rules: RuleSet,
    /// The regions of every puzzle; it implies kikagaku. Without it, each gets random ones.
    pub layout: Option<Regions>,
    /// The level. Unless other fields say otherwise, beginner has 50 to 60% of the cells given,
    /// and extreme stops at a rating of 7.5.
    pub level: Option<Level>,
    /// The least and the greatest rating.
    pub rating: Option<RangeInclusive<Rating>>,
    /// The pattern of the givens: by default rotational, but none for minimal and evolved puzzles.
    pub symmetry: Option<Symmetry>,
    /// The least and the greatest number of givens.
    pub givens: Option<RangeInclusive<usize>>,
    /// Whether the puzzle must lose its uniqueness with any one given.
    pub minimal: bool,
    /// A step that the solve path must use.
    pub technique: Option<Technique>,
    /// How to search.
    pub method: Method,
    /// What the genetic method breeds for; by default the fewest givens.
    pub goal: Option<Goal>,
    /// The most generations that the genetic method may take.
    pub generations: Option<u32>,
    /// The most digs, or whole evolutions, that one puzzle may take.
    pub tries: Option<u64>,
}

impl Default for Order {
    fn default() -> Self {
        Self {
            shape: Shape::NINE,
            rules: RuleSet::CLASSIC,
            layout: None,
            level: None,
            rating: None,
            symmetry: None,
            givens: None,
            minimal: false,
            technique: None,
            method: Method::Dig,
            goal: None,
            generations: None,
            tries: None,
        }
    }
}

/// Gives a choice its list, its names, `FromStr` and `Display`.
macro_rules! named_choice {
    ($choice:ident, $what:literal, $($variant:ident: $name:literal),+) => {
        impl $choice {
            #[doc = concat!("Every ", $what, ".")]
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// Its name in flags and book files.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        crate::choice::spelled_by_name!($choice, $what);
    };
}

/// A way to search for puzzles.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Fill a grid at random, and take givens away.
    #[default]
    Dig,
    /// Breed a population of puzzles towards a [`Goal`].
    Genetic,
}

/// What the genetic method breeds for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// As few givens as can be.
    #[default]
    FewestGivens,
    /// As high a rating as can be.
    Hardest,
}

named_choice!(Method, "method", Dig: "dig", Genetic: "genetic");
named_choice!(Goal, "goal", FewestGivens: "fewest-givens", Hardest: "hardest");
named_choice!(Symmetry, "symmetry", None: "none", Rotational: "rotational", Mirror: "mirror",
    Diagonal: "diagonal", FourFold: "four-fold");
