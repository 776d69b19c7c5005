//! Repeats in disguise, against orbits that are worked out move by move.

use std::collections::{BTreeSet, HashMap};

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sudoku_press::equivalence::{Answers, Repeats, are_equivalent};
use sudoku_press::generate::{Generator, Order};
use sudoku_press::model::{Cell, Digit, Grid, Puzzle, Regions, Rule, RuleSet, Rules, Shape};
use sudoku_press::solve::prove;

const LAYOUT: &str =
    "rrrrvvvvg brbrrvggg brbrovvvg bbbbovggg blooooogp llldopppp ldddoypyp llldyypyp lddddyyyy";

/// Where each row and each column goes, after a transposition or none.
#[derive(Clone)]
struct Move {
    transpose: bool,
    rows: Vec<usize>,
    columns: Vec<usize>,
}

impl Move {
    fn cell(&self, cell: Cell) -> Cell {
        let (mut row, mut column) = (cell.row(), cell.column());
        if self.transpose {
            (row, column) = (column, row);
        }
        Cell::new(self.rows[row], self.columns[column])
    }

    fn keeps(&self, rules: &Rules) -> bool {
        let houses = |place: &dyn Fn(Cell) -> Cell| -> BTreeSet<BTreeSet<Cell>> {
            let cells = |cells: &[Cell]| cells.iter().map(|&cell| place(cell)).collect();
            rules.houses().iter().map(|h| cells(h.cells())).collect()
        };
        houses(&|cell| cell) == houses(&|cell| self.cell(cell))
    }

    /// Moves the givens, and the regions with them.
    fn apply(&self, puzzle: &Puzzle) -> Puzzle {
        let (shape, rules) = (puzzle.shape(), puzzle.rules());
        let mut givens = Grid::blank(shape);
        for (cell, digit) in puzzle.givens().filled() {
            givens.set(self.cell(cell), Some(digit));
        }
        let regions = rules.regions().map(|regions| {
            let mut labels: Vec<_> = (shape.cells())
                .map(|cell| (self.cell(cell), regions.label(cell)))
                .collect();
            labels.sort();
            Regions::new(shape, labels.into_iter().map(|(_, label)| label)).unwrap()
        });
        Puzzle::new(Rules::new(shape, rules.set(), regions).unwrap(), givens).unwrap()
    }
}

/// Simple reorderings of lines: swaps of two lines, of two blocks or of two places in every block,
/// each also with its mirror image, and the exchange of block with place.
fn line_moves(shape: Shape) -> BTreeSet<Vec<usize>> {
    let size = shape.size();
    let table = |to: &dyn Fn(usize) -> usize| (0..size).map(to).collect::<Vec<_>>();
    let mut moves = BTreeSet::from([table(&|line| size - 1 - line)]);
    for (a, b) in (0..size).flat_map(|a| (a..size).map(move |b| (a, b))) {
        let swap = |x: usize| {
            [(a, b), (b, a), (x, x)]
                .iter()
                .find(|p| p.0 == x)
                .unwrap()
                .1
        };
        let mirrored = |x: usize| size - 1 - swap(size - 1 - x);
        moves.extend([table(&swap), table(&|line| mirrored(swap(line)))]);
        for block in [shape.box_height(), shape.box_width()] {
            moves.insert(table(&|line| line % block * (size / block) + line / block));
            if b < block {
                moves.insert(table(&|line| line / block * block + swap(line % block)));
            }
            if b < size / block {
                moves.insert(table(&|line| swap(line / block) * block + line % block));
            }
        }
    }
    moves
}

/// Moves that keep the rules, enough to reach every other such move.
fn moves_keeping(rules: &Rules) -> Vec<Move> {
    let size = rules.shape().size();
    let still: Vec<usize> = (0..size).collect();
    let mut moves = Vec::new();
    for lines in line_moves(rules.shape()) {
        for (rows, columns) in [(&lines, &still), (&still, &lines), (&lines, &lines)] {
            moves.push(Move {
                transpose: false,
                rows: rows.clone(),
                columns: columns.clone(),
            });
        }
    }
    moves.push(Move {
        transpose: true,
        rows: still.clone(),
        columns: still,
    });
    moves.retain(|step| step.keeps(rules));
    moves
}

