//! The candidates of a 9x9 grid with boxes, in nine vectors, and what follows from them.
//!
//! A vector is a place within a box, a lane is a box, and a bit is a digit:
//!
//! ```text
//!   the vector of a cell       its lane, 4 * band + stack       the bits of a lane
//!
//!   0 1 2 | 0 1 2 | 0 1 2        0 |  1 |  2 | -                - - - - - - - 9 8 7 6 5 4 3 2 1
//!   3 4 5 | 3 4 5 | 3 4 5        4 |  5 |  6 | -
//!   6 7 8 | 6 7 8 | 6 7 8        8 |  9 | 10 | -                `-` is always zero
//!   ------+-------+------        - |  - |  - | -
//!   0 1 2 | ...
//! ```
//!
//! So all nine boxes are examined at once by plain logic between the vectors. The three cells that
//! a box shares with a row or a column, a *triad*, are the union of three vectors, and the other
//! triads of that row or column are a turn of the lanes away.

use super::super::lanes::{LaneWords, Lanes};

const ALL: u16 = 0x1ff;

/// Every digit, in the lanes of the boxes that `boxes` has a bit for.
const fn in_boxes(boxes: u16) -> LaneWords {
    let mut words = LaneWords([0; 16]);
    let mut lane = 0;
    while lane < 16 {
        words.0[lane] = ALL * (boxes >> lane & 1);
        lane += 1;
    }
    words
}

pub(super) const EVERY_BOX: LaneWords = in_boxes(0b0111_0111_0111);

/// The vectors that a line runs through, its way, and its boxes.
pub(super) type VectorLine = ([usize; 3], Way, LaneWords);

pub(super) const DIAGONALS: [VectorLine; 2] = [
    ([0, 4, 8], Way::Falling, in_boxes(0b0100_0010_0001)),
    ([2, 4, 6], Way::Rising, in_boxes(0b0001_0010_0100)),
];

/// A way along the grid from box to box.
#[derive(Clone, Copy)]
pub(super) enum Way {
    Across,
    Down,
    Falling,
    Rising,
}

impl Way {
    /// Gives each box the lane of the next box this way, in a ring.
    #[inline(always)]
    pub(super) fn next<L: Lanes>(self, lanes: L) -> L {
        match self {
            Self::Across => lanes.turn_left(),
            Self::Down => lanes.turn_up(),
            Self::Falling => lanes.turn_left().turn_up(),
            Self::Rising => lanes.turn_left().turn_left().turn_up(),
        }
    }

    /// Gives each box the union of the other two this way.
    #[inline(always)]
    fn others<L: Lanes>(self, lanes: L) -> L {
        self.next(lanes | self.next(lanes))
    }

    /// Keeps the triads that can hold a digit while it stands once in each of three lines and once
    /// in each of three boxes. `triads[line]` has the candidates of that line, box by box.
    ///
    /// A triad can if the other two lines can take the other two boxes, in either order. That one
    /// test covers pointing, claiming, and what a placed digit removes from its line.
    #[inline(always)]
    fn possible<L: Lanes>(self, [a, b, c]: [L; 3]) -> [L; 3] {
        let [next_a, next_b, next_c] = [self.next(a), self.next(b), self.next(c)];
        [
            self.next(b & next_c | c & next_b),
            self.next(a & next_c | c & next_a),
            self.next(a & next_b | b & next_a),
        ]
    }
}

pub(super) const ROWS: [[usize; 3]; 3] = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
pub(super) const COLUMNS: [[usize; 3]; 3] = [[0, 3, 6], [1, 4, 7], [2, 5, 8]];

/// The nine vectors, under the classic rules and perhaps the diagonal and colour rules.
#[derive(Clone, Copy)]
pub(super) struct VectorBoard<L, const DIAGONAL: bool, const COLOR: bool>(pub(super) [L; 9]);

