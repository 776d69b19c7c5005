//! Some houses cut one cage alone, and so give each of its two parts a sum.

use super::steps::OpenSum;
use crate::constraint::CagedArea;
use crate::logic::board::Board;
use crate::logic::clues::BoardClues;
use crate::logic::{Step, Technique};

pub(super) fn find(board: &Board, clues: &BoardClues) -> Option<Step> {
    let cuts_one = |area: &&CagedArea| {
        area.loose & board.open() == 0 && board.cut_cages(&clues.sums, area).0.is_power_of_two()
    };
    let areas = clues.sums.areas.iter().filter(cuts_one);
    let mut parts =
        areas.flat_map(|area| OpenSum::innies_and_outies(board, clues, area, |count| count > 1));
    parts.find_map(|part| part.narrowing_or_needing(board, clues, Technique::CageSplitting))
}
