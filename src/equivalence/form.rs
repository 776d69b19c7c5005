//! A puzzle stripped of the names of its houses, and written out in a chosen order of lines.

use std::ops::Range;

use crate::constraint::{Constraint, Relation};
use crate::model::{Cell, Digit, HouseKind, Puzzle, Rules};

/// Rows and columns together, at the largest size.
pub(super) const MAX_LINES: usize = 32;

/// What a cell holds, and what it belongs to besides its row and its column.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Content {
    /// 0 for an empty cell.
    pub(super) digit: u8,
    /// A bit for each house.
    pub(super) houses: u64,
}

/// A puzzle as lines that cross. Lines `0..size` are the rows, and the next `size` the columns.
pub(super) struct CrossingLines {
    pub(super) size: usize,
    pub(super) house_count: usize,
    pub(super) cells: Vec<Content>,
    rules: Rules,
}

impl CrossingLines {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let mut cells: Vec<Content> = (puzzle.givens().cells().iter())
            .map(|given| Content {
                digit: given.map_or(0, |digit| digit.get()),
                houses: 0,
            })
            .collect();
        let mut house_count = 0;
        let topology = puzzle.rules().topology();
        for house in topology.houses() {
            if !matches!(topology.kind(house), HouseKind::Row | HouseKind::Column) {
                (topology.members(house)).for_each(|cell| cells[cell].houses |= 1 << house_count);
                house_count += 1;
            }
        }
        Self {
            size: puzzle.shape().size(),
            house_count,
            cells,
            rules: puzzle.rules().clone(),
        }
    }

    pub(super) fn line_count(&self) -> usize {
        2 * self.size
    }

    /// The lines that cross this one.
    fn across(&self, line: usize) -> Range<usize> {
        match line < self.size {
            true => self.size..self.line_count(),
            false => 0..self.size,
        }
    }

    /// Whether every line holds every digit.
    pub(super) fn is_latin_square(&self) -> bool {
        let digits = |line| {
            self.across(line)
                .map(move |at| self.crossing(line, at).digit)
        };
        let held = |line| digits(line).fold(0u32, |held, digit| held | 1 << digit);
        (0..self.line_count()).all(|line| held(line) == (2 << self.size) - 2)
    }

    /// The cycles that take the digits of a line of a Latin square to those of a parallel one: how
    /// many there are of each length, in four bits each.
    pub(super) fn cycle_lengths(&self, a: usize, b: usize) -> u64 {
        let mut next = [0; 17];
        for at in self.across(a) {
            next[usize::from(self.crossing(a, at).digit)] = self.crossing(b, at).digit;
        }
        let mut lengths = 0;
        for start in 1..=self.size {
            let (mut digit, mut length) = (start, 0);
            while next[digit] != 0 {
                digit = std::mem::take(&mut next[digit]).into();
                length += 1;
            }
            if length > 0 {
                lengths += 1 << (4 * (length - 1));
            }
        }
        lengths
    }

    /// How many earlier parallel lines are the same as this one, cell for cell.
    pub(super) fn earlier_twins(&self, line: usize) -> usize {
        let is_twin = |&other: &usize| {
            (self.across(line)).all(|at| self.crossing(line, at) == self.crossing(other, at))
        };
        (line - line % self.size..line).filter(is_twin).count()
    }

    /// The cell where a row and a column cross, given in either order.
    fn crossing(&self, a: usize, b: usize) -> Content {
        self.cells[a.min(b) * self.size + a.max(b) - self.size]
    }

    /// The puzzle with its lines in this order. The first line, and those parallel to it, are rows.
    pub(super) fn arrange(&self, order: &[usize]) -> PuzzleForm {
        let form = self.relabelled(order, false);
        // Where digits have values, they can still be counted from the other end.
        match self.rules.traits().relabels {
            true => form,
            false => form.min(self.relabelled(order, true)),
        }
    }

    fn relabelled(&self, order: &[usize], is_reversed: bool) -> PuzzleForm {
        let is_parallel = |line: &&usize| (**line < self.size) == (order[0] < self.size);
        let (rows, columns): (Vec<usize>, Vec<usize>) = order.iter().partition(is_parallel);
        let mut form = PuzzleForm {
            digits: Vec::with_capacity(self.cells.len()),
            houses: vec![[0; 4]; self.house_count],
            others: self.others(&rows, &columns, is_reversed),
        };
        let (mut labels, mut last_label) = ([0; 17], 0);
        if !self.rules.traits().relabels {
            (1..=self.size).for_each(|it| {
                labels[it] = if is_reversed { self.size + 1 - it } else { it } as u8
            });
        }
        for &row in &rows {
            for &column in &columns {
                let (cell, at) = (self.crossing(row, column), form.digits.len());
                let label = &mut labels[usize::from(cell.digit)];
                if *label == 0 && cell.digit != 0 {
                    last_label += 1;
                    *label = last_label;
                }
                form.digits.push(*label);
                (cell.houses()).for_each(|house| form.houses[house][at / 64] |= 1 << (at % 64));
            }
        }
        form.houses.sort_unstable();
        form
    }

    /// The constraints that are no houses, with the lines in this order: each as its kind and its
    /// numbers, and all sorted.
    fn others(&self, rows: &[usize], columns: &[usize], is_reversed: bool) -> Vec<Vec<i32>> {
        // What each line adds to the place of a cell.
        let mut offsets = [0; MAX_LINES];
        for (position, (&row, &column)) in rows.iter().zip(columns).enumerate() {
            (offsets[row], offsets[column]) = (position * self.size, position);
        }
        let place = |cell: &Cell| (offsets[cell.row()] + offsets[self.size + cell.column()]) as i32;
        let index = |digit: Digit| {
            if is_reversed {
                self.size - 1 - digit.index()
            } else {
                digit.index()
            }
        };
        let listed = |mut numbers: Vec<i32>, more: &mut dyn Iterator<Item = i32>| {
            let start = numbers.len();
            numbers.extend(more);
            numbers[start..].sort_unstable();
            numbers
        };
        let numbers = |constraint: &Constraint| match constraint {
            Constraint::Distinct(cells, _) => listed(vec![0], &mut cells.iter().map(place)),
            Constraint::Allowed(cell, digits) => {
                vec![1, place(cell), digits.iter().map(|it| 1 << index(it)).sum()]
            }
            Constraint::Pair(cells, Relation(partners), _) => {
                let [first, second] = cells.each_ref().map(place);
                let mut numbers = vec![0; 3 + self.size];
                numbers[..3].copy_from_slice(&[2, first.min(second), first.max(second)]);
                for (one, others) in self.rules.shape().digits().iter().zip(partners) {
                    for other in *others {
                        let (earlier, later) = if first < second {
                            (one, other)
                        } else {
                            (other, one)
                        };
                        numbers[3 + index(earlier)] |= 1 << index(later);
                    }
                }
                numbers
            }
            Constraint::Sum(terms, total) => {
                let signs: i32 = terms.iter().map(|&(_, sign)| i32::from(sign)).sum();
                let total = if is_reversed {
                    (self.size as i32 + 1) * signs - total
                } else {
                    *total
                };
                listed(
                    vec![3, total],
                    &mut terms
                        .iter()
                        .map(|(cell, sign)| (1 + place(cell)) * i32::from(*sign)),
                )
            }
        };
        let mut all: Vec<_> = self.rules.topology().others().iter().map(numbers).collect();
        all.sort_unstable();
        all
    }

    /// The eight orders of lines that turn or mirror the grid.
    pub(super) fn rigid_orders(&self) -> impl Iterator<Item = Vec<usize>> {
        (0..8).map(move |way| {
            let lines = |first: usize, is_reversed: bool| {
                (0..self.size)
                    .map(move |at| first + if is_reversed { self.size - 1 - at } else { at })
            };
            let (down, across) = if way & 4 == 0 {
                (0, self.size)
            } else {
                (self.size, 0)
            };
            lines(down, way & 1 != 0)
                .chain(lines(across, way & 2 != 0))
                .collect()
        })
    }
}

