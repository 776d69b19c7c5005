//! Unique rectangles and loops: cells that meet every house in none or two, and so could swap two
//! digits, must not be left with just those digits.

use super::uniqueness::Deadly;
use crate::logic::bits::{is_pair, members};
use crate::logic::board::Board;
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
        let mut search = Search {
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
    /// For each side, the houses where it has a cell, as bits.
    houses: [u128; 2],
}

struct Search<'a> {
    board: &'a Board,
    pair: u16,
    pool: CellSet,
    best: &'a mut Option<Step>,
}

impl Search<'_> {
    /// Puts a cell on a side, then tries each partner in the first house that has one side only.
    fn add(&mut self, mut ring: Loop, cell: usize, side: usize) {
        let layout = &*self.board.layout;
        let houses =
            (layout.seats(cell).iter()).fold(0, |houses, seat| houses | 1u128 << seat.house());
        let extras = self.board.candidates[cell] & !self.pair;
        if extras != 0 {
            ring.guards.insert(cell);
            ring.extras |= extras;
        }
        let usable = ring.extras.is_power_of_two() || ring.guards.len() <= 2;
        if !usable || ring.houses[side] & houses != 0 {
            return;
        }
        ring.cells.insert(cell);
        ring.houses[side] |= houses;
        let open = ring.houses[0] ^ ring.houses[1];
        if open == 0 {
            return self.judge(&ring);
        }
        let house = open.trailing_zeros() as usize;
        let side = (ring.houses[0] >> house & 1) as usize;
        for partner in ((self.pool & layout.house(house).set()) - ring.cells).iter() {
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
