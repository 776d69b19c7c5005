//! The search.

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use super::{Budget, BudgetSpent};
use crate::model::{Digit, Grid, Rules};

/// Answers many questions under one set of rules.
pub(crate) struct Solver {
    rules: Rules,
    pending: Vec<Vec<u16>>,
}

impl Solver {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            pending: Vec::new(),
        }
    }

    /// The number of solutions, or `limit` if there are that many or more.
    pub(crate) fn count(
        &mut self,
        givens: &Grid,
        limit: u64,
        mut budget: Budget,
    ) -> Result<u64, BudgetSpent> {
        self.start(givens);
        let mut count = 0;
        while count < limit && self.next(&mut budget, None)?.is_some() {
            count += 1;
        }
        Ok(count)
    }

    /// Whether some solution has another digit than `digit` in the empty cell at `index`.
    pub(crate) fn differs_at(
        &mut self,
        givens: &Grid,
        index: usize,
        digit: Digit,
        mut budget: Budget,
    ) -> Result<bool, BudgetSpent> {
        self.start(givens);
        self.pending[0][index] &= !(1 << digit.index());
        Ok(self.next(&mut budget, None)?.is_some())
    }

    /// A random solution.
    pub(crate) fn fill(
        &mut self,
        givens: &Grid,
        rng: &mut ChaCha8Rng,
        mut budget: Budget,
    ) -> Result<Option<Grid>, BudgetSpent> {
        self.start(givens);
        self.next(&mut budget, Some(rng))
    }

    pub(super) fn first_two(
        &mut self,
        givens: &Grid,
        mut budget: Budget,
    ) -> Result<[Option<Grid>; 2], BudgetSpent> {
        self.start(givens);
        Ok([self.next(&mut budget, None)?, self.next(&mut budget, None)?])
    }

    pub(super) fn into_solutions(
        mut self,
        givens: &Grid,
        budget: Budget,
    ) -> impl Iterator<Item = Result<Grid, BudgetSpent>> + use<> {
        self.start(givens);
        std::iter::from_fn(move || {
            self.next(&mut { budget }, None)
                .inspect_err(|_| self.pending.clear())
                .transpose()
        })
    }

    fn start(&mut self, givens: &Grid) {
        let all = givens.shape().digits().bits();
        self.pending = vec![
            givens
                .cells()
                .iter()
                .map(|given| given.map_or(all, |digit| 1 << digit.index()))
                .collect(),
        ];
    }

    fn next(
        &mut self,
        budget: &mut Budget,
        mut rng: Option<&mut ChaCha8Rng>,
    ) -> Result<Option<Grid>, BudgetSpent> {
        while let Some(mut cells) = self.pending.pop() {
            if !self.settle(&mut cells) {
                continue;
            }
            let open = (0..cells.len()).filter(|&index| !cells[index].is_power_of_two());
            let Some(index) = open.min_by_key(|&index| cells[index].count_ones()) else {
                let digits = cells
                    .iter()
                    .map(|set| Some(Digit::from_index(set.trailing_zeros() as usize)));
                return Ok(Grid::from_cells(digits.collect()).ok());
            };
            budget.spend(1)?;
            let skipped = rng
                .as_mut()
                .map_or(0, |rng| rng.next_u32() % cells[index].count_ones());
            let left = (0..skipped).fold(cells[index], |set, _| set & (set - 1));
            let mut guess = cells.clone();
            guess[index] = 1 << left.trailing_zeros();
            cells[index] &= !guess[index];
            self.pending.extend([cells, guess]);
        }
        Ok(None)
    }

    fn settle(&self, cells: &mut [u16]) -> bool {
        let shape = self.rules.shape();
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for house in self.rules.houses() {
                let indices = house.cells().iter().map(|&cell| shape.index(cell));
                let (mut once, mut twice, mut placed) = (0, 0, 0);
                for set in indices.clone().map(|index| cells[index]) {
                    twice |= once & set;
                    once |= set;
                    if set.is_power_of_two() {
                        if placed & set != 0 {
                            return false;
                        }
                        placed |= set;
                    }
                }
                if once != shape.digits().bits() {
                    return false;
                }
                for index in indices {
                    let set = cells[index];
                    if !set.is_power_of_two() {
                        let hidden = set & !placed & !twice;
                        cells[index] = if hidden == 0 { set & !placed } else { hidden };
                        if cells[index] == 0 || hidden.count_ones() > 1 {
                            return false;
                        }
                        changed |= cells[index] != set;
                    }
                }
            }
        }
        true
    }
}
