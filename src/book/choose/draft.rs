//! The puzzles that a book has before any is generated, and every check on them.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::avoid::Avoided;
use super::pick::{Pick, check_level};
use super::relock::{pairs, released};
use super::supplied;
use crate::book::file::{Chapter, Source};
use crate::book::lock::{Lock, LockedChapter, Stream};
use crate::book::{Book, Files, Relock};
use crate::equivalence::Repeats;
use crate::model::{Place, Puzzle};
use crate::prose::spans;
use crate::{Error, Progress, Result};

struct Part<'a> {
    chapter: &'a Chapter,
    /// Whether `--relock` lets it lose puzzles.
    released: bool,
    stream: Option<Stream>,
    picks: Vec<Pick>,
}

pub(super) struct Draft<'a> {
    book: &'a Book,
    parts: Vec<Part<'a>>,
    /// The chapters of the lock, and whether `--relock` releases each.
    locked: Vec<(&'a LockedChapter, bool)>,
}

impl<'a> Draft<'a> {
    /// What the chapters keep of the lock.
    pub(super) fn new(
        book: &'a Book,
        lock: Option<&'a Lock>,
        relock: &Relock,
        seed: u64,
    ) -> Result<Self> {
        let locked = lock.map_or(&[][..], |lock| &lock.chapters);
        let pairs = pairs(book, locked);
        let (ours, theirs) = released(book, locked, &pairs, relock)?;
        let part = |(index, chapter): (usize, &'a Chapter)| {
            let reseeded = |it: &LockedChapter| it.stream.is_some_and(|it| it.seed != seed);
            let kept = pairs[index].map(|pair| &locked[pair]);
            let kept = kept.filter(|it| it.settings == chapter.settings);
            let kept = kept.filter(|it| !(ours[index] && reseeded(it)));
            let puzzles = kept.iter().flat_map(|it| it.puzzles.iter().cloned());
            let most = chapter.count().unwrap_or(usize::MAX);
            Part {
                chapter,
                released: ours[index],
                stream: kept.and_then(|it| it.stream),
                picks: puzzles.take(most).map(Pick::new).collect(),
            }
        };
        Ok(Self {
            book,
            parts: book.chapters.iter().enumerate().map(part).collect(),
            locked: locked.iter().zip(theirs).collect(),
        })
    }

    fn picks(&self) -> impl Iterator<Item = &Pick> {
        self.parts.iter().flat_map(|part| &part.picks)
    }

    /// Reads the chapters of files. Puzzles keep the order of the lock, and new ones follow.
    pub(super) fn supply(&mut self, files: &dyn Files, warnings: &mut Vec<Error>) -> Result<()> {
        let mut total = self.book.chapters.iter().filter_map(Chapter::count).sum();
        for part in &mut self.parts {
            let Source::Supplied(supply) = &part.chapter.source else {
                continue;
            };
            let paths = supplied::paths(supply, files)?;
            if !part.picks.is_empty() && paths.iter().all(|(_, paths)| paths.is_empty()) {
                let message = "none of these files is here, so the lock supplies their puzzles";
                warnings.push(supply.patterns[0].spot.error(message));
            } else {
                let mut picks = supplied::read(part.chapter, supply, &paths, files, total)?;
                let order = part.picks.iter().map(|pick| pick.locked.puzzle());
                let order: HashMap<&Puzzle, usize> = order.zip(0..).collect();
                if !part.released {
                    picks.sort_by_key(|it| *order.get(it.locked.puzzle()).unwrap_or(&usize::MAX));
                }
                part.picks = picks;
            }
            total += part.picks.len();
        }
        Ok(())
    }

    /// Stops at a puzzle that another volume has, unless it may be replaced.
    pub(super) fn make_way_for(&mut self, avoided: &Avoided) -> Result<()> {
        if avoided.len() == 0 {
            return Ok(());
        }
        for (index, part) in self.parts.iter_mut().enumerate() {
            let generated = part.chapter.count().is_some();
            if generated && part.released {
                (part.picks).retain(|pick| avoided.file_of(pick.print()).is_none());
                continue;
            }
            let clash = |pick: &Pick| {
                let file = avoided.file_of(pick.print())?;
                Some(pick.blame(Error::failed(format!("this puzzle is also in {file}"))))
            };
            if let Some(error) = part.picks.par_iter().find_map_first(clash) {
                return Err(error.hint(match generated {
                    true => format!("`--relock {}` replaces it, and the like", index + 1),
                    false => "the book avoids that file, so take the puzzle out".to_owned(),
                }));
            }
        }
        Ok(())
    }

