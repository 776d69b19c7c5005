//! Previewing and downloading a book.

use kurbo::Rect;
use serde::{Deserialize, Serialize};

use super::draft::{BookForm, Lineage, PuzzleTerms};
use super::{App, Download, Problem, Request};
use crate::app::book::{BookSession, BuildScope, Proof};
use crate::app::project::{Project, zipped};
use crate::book::{ColumnOptions, LISTING, Landmark, Selection};
use crate::prose::counted;
use crate::render::typeset::Document;
use crate::{Error, Progress, Result};

const TEXT: &str = "text/plain; charset=utf-8";

/// The pages on show, and the puzzles behind them, which a change of layout uses again.
pub(super) struct Preview {
    interior: Document,
    answers: Option<Document>,
    cover: Option<Document>,
    column: Option<Document>,
    selection: Selection,
    /// The terms that it was asked with, and those of a request that goes on from it.
    terms: [PuzzleTerms; 2],
    /// What else of the book decides its puzzles, beyond what a selection knows.
    identity: (Option<Vec<String>>, String),
}

impl BookForm {
    /// Does some work in a session with this book. It also gets the puzzles of a recent preview, if
    /// they would be chosen again.
    fn in_session<T>(
        &self,
        app: &App,
        work: impl FnOnce(&BookSession, &Project, Option<&Selection>) -> Result<T>,
    ) -> Result<T, Problem> {
        let project = self.project(app)?;
        let outcome = project.book().and_then(|book| {
            let identity = (self.chapter_origins(), book.volume());
            let known = app.previews.find(|it| {
                it.terms.contains(&self.puzzles)
                    && it.identity == identity
                    && it.selection.suits(&book)
            });
            let session = BookSession {
                book,
                files: &project,
                lock: self.puzzles.lock.clone(),
                protection: self.protection(),
                edition: self.edition.clone(),
                replace: self.puzzles.replace.clone(),
                host: app.host,
            };
            work(&session, &project, known.as_ref().map(|it| &it.selection))
        });
        outcome.map_err(|error| Problem::in_book(&project, &error))
    }
}

#[derive(Deserialize)]
pub(crate) struct PreviewBook(BookForm);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Facts {
    id: u64,
    /// With its volume.
    title: String,
    pages: usize,
    /// Of the answers' own file.
    answer_pages: usize,
    /// Of a page, in points.
    size: (f64, f64),
    is_loose: bool,
    files: Vec<&'static str>,
    spine: Option<f64>,
    /// The width of the cover's picture, divided by its height.
    cover_proportions: Option<f64>,
    is_bound_right: bool,
    /// Whether it has days, and so a `column.zip`.
    has_dates: bool,
    /// The same as `cover_proportions` for the picture of its column, if it describes one.
    column_proportions: Option<f64>,
    /// Costs, and the printer's terms.
    notes: Vec<String>,
    puzzles: String,
    lock: String,
    lineage: Lineage,
    warnings: Vec<Problem>,
    printer: &'static str,
    checklist: Vec<(String, String)>,
    landmarks: Vec<Landmark>,
    /// The puzzles, in order.
    grids: Vec<ShownPuzzle>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ShownPuzzle {
    chapter: usize,
    is_generated: bool,
    /// The number that it was handed out with, if it is protected.
    printed_as: Option<usize>,
    /// 0 if a template has lost it.
    page: usize,
    /// Left, top, width and height, as shares of the page.
    area: [f64; 4],
}

fn shown_puzzles(proof: &Proof) -> Vec<ShownPuzzle> {
    let unplaced = |(chapter, is_generated, printed_as)| ShownPuzzle {
        chapter,
        is_generated,
        printed_as,
        page: 0,
        area: [0.0; 4],
    };
    let mut puzzles: Vec<_> = proof.selection.standing().map(unplaced).collect();
    for placed in proof.layout.interior.placed() {
        if let Some(puzzle) = puzzles.get_mut(placed.figure) {
            let (width, height) = proof.layout.interior.page_size(placed.page);
            let it =
                placed
                    .transform
                    .transform_rect_bbox(Rect::new(0.0, 0.0, placed.side, placed.side));
            puzzle.page = placed.page;
            puzzle.area = [
                it.x0 / width,
                it.y0 / height,
                it.width() / width,
                it.height() / height,
            ];
        }
    }
    puzzles
}

impl Request for PreviewBook {
    type Reply = Facts;

