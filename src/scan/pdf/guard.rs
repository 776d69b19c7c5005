//! The one guard around hayro, which panics on some damaged files and cannot be told to stop.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use super::damaged;
use crate::scan::allowance::{Allowance, too_intricate};
use crate::{Error, Result};

thread_local! {
    /// While work is guarded, what a panic in it would mean.
    static FAILURE: Cell<Option<fn() -> Error>> = const { Cell::new(None) };
}

/// Runs work that calls hayro, and turns a panic into an error.
pub(super) fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let outer = FAILURE.replace(Some(|| damaged("it cannot be interpreted")));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    let failure = FAILURE.replace(outer).expect("it was set above");
    outcome.unwrap_or_else(|_| Err(failure()))
}

/// The error that a panic on this thread would become, so that a program need not print the panic.
/// Where nothing unwinds, this can still be asked after it.
pub(crate) fn guarded_failure() -> Option<Error> {
    FAILURE.get().map(|failure| failure())
}

/// Pays for work in a call from hayro. Forms that call each other could go on for years, and
/// unwinding is the only way out of them.
pub(super) fn pay_or_leave(allowance: &Allowance, comparisons: usize) {
    if !allowance.affords(comparisons) {
        FAILURE.set(Some(too_intricate));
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
