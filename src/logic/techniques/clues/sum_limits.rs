//! A candidate is too small or too large for an arrow, whatever its other cells take.

use super::steps::{OpenSum, losses};
use crate::constraint::combinations::{between, bounds};
use crate::constraint::indices;
use crate::logic::board::Board;
use crate::logic::clues::BoardClues;
use crate::logic::{Step, Tally, Technique};

pub(super) fn find(board: &Board, clues: &BoardClues) -> Option<Step> {
    OpenSum::each(board, clues.sums.others.iter().copied(), |count| count > 2).find_map(|sum| {
        let is_added = |cell: usize| sum.open.added >> cell & 1 != 0;
        let reach = |cell: usize| match bounds(board.candidates[cell]) {
            (least, most) if !is_added(cell) => (-most, -least),
            both => both,
        };
        let (least, most) = indices(sum.open.cells())
            .map(reach)
            .fold((0, 0), |all, it| (all.0 + it.0, all.1 + it.1));
        let removals = losses(board, sum.open.cells(), |cell| {
            let (from, to) = (
                sum.open.value - most + reach(cell).1,
                sum.open.value - least + reach(cell).0,
            );
            if is_added(cell) {
                between(from, to)
            } else {
                between(-to, -from)
            }
        })?;
        Some(Step {
            removals,
            ..sum.step(board, Technique::SumLimits, Tally::default())
        })
    })
}
