//! The page's files, embedded so that the studio works offline.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;

const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! embedded {
    ($name:literal, $kind:expr) => {
        (
            concat!("/", $name),
            $kind,
            include_bytes!(concat!("page/", $name)),
        )
    };
}

/// Path, media type and content.
const ASSETS: &[(&str, &str, &[u8])] = &[
    (
        "/",
        "text/html; charset=utf-8",
        include_bytes!("page/index.html"),
    ),
    ("/regular.ttf", "font/ttf", notosans::REGULAR_TTF),
    ("/bold.ttf", "font/ttf", notosans::BOLD_TTF),
    embedded!("icon.svg", "image/svg+xml"),
    embedded!("style.css", "text/css; charset=utf-8"),
    embedded!("views.css", "text/css; charset=utf-8"),
    embedded!("api.js", SCRIPT),
    embedded!("audit.js", SCRIPT),
    embedded!("board.js", SCRIPT),
    embedded!("book.js", SCRIPT),
    embedded!("book-fields.js", SCRIPT),
    embedded!("book-form.js", SCRIPT),
    embedded!("book-preview.js", SCRIPT),
    embedded!("dom.js", SCRIPT),
    embedded!("main.js", SCRIPT),
    embedded!("puzzle.js", SCRIPT),
    embedded!("store.js", SCRIPT),
    embedded!("verdict.js", SCRIPT),
];

pub(super) fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    (ASSETS.iter()).fold(Router::new(), |router, &(path, kind, content)| {
        router.route(path, get(async move || ([(CONTENT_TYPE, kind)], content)))
    })
}
