//! A digit is in no set that could make the sum of its cage.

use super::steps::OpenSum;
use crate::constraint::combinations::with_sum;
use crate::constraint::indices;
use crate::logic::board::Board;
use crate::logic::clues::BoardClues;
use crate::logic::{Step, Technique};

/// The sets that the empty cells of a cage could hold, for all that the cage itself says.
pub(super) fn by_sum(board: &Board, cage: OpenSum) -> impl Iterator<Item = u16> + Clone + use<> {
    let free =
        board.topology.digits().bits() & !board.options_in(cage.whole.added & !cage.open.added);
    let sets = with_sum(cage.open.added.count_ones() as usize, cage.open.value);
    sets.iter().copied().filter(move |set| set & !free == 0)
}

/// Those of them of which the cage has every digit, and each cell some.
pub(super) fn by_candidates(board: &Board, cage: OpenSum) -> impl Iterator<Item = u16> + Clone {
    let present = board.options_in(cage.open.added);
    by_sum(board, cage).filter(move |set| {
        set & !present == 0
            && indices(cage.open.added).all(|cell| board.candidates[cell] & set != 0)
    })
}

pub(super) fn find_by_sum(board: &Board, clues: &BoardClues) -> Option<Step> {
    OpenSum::each(board, clues.sums.cages.iter().copied(), |count| count > 1)
        .find_map(|cage| cage.keeping(board, Technique::Combinations, by_sum(board, cage)))
}

pub(super) fn find_by_candidates(board: &Board, clues: &BoardClues) -> Option<Step> {
    OpenSum::each(board, clues.sums.cages.iter().copied(), |count| count > 2)
        .find_map(|cage| cage.keeping(board, Technique::Combinations, by_candidates(board, cage)))
}
