//! Cages as publishers draw them: symmetric, each in one piece, and none of one cell.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::Symmetry;
use crate::constraint::combinations::{sum_of, with_sum};
use crate::constraint::{SmallSet, indices};
use crate::model::{Clue, DigitSet, Grid, Shape};

/// How gladly a cage grows to each size.
const LIKING: [f64; 10] = [0.0, 0.0, 1.0, 0.6, 0.2, 0.06, 0.02, 0.006, 0.0, 0.0];

/// What stays the same while the cages of one solution are drawn and redrawn.
pub(super) struct CageMaker {
    shape: Shape,
    /// The digit of each cell, as a set.
    digits: Vec<u16>,
    /// Where the symmetry takes each cell.
    images: Vec<usize>,
    neighbours: Vec<SmallSet>,
    /// How many cages the grid may have.
    pub counts: RangeInclusive<usize>,
    /// Whether to prefer the sums that have few combinations, which make a puzzle easier.
    pub likes_plain_sums: bool,
}

/// The cage of each cell.
#[derive(Clone)]
pub(super) struct Cages(Vec<SmallSet>);

impl Cages {
    fn each(&self) -> impl Iterator<Item = SmallSet> {
        let is_first = |&(cell, cage): &(usize, &SmallSet)| cage.trailing_zeros() as usize == cell;
        self.0
            .iter()
            .enumerate()
            .filter(is_first)
            .map(|(_, &cage)| cage)
    }

    pub fn count(&self) -> usize {
        self.each().count()
    }
}

impl CageMaker {
    pub fn new(solution: &Grid, symmetry: Symmetry, likes_plain_sums: bool) -> Self {
        let shape = solution.shape();
        let around = |cell| {
            shape
                .neighbours(cell)
                .fold(0, |all, it| all | 1 << shape.index(it))
        };
        let scaled = |count: usize| (count * shape.cell_count()).div_ceil(Shape::NINE.cell_count());
        Self {
            shape,
            digits: solution
                .filled()
                .map(|(_, digit)| DigitSet::only(digit).bits())
                .collect(),
            images: shape
                .cells()
                .map(|cell| shape.index(symmetry.image(shape, cell)))
                .collect(),
            neighbours: shape.cells().map(around).collect(),
            counts: scaled(25)..=scaled(35),
            likes_plain_sums,
        }
    }

    /// At most so many cages, if the digits allow that.
    pub fn draw(&self, most: usize, rng: &mut ChaCha8Rng) -> Option<Cages> {
        self.complete(
            Cages((0..self.digits.len()).map(|cell| 1 << cell).collect()),
            most,
            rng,
        )
    }

    /// The same, with only the cage of this cell and one or two beside it drawn anew.
    pub fn redraw(
        &self,
        cages: &Cages,
        cell: usize,
        most: usize,
        rng: &mut ChaCha8Rng,
    ) -> Option<Cages> {
        let mut freed = cages.0[cell];
        for _ in 0..rng.random_range(1..=3) {
            let beside = indices(freed).fold(0, |all, cell| all | self.neighbours[cell]) & !freed;
            freed |= cages.0[indices(beside).choose(rng)?];
        }
        let mut cages = cages.clone();
        for cell in indices(freed)
            .flat_map(|cell| self.orbit([cell; 2]))
            .map(|[cell, _]| cell)
        {
            cages.0[cell] = 1 << cell;
        }
        self.complete(cages, most, rng)
    }

    /// How many sets of digits have the size and the sum of this cell's cage.
    pub fn sets_at(&self, cages: &Cages, cell: usize) -> usize {
        let digits = self.digits_of(cages.0[cell]);
        with_sum(digits.count_ones() as usize, sum_of(digits)).len()
    }

    pub fn clues(&self, cages: &Cages) -> impl Iterator<Item = Clue> {
        cages.each().map(|cage| {
            let sum = sum_of(self.digits_of(cage)) as u32;
            Clue::cage(indices(cage).map(|cell| self.shape.cell(cell)), Some(sum))
        })
    }

    /// Joins each lone cell to a neighbour, and then cages to each other until they are few enough.
    fn complete(&self, mut cages: Cages, most: usize, rng: &mut ChaCha8Rng) -> Option<Cages> {
        loop {
            let lone = cages
                .each()
                .filter(|it| it.is_power_of_two())
                .fold(0, |all, it| all | it);
            let cells =
                match indices(lone).nth(rng.random_range(0..lone.count_ones().max(1)) as usize) {
                    Some(cell) => cell..cell + 1,
                    None if cages.count() > most => 0..self.digits.len(),
                    None => return self.counts.contains(&cages.count()).then_some(cages),
                };
            let sides = cells.flat_map(|cell| {
                indices(self.neighbours[cell] & !cages.0[cell]).map(move |it| [cell, it])
            });
            let weighed =
                sides.map(|side| (side, self.liking(cages.0[side[0]] | cages.0[side[1]])));
            let mut choices: Vec<_> = weighed.collect();
            cages = loop {
                let &(side, _) = choices.choose_weighted(rng, |it| it.1).ok()?;
                choices.retain(|it| it.0 != side);
                if let Some(joined) = self.joined(&cages, side) {
                    break joined;
                }
            };
        }
    }

    fn digits_of(&self, cells: SmallSet) -> u16 {
        indices(cells).fold(0, |all, cell| all | self.digits[cell])
    }

    /// Zero for cells that cannot be a cage.
    fn liking(&self, cells: SmallSet) -> f64 {
        let (count, digits) = (cells.count_ones() as usize, self.digits_of(cells));
        if digits.count_ones() as usize != count || count > self.shape.size().max(5) - 1 {
            return 0.0;
        }
        let sets = if self.likes_plain_sums {
            with_sum(count, sum_of(digits)).len()
        } else {
            1
        };
        LIKING[count] / (sets * sets) as f64
    }

    /// The cages with those of two cells made one, and those of their images too.
    fn joined(&self, cages: &Cages, side: [usize; 2]) -> Option<Cages> {
        let mut cages = cages.clone();
        for [one, other] in self.orbit(side) {
            let both = Some(cages.0[one] | cages.0[other]).filter(|&it| self.liking(it) > 0.0)?;
            indices(both).for_each(|cell| cages.0[cell] = both);
        }
        Some(cages)
    }

    fn orbit(&self, first: [usize; 2]) -> impl Iterator<Item = [usize; 2]> {
        let next = move |cells: &[usize; 2]| {
            Some(cells.map(|it| self.images[it])).filter(|&it| it != first)
        };
        std::iter::successors(Some(first), next)
    }
}
