//! One set of rules, with the solvers and tables that digging under it takes.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::givens::Solution;
use crate::constraint::Topology;
use crate::model::{Cell, CellSet, Digit, Grid, Rule, Rules};
use crate::solve::{Budget, Solver};
use crate::{Error, Result};

pub(super) struct Solvers {
    pub rules: Rules,
    pub solver: Solver,
    /// By cell. Digging asks for these so often that the topology's own tables are too far away.
    pub around: Vec<Surroundings>,
    /// Each rule that adds to the classic ones, with the rules that are left without it.
    relaxed: Vec<(Rule, Rules, Solver)>,
    /// Where grids overlap, the same for any one of them by itself.
    alone: Option<(Rule, Rules, Solver)>,
}

/// The other cells of a cell's houses, and all its peers.
pub(super) struct Surroundings {
    /// Its block, its column and its row; in a box that grids share, its first three houses.
    pub classic: [CellSet; 3],
    pub extra: Vec<CellSet>,
    pub peers: CellSet,
}

impl Surroundings {
    fn of(topology: &Topology, cell: usize) -> Self {
        let seats = topology.seats(cell);
        let others = |seat: usize| topology.set(seats[seat].house()) - CellSet::only(cell);
        Self {
            classic: [0, 1, 2].map(others),
            extra: (3..seats.len()).map(others).collect(),
            peers: topology.peers(cell),
        }
    }
}

impl Solvers {
    pub fn new(rules: &Rules) -> Self {
        let relax = |rule| {
            let rest = rules.without(rule);
            let solver = Solver::new(&rest);
            (rule, rest, solver)
        };
        Self {
            rules: rules.clone(),
            solver: Solver::new(rules),
            around: (0..rules.shape().cell_count())
                .map(|cell| Surroundings::of(rules.topology(), cell))
                .collect(),
            relaxed: rules
                .set()
                .without_regions()
                .without_overlap()
                .iter()
                .map(relax)
                .collect(),
            alone: rules.shape().overlap().map(|it| relax(it.into())),
        }
    }

    /// A random solution of these givens, if one turns up within a second or so.
    pub fn fill(&mut self, givens: &Grid, rng: &mut ChaCha8Rng) -> Option<Grid> {
        // A bad guess in one of several grids is cheaper to drop than to undo.
        let (attempts, budget) = if self.alone.is_some() {
            (100, 1_000)
        } else {
            (1, 200_000)
        };
        (0..attempts).find_map(|_| self.solver.fill(givens, rng, Budget::steps(budget)).ok())?
    }

    /// Refuses rules under which no full grid exists.
    pub fn check_solvable(&mut self) -> Result<()> {
        let shape = self.rules.shape();
        // Any solution can be relabelled to begin like this, which spares the search all the others.
        let mut first_row = Grid::blank(shape);
        let relabels = self.rules.traits().relabels;
        for (cell, digit) in shape.cells().zip(shape.digits()).filter(|_| relabels) {
            first_row.set(cell, Some(digit));
        }
        if self
            .fill(&first_row, &mut ChaCha8Rng::seed_from_u64(0))
            .is_some()
        {
            return Ok(());
        }
        let verdict = match self.solver.count(&first_row, 1, Budget::DEFAULT) {
            Ok(0) => "there is no solution",
            Ok(_) => return Ok(()),
            Err(_) => "no solution was found",
        };
        Err(match self.rules.regions() {
            Some(_) => Error::new(format!(
                "{verdict} for this layout as a {} grid",
                self.rules
            ))
            .hint("change the layout, or leave it out to get random ones"),
            None => Error::new(format!("{verdict} for a {} grid", self.rules))
                .hint("leave a rule out, or choose another size"),
        })
    }

    /// How many givens a unique puzzle cannot be shown to need.
    pub fn spare_givens(&mut self, givens: &Grid) -> usize {
        let mut rest = givens.clone();
        let is_spare = |&(cell, digit): &(Cell, Digit)| {
            rest.set(cell, None);
            let index = givens.shape().index(cell);
            let verdict = self.solver.differs_at(&rest, index, digit, Budget::DEFAULT);
            rest.set(cell, Some(digit));
            verdict != Ok(true)
        };
        givens.filled().filter(is_spare).count()
    }

    /// A rule that a unique puzzle cannot be shown to need. Overlapping grids need theirs only if
    /// none of them can be solved by itself.
    pub fn idle_rule(&mut self, givens: &Grid) -> Option<Rule> {
        let is_settled =
            |solver: &mut Solver, grid: &Grid| solver.count(grid, 2, Budget::DEFAULT) != Ok(2);
        let mut grids = givens.shape().corners().map(|corner| givens.part(corner));
        let alone = self
            .alone
            .as_mut()
            .and_then(|(rule, _, solver)| grids.any(|it| is_settled(solver, &it)).then_some(*rule));
        alone.or_else(|| {
            self.relaxed
                .iter_mut()
                .find_map(|(rule, _, solver)| is_settled(solver, givens).then_some(*rule))
        })
    }

    /// For each of overlapping grids, a small swap of two digits that only the other grids forbid.
    fn grid_witnesses(&self, solution: &Solution, rng: &mut ChaCha8Rng) -> CellSet {
        let (shape, mut witnesses) = (self.rules.shape(), CellSet::EMPTY);
        let Some((_, alone, _)) = &self.alone else {
            return witnesses;
        };
        for corner in shape.corners() {
            let part = Solution::new(solution.grid.part(corner));
            let in_figure = |cell| shape.index(alone.shape().cell(cell).in_grid_at(corner));
            let swaps = (0..alone.shape().cell_count()).filter_map(|cell| {
                let other = rng.random_range(0..shape.size());
                let cells: CellSet = part
                    .swap(alone, cell, other, CellSet::EMPTY)?
                    .iter()
                    .map(in_figure)
                    .collect();
                Some(cells).filter(|&it| {
                    solution.swap(&self.rules, in_figure(cell), other, CellSet::EMPTY) != Some(it)
                })
            });
            witnesses = witnesses | swaps.min_by_key(CellSet::len).unwrap_or_default();
        }
        witnesses
    }

    /// For each rule, a small swap of two digits that this rule alone forbids. A puzzle with all of
    /// these cells empty needs its rules, however many givens it has elsewhere.
    pub fn rule_witnesses(&self, solution: &Solution, rng: &mut ChaCha8Rng) -> CellSet {
        let shape = self.rules.shape();
        let mut witnesses = self.grid_witnesses(solution, rng);
        for (_, rest, _) in &self.relaxed {
            let swaps = (0..shape.cell_count() / 2).filter_map(|_| {
                let cell = rng.random_range(0..shape.cell_count());
                let other = rng.random_range(0..shape.size());
                let swap = |rules| solution.swap(rules, cell, other, CellSet::EMPTY);
                swap(rest).filter(|&cells| swap(&self.rules) != Some(cells))
            });
            witnesses = witnesses | swaps.min_by_key(CellSet::len).unwrap_or_default();
        }
        witnesses
    }
}
