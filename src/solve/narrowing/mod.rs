//! The search for any cells under any constraints. It keeps the candidates of each cell, and lets
//! each constraint narrow them whenever one of its cells has changed.
//!
//! It is depth first, and guesses where the fewest candidates meet the most dead ends so far.

mod checks;
mod network;

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use self::checks::Marking;
use self::network::Network;
use super::general::{General, Work};
use super::{Budget, BudgetSpent};
use crate::model::{Digit, DigitSet, Grid, Rules, Shape};

pub(super) struct Narrowing {
    shape: Shape,
    network: Network,
    /// The candidates of all cells, once for each open guess and once more.
    frames: Vec<u16>,
    /// Each open guess: a cell, and a digit as a set.
    guesses: Vec<(usize, u16)>,
    /// The checks that have yet to see the last frame, as bits.
    due: Vec<u64>,
    /// For each cell, how likely a guess there is to end soon.
    weights: Vec<u32>,
    solution: Vec<u16>,
    work: Vec<Work>,
}

impl Narrowing {
    pub(super) fn new(rules: &Rules) -> Self {
        let network = Network::of(rules.topology());
        Self {
            shape: rules.shape(),
            frames: Vec::with_capacity(8 * network.cell_count()),
            guesses: Vec::new(),
            due: vec![0; network.stride],
            weights: Vec::new(),
            solution: Vec::new(),
            work: Vec::new(),
            network,
        }
    }

    fn marking(&mut self) -> Marking<'_> {
        let start = self.frames.len() - self.network.cell_count();
        Marking {
            network: &self.network,
            candidates: &mut self.frames[start..],
            due: &mut self.due,
        }
    }

    /// The open cell with the fewest candidates for its weight.
    fn choose(&self) -> Option<(usize, u16)> {
        let frame = &self.frames[self.frames.len() - self.weights.len()..];
        let (mut best, mut best_count, mut best_weight) = (None, 1, 0);
        for (cell, (&digits, &weight)) in frame.iter().zip(&self.weights).enumerate() {
            let count = u64::from(digits.count_ones());
            if count > 1 && u64::from(weight) * best_count > best_weight * count * count {
                (best, best_count, best_weight) =
                    (Some((cell, digits)), count * count, weight.into());
            }
        }
        best
    }

    /// Leaves the last frame, and bars the guess that led to it.
    fn back_up(&mut self) {
        self.frames
            .truncate(self.frames.len() - self.network.cell_count());
        self.due.fill(0);
        if let Some((cell, digit)) = self.guesses.pop() {
            self.marking().keep(cell, !digit);
        }
    }
}

impl General for Narrowing {
    fn start(&mut self, givens: &Grid, barred: Option<(usize, Digit)>) {
        self.guesses.clear();
        self.work.clear();
        self.work.push(Work::default());
        self.weights.clone_from(&self.network.weights);
        self.network.make_all_due(&mut self.due);
        self.frames.clone_from(&self.network.allowed);
        for (digits, given) in self.frames.iter_mut().zip(givens.cells()) {
            *digits &= given.map_or(u16::MAX, |it| DigitSet::only(it).bits());
        }
        if let Some((cell, digit)) = barred {
            self.frames[cell] &= !DigitSet::only(digit).bits();
        }
        if self.frames.contains(&0) {
            self.frames.clear();
        }
    }

    fn advance(
        &mut self,
        budget: &mut Budget,
        mut rng: Option<&mut ChaCha8Rng>,
    ) -> Result<bool, BudgetSpent> {
        while !self.frames.is_empty() {
            let (depth, start) = (
                self.guesses.len(),
                self.frames.len() - self.network.cell_count(),
            );
            if let Err(check) = self.marking().settle() {
                self.work[depth].dead_ends += 1;
                for &cell in self.network.cells_of(check) {
                    let weight = &mut self.weights[usize::from(cell)];
                    *weight = weight.saturating_add(1);
                }
                self.back_up();
                continue;
            }
            let Some((cell, mut digits)) = self.choose() else {
                self.solution = self.frames[start..].to_vec();
                self.back_up();
                return Ok(true);
            };
            budget.spend(1)?;
            for _ in 0..rng
                .as_mut()
                .map_or(0, |rng| rng.next_u32() % digits.count_ones())
            {
                digits &= digits - 1;
            }
            let digit = digits & digits.wrapping_neg();
            self.work[depth].guesses += 1;
            self.work
                .resize(self.work.len().max(depth + 2), Work::default());
            self.guesses.push((cell, digit));
            self.frames.extend_from_within(start..);
            self.marking().keep(cell, digit);
        }
        Ok(false)
    }

    fn solution(&self) -> Grid {
        let mut grid = Grid::blank(self.shape);
        for (cell, &digits) in grid.cells_mut().iter_mut().zip(&self.solution) {
            *cell = DigitSet::from_bits(digits).single();
        }
        grid
    }

    fn work(&self) -> &[Work] {
        &self.work
    }
}
