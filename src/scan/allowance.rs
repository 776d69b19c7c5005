//! Keeps a monstrous page from holding the program up.

use std::cell::Cell;

use crate::{Error, Result};

/// The most lines, shapes and characters on a page.
const MOST_MARKS: usize = 1_000_000;
/// What a mark costs, in comparisons.
pub(super) const MARK: usize = 200;

/// The comparisons that are left for one page; none once it is overspent.
pub(super) struct Allowance(Cell<Option<usize>>);

impl Allowance {
    /// Runs `work`. Whatever it gives after overspending is incomplete, and an error takes its place.
    pub(super) fn within<T>(work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let allowance = Self(Cell::new(Some(MOST_MARKS * MARK)));
        let outcome = work(&allowance);
        allowance.spend(0).and(outcome)
    }

    /// Pays for comparisons. If it cannot, the caller skips them.
    #[must_use]
    pub(super) fn affords(&self, comparisons: usize) -> bool {
        self.0
            .set(self.0.get().and_then(|left| left.checked_sub(comparisons)));
        self.0.get().is_some()
    }

    pub(super) fn spend(&self, comparisons: usize) -> Result<()> {
        if self.affords(comparisons) {
            return Ok(());
        }
        Err(too_intricate())
    }
}

pub(super) fn too_intricate() -> Error {
    Error::new("the page is too intricate to read")
        .hint("the limit is about a million lines, shapes and characters a page")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_was_cut_short_is_an_error() {
        assert_eq!(
            Allowance::within(|it| Ok(it.affords(MOST_MARKS * MARK))),
            Ok(true)
        );
        let spent = Allowance::within(|it| Ok(it.affords(MOST_MARKS * MARK + 1)));
        assert!(spent.unwrap_err().message().contains("too intricate"));
    }
}
