//! A book as the page holds it: the tables of its form, its lock, and the files that it names.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;

use toml::{Table, Value};

use crate::book::{Files, Memory};
use crate::{Error, Result};

/// Files by name, in base64.
pub(super) type Encoded = BTreeMap<String, String>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BookForm {
    /// The book file's name without `.toml`; a label, never a path on the disk.
    name: String,
    book: Table,
    pub lock: Option<String>,
    /// Whether the lock was opened or downloaded, so that its puzzles may be in print.
    pub is_lock_kept: bool,
    pub uploads: Encoded,
    pub edition: Option<String>,
}

impl BookForm {
    pub(super) fn book_file(&self) -> BookFile {
        let mut table = self.book.clone();
        change_seeds(&mut table, |seed| {
            Some(Value::Integer(seed.as_str()?.parse().ok()?))
        });
        BookFile {
            name: format!("{}.toml", self.name),
            text: table.to_string(),
        }
    }

    pub(super) fn files(&self) -> Result<Uploads> {
        let mut memory = Memory::default();
        for (name, encoded) in &self.uploads {
            memory.insert(name, decode(name, encoded)?);
        }
        Ok(Uploads(memory))
    }
}

pub(super) fn decode(name: &str, encoded: &str) -> Result<Vec<u8>> {
    let bytes = BASE64_STANDARD.decode(encoded);
    bytes.map_err(|cause| Error::new(format!("{name} did not arrive whole: {cause}")))
}

/// The tables of a book file, for the form.
pub(super) fn tables(name: &str, text: &str) -> Result<Table> {
    let mut table = text.parse().map_err(|cause: toml::de::Error| {
        Error::new(cause.message()).in_text(name, text, cause.span().unwrap_or_default())
    })?;
    change_seeds(&mut table, |seed| {
        Some(seed.as_integer()?.to_string().into())
    });
    Ok(table)
}

/// Seeds travel as text, because JavaScript would round a large one.
fn change_seeds(book: &mut Table, change: fn(&Value) -> Option<Value>) {
    if let Some(seed) = book.get_mut("seed")
        && let Some(changed) = change(seed)
    {
        *seed = changed;
    }
    let chapters = book.get_mut("chapter").and_then(Value::as_array_mut);
    for chapter in chapters
        .into_iter()
        .flatten()
        .filter_map(Value::as_table_mut)
    {
        change_seeds(chapter, change);
    }
}

/// The book file that the form stands for.
pub(super) struct BookFile {
    pub name: String,
    pub text: String,
}

/// The files that the page sent. A browser tells no folders, so a path counts by its last part.
pub(super) struct Uploads(Memory);

fn last_part(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

impl Files for Uploads {
    fn read(&self, path: &str) -> Result<Vec<u8>> {
        let bytes = self.0.read(last_part(path));
        bytes.map_err(|error| {
            error.hint("add it under Files; the studio reads nothing from the disk")
        })
    }

    fn glob(&self, pattern: &str) -> Result<Vec<String>> {
        self.0.glob(last_part(pattern))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_book_file_comes_back_from_the_form_as_it_was() {
        let text = "title = \"T\"\nseed = 9007199254740993\ndate = 2027-03-31\n\n\
                    [[chapter]]\nseed = 9007199254740995\n";
        let book = serde_json::to_string(&tables("book.toml", text).unwrap()).unwrap();
        assert!(book.contains("\"9007199254740995\""));
        let request = format!(r#"{{"name":"b","book":{book},"isLockKept":false,"uploads":{{}}}}"#);
        let draft: BookForm = serde_json::from_str(&request).unwrap();
        assert_eq!(draft.book_file().text, text);
    }
}
