//! Keeps a damaged or monstrous page from ending the program or holding it up.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use crate::{Error, Result};

/// The most lines, shapes and characters on a page.
const MOST_MARKS: usize = 1_000_000;
/// What a mark costs, in comparisons.
const MARK: usize = 200;

/// The work that is left for one page.
pub(super) struct Allowance(Cell<usize>);

struct Spent;

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

impl Allowance {
    /// Runs `work`, and turns a panic or a spent allowance into an error.
    pub(super) fn guard<T>(work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        silence_guarded_panics();
        let allowance = Self(Cell::new(MOST_MARKS * MARK));
        let was_guarded = IS_GUARDED.replace(true);
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| work(&allowance)));
        IS_GUARDED.set(was_guarded);
        outcome.unwrap_or_else(|cause| match cause.is::<Spent>() {
            true => Err(Error::new("the page is too intricate to read")
                .hint("the limit is about a million lines, shapes and characters a page")),
            false => Err(super::pdf::damaged("it cannot be interpreted")),
        })
    }

    /// Pays for comparisons. hayro cannot be told to stop, so overspending unwinds to the guard.
    pub(super) fn spend(&self, comparisons: usize) {
        match self.0.get().checked_sub(comparisons) {
            Some(left) => self.0.set(left),
            None => panic::resume_unwind(Box::new(Spent)),
        }
    }

    pub(super) fn spend_marks(&self, marks: usize) {
        self.spend(marks.saturating_mul(MARK));
    }
}

/// A panic that becomes an error should not also be printed as a crash. All others still are.
fn silence_guarded_panics() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_GUARDED.get() {
                usual(panic);
            }
        }));
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_and_overspending_become_errors() {
        let panicked = Allowance::guard::<()>(|_| panic!("out of bounds"));
        assert!(panicked.unwrap_err().message().contains("damaged"));
        let spent = Allowance::guard(|allowance| {
            allowance.spend_marks(MOST_MARKS + 1);
            Ok(())
        });
        assert!(spent.unwrap_err().message().contains("too intricate"));
    }
}
