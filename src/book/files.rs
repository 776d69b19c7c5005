//! Where a book's other files come from.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use glob::Pattern;

use super::pattern::{MATCHING, bad_pattern, files_matching};
use crate::{Code, Error, Result};

/// The largest file that a book reads, in MiB.
const FILE_LIMIT_MIB: u64 = 256;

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

/// The files on disk, from one folder.
#[derive(Debug, Clone)]
pub struct Folder(PathBuf);

impl Folder {
    /// Relative paths start at `root`; an empty one is the current folder.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self(root.into())
    }
}

impl Files for Folder {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        let limit = FILE_LIMIT_MIB << 20;
        let mut bytes = Vec::new();
        File::open(self.0.join(path))
            .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
            .map_err(|cause| {
                Error::of(Code::UnreadableFile, format!("cannot read {path}: {cause}"))
            })?;
        if bytes.len() as u64 > limit {
            let message = format!("{path} is larger than the limit of {FILE_LIMIT_MIB} MiB");
            return Err(Error::new(message));
        }
        Ok(bytes)
    }

    fn glob(&self, pattern: &str) -> Result<Vec<String>> {
        let name = |path: PathBuf| {
            path.into_os_string().into_string().map_err(|name| {
                Error::new(format!("the name of {} is not Unicode", name.display()))
                    .hint("rename the file")
            })
        };
        (files_matching(&self.0, pattern)?.into_iter().map(name)).collect()
    }

    fn are_same(&self, a: &str, b: &str) -> bool {
        let identity = |path: &str| {
            let path = Path::new(".").join(&self.0).join(path);
            Some(
                fs::canonicalize(path.parent()?)
                    .ok()?
                    .join(path.file_name()?),
            )
        };
        a == b || identity(a).is_some_and(|a| Some(a) == identity(b))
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
        bytes.ok_or_else(|| Error::of(Code::UnreadableFile, format!("there is no file {path}")))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_in_a_folder_or_file_name_are_no_pattern() {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir(root.path().join("[old]")).unwrap();
        for name in ["b.SUD", "a.sud", "._a.sud", "c[1].txt"] {
            fs::write(root.path().join("[old]").join(name), "").unwrap();
        }
        let names = |pattern| {
            let paths = matching(&Folder::new(root.path()), "[old]/book.toml", pattern).unwrap();
            let names = paths.iter().map(|path| &path["[old]/".len()..]);
            names.collect::<Vec<_>>().join(" ")
        };
        assert_eq!(names("*.sud"), "a.sud b.SUD");
        assert_eq!(names("c[1].txt"), "c[1].txt");
    }
}
