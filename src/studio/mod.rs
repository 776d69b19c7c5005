//! The browser front end: a server on loopback, and the page that it embeds.
//!
//! It decides nothing. It hands each request to the app and returns the reply, and never touches
//! the disk.

mod assets;

mod guard;
mod jobs;

mod reply;

use std::net::TcpListener;
use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::middleware::from_fn_with_state;
use axum::routing::get;

use crate::app::Host;
use crate::app::messages::{App, Download, routes};
use crate::{Error, Result};
use jobs::Job;
use reply::Refusal;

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
    Router::new()
        .route("/api/progress/{job}", get(jobs::progress))
        .route("/api/{*route}", get(answer).post(answer))
        .merge(assets::routes())
        .fallback(async || {
            Refusal::new(StatusCode::NOT_FOUND, &Error::new("there is no such page"))
        })
        .layer(from_fn_with_state(port, guard::own_page_only))
        .with_state(Arc::new(Studio {
            app: App::new(host),
            jobs: jobs::Jobs::default(),
        }))
}

async fn answer(job: Job, request: Request) -> Result<Download, Refusal> {
    let address = request.uri().path_and_query().map_or("", |it| it.as_str());
    let route = address.trim_start_matches("/api/").to_owned();
    let body = axum::body::to_bytes(request.into_body(), routes::limit(&route)).await;
    let body = body.map_err(|_| Refusal(StatusCode::PAYLOAD_TOO_LARGE, routes::too_large()))?;
    job.answer(route, body.into()).await
}
