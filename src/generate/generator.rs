//! A run of puzzles for one order and seed.

use std::ops::Range;

use super::pulse::Pulse;
use super::search::{Found, Search, Watch};
use super::site::Site;
use super::target::Target;
use super::{Generation, Method, Order, pipeline, refusals};
use crate::equivalence::Repeats;
use crate::logic::Grade;
use crate::solve::Proven;
use crate::{Progress, Result, Unwatched};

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
/// same for any number of threads, and any part of a run can be made without the rest.
#[derive(Debug, Clone)]
pub struct Generator {
    pub(super) order: Order,
    pub(super) target: Target,
    pub(super) seed: u64,
}

impl Generator {
    /// Refuses an order that is known to be impossible.
    pub fn new(order: &Order, seed: u64) -> Result<Self> {
        let target = Target::new(order)?;
        refusals::check(order, &target)?;
        Ok(Self {
            order: order.clone(),
            target,
            seed,
        })
    }

    /// Makes the puzzles at these indices on all threads, and hands each to `emit`, in order.
    ///
    /// None repeats a puzzle in `seen`, and each is added to it. The run ends with an error at the
    /// first puzzle that is not found within the order's tries.
    pub fn run(
        &self,
        indices: Range<u64>,
        seen: &mut Repeats,
        progress: &dyn Progress,
        mut emit: impl FnMut(Generated) -> Result<()>,
    ) -> Result<()> {
        let finish = |index, found: Found| Generated {
            grade: found.grade(),
            proven: found.proven,
            index,
        };
        self.run_with(indices, seen, progress, finish, &mut emit)
    }

    /// As [`run`](Self::run) without the grades, which can cost far more than the puzzles.
    pub fn run_ungraded(
        &self,
        indices: Range<u64>,
        seen: &mut Repeats,
        progress: &dyn Progress,
        emit: impl FnMut(Proven) -> Result<()>,
    ) -> Result<()> {
        self.run_with(indices, seen, progress, |_, found| found.proven, emit)
    }

    /// `finish` runs on any thread, and `emit` on the caller's.
    pub(crate) fn run_with<T: Send>(
        &self,
        indices: Range<u64>,
        seen: &mut Repeats,
        progress: &dyn Progress,
        finish: impl Fn(u64, Found) -> T + Sync,
        mut emit: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        let (first, count) = (indices.start, indices.end.saturating_sub(indices.start));
        let pulse = Pulse::new(progress);
        let on_generation = |generation: &Generation| {
            if count == 1 {
                pulse.report(
                    "Breeding",
                    generation.number.into(),
                    generation.limit.into(),
                );
            }
            Ok(())
        };
        let next =
            |search: &mut Search, site: &mut Option<Site>, index, progress: &dyn Progress| {
                let watch = Watch {
                    progress,
                    pulse: &pulse,
                    generation: &on_generation,
                };
                let found = search.next(site, watch)?;
                Ok((found.print, finish(index, found)))
            };
        let start = |site: &mut Option<Site>, index, progress: &dyn Progress| {
            let mut search = Search::new(self, index);
            next(&mut search, site, index, progress).map(|first| (search, first))
        };
        let mut site = None;
        pulse.report("Generating", 0, count);
        pipeline::in_order(
            indices,
            progress,
            start,
            |index, (mut search, mut candidate)| {
                while seen.find_print(candidate.0).is_some() {
                    search.note_repeat();
                    candidate = next(&mut search, &mut site, index, progress)?;
                }
                seen.insert_print(candidate.0);
                pulse.report("Generating", index - first + 1, count);
                emit(candidate.1)
            },
        )
    }

    /// Makes the puzzle at index 0, and shows `watch` every generation of the genetic method.
    /// An error from `watch` ends the search.
    pub fn watch(&self, watch: impl Fn(&Generation) -> Result<()> + Sync) -> Result<Proven> {
        let watch = Watch {
            progress: &Unwatched,
            pulse: &Pulse::new(&Unwatched),
            generation: &watch,
        };
        Ok(Search::new(self, 0).next(&mut None, watch)?.proven)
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
    fn usual_tries(&self) -> u64 {
        match (self.order.method, self.target.shape.size()) {
            (Method::Genetic, ..=6) => 30,
            (Method::Genetic, _) => 5,
            (Method::Dig, ..=9) => 20_000,
            (Method::Dig, ..=12) => 2_000,
            (Method::Dig, _) => 500,
        }
    }
}
