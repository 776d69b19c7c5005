//! The newspaper method: a few heuristics, pass after pass.

mod heuristic;
mod report;

pub use heuristic::Heuristic;
pub use report::{Ending, Pass, Passes};

use super::bits::{count, find_locked, lowest, members};
use super::board::Board;
use crate::model::{Digit, DigitSet, Grid, Puzzle};

/// Solves by the newspaper method, with those of its `heuristics` that are chosen.
///
/// Each pass works out every cell's candidates, fills the cells that have one, clears naked pairs
/// and tuples from their houses, fills again, and fills the hidden singles. A candidate that is gone
/// stays gone, so the passes end. The method assumes nothing, so any puzzle will do.
pub fn passes(puzzle: &Puzzle, heuristics: &[Heuristic]) -> Passes {
    let heuristics: Vec<_> = (Heuristic::ALL.iter().copied())
        .filter(|known| heuristics.contains(known))
        .collect();
    let mut paper = Worksheet {
        board: Board::new(puzzle),
        grid: puzzle.givens().clone(),
    };
    let mut passes = Vec::new();
    let ending = loop {
        if paper.is_contradictory() {
            break Ending::Contradiction;
        } else if paper.board.is_solved() {
            break Ending::Solved;
        } else if passes.last() == Some(&Pass::default()) {
            break Ending::Stuck;
        }
        passes.push(paper.pass(&heuristics));
    };
    let candidates = paper.board.candidates[..paper.grid.cells().len()]
        .iter()
        .copied()
        .map(DigitSet::from_bits)
        .collect();
    Passes {
        heuristics,
        passes,
        ending,
        grid: paper.grid,
        candidates,
    }
}

struct Worksheet {
    board: Board,
    grid: Grid,
}

impl Worksheet {
    fn pass(&mut self, chosen: &[Heuristic]) -> Pass {
        use Heuristic::{HiddenSingles, NakedPairs, NakedSingles, NakedTuples};
        let mut pass = Pass::default();
        for heuristic in [
            NakedSingles,
            NakedPairs,
            NakedTuples,
            NakedSingles,
            HiddenSingles,
        ] {
            let count = match heuristic {
                _ if !chosen.contains(&heuristic) => 0,
                NakedSingles => self.fill(self.naked_singles()),
                NakedPairs => self.clear_tuples(2),
                NakedTuples => {
                    let least = if chosen.contains(&NakedPairs) { 3 } else { 2 };
                    (least..self.board.topology.size)
                        .map(|size| self.clear_tuples(size))
                        .sum()
                }
                HiddenSingles => self.fill(self.hidden_singles()),
            };
            pass.add(heuristic, count);
        }
        pass
    }

    fn naked_singles(&self) -> Vec<(usize, usize)> {
        let cells = self.board.cells_where(u16::is_power_of_two).iter();
        cells
            .map(|cell| (cell, lowest(self.board.candidates[cell])))
            .collect()
    }

    fn hidden_singles(&self) -> Vec<(usize, usize)> {
        let (board, topology) = (&self.board, &self.board.topology);
        let in_house = |house: usize| {
            members(board.lone[house]).map(move |digit| {
                (
                    topology.cell_at(house, lowest(board.places[house][digit])),
                    digit,
                )
            })
        };
        topology.houses().flat_map(in_house).collect()
    }

    /// Fills those of these cells that can still take their digit, and counts them.
    fn fill(&mut self, singles: Vec<(usize, usize)>) -> usize {
        let before = self.board.empty.len();
        for (cell, digit) in singles {
            if self.board.holders[digit].contains(cell) {
                self.board.place(cell, digit);
                self.grid.cells_mut()[cell] = Some(Digit::from_index(digit));
            }
        }
        before - self.board.empty.len()
    }

    /// Clears the naked tuples of one size from their houses, and counts the candidates that go.
    fn clear_tuples(&mut self, size: usize) -> usize {
        let mut removed = 0;
        for house in self.board.topology.houses() {
            while let Some((places, digits)) = self.tuple_victims(house, size) {
                for digit in members(digits) {
                    for place in members(places & self.board.places[house][digit]) {
                        self.board
                            .remove(self.board.topology.cell_at(house, place), digit);
                        removed += 1;
                    }
                }
            }
        }
        removed
    }

    /// The places of a house that have digits of a naked tuple and are no part of it, and those digits.
    fn tuple_victims(&self, house: usize, size: usize) -> Option<(u16, u16)> {
        let candidates = self.board.topology.gather(house, &self.board.candidates);
        find_locked(&candidates, size, |places, digits| {
            let others = self.board.places_of_any(house, digits) & !places;
            (others != 0).then_some((others, digits))
        })
    }

    fn is_contradictory(&self) -> bool {
        let board = &self.board;
        let is_broken = |house: usize| {
            let (missing, empty) = (
                board.missing[house],
                board.empty & board.topology.set(house),
            );
            count(missing) != empty.len()
                || members(missing).any(|digit| board.places[house][digit] == 0)
        };
        !board.cells_where(|digits| digits == 0).is_empty()
            || board.topology.houses().any(is_broken)
            || board.topology.others_are_broken_by(&self.grid)
    }
}
