//! Work off the server's thread. The page can ask how far it is, and cancels it by hanging up.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use axum::Json;
use axum::extract::{FromRequestParts, Path};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::Serialize;
use tokio::sync::Semaphore;

use super::reply::Refusal;
use super::{SharedStudio, Studio};
use crate::app::messages::Download;
use crate::{Error, Progress};

/// Jobs that run at once; others wait their turn.
const RUNNING_LIMIT: usize = 8;

pub(super) struct Jobs {
    named: Mutex<HashMap<String, Weak<JobWatch>>>,
    turns: Arc<Semaphore>,
}

impl Default for Jobs {
    fn default() -> Self {
        Self {
            named: Mutex::default(),
            turns: Arc::new(Semaphore::new(RUNNING_LIMIT)),
        }
    }
}

/// No data behind the studio's locks can be left half-changed, so a panic elsewhere spoils nothing.
fn lock<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
struct JobWatch {
    stage: Mutex<Stage>,
    is_cancelled: AtomicBool,
}

#[derive(Clone, Default, Serialize)]
pub(super) struct Stage {
    task: String,
    done: u64,
    total: Option<u64>,
}

impl Progress for JobWatch {
    fn report(&self, task: &str, done: u64, total: Option<u64>) {
        let task = task.to_owned();
        *lock(&self.stage) = Stage { task, done, total };
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }
}

/// The work of one request, known to [`progress`] by the request's `Job` header.
pub(super) struct Job {
    studio: Arc<Studio>,
    watch: Arc<JobWatch>,
}

impl FromRequestParts<Arc<Studio>> for Job {
    type Rejection = Infallible;

    async fn from_request_parts(
        parts: &mut Parts,
        studio: &Arc<Studio>,
    ) -> Result<Self, Infallible> {
        let watch = Arc::default();
        if let Some(name) = parts.headers.get("job").and_then(|name| name.to_str().ok()) {
            let mut named = lock(&studio.jobs.named);
            named.retain(|_, watch| watch.strong_count() > 0);
            named.insert(name.to_owned(), Arc::downgrade(&watch));
        }
        let studio = Arc::clone(studio);
        Ok(Self { studio, watch })
    }
}

impl Job {
    pub(super) async fn answer(self, route: String, body: Vec<u8>) -> Result<Download, Refusal> {
        let (studio, watch) = (Arc::clone(&self.studio), Arc::clone(&self.watch));
        let turn = Arc::clone(&studio.jobs.turns).acquire_owned().await;
        let outcome = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            Ok(studio.app.answer(&route, body, &*watch)?)
        });
        outcome.await.unwrap_or_else(|cause| {
            let error = Error::new(format!("the studio has a fault: {cause}"));
            Err(Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, &error))
        })
    }
}

/// The server drops a request whose sender has hung up, and this with it.
impl Drop for Job {
    fn drop(&mut self) {
        self.watch.is_cancelled.store(true, Ordering::Relaxed);
    }
}

/// Where a job is; null once it has ended.
pub(super) async fn progress(
    studio: SharedStudio,
    Path(name): Path<String>,
) -> Json<Option<Stage>> {
    let watch = lock(&studio.jobs.named).get(&name).and_then(Weak::upgrade);
    Json(watch.map(|watch| lock(&watch.stage).clone()))
}
