//! The browser front end: a server on loopback, and the page that it embeds.
//!
//! It decides nothing. Each route hands a request to the app and returns its reply, and none of
//! them touches the disk.

mod assets;

mod guard;
mod jobs;

mod reply;

use std::net::TcpListener;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, Query};
use axum::response::IntoResponse;
use axum::{Json, Router};
use serde::Serialize;

use axum::middleware::{from_fn_with_state, map_response};
use axum::routing::{get, post};

use crate::app::Host;
use crate::app::messages::assets::KeepAsset;
use crate::app::messages::audit::{AuditPdf, ShowPdfPage};
use crate::app::messages::book::{DownloadBook, PreviewBook, ShowBookPage};
use crate::app::messages::choices::ListChoices;
use crate::app::messages::open::{ImportBooks, OpenBook, StartBook};
use crate::app::messages::puzzle::{Calculate, DownloadPuzzle, GiveHint, MakePuzzle, ReadPuzzles};
use crate::app::messages::sample::ShowSample;
use crate::app::messages::verdict::{Assess, Glance};
use crate::app::messages::{App, Download, Request};
use crate::{Error, Result};
use jobs::Job;

const MIB: usize = 1 << 20;
/// The body of a request about one puzzle.
const SHEET_LIMIT: usize = 64 << 10;
/// A puzzle file, a PDF, or a book with its lock and files.
const UPLOAD_LIMIT: usize = 64 * MIB;

/// What the routes share.
struct Studio {
    app: App,
    jobs: jobs::Jobs,
}

type SharedStudio = axum::extract::State<Arc<Studio>>;

/// Answers on `listener` until the process ends.
pub(crate) fn serve(listener: TcpListener, host: Host) -> Result<()> {
    let run = || {
        let router = router(listener.local_addr()?.port(), host);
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

fn router(port: u16, host: Host) -> Router {
    let read = async |job: Job, Query(mut request): Query<ReadPuzzles>, bytes: Bytes| {
        request.bytes = bytes.into();
        job.answer(request).await.map(Json)
    };
    let audit = async |job: Job, Query(mut request): Query<AuditPdf>, bytes: Bytes| {
        request.bytes = bytes.into();
        job.answer(request).await.map(Json)
    };
    let download =
        async |job: Job, Path(name), Json(form)| job.answer(DownloadBook { name, form }).await;
    let asset = async |job: Job, Path(id), bytes: Bytes| {
        job.answer(KeepAsset {
            id,
            bytes: bytes.into(),
        })
        .await
        .map(Json)
    };
    let choices = async |job: Job| job.answer(ListChoices).await.map(Json);

    let uploads = Router::new()
        .route("/api/puzzle/read", post(read))
        .route("/api/book/open", post(json::<OpenBook>))
        .route("/api/asset/{id}", post(asset))
        .route("/api/book/import", post(json::<ImportBooks>))
        .route("/api/book/preview", post(json::<PreviewBook>))
        .route("/api/book/file/{name}", post(download))
        .route("/api/audit", post(audit))
        .layer(DefaultBodyLimit::max(UPLOAD_LIMIT));
    Router::new()
        .route("/api/choices", get(choices))
        .route("/api/progress/{job}", get(jobs::progress))
        .route("/api/puzzle/verdict", post(json::<Glance>))
        .route("/api/puzzle/assessment", post(json::<Assess>))
        .route("/api/puzzle/solution", post(json::<Calculate>))
        .route("/api/puzzle/hint", post(json::<GiveHint>))
        .route("/api/puzzle/generate", post(json::<MakePuzzle>))
        .route("/api/puzzle/file", post(download_of::<DownloadPuzzle>))
        .route("/api/book/start", post(json::<StartBook>))
        .route("/api/book/sample", post(download_of::<ShowSample>))
        .route("/api/book/{id}/{page}", get(picture::<ShowBookPage>))
        .route("/api/audit/{id}/{page}", get(picture::<ShowPdfPage>))
        .layer(DefaultBodyLimit::max(SHEET_LIMIT))
        .merge(uploads)
        .merge(assets::routes())
        .layer(map_response(reply::explain_rejection))
        .layer(from_fn_with_state(port, guard::own_page_only))
        .with_state(Arc::new(Studio {
            app: App::new(host),
            jobs: jobs::Jobs::default(),
        }))
}

/// A request and a reply that are both JSON.
async fn json<R>(job: Job, Json(request): Json<R>) -> impl IntoResponse
where
    R: Request<Reply: Serialize + Send> + Send + 'static,
{
    job.answer(request).await.map(Json)
}

/// A request that is all in its path.
async fn picture<R>(job: Job, Path(request): Path<R>) -> impl IntoResponse
where
    R: Request<Reply = Download> + Send + 'static,
{
    job.answer(request).await
}

/// A request in JSON for a file.
async fn download_of<R>(job: Job, Json(request): Json<R>) -> impl IntoResponse
where
    R: Request<Reply = Download> + Send + 'static,
{
    job.answer(request).await
}