fn relabelled(puzzle: &Puzzle, rng: &mut ChaCha8Rng) -> Puzzle {
    let mut digits: Vec<Digit> = puzzle.shape().digits().iter().collect();
    digits.shuffle(rng);
    let cells = puzzle.givens().cells().iter();
    let cells = cells.map(|cell| cell.map(|digit| digits[usize::from(digit.get()) - 1]));
    let givens = Grid::from_cells(cells.collect()).unwrap();
    Puzzle::new(puzzle.rules().clone(), givens).unwrap()
}

/// A share of the most symmetric full grid, in which each row is a shift of the first.
fn patterned(rules: &Rules, share: f64, rng: &mut ChaCha8Rng) -> Puzzle {
    let shape = rules.shape();
    let cells = shape.cells().map(|cell| {
        let (band, within) = (
            cell.row() / shape.box_height(),
            cell.row() % shape.box_height(),
        );
        let value = (within * shape.box_width() + band + cell.column()) % shape.size();
        Digit::new(value as u8 + 1).filter(|_| rng.random_bool(share))
    });
    Puzzle::new(rules.clone(), Grid::from_cells(cells.collect()).unwrap()).unwrap()
}

fn rules(size: usize, set: &[Rule]) -> Rules {
    let set = RuleSet::from_iter(set.iter().copied());
    Rules::new(Shape::new(size).unwrap(), set, None).unwrap()
}

#[test]
fn every_disguise_is_seen_through_from_blank_to_full() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for rules in [
        rules(8, &[]),
        rules(9, &[]),
        rules(9, &[Rule::Diagonal]),
        rules(9, &[Rule::Color]),
        rules(9, &[Rule::Windoku]),
        rules(12, &[Rule::Diagonal, Rule::Color]),
        rules(16, &[]),
    ] {
        let moves = moves_keeping(&rules);
        for share in [0.0, 0.02, 0.05, 0.1, 0.3, 0.97, 1.0] {
            let puzzle = patterned(&rules, share, &mut rng);
            let disguise = (0..40).fold(relabelled(&puzzle, &mut rng), |so_far, _| {
                moves.choose(&mut rng).unwrap().apply(&so_far)
            });
            assert!(are_equivalent(&puzzle, &disguise), "{puzzle:?}");
        }
    }
}

#[test]
fn the_classes_of_all_pairs_of_givens_are_their_orbits() {
    for rules in [
        rules(8, &[]),
        rules(9, &[Rule::Diagonal]),
        rules(9, &[Rule::Color]),
        rules(9, &[Rule::Windoku]),
    ] {
        let (shape, moves) = (rules.shape(), moves_keeping(&rules));
        let pairs = shape
            .cells()
            .flat_map(|a| shape.cells().map(move |b| (a, b)));
        let mut first_of_orbit = HashMap::new();
        let mut repeats = Repeats::default();
        for (index, (a, b)) in pairs.filter(|(a, b)| a < b).enumerate() {
            let expected = first_of_orbit.get(&(a, b)).copied();
            let mut frontier = Vec::from_iter(expected.is_none().then_some((a, b)));
            while let Some((a, b)) = frontier.pop() {
                if first_of_orbit.insert((a.min(b), a.max(b)), index).is_none() {
                    frontier.extend(moves.iter().map(|step| (step.cell(a), step.cell(b))));
                }
            }
            let mut givens = Grid::blank(shape);
            givens.set(a, Digit::new(1));
            givens.set(b, Digit::new(2));
            let puzzle = Puzzle::new(rules.clone(), givens).unwrap();
            assert_eq!(repeats.insert(&puzzle), expected, "{puzzle:?}");
        }
    }
}

