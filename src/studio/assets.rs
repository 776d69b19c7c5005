//! The page's files, embedded so that the studio works offline.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

macro_rules! embedded {
    ($($name:literal,)*) => { &[$(($name, include_bytes!(concat!("page/", $name)))),*] };
}

const PAGE: &[(&str, &[u8])] = embedded![
    "api.js",
    "audit/view.css",
    "audit/view.js",
    "book/changes.js",
    "book/controls.js",
    "book/downloads.js",
    "book/file-lists.js",
    "book/form.js",
    "book/intake.js",
    "book/lists.js",
    "book/pages.js",
    "book/panels.js",
    "book/proofs.js",
    "book/remedies.js",
    "book/samples.js",
    "book/stamps.js",
    "book/tables.js",
    "book/version.js",
    "book/view.css",
    "book/view.js",
    "book/words.js",
    "dom.js",
    "icon.svg",
    "index.html",
    "library/database.js",
    "library/library.js",
    "library/names.js",
    "library/opening.js",
    "library/view.css",
    "library/view.js",
    "library/volumes.js",
    "main.js",
    "puzzle/board.js",
    "puzzle/clues.js",
    "puzzle/verdict.js",
    "puzzle/view.css",
    "puzzle/view.js",
    "style.css",
    "transport.js",
];

const FONTS: &[(&str, &[u8])] = &[
    ("regular.ttf", notosans::REGULAR_TTF),
    ("bold.ttf", notosans::BOLD_TTF),
];

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("ttf") => "font/ttf",
        _ => "text/javascript; charset=utf-8",
    }
}

pub(super) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    (PAGE.iter().chain(FONTS)).fold(Router::new(), |router, &(name, content)| {
        let path = format!("/{}", name.trim_end_matches("index.html"));
        router.route(
            &path,
            get(async move || ([(CONTENT_TYPE, media_type(name))], content)),
        )
    })
}
