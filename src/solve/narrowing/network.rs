//! The constraints as checks, and which checks each cell is in.

use std::ops::Range;

use crate::constraint::{Constraint, Relation, SmallSet, Sums, Topology, Total, indices};

/// A sum that follows from houses is checked if it has no more cells than this, or they all differ.
const MOST_DERIVED: u32 = 4;

pub(super) enum Demand {
    /// The cells hold every digit.
    House,
    Differ,
    Pair(Relation),
    /// They differ and have this sum. The other cells that see them all are listed too.
    Cage(i32, SmallSet),
    /// So many are added and the rest subtracted, which gives this value.
    Sum(usize, i32),
}

pub(super) struct Network {
    pub digits: u16,
    pub checks: Vec<(Demand, Range<usize>)>,
    cells: Vec<u16>,
    /// For each cell its checks, as `stride` words of bits.
    pub watchers: Vec<u64>,
    pub stride: usize,
    /// The candidates of each cell of a blank grid.
    pub allowed: Vec<u16>,
    /// What each cell weighs before any dead end.
    pub weights: Vec<u32>,
}

impl Network {
    pub fn of(topology: &Topology) -> Self {
        let (count, digits) = (topology.cell_count(), topology.digits().bits());
        let mut network = Self {
            digits,
            checks: Vec::with_capacity(160),
            cells: Vec::with_capacity(12 * count),
            watchers: Vec::new(),
            stride: 0,
            allowed: vec![digits; count],
            weights: vec![0; count],
        };
        let sums = Sums::of(topology);
        sums.cages
            .iter()
            .for_each(|&cage| network.add_total(cage, &sums));
        for members in topology.member_table() {
            network.add(
                Demand::House,
                members[..topology.size].iter().map(|&it| it.into()),
            );
        }
        for constraint in topology.others() {
            network.add_other(constraint, topology, &sums);
        }
        for &total in sums.others.iter().chain(&derived(&sums)) {
            network.add_total(total, &sums);
        }
        network.index();
        network
    }

    fn add(&mut self, demand: Demand, cells: impl Iterator<Item = usize>) {
        let start = self.cells.len();
        self.cells.extend(cells.map(|cell| cell as u16));
        self.checks.push((demand, start..self.cells.len()));
    }

    fn add_total(&mut self, total: Total, sums: &Sums) {
        let demand = match sums.is_distinct(total) {
            true if total.added != 0 => Demand::Cage(total.value, sums.seeing(total.added)),
            _ => Demand::Sum(total.added.count_ones() as usize, total.value),
        };
        self.add(
            demand,
            indices(total.added).chain(indices(total.subtracted)),
        );
    }

    fn add_other(&mut self, constraint: &Constraint, topology: &Topology, sums: &Sums) {
        let index = |cell: &_| topology.index(*cell);
        match constraint {
            Constraint::Distinct(cells, _) => {
                let is_cage = |cage: &Total| indices(cage.added).eq(cells.iter().map(index));
                let first: SmallSet = 1 << index(&cells[0]);
                if !sums
                    .cages
                    .iter()
                    .any(|it| it.added & first != 0 && is_cage(it))
                {
                    self.add(Demand::Differ, cells.iter().map(index));
                }
            }
            Constraint::Allowed(cell, digits) => self.allowed[index(cell)] &= digits.bits(),
            Constraint::Pair(cells, relation, _) => {
                self.add(Demand::Pair(*relation), cells.iter().map(index))
            }
            // They come from `sums`.
            Constraint::Sum(..) => {}
        }
    }

    fn index(&mut self) {
        self.stride = self.checks.len().div_ceil(64);
        self.watchers = vec![0; self.stride * self.cell_count()];
        for (check, (_, cells)) in self.checks.iter().enumerate() {
            for &cell in &self.cells[cells.clone()] {
                self.watchers[usize::from(cell) * self.stride + check / 64] |= 1 << (check % 64);
                self.weights[usize::from(cell)] += 1;
            }
        }
    }

    #[inline]
    pub fn cell_count(&self) -> usize {
        self.allowed.len()
    }

    #[inline]
    pub fn cells_of(&self, check: usize) -> &[u16] {
        &self.cells[self.checks[check].1.clone()]
    }

    pub fn make_all_due(&self, due: &mut [u64]) {
        for (word, bits) in due.iter_mut().enumerate() {
            *bits = u64::MAX >> (64 * (word + 1)).saturating_sub(self.checks.len());
        }
    }
}

/// The sums of the cells by which the cages fall short of each area, and stick out of it.
fn derived(sums: &Sums) -> Vec<Total> {
    let mut totals = Vec::with_capacity(64);
    for area in &sums.areas {
        let is_house = area.houses.is_power_of_two();
        for left_out in [0, area.cut] {
            let total = sums.across(area, left_out).of_open(SmallSet::MAX, |_| 0);
            let is_telling = match total.cells() {
                // Cages that fill an area with the wrong sum.
                0 => total.value != 0,
                cells => {
                    cells.count_ones() <= MOST_DERIVED
                        || is_house && left_out == 0 && cells != area.cells
                }
            };
            totals.extend(is_telling.then_some(total));
        }
    }
    totals.sort_unstable();
    totals.dedup();
    totals
}
