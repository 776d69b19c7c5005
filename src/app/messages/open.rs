//! Opening a book's files, and starting a book from nothing.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::assets::{self, AssetIds, Encoded};
use super::{App, Problem, Request};
use crate::app::project::{self, FoundBook, FoundLock, Import, ORIGIN};
use crate::book::starter::StarterKind;
use crate::{Progress, Result, format};

/// The books and locks among some files, or in zips of them.
#[derive(Deserialize)]
pub(crate) struct ImportBooks {
    assets: AssetIds,
}

#[derive(Serialize)]
pub(crate) struct Imported {
    books: Vec<FoundBook>,
    locks: Vec<FoundLock>,
    /// Those that the books need.
    files: Encoded,
}

impl Request for ImportBooks {
    type Reply = Imported;

    fn answer(self, app: &App, _: &dyn Progress) -> Result<Self::Reply, Problem> {
        let Import {
            books,
            locks,
            files,
        } = Import::of(app.assets.get(&self.assets)?)?;
        let needed = books.iter().flat_map(|it| &it.files).map(|it| &it.1);
        let files = needed
            .map(|path| (path.clone(), BASE64_STANDARD.encode(&files[path])))
            .collect();
        Ok(Imported {
            books,
            locks,
            files,
        })
    }
}

/// The tables of a new book of this kind.
#[derive(Deserialize)]
pub(crate) struct StartBook {
    kind: String,
}

pub(super) fn starter(kind: StarterKind, seed: u64, today: &str) -> Result<Table> {
    let mut tables = project::tables("", &kind.book_file(seed, today, false))?;
    // These only show a file's reader where they go. Left in a form, they would be printed.
    tables.retain(|key, _| !["author", "subtitle", "edition"].contains(&key));
    Ok(tables)
}

impl Request for StartBook {
    type Reply = Table;

    fn answer(self, app: &App, _: &dyn Progress) -> Result<Self::Reply, Problem> {
        Ok(starter(
            self.kind.parse()?,
            (app.host.fresh_seed)()?,
            &(app.host.today)()?,
        )?)
    }
}

/// For a front end with one book: tells its file and its lock from the files chosen with them.
#[derive(Deserialize)]
pub(crate) struct OpenBook {
    /// The name of the book that is open now.
    name: String,
    files: Encoded,
}

#[derive(Serialize)]
pub(crate) struct OpenedFile {
    name: String,
    book: Option<toml::Table>,
    lock: Option<String>,
    /// The files that are neither, for the book to name.
    others: Vec<String>,
}

impl Request for OpenBook {
    type Reply = OpenedFile;

    fn answer(self, _: &App, _: &dyn Progress) -> Result<Self::Reply, Problem> {
        let files = assets::decoded(&self.files)?;
        let text = |name: &str| format::decode(name, &files[name]);
        let with_extension = |wanted: &'static str| {
            self.files.keys().filter_map(move |name| {
                let (stem, extension) = name.rsplit_once('.')?;
                extension
                    .eq_ignore_ascii_case(wanted)
                    .then_some((name, stem))
            })
        };
        let mut books = Vec::new();
        for (name, stem) in with_extension("toml") {
            books.push((name, stem, plain_tables(name, &text(name)?)?));
        }
        // A series file is extended by a volume; alone, it is one if it has no title.
        let is_volume =
            |table: &toml::Table| (table.contains_key("extends"), table.contains_key("title"));
        let book = books
            .into_iter()
            .filter(|it| is_volume(&it.2) != (false, false));
        let book = book.max_by_key(|it| is_volume(&it.2));
        let name = book.as_ref().map_or(&*self.name, |it| it.1);
        // Browsers number repeated downloads: `book (1).toml` may go with `book.lock`.
        let stem_of = |name: &str| name.split(" (").next().map(str::to_owned);
        let lock = with_extension("lock").find(|it| stem_of(it.1) == stem_of(name));
        let own = [book.as_ref().map(|it| it.0), lock.map(|it| it.0)];
        Ok(OpenedFile {
            name: name.to_owned(),
            others: (self
                .files
                .keys()
                .filter(|name| !own.contains(&Some(name)))
                .cloned())
            .collect(),
            lock: lock.map(|it| text(it.0)).transpose()?,
            book: book.map(|it| it.2),
        })
    }
}

/// Without origins, and with every seed as text.
fn plain_tables(name: &str, text: &str) -> Result<Table> {
    fn clean(table: &mut Table) {
        table.remove(ORIGIN);
        for (key, value) in table {
            match value {
                Value::Integer(seed) if key == "seed" => *value = seed.to_string().into(),
                Value::Table(inner) => clean(inner),
                Value::Array(items) => items
                    .iter_mut()
                    .filter_map(Value::as_table_mut)
                    .for_each(clean),
                _ => {}
            }
        }
    }
    let mut tables = project::tables(name, text)?;
    clean(&mut tables);
    Ok(tables)
}
