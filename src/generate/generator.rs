//! A run of puzzles for one order and seed.

use std::ops::Range;

use super::heartbeat::Heartbeat;
use super::requirements::Requirements;
use super::search::{FoundPuzzle, PuzzleSearch, SearchWatch};
use super::solvers::Solvers;
use super::stream::Streams;
use super::{Generation, Method, Order, pipeline, refusals};
use crate::equivalence::{Answers, Repeats, Seen, Uses};
use crate::logic::Grade;
use crate::solve::Proven;
use crate::{Code, Error, Progress, Result, Unwatched};

/// A puzzle made to order.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzle and its solution.
    pub proven: Proven,
    /// How hard it is.
    pub grade: Grade,
    /// Its place in the run.
    pub index: u64,
}

/// Makes the puzzles of one order and seed.
///
/// The candidates for each index come from a random stream of their own, so the puzzles are the
/// same for any number of threads, and any part of a run can be made without the rest. Another
/// order has other streams, and so other answers.
#[derive(Debug, Clone)]
pub struct Generator {
    pub(super) order: Order,
    pub(super) target: Requirements,
    pub(super) streams: Streams,
}

impl Generator {
    /// Refuses an order that is known to be impossible.
    pub fn new(order: &Order, seed: u64) -> Result<Self> {
        let impossible = |error: Error| error.coded(Code::ImpossibleOrder);
        let target = Requirements::new(order).map_err(impossible)?;
        refusals::check(order, &target).map_err(impossible)?;
        Ok(Self {
            order: order.clone(),
            target,
            streams: Streams::new(seed, order),
        })
    }

    /// Makes the puzzles at these indices on all threads, and hands each to `emit`, in order.
    ///
    /// None repeats a puzzle in `seen`, and each is added to it. No two have one answer, as far as
    /// the order has answers. The run ends with an error at the first puzzle that is not found
    /// within the order's tries.
    pub fn run(
        &self,
        indices: Range<u64>,
        seen: &mut Repeats,
        progress: &dyn Progress,
        emit: impl FnMut(Generated) -> Result<()>,
    ) -> Result<()> {
        without_answers(seen, |seen| {
            self.run_avoiding(indices, seen, progress, emit)
        })
    }

    /// As [`run`](Self::run), and no puzzle has an answer in `seen` either. Where the order has too
    /// few answers, each puzzle gets one of those that are used least.
    pub fn run_avoiding(
        &self,
        indices: Range<u64>,
        seen: &mut Seen,
        progress: &dyn Progress,
        emit: impl FnMut(Generated) -> Result<()>,
    ) -> Result<()> {
        let finish = |index, found: FoundPuzzle| Generated {
            grade: found.grade(),
            proven: found.proven,
            index,
        };
        self.run_with(indices, seen, progress, finish, emit)
            .map(drop)
    }

    /// As [`run`](Self::run) without the grades, which can cost far more than the puzzles.
    pub fn run_ungraded(
        &self,
        indices: Range<u64>,
        seen: &mut Repeats,
        progress: &dyn Progress,
        emit: impl FnMut(Proven) -> Result<()>,
    ) -> Result<()> {
        let finish = |_, found: FoundPuzzle| found.proven;
        without_answers(seen, |seen| {
            self.run_with(indices, seen, progress, finish, emit)
                .map(drop)
        })
    }

