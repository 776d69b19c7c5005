//! A book's files on the disk. It is the one part of the library that reads them, and only for a
//! caller who makes a [`Folder`].

mod pattern;

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use super::Files;
use crate::{Code, Error, Result};
pub(crate) use pattern::files_matching;

/// The largest file that a book reads, in MiB.
const FILE_LIMIT_MIB: u64 = 256;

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::book::files::matching;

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
