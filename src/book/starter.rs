//! What `init` writes: a book file to start from, and the templates.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;

use super::{cover, layout};
use crate::render::typeset::COMMON;
use crate::{Error, Result};

/// The folder, beside the book file, that the templates are copied into.
pub(crate) const TEMPLATE_FOLDER: &str = "templates";

/// The schema beside a new book file, which its first line names.
pub(crate) const SCHEMA_FILE: &str = "book.schema.json";

const KINDS: [(&str, &str); 6] = [
    (
        "paperback",
        include_str!("../../templates/books/paperback.toml"),
    ),
    (
        "large-print",
        include_str!("../../templates/books/large-print.toml"),
    ),
    ("kids", include_str!("../../templates/books/kids.toml")),
    (
        "classroom",
        include_str!("../../templates/books/classroom.toml"),
    ),
    ("column", include_str!("../../templates/books/column.toml")),
    ("year", include_str!("../../templates/books/year.toml")),
];

/// A kind of book to start from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct StarterKind(usize);

impl StarterKind {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..KINDS.len()).map(Self)
    }

    pub(crate) fn name(self) -> &'static str {
        KINDS[self.0].0
    }

    /// The command that makes its files.
    pub(crate) fn command(self) -> &'static str {
        if self.name() == "column" {
            "column"
        } else {
            "book"
        }
    }

    /// A commented book file that builds as it is, perhaps with copies of the [`templates`]. A run is
    /// for the month after `today`, and a year book for the year after.
    pub(crate) fn book_file(self, seed: u64, today: &str, own_templates: bool) -> String {
        let next = today
            .parse()
            .and_then(|it: Date| Ok((it.last_of_month().tomorrow()?, it.year() + 1)));
        let text = match (KINDS[self.0], next) {
            (("column", text), Ok((month, _))) => text.replace(
                "2027-01-01..2027-01-31",
                &format!("{month}..{}", month.last_of_month()),
            ),
            (("year", text), Ok((_, year))) => text.replace("2028", &year.to_string()),
            ((_, text), _) => text.into(),
        };
        let text = text.replace("seed = 0", &format!("seed = {seed}"));
        let text = format!("#:schema ./{SCHEMA_FILE}\n{text}");
        match own_templates {
            true => text.replace("# template = ", "template = "),
            false => text,
        }
    }
}

/// The name and the text of each file of the interior's and the cover's template.
pub(crate) fn templates() -> impl Iterator<Item = (&'static str, &'static str)> {
    let own = layout::TEMPLATES.iter().chain(cover::TEMPLATES).copied();
    own.chain([("common.typ", COMMON)])
}

impl FromStr for StarterKind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let found = KINDS.iter().position(|(known, _)| *known == name);
        (found.map(Self)).ok_or_else(|| Error::unknown("kind", name, KINDS.map(|kind| kind.0)))
    }
}

impl fmt::Display for StarterKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(KINDS[self.0].0)
    }
}
