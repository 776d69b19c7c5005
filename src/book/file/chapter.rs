//! Where a chapter's puzzles come from.

use std::ops::RangeInclusive;

use super::{BOOK_KEYS, PUZZLE_LIMIT, Settings, design, imprint};
use crate::book::files::Files;
use crate::book::table::{Node, Reference, Spot, Table, Written};
use crate::generate::{Order, parse_range};
use crate::logic::{Level, Rating};
use crate::model::{Regions, Rule, RuleSet, Shape};
use crate::{Result, format};

/// The keys of a chapter that choose its puzzles.
pub(super) const PUZZLE_KEYS: &[&str] = &[
    "count",
    "files",
    "level",
    "rating",
    "size",
    "rules",
    "layout",
    "symmetry",
    "givens",
    "minimal",
    "technique",
    "method",
    "goal",
    "generations",
    "tries",
    "seed",
    "skip",
];

/// Those of them that a chapter of files may have.
const SUPPLY_KEYS: &[&str] = &["files", "level", "rating", "rules"];

/// The most chapters in one book.
const CHAPTER_LIMIT: usize = 1000;

#[derive(Debug, Clone)]
pub(in crate::book) struct Chapter {
    pub id: Option<String>,
    pub source: Source,
    pub settings: Settings,
    pub spot: Spot,
}

#[derive(Debug, Clone)]
pub(in crate::book) enum Source {
    Drawn(Box<Drawing>),
    Supplied(Supply),
}

/// Puzzles to generate.
#[derive(Debug, Clone)]
pub(in crate::book) struct Drawing {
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

pub(super) fn read_all(book: &Table, files: &dyn Files) -> Result<Vec<Chapter>> {
    let chapters = book.each("chapter", |node| Chapter::read(node.table()?, files))?;
    if chapters.is_empty() || chapters.len() > CHAPTER_LIMIT {
        let message = format!("a book has 1 to {CHAPTER_LIMIT} chapters");
        return Err(book.spot_of("chapter").error(message));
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
            .hint("the id tells the lock which chapter is which, so give each its own"));
        }
        total += chapter.count().unwrap_or(0);
        chapter.check_total(total)?;
    }
    Ok(chapters)
}

impl Chapter {
    fn read(table: &Table, files: &dyn Files) -> Result<Self> {
        allow_keys(table)?;
        let source = if table.has("files") {
            Source::Supplied(Supply::read(table)?)
        } else {
            Source::Drawn(Box::new(Drawing::read(table, files)?))
        };
        Ok(Self {
            id: table.get("id", Node::spelled)?,
            settings: match &source {
                Source::Drawn(drawing) => Settings::of_drawing(drawing),
                Source::Supplied(supply) => Settings::of_supply(supply),
            },
            source,
            spot: table.spot.clone(),
        })
    }

    /// How many puzzles it orders, unless its files decide.
    pub(in crate::book) fn count(&self) -> Option<usize> {
        match &self.source {
            Source::Drawn(drawing) => Some(drawing.count),
            Source::Supplied(_) => None,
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
    let allowed = [&["id"], design::CHAPTER_KEYS, PUZZLE_KEYS];
    let of_the_book = [BOOK_KEYS, imprint::KEYS, design::KEYS].concat();
    match table.stranger(&allowed) {
        Some(Written { value: key, spot }) if of_the_book.contains(&&**key) => Err((spot
            .error(format!("`{key}` is a key of the book, not of a chapter")))
        .hint("move it up, above the first line in [brackets]")),
        _ => table.allow(&allowed),
    }
}

fn rules(table: &Table) -> Result<RuleSet> {
    let rule = |node: &Node| match node.text()?.as_str() {
        "classic" => Ok(None),
        name => name.parse::<Rule>().map(Some),
    };
    Ok(table.each("rules", rule)?.into_iter().flatten().collect())
}

fn rating(table: &Table) -> Result<Option<RangeInclusive<Rating>>> {
    table.get("rating", |node| parse_range(&node.spelled()?))
}

impl Supply {
    pub(super) fn read(table: &Table) -> Result<Self> {
        if let Some(key) = table.stranger(&[&["id"], design::CHAPTER_KEYS, SUPPLY_KEYS]) {
            let message = format!("`{}` is for generated puzzles, not for files", key.value);
            return Err((key.spot.error(message))
                .hint("a chapter prints all of its `files`; give generated puzzles their own"));
        }
        let patterns = table.each("files", Node::reference)?;
        if patterns.is_empty() {
            return Err(table.spot_of("files").error("`files` names no file"));
        }
        Ok(Self {
            patterns,
            rules: rules(table)?,
            level: table.get("level", Node::choice)?,
            rating: rating(table)?,
        })
    }
}

impl Drawing {
    fn read(table: &Table, files: &dyn Files) -> Result<Self> {
        let count = table.get("count", |node| node.number(1..=PUZZLE_LIMIT))?;
        let count = count.ok_or_else(|| {
            (table.spot.error("this chapter has no puzzles"))
                .hint("add `count = 20` to generate some, or `files = [\"my/*.sud\"]`")
        })?;
        let layout = table.get("layout", |node| {
            let path = node.reference()?.path();
            format::read_layout(&path, &*files.read(&path)?)
        })?;
        Self::with(table, count, layout)
    }

    /// The drawing that a table's other keys ask for.
    pub(super) fn with(table: &Table, count: usize, layout: Option<Regions>) -> Result<Self> {
        let size = table.get("size", |node| Shape::new(node.number(0..=usize::MAX)?))?;
        let order = Order {
            shape: (size.or(layout.as_ref().map(Regions::shape))).unwrap_or(Shape::NINE),
            rules: match layout {
                Some(_) => rules(table)?.with_regions(),
                None => rules(table)?,
            },
            layout,
            level: table.get("level", Node::choice)?,
            rating: rating(table)?,
            symmetry: table.get("symmetry", Node::choice)?,
            givens: table.get("givens", |node| parse_range(&node.spelled()?))?,
            minimal: table.get("minimal", Node::flag)?.unwrap_or(false),
            technique: table.get("technique", Node::choice)?,
            method: table.get("method", Node::choice)?.unwrap_or_default(),
            goal: table.get("goal", Node::choice)?,
            generations: table.get("generations", |node| node.number(1..=u32::MAX))?,
            tries: table.get("tries", |node| node.number(1..=u64::MAX))?,
        };
        let skip = table.get("skip", |node| node.number(0..=u32::MAX))?;
        Ok(Self {
            order,
            count,
            seed: table.get("seed", |node| node.number(0..=u64::MAX))?,
            skip: skip.unwrap_or(0).into(),
        })
    }
}
