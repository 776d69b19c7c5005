//! The last few documents, kept so that the page can ask for pictures of their pages.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use axum::http::StatusCode;

use super::jobs::lock;
use super::reply::{Refusal, Reply};
use crate::Error;

/// Enough for the document on show and its successor, in two tabs.
const CAPACITY: usize = 4;

/// Documents by number, the newest last.
pub(super) struct Shelf<T>(Mutex<VecDeque<(u64, Arc<T>)>>);

impl<T> Default for Shelf<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Shelf<T> {
    /// Keeps a document, and gives its number.
    pub(super) fn put(&self, document: T) -> u64 {
        let mut kept = lock(&self.0);
        let number = kept.back().map_or(1, |(last, _)| last + 1);
        kept.push_back((number, Arc::new(document)));
        if kept.len() > CAPACITY {
            kept.pop_front();
        }
        number
    }

    pub(super) fn get(&self, number: u64) -> Reply<Arc<T>> {
        let kept = lock(&self.0);
        let found = kept.iter().find(|(other, _)| *other == number);
        found
            .map(|(_, document)| Arc::clone(document))
            .ok_or_else(|| {
                let error = Error::new("that document is no longer kept").hint("reload the page");
                Refusal::new(StatusCode::NOT_FOUND, &error)
            })
    }

    pub(super) fn newest(&self) -> Option<Arc<T>> {
        lock(&self.0)
            .back()
            .map(|(_, document)| Arc::clone(document))
    }
}
