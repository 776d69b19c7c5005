//! Keeps other sites out. Any page in the user's browser can send a request to loopback, and one
//! whose name is rebound to 127.0.0.1 could read the answer too.

use axum::extract::{Request, State};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_SECURITY_POLICY, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::reply::Refusal;
use crate::Error;

/// The page loads nothing from elsewhere, runs no script but its own files, and is never framed.
const POLICY: &str = "default-src 'self'; img-src 'self' blob:; object-src 'none'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(super) async fn own_page_only(
    State(port): State<u16>,
    request: Request,
    next: Next,
) -> Response {
    if !is_own(request.headers(), port) {
        let error = Error::new("the studio answers its own page only")
            .hint(format!("open http://127.0.0.1:{port}/"));
        return Refusal::new(StatusCode::FORBIDDEN, &error).into_response();
    }
    let mut response = next.run(request).await;
    response.headers_mut().extend([
        (CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
        (X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
        (CACHE_CONTROL, HeaderValue::from_static("no-store")),
    ]);
    response
}

fn is_own(headers: &HeaderMap, port: u16) -> bool {
    let names_us = |value: &HeaderValue, scheme: &str| {
        let address = value.to_str().ok().and_then(|v| v.strip_prefix(scheme));
        address.is_some_and(|address| {
            let (name, given) = address.split_once(':').unwrap_or((address, "80"));
            given == port.to_string()
                && (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
        })
    };
    let all_name_us = |header, scheme| headers.get_all(header).iter().all(|v| names_us(v, scheme));
    headers.contains_key(HOST) && all_name_us(HOST, "") && all_name_us(ORIGIN, "http://")
}