    /// Stops, and names the puzzles, if the book would lose some that are not released.
    pub(super) fn refuse_drops(&self) -> Result<()> {
        let kept: HashSet<&Puzzle> = self.picks().map(|pick| pick.locked.puzzle()).collect();
        let (mut losses, mut first) = (Vec::new(), None);
        let mut numbers = 1..;
        for &(chapter, released) in &self.locked {
            let numbered = chapter.puzzles.iter().zip(&mut numbers);
            let lost: Vec<_> = numbered
                .filter(|it| !kept.contains(it.0.puzzle()))
                .collect();
            if !released && !lost.is_empty() {
                first.get_or_insert(chapter);
                let numbers: Vec<usize> = lost.iter().map(|it| it.1).collect();
                losses.push(format!(
                    "{} of \"{}\"",
                    spans("puzzle", numbers),
                    chapter.title
                ));
            }
        }
        let Some(first) = first else {
            return Ok(());
        };
        let message = format!("this would drop locked {}", losses.join(", and "));
        let name = first.id.as_ref().unwrap_or(&first.title);
        Err((Error::new(message).at(Place::file(self.book.lock_name())))
            .hint("to keep them, undo the change to the chapter's count, settings or files")
            .hint(format!(
                "to drop them, build with `--relock \"{name}\"`, or `--relock` for all chapters"
            )))
    }

    /// For `--locked`: stops before anything is generated.
    pub(super) fn refuse_additions(&self) -> Result<()> {
        let is_short = |part: &&Part| part.chapter.count() > Some(part.picks.len());
        match self.parts.iter().find(is_short) {
            Some(part) => Err(part.chapter.spot.blame(
                Error::failed("the lock does not have all the puzzles of this chapter")
                    .hint("build without --locked to add them"),
            )),
            None => Ok(()),
        }
    }

    /// Stops at a puzzle that the book has twice; else gives all that new puzzles must differ from.
    pub(super) fn refuse_repeats(&self, avoided: Avoided) -> Result<Repeats> {
        let (before, mut seen) = (avoided.len(), avoided.seen);
        // Supplied puzzles come last, since their files are what a user can mend.
        let mut picks: Vec<&Pick> = self.picks().collect();
        picks.sort_by_key(|pick| pick.place.is_some());
        let prints: Vec<_> = picks.par_iter().map(|pick| pick.print()).collect();
        for (pick, print) in picks.iter().zip(prints) {
            if let Some(earlier) = seen.insert_print(print) {
                let other = picks[earlier - before].blame(Error::new(""));
                let other = other.place().map(Place::to_string).unwrap_or_default();
                let error = Error::failed(format!("this puzzle repeats the one at {other}"));
                return Err((pick.blame(error))
                    .hint("take one out; a puzzle that is relabelled or turned is the same one"));
            }
        }
        Ok(seen)
    }

    /// Grades the puzzles, and checks the levels that are claimed for them.
    pub(super) fn grade(&self, progress: &dyn Progress, warnings: &mut Vec<Error>) -> Result<()> {
        let picks: Vec<&Pick> = self.picks().collect();
        let (done, total) = (AtomicU64::new(1), Some(picks.len() as u64));
        picks.par_iter().try_for_each(|pick| {
            pick.grade();
            progress.report("Grading", done.fetch_add(1, Ordering::Relaxed), total);
            progress.checkpoint()
        })?;
        for part in &self.parts {
            for pick in &part.picks {
                warnings.extend(check_level(part.chapter, pick)?.map(|it| pick.blame(it)));
                let full = crate::convert::nothing_to_solve(pick.locked.puzzle());
                warnings.extend(full.map(|it| pick.blame(it)));
            }
        }
        Ok(())
    }

    pub(super) fn into_chapters(self) -> Vec<(Option<Stream>, Vec<Pick>)> {
        let parts = self.parts.into_iter();
        parts.map(|part| (part.stream, part.picks)).collect()
    }
}
