//! A puzzle as a file holds it.

use super::{Grid, Place, Puzzle};
use crate::Error;

/// A puzzle with what its file says of it. None of that is checked yet.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The rules and givens.
    pub puzzle: Puzzle,
    /// Its title.
    pub title: Option<String>,
    /// Who made it.
    pub author: Option<String>,
    /// Where it was published.
    pub source: Option<String>,
    /// The level that the file claims, in the file's words.
    pub level: Option<String>,
    /// The solution that the file supplies.
    pub solution: Option<Grid>,
    /// Where it starts in its file.
    pub place: Option<Place>,
}

impl From<Puzzle> for Entry {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            title: None,
            author: None,
            source: None,
            level: None,
            solution: None,
            place: None,
        }
    }
}

impl Entry {
    /// The error, at this entry's place.
    pub(crate) fn blame(&self, error: Error) -> Error {
        self.place.iter().cloned().fold(error, Error::at)
    }
}
