//! The scale that puzzle makers quote.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Result};

/// The difficulty of a step or a puzzle on Sudoku Explainer's scale, in tenths.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// The rating of a full grid, which takes no step.
    pub const ZERO: Self = Self(0);

    /// A rating that no step exceeds.
    pub const MAX: Self = Self(120);

    /// The rating `tenths / 10`.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    #[must_use]
    pub(super) const fn plus(self, tenths: usize) -> Self {
        Self(self.0 + tenths as u8)
    }

    /// Adds the length term of chains with this many nodes: a tenth for each of the thresholds
    /// 4, 6, 8, 12, 16, 24... that `nodes - 2` exceeds.
    #[must_use]
    pub(super) fn lengthened(self, nodes: usize) -> Self {
        // The thresholds are the numbers 100, 110, 1000, 1100... in binary.
        let Some(reached @ 4..) = nodes.checked_sub(3) else {
            return self;
        };
        let top = reached.ilog2() as usize;
        self.plus(2 * top - 3 + (reached >> (top - 1) & 1))
    }
}

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        f64::from(rating.0) / 10.0
    }
}

/// Reads `3` or `3.2`.
impl FromStr for Rating {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (whole, tenth) = text.trim().split_once('.').unwrap_or((text.trim(), "0"));
        let well_formed = !whole.is_empty() && tenth.len() == 1;
        match format!("{whole}{tenth}").parse().map(Self) {
            Ok(rating) if well_formed && rating <= Self::MAX => Ok(rating),
            _ => Err(
                Error::new(format!("`{text}` is not a rating")).hint(format!(
                    "write a number up to {} with at most one decimal, such as 3.2",
                    Self::MAX
                )),
            ),
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl fmt::Debug for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_has_at_most_one_decimal() {
        assert_eq!("3.2".parse(), Ok(Rating(32)));
        assert_eq!("11".parse::<Rating>().unwrap().to_string(), "11.0");
        for text in ["", ".5", "3.", "3.25", "-1", "hard", "12.1", "300"] {
            assert!(text.parse::<Rating>().is_err(), "{text}");
        }
    }

    #[test]
    fn the_length_term_rises_past_each_threshold() {
        let term = |nodes| Rating::ZERO.lengthened(nodes).tenths();
        for (tenths, last) in (0..).zip([6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130]) {
            assert_eq!((term(last), term(last + 1)), (tenths, tenths + 1));
        }
    }
}
