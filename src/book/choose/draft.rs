//! The puzzles that a book has before any is generated, and every check on them.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::pick::{Pick, check_level};
use super::relock::{pairs, released};
use super::revision::Guard;
use super::{dated, supplied};
use crate::book::file::{Chapter, PuzzleSource};
use crate::book::lock::{Lock, Locked, LockedChapter, LockedGrade, Stream};
use crate::book::{Book, Files, Relock};
use crate::error::{Control, phrase};
use crate::model::{Place, Puzzle};
use crate::prose::{counted, spans};
use crate::{Code, Error, Progress, Result};

/// A chapter of a draft.
pub(super) struct ChapterPick<'a> {
    pub chapter: &'a Chapter,
    /// Whether it may lose any of its puzzles.
    pub released: bool,
    pub stream: Option<Stream>,
    pub picks: Vec<Pick>,
    /// The places, ascending, of the puzzles that were taken out for others to take their numbers.
    holes: Vec<usize>,
}

impl ChapterPick<'_> {
    /// Whether it has puzzles yet to be generated.
    pub(super) fn is_short(&self) -> bool {
        self.chapter.count() > Some(self.picks.len())
    }

    /// Whether a puzzle that it loses is replaced by a new one.
    pub(super) fn may_redraw(&self) -> bool {
        self.released && self.chapter.count().is_some()
    }

    /// Takes puzzles out, and keeps their places for new ones.
    pub(super) fn vacate(&mut self, goes: impl Fn(&Pick) -> bool) -> Vec<Pick> {
        let places = (0..).filter(|place| !self.holes.contains(place));
        let placed: Vec<_> = places.zip(self.picks.drain(..)).collect();
        let (gone, kept): (Vec<_>, Vec<_>) = placed.into_iter().partition(|it| goes(&it.1));
        self.picks = kept.into_iter().map(|it| it.1).collect();
        self.holes.extend(gone.iter().map(|it| it.0));
        self.holes.sort_unstable();
        gone.into_iter().map(|it| it.1).collect()
    }

    /// Puts new puzzles into the vacant places, and the others at the end, rising in effort. So do
    /// those before them that may be moved.
    pub(super) fn fill(&mut self, new: Vec<Pick>, may_move: impl Fn(&Pick) -> bool) {
        let mut new = new.into_iter();
        for (place, pick) in self.holes.drain(..).zip(&mut new) {
            self.picks.insert(place.min(self.picks.len()), pick);
        }
        if new.len() > 0 {
            let fixed = self
                .picks
                .iter()
                .rposition(|it| !may_move(it))
                .map_or(0, |last| last + 1);
            self.picks.extend(new);
            self.picks[fixed..].sort_by(|a, b| a.grade().effort.total_cmp(&b.grade().effort));
        }
    }

    /// Keeps the first `count` generated puzzles of its chapter in the lock, if they suit it.
    fn keep_drawn(&mut self, locked: Option<&LockedChapter>, count: usize, terms: &Terms) {
        let is_reseeded = |it: &LockedChapter| {
            terms.is_other_volume || it.stream.is_some_and(|it| it.seed != terms.seed)
        };
        let suits = |it: &&LockedChapter| {
            it.settings == self.chapter.settings && !(self.released && is_reseeded(it))
        };
        if let Some(kept) = locked.filter(suits) {
            self.stream = kept.stream;
            self.picks = (kept.puzzles.iter().take(count).cloned().map(Pick::new)).collect();
        }
    }

    /// Puts supplied puzzles in the order of the lock, with the new ones after them. Says so if a new
    /// one has to wait.
    fn keep_order(&mut self, locked: Option<&LockedChapter>, index: usize) -> Option<Error> {
        let kept = locked.filter(|_| !self.released);
        let order = kept.iter().flat_map(|it| &it.puzzles).map(Locked::puzzle);
        let order: HashMap<&Puzzle, usize> = order.zip(0..).collect();
        let place = |pick: &Pick| order.get(pick.locked.puzzle()).copied();
        let last_kept = self.picks.iter().rposition(|it| place(it).is_some());
        let mut ahead = self.picks[..last_kept.unwrap_or(0)].iter();
        let moved = ahead.find(|it| place(it).is_none()).map(|pick| {
            let message = "this puzzle is printed after the locked ones, which keep their numbers";
            let relock = Control::Choice("relock", (index + 1).to_string());
            pick.blame(Error::new(message)).advise(phrase![
                relock,
                " puts the chapter in the order of its files"
            ])
        });
        self.picks.sort_by_key(|it| place(it).unwrap_or(usize::MAX));
        moved
    }
}

