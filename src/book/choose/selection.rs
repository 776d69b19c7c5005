//! The puzzles that a book has been given, and how they differ from those of its lock.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use jiff::civil::Date;

use super::pick::Pick;
use crate::Error;
use crate::book::Book;
use crate::book::file::PuzzleSource;
use crate::book::hint::Hint;
use crate::book::lock::{Lock, Locked};
use crate::logic::Grade;
use crate::prose::counted;
use crate::solve::Proven;

/// The puzzles of a book, proven and graded. They serve every edition, and every change of layout.
#[derive(Debug)]
pub(crate) struct Selection {
    /// The lock with these puzzles, and the page counts of the earlier one.
    pub(in crate::book) lock: Lock,
    pub(in crate::book) earlier: Option<Lock>,
    /// The puzzles, in the order of the book.
    pub(in crate::book) puzzles: Arc<[ChosenPuzzle]>,
    /// How many of them have another grade than in the earlier lock.
    pub(in crate::book) regraded: usize,
    /// How many puzzles the book avoids.
    pub avoided: usize,
    /// The text of a lock that must stay as it is.
    pub(super) frozen: Option<String>,
    pub(super) warnings: Vec<Error>,
    pub(super) request: String,
}

#[derive(Debug)]
pub(in crate::book) struct ChosenPuzzle {
    pub proven: Proven,
    pub grade: Grade,
    pub credit: String,
    /// Its chapter in the printed book, which has one for each month of a chapter with dates.
    pub chapter: usize,
    /// Its chapter in the book file.
    pub source: usize,
    pub date: Option<Date>,
    /// In a [`super::Revision`], the number that it was handed out with, if it is protected.
    pub printed_as: Option<usize>,
    pub(super) hint: OnceLock<Hint>,
}

impl ChosenPuzzle {
    pub(super) fn new(proven: Proven, grade: Grade, credit: String, chapter: usize) -> Self {
        Self {
            proven,
            grade,
            credit,
            chapter,
            source: chapter,
            date: None,
            printed_as: None,
            hint: OnceLock::new(),
        }
    }

    pub(super) fn of(pick: &Pick, chapter: usize) -> Self {
        let Locked { proven, credit, .. } = &pick.locked;
        Self {
            date: pick.locked.date,
            ..Self::new(proven.clone(), *pick.grade(), credit.clone(), chapter)
        }
    }

    pub(in crate::book) fn hint(&self) -> &Hint {
        self.hint
            .get_or_init(|| Hint::of(&self.proven, &self.grade))
    }
}

impl Selection {
    /// Whether `book` asks for the puzzles that these were chosen for, so that only its layout
    /// can differ. What its files hold is not looked at.
    pub(crate) fn suits(&self, book: &Book) -> bool {
        self.request == request(book)
    }

    /// For each puzzle: its chapter, whether it was generated, and the number that it was handed out
    /// with if it is protected.
    pub(crate) fn standing(&self) -> impl Iterator<Item = (usize, bool, Option<usize>)> {
        let is_generated = |chapter: usize| self.lock.chapters[chapter].stream.is_some();
        (self.puzzles.iter()).map(move |it| (it.source, is_generated(it.source), it.printed_as))
    }

    /// What is doubtful about the puzzles or the lock.
    pub(crate) fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// The lock after the book, or an edition of it, has been laid out on so many pages, if
    /// it has been.
    pub(crate) fn lock_text(
        &self,
        book: &Book,
        edition: Option<&str>,
        pages: Option<usize>,
    ) -> String {
        let next = || self.next_lock(book, edition, pages).to_string();
        self.frozen.clone().unwrap_or_else(next)
    }

    /// What choosing again from that lock would give, without the work.
    pub(crate) fn kept(&self, book: &Book, edition: Option<&str>, pages: usize) -> Self {
        let lock = self.next_lock(book, edition, Some(pages));
        Self {
            earlier: Some(lock.clone()),
            lock,
            puzzles: Arc::clone(&self.puzzles),
            regraded: 0,
            avoided: self.avoided,
            frozen: self.frozen.clone(),
            warnings: self.warnings.clone(),
            request: self.request.clone(),
        }
    }

    fn next_lock(&self, book: &Book, edition: Option<&str>, pages: Option<usize>) -> Lock {
        let mut lock = self.lock.clone();
        // A selection outlives changes of the titles.
        lock.title = book.full_title();
        for (chapter, title) in lock.chapters.iter_mut().zip(&book.design.titles) {
            chapter.title.clone_from(title);
        }
        match edition {
            Some(name) => lock.editions.extend(pages.map(|it| (name.to_owned(), it))),
            None => lock.pages = pages.or(lock.pages),
        }
        lock
    }

    /// How the puzzles differ from those of the earlier lock, to someone who knows them by their days.
    pub(in crate::book) fn day_changes(&self) -> Option<String> {
        let ((added, gone, _), days) = (self.changes(), self.lock.days());
        let earlier = self.earlier.iter().flat_map(Lock::puzzles);
        let now: Vec<_> = earlier
            .filter_map(|it| Some((it, days.get(&it.date?)?)))
            .collect();
        let aside = now.iter().filter(|it| it.1.chapter.is_none()).count();
        let replaced = now
            .iter()
            .filter(|(was, is)| was.puzzle() != is.locked.puzzle())
            .count();
        let counts = [
            (added.saturating_sub(replaced), "added"),
            (replaced, "replaced"),
            (aside, "set aside"),
            (gone.saturating_sub(aside + replaced), "dropped"),
            (self.regraded, "regraded"),
        ];
        let changes: Vec<_> = counts
            .iter()
            .filter(|it| it.0 > 0)
            .map(|(count, how)| format!("{} {how}", counted(*count, "puzzle")))
            .collect();
        (!changes.is_empty()).then(|| changes.join(", "))
    }

    /// How many puzzles are not in the earlier lock, how many of that are gone, and whether any
    /// has another number.
    pub(in crate::book) fn changes(&self) -> (usize, usize, bool) {
        let earlier = self.earlier.iter().flat_map(Lock::puzzles);
        let earlier: HashMap<_, _> = earlier.map(Locked::puzzle).zip(0..).collect();
        let numbered = self.lock.puzzles().enumerate();
        let moved = numbered.filter_map(|(now, it)| Some(*earlier.get(it.puzzle())? != now));
        let moved: Vec<bool> = moved.collect();
        let kept = moved.len();
        (
            self.puzzles.len() - kept,
            earlier.len() - kept,
            moved.contains(&true),
        )
    }
}

/// Everything in a book file that [`super::choose`] heeds.
pub(super) fn request(book: &Book) -> String {
    let chapters = book.chapters.iter().map(|chapter| {
        let claims = match &chapter.source {
            PuzzleSource::Supplied(supply) => Some((supply.level, &supply.rating)),
            PuzzleSource::Drawn(_) | PuzzleSource::Dated(_) => None,
        };
        let dates = chapter.schedule().map(|it| (&it.dates, it.warnings.len()));
        (
            &chapter.id,
            &chapter.settings,
            chapter.count(),
            claims,
            dates,
        )
    });
    let avoid: Vec<_> = book.avoid.iter().map(|it| &it.value).collect();
    let seed = book.seed.as_ref().map(|seed| seed.value);
    format!("{seed:?} {avoid:?} {:?}", chapters.collect::<Vec<_>>())
}
