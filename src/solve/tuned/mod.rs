//! The tuned search, for 9x9 grids with boxes: classic, diagonal and colour.
//!
//! It only counts, and keeps one solution. It gives up on the rare grid that leads it astray,
//! which the general search then takes over.

mod board;

use self::board::{COLUMNS, DIAGONALS, EVERY_BOX, ROWS, VectorBoard, VectorLine, Way};
use super::lanes::{Instructions, Kernel, LaneWords, Lanes};
use crate::model::{Digit, Grid, HouseKind, Rules, Shape};

/// The guesses after which it gives up. The hardest known puzzles take a few hundred.
const PATIENCE: u32 = 5_000;

/// The vector and the lane of each cell.
const HOMES: [(usize, usize); 81] = {
    let mut homes = [(0, 0); 81];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        homes[index] = (row % 3 * 3 + column % 3, row / 3 * 4 + column / 3);
        index += 1;
    }
    homes
};

/// The candidates of a cell, by its given or 0.
const CANDIDATES: [u16; 16] = [0x1ff, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];

const LANE_NUMBERS: LaneWords = LaneWords([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);

type Stored = [LaneWords; 9];

pub(super) struct Tuned {
    /// Whether there are diagonals, and whether there are colours.
    extras: [bool; 2],
    instructions: Instructions,
    /// The other side of each open guess.
    untried: Vec<Stored>,
    solution: Stored,
}

impl Tuned {
    /// The search for these rules, if they are its own.
    pub(super) fn new(rules: &Rules, instructions: Instructions) -> Option<Self> {
        let topology = rules.topology();
        let has = |kind| {
            topology
                .houses()
                .rev()
                .any(|house| topology.kind(house) == kind)
        };
        let extras = match topology.houses().len() {
            27 => [false; 2],
            _ => [HouseKind::Diagonal, HouseKind::Color].map(has),
        };
        let is_own = rules.shape() == Shape::NINE
            && topology.kind(0) == HouseKind::Box
            && topology.others().is_empty()
            && topology.houses().len()
                == 27 + 2 * usize::from(extras[0]) + 9 * usize::from(extras[1]);
        is_own.then(|| Self {
            extras,
            instructions,
            untried: Vec::new(),
            solution: Stored::default(),
        })
    }

    /// Counts up to `limit` the solutions that lack the `barred` digit in its cell, or gives up.
    pub(super) fn count(
        &mut self,
        givens: &Grid,
        barred: Option<(usize, Digit)>,
        limit: u64,
    ) -> Option<u64> {
        let mut start = [EVERY_BOX; 9];
        for (given, (vector, lane)) in givens.cells()[..81].iter().zip(HOMES) {
            start[vector].0[lane] = CANDIDATES[usize::from(given.map_or(0, Digit::get) & 15)];
        }
        if let Some((index, digit)) = barred {
            let (vector, lane) = HOMES[index];
            start[vector].0[lane] &= !(1 << digit.index());
        }
        let (instructions, start) = (self.instructions, &mut start);
        match self.extras {
            [false, false] => instructions.run(CountingTask::<false, false>(self, start, limit)),
            [false, true] => instructions.run(CountingTask::<false, true>(self, start, limit)),
            [true, false] => instructions.run(CountingTask::<true, false>(self, start, limit)),
            [true, true] => instructions.run(CountingTask::<true, true>(self, start, limit)),
        }
    }

    /// The last solution that was counted.
    pub(super) fn solution(&self) -> Grid {
        let mut grid = Grid::blank(Shape::NINE);
        for (cell, (vector, lane)) in grid.cells_mut().iter_mut().zip(HOMES) {
            let index = self.solution[vector].0[lane].trailing_zeros();
            *cell = Some(Digit::from_index(index as usize));
        }
        grid
    }
}

/// A search, the board to start from, and the count at which to stop.
struct CountingTask<'a, const DIAGONAL: bool, const COLOR: bool>(
    &'a mut Tuned,
    &'a mut Stored,
    u64,
);

