//! Random kikagaku layouts, each with a solution.
//!
//! A layout starts as the boxes, and neighbouring regions trade cells. Many layouts have no
//! solution, and on a large grid or under more rules hardly any search can tell which. So the boxes
//! are filled first, and only cells with the same digit are traded: the grid stays a solution.
//! Between rounds of trading it is filled afresh under the regions, which offers new trades and
//! leaves no trace of the boxes.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::site::Site;
use crate::model::{CellSet, Digit, DigitSet, Grid, Regions, Rule, RuleSet, Rules, Shape};
use crate::solve::{Budget, Solver};

const ROUNDS: usize = 3;

/// Up to this size a search settles any layout at once, so cells are traded whatever they hold.
const LARGEST_FREE_SIZE: usize = 6;

/// Rules with a random layout, and a random solution; `None` if this attempt came to nothing.
pub(super) fn random(shape: Shape, set: RuleSet, rng: &mut ChaCha8Rng) -> Option<(Site, Grid)> {
    let mut rules = Rules::new(shape, set.without(Rule::Kikagaku), None).ok()?;
    let mut layout = Layout::boxes(&rules);
    let is_free = shape.size() <= LARGEST_FREE_SIZE;
    let mut grid = Grid::blank(shape);
    if !is_free {
        grid = Site::new(&rules).fill(&grid, rng)?;
    }
    for _ in 0..if is_free { 1 } else { ROUNDS } {
        (0..shape.cell_count() * 8).for_each(|_| layout.trade(&grid, rng));
        rules = Rules::new(shape, set, Some(layout.regions())).ok()?;
        grid = refill(&rules, &grid, rng)?;
    }
    layout.is_irregular().then(|| (Site::new(&rules), grid))
}

/// Fills as many digits anew as a short search can.
fn refill(rules: &Rules, grid: &Grid, rng: &mut ChaCha8Rng) -> Option<Grid> {
    let (shape, mut solver) = (rules.shape(), Solver::new(rules));
    let mut digits: Vec<Digit> = shape.digits().iter().collect();
    digits.shuffle(rng);
    let budget = Budget::steps(2 * shape.cell_count() as u64);
    (0..shape.size()).step_by(2).find_map(|kept| {
        let kept: DigitSet = digits[..kept].iter().copied().collect();
        let mut givens = grid.clone();
        for cell in givens.cells_mut() {
            cell.take_if(|digit| !kept.contains(*digit));
        }
        solver.fill(&givens, rng, budget).ok().flatten()
    })
}

struct Layout {
    shape: Shape,
    regions: Vec<CellSet>,
    region_of: Vec<usize>,
    neighbours: Vec<CellSet>,
}

impl Layout {
    fn boxes(rules: &Rules) -> Self {
        let shape = rules.shape();
        let around = |cell| {
            shape
                .neighbours(cell)
                .map(|next| shape.index(next))
                .collect()
        };
        Self {
            shape,
            regions: (rules.houses()[..shape.size()]
                .iter()
                .map(|house| house.set()))
            .collect(),
            region_of: shape.cells().map(|cell| shape.box_of(cell)).collect(),
            neighbours: shape.cells().map(around).collect(),
        }
    }

    fn regions(&self) -> Regions {
        Regions::from_keys(self.shape, &self.region_of).expect("trades keep the sizes")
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

    /// Whether a region is one piece that the eye takes in: no snake, and no plain row or column.
    fn is_shapely(&self, region: CellSet) -> bool {
        let size = self.shape.size();
        let joints = region
            .iter()
            .map(|cell| (self.neighbours[cell] & region).len());
        // A snake has `size - 1` joints, and each block of 2x2 cells adds one.
        let least_joints = size - 1 + (size.saturating_sub(6)).div_ceil(3);
        let (height, width) = self.extent(region);
        joints.sum::<usize>() / 2 >= least_joints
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

    /// Whether few regions are still rectangles.
    fn is_irregular(&self) -> bool {
        let size = self.shape.size();
        let extents = self.regions.iter().map(|&region| self.extent(region));
        extents
            .filter(|(height, width)| height * width == size)
            .count()
            <= size.div_ceil(9)
    }
}

fn pick(cells: CellSet, rng: &mut ChaCha8Rng) -> Option<usize> {
    cells.iter().collect::<Vec<_>>().choose(rng).copied()
}
