//! The last empty cell of a cage or an arrow takes what is left of the sum.

use super::steps::OpenSum;
use crate::logic::board::Board;
use crate::logic::clues::BoardClues;
use crate::logic::{Step, Technique};

pub(super) fn find(board: &Board, clues: &BoardClues) -> Option<Step> {
    OpenSum::each(board, clues.totals(), |count| count == 1)
        .find_map(|sum| sum.placing(board, Technique::LastInSum))
}