    fn answer(self, app: &App, progress: &dyn Progress) -> Result<Self::Reply, Problem> {
        let Self(form) = self;
        form.in_session(app, |session, project, known| {
            let proof = session.proof(known, progress)?;
            // A preview that the page gave up on must not displace the one that it has.
            progress.checkpoint()?;
            let lineage = Lineage {
                chapters: form.chapter_origins(),
                avoided: proof.selection.avoided,
            };
            let next = form.puzzles.after(&proof.lock, &lineage);
            let (summary, layout) = (&proof.summary, &proof.layout);
            let levels: Vec<_> = summary
                .levels
                .iter()
                .map(|(level, n)| format!("{n} {level}"))
                .collect();
            Ok(Facts {
                title: session.book.full_title(),
                pages: summary.pages,
                answer_pages: layout.answers.as_ref().map_or(0, Document::page_count),
                size: layout.interior.page_size(1),
                is_loose: layout.is_loose,
                files: layout.documents().map(|(name, _)| name).collect(),
                spine: summary.spine,
                cover_proportions: layout
                    .wrap
                    .map(|it| (2.0 * it.width + it.spine) / it.height),
                is_bound_right: layout.is_bound_right,
                has_dates: session.book.dates().next().is_some(),
                column_proportions: proof
                    .column
                    .as_ref()
                    .map(|it| it.page_size(1))
                    .map(|(width, height)| width / height),
                notes: summary.notes(),
                puzzles: format!(
                    "{}: {}",
                    counted(summary.puzzles(), "puzzle"),
                    levels.join(", ")
                ),
                warnings: proof
                    .warnings
                    .iter()
                    .map(|it| Problem::in_book(project, it))
                    .collect(),
                printer: summary.printer.title(),
                grids: shown_puzzles(&proof),
                lock: proof.lock,
                lineage,
                checklist: proof.checklist,
                landmarks: proof.layout.landmarks,
                id: app.previews.put(Preview {
                    interior: proof.layout.interior,
                    answers: proof.layout.answers,
                    cover: proof.layout.cover,
                    column: proof.column,
                    selection: proof.selection,
                    terms: [form.puzzles.clone(), next],
                    identity: (form.chapter_origins(), session.book.volume()),
                }),
            })
        })
    }
}

/// A picture from a preview: its number, and that of a page, `answers-` and that of one of theirs,
/// `cover`, `column`, or `thumbnail` for a small one of the cover or else the first page.
pub(crate) struct ShowBookPage(pub u64, pub String);

impl Request for ShowBookPage {
    type Reply = Download;

    fn answer(self, app: &App, _: &dyn Progress) -> Result<Self::Reply, Problem> {
        let (preview, page) = (app.previews.get(self.0)?, self.1);
        let (document, number) = match (page.as_str(), page.strip_prefix("answers-")) {
            ("thumbnail", _) => {
                return Download::thumbnail(
                    preview
                        .cover
                        .as_ref()
                        .or(preview.column.as_ref())
                        .unwrap_or(&preview.interior),
                    1,
                );
            }
            ("column", _) => (preview.column.as_ref(), "1"),
            ("cover", _) => (preview.cover.as_ref(), "1"),
            (_, Some(number)) => (preview.answers.as_ref(), number),
            (number, None) => (Some(&preview.interior), number),
        };
        let found = document.zip(number.parse().ok());
        let found = found.filter(|(document, number)| (1..=document.page_count()).contains(number));
        let (document, number) = found.ok_or_else(|| Problem::no_page(&page))?;
        Download::of_page(document.page_size(number), |dpi| document.png(number, dpi))
    }
}

/// The `book` file, the `lock`, a `zip` of the book as it stands, `listing.zip`, `column.zip`, or a PDF
/// by its name. The last two are read back first.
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
            "book" => (TEXT, form.text()?.into()),
            "zip" => (
                "application/zip",
                form.project(app)?.zip(form.puzzles.lock.as_deref())?,
            ),
            "lock" => (
                TEXT,
                form.in_session(app, |it, _, known| it.proof(known, progress))?
                    .lock
                    .into(),
            ),
            "column.zip" => {
                let (run, _) = form.in_session(app, |it, _, known| {
                    it.columns(known, ColumnOptions::default(), progress)
                })?;
                (
                    "application/zip",
                    zipped(run.files.iter().map(|(name, bytes)| (&**name, &bytes[..])))?,
                )
            }
            "listing.zip" => {
                let scope = BuildScope {
                    audit: false,
                    listing: true,
                };
                let files = form
                    .in_session(app, |it, _, known| it.build(known, scope, progress))?
                    .built
                    .files;
                let listed = files
                    .iter()
                    .filter_map(|(name, bytes)| Some((name.strip_prefix(LISTING)?, &bytes[..])));
                ("application/zip", zipped(listed)?)
            }
            _ => {
                let scope = BuildScope {
                    audit: true,
                    listing: false,
                };
                let build =
                    form.in_session(app, |it, _, known| it.build(known, scope, progress))?;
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
