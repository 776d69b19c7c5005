//! Random kikagaku layouts, each with a solution.
//!
//! A layout starts as the boxes, and neighbouring regions trade cells until it looks like no grid
//! of boxes any more.

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::solvers::Solvers;
use crate::model::{CellSet, Digit, DigitSet, Grid, Regions, RuleSet, Rules, Shape};
use crate::solve::{Budget, Solver};

/// Rules with a random layout, and a random solution; `None` if none turned up soon.
pub(super) fn random(shape: Shape, set: RuleSet, rng: &mut ChaCha8Rng) -> Option<(Rules, Grid)> {
    const ATTEMPTS: usize = 6;
    (0..ATTEMPTS)
        .find_map(|_| free(shape, set, rng))
        .or_else(|| (0..ATTEMPTS).find_map(|_| guided(shape, set, rng)))
}

/// Makes a layout, and then looks for a solution.
fn free(shape: Shape, set: RuleSet, rng: &mut ChaCha8Rng) -> Option<(Rules, Grid)> {
    const STIRS: usize = 20;
    let (mut layout, blank) = (RegionGrowth::boxes(shape), Grid::blank(shape));
    layout.stir(&blank, rng);
    (0..STIRS).find(|_| {
        layout.stir(&blank, rng);
        layout.is_irregular()
    })?;
    let rules = layout.rules(set);
    let grid = Solver::new(&rules).fill(&blank, rng, short_search(shape));
    Some((rules, grid.ok()??))
}

/// Makes a layout around a solution, for rules under which a search seldom finds one.
///
/// The boxes are filled first, and only cells with the same digit are traded, so the grid stays a
/// solution. After each round it is filled again under the regions, which offers new trades and
/// wears away the traces of the boxes.
fn guided(shape: Shape, set: RuleSet, rng: &mut ChaCha8Rng) -> Option<(Rules, Grid)> {
    const LEAST_ROUNDS: usize = 4;
    const MOST_ROUNDS: usize = 30;
    let boxed = Rules::new(shape, set.without_regions(), None).ok()?;
    let mut grid = Solvers::new(&boxed).fill(&Grid::blank(shape), rng)?;
    let mut layout = RegionGrowth::boxes(shape);
    for round in 1..=MOST_ROUNDS {
        layout.stir(&grid, rng);
        let rules = layout.rules(set);
        grid = refill(&rules, &grid, rng)?;
        if round >= LEAST_ROUNDS && layout.is_irregular() {
            return Some((rules, grid));
        }
    }
    None
}

/// Fills as many digits anew as a short search can.
fn refill(rules: &Rules, grid: &Grid, rng: &mut ChaCha8Rng) -> Option<Grid> {
    let (shape, mut solver) = (rules.shape(), Solver::new(rules));
    let mut digits: Vec<Digit> = shape.digits().iter().collect();
    digits.shuffle(rng);
    (shape.size() / 4..shape.size())
        .step_by(2)
        .find_map(|kept| {
            let kept: DigitSet = digits[..kept].iter().copied().collect();
            let mut givens = grid.clone();
            for cell in givens.cells_mut() {
                cell.take_if(|digit| !kept.contains(*digit));
            }
            solver.fill(&givens, rng, short_search(shape)).ok()?
        })
}

fn short_search(shape: Shape) -> Budget {
    Budget::steps(4 * shape.cell_count() as u64)
}

struct RegionGrowth {
    shape: Shape,
    regions: Vec<CellSet>,
    region_of: Vec<usize>,
    neighbours: Vec<CellSet>,
}

impl RegionGrowth {
    fn boxes(shape: Shape) -> Self {
        let around = |cell| {
            shape
                .neighbours(cell)
                .map(|next| shape.index(next))
                .collect()
        };
        let region_of: Vec<usize> = shape.cells().map(|cell| shape.box_of(cell)).collect();
        let mut regions = vec![CellSet::EMPTY; shape.size()];
        (region_of.iter().enumerate()).for_each(|(cell, &region)| regions[region].insert(cell));
        Self {
            shape,
            regions,
            region_of,
            neighbours: shape.cells().map(around).collect(),
        }
    }