/// On which terms the chapters keep the puzzles of the lock.
pub(super) struct Terms<'a> {
    pub relock: &'a Relock,
    /// In place of `relock`.
    pub guard: Option<&'a Guard<'a>>,
    /// A released chapter of another seed, or of another volume, is drawn anew.
    pub seed: u64,
    pub is_other_volume: bool,
}

pub(super) struct ChapterPicks<'a> {
    book: &'a Book,
    pub parts: Vec<ChapterPick<'a>>,
    /// The puzzles of days that the book no longer has.
    pub aside: Vec<Locked>,
    /// The chapters of the lock, and whether `--relock` releases each.
    locked: Vec<(&'a LockedChapter, bool)>,
    /// For each chapter of the book, its chapter in the lock.
    pairs: Vec<Option<usize>>,
}

impl<'a> ChapterPicks<'a> {
    /// What the chapters keep of the lock, and what their files hold.
    pub(super) fn new(
        book: &'a Book,
        lock: Option<&'a Lock>,
        terms: &Terms,
        files: &dyn Files,
        warnings: &mut Vec<Error>,
    ) -> Result<Self> {
        let locked = lock.map_or(&[][..], |lock| &lock.chapters);
        let supplied = supplied::read_all(book, files)?;
        let known = terms.guard.and_then(|it| it.pairs(book, locked));
        let pairs = known.unwrap_or_else(|| pairs(book, &supplied, locked));
        let (ours, theirs) = match terms.guard {
            Some(guard) => guard.released(locked, &pairs),
            None => released(book, locked, &pairs, terms.relock)?,
        };
        if let Relock::Dates(range) = terms.relock {
            book.count_days(Some(*range))?;
        }
        let days = lock.map(Lock::days).unwrap_or_default();
        let (mut parts, mut total) = (Vec::new(), 0);
        for (index, (chapter, picks)) in book.chapters.iter().zip(supplied).enumerate() {
            let locked = pairs[index].map(|pair| &locked[pair]);
            let mut part = ChapterPick {
                chapter,
                released: ours[index],
                stream: None,
                picks,
                holes: Vec::new(),
            };
            match &chapter.source {
                PuzzleSource::Drawn(drawing) => part.keep_drawn(locked, drawing.count, terms),
                PuzzleSource::Dated(schedule) => {
                    warnings.extend_from_slice(&schedule.warnings);
                    warnings.extend(part.keep_dated(schedule, &days, terms)?);
                }
                PuzzleSource::Supplied(supply) if part.picks.is_empty() => {
                    let first = &supply.patterns[0];
                    let kept = locked.filter(|it| it.settings.has_files_of(&chapter.settings));
                    let kept = kept.filter(|it| !it.puzzles.is_empty());
                    let kept = kept.ok_or_else(|| supplied::no_match(first))?;
                    part.picks = kept.puzzles.iter().cloned().map(Pick::new).collect();
                    let message = "none of these files is here, so the lock supplies their puzzles";
                    warnings.push(first.spot.error(message));
                }
                PuzzleSource::Supplied(_) => warnings.extend(part.keep_order(locked, index)),
            }
            total += chapter.count().unwrap_or(part.picks.len());
            chapter.check_total(total)?;
            parts.push(part);
        }
        Ok(Self {
            book,
            parts,
            aside: dated::set_aside(book, lock, terms),
            locked: locked.iter().zip(theirs).collect(),
            pairs,
        })
    }

    pub(super) fn picks(&self) -> impl Iterator<Item = &Pick> {
        self.parts.iter().flat_map(|part| &part.picks)
    }

    /// Takes out the puzzles with these numbers in the lock, for new ones to take their places.
    pub(super) fn vacate(&mut self, numbers: &[usize]) -> Result<Vec<Pick>> {
        let locked = || {
            self.locked
                .iter()
                .flat_map(|it| it.0.puzzles.iter().map(move |puzzle| (it.0, puzzle)))
        };
        for &number in numbers {
            let refusal = match locked().find(|it| it.1.number == number) {
                None => Error::new(format!("the book has no puzzle {number} to replace")).hint(
                    format!("its lock has {}", counted(locked().count(), "puzzle")),
                ),
                Some((chapter, _)) if chapter.settings.is_supplied() => Error::new(format!(
                    "puzzle {number} is from a file, and cannot be replaced"
                ))
                .hint("change it in that file"),
                Some(_) => continue,
            };
            return Err(refusal.coded(Code::BadValue).of_key("replace"));
        }
        let goes = |pick: &Pick| numbers.contains(&pick.locked.number);
        Ok(self
            .parts
            .iter_mut()
            .flat_map(|part| part.vacate(goes))
            .collect())
    }

