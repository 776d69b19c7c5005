//! Opening, previewing and downloading a book.

use serde::{Deserialize, Serialize};

pub(crate) use super::draft::BookForm;
use super::draft::{self, Encoded};
use super::{App, Download, Problem, Request};
use crate::app::book::{BookSession, Protection};
use crate::book::{Book, Relock, Selection};
use crate::prose::counted;
use crate::render::typeset::Document;
use crate::{Error, Progress, Result, format};

const TEXT: &str = "text/plain; charset=utf-8";

/// The pages on show, and the puzzles behind them, which a change of layout uses again.
pub(super) struct Preview {
    interior: Document,
    cover: Option<Document>,
    selection: Selection,
    lock: String,
    uploads: Encoded,
}

impl BookForm {
    /// Does some work in a session with this book. It also gets the puzzles of the last preview, if
    /// that left this lock and had these files.
    fn in_session<T>(
        &self,
        app: &App,
        work: impl FnOnce(&BookSession, Option<&Selection>) -> Result<T>,
    ) -> Result<T, Problem> {
        let file = self.book_file();
        let last = app.previews.newest();
        let last =
            last.filter(|it| self.lock.as_ref() == Some(&it.lock) && it.uploads == self.uploads);
        let outcome = self.files().and_then(|files| {
            // Until its lock has left the studio, nobody relies on a book's puzzles.
            let relock = if self.is_lock_kept {
                Relock::Nothing
            } else {
                Relock::All
            };
            let session = BookSession {
                book: Book::parse(&file.name, &file.text, &files)?,
                files: &files,
                lock: self.lock.clone(),
                protection: Protection::Relock(relock),
                edition: self.edition.clone(),
                host: app.host,
            };
            work(&session, last.as_ref().map(|it| &it.selection))
        });
        outcome.map_err(|error| Problem::in_book(&file.name, &error))
    }
}

#[derive(Deserialize)]
pub(crate) struct PreviewBook(BookForm);

#[derive(Serialize)]
pub(crate) struct Facts {
    id: u64,
    pages: usize,
    files: Vec<&'static str>,
    spine: Option<f64>,
    puzzles: String,
    lock: String,
    warnings: Vec<Problem>,
}

impl Request for PreviewBook {
    type Reply = Facts;

    fn answer(self, app: &App, progress: &dyn Progress) -> Result<Self::Reply, Problem> {
        let Self(form) = self;
        let proof = form.in_session(app, |session, known| session.proof(known, progress))?;
        // A preview that the page gave up on must not displace the one that it has.
        progress.checkpoint()?;
        let (summary, name) = (&proof.summary, form.book_file().name);
        let levels: Vec<_> = summary
            .levels
            .iter()
            .map(|(level, n)| format!("{n} {level}"))
            .collect();
        Ok(Facts {
            pages: summary.pages,
            files: proof.layout.documents().map(|(name, _)| name).collect(),
            spine: summary.spine,
            puzzles: format!(
                "{}: {}",
                counted(summary.puzzles(), "puzzle"),
                levels.join(", ")
            ),
            lock: proof.lock.clone(),
            warnings: proof
                .warnings
                .iter()
                .map(|it| Problem::in_book(&name, it))
                .collect(),
            id: app.previews.put(Preview {
                interior: proof.layout.interior,
                cover: proof.layout.cover,
                selection: proof.selection,
                lock: proof.lock,
                uploads: form.uploads,
            }),
        })
    }
}

/// A picture from a preview: its number, and that of a page or `cover`.
#[derive(Deserialize)]
pub(crate) struct ShowBookPage(u64, String);

impl Request for ShowBookPage {
    type Reply = Download;

    fn answer(self, app: &App, _: &dyn Progress) -> Result<Self::Reply, Problem> {
        let (preview, page) = (app.previews.get(self.0)?, self.1);
        let (document, number) = match (page.parse(), &preview.cover) {
            (Ok(number), _) if (1..=preview.interior.page_count()).contains(&number) => {
                (&preview.interior, number)
            }
            (_, Some(cover)) if page == "cover" => (cover, 1),
            _ => return Err(Problem::no_page(page)),
        };
        Download::of_page(document.page_size(number), |dpi| document.png(number, dpi))
    }
}

/// The `book` file, the `lock`, or a PDF by its name, which is read back first.
pub(crate) struct DownloadBook {
    pub name: String,
    pub form: BookForm,
}

impl Request for DownloadBook {
    type Reply = Download;

    fn answer(self, app: &App, progress: &dyn Progress) -> Result<Self::Reply, Problem> {
        let Self { name, form } = self;
        let (media_type, bytes) = match name.as_str() {
            // Unfinished work can be saved too.
            "book" => (TEXT, form.book_file().text.into()),
            "lock" => (
                TEXT,
                form.in_session(app, |it, known| it.proof(known, progress))?
                    .lock
                    .into(),
            ),
            _ => {
                let build = form.in_session(app, |it, known| it.build(known, true, progress))?;
                let found = build
                    .built
                    .files
                    .into_iter()
                    .find(|(other, _)| *other == name);
                let (_, pdf) =
                    found.ok_or_else(|| Error::new(format!("the book has no {name}")))?;
                ("application/pdf", pdf)
            }
        };
        Ok(Download { media_type, bytes })
    }
}

/// Tells the book file and its lock from the other files that were chosen with them.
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
        let text = |name: &str| format::decode(name, &draft::decode(name, &self.files[name])?);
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
            books.push((name, stem, draft::tables(name, &text(name)?)?));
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
