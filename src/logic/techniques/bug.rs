//! The bivalue universal grave: with two candidates in every empty cell and two places for every
//! missing digit in every house, the digits that a solution leaves over are a second solution.

use super::uniqueness::Deadly;
use crate::logic::bits::{count, is_pair, members};
use crate::logic::board::Board;
use crate::logic::{Step, Technique};

const LARGEST_SET: usize = 6;

pub(super) fn find(board: &Board) -> Option<Step> {
    let grave = grave(board)?;
    let deadly = Deadly {
        board,
        technique: Technique::Bug,
        cells: board.empty,
        guards: board.cells_where(|digits| !is_pair(digits)),
        pair_in: |cell: usize| grave.candidates[cell],
    };
    let base = Technique::Bug.base_rating();
    (deadly.one_cell(base))
        .or_else(|| deadly.one_digit(base.plus(1)))
        .or_else(|| deadly.locked_digit(base.plus(1)))
        .or_else(|| (2..=LARGEST_SET).find_map(|size| deadly.naked_set(base.plus(size), size)))
}

/// The board without its extra candidates, if that is a grave. A candidate is extra where its digit
/// has too many places in a house and its cell is the only one of them with more than two candidates.
fn grave(board: &Board) -> Option<Board> {
    let layout = &*board.layout;
    let mut extras = Vec::new();
    for house in layout.houses() {
        for digit in members(board.missing[house]) {
            let places = board.places[house][digit];
            if count(places) > 2 {
                let mut crowded = (layout.cells_at(house, places))
                    .filter(|&cell| !is_pair(board.candidates[cell]));
                if let (cell, None) = (crowded.next()?, crowded.next()) {
                    extras.push((cell, digit));
                }
            }
        }
    }
    let mut grave = board.clone();
    for (cell, digit) in extras {
        grave.remove(cell, digit);
    }
    let paired = |house: usize| {
        members(grave.missing[house]).all(|digit| is_pair(grave.places[house][digit]))
    };
    (grave.cells_where(is_pair) == grave.empty && layout.houses().all(paired)).then_some(grave)
}
