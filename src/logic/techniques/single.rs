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
        let topology = &*board.topology;
        let (technique, house) = if let Some(house) = board.nearly_full.first() {
            (Technique::LastCell, house)
        } else {
            let lone = &board.lone[topology.houses()];
            (
                Technique::HiddenSingle,
                lone.iter().position(|&digits| digits != 0)?,
            )
        };
        let (easier, harder) = technique.ratings().into_inner();
        let digit = lowest(board.lone[house]);
        Some(Self {
            technique,
            rating: board.rated(
                technique,
                if topology.blocks().contains(&house) {
                    easier
                } else {
                    harder
                },
            ),
            house,
            cell: topology.cell_at(house, lowest(board.places[house][digit])),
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
    let cell = (board.candidates[..board.topology.cell_count()].iter())
        .position(|digits| digits.is_power_of_two())?;
    Some(Step {
        pattern: board.marks([cell], u16::MAX),
        placement: board.placement(cell, lowest(board.candidates[cell])),
        ..Step::new(Technique::NakedSingle)
    })
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique;
    use crate::logic::techniques::example;

    #[test]
    fn the_last_cell_of_a_house() {
        let puzzle =
            "285..4.9......5.821..289..5327596.1...182.9...9.7412.37329185...16.5..29.....2.31";
        assert_eq!(
            example(Technique::LastCell, puzzle),
            "1.0 The last empty cell of box 5, r5c6, takes a 3."
        );
    }

    #[test]
    fn a_hidden_single_in_a_box() {
        let puzzle =
            "28...4.9..........1...8...53.7..6.......2.9...9..41..37.291.5....6.5..2........31";
        assert_eq!(
            example(Technique::HiddenSingle, puzzle),
            "1.2 In box 4, only r4c2 can hold a 2."
        );
    }

    #[test]
    fn a_hidden_single_in_a_line() {
        let puzzle =
            "......6........78......8..1.......2.2...76..9.3.24....751.2...33..4...5..9.6....8";
        assert_eq!(
            example(Technique::HiddenSingle, puzzle),
            "1.5 In row 7, only r7c8 can hold a 6."
        );
    }

    #[test]
    fn a_naked_single() {
        let puzzle =
            "39.1....845.8....18167...4..2958...7.74.1..8..83..7...7382..51.961.5827.245.7186.";
        assert_eq!(
            example(Technique::NakedSingle, puzzle),
            "2.3 Only a 3 fits in r4c8: every other digit is ruled out."
        );
    }
}
