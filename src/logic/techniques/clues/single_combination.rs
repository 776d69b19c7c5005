//! The size and the sum of a cage allow one set of digits: 17 in two cells is 8 and 9.

use super::combinations::by_sum;
use super::steps::OpenSum;
use crate::logic::board::Board;
use crate::logic::clues::BoardClues;
use crate::logic::{Step, Technique};

pub(super) fn find(board: &Board, clues: &BoardClues) -> Option<Step> {
    OpenSum::each(board, clues.sums.cages.iter().copied(), |count| count > 1).find_map(|cage| {
        let sets = by_sum(board, cage);
        (sets.clone().count() == 1)
            .then(|| cage.keeping(board, Technique::SingleCombination, sets))?
    })
}
