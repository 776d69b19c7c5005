//! What unique loops and the bivalue universal grave share: a pattern that would allow two
//! solutions, and the four ways to use the fact that one of its extra candidates holds.

use super::hidden_set;
use crate::logic::bits::{count, find_locked_with, lowest, members, those};
use crate::logic::board::Board;
use crate::logic::{Argument, Escape, Rating, Step, Technique};
use crate::model::{Cell, CellSet, Digit, DigitSet};

/// Cells that could swap their digits but for some extra candidates.
pub(super) struct Deadly<'a, F> {
    pub board: &'a Board,
    pub technique: Technique,
    pub cells: CellSet,
    /// Those of them that have extra candidates.
    pub guards: CellSet,
    /// The two digits of the pattern in a cell.
    pub pair_in: F,
}

impl<F: Fn(usize) -> u16> Deadly<'_, F> {
    fn extras_in(&self, cell: usize) -> u16 {
        self.board.candidates[cell] & !(self.pair_in)(cell)
    }

    fn extras(&self) -> u16 {
        (self.guards.iter()).fold(0, |digits, cell| digits | self.extras_in(cell))
    }

    /// Type 1.
    pub fn one_cell(&self, rating: Rating) -> Option<Step> {
        (self.guards.len() == 1).then(|| {
            let removals = self.marks(self.guards, &self.pair_in);
            self.step(rating, None, removals, Escape::OneCell)
        })
    }

    /// Type 2.
    pub fn one_digit(&self, rating: Rating) -> Option<Step> {
        let (board, extra) = (self.board, self.extras());
        if !extra.is_power_of_two() {
            return None;
        }
        let victims = board
            .topology
            .seeing(self.guards.iter(), board.holders[lowest(extra)]);
        let removals = board.marks(victims.iter(), extra);
        (!removals.is_empty()).then(|| self.step(rating, None, removals, Escape::OneDigit))
    }

    /// Type 3, with a naked set of `size` digits.
    pub fn naked_set(&self, rating: Rating, size: usize) -> Option<Step> {
        let board = self.board;
        board
            .topology
            .houses_holding(self.guards)
            .find_map(|house| {
                let candidates = board.topology.gather(house, &board.candidates);
                let free = those(|place| candidates[place] != 0)
                    & !board.topology.places_of(house, self.guards);
                find_locked_with(self.extras(), &candidates, free, size, |places, digits| {
                    let removals = board.marks_in(house, free & !places, digits);
                    (!removals.is_empty()).then(|| {
                        let set = Escape::NakedSet(board.marks_in(house, places, digits));
                        self.step(rating, Some(house), removals, set)
                    })
                })
            })
    }

    /// Type 3, with a hidden set of `size` digits. At most one of two guards with the same `pair`
    /// takes a digit of it, so the two count as one place for those digits.
    pub fn hidden_set(&self, rating: Rating, size: usize, pair: u16) -> Option<Step> {
        let board = self.board;
        let houses = board.topology.houses_holding(self.guards);
        houses
            .filter(|&house| hidden_set::has_room(board, house, size))
            .find_map(|house| {
                let guards = board.topology.places_of(house, self.guards);
                let seed = board.places_of_any(house, pair) & !guards;
                let accept = |others: u16, places: u16| {
                    let removals = board.marks_in(house, places, !(pair | others));
                    (!removals.is_empty()).then(|| {
                        let set = Escape::HiddenSet(board.marks_in(house, places, pair | others));
                        self.step(rating, Some(house), removals, set)
                    })
                };
                let pool = board.missing[house] & !pair & !self.extras();
                find_locked_with(seed, &board.places[house], pool, size - 1, accept)
            })
    }

    /// Type 4.
    pub fn locked_digit(&self, rating: Rating) -> Option<Step> {
        let board = self.board;
        if self.guards.len() != 2 {
            return None;
        }
        let shared =
            (self.guards.iter()).fold(u16::MAX, |digits, cell| digits & (self.pair_in)(cell));
        members(shared).find_map(|digit| {
            let mut houses = board.topology.houses_holding(self.guards);
            let house = houses.find(|&house| count(board.places[house][digit]) == 2)?;
            let removals = self.marks(self.guards, |cell| (self.pair_in)(cell) & !(1 << digit));
            let escape = Escape::LockedDigit(Digit::from_index(digit));
            Some(self.step(rating, Some(house), removals, escape))
        })
    }

    fn marks(&self, cells: CellSet, digits_in: impl Fn(usize) -> u16) -> Vec<(Cell, DigitSet)> {
        let mark = |cell| {
            (
                self.board.topology.cell(cell),
                DigitSet::from_bits(digits_in(cell)),
            )
        };
        cells.iter().map(mark).collect()
    }

    fn step(
        &self,
        rating: Rating,
        house: Option<usize>,
        removals: Vec<(Cell, DigitSet)>,
        escape: Escape,
    ) -> Step {
        let extras = self.marks(self.guards, |cell| self.extras_in(cell));
        Step {
            rating,
            houses: house.into_iter().collect(),
            pattern: self.marks(self.cells, &self.pair_in),
            removals,
            argument: Argument::Uniqueness { extras, escape },
            ..Step::new(self.technique)
        }
    }
}
