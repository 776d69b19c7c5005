//! A solver to check the real ones against. It shares no code with them, and works the houses out
//! from the names of the rules.
//!
//! A solution is an exact cover: each cell, and each digit of each house, is a need that exactly
//! one placement meets. Each digit of two cells that only differ is met by one at most.

use std::collections::BTreeMap;

use sudoku_press::model::{Cell, Clue, ClueKind, Digit, Grid, Puzzle, Rule, Rules};

/// The number of solutions, or `limit` if there are that many or more.
pub fn count(puzzle: &Puzzle, limit: usize) -> usize {
    solutions(puzzle, limit).len()
}

/// Up to `limit` solutions.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Grid> {
    let mut cover = Cover::new(puzzle);
    let mut found = Vec::new();
    cover.search(&mut puzzle.givens().clone(), limit, &mut found);
    found
}

/// The names of the houses that a cell is in.
pub fn houses_of(rules: &Rules, cell: Cell) -> Vec<(&'static str, usize, usize)> {
    let size = rules.shape().size();
    let height = size.isqrt();
    let width = size / height;
    let (row, column) = (cell.row(), cell.column());
    let mut houses = vec![("row", row, 0), ("column", column, 0)];
    houses.push(match rules.regions() {
        Some(regions) => ("region", regions.label(cell) as usize, 0),
        None => ("box", row / height, column / width),
    });
    if rules.has(Rule::Diagonal) && row == column {
        houses.push(("falling", 0, 0));
    }
    if rules.has(Rule::Diagonal) && row + column == size - 1 {
        houses.push(("rising", 0, 0));
    }
    if rules.has(Rule::Color) {
        houses.push(("colour", row % height, column % width));
    }
    let in_window = |line| matches!(line, 1..=3 | 5..=7);
    if rules.has(Rule::Windoku) && in_window(row) && in_window(column) {
        houses.push(("window", row / 5, column / 5));
    }
    houses
}

pub fn must_differ(rules: &Rules, one: Cell, other: Cell) -> bool {
    let apart = one.row().abs_diff(other.row()) * one.column().abs_diff(other.column());
    let holds_both = |cage: &Clue| {
        cage.kind() == ClueKind::Cage && [one, other].iter().all(|it| cage.cells().contains(it))
    };
    rules.has(Rule::AntiKnight) && apart == 2
        || one != other && rules.clues().iter().any(holds_both)
}

struct Placement {
    cell: Cell,
    digit: Digit,
    needs: Vec<usize>,
    possible: bool,
}

#[derive(Default, Clone)]
struct Need {
    placements: Vec<usize>,
    left: usize,
    met: bool,
    /// How often it was a dead end. Trying such needs first keeps large grids quick.
    failures: usize,
    /// Two cells that differ may both lack a digit.
    is_optional: bool,
}

struct Cover {
    placements: Vec<Placement>,
    needs: Vec<Need>,
}

impl Cover {
    fn new(puzzle: &Puzzle) -> Self {
        let mut numbers = BTreeMap::new();
        let (mut placements, mut needs) = (Vec::new(), Vec::new());
        for cell in puzzle.shape().cells() {
            for digit in puzzle.shape().digits() {
                let houses = houses_of(puzzle.rules(), cell).into_iter();
                let names = houses.map(|house| (house, digit.get()));
                let names = names.chain([(("cell", cell.row(), cell.column()), 0)]);
                let mut number = |name| {
                    let next = numbers.len();
                    *numbers.entry(name).or_insert(next)
                };
                let mut met: Vec<usize> = names.map(&mut number).collect();
                let required = met.len();
                for other in puzzle
                    .shape()
                    .cells()
                    .filter(|&it| must_differ(puzzle.rules(), cell, it))
                {
                    let [first, second] =
                        [cell.min(other), cell.max(other)].map(|it| 16 * it.row() + it.column());
                    met.push(number((("pair", first, second), digit.get())));
                }
                needs.resize(numbers.len(), Need::default());
                met[required..]
                    .iter()
                    .for_each(|&need| needs[need].is_optional = true);
                if puzzle.givens().get(cell).is_none_or(|given| given == digit) {
                    for &need in &met {
                        needs[need].placements.push(placements.len());
                        needs[need].left += 1;
                    }
                    placements.push(Placement {
                        cell,
                        digit,
                        needs: met,
                        possible: true,
                    });
                }
            }
        }
        Self { placements, needs }
    }

    fn search(&mut self, grid: &mut Grid, limit: usize, found: &mut Vec<Grid>) {
        let open = self
            .needs
            .iter_mut()
            .filter(|need| !need.met && !need.is_optional);
        let urgency = |need: &&mut Need| match need.left {
            forced @ (0 | 1) => forced,
            left => 2 + (left << 24) / (need.failures + 1),
        };
        let Some(need) = open.min_by_key(urgency) else {
            return found.push(grid.clone());
        };
        need.failures += usize::from(need.left == 0);
        for choice in need.placements.clone() {
            let Placement {
                cell,
                digit,
                possible,
                ..
            } = self.placements[choice];
            if possible && found.len() < limit {
                grid.set(cell, Some(digit));
                let ruled_out = self.choose(choice);
                self.search(grid, limit, found);
                self.take_back(choice, ruled_out);
            }
        }
    }

    /// Meets the needs of a placement, and returns the placements that this rules out.
    fn choose(&mut self, choice: usize) -> Vec<usize> {
        let mut ruled_out = Vec::new();
        for need in self.placements[choice].needs.clone() {
            self.needs[need].met = true;
            for &rival in &self.needs[need].placements {
                if std::mem::take(&mut self.placements[rival].possible) {
                    ruled_out.push(rival);
                }
            }
        }
        for &need in ruled_out.iter().flat_map(|&r| &self.placements[r].needs) {
            self.needs[need].left -= 1;
        }
        ruled_out
    }

    fn take_back(&mut self, choice: usize, ruled_out: Vec<usize>) {
        for rival in ruled_out {
            self.placements[rival].possible = true;
            for &need in &self.placements[rival].needs {
                self.needs[need].left += 1;
            }
        }
        for &need in &self.placements[choice].needs {
            self.needs[need].met = false;
        }
    }
}

#[test]
fn it_counts_the_known_numbers_of_small_grids() {
    let four = Rules::classic("4".parse().unwrap());
    let diagonal = four.with(Rule::Diagonal).unwrap();
    let color = four.with(Rule::Color).unwrap();
    let knight = four.with(Rule::AntiKnight).unwrap();
    let counts = [four, diagonal, color, knight].map(|rules| count(&Puzzle::blank(rules), 1000));
    assert_eq!(counts, [288, 48, 168, 24]);
}
