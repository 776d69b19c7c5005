//! The heuristics of the newspaper method, by name.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Result};

/// A part of a [pass](super::passes).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Heuristic {
    /// Fills the cells that have one candidate.
    NakedSingles,
    /// Clears the digits of naked pairs from their houses.
    NakedPairs,
    /// The same with any number of cells. The pairs count here only if naked pairs are not chosen.
    NakedTuples,
    /// Fills the cells that are a digit's only place in a house.
    HiddenSingles,
}

impl Heuristic {
    /// Every heuristic, in the order of a pass.
    pub const ALL: &[Self] = &[
        Self::NakedSingles,
        Self::NakedPairs,
        Self::NakedTuples,
        Self::HiddenSingles,
    ];

    /// Its name in flags and reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::NakedSingles => "naked-singles",
            Self::NakedPairs => "naked-pairs",
            Self::NakedTuples => "naked-tuples",
            Self::HiddenSingles => "hidden-singles",
        }
    }

    /// Whether it fills cells. If not, it removes candidates.
    pub fn fills_cells(self) -> bool {
        matches!(self, Self::NakedSingles | Self::HiddenSingles)
    }
}

/// Reads the name, the name in the singular, or `singles`, `pairs`, `tuples` or `hidden`.
impl FromStr for Heuristic {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let typed = name.trim().to_ascii_lowercase();
        match typed.strip_suffix('s').unwrap_or(&typed) {
            "naked-single" | "single" => Ok(Self::NakedSingles),
            "naked-pair" | "pair" => Ok(Self::NakedPairs),
            "naked-tuple" | "tuple" => Ok(Self::NakedTuples),
            "hidden-single" | "hidden" => Ok(Self::HiddenSingles),
            _ => Err(Error::unknown(
                "heuristic",
                name,
                Self::ALL.iter().map(|known| known.name()),
            )),
        }
    }
}

impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
