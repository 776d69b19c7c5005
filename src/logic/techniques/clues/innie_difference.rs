//! Cages miss some houses by one empty cell or two, and exceed them by another, so the difference of
//! those is known.

use super::steps::OpenSum;
use crate::constraint::indices;
use crate::logic::board::Board;
use crate::logic::clues::BoardClues;
use crate::logic::{Step, Tally, Technique};

pub(super) fn find(board: &Board, clues: &BoardClues, cells: u32) -> Option<Step> {
    clues.sums.areas.iter().find_map(|area| {
        let (split, settled) = board.cut_cages(&clues.sums, area);
        let count = split.count_ones();
        // Each choice of the cages that count with their cells outside.
        let left_out = |choice: u32| {
            let chosen = indices(split)
                .enumerate()
                .filter(|(place, _)| choice >> place & 1 != 0);
            chosen.fold(settled, |all, (_, cage)| all | 1 << cage)
        };
        let choices = (1..if count <= cells { 1 << count } else { 0 }).map(left_out);
        let sums = choices
            .filter_map(|it| OpenSum::across(board, clues, area, it, |count| count == cells));
        sums.filter(|sum| sum.open.subtracted != 0).find_map(|sum| {
            let ways = sum.fillings(board, clues, |_| true);
            sum.narrowing(board, Technique::InnieDifference, &ways, Tally::default())
        })
    })
}
