//! Where a chapter's puzzles come from.

use std::ops::RangeInclusive;

use super::key::{Group, names};
use super::keys::book;
use super::keys::chapter::*;
use super::{PUZZLE_LIMIT, Schedule, Settings, schedule};
use crate::book::files::Files;
use crate::book::table::{Reference, Spot, Table, Written};
use crate::error::{for_files, technical};
use crate::generate::Order;
use crate::logic::{Level, Rating};
use crate::model::{Regions, RuleSet};
use crate::{Result, format};

/// The most chapters in one book.
const CHAPTER_LIMIT: usize = 1000;

#[derive(Debug, Clone)]
pub(in crate::book) struct Chapter {
    pub id: Option<String>,
    pub source: PuzzleSource,
    pub settings: Settings,
    pub spot: Spot,
}

#[derive(Debug, Clone)]
pub(in crate::book) enum PuzzleSource {
    Drawn(Box<ChapterOrder>),
    Supplied(Supply),
    Dated(Schedule),
}

/// Puzzles to generate.
#[derive(Debug, Clone)]
pub(in crate::book) struct ChapterOrder {
    pub order: Order,
    pub count: usize,
    /// The generator's own seed, in place of one that follows from the book's.
    pub seed: Option<u64>,
    pub skip: u64,
}

/// Puzzles to read.
#[derive(Debug, Clone)]
pub(in crate::book) struct Supply {
    pub patterns: Vec<Reference>,
    pub rules: RuleSet,
    pub level: Option<Level>,
    pub rating: Option<RangeInclusive<Rating>>,
}

pub(super) fn read_all(table: &Table, files: &dyn Files) -> Result<Vec<Chapter>> {
    // A few lines can name many days, so they are counted as they come.
    let days = std::cell::Cell::new(0);
    let chapters = table.each(book::CHAPTER.name(), |node| {
        let chapter = Chapter::read(node.table()?, files)?;
        days.update(|days| days + chapter.schedule().map_or(0, |it| it.dates.len()));
        chapter.check_total(days.get()).map(|()| chapter)
    })?;
    if chapters.is_empty() || chapters.len() > CHAPTER_LIMIT {
        let message = format!("a book has 1 to {CHAPTER_LIMIT} chapters");
        return Err(table.spot_of(book::CHAPTER.name()).error(message));
    }
    let mut total = 0;
    for (index, chapter) in chapters.iter().enumerate() {
        let mut earlier = chapters[..index].iter();
        if let Some(id) = &chapter.id
            && earlier.any(|other| other.id == chapter.id)
        {
            return Err((chapter
                .spot
                .error(format!("two chapters have the id `{id}`")))
            .advise(technical(
                "the id tells the lock which chapter is which, so give each its own",
                "give each its own",
            )));
        }
        total += chapter.count().unwrap_or(0);
        chapter.check_total(total)?;
    }
    schedule::refuse_shared_days(&chapters)?;
    Ok(chapters)
}

impl Chapter {
    fn read(table: &Table, files: &dyn Files) -> Result<Self> {
        allow_keys(table)?;
        if !DATES.is_in(table) {
            schedule::refuse_without_dates(table)?;
        }
        let source = if FILES.is_in(table) {
            PuzzleSource::Supplied(Supply::read(table)?)
        } else if DATES.is_in(table) {
            PuzzleSource::Dated(Schedule::read(table, layout(table, files)?)?)
        } else {
            PuzzleSource::Drawn(Box::new(ChapterOrder::read(table, files)?))
        };
        Ok(Self {
            id: ID.get(table)?,
            settings: match &source {
                PuzzleSource::Drawn(drawing) => Settings::of_drawing(drawing),
                PuzzleSource::Supplied(supply) => Settings::of_supply(supply),
                PuzzleSource::Dated(schedule) => schedule.settings(),
            },
            source,
            spot: table.spot.clone(),
        })
    }

