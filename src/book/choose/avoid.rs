//! The puzzles of other volumes.

use rayon::prelude::*;

use crate::book::Book;
use crate::book::files::{self, Files};
use crate::book::lock::Lock;
use crate::equivalence::{Fingerprint, Repeats};
use crate::format::ReadOptions;
use crate::model::Puzzle;
use crate::{Error, Result, convert};

/// The puzzles that a book keeps out.
#[derive(Default)]
pub(super) struct Avoided {
    pub seen: Repeats,
    /// Each file, and how many puzzles it and those before it have.
    files: Vec<(String, usize)>,
}

impl Avoided {
    pub(super) fn len(&self) -> usize {
        self.files.last().map_or(0, |(_, end)| *end)
    }

    /// The file that has this puzzle, or the same in disguise.
    pub(super) fn file_of(&self, print: Fingerprint) -> Option<&str> {
        let index = self.seen.find_print(print)?;
        let (file, _) = self.files.iter().find(|(_, end)| index < *end)?;
        Some(file)
    }

    fn add(&mut self, file: String, puzzles: &[Puzzle]) {
        for print in puzzles.par_iter().map(Fingerprint::of).collect::<Vec<_>>() {
            self.seen.insert_print(print);
        }
        self.files.push((file, self.len() + puzzles.len()));
    }
}

pub(super) fn read(book: &Book, files: &dyn Files, warnings: &mut Vec<Error>) -> Result<Avoided> {
    let own_lock = book.lock_name();
    let mut avoided = Avoided::default();
    for pattern in &book.avoid {
        let blame = |error| pattern.spot.blame(error);
        let paths = match files::is_pattern(&pattern.value) {
            true => files::matching(files, pattern.spot.file(), &pattern.value).map_err(blame)?,
            false => vec![pattern.path()],
        };
        if paths.is_empty() {
            warnings.push(pattern.spot.error("no file matches, so nothing is avoided"));
        }
        for path in paths
            .into_iter()
            .filter(|it| !files.are_same(it, &own_lock))
        {
            let puzzles = puzzles(files, &path).map_err(blame)?;
            avoided.add(path, &puzzles);
        }
    }
    Ok(avoided)
}

fn puzzles(files: &dyn Files, path: &str) -> Result<Vec<Puzzle>> {
    if path.to_lowercase().ends_with(".lock") {
        let lock = Lock::parse(path, &files::read_text(files, path)?)?;
        return Ok(lock.puzzles().map(|it| it.puzzle().clone()).collect());
    }
    let (bytes, options) = (files.read(path)?, ReadOptions::default());
    let entries = convert::read(path, &*bytes, &options);
    entries.map(|entry| Ok(entry?.puzzle)).collect()
}
