//! A chapter that has a puzzle for each of some days.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::keys::chapter::{self, COUNT, DATES, DAYS, EXCEPT, LEVEL, SKIP};
use super::{Chapter, ChapterOrder, PUZZLE_LIMIT, Settings};
use crate::book::calendar::{WEEKDAYS, weekday, weekday_name};
use crate::book::table::{Field, Spot, Table};
use crate::error::{for_files, technical};
use crate::model::Regions;
use crate::{Error, Result};

#[derive(Debug, Clone)]
pub(in crate::book) struct Schedule {
    /// Ascending, and at least one.
    pub dates: Vec<Date>,
    /// What to generate on each weekday that it has.
    pub week: BTreeMap<usize, ChapterOrder>,
    /// Of dates to leave out that it never had.
    pub warnings: Vec<Error>,
    pub spot: Spot,
}

impl Schedule {
    pub(super) fn read(table: &Table, layout: Option<Regions>) -> Result<Self> {
        if let Some(field) = [COUNT.name(), SKIP.name()]
            .into_iter()
            .find_map(|it| table.field(it))
        {
            let key = &field.key.value;
            return Err(field
                .key
                .spot
                .error(technical(
                    format!("a chapter with `dates` has no `{key}`"),
                    "a chapter with dates has one puzzle a day",
                ))
                .advise(technical(
                    format!("take `{key}` out; `days` and `except` leave days out"),
                    "empty this field",
                )));
        }
        let (dates, warnings) = dates(table)?;
        let weekdays: BTreeSet<usize> = dates.iter().copied().map(weekday).collect();
        let order = |day| {
            Ok((
                day,
                ChapterOrder::with(&on_weekday(table, day)?, 0, layout.clone())?,
            ))
        };
        Ok(Self {
            week: weekdays.into_iter().map(order).collect::<Result<_>>()?,
            dates,
            warnings,
            spot: table.spot_of(DATES.name()),
        })
    }

    pub(super) fn settings(&self) -> Settings {
        Settings::Dated(
            self.week
                .iter()
                .map(|(&day, it)| (day, Settings::of_drawing(it)))
                .collect(),
        )
    }
}

/// The days of a chapter, if it has any, and what is doubtful about those that it leaves out.
pub(super) fn dates(table: &Table) -> Result<(Vec<Date>, Vec<Error>)> {
    if !DATES.is_in(table) {
        return Ok(Default::default());
    }
    let (ranges, spot) = (DATES.each(table)?.concat(), table.spot_of(DATES.name()));
    let all: Vec<Date> = ranges
        .iter()
        .flat_map(|it| it.days())
        .take(PUZZLE_LIMIT + 1)
        .collect();
    if all.len() > PUZZLE_LIMIT {
        return Err(spot
            .error(format!(
                "these dates span more than the limit of {PUZZLE_LIMIT} days"
            ))
            .hint("give the run a first and a last day; it can be extended later"));
    }
    let mut dates: BTreeSet<Date> = all.into_iter().collect();
    let except = EXCEPT.each(table)?.concat();
    let stray = except
        .iter()
        .find(|it| dates.range(it.first..=it.last).next().is_none());
    let stray = stray.map(|it| {
        table.spot_of(EXCEPT.name()).error(format!(
            "{it} is not among the chapter's dates, so this leaves nothing out"
        ))
    });
    for range in except {
        dates
            .extract_if(range.first..=range.last, |_| true)
            .for_each(drop);
    }
    if DAYS.is_in(table) {
        let days: BTreeSet<usize> = DAYS.each(table)?.into_iter().collect();
        dates.retain(|&it| days.contains(&weekday(it)));
    }
    if dates.is_empty() {
        return Err(spot.error("the chapter is left without a day")
            .advise(technical("widen `dates`, or look at `days` and `except`", "enter dates such as 2027-01-01..2027-03-31, and look at the weekdays and the dates left out")));
    }
    Ok((dates.into_iter().collect(), Vec::from_iter(stray)))
}

/// The keys of a chapter that can follow the weekday, and do.
fn weekly(table: &Table) -> impl Iterator<Item = (&Field, &Table)> {
    let keys = chapter::ALL.iter().filter(|it| it.field.follows_weekday);
    keys.filter_map(|it| table.field(it.name))
        .filter_map(|it| Some((it, it.node.table().ok()?)))
}

/// A chapter's keys, with the values that they have on one weekday.
fn on_weekday(table: &Table, day: usize) -> Result<Table> {
    let mut own = table.clone();
    for (Field { key, node }, values) in weekly(table) {
        values.allow(&[&WEEKDAYS])?;
        own.remove(&key.value);
        match values.field(WEEKDAYS[day]) {
            Some(it) => own.fields.push(Field {
                key: key.clone(),
                node: it.node.clone(),
            }),
            None if key.value == LEVEL.name() => {
                return Err(node
                    .spot
                    .error(format!("{} has no level", weekday_name(day)))
                    .advise(technical(
                        format!(
                            "add `{} = \"medium\"`, or list the other weekdays in `days`",
                            WEEKDAYS[day]
                        ),
                        "choose one, or leave that weekday out",
                    )));
            }
            None => {}
        }
    }
    Ok(own)
}

/// Refuses what only a chapter with dates can have.
pub(super) fn refuse_without_dates(table: &Table) -> Result<()> {
    let own = [DAYS.name(), EXCEPT.name()]
        .into_iter()
        .filter_map(|it| table.field(it));
    match own.chain(weekly(table).map(|it| it.0)).next() {
        Some(Field { key, .. }) => Err(key
            .spot
            .error("this follows the calendar, and the chapter has no dates")
            .advise(for_files(
                "put `dates = \"2027-01-01..2027-12-31\"` in place of `count`",
            ))),
        None => Ok(()),
    }
}

/// A day is what the lock knows a puzzle by, and what names its files.
pub(super) fn refuse_shared_days(chapters: &[Chapter]) -> Result<()> {
    let mut owners = BTreeMap::new();
    for (number, schedule) in (1..)
        .zip(chapters)
        .filter_map(|(number, it)| Some((number, it.schedule()?)))
    {
        for date in &schedule.dates {
            if let Some(other) = owners.insert(date, number) {
                return Err(schedule.spot.error(format!("{date} has a puzzle in chapter {other} already"))
                    .hint("a day has one puzzle; for a second one, make another book that avoids this one"));
            }
        }
    }
    Ok(())
}
