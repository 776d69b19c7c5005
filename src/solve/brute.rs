//! Plain backtracking, the method that the others are measured against.

use std::sync::Arc;

use super::{Budget, BudgetSpent};
use crate::constraint::Topology;
use crate::model::{Digit, DigitSet, Grid, Puzzle};
use crate::{Progress, Result};

/// The values to test between two reports of progress.
const STRETCH: u64 = 1 << 22;

/// An empty cell, and the value that it has reached.
#[derive(Clone, Copy)]
struct TriedCell {
    index: u16,
    /// Its block, column and row.
    houses: [u8; 3],
    /// The last value tested, or 0.
    value: u32,
}

/// Backtracking with two stacks, of the cells to do and the cells done. It takes the cells in
/// reading order and the digits in ascending order, and deduces nothing.
///
/// ```
/// use sudoku_press::Unwatched;
/// use sudoku_press::solve::{BruteForce, Budget};
///
/// let mut search = BruteForce::new(&"1... ..2. .3.. ...4".parse()?, Budget::DEFAULT);
/// let solution = search.next_solution(&Unwatched)?.unwrap();
/// assert_eq!(solution.to_string(), "1243342143122134");
/// assert!(search.tested() >= search.placed());
/// # Ok::<(), sudoku_press::Error>(())
/// ```
pub struct BruteForce {
    /// The givens, and unless it `is_plain` the digits of the cells done.
    grid: Grid,
    topology: Arc<Topology>,
    to_do: Vec<TriedCell>,
    done: Vec<TriedCell>,
    /// The digits in each house: bit `d` for the digit `d`.
    taken: [u32; 256],
    /// Whether the three houses of each cell are all the rules.
    is_plain: bool,
    /// For each cell, which of the constraints that are no houses it is in.
    others: Vec<Vec<usize>>,
    is_exhausted: bool,
    most_tested: u64,
    tested: u64,
    placed: u64,
}

impl BruteForce {
    /// A search that has not begun. The budget is the number of values that it may test in all.
    pub fn new(puzzle: &Puzzle, budget: Budget) -> Self {
        let (topology, givens) = (puzzle.rules().topology(), puzzle.givens());
        let mut taken = [0; 256];
        let mut clash = topology.others_are_broken_by(givens);
        for house in topology.houses() {
            for digit in topology
                .members(house)
                .filter_map(|cell| givens.cells()[cell])
            {
                clash |= taken[house] & 1 << digit.get() != 0;
                taken[house] |= 1 << digit.get();
            }
        }
        let mut others = vec![Vec::new(); topology.cell_count()];
        for (number, constraint) in topology.others().iter().enumerate() {
            (constraint.cells().into_iter())
                .for_each(|cell| others[topology.index(cell)].push(number));
        }
        let trial = |index: usize| TriedCell {
            index: index as u16,
            houses: std::array::from_fn(|at| topology.seats(index)[at].house() as u8),
            value: 0,
        };
        let empty = (0..topology.cell_count()).filter(|&index| givens.cells()[index].is_none());
        Self {
            grid: givens.clone(),
            topology: Arc::clone(topology),
            to_do: empty.rev().map(trial).collect(),
            done: Vec::new(),
            taken,
            is_plain: topology.houses().len() == 3 * topology.size && topology.others().is_empty(),
            others,
            is_exhausted: clash,
            most_tested: budget.left(),
            tested: 0,
            placed: 0,
        }
    }

    /// Goes on to the next solution. It fails if the budget is spent or the job is cancelled.
    pub fn next_solution(&mut self, progress: &dyn Progress) -> Result<Option<Grid>> {
        while !self.is_exhausted {
            if self.to_do.is_empty() {
                let solution = self.grid();
                self.take_back::<false>();
                return Ok(Some(solution));
            }
            if self.tested == self.most_tested && self.can_test() {
                return Err(BudgetSpent.into());
            }
            progress.checkpoint()?;
            progress.report("values tested", self.tested, None);
            let until = self.most_tested.min(self.tested.saturating_add(STRETCH));
            if self.is_plain {
                self.run::<true>(until);
            } else {
                self.run::<false>(until);
            }
        }
        Ok(None)
    }

    /// How many values it has tested. A test is one digit tried in one cell.
    pub fn tested(&self) -> u64 {
        self.tested
    }

    /// How many of them broke no rule, and were placed.
    pub fn placed(&self) -> u64 {
        self.placed
    }

    fn can_test(&self) -> bool {
        let size = self.topology.size as u32;
        self.to_do.last().is_some_and(|trial| trial.value < size)
    }

    /// Works until the grid is full, all is tried, or `until` values are tested.
    fn run<const PLAIN: bool>(&mut self, until: u64) {
        let size = self.topology.size as u32;
        while let Some(&TriedCell { index, houses, .. }) =
            self.to_do.last().filter(|_| !self.is_exhausted)
        {
            let mut taken =
                (houses.iter()).fold(0, |all, &house| all | self.taken[usize::from(house)]);
            if !PLAIN {
                taken |= self.barred(index.into());
            }
            let last = self.to_do.len() - 1;
            let trial = &mut self.to_do[last];
            // The run of digits that fail is tested at one stroke, and counted one by one.
            let free = trial.value + 1 + (taken >> (trial.value + 1)).trailing_ones();
            let tests = u64::from(free.min(size) - trial.value);
            if tests > until - self.tested {
                trial.value += (until - self.tested) as u32;
                self.tested = until;
                return;
            }
            self.tested += tests;
            if free > size {
                trial.value = 0;
                self.take_back::<PLAIN>();
            } else {
                let trial = TriedCell {
                    value: free,
                    ..*trial
                };
                self.toggle::<PLAIN>(trial, Digit::new(free as u8));
                self.placed += 1;
                self.done.push(trial);
                self.to_do.pop();
            }
        }
    }

    /// The digits that the other houses and constraints of a cell rule out.
    fn barred(&self, index: usize) -> u32 {
        let (topology, cell) = (&*self.topology, self.topology.cell(index));
        let mut barred =
            (topology.seats(index).iter()).fold(0, |all, seat| all | self.taken[seat.house()]);
        let candidates = |cell| {
            self.grid
                .get(cell)
                .map_or(topology.digits(), DigitSet::only)
        };
        for &number in &self.others[index] {
            topology.others()[number].narrow(candidates, |other, left| {
                if other == cell {
                    barred |= u32::from((topology.digits() - left).bits()) << 1;
                }
            });
        }
        barred
    }

    /// Puts the value of a trial into its houses or takes it out, and leaves `digit` in its cell.
    #[inline]
    fn toggle<const PLAIN: bool>(&mut self, trial: TriedCell, digit: Option<Digit>) {
        for house in trial.houses {
            self.taken[usize::from(house)] ^= 1 << trial.value;
        }
        if !PLAIN {
            for seat in &self.topology.seats(trial.index.into())[3..] {
                self.taken[seat.house()] ^= 1 << trial.value;
            }
            self.grid.cells_mut()[usize::from(trial.index)] = digit;
        }
    }

    /// Moves the last cell done back to those to do.
    #[inline]
    fn take_back<const PLAIN: bool>(&mut self) {
        let Some(trial) = self.done.pop() else {
            self.is_exhausted = true;
            return;
        };
        self.toggle::<PLAIN>(trial, None);
        self.to_do.push(trial);
    }

    fn grid(&self) -> Grid {
        let mut grid = self.grid.clone();
        for trial in &self.done {
            grid.cells_mut()[usize::from(trial.index)] = Digit::new(trial.value as u8);
        }
        grid
    }
}
