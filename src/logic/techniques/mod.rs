//! The techniques, and the order in which they are tried.

mod aligned;
mod bug;
mod chain;
mod claim;
mod clues;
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
pub(super) struct ChainWork(u64);

impl ChainWork {
    /// Past this a puzzle counts as beyond the techniques. No puzzle that was tried comes near it.
    const LIMIT: u64 = 300_000_000;

    /// Counts more nodes; `None` once there have been too many.
    fn spend(&mut self, nodes: usize) -> Option<()> {
        self.0 += nodes as u64;
        (self.0 <= Self::LIMIT).then_some(())
    }
}

type Finder = fn(&Board, &mut ChainWork) -> Option<Step>;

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
pub(super) fn find(board: &Board, cap: Rating, work: &mut ChainWork) -> Option<Step> {
    if let Some(clues) = &board.clues {
        return clues::find(board, clues, cap, work).filter(|_| work.0 <= ChainWork::LIMIT);
    }
    (LADDER.iter())
        .take_while(|(technique, _)| technique.base_rating() <= cap)
        .filter(|(technique, _)| board.has_deadly_patterns || !technique.needs_deadly_patterns())
        .find_map(|(_, find)| find(board, work))
        .filter(|step| step.rating <= cap && work.0 <= ChainWork::LIMIT)
}

/// The rating and the words of the first step of a technique on the path of a puzzle.
#[cfg(test)]
fn example(technique: T, line: &str) -> String {
    let puzzle = crate::format::parse_line(line).unwrap();
    let proven = crate::solve::prove(&puzzle).unwrap();
    let step = super::steps(&proven).find(|step| step.technique == technique);
    let step = step.expect("the example uses the technique");
    let solution = |cell| proven.solution().get(cell).unwrap();
    assert!(
        step.placement
            .is_none_or(|(cell, digit)| solution(cell) == digit)
    );
    assert!((step.removals.iter()).all(|&(cell, digits)| !digits.contains(solution(cell))));
    format!("{} {}", step.rating, step.describe(puzzle.rules()))
}

#[cfg(test)]
mod tests {
    use super::*;

    const NEEDS_A_CHAIN: &str =
        "73491586268.27..5....8.6..7.2.6814751765..28.84572....4.815273...7.685......97..8";

    #[test]
    fn a_step_over_the_cap_is_not_found() {
        let board = Board::new(&NEEDS_A_CHAIN.parse().unwrap());
        let found = |tenths| {
            find(
                &board,
                Rating::from_tenths(tenths),
                &mut ChainWork::default(),
            )
        };
        assert_eq!(found(70), None);
        assert_eq!(found(71).unwrap().technique, T::ForcingChain);
    }

    #[test]
    fn no_step_is_found_once_the_work_is_spent() {
        let board = Board::new(&NEEDS_A_CHAIN.parse().unwrap());
        assert_eq!(
            find(&board, Rating::MAX, &mut ChainWork(ChainWork::LIMIT)),
            None
        );
    }
}
