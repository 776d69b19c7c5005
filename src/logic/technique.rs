//! The techniques, by name.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Rating;
use crate::model::{ClueKind, RuleSet};
use crate::variant::Absence;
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
            /// Every technique: the classic ones in the order in which the solver tries them, and then
            /// those for cages and marks.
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

            /// The ratings that its steps can have. A puzzle with cages or marks rates some classic
            /// steps lower: see [`ratings_under`](Self::ratings_under).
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
    /// A cage or an arrow has one empty cell.
    LastInSum: "last-in-sum", "Last cell of a sum", 10..=10;
    /// Marked cells lose the digits of the other parity.
    Parity: "parity", "Parity", 10..=10;
    /// The size and the sum of a cage allow one set of digits.
    SingleCombination: "single-combination", "Single combination", 11..=11;
    /// A digit has no partner across a mark: 1.1 beside a filled cell, 1.2 by the mark alone, and
    /// else 1.5.
    MarkedPair: "marked-pair", "Marked pair", 11..=15;
    /// Digits that must rise leave no room for the least or the greatest candidates.
    RisingDigits: "rising-digits", "Rising digits", 12..=12;
    /// A digit would need a mark that is not there: 1.2 beside a filled cell, and else 2.2.
    MissingMark: "missing-mark", "Missing mark", 12..=22;
    /// A digit is in no set with the sum of its cage (1.2), or in none that the candidates allow (1.5).
    Combinations: "combinations", "Combinations", 12..=15;
    /// A sum has two empty cells, and a candidate of one lacks its partner in the other.
    SumPartners: "sum-partners", "Partners in a sum", 12..=12;
    /// A candidate is too small or too large for an arrow, whatever its other cells take.
    SumLimits: "sum-limits", "Limits of a sum", 12..=12;
    /// Cages miss or exceed a house (1.2), or several (1.6), by one empty cell.
    InnieOutie: "innie-outie", "Innie or outie", 12..=16;
    /// Every way to fill a cage, an arrow or a marked pair has a digit.
    NeededDigit: "needed-digit", "Needed digit", 17..=17;
    /// Houses cut a cage into two parts with known sums.
    CageSplitting: "cage-splitting", "Cage splitting", 25..=25;
    /// Cages miss or exceed houses by two empty cells (2.6), three (4.2) or four (4.8).
    SeveralInnies: "several-innies", "Several innies or outies", 26..=48;
    /// A candidate cannot meet all the marks of its cell at once.
    LinkedMarks: "linked-marks", "Linked marks", 27..=27;
    /// No way to fill three cells of a sum (2.8), or more (3.3), has a candidate.
    HardCombinations: "hard-combinations", "Hard combinations", 28..=33;
    /// A house has a digit only inside one cage, whose sets without it go.
    Overlap: "overlap", "Overlap", 30..=30;
    /// A set of a cage would leave nothing for another cage or cell that it sees.
    CageComparison: "cage-comparison", "Cage comparison", 43..=43;
    /// Cages miss houses by some cells and exceed them by others, whose difference is known.
    InnieDifference: "innie-difference", "Innies less outies", 55..=60;
    /// Dynamic chains that use cages and marks on the way.
    ClueChains: "clue-chains", "Chains through clues", 70..=100;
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
        self > Self::NakedSingle && !matches!(self, Self::LastInSum | Self::InnieOutie)
    }

    /// Whether only puzzles with cages or marks have it.
    pub(crate) fn needs_clues(self) -> bool {
        self >= Self::LastInSum
    }

    /// The ratings that its steps can have under these rules, if they can have any.
    ///
    /// Whoever solves a puzzle with cages or marks keeps pencil marks from the start. So there the
    /// direct steps fall away, and the plainest steps with pencil marks are rated lower.
    pub fn ratings_under(self, rules: RuleSet) -> Option<RangeInclusive<Rating>> {
        use ClueKind::{Arrow, Bar, Black, Cage, Even, Greater, Odd, Thermo, V, White, X};
        let has = |kinds: &[ClueKind]| kinds.iter().any(|&it| rules.carrier(it).is_some());
        let has_marks = has(&[Bar, White, Black, X, V]);
        let applies = match self {
            Self::Intersection => {
                !rules.without_regions().without_clues().is_empty() || has(&[Cage])
            }
            _ if self.needs_deadly_patterns() => rules.traits().has_deadly_patterns,
            _ if !rules.has_clues() => return (!self.needs_clues()).then(|| self.ratings()),
            Self::LastInSum | Self::SumPartners | Self::HardCombinations => has(&[Cage, Arrow]),
            Self::Parity => has(&[Odd, Even]),
            Self::MarkedPair => has_marks,
            Self::RisingDigits => has(&[Greater, Thermo]),
            Self::MissingMark => rules.iter().any(|it| it.absence() == Absence::IsClue),
            Self::SumLimits => has(&[Arrow]),
            Self::NeededDigit => has_marks || has(&[Cage, Arrow]),
            Self::LinkedMarks => has_marks || has(&[Greater, Thermo]),
            Self::ClueChains => true,
            _ if self.needs_clues() => has(&[Cage]),
            Self::DirectPointing
            | Self::DirectClaiming
            | Self::DirectHiddenPair
            | Self::DirectHiddenTriple
            | Self::AlignedPair => false,
            _ => self < Self::AlignedTriplet,
        };
        let own = self.rating_with_clues().filter(|_| rules.has_clues());
        applies.then(|| own.map_or(self.ratings(), |it| it..=it))
    }

    /// The rating that takes the place of its classic ones in a puzzle with cages or marks.
    pub(super) const fn rating_with_clues(self) -> Option<Rating> {
        Some(Rating::from_tenths(match self {
            Self::HiddenSingle | Self::NakedSingle => 11,
            Self::Pointing => 18,
            Self::Claiming => 19,
            Self::Intersection => 20,
            Self::NakedPair => 21,
            Self::HiddenPair => 23,
            _ => return None,
        }))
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
