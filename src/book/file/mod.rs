//! The book file: what it orders, and how each edition looks.

mod blame;
mod chapter;
mod column;
mod design;
mod extras;
pub(crate) mod field;
mod imprint;
pub(crate) mod key;
pub(crate) mod keys;
mod schedule;
mod schema;
mod settings;
mod style;
mod translation;
mod types;

use std::path::Path;

pub(super) use chapter::{Chapter, ChapterOrder, PuzzleSource, Supply};
pub(super) use design::{Design, Hints, Look};
pub(super) use extras::ExtraPage;
pub(super) use imprint::{Imprint, volume_of};
use key::{Group, names};
use keys::book::{self as top, AVOID, CHAPTER, EDITION, EXTENDS, SEED, TITLE};
pub(super) use schedule::Schedule;
pub(crate) use schema::schema;
pub(super) use settings::Settings;

use super::files::{self, Files};
use super::table::{Field, Reference, Table, Written};
use crate::error::{Control, for_files, phrase, technical};
use crate::{Code, Error, Result};

/// The most puzzles in one book.
pub const PUZZLE_LIMIT: usize = 20_000;

/// The most files in a chain of `extends`.
const EXTENDS_LIMIT: usize = 8;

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
        Self::read(name, text, files).map_err(|error| error.coded(Code::BadValue))
    }

    fn read(name: &str, text: &str, files: &dyn Files) -> Result<Self> {
        let table = extended(name, text, files, EXTENDS_LIMIT)?;
        if !TITLE.is_in(&table) || !CHAPTER.is_in(&table) {
            let (key, spelled) = match TITLE.is_in(&table) {
                true => (CHAPTER.name(), "[[chapter]]"),
                false => (TITLE.name(), "title"),
            };
            return Err((table.spot.error(phrase![
                "the book has no ",
                technical(format!("`{spelled}`"), key)
            ]))
            .of_key(key)
            .hint("a book needs a title and a chapter")
            .advise(phrase![Control::Command("init"), " writes an example"]));
        }
        let chapters = chapter::read_all(&table, files)?;
        let design = Design::read(&table, None)?;
        let editions = EDITION.get(&table)?;
        let editions = editions.iter().flat_map(|all| &all.fields);
        Ok(Self {
            name: name.to_owned(),
            seed: SEED.written(&table)?,
            avoid: AVOID.each(&table)?,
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

    /// The title that tells this volume from the others, and that its lock has.
    pub(crate) fn full_title(&self) -> String {
        self.design.imprint.full_title()
    }

    /// Which volume it is, by its key or its title.
    pub(crate) fn volume(&self) -> String {
        imprint::volume_of(&self.full_title()).into()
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

    /// The days of its chapters, chapter by chapter.
    pub(crate) fn dates(&self) -> impl Iterator<Item = jiff::civil::Date> {
        self.chapters
            .iter()
            .filter_map(Chapter::schedule)
            .flat_map(|it| it.dates.iter().copied())
    }

    /// The design of an edition, or of the book itself.
    pub(super) fn edition(&self, name: Option<&str>) -> Result<&Design> {
        let Some(name) = name else {
            return Ok(&self.design);
        };
        match self.editions.iter().find(|(known, _)| known == name) {
            Some((_, design)) => Ok(design),
            None if self.editions.is_empty() => {
                Err(Error::new("the book has no editions").advise(technical(
                    format!("add an [edition.{name}] table to {}", self.name),
                    "add one",
                )))
            }
            None => Err(Error::unknown("edition", name, self.editions())),
        }
    }
}

/// Whether a book file may have this key above its first table.
pub(super) fn is_key(key: &str) -> bool {
    top::ALL.iter().any(|it| it.name == key)
}

/// The keys of a file, over those of the file that it extends.
fn extended(name: &str, text: &str, files: &dyn Files, depth: usize) -> Result<Table> {
    let table = Table::parse(name, text)?;
    refuse_misplaced(&table)?;
    key::allow(&table, top::ALL)?;
    let Some(base) = EXTENDS.get(&table)? else {
        return Ok(table);
    };
    if depth == 1 {
        let message = phrase![
            technical("`extends`", "the chain of series files"),
            format!(" goes round, or through over {EXTENDS_LIMIT} files")
        ];
        return Err(base.spot.error(message));
    }
    let path = base.path();
    let text = files::read_text(files, &path).map_err(|error| base.spot.blame(error))?;
    let mut merged = extended(&path, &text, files, depth - 1)?;
    forget_identity(&mut merged);
    if let Some(editions) = merged.table_mut(EDITION.name()) {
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

/// Refuses a key of an inner table that stands above it.
fn refuse_misplaced(book: &Table) -> Result<()> {
    let Some(Written { value: key, spot }) = book.stranger(&[&names(top::ALL, |_| true)]) else {
        return Ok(());
    };
    let homes = [
        ("style", keys::style::ALL),
        ("cover", keys::cover::ALL),
        ("column", keys::column::ALL),
    ];
    // A chapter has a level and rules too.
    match homes
        .iter()
        .find(|it| key != "level" && key != "rules" && it.1.iter().any(|it| it.name == key))
    {
        Some((home, _)) => Err(spot
            .error(format!("unknown key `{key}`"))
            .advise(for_files(format!("it belongs under [{home}]")))),
        None => Ok(()),
    }
}

/// Takes out what is true of one printed book alone.
fn forget_identity(table: &mut Table) {
    table.remove(top::ISBN.name());
    if let Some(cover) = table.table_mut(top::COVER.name()) {
        cover.remove(keys::cover::SPINE_WIDTH.name());
        cover.remove(keys::cover::BARCODE.name());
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
    refuse_puzzle_keys(
        own,
        &[&names(top::ALL, |it| it != Group::Whole), &[CHAPTER.name()]],
    )?;

    let mut table = book.clone();
    forget_identity(&mut table);
    if top::BOOKLET.value(own)? || top::CLASSROOM.value(own)? {
        table.remove(top::PRINTER.name());
        table.remove(top::BINDING.name());
    }
    let mut changes = own.clone();
    changes.remove(CHAPTER.name());
    table.overlay(changes);
    Ok((name.clone(), Design::read(&table, Some(own))?))
}

/// Refuses all but the `allowed` keys of a table of an edition.
fn refuse_puzzle_keys(table: &Table, allowed: &[&[&str]]) -> Result<()> {
    let of_puzzles = |group| matches!(group, Group::Whole | Group::Puzzles | Group::Generating);
    let fixed = [top::ALL, keys::chapter::ALL]
        .map(|it| names(it, of_puzzles))
        .concat();
    match table.stranger(allowed) {
        Some(Written { value: key, spot }) if fixed.contains(&&**key) => {
            Err((spot.error(phrase![
                "an edition cannot change ",
                technical(format!("`{key}`"), "which puzzles the book has")
            ]))
            .hint("all editions have the same puzzles; make another book for others"))
        }
        _ => table.allow(allowed),
    }
}
