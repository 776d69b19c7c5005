//! A book that is changed step by step, while its maker watches. Its lock is then a draft, and only
//! the puzzles that have been handed out must stay.

use std::collections::{HashMap, HashSet};

use super::avoid::Avoided;
use super::draft::ChapterPicks;
use super::pick::Pick;
use crate::book::Book;
use crate::book::file::volume_of;
use crate::book::lock::{Lock, Locked, LockedChapter};
use crate::error::{Phrase, phrase};
use crate::model::Puzzle;
use crate::prose::spans;
use crate::{Code, Error, Result};

/// What the maker's tool knows of a book, beyond its file and its lock.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Revision {
    /// For each chapter, its chapter in the lock, if the tool has seen them move.
    pub origins: Option<Vec<Option<usize>>>,
    /// How many puzzles the book avoided when the lock was made, if that is known.
    pub avoided: Option<usize>,
    /// The lock that was last handed out. Its puzzles are protected.
    pub printed: Option<String>,
    /// The numbers in `printed` of those that no longer are.
    pub released: Vec<usize>,
    /// A volume that the maker has called the same book as that of the lock.
    pub same_book: Option<String>,
}

/// The protected puzzles of a revision.
pub(super) struct Guard<'a> {
    revision: &'a Revision,
    printed: Option<Lock>,
    /// The number of each in `printed`.
    numbers: HashMap<Puzzle, usize>,
}

impl<'a> Guard<'a> {
    pub(super) fn new(book: &Book, revision: &'a Revision) -> Result<Self> {
        let printed = revision.printed.as_ref();
        let printed = printed
            .map(|text| Lock::parse(&book.lock_name(), text))
            .transpose()?;
        let all = printed.iter().flat_map(Lock::puzzles);
        let protected = all.filter(|it| !revision.released.contains(&it.number));
        Ok(Self {
            numbers: protected
                .map(|it| (it.puzzle().clone(), it.number))
                .collect(),
            revision,
            printed,
        })
    }

    /// The number that a protected puzzle was handed out with.
    pub(super) fn number_of(&self, locked: &Locked) -> Option<usize> {
        self.numbers.get(locked.puzzle()).copied()
    }

    /// Whether a puzzle is protected, or was set aside in the lock that was handed out.
    pub(super) fn has_handed_out(&self, locked: &Locked) -> bool {
        let mut aside = self.printed.iter().flat_map(|it| &it.aside);
        self.number_of(locked).is_some()
            || aside.any(|it| it.date == locked.date && it.puzzle() == locked.puzzle())
    }

    pub(super) fn protects(&self, pick: &Pick) -> bool {
        self.number_of(&pick.locked).is_some()
    }

    /// Whether the tool made the lock itself, so that it is no copy from another book.
    pub(super) fn knows_the_lock(&self) -> bool {
        self.revision.avoided.is_some()
    }

    pub(super) fn is_other_volume(&self, book: &Book, lock: &Lock) -> bool {
        let volume = book.volume();
        volume != volume_of(&lock.title) && self.revision.same_book != Some(volume)
    }

    /// A new volume must not quietly get the puzzles of one that is in print.
    pub(super) fn refuse_other_volume(&self, book: &Book) -> Result<()> {
        let printed = self.printed.as_ref().filter(|_| !self.numbers.is_empty());
        let Some(printed) = printed.filter(|it| self.is_other_volume(book, it)) else {
            return Ok(());
        };
        let message = format!("these are the protected puzzles of \"{}\"", printed.title);
        Err(Error::of(Code::OtherVolume, message)
            .with("volume", book.volume())
            .of_key("volume")
            .hint("another volume needs puzzles of its own"))
    }

    pub(super) fn pairs(
        &self,
        book: &Book,
        locked: &[LockedChapter],
    ) -> Option<Vec<Option<usize>>> {
        let origins = self.revision.origins.as_ref()?;
        let is_sound = |(at, origin): (usize, &Option<usize>)| {
            origin.is_none_or(|it| it < locked.len() && !origins[..at].contains(origin))
        };
        let fit = origins.len() == book.chapters.len() && origins.iter().enumerate().all(is_sound);
        fit.then(|| origins.clone())
    }