    fn rules(&self, set: RuleSet) -> Rules {
        let regions = Regions::from_keys(self.shape, &self.region_of).expect("trades keep sizes");
        Rules::new(self.shape, set, Some(regions)).expect("the order was checked")
    }

    fn stir(&mut self, grid: &Grid, rng: &mut ChaCha8Rng) {
        (0..self.shape.cell_count() * 12).for_each(|_| self.trade(grid, rng));
    }

    /// Tries to move a random cell into the region next door, in return for one with its digit.
    fn trade(&mut self, grid: &Grid, rng: &mut ChaCha8Rng) {
        let ours = rng.random_range(0..self.region_of.len());
        let home = self.region_of[ours];
        let Some(next_door) = pick(self.neighbours[ours] - self.regions[home], rng) else {
            return;
        };
        let away = self.region_of[next_door];
        let offers = self.regions[away].iter().filter(|&theirs| {
            grid.cells()[theirs] == grid.cells()[ours]
                && !(self.neighbours[theirs] & self.regions[home]).is_empty()
        });
        let Some(theirs) = pick(offers.collect(), rng) else {
            return;
        };
        let pair = CellSet::from_iter([ours, theirs]);
        let traded =
            [home, away].map(|old| (self.regions[old] | pair) - (self.regions[old] & pair));
        if traded.iter().all(|&region| self.is_shapely(region)) {
            [self.regions[home], self.regions[away]] = traded;
            self.region_of.swap(ours, theirs);
        }
    }

    /// Whether a region is one piece that the eye takes in: no snake, no comb, no plain line.
    fn is_shapely(&self, region: CellSet) -> bool {
        let size = self.shape.size();
        let links = (region.iter()).map(|cell| (self.neighbours[cell] & region).len());
        // A snake has `size - 1` joints, and each block of 2x2 cells adds one.
        let least_joints = size - 1 + size.saturating_sub(6).div_ceil(3);
        let (height, width) = self.extent(region);
        // Ends of one cell make a comb; only a 4x4 grid is short of shapes without the T.
        links.clone().sum::<usize>() / 2 >= least_joints
            && links.filter(|&count| count == 1).count() <= 2 + usize::from(size == 4)
            && height.max(width) <= (size / 2 + 1).min(7)
            && self.is_connected(region)
    }

    fn is_connected(&self, region: CellSet) -> bool {
        let mut frontier: CellSet = region.iter().take(1).collect();
        let mut rest = region - frontier;
        while !frontier.is_empty() {
            let around = frontier.iter().map(|cell| self.neighbours[cell]);
            frontier = around.fold(CellSet::EMPTY, |all, cells| all | cells) & rest;
            rest = rest - frontier;
        }
        rest.is_empty()
    }

    /// The rows and the columns that a region reaches into.
    fn extent(&self, region: CellSet) -> (usize, usize) {
        let cells = region.iter().map(|cell| self.shape.cell(cell));
        let (rows, columns) = cells.fold((0u16, 0u16), |(rows, columns), cell| {
            (rows | 1 << cell.row(), columns | 1 << cell.column())
        });
        (rows.count_ones() as usize, columns.count_ones() as usize)
    }

    /// Whether few regions are still rectangles, and no wall runs straight across the grid.
    fn is_irregular(&self) -> bool {
        let size = self.shape.size();
        let extents = self.regions.iter().map(|&region| self.extent(region));
        let rectangles = extents.filter(|(height, width)| height * width == size);
        let is_wall_after = |line: usize, (along, across): (usize, usize)| {
            let mut cells = (0..size).map(|at| line * across + at * along);
            cells.all(|cell| self.region_of[cell] != self.region_of[cell + across])
        };
        let is_cut = |line| is_wall_after(line, (1, size)) || is_wall_after(line, (size, 1));
        // Few layouts of a 4x4 grid have no such wall.
        rectangles.count() <= size.div_ceil(9) && (size == 4 || !(0..size - 1).any(is_cut))
    }
}

fn pick(cells: CellSet, rng: &mut ChaCha8Rng) -> Option<usize> {
    cells.iter().nth(rng.random_range(0..cells.len().max(1)))
}
