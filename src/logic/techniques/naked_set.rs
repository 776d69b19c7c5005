//! Naked sets: some cells of a house have only as many candidates, which its other cells lose.

use crate::logic::bits::{count, find_locked};
use crate::logic::board::Board;
use crate::logic::{Step, Technique};

pub(super) fn find(board: &Board, size: usize, technique: Technique) -> Option<Step> {
    // In a fuller house the other cells are a smaller hidden set, which has been tried.
    let roomy = |&house: &usize| count(board.missing[house]) >= 2 * size;
    board.layout.houses().filter(roomy).find_map(|house| {
        find_locked(
            &board.layout.gather(house, &board.candidates),
            size,
            |places, digits| {
                let others = board.places_of_any(house, digits) & !places;
                (others != 0).then(|| Step {
                    houses: vec![house],
                    pattern: board.marks_in(house, places, digits),
                    removals: board.marks_in(house, others, digits),
                    ..Step::new(technique)
                })
            },
        )
    })
}
