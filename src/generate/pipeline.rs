//! Work on many threads whose results arrive in order, as soon as each is ready.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::sync_channel;

use crate::{Error, Progress, Result};

/// How many results a thread may be ahead by. It evens out their costs, and bounds the memory.
const LEAD: usize = 64;

/// Calls `work` for every index, each thread with a state of its own, and `take` on the results.
///
/// These are threads of its own, as many as rayon has: the caller waits for them, which a thread of
/// rayon's must not do for its pool.
pub(super) fn in_order<State: Default, T: Send>(
    indices: Range<u64>,
    progress: &dyn Progress,
    work: impl Fn(&mut State, u64, &dyn Progress) -> Result<T> + Sync,
    mut take: impl FnMut(u64, T) -> Result<()>,
) -> Result<()> {
    let threads = indices.clone().take(rayon::current_num_threads()).count();
    if threads <= 1 {
        let mut state = State::default();
        return { indices }.try_for_each(|index| take(index, work(&mut state, index, progress)?));
    }
    let progress = Stoppable {
        progress,
        is_stopped: AtomicBool::new(false),
    };
    std::thread::scope(|scope| {
        let start = |lane: usize| {
            let (sender, receiver) = sync_channel(LEAD);
            let mut share = indices.clone().skip(lane).step_by(threads);
            let (work, progress) = (&work, &progress);
            scope.spawn(move || {
                let mut state = State::default();
                share.all(|index| sender.send(work(&mut state, index, progress)).is_ok())
            });
            receiver
        };
        let lanes: Vec<_> = (0..threads).map(start).collect();
        let outcome = (indices.clone().zip(lanes.iter().cycle())).try_for_each(|(index, lane)| {
            // A lane closes early only if its thread panicked, which the scope passes on.
            take(index, lane.recv().map_err(|_| Error::cancelled())??)
        });
        progress.is_stopped.store(true, Ordering::Relaxed);
        outcome
    })
}

/// Also cancels the work that is under way when its results are no longer wanted.
struct Stoppable<'a> {
    progress: &'a dyn Progress,
    is_stopped: AtomicBool,
}

impl Progress for Stoppable<'_> {
    fn report(&self, task: &str, done: u64, total: Option<u64>) {
        self.progress.report(task, done, total);
    }

    fn is_cancelled(&self) -> bool {
        self.is_stopped.load(Ordering::Relaxed) || self.progress.is_cancelled()
    }
}
