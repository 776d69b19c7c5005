//! Puts each question to the search that suits it.

use std::sync::LazyLock;

use rand_chacha::ChaCha8Rng;

use super::general::{self, General, Work};
use super::lanes::Instructions;
use super::tuned::Tuned;
use super::{Budget, BudgetSpent};
use crate::model::{Digit, Grid, Rules};

/// The code that does the searching. All give the same answers; tests choose one to show it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum SearchPath {
    /// The tuned search where it applies, with the best instructions that the processor has.
    Tuned,
    /// The same, with the instructions that every processor has.
    Portable,
    /// The general search alone.
    General,
}

static PATH: LazyLock<SearchPath> =
    LazyLock::new(|| match std::env::var("SUDOKU_PRESS_PATH").as_deref() {
        Ok("portable") => SearchPath::Portable,
        Ok("general") => SearchPath::General,
        _ => SearchPath::Tuned,
    });

/// Answers many questions under one set of rules. No answer depends on an earlier question.
pub(crate) struct Solver {
    rules: Rules,
    instructions: Instructions,
    tuned: Option<Tuned>,
    /// Built when it is first needed.
    general: Option<Box<dyn General>>,
}

impl Solver {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self::on_path(rules, *PATH)
    }

    pub(super) fn on_path(rules: &Rules, path: SearchPath) -> Self {
        let instructions = match path {
            SearchPath::Portable => Instructions::Portable,
            SearchPath::Tuned | SearchPath::General => Instructions::Native,
        };
        Self {
            rules: rules.clone(),
            instructions,
            tuned: Tuned::new(rules, instructions).filter(|_| path != SearchPath::General),
            general: None,
        }
    }

    /// The number of solutions, or `limit` if there are that many or more.
    pub(crate) fn count(
        &mut self,
        givens: &Grid,
        limit: u64,
        budget: Budget,
    ) -> Result<u64, BudgetSpent> {
        self.count_without(givens, None, limit, budget)
    }

    /// Whether some solution has another digit than `digit` in the empty cell at `index`.
    pub(crate) fn differs_at(
        &mut self,
        givens: &Grid,
        index: usize,
        digit: Digit,
        budget: Budget,
    ) -> Result<bool, BudgetSpent> {
        debug_assert!(givens.cells()[index].is_none());
        Ok(self.count_without(givens, Some((index, digit)), 1, budget)? == 1)
    }

    /// A random solution, if there is any.
    pub(crate) fn fill(
        &mut self,
        givens: &Grid,
        rng: &mut ChaCha8Rng,
        mut budget: Budget,
    ) -> Result<Option<Grid>, BudgetSpent> {
        let search = self.start(givens, None);
        Ok(search
            .advance(&mut budget, Some(rng))?
            .then(|| search.solution()))
    }

    /// The first two solutions, as far as there are any, in the order of [`Solutions`].
    pub(crate) fn first_two(
        &mut self,
        givens: &Grid,
        mut budget: Budget,
    ) -> Result<[Option<Grid>; 2], BudgetSpent> {
        if let Some(tuned) = self.tuned(budget) {
            match tuned.count(givens, None, 2) {
                Some(0) => return Ok([None, None]),
                Some(1) => return Ok([Some(tuned.solution()), None]),
                _ => {}
            }
        }
        let search = self.start(givens, None);
        let mut next = || {
            Ok(search
                .advance(&mut budget, None)?
                .then(|| search.solution()))
        };
        Ok([next()?, next()?])
    }

    pub(super) fn into_solutions(self, givens: &Grid, budget: Budget) -> Solutions {
        let mut search = general::new(&self.rules, self.instructions);
        search.start(givens, None);
        Solutions {
            search,
            budget: Some(budget),
        }
    }

    fn count_without(
        &mut self,
        givens: &Grid,
        barred: Option<(usize, Digit)>,
        limit: u64,
        mut budget: Budget,
    ) -> Result<u64, BudgetSpent> {
        let tuned = self.tuned(budget);
        if let Some(count) = tuned.and_then(|tuned| tuned.count(givens, barred, limit)) {
            return Ok(count);
        }
        let search = self.start(givens, barred);
        let mut count = 0;
        while count < limit && search.advance(&mut budget, None)? {
            count += 1;
        }
        Ok(count)
    }

    /// Steps are those of the general search. So that the path cannot change a verdict, the tuned
    /// search only answers under a budget that the general one would not spend.
    fn tuned(&mut self, budget: Budget) -> Option<&mut Tuned> {
        self.tuned.as_mut().filter(|_| budget >= Budget::DEFAULT)
    }

    fn start(&mut self, givens: &Grid, barred: Option<(usize, Digit)>) -> &mut dyn General {
        let build = || general::new(&self.rules, self.instructions);
        let search = self.general.get_or_insert_with(build);
        search.start(givens, barred);
        search.as_mut()
    }
}

/// The [`solutions`](super::solutions) of a puzzle, found one at a time.
pub struct Solutions {
    search: Box<dyn General>,
    /// What each solution may cost, until one costs more.
    budget: Option<Budget>,
}

impl Solutions {
    /// The work so far, by the number of guesses that were open.
    pub fn work(&self) -> &[Work] {
        self.search.work()
    }
}

impl Iterator for Solutions {
    type Item = Result<Grid, BudgetSpent>;

    fn next(&mut self) -> Option<Self::Item> {
        let found = self.search.advance(&mut self.budget?, None);
        self.budget = self.budget.filter(|_| found.is_ok());
        found
            .map(|found| found.then(|| self.search.solution()))
            .transpose()
    }
}
