//! A sum has two empty cells, and each candidate of one needs its partner in the other.

use super::steps::OpenSum;
use crate::constraint::combinations::partners;
use crate::constraint::indices;
use crate::logic::board::Board;
use crate::logic::clues::BoardClues;
use crate::logic::{Step, Tally, Technique};

pub(super) fn find(board: &Board, clues: &BoardClues) -> Option<Step> {
    OpenSum::each(board, clues.totals(), |count| count == 2).find_map(|sum| {
        // Most cages have been through this already, which is quicker to see than their fillings.
        let [one, other] = [
            indices(sum.open.added).next()?,
            indices(sum.open.added).last()?,
        ];
        let is_settled = partners(board.candidates[one], sum.open.value) == board.candidates[other]
            && partners(board.candidates[other], sum.open.value) == board.candidates[one];
        if is_settled && sum.whole.subtracted == 0 {
            return None;
        }
        sum.narrowing(
            board,
            Technique::SumPartners,
            &sum.fillings(board, clues, |_| true),
            Tally::default(),
        )
    })
}
