//! Where puzzles come from: founders, mutation and crossover.
//!
//! Every operator gives a puzzle with exactly one solution and no given to spare, so no evaluation
//! is wasted on a grid that is no puzzle.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::generate::dig::Dig;
use crate::generate::requirements::Requirements;
use crate::generate::score::Score;
use crate::generate::solvers::Solvers;
use crate::model::{CellSet, Digit, DigitSet, Grid, Puzzle, Rules};

/// The tools of one thread.
pub(super) struct Breeder<'a> {
    target: &'a Requirements,
    solvers: Solvers,
}

impl<'a> Breeder<'a> {
    pub fn new(target: &'a Requirements, rules: &Rules) -> Self {
        Self {
            target,
            solvers: Solvers::new(rules),
        }
    }

    /// A random puzzle. Where the rules are too tight to fill at will, it is dug out of `known`.
    pub fn founder(&mut self, known: &Grid, rng: &mut ChaCha8Rng) -> Puzzle {
        let solution = self.solvers.fill(&Grid::blank(known.shape()), rng);
        let solution = solution.unwrap_or_else(|| known.clone());
        let mut dig = Dig::new(self.target, &mut self.solvers, solution);
        dig.first_pass(rng);
        dig.puzzle().clone()
    }

    /// Mutation: one given goes, and another takes its place, in any cell and with any digit.
    pub fn mutate(&mut self, parent: &Puzzle, rng: &mut ChaCha8Rng) -> Puzzle {
        const ATTEMPTS: usize = 4;
        let mut cells: Vec<usize> = given_cells(parent.givens()).iter().collect();
        cells.shuffle(rng);
        for &cell in cells.iter().take(ATTEMPTS) {
            if let Some((givens, solution)) = self.replace(parent.givens(), cell, rng) {
                return self.prune(solution, given_cells(&givens), rng);
            }
        }
        let mut genes = parent.givens().clone();
        (cells.iter().take(2)).for_each(|&cell| genes.cells_mut()[cell] = None);
        self.repair(&genes, rng).unwrap_or_else(|| parent.clone())
    }

    /// Crossover: the mother's givens up to a random cell, and from there on the father's, as far
    /// as a solution is left.
    pub fn cross(&mut self, mother: &Puzzle, father: &Puzzle, rng: &mut ChaCha8Rng) -> Puzzle {
        let mut genes = mother.givens().clone();
        let cut = rng.random_range(1..genes.cells().len());
        genes.cells_mut()[cut..].fill(None);
        for cell in given_cells(father.givens())
            .iter()
            .filter(|&cell| cell >= cut)
        {
            genes.cells_mut()[cell] = father.givens().cells()[cell];
            if self.solvers.solver.count(&genes, 1, self.target.budget) != Ok(1) {
                genes.cells_mut()[cell] = None;
            }
        }
        self.repair(&genes, rng).unwrap_or_else(|| mother.clone())
    }

    pub fn score(&mut self, puzzle: &Puzzle) -> Score {
        Score::of(puzzle, self.target, &mut self.solvers)
    }

    /// Looks for a given that makes the puzzle unique again without the one in `cell`.
    fn replace(
        &mut self,
        givens: &Grid,
        cell: usize,
        rng: &mut ChaCha8Rng,
    ) -> Option<(Grid, Grid)> {
        let mut givens = givens.clone();
        let old = givens.cells_mut()[cell].take()?;
        let mut untried = candidates(&self.solvers.rules, &givens);
        untried[cell].remove(old);
        let pairs = untried.iter().enumerate();
        let mut pairs: Vec<(usize, Digit)> = (pairs
            .flat_map(|(cell, digits)| digits.iter().map(move |digit| (cell, digit))))
        .collect();
        pairs.shuffle(rng);
        for (cell, digit) in pairs {
            if !untried[cell].contains(digit) {
                continue;
            }
            givens.cells_mut()[cell] = Some(digit);
            match self.solvers.solver.first_two(&givens, self.target.budget) {
                Ok([Some(solution), None]) => return Some((givens, solution)),
                // A digit that two solutions share cannot tell them apart.
                Ok([Some(a), Some(b)]) => {
                    for ((digits, &a), &b) in untried.iter_mut().zip(a.cells()).zip(b.cells()) {
                        *digits -= a.filter(|_| a == b).into_iter().collect();
                    }
                }
                _ => {}
            }
            givens.cells_mut()[cell] = None;
        }
        None
    }

    /// Makes a puzzle of givens that have several solutions: picks one, and keeps as few other
    /// cells of it as it takes.
    fn repair(&mut self, genes: &Grid, rng: &mut ChaCha8Rng) -> Option<Puzzle> {
        let solution = self.solvers.fill(genes, rng)?;
        let mut dig = Dig::new(self.target, &mut self.solvers, solution);
        dig.pass(dig.given() - given_cells(genes), rng);
        Some(dig.puzzle().clone())
    }

    /// Local search: takes away every given that a unique puzzle can spare.
    fn prune(&mut self, solution: Grid, given: CellSet, rng: &mut ChaCha8Rng) -> Puzzle {
        let orbits = self.target.orbits_touching(given);
        let pattern = orbits.fold(CellSet::EMPTY, |all, orbit| all | orbit);
        let mut dig = Dig::new(self.target, &mut self.solvers, solution);
        dig.reset(pattern);
        dig.pass(CellSet::EMPTY, rng);
        dig.puzzle().clone()
    }
}

fn given_cells(grid: &Grid) -> CellSet {
    grid.filled()
        .map(|(cell, _)| grid.shape().index(cell))
        .collect()
}

/// For each cell, the digits that no given rules out; none for a given.
fn candidates(rules: &Rules, givens: &Grid) -> Vec<DigitSet> {
    let mut candidates = vec![givens.shape().digits(); givens.cells().len()];
    for (cell, digit) in givens.filled() {
        let cell = givens.shape().index(cell);
        candidates[cell] = DigitSet::EMPTY;
        (rules.peers(cell).iter()).for_each(|peer| candidates[peer].remove(digit));
    }
    candidates
}
