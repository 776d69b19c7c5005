//! The search for one grid of any size, under rules by which cells only differ. It lists solutions and fills grids in the same order on
//! every processor.
//!
//! It is depth first. So that an early bad guess cannot hold it for long, it learns which cells and
//! houses lead to dead ends, and now and then starts afresh with those.

mod guess;
mod leftovers;
mod state;
mod tables;

use rand_chacha::ChaCha8Rng;

use self::guess::{Chooser, DeadEnds};
use self::state::{DigitAt, LastDigits, State};
use self::tables::Tables;
use super::lanes::{Instructions, Kernel, Lanes};
use super::narrowing::Narrowing;
use super::{Budget, BudgetSpent};
use crate::model::{Digit, Grid, Rules, Shape};

/// A search under one set of rules, whatever their size.
pub(super) trait General: Send {
    /// Begins anew, on the solutions that lack the `barred` digit in its cell.
    fn start(&mut self, givens: &Grid, barred: Option<(usize, Digit)>);

    /// Goes on to the next solution, if there is one. With `rng`, it guesses at random.
    fn advance(
        &mut self,
        budget: &mut Budget,
        rng: Option<&mut ChaCha8Rng>,
    ) -> Result<bool, BudgetSpent>;

    /// The solution that it has just reached.
    fn solution(&self) -> Grid;

    /// Its work since the start, by the number of guesses that were open.
    fn work(&self) -> &[Work];
}

/// What a search did at one depth.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// The digits that it placed on trial.
    pub guesses: u64,
    /// The contradictions that it met.
    pub dead_ends: u64,
}

/// The dead ends in a row before the first fresh start. Each later wait is longer.
const FIRST_RESTART: u64 = 100;

/// The smallest search that has room for these rules.
pub(super) fn new(rules: &Rules, instructions: Instructions) -> Box<dyn General> {
    match (rules.shape().size(), rules.topology().member_table().len()) {
        _ if !rules.topology().is_distinct_alone() || rules.shape().overlap().is_some() => {
            Box::new(Narrowing::new(rules))
        }
        (..=9, ..=32) => Search::<9, 2>::boxed(rules, instructions),
        (..=9, ..=48) => Search::<9, 3>::boxed(rules, instructions),
        (_, ..=48) => Search::<16, 3>::boxed(rules, instructions),
        _ => Search::<16, 5>::boxed(rules, instructions),
    }
}

struct Search<const N: usize, const V: usize> {
    shape: Shape,
    instructions: Instructions,
    tables: Tables<V>,
    /// Each state is the one before it with its guess placed.
    stack: Vec<State<N, V>>,
    /// No solution has come yet from this state on the stack, as it now stands, or from a later one.
    barren: usize,
    placed: LastDigits,
    blame: DeadEnds<N, V>,
    work: Vec<Work>,
}

impl<const N: usize, const V: usize> Search<N, V> {
    fn boxed(rules: &Rules, instructions: Instructions) -> Box<dyn General> {
        Box::new(Self {
            shape: rules.shape(),
            instructions,
            tables: Tables::new(rules),
            stack: Vec::with_capacity(8),
            barren: 0,
            placed: [0; 256],
            blame: DeadEnds::new(),
            work: Vec::new(),
        })
    }

    /// Puts on the stack the top state with a guess placed.
    #[inline(always)]
    fn go_on<L: Lanes>(&mut self, guess: DigitAt) {
        let depth = self.stack.len() - 1;
        self.work[depth].guesses += 1;
        if self.work.len() == depth + 1 {
            self.work.push(Work::default());
        }
        self.stack[depth].guess = guess;
        self.stack.extend_from_within(depth..);
        self.stack[depth + 1].place::<L>(&self.tables, &mut self.placed, guess);
    }

