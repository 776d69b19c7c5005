//! Plain backtracking, the method that the others are measured against.

use super::{Budget, BudgetSpent};
use crate::model::{Digit, Grid, Puzzle};
use crate::{Progress, Result};

/// The most houses that a cell is in: its row, column and box, two diagonals, a colour, a window.
const MOST_HOUSES: usize = 7;

/// The values to test between two reports of progress.
const STRETCH: u64 = 1 << 22;

/// An empty cell, and the value that it has reached.
#[derive(Clone, Copy)]
struct Trial {
    index: u8,
    /// Its houses, with the first repeated to fill the array.
    houses: [u8; MOST_HOUSES],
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
    givens: Grid,
    to_do: Vec<Trial>,
    done: Vec<Trial>,
    /// The digits in each house: bit `d` for the digit `d`.
    taken: [u32; 256],
    has_three_houses_a_cell: bool,
    is_exhausted: bool,
    most_tested: u64,
    tested: u64,
    placed: u64,
}

impl BruteForce {
    /// A search that has not begun. The budget is the number of values that it may test in all.
    pub fn new(puzzle: &Puzzle, budget: Budget) -> Self {
        let (shape, givens) = (puzzle.shape(), puzzle.givens());
        let mut houses = vec![Vec::new(); shape.cell_count()];
        let (mut taken, mut clash) = ([0; 256], false);
        for (number, house) in puzzle.rules().houses().iter().enumerate() {
            for &cell in house.cells() {
                houses[shape.index(cell)].push(number as u8);
                let bit = givens.get(cell).map_or(0, |digit| 1 << digit.get());
                clash |= taken[number] & bit != 0;
                taken[number] |= bit;
            }
        }
        let trial = |index: usize| Trial {
            index: index as u8,
            houses: std::array::from_fn(|at| *houses[index].get(at).unwrap_or(&houses[index][0])),
            value: 0,
        };
        let empty = (0..shape.cell_count()).filter(|&index| givens.cells()[index].is_none());
        Self {
            givens: givens.clone(),
            to_do: empty.rev().map(trial).collect(),
            done: Vec::new(),
            taken,
            has_three_houses_a_cell: houses.iter().all(|houses| houses.len() == 3),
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
                self.take_back::<MOST_HOUSES>();
                return Ok(Some(solution));
            }
            if self.tested == self.most_tested && self.can_test() {
                return Err(BudgetSpent.into());
            }
            progress.checkpoint()?;
            progress.report("values tested", self.tested, None);
            let until = self.most_tested.min(self.tested.saturating_add(STRETCH));
            if self.has_three_houses_a_cell {
                self.run::<3>(until);
            } else {
                self.run::<MOST_HOUSES>(until);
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
        let size = self.givens.shape().size() as u32;
        self.to_do.last().is_some_and(|trial| trial.value < size)
    }

    /// Works until the grid is full, all is tried, or `until` values are tested.
    fn run<const HOUSES: usize>(&mut self, until: u64) {
        let size = self.givens.shape().size() as u32;
        while let Some(trial) = self.to_do.last_mut().filter(|_| !self.is_exhausted) {
            let houses = &trial.houses[..HOUSES];
            let taken = (houses.iter()).fold(0, |all, &house| all | self.taken[usize::from(house)]);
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
                self.take_back::<HOUSES>();
            } else {
                for &house in houses {
                    self.taken[usize::from(house)] |= 1 << free;
                }
                self.placed += 1;
                self.done.push(Trial {
                    value: free,
                    ..*trial
                });
                self.to_do.pop();
            }
        }
    }

    /// Moves the last cell done back to those to do.
    #[inline]
    fn take_back<const HOUSES: usize>(&mut self) {
        let Some(trial) = self.done.pop() else {
            self.is_exhausted = true;
            return;
        };
        for &house in &trial.houses[..HOUSES] {
            self.taken[usize::from(house)] &= !(1 << trial.value);
        }
        self.to_do.push(trial);
    }

    fn grid(&self) -> Grid {
        let mut grid = self.givens.clone();
        for trial in &self.done {
            grid.cells_mut()[usize::from(trial.index)] = Digit::new(trial.value as u8);
        }
        grid
    }
}
