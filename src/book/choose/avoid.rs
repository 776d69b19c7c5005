//! The puzzles and answers of other volumes.

use rayon::prelude::*;

use crate::book::Book;
use crate::book::files::{self, Files};
use crate::book::lock::{Lock, LockFacts};
use crate::equivalence::{AnswerPrint, Fingerprint, Seen};
use crate::error::{Control, technical};
use crate::format::ReadOptions;
use crate::model::Entry;
use crate::{Error, Result, convert, solve};

/// So many puzzles of a file are held at a time.
const BATCH: usize = 4096;

/// The puzzles that a book, or a run of the generator, keeps out.
#[derive(Default)]
pub(crate) struct Avoided {
    pub seen: Seen,
    files: Vec<AvoidedFile>,
}

/// A file, and how many puzzles and answers it and those before it have.
#[derive(Default, Clone)]
struct AvoidedFile {
    name: String,
    /// That of its book, if it is a lock.
    title: Option<String>,
    puzzles: usize,
    answers: usize,
}

impl AvoidedFile {
    fn in_words(&self) -> Control {
        technical(
            &self.name,
            self.title
                .as_ref()
                .map_or(self.name.clone(), |it| format!("“{it}”")),
        )
    }
}

impl Avoided {
    /// Adds the puzzles of a lock, a puzzle file or a PDF.
    pub(crate) fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let mut tally = self.files.last().cloned().unwrap_or_default();
        name.clone_into(&mut tally.name);
        tally.title = None;
        if LockFacts::is_lock(name, bytes) {
            let lock = Lock::parse(name, &crate::format::decode(name, bytes)?)?;
            tally.title = Some(lock.title.clone());
            self.files.push(tally);
            let proven: Vec<_> = lock
                .puzzles()
                .chain(&lock.aside)
                .map(|it| &it.proven)
                .collect();
            let prints = proven.into_par_iter();
            let prints = prints.map(|it| (Fingerprint::of(it.puzzle()), Some(AnswerPrint::of(it))));
            self.note(prints.collect());
            return Ok(());
        }
        self.files.push(tally);
        let mut entries = convert::read(name, bytes, &ReadOptions::any_shape()).peekable();
        while entries.peek().is_some() {
            let batch: Vec<Entry> = entries.by_ref().take(BATCH).collect::<Result<_>>()?;
            // A puzzle without one solution has no answer to avoid.
            let prints = batch.par_iter().map(|Entry { puzzle, .. }| {
                let answer = solve::prove(puzzle).ok().map(|it| AnswerPrint::of(&it));
                (Fingerprint::of(puzzle), answer)
            });
            self.note(prints.collect());
        }
        Ok(())
    }

    fn note(&mut self, prints: Vec<(Fingerprint, Option<AnswerPrint>)>) {
        let tally = self.files.last_mut().expect("a file is being added");
        for (puzzle, answer) in prints {
            self.seen.puzzles.insert_print(puzzle);
            tally.puzzles += 1;
            if let Some(answer) = answer {
                self.seen.answers.insert_print(answer);
                tally.answers += 1;
            }
        }
    }

    /// How many puzzles there are, and how many answers.
    pub(super) fn counts(&self) -> (usize, usize) {
        (self.files.last()).map_or((0, 0), |last| (last.puzzles, last.answers))
    }

    /// The file that has this puzzle, or the same in disguise.
    pub(super) fn file_of(&self, print: Fingerprint) -> Option<Control> {
        let index = self.seen.puzzles.find_print(print)?;
        Some(self.files.iter().find(|it| index < it.puzzles)?.in_words())
    }

    /// The file that has the answer with this index among those seen, if it is an avoided one.
    pub(super) fn file_of_answer(&self, index: usize) -> Option<Control> {
        Some(self.files.iter().find(|it| index < it.answers)?.in_words())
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
        for path in paths.iter().filter(|it| !files.are_same(it, &own_lock)) {
            let bytes = files.read(path).map_err(blame)?;
            avoided.add(path, &bytes).map_err(blame)?;
        }
    }
    Ok(avoided)
}