    /// How many puzzles it orders, unless its files decide.
    pub(in crate::book) fn count(&self) -> Option<usize> {
        match &self.source {
            PuzzleSource::Drawn(drawing) => Some(drawing.count),
            PuzzleSource::Dated(schedule) => Some(schedule.dates.len()),
            PuzzleSource::Supplied(_) => None,
        }
    }

    pub(in crate::book) fn schedule(&self) -> Option<&Schedule> {
        match &self.source {
            PuzzleSource::Dated(schedule) => Some(schedule),
            _ => None,
        }
    }

    /// Refuses a book that has `total` puzzles with this chapter, if that is too many.
    pub(in crate::book) fn check_total(&self, total: usize) -> Result<()> {
        if total <= PUZZLE_LIMIT {
            return Ok(());
        }
        let message = format!("the book has more than the limit of {PUZZLE_LIMIT} puzzles");
        Err(self.spot.error(message).hint("split it into volumes"))
    }
}

fn allow_keys(table: &Table) -> Result<()> {
    let allowed = [&names(ALL, |_| true)[..]];
    match table.stranger(&allowed) {
        Some(Written { value: key, spot }) if super::is_key(key) => Err((spot.error(technical(
            format!("`{key}` is a key of the book, not of a chapter"),
            "the chapter has a setting that only the whole book can have",
        )))
        .advise(for_files("move it up, above the first line in [brackets]"))),
        _ => table.allow(&allowed),
    }
}

fn rules(table: &Table) -> Result<RuleSet> {
    Ok(RULES.each(table)?.into_iter().flatten().collect())
}

fn layout(table: &Table, files: &dyn Files) -> Result<Option<Regions>> {
    table.get(LAYOUT.name(), |node| {
        let path = (LAYOUT.read)(node)?.path();
        format::read_layout(&path, &*files.read(&path)?)
    })
}

impl Supply {
    pub(super) fn read(table: &Table) -> Result<Self> {
        if let Some(key) = table.stranger(&[&names(ALL, |it| it != Group::Generating)]) {
            let message = technical(
                format!("`{}` is for generated puzzles, not for files", key.value),
                "the chapter has a setting for generated puzzles, and takes its own from files",
            );
            return Err((key.spot.error(message)).advise(for_files(
                "a chapter prints all of its `files`; give generated puzzles their own",
            )));
        }
        let patterns = FILES.each(table)?;
        if patterns.is_empty() {
            return Err(table.spot_of(FILES.name()).error(technical(
                "`files` names no file",
                "the chapter has no file yet",
            )));
        }
        Ok(Self {
            patterns,
            rules: rules(table)?,
            level: LEVEL.get(table)?,
            rating: RATING.get(table)?,
        })
    }
}

impl ChapterOrder {
    fn read(table: &Table, files: &dyn Files) -> Result<Self> {
        let count = COUNT.get(table)?;
        let count = count.ok_or_else(|| {
            let error = table.spot.error("this chapter has no puzzles");
            error.advise(technical(
                "add `count = 20` to generate some, or `files = [\"my/*.sud\"]`",
                "say how many it should have",
            ))
        })?;
        Self::with(table, count, layout(table, files)?)
    }

    /// The drawing that a table's other keys ask for.
    pub(super) fn with(table: &Table, count: usize, layout: Option<Regions>) -> Result<Self> {
        let order = Order {
            rules: rules(table)?,
            layout,
            level: LEVEL.get(table)?,
            rating: RATING.get(table)?,
            symmetry: SYMMETRY.get(table)?,
            givens: GIVENS.get(table)?,
            minimal: MINIMAL.value(table)?,
            technique: TECHNIQUE.get(table)?,
            goal: GOAL.get(table)?,
            generations: GENERATIONS.get(table)?,
            tries: TRIES.get(table)?,
            ..Order::default()
        };
        Ok(Self {
            order: order.completed(SIZE.get(table)?, METHOD.get(table)?),
            count,
            seed: SEED.get(table)?,
            skip: SKIP.value(table)?.into(),
        })
    }
}
