//! How a long job tells its caller where it is, and learns that it should stop.

use crate::{Error, Result};

/// The watcher of a long job. Jobs call it from any thread.
pub trait Progress: Sync {
    /// `done` units of `task` are finished, out of `total` where that is known.
    fn report(&self, task: &str, done: u64, total: Option<u64>);

    /// Whether the job should stop. It then ends with [`ErrorKind::Cancelled`](crate::ErrorKind).
    fn is_cancelled(&self) -> bool {
        false
    }
}

impl dyn Progress + '_ {
    /// Ends the job, through `?`, if it was cancelled.
    pub(crate) fn checkpoint(&self) -> Result<()> {
        if self.is_cancelled() {
            return Err(Error::cancelled());
        }
        Ok(())
    }
}

/// Runs a job to its end and shows nothing.
#[derive(Debug, Clone, Copy, Default)]
pub struct Unwatched;

impl Progress for Unwatched {
    fn report(&self, _task: &str, _done: u64, _total: Option<u64>) {}
}
