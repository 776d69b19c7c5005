//! A grid in the middle of a search, and what follows from it.

use super::super::lanes::{LANE_BITS, LaneWords, Lanes};
use super::tables::{HouseView, Houses, Tables, in_house, remove};

/// A digit in a cell, both by index.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct DigitAt {
    pub(super) cell: usize,
    pub(super) digit: usize,
}

/// Something that must be decided. One with no way left is a dead end.
#[derive(Debug, Clone, Copy)]
pub(super) enum Choice {
    /// Which digit a cell holds.
    Cell(usize),
    /// Where a digit stands in a house.
    House { house: usize, digit: usize },
}

/// The digit last placed in each cell.
pub(super) type LastDigits = [u8; 256];

/// Room for `N` digits and `16 * V` houses.
#[derive(Clone, Copy)]
pub(super) struct State<const N: usize, const V: usize> {
    /// Where each digit can go. Filled cells are not taken out: `empty` masks them.
    pub(super) spots: [HouseView<V>; N],
    pub(super) empty: HouseView<V>,
    /// The houses that still lack each digit.
    pub(super) open: [Houses; N],
    /// The houses that had at most two spots for each digit when `lock` last looked.
    pub(super) pairs: [Houses; N],
    /// Likewise, at most three.
    pub(super) triples: [Houses; N],
    /// The guess that the next state on the stack tries.
    pub(super) guess: DigitAt,
}

impl<const N: usize, const V: usize> State<N, V> {
    #[inline(always)]
    pub(super) fn blank(tables: &Tables<V>) -> Self {
        Self {
            spots: [tables.every_cell; N],
            empty: tables.every_cell,
            open: [tables.every_house; N],
            pairs: [0; N],
            triples: [0; N],
            guess: DigitAt::default(),
        }
    }

    /// Fills an empty cell. False if one of its peers has the digit already.
    #[inline(always)]
    pub(super) fn place<L: Lanes>(
        &mut self,
        tables: &Tables<V>,
        placed: &mut LastDigits,
        DigitAt { cell, digit }: DigitAt,
    ) -> bool {
        let table = &tables.cells[cell];
        let mut free = table.houses & !self.open[digit] == 0;
        if tables.has_distant_peers {
            let (region, place) = table.home();
            free &= self.spots[digit][0].0[region] & place != 0;
        }
        self.open[digit] &= !table.houses;
        remove::<L, V>(&mut self.spots[digit], &table.peers);
        remove::<L, V>(&mut self.empty, &table.own);
        placed[cell % 256] = digit as u8;
        free
    }

    #[inline(always)]
    pub(super) fn bar<L: Lanes>(&mut self, tables: &Tables<V>, DigitAt { cell, digit }: DigitAt) {
        remove::<L, V>(&mut self.spots[digit], &tables.cells[cell].own);
    }

    /// Places singles and locks candidates until nothing more follows. The error is a dead end.
    #[inline(always)]
    pub(super) fn settle<L: Lanes>(
        &mut self,
        tables: &Tables<V>,
        placed: &mut LastDigits,
    ) -> Result<(), Choice> {
        loop {
            let naked = self.naked_singles::<L>(tables)?;
            let mut progress = false;
            for digit in 0..tables.size.min(N) {
                progress |= self.place_singles(tables, placed, digit, naked)?;
            }
            if !(progress || self.lock::<L>(tables) | self.balance::<L>(tables)?) {
                return Ok(());
            }
        }
    }

    /// The empty cells that can hold a digit, in the houses of one vector.
    #[inline(always)]
    pub(super) fn live<L: Lanes>(&self, digit: usize, vector: usize) -> L {
        L::load(&self.spots[digit][vector]) & L::load(&self.empty[vector])
    }

    /// The digits that a cell can hold, a bit each.
    #[inline(always)]
    pub(super) fn candidates(&self, tables: &Tables<V>, cell: usize) -> u16 {
        let (region, place) = tables.cells[cell].home();
        let spots = self.spots[..tables.size.min(N)].iter();
        spots.rfold(0, |digits, spots| {
            digits << 1 | u16::from(spots[0].0[region] & place != 0)
        })
    }

    /// The cells with more than 0, 1, … `K - 1` candidates, in the lanes of the regions.
    #[inline(always)]
    pub(super) fn crowded<L: Lanes, const K: usize>(&self, tables: &Tables<V>) -> [L; K] {
        let mut more_than = [L::splat(0); K];
        for digit in 0..tables.size.min(N) {
            let spots = L::load(&self.spots[digit][0]);
            for count in (1..K).rev() {
                more_than[count] = more_than[count] | more_than[count - 1] & spots;
            }
            more_than[0] = more_than[0] | spots;
        }
        more_than
    }

