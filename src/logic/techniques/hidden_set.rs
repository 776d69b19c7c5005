//! Hidden sets: some digits have only as many places in a house, which lose their other candidates.

use crate::logic::bits::{count, find_locked, lowest, members};
use crate::logic::board::Board;
use crate::logic::{Step, Technique};

/// Whether to look for a hidden set. In a fuller house the other cells are a naked set no larger.
pub(super) fn has_room(board: &Board, house: usize, size: usize) -> bool {
    count(board.missing[house]) > 2 * size
}

pub(super) fn find(board: &Board, size: usize, technique: Technique) -> Option<Step> {
    let roomy = |&house: &usize| has_room(board, house, size);
    board.layout.houses().filter(roomy).find_map(|house| {
        find_locked(&board.places[house], size, |digits, places| {
            let removals = board.marks_in(house, places, !digits);
            (!removals.is_empty()).then(|| Step {
                houses: vec![house],
                pattern: board.marks_in(house, places, digits),
                removals,
                ..Step::new(technique)
            })
        })
    })
}

/// A hidden set that leaves another digit one place in the same house.
pub(super) fn find_direct(board: &Board, size: usize, technique: Technique) -> Option<Step> {
    let roomy = |&house: &usize| count(board.missing[house]) > size;
    board.layout.houses().filter(roomy).find_map(|house| {
        find_locked(&board.places[house], size, |digits, places| {
            let (digit, left) = members(board.missing[house] & !digits)
                .map(|digit| (digit, board.places[house][digit] & !places))
                .find(|(_, left)| left.is_power_of_two())?;
            Some(Step {
                houses: vec![house],
                pattern: board.marks_in(house, places, digits),
                placement: board.placement(board.layout.cell_at(house, lowest(left)), digit),
                ..Step::new(technique)
            })
        })
    })
}
