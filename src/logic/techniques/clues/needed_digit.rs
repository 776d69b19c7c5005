//! Every way to fill a cage, an arrow or a marked pair has a digit. It leaves the cells that see all
//! its places there.

use super::combinations::by_candidates;
use crate::constraint::Tie;
use crate::logic::bits::members;

use super::steps::{OpenSum, by_marks, losses_around};
use crate::logic::board::Board;
use crate::logic::clues::{BoardClues, CellPair};
use crate::logic::{Step, Tally, Technique};
use crate::model::DigitSet;

pub(super) fn find(board: &Board, clues: &BoardClues) -> Option<Step> {
    let in_cage = |cage: OpenSum| {
        let sets = by_candidates(board, cage);
        DigitSet::from_bits(sets.clone().reduce(|all, set| all & set)?)
            .iter()
            .find_map(|digit| {
                let removals = losses_around(board, clues, cage.open.added, digit.index())?;
                let combinations = sets.clone().map(DigitSet::from_bits).collect();
                let tally = Tally {
                    combinations,
                    needed: Some(digit),
                    ..Tally::default()
                };
                Some(Step {
                    removals,
                    ..cage.step(board, Technique::NeededDigit, tally)
                })
            })
    };
    let on_arrow = |sum: OpenSum| {
        sum.needing(
            board,
            clues,
            Technique::NeededDigit,
            &sum.fillings(board, clues, |_| true),
        )
    };
    let in_pair = |pair: &CellPair| {
        let options = pair.cells.map(|cell| board.candidates[cell]);
        let is_needed = |&digit: &usize| {
            pair.relation
                .supported(options.map(|it| it & !(1 << digit)))
                == [0; 2]
        };
        members(options[0] | options[1])
            .filter(is_needed)
            .find_map(|digit| {
                let removals = losses_around(board, clues, pair.set(), digit)?;
                Some(by_marks(
                    board,
                    Technique::NeededDigit,
                    pair.cells.into_iter(),
                    removals,
                ))
            })
    };
    let mut pairs = clues
        .pairs
        .iter()
        .filter(|it| it.tie == Tie::Marked && it.set() & !board.open() == 0);
    (OpenSum::each(board, clues.sums.cages.iter().copied(), |count| count > 1).find_map(in_cage))
        .or_else(|| {
            OpenSum::each(board, clues.sums.others.iter().copied(), |count| {
                (2..=3).contains(&count)
            })
            .find_map(on_arrow)
        })
        .or_else(|| pairs.find_map(in_pair))
}
