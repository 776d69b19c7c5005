//! Where every mark is shown, a candidate goes if it would need one that is not there.

use super::marked_pair::{pairs, unpartnered};
use super::steps::{by_marks, losses};
use crate::constraint::Tie;
use crate::logic::bits::members;
use crate::logic::board::Board;
use crate::logic::clues::BoardClues;
use crate::logic::{Step, Technique};

pub(super) fn find_beside_digit(board: &Board, clues: &BoardClues) -> Option<Step> {
    unpartnered(
        board,
        Technique::MissingMark,
        pairs(board, clues, Tie::Unmarked, 1),
        |cell| board.options(cell),
    )
}

pub(super) fn find_by_candidates(board: &Board, clues: &BoardClues) -> Option<Step> {
    let mut bare = pairs(board, clues, Tie::Unmarked, 2);
    bare.find_map(|pair| {
        // Neighbours differ, so a digit is no partner of its own.
        let [first, second] = pair.cells.map(|cell| board.candidates[cell]);
        let each = members(first).map(|it| pair.relation.supported([1 << it, second & !(1 << it)]));
        let kept = each.fold([0; 2], |all, it| [all[0] | it[0], all[1] | it[1]]);
        let removals = losses(board, pair.set(), |cell| {
            kept[usize::from(cell == pair.cells[1])]
        })?;
        Some(by_marks(
            board,
            Technique::MissingMark,
            pair.cells.into_iter(),
            removals,
        ))
    })
}
