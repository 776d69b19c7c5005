//! Marks that are being drawn from a solution.

use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::grid::{Cell, CellSet, Clue, ClueKind, ClueSeat, Grid, Shape};

pub(crate) struct Sketch<'a> {
    pub solution: &'a Grid,
    /// The groups of cells that a symmetric pattern has together.
    pub orbits: &'a [CellSet],
    /// Whether other rules draw on the grid too, so that fewer marks are wanted.
    pub is_shared: bool,
    pub rng: &'a mut ChaCha8Rng,
    pub clues: Vec<Clue>,
}

impl Sketch<'_> {
    pub(super) fn shape(&self) -> Shape {
        self.solution.shape()
    }

    pub(super) fn value(&self, cell: Cell) -> u8 {
        self.solution.get(cell).map_or(0, |digit| digit.get())
    }

    /// How many cells make up this share of the grid, or half of that on a shared one.
    pub(super) fn cells(&self, percent: usize) -> usize {
        self.shape().cell_count() * percent / if self.is_shared { 200 } else { 100 }
    }

    /// Draws paths that neither meet nor cross, until they cover so many cells. Each starts in a
    /// random cell, and takes random steps that `may_follow` the digits so far for as long as there
    /// are any. It is kept if it then `is_whole`.
    pub(super) fn paths(
        &mut self,
        (kind, cover): (ClueKind, usize),
        may_follow: impl Fn(&[u8], [Cell; 2], u8) -> bool,
        is_whole: impl Fn(&[u8]) -> bool,
    ) {
        const ROUNDS: usize = 12;
        let mut starts: Vec<Cell> = self.shape().cells().collect();
        starts.shuffle(self.rng);
        let drawn = self
            .clues
            .iter()
            .filter(|it| it.kind().seat() == ClueSeat::Along);
        let mut taken: Vec<Cell> = drawn.flat_map(Clue::cells).copied().collect();
        let enough = taken.len() + cover;
        for &start in starts.iter().cycle().take(ROUNDS * starts.len()) {
            if taken.len() >= enough {
                return;
            } else if taken.contains(&start) {
                continue;
            }
            let (mut path, mut digits) = (vec![start], vec![self.value(start)]);
            loop {
                let last = path[path.len() - 1];
                let is_open = |&next: &Cell| {
                    next.touches(last)
                        && !taken.contains(&next)
                        && !is_tangled(&path, next, &taken)
                        && may_follow(&digits, [last, next], self.value(next))
                };
                let open: Vec<Cell> = self.shape().cells().filter(is_open).collect();
                let Some(&next) = open.choose(self.rng) else {
                    break;
                };
                path.push(next);
                digits.push(self.value(next));
            }
            if is_whole(&digits) {
                taken.extend(&path);
                self.clues.push(Clue::new(kind, path));
            }
        }
    }
}

/// Whether a step would return to its path, turn sharply, or squeeze between two cells of another.
fn is_tangled(path: &[Cell], next: Cell, taken: &[Cell]) -> bool {
    let last = path[path.len() - 1];
    let passed = [
        Cell::new(last.row(), next.column()),
        Cell::new(next.row(), last.column()),
    ];
    path.contains(&next)
        || path.len() > 1 && path[path.len() - 2].is_beside(next)
        || !last.is_beside(next)
            && passed
                .iter()
                .all(|it| taken.contains(it) || path.contains(it))
}
