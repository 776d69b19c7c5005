//! The app's replies and refusals, in HTTP.

use axum::Json;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};

use crate::app::messages::{Download, Problem};
use crate::{Code, Error};

pub(super) struct Refusal(pub StatusCode, pub Problem);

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
