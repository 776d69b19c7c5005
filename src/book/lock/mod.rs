//! The lock file, which keeps a book's puzzles. `docs/lock-file.md` describes its format.

mod matching;

use std::collections::BTreeMap;
use std::fmt;

pub(super) use matching::{Identity, pair};

use super::table::{Node, Spot, Table};
use crate::model::{Entry, Puzzle};
use crate::solve::{self, Proven};
use crate::{Error, Result, format};

/// The version of the format that is written. Every version up to it must stay readable.
const FORMAT: u32 = 1;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Lock {
    pub title: String,
    pub date: String,
    pub seed: u64,
    /// The page count of the book itself, once it has been built.
    pub pages: Option<usize>,
    /// The page count of each edition that has been built.
    pub editions: BTreeMap<String, usize>,
    pub chapters: Vec<LockedChapter>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct LockedChapter {
    pub id: Option<String>,
    /// For people; a chapter is never matched by it.
    pub title: String,
    pub settings: String,
    /// How to go on generating; a chapter of files has none.
    pub stream: Option<Stream>,
    pub puzzles: Vec<Locked>,
}

/// Where a chapter's random numbers come from.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Stream {
    /// The seed of the book when the chapter was first generated.
    pub seed: u64,
    /// Tells the chapter from the others with that seed.
    pub number: u64,
    /// How many puzzles it has given.
    pub drawn: u64,
}

/// A puzzle of a book.
#[derive(Debug, Clone)]
pub(super) struct Locked {
    pub proven: Proven,
    /// The title, author and source that its file gave it.
    pub credit: String,
    /// Its line, if it was read from a lock.
    pub spot: Option<Spot>,
}

impl PartialEq for Locked {
    fn eq(&self, other: &Self) -> bool {
        (&self.proven, &self.credit) == (&other.proven, &other.credit)
    }
}

impl Lock {
    /// Reads a lock, and proves each of its puzzles.
    pub(super) fn parse(name: &str, text: &str) -> Result<Self> {
        let damaged = |error: Error| {
            error.hint(format!(
                "{name} is damaged, and is left as it is: restore it from a copy, \
                 or delete it to choose new puzzles"
            ))
        };
        let table = Table::parse(name, text).map_err(damaged)?;
        let version = table.need("format", |node| node.number(1..=u32::MAX));
        if version.map_err(damaged)? > FORMAT {
            return Err((table
                .spot_of("format")
                .error("a later release wrote this lock"))
            .hint("update sudoku-press"));
        }
        Self::read(&table).map_err(damaged)
    }

    fn read(table: &Table) -> Result<Self> {
        table.allow(&[
            &["format", "title", "date", "seed", "puzzles"],
            &["pages", "editions", "chapter"],
        ])?;
        let mut editions = BTreeMap::new();
        if let Some(table) = table.get("editions", Node::table)? {
            for name in table.fields.iter().map(|field| &field.key.value) {
                editions.insert(name.clone(), table.need(name, count)?);
            }
        }
        let lock = Self {
            title: table.need("title", Node::text)?,
            date: table.need("date", Node::spelled)?,
            seed: table.need("seed", wide)?,
            pages: table.get("pages", count)?,
            editions,
            chapters: table.each("chapter", LockedChapter::read)?,
        };
        let (stated, found) = (table.need("puzzles", count)?, lock.puzzles().count());
        if stated != found || found == 0 {
            let message = format!("the lock should have {stated} puzzles, and has {found}");
            return Err(table.spot_of("puzzles").error(message));
        }
        Ok(lock)
    }

    /// The puzzles, in the order of the book.
    pub(super) fn puzzles(&self) -> impl Iterator<Item = &Locked> {
        self.chapters.iter().flat_map(|chapter| &chapter.puzzles)
    }

    /// The page count of an edition, or of the book itself.
    pub(super) fn pages_of(&self, edition: Option<&str>) -> Option<usize> {
        edition.map_or(self.pages, |name| self.editions.get(name).copied())
    }
}

fn count(node: &Node) -> Result<usize> {
    node.number(0..=usize::MAX)
}

fn wide(node: &Node) -> Result<u64> {
    node.number(0..=u64::MAX)
}

impl LockedChapter {
    fn read(node: &Node) -> Result<Self> {
        let table = node.table()?;
        table.allow(&[&[
            "id", "title", "settings", "seed", "stream", "drawn", "puzzles",
        ]])?;
        let settings = table.need("settings", Node::text)?;
        let stream = match settings.starts_with("files=") {
            true => None,
            false => Some(Stream {
                seed: table.need("seed", wide)?,
                number: table.need("stream", wide)?,
                drawn: table
                    .need("drawn", |node| node.number(0..=u32::MAX))?
                    .into(),
            }),
        };
        Ok(Self {
            id: table.get("id", Node::text)?,
            title: table.need("title", Node::text)?,
            settings,
            stream,
            puzzles: table.each("puzzles", Locked::read)?,
        })
    }
}

impl Locked {
    fn read(node: &Node) -> Result<Self> {
        let (line, credit) = match node.table() {
            Ok(table) => (table.need("puzzle", Node::text)?, table.text("credit")?),
            Err(_) => (node.text()?, String::new()),
        };
        // The parser's own place and excerpt would be those of a file of one line.
        let puzzle = format::parse_line(&line).map_err(|error| Error::new(error.message()))?;
        let proven = solve::prove_entry(&Entry::from(puzzle));
        Ok(Self {
            proven: proven.map_err(|error| Error::failed(error.message()))?,
            credit,
            spot: Some(node.spot.clone()),
        })
    }

    pub(super) fn puzzle(&self) -> &Puzzle {
        self.proven.puzzle()
    }
}

fn quoted(text: &str) -> toml::Value {
    text.into()
}

impl fmt::Display for Lock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "# sudoku-press keeps the puzzles of a book here, so that they never change."
        )?;
        writeln!(
            f,
            "# Keep this file with the book file, and do not edit it."
        )?;
        writeln!(f, "format = {FORMAT}")?;
        writeln!(f, "title = {}", quoted(&self.title))?;
        writeln!(f, "date = {}", quoted(&self.date))?;
        writeln!(f, "seed = {}", self.seed)?;
        writeln!(f, "puzzles = {}", self.puzzles().count())?;
        if let Some(pages) = self.pages {
            writeln!(f, "pages = {pages}")?;
        }
        if !self.editions.is_empty() {
            writeln!(f, "\n[editions]")?;
        }
        for (name, pages) in &self.editions {
            writeln!(f, "{} = {pages}", quoted(name))?;
        }
        self.chapters.iter().try_for_each(|chapter| chapter.fmt(f))
    }
}

impl fmt::Display for LockedChapter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "\n[[chapter]]")?;
        if let Some(id) = &self.id {
            writeln!(f, "id = {}", quoted(id))?;
        }
        writeln!(f, "title = {}", quoted(&self.title))?;
        writeln!(f, "settings = {}", quoted(&self.settings))?;
        if let Some(stream) = self.stream {
            writeln!(f, "seed = {}", stream.seed)?;
            writeln!(f, "stream = {}", stream.number)?;
            writeln!(f, "drawn = {}", stream.drawn)?;
        }
        writeln!(f, "puzzles = [")?;
        for locked in &self.puzzles {
            let line = format::line(locked.puzzle());
            match locked.credit.as_str() {
                "" => writeln!(f, "  \"{line}\",")?,
                credit => writeln!(
                    f,
                    "  {{ puzzle = \"{line}\", credit = {} }},",
                    quoted(credit)
                )?,
            }
        }
        writeln!(f, "]")
    }
}