    #[inline(always)]
    fn naked_singles<L: Lanes>(&self, tables: &Tables<V>) -> Result<L, Choice> {
        let empty = L::load(&self.empty[0]) & L::load(&tables.regions);
        let [some, several] = self.crowded::<L, 2>(tables);
        let dead = empty.without(some);
        if dead.is_zero() {
            return Ok(empty.without(several));
        }
        let region = dead.zeros().flag_bits().trailing_ones() as usize % 16;
        Err(Choice::Cell(tables.first(region, dead.store().0[region])))
    }

    /// Places a digit in the `naked` cells that have it, and in the houses with one spot for it.
    #[inline(always)]
    fn place_singles<L: Lanes>(
        &mut self,
        tables: &Tables<V>,
        placed: &mut LastDigits,
        digit: usize,
        naked: L,
    ) -> Result<bool, Choice> {
        let mut forced = [LaneWords::default(); V];
        let mut due: Houses = 0;
        for (vector, forced) in forced.iter_mut().enumerate() {
            let mut spots = self.live::<L>(digit, vector);
            if vector == 0 {
                spots = (spots & naked).zeros().select(spots, spots & naked);
            }
            due |= Houses::from(spots.without_lowest_bit().zeros().flag_bits()) << (16 * vector);
            *forced = spots.store();
        }
        let progress = due & self.open[digit] != 0;
        while due & self.open[digit] != 0 {
            let house = (due & self.open[digit]).trailing_zeros() as usize;
            let places = in_house(&forced, house);
            let cell = tables.first(house, places);
            if places == 0 || !self.place::<L>(tables, placed, DigitAt { cell, digit }) {
                return Err(Choice::House { house, digit });
            }
        }
        Ok(progress)
    }

    /// Where a house has two or three spots for a digit, takes it from the cells that see them all.
    /// That is pointing and claiming, between houses of any shape.
    #[inline(always)]
    fn lock<L: Lanes>(&mut self, tables: &Tables<V>) -> bool {
        let mut removed = L::splat(0);
        for digit in 0..tables.size.min(N) {
            let mut live = [LaneWords::default(); V];
            let (mut pairs, mut triples): (Houses, Houses) = (0, 0);
            for (vector, live) in live.iter_mut().enumerate() {
                let spots = self.live::<L>(digit, vector);
                let past_two = spots.without_lowest_bit().without_lowest_bit();
                pairs |= Houses::from(past_two.zeros().flag_bits()) << (16 * vector);
                triples |= Houses::from(past_two.without_lowest_bit().zeros().flag_bits())
                    << (16 * vector);
                *live = spots.store();
            }
            let mut due =
                (pairs & !self.pairs[digit] | triples & !self.triples[digit]) & self.open[digit];
            (self.pairs[digit], self.triples[digit]) = (pairs, triples);
            while due != 0 {
                let house = due.trailing_zeros() as usize;
                due &= due - 1;
                let places = in_house(&live, house);
                let first = &tables.cells[tables.first(house, places)].peers;
                let second = &tables.cells[tables.first(house, places & (places - 1))].peers;
                let last = &tables.cells[tables.first(house, 1 << places.ilog2())].peers;
                for vector in 0..V {
                    let seen =
                        L::load(&first[vector]) & L::load(&second[vector]) & L::load(&last[vector]);
                    self.spots[digit][vector] =
                        L::load(&self.spots[digit][vector]).without(seen).store();
                }
            }
            removed = removed | self.live::<L>(digit, 0) ^ L::load(&live[0]);
        }
        !removed.is_zero()
    }

    /// Bars each digit from the side of a leftover whose other side cannot hold it.
    #[inline(always)]
    fn balance<L: Lanes>(&mut self, tables: &Tables<V>) -> Result<bool, Choice> {
        if tables.leftovers.is_empty() {
            return Ok(false);
        }
        let mut progress = false;
        for digit in 0..tables.size.min(N) {
            // In a region that has the digit, the one spot that is left is where it stands.
            let has_it = (L::splat(self.open[digit] as u16) & L::load(&LANE_BITS)).zeros();
            let standing = L::load(&self.spots[digit][0]) & has_it;
            let possible = standing | self.live::<L>(digit, 0);
            let mut barred = L::splat(0);
            for [one, other] in &tables.leftovers {
                let (one, other) = (L::load(one), L::load(other));
                if (possible & one).is_zero() != (possible & other).is_zero() {
                    barred = barred | one | other;
                }
            }
            if barred.is_zero() {
                continue;
            }
            if let Some(cell) = tables.indices((barred & standing).store()).next() {
                return Err(Choice::Cell(cell));
            }
            for cell in tables.indices((barred & possible).store()) {
                self.bar::<L>(tables, DigitAt { cell, digit });
            }
            progress = true;
        }
        Ok(progress)
    }
}
