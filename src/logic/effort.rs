//! An estimate of a person's solving time.
//!
//! The solve is replayed in rounds, each of which fills every hidden single on offer. Finding one of
//! a few moves among many empty cells takes long, so a move costs the empty cells divided by the
//! moves on offer. Only sums, products and quotients are used, which round alike on every platform.

use super::bits::{lowest, members};
use super::board::Board;
use super::{Argument, Rating, Step};
use crate::model::{CellSet, Puzzle};

/// The seconds that one unit of each [figure](figures) takes, as `examples/fit_effort.rs` prints them.
const SECONDS: [f64; 2] = [0.910, 1.237];

/// A single that shows only in a line or an extra house counts as half a move on offer.
const LINE_SINGLE: f64 = 0.5;

/// What is on offer when no single is: a harder step.
const HARDER_STEP: f64 = 0.5;

/// On overlapping grids a person looks through one at a time, which has about so many empty cells.
const ONE_GRID: usize = 60;

/// With cages or marks: the seconds of looking for a unit of rating, those of reading a cell or
/// doing a sum, and the sums that it takes to add up the cages of a house.
const LOOKING: f64 = 4.0;
const PER_ITEM: f64 = 1.5;
const SUMS_PER_HOUSE: usize = 6;

/// Minutes, to a tenth.
pub(super) fn minutes([search, technique]: [f64; 2]) -> f64 {
    ((SECONDS[0] * search + SECONDS[1] * technique) / 6.0).round() / 10.0
}

/// The cost of finding all moves, and the rating times the empty cells. `harder_steps` are the steps
/// of the solve path other than hidden singles: the singles between them come to the same in any order.
pub(super) fn figures(puzzle: &Puzzle, rating: Rating, harder_steps: &[Step]) -> [f64; 2] {
    let mut board = Board::new(puzzle);
    let technique = f64::from(rating) * board.empty.len() as f64;
    let mut search = fill_singles(&mut board);
    for step in harder_steps {
        search += in_sight(&board, board.empty.len()) / HARDER_STEP;
        board.apply(step);
        search += fill_singles(&mut board);
    }
    // Beyond the techniques, each cell that is left counts as a harder step.
    search += (1..=board.empty.len())
        .map(|empty| in_sight(&board, empty))
        .sum::<f64>()
        / HARDER_STEP;
    [search, technique]
}

/// The minutes of a puzzle with cages or marks. No times were there to fit this to: it is a model
/// of the work. A step costs the looking through all easier kinds, which grows with its rating and
/// with the share of the grid that is empty, and then its arithmetic.
pub(super) fn minutes_with_clues(puzzle: &Puzzle, harder_steps: &[Step]) -> f64 {
    /// What a cell that is beyond the techniques counts as.
    const BEYOND: Rating = Rating::from_tenths(80);
    let mut board = Board::new(puzzle);
    let looking = |rating: Rating, empty: usize| {
        let (rating, share) = (
            f64::from(rating),
            empty as f64 / puzzle.shape().cell_count() as f64,
        );
        LOOKING * rating * (rating - 0.9) * (0.25 + share)
    };
    let mut seconds = SECONDS[0] * fill_singles(&mut board);
    for step in harder_steps {
        let sums = match &step.argument {
            Argument::Sum(tally) => tally.combinations.len() + SUMS_PER_HOUSE * step.houses.len(),
            _ => 0,
        };
        seconds +=
            looking(step.rating, board.empty.len()) + PER_ITEM * (step.pattern.len() + sums) as f64;
        board.apply(step);
        seconds += SECONDS[0] * fill_singles(&mut board);
    }
    seconds += (1..=board.empty.len())
        .map(|empty| looking(BEYOND, empty))
        .sum::<f64>();
    (seconds / 6.0).round() / 10.0
}

/// How many of so many empty cells a person looks through for one move.
fn in_sight(board: &Board, empty: usize) -> f64 {
    (if board.topology.lines().len() > 1 {
        empty.min(ONE_GRID)
    } else {
        empty
    }) as f64
}

/// Fills hidden singles until none is left, and gives their cost.
fn fill_singles(board: &mut Board) -> f64 {
    let mut cost = 0.0;
    loop {
        let topology = &*board.topology;
        let (mut plain, mut by_digit) = (CellSet::EMPTY, [CellSet::EMPTY; 16]);
        let mut all = CellSet::EMPTY;
        for house in topology.houses() {
            for digit in members(board.lone[house]) {
                let cell = topology.cell_at(house, lowest(board.places[house][digit]));
                by_digit[digit].insert(cell);
                all.insert(cell);
                if topology.blocks().contains(&house) || board.missing[house].is_power_of_two() {
                    plain.insert(cell);
                }
            }
        }
        if all.is_empty() {
            return cost;
        }
        let on_offer = plain.len() as f64 + LINE_SINGLE * (all - plain).len() as f64 + HARDER_STEP;
        let round = (all.len() * board.empty.len()) as f64 / on_offer;
        cost += round.min(
            all.len() as f64 * in_sight(board, board.empty.len()) / on_offer.min(1.0 + HARDER_STEP),
        );
        for (digit, cells) in by_digit.into_iter().enumerate() {
            cells.iter().for_each(|cell| board.place(cell, digit));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_costs_the_empty_cells_over_the_moves_on_offer() {
        // Both empty cells are the last of their boxes, so one round fills them.
        let puzzle = ".234 3412 2143 432.".parse().unwrap();
        let [search, technique] = figures(&puzzle, Rating::from_tenths(10), &[]);
        assert_eq!((search, technique), (2.0 * 2.0 / 2.5, 2.0));
    }
}
