//! Wings: a pivot `xy` or `xyz` sees pincers `xz` and `yz`, so one of the three is `z`.

use crate::logic::bits::{count, is_pair, lowest};
use crate::logic::board::Board;
use crate::logic::{Step, Technique};

/// A wing whose pivot has `size` candidates.
pub(super) fn find(board: &Board, size: usize, technique: Technique) -> Option<Step> {
    let pairs = board.cells_where(is_pair);
    let pivots = board.cells_where(|digits| count(digits) == size);
    pivots.iter().find_map(|pivot| {
        let overlaps =
            |&cell: &usize| count(board.candidates[cell] & board.candidates[pivot]) == size - 1;
        let mut pincers = (pairs & board.layout.peers(pivot)).iter().filter(overlaps);
        while let Some(first) = pincers.next() {
            let wing = |second| wing(board, [pivot, first, second], technique);
            if let Some(step) = pincers.clone().find_map(wing) {
                return Some(step);
            }
        }
        None
    })
}

fn wing(board: &Board, cells: [usize; 3], technique: Technique) -> Option<Step> {
    let [pivot, first, second] = cells.map(|cell| board.candidates[cell]);
    let shared = first & second;
    if !shared.is_power_of_two() || pivot & !shared != first ^ second {
        return None;
    }
    let holders = board.holders[lowest(shared)];
    let tips = cells.into_iter().filter(|&cell| holders.contains(cell));
    let victims = board.layout.seeing(tips, holders);
    (!victims.is_empty()).then(|| Step {
        pattern: board.marks(cells, u16::MAX),
        removals: board.marks(victims.iter(), shared),
        ..Step::new(technique)
    })
}
