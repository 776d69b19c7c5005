//! Opening, previewing and downloading a book.

use std::sync::Arc;

use axum::Json;
use axum::extract::Path;
use axum::response::Response;
use serde::{Deserialize, Serialize};

use super::Studio;
use super::draft::{self, BookFile, Draft, Encoded};
use super::jobs::Job;
use super::reply::{self, Problem, Reply};
use crate::book::{self, Book, Layout, OUTPUTS, Options, Relock, Selection, Summary};
use crate::model::Place;
use crate::prose::counted;
use crate::render::typeset::Document;
use crate::{Error, Progress, Result, format};

const TEXT: &str = "text/plain; charset=utf-8";

/// The pages on show, and the puzzles behind them, which a change of layout uses again.
pub(super) struct Preview {
    interior: Document,
    cover: Option<Document>,
    selection: Arc<Selection>,
    lock: String,
    uploads: Encoded,
}

/// A draft, laid out.
struct Proof {
    book: Book,
    options: Options,
    selection: Arc<Selection>,
    layout: Layout,
}

impl Proof {
    fn new(
        studio: &Studio,
        draft: &Draft,
        file: &BookFile,
        progress: &dyn Progress,
    ) -> Result<Self> {
        let files = draft.files()?;
        let book = Book::parse(&file.name, &file.text, &files)?;
        let options = Options {
            edition: draft.edition.clone(),
            // Until its lock has left the studio, nobody relies on a book's puzzles.
            relock: if draft.is_lock_kept {
                Relock::Nothing
            } else {
                Relock::All
            },
            today: (studio.surroundings.today)()?,
            fresh_seed: (studio.surroundings.fresh_seed)()?,
            ..Options::default()
        };
        let lock = draft.lock.as_deref();
        let selection = match studio.books.newest() {
            Some(last)
                if lock == Some(&last.lock)
                    && last.uploads == draft.uploads
                    && last.selection.suits(&book) =>
            {
                Arc::clone(&last.selection)
            }
            _ => Arc::new(book::choose(&book, lock, &files, &options, progress)?),
        };
        let layout = book::lay_out(
            &book,
            &selection,
            draft.edition.as_deref(),
            &files,
            progress,
        )?;
        Ok(Self {
            book,
            options,
            selection,
            layout,
        })
    }

    fn lock(&self) -> String {
        let (edition, pages) = (
            self.options.edition.as_deref(),
            self.layout.interior.page_count(),
        );
        self.selection.lock_text(&self.book, edition, pages)
    }
}

/// What the form shows of an error.
fn problem(file: &BookFile, error: &Error) -> Problem {
    let lock = std::path::Path::new(&file.name).with_extension("lock");
    let mut problem = file.problem(error);
    // A damaged lock is refused at a line; this is the refusal to drop its puzzles.
    if error.place() == Some(&Place::file(lock.to_string_lossy())) {
        problem.hints.retain(|hint| !hint.contains("--relock"));
        problem.drops_puzzles = true;
    }
    problem
}

#[derive(Serialize)]
pub(super) struct Facts {
    id: u64,
    pages: usize,
    files: Vec<&'static str>,
    spine: Option<f64>,
    puzzles: String,
    lock: String,
    warnings: Vec<Problem>,
}

pub(super) async fn preview(job: Job, Json(draft): Json<Draft>) -> Reply<Json<Facts>> {
    job.run(move |studio, progress| {
        let file = draft.book_file();
        let proof = Proof::new(studio, &draft, &file, progress);
        let proof = proof.map_err(|error| problem(&file, &error))?;
        let lock = proof.lock();
        let Proof {
            book,
            selection,
            layout,
            ..
        } = proof;
        let summary = Summary::new(&book, &selection, &layout, draft.edition.as_deref())?;
        let levels: Vec<_> = (summary.levels.iter())
            .map(|(level, n)| format!("{n} {level}"))
            .collect();
        let warnings = selection.warnings().iter().chain(&layout.warnings);
        let warnings = warnings.map(|warning| file.problem(warning)).collect();
        let made = [
            true,
            layout.answers.is_some(),
            layout.cover.is_some(),
            layout.guide.is_some(),
        ];
        let files = OUTPUTS
            .into_iter()
            .zip(made)
            .filter_map(|(name, is)| is.then_some(name));
        // A preview that the page gave up on must not displace the one that it has.
        progress.checkpoint()?;
        let id = studio.books.put(Preview {
            interior: layout.interior,
            cover: layout.cover,
            selection,
            lock: lock.clone(),
            uploads: draft.uploads,
        });
        Ok(Json(Facts {
            id,
            pages: summary.pages,
            files: files.collect(),
            spine: summary.spine,
            puzzles: format!(
                "{}: {}",
                counted(summary.puzzles(), "puzzle"),
                levels.join(", ")
            ),
            lock,
            warnings,
        }))
    })
    .await
}

