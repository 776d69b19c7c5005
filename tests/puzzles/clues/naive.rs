//! A solver for cages and marks to check the real one against. It tests each digit by the
//! definitions of the rules, and shares no code with the constraints.

use sudoku_press::model::{Cell, Clue, ClueKind, Puzzle, Rule};

use crate::naive::{houses_of, must_differ};

/// The number of solutions, or `limit` if there are that many or more.
pub fn count(puzzle: &Puzzle, limit: usize) -> usize {
    let (rules, size) = (puzzle.rules(), puzzle.shape().size());
    let cells: Vec<Cell> = puzzle.shape().cells().collect();
    let index = |cell: &Cell| cell.row() * size + cell.column();
    let houses: Vec<_> = cells.iter().map(|&cell| houses_of(rules, cell)).collect();
    let sees = |a: usize, b: usize| {
        a != b
            && (houses[a].iter().any(|it| houses[b].contains(it))
                || must_differ(rules, cells[a], cells[b]))
    };
    let mut tests: Vec<Vec<Test>> = vec![Vec::new(); cells.len()];
    let mut add = |test: Test| {
        test.cells
            .clone()
            .into_iter()
            .for_each(|cell| tests[cell].push(test.clone()))
    };
    for clue in rules.clues() {
        add(Test {
            cells: clue.cells().iter().map(index).collect(),
            says: Ok(clue.clone()),
        });
    }
    for (rule, kinds) in [
        (Rule::Consecutive, &[ClueKind::Bar][..]),
        (Rule::Kropki, &[ClueKind::White, ClueKind::Black]),
        (Rule::Xv, &[ClueKind::X, ClueKind::V]),
    ] {
        for (a, b) in cells.iter().flat_map(|a| cells.iter().map(move |b| (a, b))) {
            let is_side = a < b && a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
            let is_marked = |it: &Clue| kinds.contains(&it.kind()) && it.cells() == [*a, *b];
            if rules.has(rule) && is_side && !rules.clues().iter().any(is_marked) {
                add(Test {
                    cells: vec![index(a), index(b)],
                    says: Err(kinds),
                });
            }
        }
    }
    let mut search = Search {
        size: size as u32,
        peers: (0..cells.len())
            .map(|a| (0..cells.len()).filter(|&b| sees(a, b)).collect())
            .collect(),
        tests,
        digits: vec![0; cells.len()],
        failures: vec![1; cells.len()],
    };
    for (cell, digit) in puzzle.givens().filled() {
        if !search.fits(index(&cell), digit.get().into()) {
            return 0;
        }
        search.digits[index(&cell)] = digit.get().into();
    }
    search.count(limit)
}

/// A clue, or else the kinds of mark of which none is true.
#[derive(Clone)]
struct Test {
    cells: Vec<usize>,
    says: Result<Clue, &'static [ClueKind]>,
}

fn is_true(kind: ClueKind, a: u32, b: u32) -> bool {
    match kind {
        ClueKind::Bar | ClueKind::White => a + 1 == b || b + 1 == a,
        ClueKind::Black => a == 2 * b || b == 2 * a,
        ClueKind::X => a + b == 10,
        ClueKind::V => a + b == 5,
        ClueKind::Greater => a > b,
        other => panic!("{other} is not between neighbours"),
    }
}

impl Test {
    /// Whether it can still hold. An empty cell is 0.
    fn allows(&self, digits: &[u32], size: u32) -> bool {
        let empty = digits.iter().filter(|&&it| it == 0).count() as u32;
        let sum: u32 = digits.iter().sum();
        let clue = match &self.says {
            Ok(clue) => clue,
            Err(kinds) => {
                return empty > 0 || !kinds.iter().any(|&it| is_true(it, digits[0], digits[1]));
            }
        };
        match clue.kind() {
            ClueKind::Odd => digits[0] % 2 == 1,
            ClueKind::Even => digits[0].is_multiple_of(2),
            ClueKind::Cage => {
                let unused = || (1..=size).filter(|it| !digits.contains(it));
                let least: u32 = unused().take(empty as usize).sum();
                let most: u32 = unused().rev().take(empty as usize).sum();
                unused().count() as u32 == size + empty - digits.len() as u32
                    && clue
                        .sum()
                        .is_none_or(|it| (sum + least..=sum + most).contains(&it))
            }
            ClueKind::Thermo => {
                let room = digits.iter().try_fold(0, |below, &it| {
                    if it == 0 {
                        Some(below + 1)
                    } else {
                        (it > below).then_some(it)
                    }
                });
                room.is_some_and(|it| it <= size)
            }
            ClueKind::Arrow => match (digits[0], sum - digits[0]) {
                (0, shaft) => shaft + empty - 1 <= size,
                (circle, shaft) => shaft + empty <= circle && (empty > 0 || shaft == circle),
            },
            kind => {
                let each = |digit: u32| if digit == 0 { 1..=size } else { digit..=digit };
                each(digits[0]).any(|a| each(digits[1]).any(|b| is_true(kind, a, b)))
            }
        }
    }
}

struct Search {
    size: u32,
    peers: Vec<Vec<usize>>,
    tests: Vec<Vec<Test>>,
    digits: Vec<u32>,
    /// How often each cell was a dead end. Trying such cells first keeps it quick.
    failures: Vec<usize>,
}

impl Search {
    fn fits(&self, cell: usize, digit: u32) -> bool {
        self.peers[cell]
            .iter()
            .all(|&peer| self.digits[peer] != digit)
            && self.tests[cell].iter().all(|test| {
                let mut digits = [0; 10];
                (digits.iter_mut().zip(&test.cells))
                    .for_each(|(it, &at)| *it = if at == cell { digit } else { self.digits[at] });
                test.allows(&digits[..test.cells.len()], self.size)
            })
    }

    fn count(&mut self, limit: usize) -> usize {
        let (mut best, mut least) = (None, usize::MAX);
        for cell in (0..self.digits.len()).filter(|&cell| self.digits[cell] == 0) {
            let options = (1..=self.size).filter(|&it| self.fits(cell, it)).count();
            let urgency = if options < 2 {
                0
            } else {
                (options << 24) / self.failures[cell]
            };
            if urgency < least {
                (best, least) = (Some(cell), urgency);
            }
            if options < 2 {
                break;
            }
        }
        let Some(cell) = best else { return 1 };
        let (options, mut found) = (
            (1..=self.size)
                .filter(|&it| self.fits(cell, it))
                .collect::<Vec<_>>(),
            0,
        );
        self.failures[cell] += usize::from(options.is_empty());
        for digit in options {
            if found < limit {
                self.digits[cell] = digit;
                found += self.count(limit - found);
            }
        }
        self.digits[cell] = 0;
        found
    }
}
