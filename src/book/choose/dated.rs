//! The puzzles of chapters with dates. The lock knows each by its day, whatever chapter has that.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::ChosenPuzzle;
use super::draft::{ChapterPick, Terms};
use super::pick::Pick;
use crate::book::calendar::{WEEKDAYS, some_of, weekday, weekday_name};
use crate::book::file::Schedule;
use crate::book::lock::{Lock, Locked, LockedDay, Stream};
use crate::book::{Book, Relock};
use crate::equivalence::{AnswerPrint, Fingerprint, Seen};
use crate::error::{Control, phrase};
use crate::generate::{FoundPuzzle, Generator, derived_seed, too_few_answers};
use crate::{Code, Error, Progress, Result};

impl ChapterPick<'_> {
    /// Keeps the puzzles that the lock has for its days. Warns of those that stay against its settings.
    pub(super) fn keep_dated(
        &mut self,
        schedule: &Schedule,
        days: &BTreeMap<Date, LockedDay>,
        terms: &Terms,
    ) -> Result<Option<Error>> {
        let relocked = match terms.relock {
            Relock::Dates(range) => Some(*range),
            _ => None,
        };
        let (mut unsuited, mut seed) = (Vec::new(), None);
        for &day in schedule.dates.iter().filter_map(|it| days.get(it)) {
            let (asked, stream) = (
                self.chapter.settings.on(day.date),
                day.chapter.and_then(|it| it.stream),
            );
            let suits = day.settings() == asked;
            // A day that was kept through a change of its settings is not asked about again.
            let is_changed = !suits && day.asked() != asked;
            let is_reseeded = self.released
                && (terms.is_other_volume || stream.is_some_and(|it| it.seed != terms.seed));
            let goes = match terms.guard {
                Some(guard) => is_changed || is_reseeded && guard.number_of(day.locked).is_none(),
                None => {
                    is_reseeded
                        || self.released && !suits
                        || relocked.is_some_and(|it| it.contains(day.date))
                }
            };
            if !goes {
                unsuited.extend(is_changed.then_some(day.date));
                seed = seed.or(stream.map(|it| it.seed));
                let settings = day.settings().filter(|_| !suits).cloned();
                self.picks.push(Pick::new(Locked {
                    settings,
                    ..day.locked.clone()
                }));
            }
        }
        let rounds = days
            .values()
            .filter_map(|it| Some(it.chapter?.stream?.drawn));
        self.stream = Some(Stream {
            seed: seed.unwrap_or(terms.seed),
            number: 0,
            drawn: rounds.max().unwrap_or(0),
        });
        let Some(last) = unsuited.last() else {
            return Ok(None);
        };
        let message = format!(
            "the lock has puzzles of other settings for {}",
            some_of(&unsuited)
        );
        let error = self
            .chapter
            .spot
            .blame(Error::of(Code::DropsPuzzles, message));
        let relock = Control::Choice("relock", String::new());
        match relocked {
            Some(_) => Ok(Some(error.advise(phrase![
                "these days keep them; ",
                relock,
                " alone replaces them too"
            ]))),
            None => Err(error
                .hint("to keep them, undo the change to the chapter's settings")
                .advise(phrase![
                    "to replace them, build with ",
                    relock,
                    "; with ",
                    Control::Choice("dates", format!("{last}..")),
                    " too, earlier days stay, and every day from then on is replaced, whatever its weekday"
                ])),
        }
    }

    pub(super) fn missing_days(&self, schedule: &Schedule) -> Vec<Date> {
        let kept: BTreeSet<_> = self.picks.iter().filter_map(|it| it.locked.date).collect();
        schedule
            .dates
            .iter()
            .copied()
            .filter(|it| !kept.contains(it))
            .collect()
    }
}

/// The puzzles of the days that the book no longer has. They wait in the lock for those days to
/// come back, and no other day repeats them.
pub(super) fn set_aside(book: &Book, lock: Option<&Lock>, terms: &Terms) -> Vec<Locked> {
    let mut days = lock.map(Lock::days).unwrap_or_default();
    for date in book.dates() {
        days.remove(&date);
    }
    // A draft that nobody has seen is not worth keeping.
    let kept = days.into_values().filter(|it| {
        terms
            .guard
            .is_none_or(|guard| guard.has_handed_out(it.locked))
    });
    kept.map(|it| Locked {
        settings: it.settings().cloned(),
        number: 0,
        ..it.locked.clone()
    })
    .collect()
}

