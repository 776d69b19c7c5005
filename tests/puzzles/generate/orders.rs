//! Each part of an order.

use std::collections::HashSet;

use sudoku_press::equivalence::Repeats;
use sudoku_press::generate::Symmetry;
use sudoku_press::logic::Level;
use sudoku_press::model::Puzzle;

use super::checked;

const LAYOUT: &str =
    "rrrrvvvvgbrbrrvgggbrbrovvvgbbbbovgggblooooogpllldoppppldddoypypllldyypyplddddyyyy";

#[test]
fn every_level_comes_under_every_rule() {
    for rules in ["classic", "diagonal", "color", "kikagaku", "windoku"] {
        for level in Level::ALL {
            checked(&format!("{rules} {level}"), 1, 1);
        }
    }
}

#[test]
fn a_beginners_variant_still_needs_each_rule() {
    for rules in [
        "diagonal color",
        "diagonal kikagaku",
        "color windoku",
        "size=4 color",
    ] {
        checked(&format!("{rules} beginner"), 2, 8);
    }
}

#[test]
fn every_symmetry_is_kept_at_odd_and_even_sizes() {
    for symmetry in Symmetry::ALL {
        for rest in ["size=6 easy", "medium", "size=8 beginner"] {
            checked(&format!("symmetry={symmetry} {rest}"), 3, 2);
        }
    }
}

#[test]
fn numbers_of_givens_are_met_from_above_and_from_below() {
    for words in [
        "givens=24..28",
        "givens=30",
        "givens=80",
        "givens=22 symmetry=none",
        "givens=33 symmetry=four-fold",
        "givens=40..42 hard",
        "givens=25..26 easy",
        "givens=60..70 beginner",
    ] {
        checked(words, 4, 3);
    }
}

#[test]
fn a_minimal_puzzle_has_no_given_to_spare() {
    for words in ["", "easy", "hard", "diagonal", "size=4", "givens=26"] {
        checked(&format!("minimal {words}"), 5, 2);
    }
}

#[test]
fn ratings_and_techniques_are_met() {
    for words in [
        "rating=3.0..4.0",
        "rating=1.0",
        "rating=2.3",
        "extreme rating=7.6..8.4",
        "technique=x-wing",
        "technique=naked-pair expert",
        "technique=direct-pointing",
        "technique=intersection windoku",
    ] {
        checked(words, 6, 2);
    }
}

#[test]
fn a_given_layout_is_used_and_random_ones_differ() {
    checked(&format!("layout={LAYOUT} medium"), 7, 3);
    let random = checked("kikagaku easy", 7, 10);
    let layouts = random.iter().map(|made| made.proven.puzzle().rules());
    assert_eq!(layouts.collect::<HashSet<_>>().len(), 10);
}

#[test]
fn no_solution_is_a_shuffle_of_another() {
    let mut grids = Repeats::default();
    for made in checked("beginner", 8, 40) {
        assert_eq!(
            grids.insert(&Puzzle::classic(made.proven.solution().clone())),
            None
        );
    }
}

#[test]
fn a_large_grid_with_no_level_is_one_that_people_can_do() {
    assert!(checked("size=12", 9, 1)[0].grade.level <= Level::Hard);
}
