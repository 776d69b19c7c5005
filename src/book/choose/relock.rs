//! The chapters of a book beside those of its lock, and which of them may change.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::pick::Pick;
use crate::book::lock::{self, Identity, LockedChapter};
use crate::book::{Book, Relock};
use crate::{Error, Result};

/// For each chapter of the book, its chapter in the lock. `supplied` is what its files hold now.
pub(super) fn pairs(
    book: &Book,
    supplied: &[Vec<Pick>],
    locked: &[LockedChapter],
) -> Vec<Option<usize>> {
    let ours = book.chapters.iter().map(|chapter| Identity {
        id: chapter.id.as_deref(),
        settings: &chapter.settings,
        count: chapter.count(),
    });
    let theirs = locked.iter().map(|chapter| Identity {
        id: chapter.id.as_deref(),
        settings: &chapter.settings,
        count: chapter.stream.map(|_| chapter.puzzles.len()),
    });
    let mut pairs = lock::pair(&ours.collect::<Vec<_>>(), &theirs.collect::<Vec<_>>());

    // A chapter whose files were added to or renamed is the one that has most of its puzzles.
    for (index, chapter) in book.chapters.iter().enumerate() {
        if pairs[index].is_some() || !chapter.settings.is_supplied() {
            continue;
        }
        let ours: HashSet<_> = supplied[index]
            .iter()
            .map(|it| it.locked.puzzle())
            .collect();
        let likeness = |at: usize| {
            let shared = locked[at]
                .puzzles
                .iter()
                .filter(|it| ours.contains(it.puzzle()));
            shared.count() + usize::from(chapter.settings.has_files_of(&locked[at].settings))
        };
        let is_free = |&at: &usize| locked[at].settings.is_supplied() && !pairs.contains(&Some(at));
        let rated = (0..locked.len())
            .filter(is_free)
            .map(|at| (at, likeness(at)));
        let best = rated.filter(|it| it.1 > 0).min_by_key(|it| Reverse(it.1));
        pairs[index] = best.map(|it| it.0);
    }
    pairs
}

/// Which chapters of the book, and which of the lock, `--relock` names by id, title or number.
pub(super) fn released(
    book: &Book,
    locked: &[LockedChapter],
    pairs: &[Option<usize>],
    relock: &Relock,
) -> Result<(Vec<bool>, Vec<bool>)> {
    let all = *relock == Relock::All;
    let (mut ours, mut theirs) = (vec![all; pairs.len()], vec![all; locked.len()]);
    let Relock::Chapters(names) = relock else {
        return Ok((ours, theirs));
    };
    let in_book = book.chapters.iter().zip(&book.design.titles);
    let in_book = in_book.map(|(chapter, title)| (&chapter.id, title));
    // The lock's own names count for the chapters that the book no longer has.
    let in_lock = locked.iter().map(|chapter| (&chapter.id, &chapter.title));
    for name in names {
        let is_named = |index: usize, (id, title): (&Option<String>, &String)| {
            id.as_ref() == Some(name) || title == name || name.parse() == Ok(index + 1)
        };
        let mut found = false;
        for (index, _) in in_book
            .clone()
            .enumerate()
            .filter(|it| is_named(it.0, it.1))
        {
            (ours[index], found) = (true, true);
            pairs[index].inspect(|&pair| theirs[pair] = true);
        }
        for (index, _) in in_lock
            .clone()
            .enumerate()
            .filter(|it| is_named(it.0, it.1))
        {
            let ours_too = pairs.iter().position(|&pair| pair == Some(index));
            if ours_too.is_none() || name.parse() != Ok(index + 1) {
                (theirs[index], found) = (true, true);
                ours_too.inspect(|&chapter| ours[chapter] = true);
            }
        }
        if !found {
            let known = in_book.map(|(id, title)| id.as_ref().unwrap_or(title).as_str());
            return Err(Error::unknown("chapter", name, known));
        }
    }
    Ok((ours, theirs))
}