impl Content {
    pub(super) fn houses(self) -> impl Iterator<Item = usize> {
        let mut rest = self.houses;
        std::iter::from_fn(move || {
            let house = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(house)
        })
    }
}

/// One arrangement of a puzzle. Puzzles that share a form are the same.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct PuzzleForm {
    /// Relabelled in order of appearance, if the rules allow that.
    digits: Vec<u8>,
    /// The cells of each house, as bits; sorted.
    houses: Vec<[u64; 4]>,
    others: Vec<Vec<i32>>,
}

impl PuzzleForm {
    /// The least form among the ways of turning and mirroring that leave the outline as it is.
    pub(super) fn of_overlapping(puzzle: &Puzzle) -> Self {
        let (shape, last) = (puzzle.shape(), puzzle.shape().extent() - 1);
        let turned = |way: usize| {
            let flip = |line: usize, bit: usize| if way & bit == 0 { line } else { last - line };
            let (mut labels, mut last_label) = ([0; 17], 0);
            let label = |cell: Cell| {
                let (row, column) = (flip(cell.row(), 1), flip(cell.column(), 2));
                let source = if way & 4 == 0 {
                    Cell::new(row, column)
                } else {
                    Cell::new(column, row)
                };
                let digit = shape
                    .contains(source)
                    .then(|| puzzle.givens().get(source))?
                    .map_or(0, Digit::get);
                let label = &mut labels[usize::from(digit)];
                if *label == 0 && digit != 0 {
                    last_label += 1;
                    *label = last_label;
                }
                Some(*label)
            };
            shape.cells().map(label).collect::<Option<Vec<u8>>>()
        };
        Self {
            digits: (0..8)
                .filter_map(turned)
                .min()
                .expect("one way changes nothing"),
            houses: Vec::new(),
            others: vec![
                puzzle
                    .rules()
                    .set()
                    .iter()
                    .map(|rule| rule as i32)
                    .collect(),
            ],
        }
    }
}
