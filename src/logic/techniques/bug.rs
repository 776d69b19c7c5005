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
    let topology = &*board.topology;
    let mut extras = Vec::new();
    for house in topology.houses() {
        for digit in members(board.missing[house]) {
            let places = board.places[house][digit];
            if count(places) > 2 {
                let mut crowded = (topology.cells_at(house, places))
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
    (grave.cells_where(is_pair) == grave.empty && topology.houses().all(paired)).then_some(grave)
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique;
    use crate::logic::techniques::example;

    #[test]
    fn type_1() {
        let puzzle =
            "319658.2.768429315524317.6.956243..1473981256281765...8421965..1975326..635874192";
        assert_eq!(
            example(Technique::Bug, puzzle),
            "5.6 Without the 4 in r6c9, every empty cell would have two candidates and every \
             missing digit two places in each house, which never gives just one solution. So \
             r6c9 is 4. Remove 3 and 9 from r6c9."
        );
    }

    #[test]
    fn type_2() {
        let puzzle =
            "1957283644635197.....64351923189.47.9.64372.1.741.293.6..9.1843.193846..3482..19.";
        assert_eq!(
            example(Technique::Bug, puzzle),
            "5.7 Without the 5 in r6c9, the 5 in r8c9 and the 5 in r9c5, every empty cell \
             would have two candidates and every missing digit two places in each house, \
             which never gives just one solution. So r6c9, r8c9 or r9c5 is 5. Remove 5 from \
             r9c9."
        );
    }

    #[test]
    fn type_3() {
        let puzzle =
            "149...5628526917347364258912.3....595.8......6.4.5..18981564...425713986367982145";
        assert_eq!(
            example(Technique::Bug, puzzle),
            "5.9 Without the 7 in r4c6 and the 3 in r5c4, every empty cell would have two \
             candidates and every missing digit two places in each house, which never gives \
             just one solution. So r4c6 or r5c4 is 3 or 7. Together with r4c5 (4, 7) and r5c5 \
             (3, 4), that uses up 3, 4 and 7 in box 5. Remove 3 from r6c4; 7 from r6c6."
        );
    }

    #[test]
    fn type_4() {
        let puzzle =
            "5167934289..6.2.31..381..96841.3.672795261384362487159..9..681.6371289451.....26.";
        assert_eq!(
            example(Technique::Bug, puzzle),
            "5.7 Without the 5 in r7c5 and the 4 in r9c5, every empty cell would have two \
             candidates and every missing digit two places in each house, which never gives \
             just one solution. So r7c5 or r9c5 is 4 or 5, and the other is the 7 of box 8. \
             Remove 4 from r7c5; 5 from r9c5."
        );
    }
}
