//! The techniques, and the order in which they are tried.

mod aligned;
mod bug;
mod chain;
mod claim;
mod fish;
mod forcing;
mod hidden_set;
mod locking;
mod naked_set;
mod single;
mod unique_loop;
mod uniqueness;
mod wing;

pub(super) use single::Single;

use super::board::Board;
use super::{Rating, Step, Technique as T};
use forcing::Reach;

/// The nodes that the searches for chains have visited in one puzzle.
#[derive(Clone, Default)]
pub(super) struct Work(pub u64);

impl Work {
    /// Past this a puzzle counts as beyond the techniques.
    const LIMIT: u64 = 1_000_000_000;

    /// Counts more nodes; `None` once there have been too many.
    fn spend(&mut self, nodes: usize) -> Option<()> {
        self.0 += nodes as u64;
        (self.0 <= Self::LIMIT).then_some(())
    }
}

type Finder = fn(&Board, &mut Work) -> Option<Step>;

/// The lines of the scale after the hidden singles, each with its lowest-rated technique.
const LADDER: &[(T, Finder)] = &[
    (T::DirectPointing, |board, _| locking::find_direct(board)),
    (T::DirectHiddenPair, |board, _| {
        hidden_set::find_direct(board, 2, T::DirectHiddenPair)
    }),
    (T::NakedSingle, |board, _| single::find_naked(board)),
    (T::DirectHiddenTriple, |board, _| {
        hidden_set::find_direct(board, 3, T::DirectHiddenTriple)
    }),
    (T::Pointing, |board, _| locking::find(board)),
    (T::NakedPair, |board, _| {
        naked_set::find(board, 2, T::NakedPair)
    }),
    (T::XWing, |board, _| fish::find(board, 2, T::XWing)),
    (T::HiddenPair, |board, _| {
        hidden_set::find(board, 2, T::HiddenPair)
    }),
    (T::NakedTriple, |board, _| {
        naked_set::find(board, 3, T::NakedTriple)
    }),
    (T::Swordfish, |board, _| fish::find(board, 3, T::Swordfish)),
    (T::HiddenTriple, |board, _| {
        hidden_set::find(board, 3, T::HiddenTriple)
    }),
    (T::XyWing, |board, _| wing::find(board, 2, T::XyWing)),
    (T::XyzWing, |board, _| wing::find(board, 3, T::XyzWing)),
    (T::UniqueRectangle, |board, _| unique_loop::find(board)),
    (T::NakedQuad, |board, _| {
        naked_set::find(board, 4, T::NakedQuad)
    }),
    (T::Jellyfish, |board, _| fish::find(board, 4, T::Jellyfish)),
    (T::HiddenQuad, |board, _| {
        hidden_set::find(board, 4, T::HiddenQuad)
    }),
    (T::Bug, |board, _| bug::find(board)),
    (T::AlignedPair, |board, _| aligned::find_pair(board)),
    (T::XCycle, chain::find),
    (T::AlignedTriplet, |board, _| aligned::find_triplet(board)),
    (T::Nishio, |board, work| {
        forcing::find(board, Reach::OneDigit, T::Nishio, work)
    }),
    (T::MultipleChains, |board, work| {
        forcing::find(board, Reach::Static, T::MultipleChains, work)
    }),
    (T::DynamicChains, |board, work| {
        forcing::find(board, Reach::Dynamic, T::DynamicChains, work)
    }),
    (T::DynamicChainsPlus, |board, work| {
        forcing::find(board, Reach::Patterns, T::DynamicChainsPlus, work)
    }),
];

/// The first step on offer on a board without hidden singles, unless it is rated over `cap`.
pub(super) fn find(board: &Board, cap: Rating, work: &mut Work) -> Option<Step> {
    (LADDER.iter())
        .take_while(|(technique, _)| technique.base_rating() <= cap)
        .find_map(|(_, find)| find(board, work))
        .filter(|step| step.rating <= cap)
}
