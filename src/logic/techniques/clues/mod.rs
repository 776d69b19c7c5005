//! The techniques for cages and marks, and the order in which a puzzle that has them tries all.

mod cage_comparison;
mod cage_splitting;
mod combinations;
pub(super) mod fillings;
mod hard_combinations;
mod innie_difference;
mod innie_outie;
mod last_in_sum;
mod linked_marks;
mod marked_pair;
mod missing_mark;
mod needed_digit;
mod overlap;
mod parity;
mod rising_digits;
mod several_innies;
mod single_combination;
mod steps;
mod sum_limits;
mod sum_partners;

use super::forcing::{self, Reach};
use super::{ChainWork, chain, fish, hidden_set, locking, naked_set, single, wing};
use crate::logic::board::Board;
use crate::logic::clues::BoardClues;
use crate::logic::{Rating, Step, Technique as T};

type ClueFinder = fn(&Board, &BoardClues) -> Option<Step>;

/// Each finder up to the chains, with the rating of its steps in tenths. A classic one may find a
/// harder step.
const LADDER: &[(u8, ClueFinder)] = &[
    (10, last_in_sum::find),
    (10, parity::find),
    (11, |board, _| single::find_naked(board)),
    (11, single_combination::find),
    (11, marked_pair::find_beside_digit),
    (12, marked_pair::find_by_mark),
    (12, rising_digits::find),
    (12, missing_mark::find_beside_digit),
    (12, |board, clues| innie_outie::find(board, clues, 1..=1)),
    (12, combinations::find_by_sum),
    (12, sum_partners::find),
    (12, sum_limits::find),
    (15, marked_pair::find_by_candidates),
    (15, combinations::find_by_candidates),
    (16, |board, clues| {
        innie_outie::find(board, clues, 2..=u32::MAX)
    }),
    (17, needed_digit::find),
    (18, |board, _| {
        locking::find(board).filter(|it| it.technique != T::Intersection)
    }),
    (20, |board, _| locking::find(board)),
    (21, |board, _| naked_set::find(board, 2, T::NakedPair)),
    (22, missing_mark::find_by_candidates),
    (23, |board, _| hidden_set::find(board, 2, T::HiddenPair)),
    (25, cage_splitting::find),
    (26, |board, clues| several_innies::find(board, clues, 2)),
    (27, linked_marks::find),
    (28, |board, clues| {
        hard_combinations::find(board, clues, 3..=3)
    }),
    (30, overlap::find),
    (32, |board, _| fish::find(board, 2, T::XWing)),
    (33, |board, clues| {
        hard_combinations::find(board, clues, 4..=u32::MAX)
    }),
    (36, |board, _| naked_set::find(board, 3, T::NakedTriple)),
    (38, |board, _| fish::find(board, 3, T::Swordfish)),
    (40, |board, _| hidden_set::find(board, 3, T::HiddenTriple)),
    (42, |board, _| wing::find(board, 2, T::XyWing)),
    (42, |board, clues| several_innies::find(board, clues, 3)),
    (43, cage_comparison::find),
    (44, |board, _| wing::find(board, 3, T::XyzWing)),
    (48, |board, clues| several_innies::find(board, clues, 4)),
    (50, |board, _| naked_set::find(board, 4, T::NakedQuad)),
    (52, |board, _| fish::find(board, 4, T::Jellyfish)),
    (54, |board, _| hidden_set::find(board, 4, T::HiddenQuad)),
    (55, |board, clues| innie_difference::find(board, clues, 2)),
    (60, |board, clues| innie_difference::find(board, clues, 3)),
];

/// The first step on offer on a board without hidden singles, unless it is rated over `cap`.
pub(super) fn find(
    board: &Board,
    clues: &BoardClues,
    cap: Rating,
    work: &mut ChainWork,
) -> Option<Step> {
    let rungs = LADDER
        .iter()
        .map(|&(tenths, find)| (Rating::from_tenths(tenths), find));
    let plain = rungs
        .take_while(|&(rating, _)| rating <= cap)
        .find_map(|(rating, find)| {
            let step = find(board, clues)?;
            let rating = if step.technique.needs_clues() {
                rating
            } else {
                board.rated(step.technique, step.rating)
            };
            Some(Step { rating, ..step })
        });
    let allows = |technique: T| technique.base_rating() <= cap;
    let is_within = |step: &Step| step.rating <= cap;
    (plain.filter(is_within))
        .or_else(|| {
            allows(T::XCycle)
                .then(|| chain::find(board, work))?
                .filter(is_within)
        })
        .or_else(|| {
            allows(T::ClueChains)
                .then(|| forcing::find(board, Reach::Clues, T::ClueChains, work))?
                .filter(is_within)
        })
}