    /// Which chapters of the book, and which of the lock, have no protected puzzle.
    pub(super) fn released(
        &self,
        locked: &[LockedChapter],
        pairs: &[Option<usize>],
    ) -> (Vec<bool>, Vec<bool>) {
        let is_free = |it: &LockedChapter| it.puzzles.iter().all(|it| self.number_of(it).is_none());
        let theirs: Vec<bool> = locked.iter().map(is_free).collect();
        let ours = pairs.iter().map(|pair| pair.is_none_or(|it| theirs[it]));
        (ours.collect(), theirs)
    }

    /// Takes out the generated puzzles that another volume has. Stops if one is protected.
    pub(super) fn make_way_for(&self, draft: &mut ChapterPicks, avoided: &Avoided) -> Result<()> {
        let count = avoided.counts().0;
        // Small grids run out of answers, so looking again would replace some at every step.
        let has_changed = self.revision.avoided != Some(count);
        for part in draft
            .parts
            .iter_mut()
            .filter(|it| count > 0 && it.chapter.count().is_some())
        {
            let has_its_answer =
                |pick: &Pick| avoided.seen.answers.find_print(pick.answer()).is_some();
            let gone = part.vacate(|pick| {
                avoided.file_of(pick.print()).is_some()
                    || has_changed && !self.protects(pick) && has_its_answer(pick)
            });
            if let Some(first) = gone.iter().find(|it| self.protects(it)) {
                let numbers: Vec<_> = gone
                    .iter()
                    .filter_map(|it| self.number_of(&it.locked))
                    .collect();
                let file = avoided
                    .file_of(first.print())
                    .map(Phrase::from)
                    .unwrap_or_default();
                let message = phrase![
                    file,
                    " has the protected ",
                    spans("puzzle", numbers.clone()),
                    " too"
                ];
                return Err(part.chapter.spot.blame(refusal(message, &numbers)));
            }
        }
        Ok(())
    }

    /// Stops at the first chapter that lacks protected puzzles, of those that are `expected`.
    pub(super) fn refuse_losses(
        &self,
        draft: &ChapterPicks,
        expected: impl Fn(&Puzzle) -> bool,
    ) -> Result<()> {
        let kept = draft.picks().map(|it| &it.locked).chain(&draft.aside);
        let kept: HashSet<usize> = kept.filter_map(|it| self.number_of(it)).collect();
        let is_lost = |it: &&Locked| {
            self.number_of(it).is_some_and(|it| !kept.contains(&it)) && expected(it.puzzle())
        };
        for chapter in self.printed.iter().flat_map(|it| &it.chapters) {
            let lost: Vec<_> = chapter.puzzles.iter().filter(is_lost).collect();
            let numbers: Vec<_> = lost.iter().map(|it| it.number).collect();
            if !lost.is_empty() {
                let puzzles = spans("puzzle", numbers.clone());
                let message = format!(
                    "this would drop the protected {puzzles} of \"{}\"",
                    chapter.title
                );
                let error = refusal(message, &numbers).with("chapter", &chapter.title);
                return Err(
                    match chapter
                        .puzzles
                        .iter()
                        .find_map(|it| draft.chapter_of(it.puzzle()))
                    {
                        Some(ours) => ours.spot.blame(error),
                        None => error,
                    },
                );
            }
        }
        Ok(())
    }
}

fn refusal(message: impl Into<Phrase>, numbers: &[usize]) -> Error {
    let numbers: Vec<_> = numbers.iter().map(usize::to_string).collect();
    Error::of(Code::DropsPuzzles, message)
        .with("puzzles", numbers.join(","))
        .hint("what has been downloaded, or came with the book, may be in print")
}