#[test]
fn regions_must_move_with_the_givens() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let rules = Rules::new(Shape::NINE, RuleSet::CLASSIC, LAYOUT.parse().ok()).unwrap();
    let puzzle = patterned(&rules, 0.3, &mut rng);
    let mut shuffle = Move {
        transpose: true,
        rows: (0..9).collect(),
        columns: (0..9).collect(),
    };
    shuffle.rows.shuffle(&mut rng);
    shuffle.columns.shuffle(&mut rng);
    let moved = relabelled(&shuffle.apply(&puzzle), &mut rng);
    assert!(are_equivalent(&puzzle, &moved));
    let in_the_old_regions = Puzzle::new(rules, moved.givens().clone()).unwrap();
    assert!(!are_equivalent(&puzzle, &in_the_old_regions));
}

#[test]
fn other_rules_or_one_other_digit_make_another_puzzle() {
    let puzzle = patterned(&rules(9, &[]), 0.4, &mut ChaCha8Rng::seed_from_u64(3));
    let diagonal = Puzzle::new(rules(9, &[Rule::Diagonal]), puzzle.givens().clone()).unwrap();
    assert!(!are_equivalent(&puzzle, &diagonal));
    let changed = puzzle.givens().to_string().replacen('1', "2", 1);
    assert!(!are_equivalent(&puzzle, &changed.parse().unwrap()));
}

#[test]
fn at_small_sizes_only_exact_copies_count() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for size in [4, 6] {
        let puzzle = patterned(&rules(size, &[]), 0.7, &mut rng);
        let disguise = relabelled(&puzzle, &mut rng);
        let mut repeats = Repeats::default();
        assert_eq!(repeats.insert(&puzzle), None);
        assert_eq!(repeats.insert(&puzzle), Some(0));
        assert_eq!(repeats.insert(&disguise), None);
        assert_eq!(repeats.find(&disguise), Some(2));
        assert!(!are_equivalent(&puzzle, &disguise));
    }
}

/// The solved grid of a new puzzle, as a puzzle.
fn solved(rules: &Rules, seed: u64) -> Puzzle {
    let mut order = Order::default();
    (order.shape, order.rules) = (rules.shape(), rules.set());
    order.layout = rules.regions().cloned();
    let proven = Generator::new(&order, seed)
        .unwrap()
        .watch(|_| Ok(()))
        .unwrap();
    Puzzle::new(rules.clone(), proven.solution().clone()).unwrap()
}

#[test]
fn an_answer_counts_from_6x6_and_at_9x9_in_disguise() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for (rules, exact, disguised) in [
        (rules(4, &[]), None, None),
        (rules(6, &[]), Some(0), None),
        (rules(8, &[]), Some(0), None),
        (rules(9, &[]), Some(0), Some(0)),
        (rules(9, &[Rule::Diagonal]), Some(0), Some(0)),
        (rules(9, &[Rule::Color]), Some(0), Some(0)),
        (rules(9, &[Rule::Windoku]), Some(0), Some(0)),
        (rules(12, &[]), Some(0), None),
    ] {
        let moves = moves_keeping(&rules);
        for seed in 0..6 {
            let (grid, mut answers) = (solved(&rules, seed), Answers::default());
            assert_eq!(answers.insert(&prove(&grid).unwrap()), None);
            let disguise = (0..40).fold(relabelled(&grid, &mut rng), |so_far, _| {
                moves.choose(&mut rng).unwrap().apply(&so_far)
            });
            let mut givens = grid.givens().clone();
            givens.set(Cell::new(0, 0), None);
            let puzzle = Puzzle::new(rules.clone(), givens).unwrap();
            let found = |puzzle| answers.find(&prove(puzzle).unwrap());
            assert_eq!(
                (found(&puzzle), found(&disguise)),
                (exact, disguised),
                "{rules}"
            );
            assert_eq!(found(&solved(&rules, seed + 100)), None);
            assert!(!are_equivalent(&grid, &puzzle));
        }
    }
}

#[test]
fn the_same_digits_are_one_answer_under_any_rules() {
    let diagonal = solved(&rules(9, &[Rule::Diagonal]), 1);
    let mut answers = Answers::default();
    answers.insert(&prove(&diagonal).unwrap());
    let classic = Puzzle::classic(diagonal.givens().clone());
    assert_eq!(answers.find(&prove(&classic).unwrap()), Some(0));
}
