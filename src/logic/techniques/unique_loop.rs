//! Unique rectangles and loops: cells that meet every house in none or two, and so could swap two
//! digits, must not be left with just those digits.

use super::uniqueness::Deadly;
use crate::logic::bits::{is_pair, members};
use crate::logic::board::{Board, HouseSet};
use crate::logic::{Argument, Escape, Rating, Step, Technique};
use crate::model::CellSet;

const LARGEST_SET: usize = 7;

/// The lowest-rated step of all loops, and among those the one of the lowest type.
pub(super) fn find(board: &Board) -> Option<Step> {
    let mut best = None;
    let mut done = CellSet::EMPTY;
    for start in board.cells_where(is_pair).iter() {
        let pair = board.candidates[start];
        let holders = members(pair).fold(board.empty, |cells, digit| cells & board.holders[digit]);
        // A loop through an earlier cell with just this pair has been found from there.
        let fresh = |&cell: &usize| board.candidates[cell] != pair || !done.contains(cell);
        let mut search = LoopSearch {
            board,
            pair,
            pool: holders.iter().filter(fresh).collect(),
            best: &mut best,
        };
        search.add(Loop::default(), start, 0);
        done.insert(start);
    }
    best
}

/// A loop in the making. Its cells are on two sides, one for each digit.
#[derive(Clone, Copy, Default)]
struct Loop {
    cells: CellSet,
    guards: CellSet,
    extras: u16,
    /// For each side, the houses where it has a cell.
    houses: [HouseSet; 2],
}

struct LoopSearch<'a> {
    board: &'a Board,
    pair: u16,
    pool: CellSet,
    best: &'a mut Option<Step>,
}

impl LoopSearch<'_> {
    /// Puts a cell on a side, then tries each partner in the first house that has one side only.
    fn add(&mut self, mut ring: Loop, cell: usize, side: usize) {
        let topology = &*self.board.topology;
        let houses: HouseSet = topology
            .seats(cell)
            .iter()
            .map(|seat| seat.house())
            .collect();
        let extras = self.board.candidates[cell] & !self.pair;
        if extras != 0 {
            ring.guards.insert(cell);
            ring.extras |= extras;
        }
        let usable = ring.extras.is_power_of_two() || ring.guards.len() <= 2;
        if !usable || !(ring.houses[side] & houses).is_empty() {
            return;
        }
        ring.cells.insert(cell);
        ring.houses[side] = ring.houses[side] | houses;
        let [one, other] = ring.houses;
        let Some(house) = ((one | other) - (one & other)).first() else {
            return self.judge(&ring);
        };
        let side = usize::from(one.contains(house));
        for partner in ((self.pool & topology.set(house)) - ring.cells).iter() {
            self.add(ring, partner, side);
        }
    }

    fn judge(&mut self, ring: &Loop) {
        let (technique, tenths) = match ring.cells.len() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let rating = Rating::from_tenths(tenths);
        let deadly = Deadly {
            board: self.board,
            technique,
            cells: ring.cells,
            guards: ring.guards,
            pair_in: |_| self.pair,
        };
        // A hidden set is rated by its cells outside the loop, which are one fewer than its digits.
        let with_set = |size| {
            let rating = rating.plus(size - 1);
            let naked = deadly.naked_set(rating, size);
            naked.or_else(|| deadly.hidden_set(rating, size + 1, self.pair))
        };
        let has_two_guards = ring.guards.len() == 2 && !ring.extras.is_power_of_two();
        let steps = [
            deadly.one_cell(rating),
            deadly.one_digit(rating),
            has_two_guards
                .then(|| (1..=LARGEST_SET).find_map(with_set))
                .flatten(),
            deadly.locked_digit(rating),
        ];
        *self.best = (self
            .best
            .take()
            .into_iter()
            .chain(steps.into_iter().flatten()))
        .min_by_key(rank);
    }
}

fn rank(step: &Step) -> (Rating, Option<u8>) {
    let kind = match &step.argument {
        Argument::Uniqueness { escape, .. } => Some(Escape::type_number(escape)),
        _ => None,
    };
    (step.rating, kind)
}

#[cfg(test)]
mod tests {
    use crate::logic::Technique;
    use crate::logic::techniques::example;

    #[test]
    fn a_rectangle_of_type_1() {
        let puzzle =
            "2.1.9..46.46.13.9.5.9246.71.6.3291581286759343951846279524617836.3.52419.1.93..6.";
        assert_eq!(
            example(Technique::UniqueRectangle, puzzle),
            "4.5 If r2c7, r2c9, r9c7 and r9c9 held only 2 and 5, the two digits could swap \
             and the puzzle would have two solutions. So r2c7 is 8. Remove 2 and 5 from r2c7."
        );
    }

    #[test]
    fn a_rectangle_of_type_2() {
        let puzzle =
            "..5214389429783165318...42758.3...14.31.4.8.294287153629315764885.43...11.49.8.53";
        assert_eq!(
            example(Technique::UniqueRectangle, puzzle),
            "4.5 If r3c4, r3c6, r5c4 and r5c6 held only 5 and 6, the two digits could swap \
             and the puzzle would have two solutions. So r3c6 or r5c6 is 9. Remove 9 from \
             r4c6."
        );
    }

    #[test]
    fn a_rectangle_of_type_3_with_a_naked_set() {
        let puzzle =
            "5...4..87.4.8.6.522...95.144.56.92316.25.4798......546854967123963128475.2.453869";
        assert_eq!(
            example(Technique::UniqueRectangle, puzzle),
            "4.6 If r2c1, r2c3, r9c1 and r9c3 held only 1 and 7, the two digits could swap \
             and the puzzle would have two solutions. So r2c1 or r2c3 is 3 or 9. Together \
             with r2c7 (3, 9), that uses up 3 and 9 in row 2. Remove 3 from r2c5."
        );
    }

    #[test]
    fn a_rectangle_of_type_3_with_a_hidden_set() {
        let puzzle =
            "481..3965.27...84..96...27.7145..3868326..159659.3.4272.3.8.5141.83..7929.5.1.638";
        assert_eq!(
            example(Technique::UniqueRectangle, puzzle),
            "4.5 If r3c4, r3c6, r6c4 and r6c6 held only 1 and 8, the two digits could swap \
             and the puzzle would have two solutions. So r3c4 or r3c6 is 4 or 5. That leaves \
             row 3 just the other of them and r3c9 for 1 and 8. Remove 3 from r3c9."
        );
    }

    #[test]
    fn a_rectangle_of_type_4() {
        let puzzle =
            "25..9..174.71...9.9..2.73..3.....921675912..31..3847567....9..856....1.98..6.15..";
        assert_eq!(
            example(Technique::UniqueRectangle, puzzle),
            "4.5 If r6c2, r6c3, r9c2 and r9c3 held only 2 and 9, the two digits could swap \
             and the puzzle would have two solutions. So r9c2 or r9c3 is 3 or 4, and the \
             other is the 9 of box 7. Remove 2 from r9c2 and r9c3."
        );
    }

    #[test]
    fn a_loop_of_six_cells() {
        let puzzle =
            "7.39.542.9.423..5752147693867..2439.41.369.72392..7.64256.9.743139742.8.847653219";
        assert_eq!(
            example(Technique::UniqueLoop, puzzle),
            "4.6 If r4c3, r4c4, r5c3, r5c7, r6c4 and r6c7 held only 5 and 8, the two digits \
             could swap and the puzzle would have two solutions. So r4c4, r6c4 or r6c7 is 1. \
             Remove 1 from r6c5."
        );
    }
}
