//! Cells that are marked odd lose their even candidates, and the other way round.

use super::steps::{by_marks, losses};
use crate::logic::board::Board;
use crate::logic::clues::BoardClues;
use crate::logic::{Step, Technique};

pub(super) fn find(board: &Board, clues: &BoardClues) -> Option<Step> {
    clues.limits.iter().find_map(|&(digits, cells)| {
        let removals = losses(board, cells, |_| digits)?;
        let losers = removals.iter().map(|&(cell, _)| board.topology.index(cell));
        Some(by_marks(board, Technique::Parity, losers, removals.clone()))
    })
}
