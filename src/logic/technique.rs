//! The techniques, by name.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Rating;
use crate::{Error, Result};

/// Declares each technique once: its name, its title, and its least and greatest rating in tenths.
macro_rules! techniques {
    ($($(#[$doc:meta])* $variant:ident: $name:literal, $title:literal, $least:literal..=$most:literal;)*) => {
        /// A kind of deduction.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $variant,)*
        }

        impl Technique {
            /// Every technique, in the order in which the solver tries them.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in flags, files and JSON: `x-wing`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// Its name at the start of a sentence: `X-wing`.
            pub fn title(self) -> &'static str {
                match self {
                    $(Self::$variant => $title,)*
                }
            }

            /// The ratings that its steps can have.
            pub const fn ratings(self) -> RangeInclusive<Rating> {
                match self {
                    $(Self::$variant => Rating::from_tenths($least)..=Rating::from_tenths($most),)*
                }
            }
        }
    };
}

techniques! {
    /// A house has one empty cell.
    LastCell: "last-cell", "Last cell", 10..=10;
    /// A digit has one place in a house: 1.2 in a box or region, 1.5 elsewhere.
    HiddenSingle: "hidden-single", "Hidden single", 12..=15;
    /// Pointing that leaves a hidden single in another box.
    DirectPointing: "direct-pointing", "Direct pointing", 17..=17;
    /// Claiming that leaves a hidden single in a parallel line.
    DirectClaiming: "direct-claiming", "Direct claiming", 19..=19;
    /// A hidden pair that leaves a hidden single in its house.
    DirectHiddenPair: "direct-hidden-pair", "Direct hidden pair", 20..=20;
    /// A cell has one candidate.
    NakedSingle: "naked-single", "Naked single", 23..=23;
    /// A hidden triple that leaves a hidden single in its house.
    DirectHiddenTriple: "direct-hidden-triple", "Direct hidden triple", 25..=25;
    /// A digit's places in a box lie in one line.
    Pointing: "pointing", "Pointing", 26..=26;
    /// A digit's places in a line lie in one box.
    Claiming: "claiming", "Claiming", 28..=28;
    /// Pointing or claiming with a diagonal, a colour or a window; or a cell that sees all of a
/// digit's places in a house by another rule.
    Intersection: "intersection", "Intersection", 29..=29;
    /// Two cells of a house have two candidates between them.
    NakedPair: "naked-pair", "Naked pair", 30..=30;
    /// A digit's places in two lines lie in two crossing lines.
    XWing: "x-wing", "X-wing", 32..=32;
    /// Two digits have two places in a house between them.
    HiddenPair: "hidden-pair", "Hidden pair", 34..=34;
    /// Three cells of a house have three candidates between them.
    NakedTriple: "naked-triple", "Naked triple", 36..=36;
    /// A digit's places in three lines lie in three crossing lines.
    Swordfish: "swordfish", "Swordfish", 38..=38;
    /// Three digits have three places in a house between them.
    HiddenTriple: "hidden-triple", "Hidden triple", 40..=40;
    /// A cell `xy` sees cells `xz` and `yz`.
    XyWing: "xy-wing", "XY-wing", 42..=42;
    /// A cell `xyz` sees cells `xz` and `yz`.
    XyzWing: "xyz-wing", "XYZ-wing", 44..=44;
    /// Four cells must not be left with two digits that could swap.
    UniqueRectangle: "unique-rectangle", "Unique rectangle", 45..=51;
    /// The same with six cells or more.
    UniqueLoop: "unique-loop", "Unique loop", 46..=56;
    /// Four cells of a house have four candidates between them.
    NakedQuad: "naked-quad", "Naked quad", 50..=50;
    /// A digit's places in four lines lie in four crossing lines.
    Jellyfish: "jellyfish", "Jellyfish", 52..=52;
    /// Four digits have four places in a house between them.
    HiddenQuad: "hidden-quad", "Hidden quad", 54..=54;
    /// The grid must not be left with two candidates in each cell and two places for each digit.
    Bug: "bug", "Bivalue universal grave", 56..=62;
    /// Every way to fill two cells with a candidate in one of them empties a third.
    AlignedPair: "aligned-pair", "Aligned pair exclusion", 62..=62;
    /// A closed chain on one digit.
    XCycle: "x-cycle", "X-cycle", 65..=75;
    /// A closed chain of cells with two candidates.
    YCycle: "y-cycle", "Y-cycle", 65..=75;
    /// An assumption refutes itself along a chain on one digit.
    XChain: "x-chain", "X-chain", 66..=76;
    /// A closed chain with links of both kinds.
    MixedCycle: "mixed-cycle", "Mixed cycle", 70..=80;
    /// An assumption refutes itself along a chain with any links.
    ForcingChain: "forcing-chain", "Forcing chain", 70..=80;
    /// Aligned pair exclusion with three cells.
    AlignedTriplet: "aligned-triplet", "Aligned triplet exclusion", 75..=75;
    /// An assumption leads to a contradiction on one digit.
    Nishio: "nishio", "Nishio", 75..=90;
    /// Every candidate of a cell, or every place of a digit in a house, has the same consequence.
    MultipleChains: "multiple-chains", "Multiple forcing chains", 80..=95;
    /// Forcing chains whose links may rest on several earlier ones.
    DynamicChains: "dynamic-chains", "Dynamic forcing chains", 85..=115;
    /// Dynamic chains that use locked candidates, pairs and X-wings on the way.
    DynamicChainsPlus: "dynamic-chains-plus", "Dynamic forcing chains plus", 90..=120;
}

impl Technique {
    /// The rating of its simplest steps.
    pub(super) const fn base_rating(self) -> Rating {
        *self.ratings().start()
    }

    /// Whether it supposes that two digits can swap wherever the houses let them.
    pub(crate) fn needs_deadly_patterns(self) -> bool {
        matches!(self, Self::UniqueRectangle | Self::UniqueLoop | Self::Bug)
    }

    /// Whether a person needs pencil marks for it.
    pub fn needs_pencil_marks(self) -> bool {
        self > Self::NakedSingle
    }
}

/// Reads the name or the title, in either case.
impl FromStr for Technique {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let techniques = Self::ALL.iter().copied();
        let is_named = |technique: &Self| {
            [technique.name(), technique.title()]
                .iter()
                .any(|known| known.eq_ignore_ascii_case(name))
        };
        (techniques.clone().find(is_named))
            .ok_or_else(|| Error::unknown("technique", name, techniques.map(Self::name)))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