    /// `finish` runs on any thread, and `emit` on the caller's. Gives the number of puzzles that
    /// are repeats by their answer, because the order had no other.
    pub(crate) fn run_with<T: Send>(
        &self,
        indices: Range<u64>,
        seen: &mut Seen,
        progress: &dyn Progress,
        finish: impl Fn(u64, FoundPuzzle) -> T + Sync,
        mut emit: impl FnMut(T) -> Result<()>,
    ) -> Result<usize> {
        let (first, count) = (indices.start, indices.end.saturating_sub(indices.start));
        let heartbeat = Heartbeat::new(progress);
        let on_generation = |generation: &Generation| {
            if count == 1 {
                heartbeat.report(
                    "Breeding",
                    generation.number.into(),
                    generation.limit.into(),
                );
            }
            Ok(())
        };
        let watch = SearchWatch {
            progress,
            heartbeat: &heartbeat,
            generation: &on_generation,
        };
        let finished =
            |index, found: FoundPuzzle| (found.print, found.answer, finish(index, found));
        let start = |solvers: &mut Option<Solvers>, index, progress: &dyn Progress| {
            let mut search = PuzzleSearch::new(self, index);
            let found = search.next(solvers, SearchWatch { progress, ..watch })?;
            Ok((search, finished(index, found)))
        };
        // The fewest uses that an answer of this order is known to have.
        let (mut solvers, mut fewest, mut shared) = (None, Uses::NONE, 0);
        let settle = |index, (mut search, (mut print, mut answer, mut made)): (PuzzleSearch, _)| {
            while seen.puzzles.find_print(print).is_some() {
                search.note_repeat();
                (print, answer, made) = finished(index, search.next(&mut solvers, watch)?);
            }
            let uses = seen.answers.uses(answer);
            if uses > fewest {
                if let Some(found) = search.rarer(&mut solvers, seen, (fewest, uses), watch)? {
                    (print, answer, made) = finished(index, found);
                }
                fewest = fewest.max(seen.answers.uses(answer));
            }
            seen.puzzles.insert_print(print);
            shared += usize::from(seen.answers.insert_print(answer).is_some());
            heartbeat.report("Generating", index - first + 1, count);
            emit(made)
        };
        heartbeat.report("Generating", 0, count);
        pipeline::in_order(indices, progress, start, settle)?;
        Ok(shared)
    }

    /// Makes the puzzle at index 0, and shows `watch` every generation of the genetic method.
    /// An error from `watch` ends the search.
    pub fn watch(&self, watch: impl Fn(&Generation) -> Result<()> + Sync) -> Result<Proven> {
        let watch = SearchWatch {
            progress: &Unwatched,
            heartbeat: &Heartbeat::new(&Unwatched),
            generation: &watch,
        };
        Ok(PuzzleSearch::new(self, 0).next(&mut None, watch)?.proven)
    }

    /// The tries that one puzzle may take.
    pub(super) fn tries(&self) -> u64 {
        self.order.tries.unwrap_or(self.usual_tries())
    }

    /// What it costs to look for a full grid in vain, which takes far longer than a dig.
    pub(super) fn tries_for_no_grid(&self) -> u64 {
        self.usual_tries() / 200
    }

    /// Far more than any order in the manual's table needs, and soon spent.
    pub(super) fn usual_tries(&self) -> u64 {
        match (self.order.method, self.target.shape.size()) {
            (Method::Genetic, ..=6) => 30,
            (Method::Genetic, _) => 5,
            (Method::Dig, _) if self.target.set.has_clues() => 5_000,
            (Method::Dig, _) if self.target.shape.overlap().is_some() => 2_000,
            (Method::Dig, ..=9) => 20_000,
            (Method::Dig, ..=12) => 2_000,
            (Method::Dig, _) => 500,
        }
    }
}

/// The warning for a run in which so many puzzles are repeats by their answer.
pub(crate) fn too_few_answers(shared: usize) -> Option<Error> {
    let puzzles = crate::prose::counted(shared, "puzzle");
    let message = format!("these settings have too few answers: {puzzles} had to take a used one");
    let hint =
        "they are spread evenly; for more, take a larger size, fewer rules or random layouts";
    (shared > 0).then(|| Error::of(Code::Repeat, message).hint(hint))
}

/// Runs a job that starts from these puzzles and no answers, and keeps the puzzles that it adds.
fn without_answers(puzzles: &mut Repeats, job: impl FnOnce(&mut Seen) -> Result<()>) -> Result<()> {
    let mut seen = Seen {
        puzzles: std::mem::take(puzzles),
        answers: Answers::default(),
    };
    let outcome = job(&mut seen);
    *puzzles = seen.puzzles;
    outcome
}
