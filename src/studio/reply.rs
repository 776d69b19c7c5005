//! What a route answers besides plain JSON: a file, or the reason for a refusal.

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::{MIB, SHEET_LIMIT, UPLOAD_LIMIT};
use crate::Error;

pub(super) type Reply<T> = Result<T, Refusal>;

/// An error or a warning, as the page shows it.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Problem {
    pub message: String,
    pub hints: Vec<String>,
    pub place: Option<String>,
    /// The key of the book's form that it is about: `["chapter", "0", "count"]`.
    pub field: Vec<String>,
    /// Whether it would go away if the book's locked puzzles could be dropped.
    pub drops_puzzles: bool,
}

impl From<&Error> for Problem {
    fn from(error: &Error) -> Self {
        Self {
            message: error.message().to_owned(),
            hints: error.hints().to_vec(),
            place: error.place().map(ToString::to_string),
            field: Vec::new(),
            drops_puzzles: false,
        }
    }
}

pub(super) struct Refusal(StatusCode, Box<Problem>);

impl Refusal {
    pub(super) fn new(status: StatusCode, error: &Error) -> Self {
        Self(status, Box::new(error.into()))
    }
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self(StatusCode::UNPROCESSABLE_ENTITY, Box::new(problem))
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Problem::from(&error).into()
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(self.1)).into_response()
    }
}

pub(super) fn file(media_type: &'static str, bytes: Vec<u8>) -> Response {
    ([(CONTENT_TYPE, media_type)], bytes).into_response()
}

/// Puts axum's own refusals, which are plain text, into the form of ours.
pub(super) async fn explain_rejection(response: Response) -> Response {
    let status = response.status();
    let kind = response.headers().get(CONTENT_TYPE);
    if !status.is_client_error() || kind.is_some_and(|kind| kind == "application/json") {
        return response;
    }
    let error = if status == StatusCode::PAYLOAD_TOO_LARGE {
        Error::new(format!(
            "that is more than the studio takes: {} MiB of files, or {} KiB about one puzzle",
            UPLOAD_LIMIT / MIB,
            SHEET_LIMIT >> 10
        ))
        .hint("use the command line for it")
    } else {
        match axum::body::to_bytes(response.into_body(), SHEET_LIMIT).await {
            Ok(text) if !text.is_empty() => Error::new(String::from_utf8_lossy(&text)),
            _ => Error::new(status.to_string()),
        }
    };
    Refusal::new(status, &error).into_response()
}

pub(super) fn no_page(page: impl std::fmt::Display) -> Refusal {
    Refusal::new(
        StatusCode::NOT_FOUND,
        &Error::new(format!("there is no page {page}")),
    )
}

/// The resolution at which a page of this size in points fills a dense screen, and no more.
pub(super) fn screen_dpi(width: f64, height: f64) -> f64 {
    const LONGER_SIDE_PIXELS: f64 = 1200.0;
    LONGER_SIDE_PIXELS / width.max(height) * crate::printer::INCH
}
