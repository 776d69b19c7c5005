//! Singles: the last cell of a house, the only place of a digit, the only digit of a cell.

use crate::logic::bits::lowest;
use crate::logic::board::Board;
use crate::logic::{Rating, Step, Technique};

/// A last cell or a hidden single. Most steps are one, so it is found without allocating.
#[derive(Clone, Copy)]
pub(in crate::logic) struct Single {
    pub technique: Technique,
    pub rating: Rating,
    house: usize,
    pub cell: usize,
    pub digit: usize,
}

impl Single {
    #[inline]
    pub fn find(board: &Board) -> Option<Self> {
        let layout = &*board.layout;
        let (technique, house) = if board.nearly_full != 0 {
            (
                Technique::LastCell,
                board.nearly_full.trailing_zeros() as usize,
            )
        } else {
            let lone = &board.lone[layout.houses()];
            (
                Technique::HiddenSingle,
                lone.iter().position(|&digits| digits != 0)?,
            )
        };
        let (easier, harder) = technique.ratings().into_inner();
        let digit = lowest(board.lone[house]);
        Some(Self {
            technique,
            rating: if layout.boxes().contains(&house) {
                easier
            } else {
                harder
            },
            house,
            cell: layout.cell_at(house, lowest(board.places[house][digit])),
            digit,
        })
    }

    pub fn step(self, board: &Board) -> Step {
        Step {
            rating: self.rating,
            houses: vec![self.house],
            pattern: board.marks([self.cell], 1 << self.digit),
            placement: board.placement(self.cell, self.digit),
            ..Step::new(self.technique)
        }
    }
}

pub(super) fn find_naked(board: &Board) -> Option<Step> {
    let cell = (board.candidates.iter()).position(|digits| digits.is_power_of_two())?;
    Some(Step {
        pattern: board.marks([cell], u16::MAX),
        placement: board.placement(cell, lowest(board.candidates[cell])),
        ..Step::new(Technique::NakedSingle)
    })
}
