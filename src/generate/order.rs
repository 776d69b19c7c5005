//! What can be asked for.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::Symmetry;
use crate::logic::{Level, Rating, Technique};
use crate::model::{Regions, RuleSet, Shape};

/// The puzzles wanted. The default is any classic 9x9 with rotational symmetry.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Order {
    /// The size of the grid, or of each where the rules have them overlap.
    pub shape: Shape,
    /// The variant rules. Each puzzle needs all of them to be unique.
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

impl Order {
    /// Whether it asks for no more than a classic 9x9 up to expert, which takes a millisecond or two.
    pub(crate) fn is_plain(&self) -> bool {
        let usual = Self {
            level: self.level,
            symmetry: self.symmetry,
            ..Self::default()
        };
        *self == usual && self.level < Some(Level::Extreme)
    }

    /// The order as a user means it, who may have left out the `size` and the `method`: a layout has a
    /// size and needs its rule, and only breeding has a goal and generations.
    #[must_use]
    pub(crate) fn completed(self, size: Option<Shape>, method: Option<Method>) -> Self {
        let is_bred = self.goal.is_some() || self.generations.is_some();
        Self {
            shape: size
                .or(self.layout.as_ref().map(Regions::shape))
                .unwrap_or(Shape::NINE),
            rules: if self.layout.is_some() {
                self.rules.with_regions()
            } else {
                self.rules
            },
            method: method
                .or(is_bred.then_some(Method::Genetic))
                .unwrap_or_default(),
            ..self
        }
    }

    /// The symmetry, if none is asked for.
    pub(super) fn usual_symmetry(&self) -> Symmetry {
        match self.minimal || self.method == Method::Genetic {
            true => Symmetry::None,
            false => Symmetry::Rotational,
        }
    }

    /// What describes the puzzles, by the keys of a chapter. Random streams and locks rest on it,
    /// so one order has one spelling: a setting at its default is left out, which also lets later
    /// releases add settings. The tries are only a budget.
    pub(crate) fn settings(&self) -> Vec<(&'static str, String)> {
        fn shown(value: Option<impl Display>) -> Option<String> {
            value.map(|value| value.to_string())
        }
        fn ends(range: &RangeInclusive<impl Display>) -> String {
            format!("{}..{}", range.start(), range.end())
        }
        let rules = match self.layout {
            Some(_) => self.rules.with_regions(),
            None => self.rules,
        };
        let symmetry = self.symmetry.filter(|&it| it != self.usual_symmetry());
        let method = Some(self.method).filter(|&it| it != Method::default());
        let settings = [
            ("size", shown(Some(self.shape.size()))),
            ("rules", shown(Some(rules).filter(|it| !it.is_empty()))),
            ("layout", self.layout.as_ref().map(region_letters)),
            ("level", shown(self.level)),
            ("rating", self.rating.as_ref().map(ends)),
            ("symmetry", shown(symmetry)),
            ("givens", self.givens.as_ref().map(ends)),
            ("minimal", shown(self.minimal.then_some(true))),
            ("technique", shown(self.technique)),
            ("method", shown(method)),
            ("goal", shown(self.goal.filter(|&it| it != Goal::default()))),
            ("generations", shown(self.generations)),
        ];
        let given = |(key, value): (_, Option<_>)| Some((key, value?));
        settings.into_iter().filter_map(given).collect()
    }
}

/// The regions by their order of appearance, so that their labels do not matter.
fn region_letters(layout: &Regions) -> String {
    let letter = |cell| char::from(b'a' + layout.number(cell) as u8);
    layout.shape().cells().map(letter).collect()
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
