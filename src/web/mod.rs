//! The studio's transport in a browser: the app as WebAssembly, which `site/worker.js` calls.

use std::sync::LazyLock;
use std::time::Duration;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::Host;
use crate::app::messages::{App, Download, Problem};
use crate::{Progress, scan};

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn today() -> String;
    fn seed() -> u32;
    fn milliseconds() -> f64;
    fn report(task: &str, done: f64, total: Option<f64>);
    fn reply(is_refusal: bool, media_type: &str, bytes: &[u8]);
}

static APP: LazyLock<App> = LazyLock::new(|| {
    App::new(Host {
        today: || Ok(today()),
        fresh_seed: || Ok(seed().into()),
        uptime: || Duration::from_secs_f64(milliseconds() / 1000.0),
    })
});

/// A busy worker hears nothing, so it is cancelled by being ended.
struct Messenger;

impl Progress for Messenger {
    fn report(&self, task: &str, done: u64, total: Option<u64>) {
        report(task, done as f64, total.map(|it| it as f64));
    }
}

fn send(outcome: Result<Download, Problem>) {
    let is_refusal = outcome.is_err();
    let Download { media_type, bytes } = outcome.unwrap_or_else(Download::json);
    reply(is_refusal, media_type, &bytes);
}

/// Replies to one request.
#[wasm_bindgen]
pub fn answer(route: &str, body: Vec<u8>) {
    send(APP.answer(route, body, &Messenger));
}

/// After a panic, which nothing catches here: replies with its cause if that was a damaged PDF.
#[wasm_bindgen]
pub fn explain_panic() {
    if let Some(error) = scan::guarded_failure() {
        send(Err(error.into()));
    }
}