impl<L: Lanes, const DIAGONAL: bool, const COLOR: bool> VectorBoard<L, DIAGONAL, COLOR> {
    /// Removes candidates until nothing more follows. False if there is a contradiction.
    ///
    /// A sweep does the same work whatever it finds, so the processor has no branch to guess wrong.
    #[inline(always)]
    pub(super) fn settle(&mut self) -> bool {
        let mut before = L::splat(0);
        loop {
            self.clear_boxes();
            self.lock_lines(ROWS, Way::Across);
            self.lock_lines(COLUMNS, Way::Down);
            if COLOR {
                self.lock_colors(ROWS, Way::Across, Way::Down);
                self.lock_colors(COLUMNS, Way::Down, Way::Across);
            }
            if DIAGONAL {
                self.lock_diagonal(DIAGONALS[0]);
                self.lock_diagonal(DIAGONALS[1]);
            }
            if !self.place_hidden_singles() {
                return false;
            }
            // Lanes only shrink, so their sums tell whether any has changed.
            let mut sum = L::splat(0);
            for cell in self.0 {
                sum = sum.plus(cell);
            }
            if (sum ^ before).is_zero() {
                return true;
            }
            before = sum;
        }
    }

    /// Takes the digit of each solved cell from the rest of its box.
    #[inline(always)]
    fn clear_boxes(&mut self) {
        let mut solved = self.0;
        let mut placed = L::splat(0);
        for cell in &mut solved {
            *cell = *cell & cell.without_lowest_bit().zeros();
            placed = placed | *cell;
        }
        for (cell, solved) in self.0.iter_mut().zip(solved) {
            *cell = cell.without(placed) | solved;
        }
    }

    #[inline(always)]
    fn union(&self, [a, b, c]: [usize; 3]) -> L {
        self.0[a] | self.0[b] | self.0[c]
    }

    /// Sets rows, or columns, against boxes.
    #[inline(always)]
    fn lock_lines(&mut self, lines: [[usize; 3]; 3], along: Way) {
        let triads = [
            self.union(lines[0]),
            self.union(lines[1]),
            self.union(lines[2]),
        ];
        let possible = along.possible(triads);
        for line in 0..3 {
            for place in lines[line] {
                self.0[place] = self.0[place] & possible[line];
            }
        }
    }

    /// Sets rows, or columns, against colours. A colour is a vector, and three of them cross three
    /// lines just as three boxes do.
    #[inline(always)]
    fn lock_colors(&mut self, lines: [[usize; 3]; 3], along: Way, between: Way) {
        for places in lines {
            let mut triads = [self.0[places[0]], self.0[places[1]], self.0[places[2]]];
            for triad in &mut triads {
                *triad = *triad | along.others(*triad);
            }
            for (place, possible) in places.into_iter().zip(between.possible(triads)) {
                self.0[place] = self.0[place] & possible;
            }
        }
    }

    /// Sets a diagonal against its three boxes.
    #[inline(always)]
    fn lock_diagonal(&mut self, (places, along, boxes): VectorLine) {
        let boxes = L::load(&boxes);
        let mut beside = L::splat(0);
        for place in 0..9 {
            if !places.contains(&place) {
                beside = beside | self.0[place];
            }
        }
        let pointing = along.others(boxes.without(beside));
        let claiming = boxes.without(along.others(self.union(places)));
        for (place, cell) in self.0.iter_mut().enumerate() {
            *cell = cell.without(if places.contains(&place) {
                pointing
            } else {
                claiming
            });
        }
    }

    /// Solves each cell that is the last in its box for some digit. False if a box has no cell for
    /// a digit, or a cell has no digit.
    #[inline(always)]
    fn place_hidden_singles(&mut self) -> bool {
        let [mut once, mut twice, mut blank] = [L::splat(0); 3];
        for cell in self.0 {
            twice = twice | once & cell;
            once = once | cell;
            blank = blank | cell.zeros();
        }
        for cell in &mut self.0 {
            // A cell that is the last for two digits takes one, and the next sweep misses the other.
            let hidden = cell.without(twice);
            *cell = hidden
                .zeros()
                .select(*cell, hidden ^ hidden.without_lowest_bit());
        }
        (once.without(blank) ^ L::load(&EVERY_BOX)).is_zero()
    }
}
