//! No way to lay a sum out over the candidates of its cells has a candidate.

use std::ops::RangeInclusive;

use super::steps::OpenSum;
use crate::logic::board::Board;
use crate::logic::clues::BoardClues;
use crate::logic::{Step, Technique};

pub(super) fn find(board: &Board, clues: &BoardClues, cells: RangeInclusive<u32>) -> Option<Step> {
    OpenSum::each(board, clues.totals(), |count| cells.contains(&count))
        .find_map(|sum| sum.narrowing_or_needing(board, clues, Technique::HardCombinations))
}
