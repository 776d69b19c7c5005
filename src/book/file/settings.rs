//! What decides a chapter's puzzles. A lock knows its chapters by this.

use std::collections::BTreeMap;
use std::fmt;

use jiff::civil::Date;

use super::chapter::{ChapterOrder, Supply};
use super::key::{Group, names};
use super::keys::chapter;
use crate::Result;
use crate::book::calendar::{WEEKDAYS, weekday};
use crate::book::table::{Node, Table};
use crate::model::{RuleSet, Rules};

/// The keys of a chapter that are no part of its settings.
const AMOUNTS: &[&str] = &["count", "tries", "dates", "days", "except"];

/// Two chapters have equal settings if they ask for the same, however they spell it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(in crate::book) enum Settings {
    /// Keys and values, in one order and without defaults.
    Drawn(Vec<(&'static str, String)>),
    Supplied {
        files: Vec<String>,
        rules: RuleSet,
    },
    /// Those of each weekday, from Monday as 0. The dates are no part of them.
    Dated(BTreeMap<usize, Settings>),
}

impl Settings {
    pub(super) fn of_drawing(drawing: &ChapterOrder) -> Self {
        let mut pairs = drawing.order.settings();
        pairs.extend(drawing.seed.map(|seed| ("seed", seed.to_string())));
        pairs.extend((drawing.skip > 0).then(|| ("skip", drawing.skip.to_string())));
        Self::Drawn(pairs)
    }

    pub(super) fn of_supply(supply: &Supply) -> Self {
        Self::Supplied {
            files: supply.patterns.iter().map(|it| it.value.clone()).collect(),
            rules: supply.rules,
        }
    }

    /// Reads what `Display` writes: a chapter's keys, with the regions themselves for a `layout`.
    pub(in crate::book) fn read(table: &Table) -> Result<Self> {
        if table.has("files") {
            table.allow(&[&["files", "rules"]])?;
            return Ok(Self::of_supply(&Supply::read(table)?));
        }
        if !WEEKDAYS.iter().any(|it| table.has(it)) {
            return Self::read_drawn(table);
        }
        table.allow(&[&WEEKDAYS])?;
        let day = |(day, name)| {
            table
                .get(name, |node| Ok((day, Self::read_drawn(node.table()?)?)))
                .transpose()
        };
        WEEKDAYS
            .into_iter()
            .enumerate()
            .filter_map(day)
            .collect::<Result<_>>()
            .map(Self::Dated)
    }

    pub(in crate::book) fn read_drawn(table: &Table) -> Result<Self> {
        let keys = names(chapter::ALL, |it| {
            matches!(it, Group::Puzzles | Group::Generating)
        })
        .into_iter();
        table.allow(&[&keys
            .filter(|key| !AMOUNTS.contains(key))
            .collect::<Vec<_>>()])?;
        table.need("size", Node::spelled)?;
        let layout = table.get("layout", Node::choice)?;
        Ok(Self::of_drawing(&ChapterOrder::with(table, 0, layout)?))
    }

    /// Whether both name the same files. A lock of format 1 could not tell a comma in a name from
    /// one between names.
    pub(in crate::book) fn has_files_of(&self, other: &Self) -> bool {
        let named = |settings: &Self| match settings {
            Self::Supplied { files, rules } => Some((files.join(","), *rules)),
            Self::Drawn(_) | Self::Dated(_) => None,
        };
        named(self).is_some() && named(self) == named(other)
    }

    /// Whether a puzzle under these rules can come from it. Files may hold any.
    pub(in crate::book) fn could_draw(&self, rules: &Rules) -> bool {
        let Self::Drawn(pairs) = self else {
            return true;
        };
        let value = |key| pairs.iter().find(|it| it.0 == key).map(|it| it.1.as_str());
        let names = value("rules").into_iter().flat_map(|it| it.split(','));
        let set: RuleSet = names.filter_map(|it| it.parse().ok()).collect();
        value("size") == Some(&rules.shape().size().to_string())
            && set.without_regions() == rules.set().without_regions()
    }

    pub(in crate::book) fn is_supplied(&self) -> bool {
        matches!(self, Self::Supplied { .. })
    }

    pub(in crate::book) fn is_dated(&self) -> bool {
        matches!(self, Self::Dated(_))
    }

    /// Those of one day of a chapter with dates.
    pub(in crate::book) fn on(&self, date: Date) -> Option<&Self> {
        match self {
            Self::Dated(week) => week.get(&weekday(date)),
            _ => None,
        }
    }

    /// A key and its value as flags spell it, in TOML.
    pub(in crate::book) fn field(key: &str, value: &str) -> String {
        match key {
            "size" | "minimal" | "generations" | "seed" | "skip" => format!("{key} = {value}"),
            "rules" => list(key, value.split(',')),
            _ => format!("{key} = {}", toml::Value::from(value)),
        }
    }
}

fn list<'a>(key: &str, items: impl Iterator<Item = &'a str>) -> String {
    format!("{key} = {}", toml::Value::from(items.collect::<Vec<_>>()))
}

/// An inline table of TOML.
impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fields: Vec<_> = match self {
            Self::Drawn(pairs) => (pairs.iter().map(|(key, it)| Self::field(key, it))).collect(),
            Self::Dated(week) => week
                .iter()
                .map(|(&day, it)| format!("{} = {it}", WEEKDAYS[day]))
                .collect(),
            Self::Supplied { files, rules } => {
                let rules = (!rules.is_empty()).then(|| Self::field("rules", &rules.to_string()));
                let files = list("files", files.iter().map(String::as_str));
                [files].into_iter().chain(rules).collect()
            }
        };
        write!(f, "{{ {} }}", fields.join(", "))
    }
}
