//! Every house has the same sum, and the cages that cover some miss or exceed them by one empty cell.

use std::ops::RangeInclusive;

use super::steps::OpenSum;
use crate::logic::board::Board;
use crate::logic::clues::BoardClues;
use crate::logic::{Step, Technique};

/// `houses` is how many are added up.
pub(super) fn find(board: &Board, clues: &BoardClues, houses: RangeInclusive<u32>) -> Option<Step> {
    let all = &clues.sums.areas;
    let first = all.partition_point(|it| it.houses.count_ones() < *houses.start());
    let end = all.partition_point(|it| it.houses.count_ones() <= *houses.end());
    let areas = all[first..end].iter();
    let mut sums =
        areas.flat_map(|area| OpenSum::innies_and_outies(board, clues, area, |count| count == 1));
    sums.find_map(|sum| sum.placing(board, Technique::InnieOutie))
}
