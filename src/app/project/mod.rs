//! A book with all that belongs to it, as a front end without a disk holds it: the tables of a form,
//! the text that they came from, and files by name. What is previewed is what is saved.

mod archive;
mod import;
mod references;
mod source;

use std::collections::BTreeMap;
use std::sync::Arc;

use toml::Table;

pub(crate) use import::{FoundBook, FoundLock, Import};
pub(crate) use source::{ORIGIN, tables};

use crate::book::{Book, Files};
use crate::{Code, Error, Result};
pub(crate) use archive::zipped;

/// Files by their paths, with `/` between folders.
pub(crate) type NamedFiles = BTreeMap<String, Arc<[u8]>>;

/// A book file, and the files beside it, where its paths find them.
pub(crate) struct Project {
    /// Without `.toml`.
    stem: String,
    pub text: String,
    files: NamedFiles,
    /// Whether a template finds a file by its name alone, in whatever folder it looks.
    pub ignores_folders: bool,
}

impl Project {
    /// `source` is the text that `tables` were read from, if any.
    pub(crate) fn new(
        stem: &str,
        source: &str,
        tables: &Table,
        mut files: NamedFiles,
    ) -> Result<Self> {
        let mut tables = tables.clone();
        references::settle(&mut tables, &mut files);
        Ok(Self {
            text: source::revised(&format!("{stem}.toml"), source, &tables)?,
            stem: stem.into(),
            files,
            ignores_folders: false,
        })
    }

    pub(crate) fn file_name(&self) -> String {
        format!("{}.toml", self.stem)
    }

    pub(crate) fn lock_name(&self) -> String {
        format!("{}.lock", self.stem)
    }

    pub(crate) fn book(&self) -> Result<Book> {
        Book::parse(&self.file_name(), &self.text, self)
    }

    /// A zip that builds as it is once it is unpacked.
    pub(crate) fn zip(&self, lock: Option<&str>) -> Result<Vec<u8>> {
        let (name, lock_name) = (self.file_name(), self.lock_name());
        let own = [
            Some((&name, self.text.as_bytes())),
            lock.map(|it| (&lock_name, it.as_bytes())),
        ];
        let others = self.files.iter().map(|(path, bytes)| (path, &**bytes));
        zipped(
            own.into_iter()
                .flatten()
                .chain(others)
                .map(|(path, bytes)| (path.as_str(), bytes)),
        )
    }
}

impl Files for Project {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        let path = references::normal(path);
        let by_name = || {
            self.files
                .get(references::last_part(&path))
                .filter(|_| self.ignores_folders)
        };
        let bytes = self.files.get(&path).or_else(by_name);
        bytes.map(|it| it.to_vec()).ok_or_else(|| {
            Error::of(Code::UnreadableFile, format!("the file {path} is missing"))
                .with("path", &path)
        })
    }

    fn glob(&self, pattern: &str) -> Result<Vec<String>> {
        references::matching(&self.files, &references::normal(pattern))
    }
}
