//! The cages that cover some houses miss or exceed them by a few empty cells, whose sum is then known.
//! Those that do not see each other may repeat a digit.

use super::steps::OpenSum;
use crate::logic::board::Board;
use crate::logic::clues::BoardClues;
use crate::logic::{Step, Technique};

pub(super) fn find(board: &Board, clues: &BoardClues, cells: u32) -> Option<Step> {
    let areas = clues.sums.areas.iter();
    let mut sums = areas
        .flat_map(|area| OpenSum::innies_and_outies(board, clues, area, |count| count == cells));
    sums.find_map(|sum| sum.narrowing_or_needing(board, clues, Technique::SeveralInnies))
}
