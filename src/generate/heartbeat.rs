//! Signs of life from a search that may take long to find its next puzzle.

use std::sync::{Mutex, PoisonError};

use crate::Progress;

/// A run's latest report, which a search repeats so that the watcher's clock keeps going.
pub(super) struct Heartbeat<'a> {
    progress: &'a dyn Progress,
    /// Reports are made under this lock, so that an old one never follows a newer.
    latest: Mutex<Option<(&'static str, u64, u64)>>,
}

impl<'a> Heartbeat<'a> {
    pub fn new(progress: &'a dyn Progress) -> Self {
        Self {
            progress,
            latest: Mutex::new(None),
        }
    }

    pub fn report(&self, task: &'static str, done: u64, total: u64) {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        *latest = Some((task, done, total));
        self.progress.report(task, done, Some(total));
    }

    /// Repeats the latest report, unless another thread is making one.
    pub fn beat(&self) {
        if let Ok(latest) = self.latest.try_lock()
            && let Some((task, done, total)) = *latest
        {
            self.progress.report(task, done, Some(total));
        }
    }
}
