//! Taking givens away while the puzzle stays unique and no harder than ordered.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::givens::{GivenCells, Singles, Solution};
use super::requirements::Requirements;
use super::score::Score;
use super::solvers::Solvers;
use crate::logic::{self, Rated, Rating, Technique};
use crate::model::{CellSet, Grid, Puzzle};

/// A puzzle being dug out of one solution. It is unique at all times.
pub(super) struct Dig<'a> {
    target: &'a Requirements,
    solvers: &'a mut Solvers,
    solution: Solution,
    clues: GivenCells,
    /// The same givens as `clues`, for the solver and the grader.
    puzzle: Puzzle,
}

impl<'a> Dig<'a> {
    /// Starts with every cell given.
    pub fn new(target: &'a Requirements, solvers: &'a mut Solvers, solution: Grid) -> Self {
        let puzzle = Puzzle::new(solvers.rules.clone(), solution.clone()).expect("one shape");
        let solution = Solution::new(solution);
        let everything = (0..target.shape.cell_count()).collect();
        Self {
            clues: GivenCells::new(solvers, &solution, everything),
            target,
            solvers,
            solution,
            puzzle,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn given(&self) -> CellSet {
        self.clues.given
    }

    /// Goes to givens that are known to be unique.
    pub fn reset(&mut self, given: CellSet) {
        self.erase(self.clues.given - given);
        self.give(given - self.clues.given);
    }

    /// Digs a full grid, beginning with the cells that make the puzzle need its rules.
    pub fn first_pass(&mut self, rng: &mut ChaCha8Rng) {
        let witnesses = self.solvers.rule_witnesses(&self.solution, rng);
        self.pass(witnesses, rng);
    }

    /// Puts a few givens back and digs again, the older ones first, which leads to a puzzle nearby.
    pub fn rework(&mut self, rng: &mut ChaCha8Rng) {
        let older = self.clues.given;
        let count = rng.random_range(2..=4) * self.target.shape.size().div_ceil(9);
        for orbit in self.shuffled(self.clues.empty, rng).into_iter().take(count) {
            self.give(orbit);
        }
        self.pass(older, rng);
    }

    /// Tries every given once, in random order but for those of `first`.
    pub fn pass(&mut self, first: CellSet, rng: &mut ChaCha8Rng) {
        let stop = rng.random_range(self.target.stops.clone());
        let mut orbits = self.shuffled(self.clues.given, rng);
        orbits.sort_by_key(|&orbit| (orbit & first).is_empty());
        let mut is_met = false;
        for orbit in orbits {
            let count = self.clues.given.len();
            let floor = match count > *self.target.givens.end() {
                true => stop.min(*self.target.givens.start()),
                false => stop,
            };
            if count >= floor + orbit.len() {
                self.erase(orbit);
                if !self.can_spare(orbit, &mut is_met) {
                    self.give(orbit);
                }
            }
        }
        if !self.target.minimal {
            self.pad(rng);
        }
    }

    pub fn score(&mut self) -> Score {
        Score::of(&self.puzzle, self.target, self.solvers)
    }

    /// Whether the puzzle is still in order without these cells. The cheap tests come first.
    ///
    /// Cells that singles lead back to take no harder step away and add none. Once the order
    /// `is_met`, only such cells go.
    fn can_spare(&mut self, erased: CellSet, is_met: &mut bool) -> bool {
        let (solvers, solution) = (&*self.solvers, &self.solution);
        let cap = self.target.cap();
        let singles = Singles::up_to(cap.unwrap_or(Rating::MAX));
        let is_doubtful = |&cell: &usize| !self.clues.is_single(solvers, solution, cell, singles);
        let doubtful: CellSet = erased.iter().filter(is_doubtful).collect();
        if doubtful.is_empty() {
            return true;
        }
        if doubtful
            .iter()
            .any(|cell| self.clues.allow_swap(solvers, solution, cell))
        {
            return false;
        }
        let Some(cap) = cap else {
            return self.is_forced(doubtful);
        };
        if self.clues.lead_to(solvers, solution, doubtful, singles) {
            return true;
        }
        let takes_only_singles = cap <= *Technique::HiddenSingle.ratings().end();
        if takes_only_singles || *is_met || !self.is_forced(doubtful) {
            return false;
        }
        let rated = logic::rate_up_to(&self.puzzle, cap);
        *is_met = !self.target.thorough
            && self.clues.given.len() <= *self.target.givens.end()
            && self.is_hard_enough(rated.as_ref());
        rated.is_some()
    }

    /// Whether the solver shows that these empty cells can hold no other digits.
    fn is_forced(&mut self, cells: CellSet) -> bool {
        let (givens, budget) = (self.puzzle.givens(), self.target.budget);
        cells.iter().all(|cell| {
            let digit = self.solution.grid.cells()[cell].expect("a solution is full");
            self.solvers.solver.differs_at(givens, cell, digit, budget) == Ok(false)
        })
    }

    fn is_hard_enough(&self, rated: Option<&Rated>) -> bool {
        rated.is_some_and(|rated| self.target.shortfall(rated) == 0)
    }

    /// Adds the givens that the order still asks for, where they leave the puzzle hard enough.
    fn pad(&mut self, rng: &mut ChaCha8Rng) {
        let (least, most) = self.target.givens.clone().into_inner();
        let holds = |dig: &Self| {
            let rate = |cap| logic::rate_up_to(&dig.puzzle, cap);
            (dig.target.cap()).is_none_or(|cap| dig.is_hard_enough(rate(cap).as_ref()))
        };
        if self.clues.given.len() >= least || !holds(self) {
            return;
        }
        for orbit in self.shuffled(self.clues.empty, rng) {
            let count = self.clues.given.len();
            if count < least && count + orbit.len() <= most {
                self.give(orbit);
                if !holds(self) {
                    self.erase(orbit);
                }
            }
        }
    }

    fn shuffled(&self, cells: CellSet, rng: &mut ChaCha8Rng) -> Vec<CellSet> {
        let mut orbits: Vec<CellSet> = self.target.orbits_touching(cells).collect();
        orbits.shuffle(rng);
        orbits
    }

    fn erase(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            self.clues.erase(self.solvers, &self.solution, cell);
            self.puzzle.givens_mut()[cell] = None;
        }
    }

    fn give(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            self.clues.give(self.solvers, &self.solution, cell);
            self.puzzle.givens_mut()[cell] = self.solution.grid.cells()[cell];
        }
    }
}