/// A picture of a page by its number, or of the `cover`.
pub(super) async fn page(job: Job, Path((id, page)): Path<(u64, String)>) -> Reply<Response> {
    job.run(move |studio, _| {
        let preview = studio.books.get(id)?;
        let (document, number) = match (page.parse(), &preview.cover) {
            (Ok(number), _) if (1..=preview.interior.page_count()).contains(&number) => {
                (&preview.interior, number)
            }
            (_, Some(cover)) if page == "cover" => (cover, 1),
            _ => return Err(reply::no_page(page)),
        };
        let (width, height) = document.page_size(number);
        let png = document.png(number, reply::screen_dpi(width, height))?;
        Ok(reply::file("image/png", png))
    })
    .await
}

/// The `book` file, the `lock`, or a PDF by its name, audited as the command line does it.
pub(super) async fn file(
    job: Job,
    Path(name): Path<String>,
    Json(draft): Json<Draft>,
) -> Reply<Response> {
    job.run(move |studio, progress| {
        let file = draft.book_file();
        // Unfinished work can be saved too.
        if name == "book" {
            return Ok(reply::file(TEXT, file.text.into()));
        }
        let make = || {
            let proof = Proof::new(studio, &draft, &file, progress)?;
            if name == "lock" {
                return Ok(reply::file(TEXT, proof.lock().into()));
            }
            let Proof {
                book,
                options,
                selection,
                layout,
            } = proof;
            let built = book::finish(&book, &selection, layout, &options, progress)?;
            let found = built.files.into_iter().find(|(other, _)| *other == name);
            let (_, pdf) = found.ok_or_else(|| Error::new(format!("the book has no {name}")))?;
            Ok(reply::file("application/pdf", pdf))
        };
        Ok(make().map_err(|error| problem(&file, &error))?)
    })
    .await
}

#[derive(Deserialize)]
pub(super) struct Chosen {
    /// The name of the book that is open now.
    name: String,
    files: Encoded,
}

#[derive(Serialize)]
pub(super) struct Opened {
    name: String,
    book: Option<toml::Table>,
    lock: Option<String>,
    /// The files that are neither, for the book to name.
    others: Vec<String>,
}

/// Tells the book file and its lock from the other files that were chosen with them.
pub(super) async fn open(job: Job, Json(chosen): Json<Chosen>) -> Reply<Json<Opened>> {
    job.run(move |_, _| {
        let text = |name: &str| format::decode(name, &draft::decode(name, &chosen.files[name])?);
        let with_extension = |wanted: &'static str| {
            chosen.files.keys().filter_map(move |name| {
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
        let name = book.as_ref().map_or(&*chosen.name, |it| it.1);
        // Browsers number repeated downloads: `book (1).toml` may go with `book.lock`.
        let stem_of = |name: &str| name.split(" (").next().map(str::to_owned);
        let lock = with_extension("lock").find(|it| stem_of(it.1) == stem_of(name));
        let own = [book.as_ref().map(|it| it.0), lock.map(|it| it.0)];
        Ok(Json(Opened {
            name: name.to_owned(),
            others: (chosen
                .files
                .keys()
                .filter(|name| !own.contains(&Some(name)))
                .cloned())
            .collect(),
            lock: lock.map(|it| text(it.0)).transpose()?,
            book: book.map(|it| it.2),
        }))
    })
    .await
}
