//! The one table from the page's routes to requests, which every transport of the page goes through.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::assets::KeepAsset;
use super::audit::{AuditPdf, ShowPdfPage};
use super::book::{DownloadBook, PreviewBook, ShowBookPage};
use super::choices::ListChoices;
use super::open::{ImportBooks, OpenBook, StartBook};
use super::puzzle::{Calculate, DownloadPuzzle, GiveHint, MakePuzzle, ReadPuzzles};
use super::sample::ShowSample;
use super::verdict::{Assess, Glance};
use super::{App, Download, Problem, Request};
use crate::{Code, Error, Progress};

const SHEET_LIMIT_KIB: usize = 64;
const UPLOAD_LIMIT_MIB: usize = 64;

/// The most bytes that the body of a request to this route may have.
pub(crate) fn limit(route: &str) -> usize {
    match route.starts_with("puzzle/") && !route.starts_with("puzzle/read") {
        true => SHEET_LIMIT_KIB << 10,
        false => UPLOAD_LIMIT_MIB << 20,
    }
}

pub(crate) fn too_large() -> Problem {
    let limits =
        format!("{UPLOAD_LIMIT_MIB} MiB of files, or {SHEET_LIMIT_KIB} KiB about one puzzle");
    Error::new(format!("that is more than the studio takes: {limits}"))
        .hint("use a smaller file")
        .into()
}

fn unreadable(cause: impl std::fmt::Display) -> Problem {
    Error::of(
        Code::BadValue,
        format!("the request cannot be read: {cause}"),
    )
    .into()
}

fn parsed<R: DeserializeOwned>(body: &[u8]) -> Result<R, Problem> {
    serde_json::from_slice(body).map_err(unreadable)
}

fn queried<R: DeserializeOwned>(query: &str) -> Result<R, Problem> {
    serde_urlencoded::from_str(query).map_err(unreadable)
}

impl Download {
    pub(crate) fn json(reply: impl Serialize) -> Self {
        Self {
            media_type: "application/json",
            bytes: serde_json::to_vec(&reply).expect("replies are plain data"),
        }
    }
}

impl App {
    /// `route` is what follows `/api/`, with any query.
    pub(crate) fn answer(
        &self,
        route: &str,
        body: Vec<u8>,
        progress: &dyn Progress,
    ) -> Result<Download, Problem> {
        macro_rules! json {
            ($request:expr) => {
                $request.answer(self, progress).map(Download::json)
            };
        }
        let (path, query) = route.split_once('?').unwrap_or((route, ""));
        let gone = || Problem::from(Error::of(Code::Gone, format!("there is no route {path}")));
        match path.split('/').collect::<Vec<_>>()[..] {
            ["choices"] => json!(ListChoices),
            ["asset", id] => json!(KeepAsset {
                id: id.into(),
                bytes: body
            }),
            ["puzzle", "verdict"] => json!(parsed::<Glance>(&body)?),
            ["puzzle", "assessment"] => json!(parsed::<Assess>(&body)?),
            ["puzzle", "solution"] => json!(parsed::<Calculate>(&body)?),
            ["puzzle", "hint"] => json!(parsed::<GiveHint>(&body)?),
            ["puzzle", "generate"] => json!(parsed::<MakePuzzle>(&body)?),
            ["puzzle", "read"] => json!(ReadPuzzles {
                bytes: body,
                ..queried(query)?
            }),
            ["puzzle", "file"] => parsed::<DownloadPuzzle>(&body)?.answer(self, progress),
            ["book", "start"] => json!(parsed::<StartBook>(&body)?),
            ["book", "open"] => json!(parsed::<OpenBook>(&body)?),
            ["book", "import"] => json!(parsed::<ImportBooks>(&body)?),
            ["book", "preview"] => json!(parsed::<PreviewBook>(&body)?),
            ["book", "sample"] => parsed::<ShowSample>(&body)?.answer(self, progress),
            ["book", "file", name] => DownloadBook {
                name: name.into(),
                form: parsed(&body)?,
            }
            .answer(self, progress),
            ["book", id, page] => {
                ShowBookPage(id.parse().map_err(|_| gone())?, page.into()).answer(self, progress)
            }
            ["audit"] => json!(AuditPdf {
                bytes: body,
                ..queried(query)?
            }),
            ["audit", id, page] => {
                let numbers = id.parse().ok().zip(page.parse().ok());
                let (id, page) = numbers.ok_or_else(gone)?;
                ShowPdfPage(id, page).answer(self, progress)
            }
            _ => Err(gone()),
        }
    }
}
