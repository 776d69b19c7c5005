//! A run of puzzles to order.

use std::ops::Range;

use crate::book::Avoided;
use crate::generate::{FoundPuzzle, Generator, Order, too_few_answers};
use crate::{Code, Error, Progress, Result};

/// A run that is not known to be impossible.
pub(crate) struct GenerateRequest {
    generator: Generator,
    indices: Range<u64>,
    /// What the run must not draw.
    pub avoided: Avoided,
}

impl GenerateRequest {
    /// So many puzzles of a seed, after the first `skip`.
    pub(crate) fn new(order: &Order, seed: u64, skip: u64, count: u64) -> Result<Self> {
        let too_far = || {
            Error::of(
                Code::BadValue,
                "the puzzles to skip and to make are more than a seed has",
            )
        };
        let end = skip
            .checked_add(count)
            .ok_or_else(|| too_far().of_key("skip"))?;
        Ok(Self {
            generator: Generator::new(order, seed)?,
            indices: skip..end,
            avoided: Avoided::default(),
        })
    }

    /// `finish` runs on any thread, and `emit` gets its results in order. The reply is a warning, if
    /// puzzles had to share an answer.
    pub(crate) fn answer<T: Send>(
        mut self,
        progress: &dyn Progress,
        finish: impl Fn(FoundPuzzle) -> T + Sync,
        emit: impl FnMut(T) -> Result<()>,
    ) -> Result<Option<Error>> {
        let (seen, finish) = (&mut self.avoided.seen, |_, found| finish(found));
        self.generator
            .run_with(self.indices, seen, progress, finish, emit)
            .map(too_few_answers)
    }
}
