//! What a route answers besides plain JSON: a file, or the reason for a refusal.

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};

use super::{MIB, SHEET_LIMIT, UPLOAD_LIMIT};
use crate::app::messages::{Download, Problem};
use crate::{Code, Error};

pub(super) struct Refusal(StatusCode, Problem);

impl Refusal {
    pub(super) fn new(status: StatusCode, error: &Error) -> Self {
        Self(status, error.into())
    }
}

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        match problem.code == Code::Gone.name() {
            true => Self(StatusCode::NOT_FOUND, problem),
            false => Self(StatusCode::UNPROCESSABLE_ENTITY, problem),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(self.1)).into_response()
    }
}

impl IntoResponse for Download {
    fn into_response(self) -> Response {
        ([(CONTENT_TYPE, self.media_type)], self.bytes).into_response()
    }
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
        .hint("use a smaller file")
    } else {
        match axum::body::to_bytes(response.into_body(), SHEET_LIMIT).await {
            Ok(text) if !text.is_empty() => Error::new(String::from_utf8_lossy(&text)),
            _ => Error::new(status.to_string()),
        }
    };
    Refusal::new(status, &error).into_response()
}
