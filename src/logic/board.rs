//! A grid with full pencil marks, kept by cell, by house and by digit at once.

use std::sync::Arc;

use super::bits::members;
use super::clues::BoardClues;
use super::{Rating, Step, Technique};
use crate::constraint::Topology;
use crate::model::{Cell, CellSet, Digit, DigitSet, IndexSet, MOST_CELLS, Puzzle};

/// The houses of a samurai with diagonals.
const MAX_HOUSES: usize = 141;

pub(super) type HouseSet = IndexSet<{ MAX_HOUSES.div_ceil(64) }>;

/// The state of a solve. Digits are numbered from 0, and sets of digits or places are bits.
#[derive(Clone)]
pub(super) struct Board {
    pub topology: Arc<Topology>,
    /// Whether the techniques that rest on swapping two digits apply.
    pub has_deadly_patterns: bool,
    /// Only a puzzle with cages or marks has them.
    pub clues: Option<Arc<BoardClues>>,
    /// The digit of each cell from 1, or 0.
    pub values: [u8; MOST_CELLS],
    /// The candidates of each cell; none in a filled one.
    pub candidates: [u16; MOST_CELLS],
    /// For each house, the places that each digit can take; none once it is placed.
    pub places: [[u16; 16]; MAX_HOUSES],
    /// For each digit, the cells that can take it.
    pub holders: [CellSet; 16],
    /// For each house, the digits that it lacks.
    pub missing: [u16; MAX_HOUSES],
    /// For each house, the digits that it lacks and that are down to one place.
    pub lone: [u16; MAX_HOUSES],
    /// The houses with one empty cell.
    pub nearly_full: HouseSet,
    pub empty: CellSet,
}

impl Board {
    pub fn new(puzzle: &Puzzle) -> Self {
        let topology = Arc::clone(puzzle.rules().topology());
        let all = puzzle.shape().digits().bits();
        let givens = puzzle.givens().cells();
        let mut missing = [all; MAX_HOUSES];
        let mut holders = [CellSet::EMPTY; 16];
        let (mut empty, mut values) = (CellSet::EMPTY, [0; MOST_CELLS]);
        for (cell, given) in givens.iter().enumerate() {
            let Some(digit) = given.map(Digit::index) else {
                empty.insert(cell);
                continue;
            };
            values[cell] = digit as u8 + 1;
            // For now, the cells that cannot take the digit.
            holders[digit] = holders[digit] | topology.peers(cell);
            for seat in topology.seats(cell) {
                missing[seat.house()] &= !(1 << digit);
            }
        }
        for barred in &mut holders[..topology.size] {
            *barred = empty - *barred;
        }
        let mut board = Self {
            clues: puzzle
                .rules()
                .set()
                .has_clues()
                .then(|| BoardClues::of(&topology).into()),
            values,
            topology,
            has_deadly_patterns: puzzle.rules().traits().has_deadly_patterns,
            candidates: [0; MOST_CELLS],
            places: [[0; 16]; MAX_HOUSES],
            holders,
            missing,
            lone: [0; MAX_HOUSES],
            nearly_full: HouseSet::EMPTY,
            empty,
        };
        board.index_candidates();
        board
    }

    fn index_candidates(&mut self) {
        let topology = &*self.topology;
        for cell in self.empty.iter() {
            let seats = topology.seats(cell);
            let mut digits =
                (seats.iter()).fold(u16::MAX, |left, seat| left & self.missing[seat.house()]);
            if !topology.others().is_empty() {
                digits &= super::bits::those(|digit| self.holders[digit].contains(cell));
            }
            self.candidates[cell] = digits;
            let lanes: [u16; 16] = std::array::from_fn(|digit| {
                if digits & 1 << digit == 0 {
                    0
                } else {
                    u16::MAX
                }
            });
            for seat in seats {
                for (places, lane) in self.places[seat.house()].iter_mut().zip(lanes) {
                    *places |= lane & seat.place;
                }
            }
        }
        for house in topology.houses() {
            let places = &self.places[house];
            self.lone[house] = super::bits::those(|digit| places[digit].is_power_of_two());
            if self.missing[house].is_power_of_two() {
                self.nearly_full.insert(house);
            }
        }
    }

    #[inline]
    pub fn is_solved(&self) -> bool {
        self.empty.is_empty()
    }

    /// Takes a candidate out of a cell.
    #[inline]
    pub fn remove(&mut self, cell: usize, digit: usize) {
        self.candidates[cell] &= !(1 << digit);
        self.holders[digit].remove(cell);
        for seat in self.topology.seats(cell) {
            let places = &mut self.places[seat.house()][digit];
            *places &= !seat.place;
            let lone = &mut self.lone[seat.house()];
            *lone = *lone & !(1 << digit) | u16::from(places.is_power_of_two()) << digit;
        }
    }

    /// Fills a cell with one of its candidates.
    pub fn place(&mut self, cell: usize, digit: usize) {
        for candidate in members(self.candidates[cell]) {
            self.remove(cell, candidate);
        }
        for peer in (self.holders[digit] & self.topology.peers(cell)).iter() {
            self.remove(peer, digit);
        }
        self.empty.remove(cell);
        self.values[cell] = digit as u8 + 1;
        for seat in self.topology.seats(cell) {
            let missing = &mut self.missing[seat.house()];
            let before = missing.is_power_of_two();
            *missing &= !(1 << digit);
            if before != missing.is_power_of_two() {
                self.nearly_full.toggle(seat.house());
            }
        }
    }

    pub fn apply(&mut self, step: &Step) {
        if let Some((cell, digit)) = step.placement {
            self.place(self.topology.index(cell), digit.index());
        }
        for &(cell, digits) in &step.removals {
            for digit in digits {
                self.remove(self.topology.index(cell), digit.index());
            }
        }
    }

    /// What a step of a classic technique is rated here, given its classic rating.
    #[inline]
    pub fn rated(&self, technique: Technique, classic: Rating) -> Rating {
        match self.clues {
            None => classic,
            Some(_) => technique.rating_with_clues().unwrap_or(classic),
        }
    }

    /// The places in a house of any of these digits.
    #[inline]
    pub fn places_of_any(&self, house: usize, digits: u16) -> u16 {
        members(digits).fold(0, |places, digit| places | self.places[house][digit])
    }

    /// The empty cells whose candidates pass a test.
    #[inline]
    pub fn cells_where(&self, test: impl Fn(u16) -> bool) -> CellSet {
        (self
            .empty
            .iter()
            .filter(|&cell| test(self.candidates[cell])))
        .collect()
    }

    /// Those of these `digits` that each of these `cells` still has, in the form of a [`Step`].
    pub fn marks(
        &self,
        cells: impl IntoIterator<Item = usize>,
        digits: u16,
    ) -> Vec<(Cell, DigitSet)> {
        let mark = |cell: usize| {
            let left = self.candidates[cell] & digits;
            (left != 0).then(|| (self.topology.cell(cell), DigitSet::from_bits(left)))
        };
        cells.into_iter().filter_map(mark).collect()
    }

    /// As [`marks`](Self::marks), for the cells at these places of a house.
    pub fn marks_in(&self, house: usize, places: u16, digits: u16) -> Vec<(Cell, DigitSet)> {
        self.marks(self.topology.cells_at(house, places), digits)
    }

    /// A placement in the form of a [`Step`].
    pub fn placement(&self, cell: usize, digit: usize) -> Option<(Cell, Digit)> {
        Some((self.topology.cell(cell), Digit::from_index(digit)))
    }
}
