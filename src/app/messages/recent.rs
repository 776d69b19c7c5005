//! The last few documents, kept so that the page can ask for pictures of their pages.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::{Code, Error, Result};

/// Enough for the document on show and its successor, in two tabs.
const CAPACITY: usize = 4;

/// Documents by number, the newest last.
pub(super) struct Recent<T>(Mutex<VecDeque<(u64, Arc<T>)>>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Recent<T> {
    /// Nothing here can be left half-changed, so a panic elsewhere spoils nothing.
    fn kept(&self) -> MutexGuard<'_, VecDeque<(u64, Arc<T>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps a document, and gives its number.
    pub(super) fn put(&self, document: T) -> u64 {
        let mut kept = self.kept();
        let number = kept.back().map_or(1, |(last, _)| last + 1);
        kept.push_back((number, Arc::new(document)));
        if kept.len() > CAPACITY {
            kept.pop_front();
        }
        number
    }

    pub(super) fn get(&self, number: u64) -> Result<Arc<T>> {
        let kept = self.kept();
        let found = kept.iter().find(|(other, _)| *other == number);
        let gone =
            || Error::of(Code::Gone, "that document is no longer kept").hint("reload the page");
        found
            .map(|(_, document)| Arc::clone(document))
            .ok_or_else(gone)
    }

    pub(super) fn newest(&self) -> Option<Arc<T>> {
        self.kept().back().map(|(_, document)| Arc::clone(document))
    }
}
