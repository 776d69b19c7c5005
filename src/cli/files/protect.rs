//! The files that no output may replace: the run's own inputs, book files and locks.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use same_file::Handle;

use crate::book::{self, Files, Folder};
use crate::{Error, Result};

/// A book file shows what it is long before this many bytes.
const START: u64 = 1 << 20;

/// All that this run reads, by full names; `-` is standard input.
static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn inputs() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on this file is never written over. `-` is the file on standard input, if it is one.
pub(in crate::cli) fn note_input(path: &Path) {
    let name = if path == "-" {
        path.into()
    } else {
        full_name(path)
    };
    inputs().insert(name);
}

/// Refuses a path that no output may be written to. Call it before the work too.
pub(in crate::cli) fn check_output(path: &Path) -> Result<()> {
    let refuse = |why: &str| {
        Err(Error::new(format!("{} {why}", path.display())).hint("choose another name or folder"))
    };
    if let Some(file) = path.ancestors().skip(1).find(|folder| folder.is_file()) {
        return refuse(&format!(
            "cannot be written, since {} is a file",
            file.display()
        ));
    }
    if path.is_dir() {
        return refuse("is a folder");
    }
    if !path.is_file() {
        return Ok(());
    }
    let is_stdin =
        || Handle::stdin().is_ok_and(|it| Handle::from_path(path).is_ok_and(|file| file == it));
    let inputs = inputs();
    if inputs.contains(&full_name(path)) || inputs.contains(Path::new("-")) && is_stdin() {
        return refuse("is read by this run, which would write over it");
    }
    // A file that cannot be read is judged by its name alone.
    let mut start = Vec::new();
    (File::open(path).and_then(|file| file.take(START).read_to_end(&mut start))).ok();
    let is_lock_of_book = path
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("lock"))
        && fs::read(path.with_extension("toml"))
            .is_ok_and(|bytes| book::is_book_or_lock(Path::new("book.toml"), &bytes));
    if is_lock_of_book || book::is_book_or_lock(path, &start) {
        return refuse("is a book file or a lock, which is never written over");
    }
    Ok(())
}

/// Whether a file's owner has protected it, or this user may not change it.
pub(in crate::cli) fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|it| it.permissions().readonly())
        || (File::options().write(true).open(path)).is_err_and(|it| super::journal::is_denied(&it))
}

/// One name for a file, however it was reached and whether or not it exists.
pub(in crate::cli) fn full_name(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) if folder == "" => full_name(Path::new(".")).join(name),
        (Some(folder), Some(name)) => full_name(folder).join(name),
        _ => std::path::absolute(path).unwrap_or_else(|_| path.into()),
    })
}

/// The files that a book names, from the current folder. Each becomes an input of the run.
pub(in crate::cli) struct Disk(Folder);

impl Disk {
    pub(in crate::cli) fn new() -> Self {
        Self(Folder::new(""))
    }
}

impl Files for Disk {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        note_input(Path::new(path));
        self.0.read(path)
    }

    fn glob(&self, pattern: &str) -> Result<Vec<String>> {
        self.0.glob(pattern)
    }

    fn are_same(&self, a: &str, b: &str) -> bool {
        self.0.are_same(a, b)
    }
}
