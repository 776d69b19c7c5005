//! The newspaper method.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use sudoku_press::logic::Heuristic::{self, HiddenSingles, NakedPairs, NakedSingles, NakedTuples};
use sudoku_press::logic::{Ending, Pass, passes};
use sudoku_press::model::{Cell, Puzzle, Shape};

use super::{BEYOND, dug};

fn puzzle(givens: &str) -> Puzzle {
    sudoku_press::format::parse_line(givens).unwrap()
}

#[test]
fn passes_keep_the_solution_and_account_for_every_cell() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for &shape in &Shape::ALL[..5] {
        let variants = crate::solve::variants(shape, &mut rng);
        for proven in variants.iter().filter_map(|rules| dug(rules, &mut rng)) {
            let report = passes(proven.puzzle(), Heuristic::ALL);
            for (cell, digit) in proven.solution().filled() {
                assert!(
                    report.grid.get(cell) == Some(digit) || report.candidates(cell).contains(digit)
                );
            }
            let filled = report.count(NakedSingles) + report.count(HiddenSingles);
            assert_eq!(
                proven.puzzle().givens().filled_count() + filled,
                report.grid.filled_count()
            );
            assert_eq!(report.ending == Ending::Solved, report.grid.is_full());
        }
    }
}

#[test]
fn a_tuple_of_six_is_cleared_and_pairs_alone_miss_it() {
    // The first six cells of row 1 see 7, 8 and 9, which leaves them 1 to 6.
    let givens = puzzle(&format!(".........789.........789...{}", ".".repeat(54)));
    let last = Cell::new(0, 8);
    assert_eq!(
        passes(&givens, &[NakedPairs]).candidates(last).to_string(),
        "123456789"
    );
    assert_eq!(
        passes(&givens, &[NakedTuples]).candidates(last).to_string(),
        "789"
    );
}

#[test]
fn only_the_chosen_heuristics_work() {
    let givens = puzzle("1.....2..3.....4");
    for chosen in [NakedSingles, HiddenSingles] {
        let report = passes(&givens, &[chosen]);
        for &heuristic in Heuristic::ALL {
            assert_eq!(
                report.count(heuristic),
                if heuristic == chosen { 12 } else { 0 }
            );
        }
    }
}

#[test]
fn a_pass_that_changes_nothing_is_the_last() {
    for givens in [BEYOND, &".".repeat(256)] {
        let report = passes(&puzzle(givens), Heuristic::ALL);
        assert_eq!(report.ending, Ending::Stuck);
        let idle = report
            .passes
            .iter()
            .position(|pass| *pass == Pass::default());
        assert_eq!(idle, Some(report.passes.len() - 1));
    }
}

#[test]
fn a_puzzle_without_a_solution_is_never_called_solved() {
    for givens in ["1134341221434321", "11..............", "12....3....4..1."] {
        assert_eq!(
            passes(&puzzle(givens), Heuristic::ALL).ending,
            Ending::Contradiction,
            "{givens}"
        );
    }
}