    /// Leaves the top state, and bars the guess that led to it.
    #[inline(always)]
    fn back_up<L: Lanes>(&mut self) {
        let depth = self.stack.len() - 1;
        self.stack.truncate(depth);
        let Some(state) = self.stack.last_mut() else {
            return;
        };
        let guess = state.guess;
        if self.tables.relabels
            && depth > self.barren
            && state.open[guess.digit] == self.tables.every_house
        {
            // Digits that stand nowhere yet and have the same spots would fail in the same way.
            for digit in (0..self.tables.size).filter(|&digit| digit != guess.digit) {
                if state.open[digit] == self.tables.every_house
                    && state.spots[digit] == state.spots[guess.digit]
                {
                    state.bar::<L>(&self.tables, DigitAt { digit, ..guess });
                }
            }
        }
        state.bar::<L>(&self.tables, guess);
        self.barren = self.barren.min(depth - 1);
    }
}

impl<const N: usize, const V: usize> General for Search<N, V> {
    fn start(&mut self, givens: &Grid, barred: Option<(usize, Digit)>) {
        self.instructions.run(Start(self, givens, barred));
    }

    fn advance(
        &mut self,
        budget: &mut Budget,
        rng: Option<&mut ChaCha8Rng>,
    ) -> Result<bool, BudgetSpent> {
        self.instructions.run(Advance(self, budget, rng))
    }

    fn solution(&self) -> Grid {
        let mut grid = Grid::blank(self.shape);
        for (cell, digit) in grid.cells_mut().iter_mut().zip(self.placed) {
            *cell = Some(Digit::from_index(digit.into()));
        }
        grid
    }

    fn work(&self) -> &[Work] {
        &self.work
    }
}

struct Start<'a, const N: usize, const V: usize>(
    &'a mut Search<N, V>,
    &'a Grid,
    Option<(usize, Digit)>,
);

impl<const N: usize, const V: usize> Kernel for Start<'_, N, V> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self(search, givens, barred) = self;
        search.stack.clear();
        search.barren = 0;
        search.blame.forget();
        search.work.clear();
        search.work.push(Work::default());
        let state = search.stack.push_mut(State::blank(&search.tables));
        // Listed first, without a branch: which cells are given is hard to predict.
        let (mut given, mut count) = ([(0, 0); 257], 0);
        for (cell, digit) in givens.cells().iter().enumerate() {
            given[count] = (cell as u8, digit.map_or(0, Digit::get));
            count += usize::from(digit.is_some());
        }
        let mut free = true;
        for &(cell, value) in &given[..count] {
            let (cell, digit) = (cell.into(), usize::from(value - 1));
            free &= state.place::<L>(&search.tables, &mut search.placed, DigitAt { cell, digit });
        }
        if let Some((cell, digit)) = barred {
            state.bar::<L>(
                &search.tables,
                DigitAt {
                    cell,
                    digit: digit.index(),
                },
            );
        }
        if !free {
            search.stack.clear();
        }
    }
}

struct Advance<'a, const N: usize, const V: usize>(
    &'a mut Search<N, V>,
    &'a mut Budget,
    Option<&'a mut ChaCha8Rng>,
);

impl<const N: usize, const V: usize> Kernel for Advance<'_, N, V> {
    type Output = Result<bool, BudgetSpent>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Self::Output {
        let Self(search, budget, mut rng) = self;
        let (mut dead_ends, mut restart_at) = (0, FIRST_RESTART);
        while let Some(depth) = search.stack.len().checked_sub(1) {
            let (state, tables) = (&mut search.stack[depth], &search.tables);
            if let Err(dead_end) = state.settle::<L>(tables, &mut search.placed) {
                search.work[depth].dead_ends += 1;
                search.blame.note(dead_end);
                search.back_up::<L>();
                dead_ends += 1;
                if dead_ends == restart_at {
                    restart_at += restart_at / 2;
                    search.stack.truncate(search.barren + 1);
                }
            } else if L::load(&state.empty[0]).is_zero() {
                search.barren = depth + 1;
                search.back_up::<L>();
                return Ok(true);
            } else {
                budget.spend(1)?;
                let chooser = Chooser {
                    state,
                    tables,
                    blame: &search.blame,
                };
                let guess = chooser.guess::<L>(dead_ends >= FIRST_RESTART, rng.as_deref_mut());
                search.go_on::<L>(guess);
            }
        }
        Ok(false)
    }
}
