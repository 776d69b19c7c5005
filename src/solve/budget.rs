//! The limit that ends every search.

use crate::{Code, Error};

/// How much work a search may do. It counts steps, never seconds, so that a verdict is the same
/// on every machine. A step is a guess, or for [brute force](super::BruteForce) a value tested.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Budget(u64);

impl Budget {
    /// Far more than any published puzzle needs, and spent within seconds.
    pub const DEFAULT: Self = Self(2_000_000);

    /// A budget of this many steps.
    pub const fn steps(steps: u64) -> Self {
        Self(steps)
    }

    pub(super) const fn left(self) -> u64 {
        self.0
    }

    /// Takes steps out of the budget.
    #[inline]
    pub(super) fn spend(&mut self, steps: u64) -> Result<(), BudgetSpent> {
        self.0 = self.0.checked_sub(steps).ok_or(BudgetSpent)?;
        Ok(())
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// A search used up its [`Budget`] before it had an answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the search used up its budget before it had an answer")]
pub struct BudgetSpent;

impl From<BudgetSpent> for Error {
    fn from(spent: BudgetSpent) -> Self {
        Error::failed(Code::BudgetSpent, spent.to_string())
    }
}
