//! The puzzles of a lock that belong to a day.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{Lock, Locked, LockedChapter};
use crate::book::file::Settings;
use crate::{Error, Result};

#[derive(Clone, Copy)]
pub(in crate::book) struct LockedDay<'a> {
    pub date: Date,
    pub locked: &'a Locked,
    /// None if it is set aside.
    pub chapter: Option<&'a LockedChapter>,
}

impl<'a> LockedDay<'a> {
    /// What the book asked for on this day, when the lock was written.
    pub(in crate::book) fn asked(self) -> Option<&'a Settings> {
        self.chapter?.settings.on(self.date)
    }

    /// What its puzzle was made to.
    pub(in crate::book) fn settings(self) -> Option<&'a Settings> {
        self.locked.settings.as_ref().or(self.asked())
    }
}

impl Lock {
    fn with_chapters(&self) -> impl Iterator<Item = (&Locked, Option<&LockedChapter>)> {
        let printed = self
            .chapters
            .iter()
            .flat_map(|chapter| chapter.puzzles.iter().map(move |it| (it, Some(chapter))));
        printed.chain(self.aside.iter().map(|it| (it, None)))
    }

    pub(in crate::book) fn days(&self) -> BTreeMap<Date, LockedDay<'_>> {
        let days = self.with_chapters().filter_map(|(locked, chapter)| {
            Some(LockedDay {
                date: locked.date?,
                locked,
                chapter,
            })
        });
        days.map(|it| (it.date, it)).collect()
    }

    /// Refuses a date that is missing, misplaced or there twice, and a puzzle that its day cannot have.
    pub(super) fn check_days(&self) -> Result<()> {
        let days = self.days();
        for (locked, chapter) in self.with_chapters() {
            let is_dated = chapter.is_none_or(|it| it.settings.is_dated());
            let fault = match locked.date.map(|it| days[&it]) {
                None if is_dated => "`date` is missing".into(),
                None if locked.settings.is_none() => continue,
                Some(day) if is_dated && !std::ptr::eq(day.locked, locked) => {
                    format!("{} has two puzzles", day.date)
                }
                Some(day) if is_dated => match (day.settings(), locked.puzzle().rules()) {
                    (Some(settings), rules) if settings.could_draw(rules) => continue,
                    (_, rules) => format!("the settings of {} give no {rules} puzzle", day.date),
                },
                _ => "the chapter has no dates".into(),
            };
            return Err(locked.blame(Error::new(fault)));
        }
        Ok(())
    }
}
