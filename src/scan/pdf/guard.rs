//! The one guard around hayro, which panics on some damaged files and cannot be told to stop.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use super::damaged;
use crate::Result;
use crate::scan::allowance::Allowance;

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// Runs work that calls hayro, and turns a panic into an error.
pub(super) fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let was_guarded = IS_GUARDED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_GUARDED.set(was_guarded);
    outcome.unwrap_or_else(|_| Err(damaged("it cannot be interpreted")))
}

/// Whether a panic on this thread would become an error, so that a program need not print it.
pub(crate) fn is_guarded() -> bool {
    IS_GUARDED.get()
}

/// Pays for work in a call from hayro. Forms that call each other could go on for years, and
/// unwinding is the only way out of them.
pub(super) fn pay_or_leave(allowance: &Allowance, comparisons: usize) {
    if !allowance.affords(comparisons) {
        panic::resume_unwind(Box::new(()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_and_overspending_become_errors() {
        let panicked = guarded::<()>(|| panic!("out of bounds"));
        assert!(panicked.unwrap_err().message().contains("damaged"));
        let spent = Allowance::within(|allowance| {
            guarded(|| {
                pay_or_leave(allowance, usize::MAX);
                Ok(())
            })
        });
        assert!(spent.unwrap_err().message().contains("too intricate"));
    }
}
