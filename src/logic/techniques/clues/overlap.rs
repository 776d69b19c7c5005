//! A house has a digit only inside one cage, so the sets of that cage without it go.

use super::steps::OpenSum;
use crate::constraint::{SmallSet, indices};
use crate::logic::bits::members;
use crate::logic::board::Board;
use crate::logic::clues::BoardClues;
use crate::logic::{Step, Tally, Technique};
use crate::model::Digit;

pub(super) fn find(board: &Board, clues: &BoardClues) -> Option<Step> {
    let topology = &*board.topology;
    OpenSum::each(board, clues.sums.cages.iter().copied(), |count| count > 1).find_map(|cage| {
        let seats = indices(cage.open.added).flat_map(|cell| topology.seats(cell));
        let houses = seats.fold(0, |all: SmallSet, seat| all | 1 << seat.house());
        indices(houses).find_map(|house| {
            let outside = topology.set(house).low_bits() & !cage.open.added;
            members(board.missing[house] & !board.options_in(outside)).find_map(|digit| {
                let ways = cage.fillings(board, clues, |set| set & 1 << digit != 0);
                let tally = Tally {
                    needed: Some(Digit::from_index(digit)),
                    ..Tally::default()
                };
                let step = cage.narrowing(board, Technique::Overlap, &ways, tally)?;
                Some(Step {
                    houses: vec![house],
                    ..step
                })
            })
        })
    })
}