impl<const DIAGONAL: bool, const COLOR: bool> Kernel for CountingTask<'_, DIAGONAL, COLOR> {
    type Output = Option<u64>;

    #[inline(always)]
    fn run<L: Lanes>(self) -> Option<u64> {
        let Self(search, stored, limit) = self;
        search.untried.clear();
        let (mut count, mut patience) = (0, PATIENCE);
        while count < limit {
            let mut board = VectorBoard::<L, DIAGONAL, COLOR>([L::splat(0); 9]);
            for (cell, words) in board.0.iter_mut().zip(&*stored) {
                *cell = L::load(words);
            }
            if board.settle() {
                for (words, cell) in stored.iter_mut().zip(board.0) {
                    *words = cell.store();
                }
                if let Some((vector, lane)) = best_guess(&board.0, DIAGONAL) {
                    patience = patience.checked_sub(1)?;
                    split::<L>(stored, vector, lane, &mut search.untried);
                    continue;
                }
                search.solution = *stored;
                count += 1;
            }
            let Some(untried) = search.untried.pop() else {
                break;
            };
            *stored = untried;
        }
        Some(count)
    }
}

/// Gives a cell its lowest candidate, and keeps for later the board on which it has the others.
#[inline(always)]
fn split<L: Lanes>(board: &mut Stored, vector: usize, lane: u16, untried: &mut Vec<Stored>) {
    let cells = L::load(&board[vector]);
    let chosen = L::load(&LANE_NUMBERS).equals(L::splat(lane));
    let others = cells.without_lowest_bit();
    untried.push_mut(*board)[vector] = chosen.select(others, cells).store();
    board[vector] = cells.without(others & chosen).store();
}

/// The vector and lane of the cell to guess in, unless all are solved: one with two candidates,
/// or else three, and among those the one with the most unsolved cells in its houses.
#[inline(always)]
fn best_guess<L: Lanes>(cells: &[L; 9], diagonal: bool) -> Option<(usize, u16)> {
    // From the top bit down: two candidates at most, three at most, the company, the vector.
    let mut best = L::splat(0);
    for (vector, company) in company(cells, diagonal).into_iter().enumerate() {
        let past_one = cells[vector].without_lowest_bit();
        let past_two = past_one.without_lowest_bit();
        let key = past_two.zeros() & L::splat(1 << 15)
            | past_two.without_lowest_bit().zeros() & L::splat(1 << 14)
            | company
            | L::splat(vector as u16);
        best = best.max(key.without(past_one.zeros()));
    }
    let key = best.greatest();
    let lane = best.equals(L::splat(key)).flag_bits().trailing_zeros();
    (key != 0).then_some((usize::from(key & 15), lane as u16))
}

/// For each cell, 16 times the unsolved cells in its box, its lines and its diagonals.
#[inline(always)]
fn company<L: Lanes>(cells: &[L; 9], diagonal: bool) -> [L; 9] {
    let mut unsolved = *cells;
    let mut in_box = L::splat(0);
    for cell in &mut unsolved {
        *cell = L::splat(16).without(cell.without_lowest_bit().zeros());
        in_box = in_box.plus(*cell);
    }
    let mut company = [in_box; 9];
    for line in 0..3 {
        add_line(
            &mut company,
            &unsolved,
            (ROWS[line], Way::Across, EVERY_BOX),
        );
        add_line(
            &mut company,
            &unsolved,
            (COLUMNS[line], Way::Down, EVERY_BOX),
        );
    }
    if diagonal {
        add_line(&mut company, &unsolved, DIAGONALS[0]);
        add_line(&mut company, &unsolved, DIAGONALS[1]);
    }
    company
}

/// Adds to each cell of a line the sum of `values` along it.
#[inline(always)]
fn add_line<L: Lanes>(sums: &mut [L; 9], values: &[L; 9], ([a, b, c], along, boxes): VectorLine) {
    let triad = values[a].plus(values[b]).plus(values[c]);
    let whole = triad.plus(along.next(triad.plus(along.next(triad))));
    for place in [a, b, c] {
        sums[place] = sums[place].plus(whole & L::load(&boxes));
    }
}
