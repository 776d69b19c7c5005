//! Where a book's other files come from.

use std::collections::BTreeMap;
use std::path::Path;

use glob::{MatchOptions, Pattern};

use crate::{Code, Error, Result};

/// The files that a book can name. A path in a book file is joined to the folder of that file's
/// own name before it arrives here.
pub trait Files: Sync {
    /// The bytes of a file.
    fn read(&self, path: &str) -> Result<Vec<u8>>;

    /// The paths of the files that match a pattern with `*`, `**`, `?` and `[..]`, sorted.
    fn glob(&self, pattern: &str) -> Result<Vec<String>>;

    /// Whether two paths name the same file, which need not exist.
    fn are_same(&self, a: &str, b: &str) -> bool {
        a == b
    }
}

/// Files that exist only in memory.
#[derive(Debug, Clone, Default)]
pub struct Memory(BTreeMap<String, Vec<u8>>);

impl Memory {
    /// Adds a file, or replaces it.
    pub fn insert(&mut self, path: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), bytes.into());
    }
}

impl Files for Memory {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        let bytes = self.0.get(path).cloned();
        let missing = || Error::of(Code::UnreadableFile, format!("there is no file {path}"));
        bytes.ok_or_else(|| missing().with("path", path))
    }

    fn glob(&self, pattern: &str) -> Result<Vec<String>> {
        let pattern = Pattern::new(pattern).map_err(bad_pattern)?;
        let matches = |path: &&String| pattern.matches_with(path, MATCHING);
        Ok(self.0.keys().filter(matches).cloned().collect())
    }
}

/// The path of `path` as it is written in `file`.
pub(super) fn beside(file: &str, path: &str) -> String {
    if Path::new(path).has_root() {
        return path.to_owned();
    }
    let folder = file.rfind(std::path::is_separator).map_or(0, |end| end + 1);
    format!("{}{path}", &file[..folder])
}

/// Whether a name has wildcards.
pub(super) fn is_pattern(name: &str) -> bool {
    name.contains(['*', '?', '['])
}

/// The files that a name or pattern written in `file` stands for.
pub(super) fn matching(files: &dyn Files, file: &str, pattern: &str) -> Result<Vec<String>> {
    let literal = files.glob(&Pattern::escape(&beside(file, pattern)))?;
    if !literal.is_empty() || !is_pattern(pattern) {
        return Ok(literal);
    }
    files.glob(&beside(&Pattern::escape(file), pattern))
}

/// A text file, in whatever encoding it was saved.
pub(super) fn read_text(files: &dyn Files, path: &str) -> Result<String> {
    crate::format::decode(path, &files.read(path)?)
}

/// As people expect on Windows and macOS: any case, and no hidden files.
pub(super) const MATCHING: MatchOptions = MatchOptions {
    case_sensitive: false,
    require_literal_separator: true,
    require_literal_leading_dot: true,
};

pub(super) fn bad_pattern(cause: glob::PatternError) -> Error {
    let why = cause.msg;
    Error::new(format!("this is not a pattern of file names: {why}"))
}
