//! The browser front end: a server on loopback, and the page that it embeds.
//!
//! It decides nothing. Each route hands a request to the library and returns what comes back, and
//! none of them touches the disk.

mod assets;
mod audit;
mod book;
mod choices;
mod draft;
mod guard;
mod jobs;
mod puzzle;
mod reply;
mod sheet;
mod shelf;
mod verdict;

use std::net::TcpListener;
use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn_with_state, map_response};
use axum::routing::{get, post};

use crate::{Error, Result};

const MIB: usize = 1 << 20;
/// The body of a request about one puzzle.
const SHEET_LIMIT: usize = 64 << 10;
/// A puzzle file, a PDF, or a book with its lock and files.
const UPLOAD_LIMIT: usize = 64 * MIB;

/// What the studio may not find out for itself.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings {
    pub today: fn() -> Result<String>,
    pub fresh_seed: fn() -> Result<u64>,
}

/// What the routes share.
struct Studio {
    surroundings: Surroundings,
    jobs: jobs::Jobs,
    books: shelf::Shelf<book::Preview>,
    pdfs: shelf::Shelf<audit::Upload>,
}

type State = axum::extract::State<Arc<Studio>>;

/// Answers on `listener` until the process ends.
pub(crate) fn serve(listener: TcpListener, surroundings: Surroundings) -> Result<()> {
    let run = || {
        let router = router(listener.local_addr()?.port(), surroundings);
        listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        runtime.block_on(async {
            axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await
        })
    };
    run().map_err(|cause| Error::new(format!("the studio stopped: {cause}")))
}

fn router(port: u16, surroundings: Surroundings) -> Router {
    let uploads = Router::new()
        .route("/api/puzzle/read", post(puzzle::read))
        .route("/api/book/open", post(book::open))
        .route("/api/book/preview", post(book::preview))
        .route("/api/book/file/{name}", post(book::file))
        .route("/api/audit", post(audit::audit))
        .layer(DefaultBodyLimit::max(UPLOAD_LIMIT));
    Router::new()
        .route("/api/choices", get(choices::choices))
        .route("/api/progress/{job}", get(jobs::progress))
        .route("/api/puzzle/verdict", post(verdict::verdict))
        .route("/api/puzzle/assessment", post(verdict::assessment))
        .route("/api/puzzle/solution", post(puzzle::solution))
        .route("/api/puzzle/hint", post(puzzle::hint))
        .route("/api/puzzle/generate", post(puzzle::generate))
        .route("/api/puzzle/file", post(puzzle::file))
        .route("/api/book/{id}/{page}", get(book::page))
        .route("/api/audit/{id}/{page}", get(audit::page))
        .layer(DefaultBodyLimit::max(SHEET_LIMIT))
        .merge(uploads)
        .merge(assets::routes())
        .layer(map_response(reply::explain_rejection))
        .layer(from_fn_with_state(port, guard::own_page_only))
        .with_state(Arc::new(Studio {
            surroundings,
            jobs: jobs::Jobs::default(),
            books: shelf::Shelf::default(),
            pdfs: shelf::Shelf::default(),
        }))
}
