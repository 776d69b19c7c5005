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
        let mut pincers = (pairs & board.topology.peers(pivot))
            .iter()
            .filter(overlaps);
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
    let victims = board.topology.seeing(tips, holders);
    (!victims.is_empty()).then(|| Step {
        pattern: board.marks(cells, u16::MAX),
        removals: board.marks(victims.iter(), shared),
        ..Step::new(technique)
    })
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique;
    use crate::logic::techniques::example;

    #[test]
    fn an_xy_wing() {
        let puzzle =
            "581294763...183245243765...4169783527583264913924516..83.5...26...8.253..2563.8.4";
        assert_eq!(
            example(Technique::XyWing, puzzle),
            "4.2 r7c7 (1, 9) sees r7c6 (7, 9) and r9c8 (1, 7). Whichever digit it takes, r7c6 \
             or r9c8 is 7. Remove 7 from r9c6."
        );
    }

    #[test]
    fn an_xyz_wing() {
        let puzzle =
            "3982654176574812932413798564.9.2...5.6..54......89..4..765.8.2....9.7......6.2.78";
        assert_eq!(
            example(Technique::XyzWing, puzzle),
            "4.4 r4c8 (3, 6, 8) sees r4c6 (3, 6) and r5c8 (3, 8). Whichever digit it takes, \
             r4c8, r4c6 or r5c8 is 3. Remove 3 from r4c7."
        );
    }
}
