//! A set of a cage goes if it would leave nothing for another cage, or a cell, that sees all of it.

use super::steps::{OpenSum, cells};
use crate::constraint::{SmallSet, indices};
use crate::logic::board::Board;
use crate::logic::clues::BoardClues;
use crate::logic::{Step, Tally, Technique};

pub(super) fn find(board: &Board, clues: &BoardClues) -> Option<Step> {
    let cages = OpenSum::each(board, clues.sums.cages.iter().copied(), |count| count > 1);
    let cages: Vec<_> = cages
        .map(|cage| (cage, cage.fillings(board, clues, |_| true).set_bits()))
        .collect();
    cages
        .iter()
        .filter(|(_, sets)| sets.clone().count() > 1)
        .find_map(|(cage, sets)| {
            let seeing = clues.sums.seeing(cage.open.added) & board.open();
            let against = |rival: SmallSet, leaves_enough: &dyn Fn(u16) -> bool| {
                sets.clone().find(|&set| !leaves_enough(set))?;
                let tally = Tally {
                    rivals: cells(board, rival),
                    ..Tally::default()
                };
                cage.narrowing(
                    board,
                    Technique::CageComparison,
                    &cage.fillings(board, clues, leaves_enough),
                    tally,
                )
            };
            let mut others = cages
                .iter()
                .filter(|(other, _)| other.open.added & !seeing == 0);
            (others.find_map(|(other, theirs)| {
                against(other.open.added, &|set| {
                    theirs.clone().any(|it| it & set == 0)
                })
            }))
            .or_else(|| {
                indices(seeing)
                    .find_map(|cell| against(1 << cell, &|set| board.candidates[cell] & !set != 0))
            })
        })
}
