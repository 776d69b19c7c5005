//! Where to guess.

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::super::lanes::Lanes;
use super::state::{Choice, DigitAt, State};
use super::tables::{Tables, bits, in_house};

/// A dead end counts for as much as this many empty peers.
const BLAME: u64 = 16;

/// What a choice is worth, by its number of ways from two up to six or more.
const WORTH: [u64; 5] = [64, 24, 12, 6, 1];

/// How many dead ends each cell, and each digit of each house, has shown.
pub(super) struct DeadEnds<const N: usize, const V: usize> {
    cells: [u16; 256],
    houses: [[[u16; 16]; V]; N],
    is_blank: bool,
}

impl<const N: usize, const V: usize> DeadEnds<N, V> {
    pub(super) fn new() -> Self {
        Self {
            cells: [0; 256],
            houses: [[[0; 16]; V]; N],
            is_blank: true,
        }
    }

    #[inline(always)]
    pub(super) fn forget(&mut self) {
        if !self.is_blank {
            *self = Self::new();
        }
    }

    #[inline(always)]
    pub(super) fn note(&mut self, dead_end: Choice) {
        let count = match dead_end {
            Choice::Cell(cell) => &mut self.cells[cell],
            Choice::House { house, digit } => &mut self.houses[digit][house / 16][house % 16],
        };
        *count = count.saturating_add(1);
        self.is_blank = false;
    }
}

/// A settled state with empty cells, and what is known about them.
pub(super) struct Chooser<'a, const N: usize, const V: usize> {
    pub(super) state: &'a State<N, V>,
    pub(super) tables: &'a Tables<V>,
    pub(super) blame: &'a DeadEnds<N, V>,
}

impl<const N: usize, const V: usize> Chooser<'_, N, V> {
    /// A way of the choice that is likely to decide the most: the first way, or a random one.
    /// With `thorough` it weighs every choice, and otherwise only the narrowest.
    #[inline(always)]
    pub(super) fn guess<L: Lanes>(&self, thorough: bool, rng: Option<&mut ChaCha8Rng>) -> DigitAt {
        let by_count = self.cells_by_count::<L>();
        let mut best = (0, Choice::Cell(0));
        for (cells, worth) in by_count.into_iter().zip(WORTH) {
            for cell in self.tables.indices(cells.store()) {
                if rng.is_some() && !thorough {
                    // Filling seldom meets a dead end, so weighing would be wasted.
                    return self.way(Choice::Cell(cell), rng);
                }
                let blame = u64::from(self.blame.cells[cell]);
                let score = worth * (1 + self.company::<L>(cell) + BLAME * blame);
                if score > best.0 {
                    best = (score, Choice::Cell(cell));
                }
            }
            if best.0 > 0 && !thorough {
                break;
            }
        }
        if thorough || by_count[0].is_zero() {
            self.weigh_houses::<L>(thorough, &mut best);
        }
        self.way(best.1, rng)
    }

    /// The empty cells with two, three, four, five, and more candidates.
    #[inline(always)]
    fn cells_by_count<L: Lanes>(&self) -> [L; 5] {
        let empty = self.empty::<L>();
        let [_, _, three, four, five, six] = self.state.crowded::<L, 6>(self.tables);
        [
            empty.without(three),
            empty & three.without(four),
            empty & four.without(five),
            empty & five.without(six),
            empty & six,
        ]
    }

    /// Weighs the houses with two spots for a digit, and with `thorough` those with three.
    #[inline(always)]
    fn weigh_houses<L: Lanes>(&self, thorough: bool, best: &mut (u64, Choice)) {
        let narrow = if thorough {
            &self.state.triples
        } else {
            &self.state.pairs
        };
        for (digit, narrow) in narrow[..self.tables.size].iter().enumerate() {
            let mut houses = narrow & self.state.open[digit];
            while houses != 0 {
                let house = houses.trailing_zeros() as usize;
                houses &= houses - 1;
                let places = self.places(house, digit);
                let first = self.company::<L>(self.tables.first(house, places));
                let second = self.company::<L>(self.tables.first(house, places & (places - 1)));
                let blame = u64::from(self.blame.houses[digit][house / 16][house % 16]);
                let worth = WORTH[usize::from(places.count_ones() > 2)];
                let score = worth * (1 + (first + second) / 2 + BLAME * blame);
                if score > best.0 {
                    *best = (score, Choice::House { house, digit });
                }
            }
        }
    }

    #[inline(always)]
    fn way(&self, choice: Choice, rng: Option<&mut ChaCha8Rng>) -> DigitAt {
        let mut ways = match choice {
            Choice::Cell(cell) => self.state.candidates(self.tables, cell),
            Choice::House { house, digit } => self.places(house, digit),
        };
        for _ in 0..rng.map_or(0, |rng| rng.next_u32() % ways.count_ones()) {
            ways &= ways - 1;
        }
        match choice {
            Choice::Cell(cell) => DigitAt {
                cell,
                digit: ways.trailing_zeros() as usize,
            },
            Choice::House { house, digit } => DigitAt {
                cell: self.tables.first(house, ways),
                digit,
            },
        }
    }

    #[inline(always)]
    fn places(&self, house: usize, digit: usize) -> u16 {
        in_house(&self.state.spots[digit], house) & in_house(&self.state.empty, house)
    }

    /// The empty cells, in the lanes of the regions.
    #[inline(always)]
    fn empty<L: Lanes>(&self) -> L {
        L::load(&self.state.empty[0]) & L::load(&self.tables.regions)
    }

    /// How many peers of a cell are empty.
    #[inline(always)]
    fn company<L: Lanes>(&self, cell: usize) -> u64 {
        let peers = L::load(&self.tables.cells[cell].peers[0]);
        bits((peers & self.empty::<L>()).store()).len() as u64
    }
}
