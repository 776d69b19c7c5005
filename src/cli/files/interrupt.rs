//! Ctrl-C ends the program at once, but never in the middle of writing files.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io, process, thread};

use signal_hook::consts::{SIGINT, SIGTERM};

/// The signal that has arrived, or 0. Signals are caught from the first use of this.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(catch);

/// Whoever has this cannot be interrupted. It names a file to remove on the way out.
static LITTER: Mutex<Option<PathBuf>> = Mutex::new(None);

fn catch() -> Arc<AtomicUsize> {
    let caught = Arc::<AtomicUsize>::default();
    // A flag is all that a handler can set on every system, so a thread has to look at it.
    let watcher = thread::Builder::new().spawn(|| {
        while check().is_ok() {
            thread::sleep(Duration::from_millis(50));
        }
        drop(hold());
    });
    for signal in [SIGINT, SIGTERM].into_iter().filter(|_| watcher.is_ok()) {
        // Without a handler the signal kills, and the next build mends that.
        signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize).ok();
    }
    caught
}

/// Puts off an interruption until it is dropped.
pub(super) struct InterruptGuard(MutexGuard<'static, Option<PathBuf>>);

/// From now on, an interruption waits for whoever holds it off.
pub(super) fn watch() {
    LazyLock::force(&CAUGHT);
}

pub(super) fn hold() -> InterruptGuard {
    watch();
    InterruptGuard(LITTER.lock().unwrap_or_else(PoisonError::into_inner))
}

/// Fails if an interruption is waiting.
pub(super) fn check() -> io::Result<()> {
    match CAUGHT.load(Ordering::SeqCst) {
        0 => Ok(()),
        _ => Err(io::Error::other("interrupted")),
    }
}

impl InterruptGuard {
    /// The file that an interruption removes.
    pub(super) fn litter(&mut self) -> &mut Option<PathBuf> {
        &mut self.0
    }
}

impl Drop for InterruptGuard {
    fn drop(&mut self) {
        let signal = CAUGHT.load(Ordering::SeqCst) as i32;
        if signal != 0 {
            self.0.take().map(fs::remove_file);
            // A shell stops its script only if the program died of the signal.
            signal_hook::low_level::emulate_default_handler(signal).ok();
            process::exit(128 + signal);
        }
    }
}
