//! The book file: what it orders, and how each edition looks.

mod blame;
mod chapter;
mod design;
mod extras;
mod imprint;
mod settings;
mod translation;

use std::path::Path;

pub(super) use chapter::{Chapter, Drawing, Source, Supply};
pub(super) use design::{Design, Hints, Look};
pub(super) use extras::Page;
pub(super) use imprint::Imprint;
pub(super) use settings::Settings;

use super::files::{self, Files};
use super::table::{Field, Node, Reference, Table, Written};
use crate::error::{Control, phrase};
use crate::{Error, Result};

/// The most puzzles in one book.
pub const PUZZLE_LIMIT: usize = 20_000;

/// The most files in a chain of `extends`.
const EXTENDS_LIMIT: usize = 8;

/// The keys that choose the puzzles, or that no edition can have for another reason.
const BOOK_KEYS: &[&str] = &["extends", "seed", "avoid", "chapter", "edition"];

/// A book file that has been read, with every edition checked.
#[derive(Debug, Clone)]
pub struct Book {
    name: String,
    pub(super) seed: Option<Written<u64>>,
    pub(super) avoid: Vec<Reference>,
    pub(super) chapters: Vec<Chapter>,
    pub(super) design: Design,
    editions: Vec<(String, Design)>,
}

impl Book {
    /// Reads the `text` of the book file `name`. The paths in it start at the folder of `name`.
    /// An error has the line of the key at fault.
    pub fn parse(name: &str, text: &str, files: &dyn Files) -> Result<Self> {
        let table = extended(name, text, files, EXTENDS_LIMIT)?;
        if !table.has("title") || !table.has("chapter") {
            let key = if table.has("title") {
                "[[chapter]]"
            } else {
                "title"
            };
            return Err(
                (table.spot.error(format!("the book has no `{key}`"))).advise(phrase![
                    "a book needs a title and a chapter; ",
                    Control::Command("init"),
                    " writes an example"
                ]),
            );
        }
        let chapters = chapter::read_all(&table, files)?;
        let design = Design::read(&table, None)?;
        let editions = table.get("edition", Node::table)?;
        let editions = editions.iter().flat_map(|all| &all.fields);
        Ok(Self {
            name: name.to_owned(),
            seed: table.written("seed", |node| node.number(0..=u64::MAX))?,
            avoid: table.each("avoid", Node::reference)?,
            editions: editions
                .map(|it| edition(&table, it))
                .collect::<Result<_>>()?,
            chapters,
            design,
        })
    }

    /// Its title.
    pub fn title(&self) -> &str {
        &self.design.imprint.title
    }

    /// The names of its editions.
    pub fn editions(&self) -> impl Iterator<Item = &str> {
        self.editions.iter().map(|(name, _)| name.as_str())
    }

    /// The name of its lock file: `NAME.lock` for `NAME.toml`.
    pub fn lock_name(&self) -> String {
        let path = Path::new(&self.name).with_extension("lock");
        path.to_string_lossy().into_owned()
    }

    /// The design of an edition, or of the book itself.
    pub(super) fn edition(&self, name: Option<&str>) -> Result<&Design> {
        let Some(name) = name else {
            return Ok(&self.design);
        };
        match self.editions.iter().find(|(known, _)| known == name) {
            Some((_, design)) => Ok(design),
            None if self.editions.is_empty() => Err(Error::new("the book has no editions")
                .hint(format!("add an [edition.{name}] table to {}", self.name))),
            None => Err(Error::unknown("edition", name, self.editions())),
        }
    }
}

/// Whether a book file may have this key above its first table.
pub(super) fn is_key(key: &str) -> bool {
    [BOOK_KEYS, imprint::KEYS, design::KEYS]
        .iter()
        .any(|keys| keys.contains(&key))
}

/// The keys of a file, over those of the file that it extends.
fn extended(name: &str, text: &str, files: &dyn Files, depth: usize) -> Result<Table> {
    let table = Table::parse(name, text)?;
    table.allow(&[BOOK_KEYS, imprint::KEYS, design::KEYS])?;
    let Some(base) = table.get("extends", Node::reference)? else {
        return Ok(table);
    };
    if depth == 1 {
        let message = format!("`extends` goes round, or through over {EXTENDS_LIMIT} files");
        return Err(base.spot.error(message));
    }
    let path = base.path();
    let text = files::read_text(files, &path).map_err(|error| base.spot.blame(error))?;
    let mut merged = extended(&path, &text, files, depth - 1)?;
    forget_identity(&mut merged);
    if let Some(editions) = merged.table_mut("edition") {
        let names: Vec<_> = editions
            .fields
            .iter()
            .map(|it| it.key.value.clone())
            .collect();
        for name in names {
            editions.table_mut(&name).map(forget_identity);
        }
    }
    merged.overlay(table);
    Ok(merged)
}

/// Takes out what is true of one printed book alone.
fn forget_identity(table: &mut Table) {
    table.remove("isbn");
    if let Some(cover) = table.table_mut("cover") {
        cover.remove("spine-width");
    }
}

fn edition(book: &Table, field: &Field) -> Result<(String, Design)> {
    let Written { value: name, spot } = &field.key;
    let own = field.node.table().map_err(|error| spot.blame(error))?;
    let plain = |c: char| c.is_alphanumeric() || "-_ ".contains(c);
    if name.trim().is_empty() || !name.chars().all(plain) {
        return Err((spot.error(format!("`{name}` cannot name an edition")))
            .hint("it names a folder too, so use letters, digits, `-` and `_`"));
    }
    let allowed = [imprint::KEYS, design::KEYS, &["chapter"]];
    refuse_puzzle_keys(own, &allowed)?;

    let mut table = book.clone();
    forget_identity(&mut table);
    let is_on = |key| own.get(key, Node::flag).map(|flag| flag == Some(true));
    if is_on("booklet")? || is_on("classroom")? {
        table.remove("printer");
    }
    let mut top = own.clone();
    top.remove("chapter");
    table.overlay(top);
    Ok((name.clone(), Design::read(&table, Some(own))?))
}

/// Refuses all but the `allowed` keys of a table of an edition.
fn refuse_puzzle_keys(table: &Table, allowed: &[&[&str]]) -> Result<()> {
    match table.stranger(allowed) {
        Some(Written { value: key, spot })
            if BOOK_KEYS.contains(&&**key) || chapter::PUZZLE_KEYS.contains(&&**key) =>
        {
            Err((spot.error(format!("an edition cannot change `{key}`")))
                .hint("all editions have the same puzzles; make another book for others"))
        }
        _ => table.allow(allowed),
    }
}