/// Fills the days that have no puzzle. Each has a random stream of its own, which only a day's
/// replacement moves on, so that a run is the same however it was extended.
pub(super) fn generate(
    book: &Book,
    parts: &mut [ChapterPick],
    (lock, seed): (Option<&Lock>, u64),
    seen: &mut Seen,
    progress: &dyn Progress,
) -> Result<Vec<Error>> {
    let (days, mut warnings) = (lock.map(Lock::days).unwrap_or_default(), Vec::new());
    let printed = parts
        .iter()
        .flat_map(|it| &it.picks)
        .filter_map(|it| it.locked.date);
    let printed: BTreeSet<Date> = printed.collect();
    for day in days.values().filter(|it| !printed.contains(&it.date)) {
        seen.puzzles
            .insert_print(Fingerprint::of(day.locked.puzzle()));
        seen.answers
            .insert_print(AnswerPrint::of(&day.locked.proven));
    }
    // Every order is checked before the first is filled.
    let mut jobs = Vec::new();
    for (index, part) in parts.iter_mut().enumerate() {
        let (chapter, Some(schedule)) = (part.chapter, part.chapter.schedule()) else {
            continue;
        };
        let missing = part.missing_days(schedule);
        let stream = part.stream.as_mut().expect("a dated chapter has one");
        stream.drawn += u64::from(missing.iter().any(|it| days.contains_key(it)));
        for (&day, drawing) in &schedule.week {
            let names = [
                book.design.imprint.volume.trim(),
                WEEKDAYS[day],
                &stream.drawn.to_string(),
            ];
            let seed = names
                .into_iter()
                .fold(drawing.seed.unwrap_or(seed), derived_seed);
            let blame = move |error: Error| {
                chapter
                    .spot
                    .blame(error.hint(format!("that is for a {}", weekday_name(day))))
            };
            let dates: Vec<Date> = missing
                .iter()
                .copied()
                .filter(|&it| weekday(it) == day)
                .collect();
            if !dates.is_empty() {
                jobs.push((
                    index,
                    Generator::new(&drawing.order, seed).map_err(blame)?,
                    dates,
                    blame,
                ));
            }
        }
    }
    let week = |date: Date| date.duration_since(Date::ZERO).as_hours() as u64 / (7 * 24);
    let mut shared = BTreeMap::<usize, usize>::new();
    for (index, generator, dates, blame) in jobs {
        for stretch in dates.chunk_by(|a, b| week(*a) + 1 == week(*b)) {
            let first = week(stretch[0]);
            let pick = |at: u64, found: FoundPuzzle| {
                let grade = found.grade();
                let mut pick = Pick::generated(found.proven, grade);
                pick.locked.date = Some(stretch[(at - first) as usize]);
                pick
            };
            let run = generator.run_with(
                first..first + stretch.len() as u64,
                seen,
                progress,
                pick,
                |pick| {
                    parts[index].picks.push(pick);
                    Ok(())
                },
            );
            *shared.entry(index).or_default() += run.map_err(blame)?;
        }
    }
    for (index, count) in shared {
        parts[index].picks.sort_by_key(|it| it.locked.date);
        warnings.extend(too_few_answers(count).map(|it| parts[index].chapter.spot.blame(it)));
    }
    Ok(warnings)
}

/// Makes each month of a chapter with dates a chapter of the printed book.
pub(super) fn by_month(mut puzzles: Vec<ChosenPuzzle>) -> Vec<ChosenPuzzle> {
    let month = |it: &ChosenPuzzle| (it.source, it.date.map(Date::first_of_month));
    for (chapter, alike) in puzzles
        .chunk_by_mut(|a, b| month(a) == month(b))
        .enumerate()
    {
        alike.iter_mut().for_each(|it| it.chapter = chapter);
    }
    puzzles
}