    /// The chapter of the book that a puzzle of the lock was in, if the book still has that.
    pub(super) fn chapter_of(&self, puzzle: &Puzzle) -> Option<&'a Chapter> {
        let has_it =
            |it: &(&LockedChapter, bool)| it.0.puzzles.iter().any(|it| it.puzzle() == puzzle);
        let theirs = self.locked.iter().position(has_it)?;
        Some(self.parts[self.pairs.iter().position(|&it| it == Some(theirs))?].chapter)
    }

    /// Stops, and names the puzzles, if the book would lose some that are neither released nor
    /// `replaced`.
    pub(super) fn refuse_drops(&self, replaced: &[Pick]) -> Result<()> {
        let kept = self.picks().chain(replaced);
        let kept: HashSet<&Puzzle> = kept.map(|pick| pick.locked.puzzle()).collect();
        let (mut losses, mut first) = (Vec::new(), None);
        let mut numbers = 1..;
        for (index, &(chapter, released)) in self.locked.iter().enumerate() {
            let numbered = chapter.puzzles.iter().zip(&mut numbers);
            let lost: Vec<_> = numbered
                .filter(|it| !kept.contains(it.0.puzzle()))
                .collect();
            // The days of a chapter with dates have answered for themselves.
            if !released && !lost.is_empty() && !chapter.settings.is_dated() {
                // A title that two chapters have would free them both.
                let namesakes = self.locked.iter().filter(|it| it.0.title == chapter.title);
                let number = self
                    .pairs
                    .iter()
                    .position(|&it| it == Some(index))
                    .unwrap_or(index)
                    + 1;
                let (name, label) = match namesakes.count() {
                    1 => (chapter.title.clone(), format!("\"{}\"", chapter.title)),
                    _ => (number.to_string(), format!("chapter {number}")),
                };
                first.get_or_insert(chapter.id.clone().unwrap_or(name));
                let numbers: Vec<usize> = lost.iter().map(|it| it.1).collect();
                losses.push(format!("{} of {label}", spans("puzzle", numbers)));
            }
        }
        let Some(name) = first else {
            return Ok(());
        };
        let message = format!("this would drop locked {}", losses.join(", and "));

        Err((Error::of(Code::DropsPuzzles, message)
            .with("chapter", &name)
            .at(Place::file(self.book.lock_name())))
        .hint("to keep them, undo the change to the chapter's count, settings or files")
        .advise(phrase![
            "to drop them, build with ",
            Control::Choice("relock", format!("\"{name}\"")),
            ", or ",
            Control::Choice("relock", String::new()),
            " for all chapters"
        ]))
    }

    /// For `--locked`: stops before anything is generated.
    pub(super) fn refuse_additions(&self) -> Result<()> {
        match self.parts.iter().find(|part| part.is_short()) {
            Some(part) => Err(part.chapter.spot.blame(
                Error::failed(
                    Code::DiffersFromLock,
                    format!(
                        "the lock does not have all the puzzles of this chapter: it has {} of {}",
                        part.picks.len(),
                        part.chapter.count().unwrap_or_default()
                    ),
                )
                .advise(phrase![
                    "build without ",
                    Control::Setting("locked"),
                    " to add them"
                ]),
            )),
            None => Ok(()),
        }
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

    /// A warning of the first puzzle whose file now gives it another title, author or source.
    pub(super) fn recredited(&self) -> Option<Error> {
        let locked = self.locked.iter().flat_map(|it| &it.0.puzzles);
        let credits: HashMap<_, _> = locked.map(|it| (it.puzzle(), &it.credit)).collect();
        self.picks().find_map(|pick| {
            let (was, is) = (*credits.get(pick.locked.puzzle())?, &pick.locked.credit);
            let message =
                format!("this puzzle was locked with the credit \"{was}\", and now has \"{is}\"");
            (was != is).then(|| {
                pick.blame(Error::new(message))
                    .hint("the book prints the new one")
            })
        })
    }

    /// How many puzzles now have another grade than the lock's, and what to say of them.
    pub(super) fn regraded(&self) -> Option<(usize, Error)> {
        let locked = self.locked.iter().flat_map(|it| &it.0.puzzles);
        let locked: HashMap<_, _> = locked.map(|it| (it.puzzle(), it)).collect();
        let mut changes = self.picks().filter_map(|pick| {
            let earlier = locked.get(pick.locked.puzzle())?;
            let (was, is) = (earlier.grade?, LockedGrade::from(pick.grade()));
            (was != is).then_some((earlier, was, is))
        });
        let ((earlier, was, is), more) = (changes.next()?, changes.count());
        let mut message = format!("this puzzle was locked as {was}, and is now graded {is}");
        if more > 0 {
            message += &format!("; the grade of {} has changed too", counted(more, "other"));
        }
        Some((
            more + 1,
            earlier.blame(Error::failed(Code::DiffersFromLock, message)),
        ))
    }
}
