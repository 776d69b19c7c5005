//! Where in a file something is.

use std::fmt;
use std::sync::Arc;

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

    /// `a.txt, line 3`.
    pub(crate) fn in_words(&self) -> String {
        match self.line {
            Some(line) => format!("{}, line {line}", self.file),
            None => self.to_string(),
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
