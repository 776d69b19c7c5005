//! The last few documents, kept so that the page can ask for pictures of their pages.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::{Code, Error, Result};

/// Enough for the document on show and its successor, in two tabs.
const CAPACITY: usize = 4;

/// Documents by number, the newest last.
pub(super) struct Recent<T> {
    documents: Mutex<VecDeque<(u64, Arc<T>)>>,
    first: u64,
}

impl<T> Recent<T> {
    /// Numbers start at `first`, so that a page from before a restart gets no other book's pictures.
    pub(super) fn new(first: u64) -> Self {
        Self {
            documents: Mutex::default(),
            first,
        }
    }

    /// Nothing here can be left half-changed, so a panic elsewhere spoils nothing.
    fn kept(&self) -> MutexGuard<'_, VecDeque<(u64, Arc<T>)>> {
        self.documents
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps a document, and gives its number.
    pub(super) fn put(&self, document: T) -> u64 {
        let mut kept = self.kept();
        let number = kept.back().map_or(self.first, |(last, _)| last + 1);
        kept.push_back((number, Arc::new(document)));
        if kept.len() > CAPACITY {
            kept.pop_front();
        }
        number
    }

    pub(super) fn get(&self, number: u64) -> Result<Arc<T>> {
        let kept = self.kept();
        let found = kept.iter().find(|(other, _)| *other == number);
        let gone = || Error::of(Code::Gone, "that document is no longer kept");
        found
            .map(|(_, document)| Arc::clone(document))
            .ok_or_else(gone)
    }

    /// The newest that passes a test.
    pub(super) fn find(&self, test: impl Fn(&T) -> bool) -> Option<Arc<T>> {
        self.kept()
            .iter()
            .rfind(|it| test(&it.1))
            .map(|it| Arc::clone(&it.1))
    }
}
