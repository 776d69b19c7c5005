//! One deduction, as data.

use super::{Rating, Technique};
use crate::model::{Cell, Digit, DigitSet};

/// One deduction: what it rests on, and what it places or removes.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The kind of deduction.
    pub technique: Technique,
    /// Its difficulty.
    pub rating: Rating,
    /// The houses that it rests on, as positions in [`Rules::houses`](crate::model::Rules::houses).
    ///
    /// | Technique | Houses |
    /// |---|---|
    /// | last cell, hidden single, pairs, triples, quads | the one house |
    /// | pointing, claiming, intersection | where the digit is confined, then where it is removed |
    /// | direct pointing and claiming | those two, then the house of the single |
    /// | X-wing, swordfish, jellyfish | the lines that confine the digit, then as many that cross them |
    /// | uniqueness of types 3 and 4; chains from each place in a house | that house |
    /// | innies, outies and cage splitting | the houses that are added up |
    /// | overlap | the house that has the digit only in the cage |
    pub houses: Vec<usize>,
    /// The cells and digits that it rests on. The pivot of a wing comes first.
    pub pattern: Vec<(Cell, DigitSet)>,
    /// The digit that it places.
    pub placement: Option<(Cell, Digit)>,
    /// The candidates that it removes, in reading order. A step places or removes, never both.
    pub removals: Vec<(Cell, DigitSet)>,
    /// How the conclusion follows, where the pattern does not show it.
    pub argument: Argument,
}

/// How the conclusion of a [`Step`] follows.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Argument {
    /// From the pattern and the houses alone.
    Pattern,
    /// The pattern alone would allow two solutions, so one of the `extras` holds.
    Uniqueness {
        /// The candidates that the cells have beyond the pattern.
        extras: Vec<(Cell, DigitSet)>,
        /// What follows from that.
        escape: Escape,
    },
    /// No way to fill the cells of the pattern may leave one of these cells without a candidate.
    Exclusion(Vec<(Cell, DigitSet)>),
    /// From the consequences of assumptions.
    Chains(Form, Vec<Chain>),
    /// From a sum: that of a cage or an arrow, or one that follows from those of the step's houses.
    Sum(Box<Tally>),
    /// From the marks at these cells, of which some may be filled. Rising digits come from the least.
    Marks(Vec<(Cell, Option<Digit>)>),
}

/// A sum of empty cells, and what is made of it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// These cells,
    pub added: Vec<Cell>,
    /// less these,
    pub subtracted: Vec<Cell>,
    /// make this.
    pub total: i32,
    /// The filled cells whose digits are already taken off.
    pub known: Vec<Cell>,
    /// The sets of digits that are left for the cells, if they must all differ.
    pub combinations: Vec<DigitSet>,
    /// A digit that the cells must have among them.
    pub needed: Option<Digit>,
    /// Other cells that see them all, and must be left their digits.
    pub rivals: Vec<Cell>,
}

impl Tally {
    /// More sets than this are not worth reading.
    pub(crate) const MOST_LISTED: usize = 6;
}

/// What follows when one of the extra candidates of a deadly pattern must hold.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Escape {
    /// Type 1: they are all in one cell.
    OneCell,
    /// Type 2: they are all the same digit.
    OneDigit,
    /// Type 3: they count as one cell of a naked set with these cells.
    NakedSet(Vec<(Cell, DigitSet)>),
    /// Type 3: their cells count as one cell of a hidden set with these cells.
    HiddenSet(Vec<(Cell, DigitSet)>),
    /// Type 4: they are in two cells, one of which holds this digit.
    LockedDigit(Digit),
}

/// How the chains of a [`Step`] make a proof.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// One chain, whose last link implies its first.
    Cycle,
    /// One chain, which ends in the opposite of its assumption.
    Refutation,
    /// Two chains from one assumption, with opposite ends.
    Contradiction,
    /// Two chains from opposite assumptions, with the same end.
    Double,
    /// A chain from each candidate of a cell, all with the same end.
    Cell,
    /// A chain from each place of a digit in a house, all with the same end.
    House,
}

/// An assumption and what follows from it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// The assumption first and the conclusion last. Each link follows from earlier ones.
    pub links: Vec<Link>,
}

/// A statement in a [`Chain`]: a cell is, or is not, a digit.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
    /// Whether the cell is that digit.
    pub holds: bool,
    /// Why it follows.
    pub reason: Reason,
    /// The positions in the chain of the links that it follows from.
    pub causes: Vec<usize>,
}

/// Why a [`Link`] follows from its causes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It is the assumption.
    Assumed,
    /// The cell holds another digit, or a cell that it sees holds this one.
    Conflict,
    /// The cell has no other candidate left.
    OnlyDigit,
    /// The digit has no other place left in the house at this position of the rules' houses.
    OnlyPlace(usize),
    /// The causes leave a pattern of this technique; a cage or a mark is [`Technique::ClueChains`].
    Pattern(Technique),
}

impl Step {
    /// A step at the technique's base rating that rests on nothing and does nothing yet.
    pub(super) fn new(technique: Technique) -> Self {
        Self {
            technique,
            rating: technique.base_rating(),
            houses: Vec::new(),
            pattern: Vec::new(),
            placement: None,
            removals: Vec::new(),
            argument: Argument::Pattern,
        }
    }

    /// The pattern of a step on cages or marks, unless it holds whatever the candidates are.
    pub(super) fn read_candidates(&self) -> &[(Cell, DigitSet)] {
        use Technique as T;
        match self.technique {
            T::LastInSum | T::InnieOutie | T::Parity | T::SingleCombination => &[],
            T::Combinations | T::MarkedPair | T::MissingMark
                if self.rating <= Rating::from_tenths(12) =>
            {
                &[]
            }
            _ => &self.pattern,
        }
    }

    /// Every digit of the pattern.
    pub fn digits(&self) -> DigitSet {
        digits_of(&self.pattern)
    }
}

/// Every digit among these candidates.
pub(super) fn digits_of(candidates: &[(Cell, DigitSet)]) -> DigitSet {
    candidates.iter().flat_map(|&(_, digits)| digits).collect()
}

impl Escape {
    /// The number by which solvers know this type, 1 to 4.
    pub fn type_number(&self) -> u8 {
        match self {
            Self::OneCell => 1,
            Self::OneDigit => 2,
            Self::NakedSet(_) | Self::HiddenSet(_) => 3,
            Self::LockedDigit(_) => 4,
        }
    }
}
