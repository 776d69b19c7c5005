//! A puzzle as a file holds it.

use std::fmt;
use std::sync::Arc;

use super::{Grid, Puzzle};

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

/// A file, and perhaps a line or a page of it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The file's name, as the user gave it.
    pub file: Arc<str>,
    /// The line of a text file, from 1.
    pub line: Option<usize>,
    /// The page of a PDF, from 1.
    pub page: Option<usize>,
}

impl Place {
    /// A whole file.
    pub fn file(file: impl Into<Arc<str>>) -> Self {
        Self {
            file: file.into(),
            line: None,
            page: None,
        }
    }

    /// A line of a text file.
    pub fn line(file: impl Into<Arc<str>>, line: usize) -> Self {
        Self {
            line: Some(line),
            ..Self::file(file)
        }
    }

    /// A page of a PDF.
    pub fn page(file: impl Into<Arc<str>>, page: usize) -> Self {
        Self {
            page: Some(page),
            ..Self::file(file)
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.page) {
            (Some(line), _) => write!(f, "{}:{line}", self.file),
            (None, Some(page)) => write!(f, "{}, page {page}", self.file),
            (None, None) => f.write_str(&self.file),
        }
    }
}
