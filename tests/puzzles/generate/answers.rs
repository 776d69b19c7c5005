//! No two puzzles of a run, or of two orders, have one answer; few answers are spread evenly.

use std::collections::{HashMap, HashSet};

use sudoku_press::Unwatched;
use sudoku_press::equivalence::{Answers, Seen};
use sudoku_press::generate::{Generated, Generator};
use sudoku_press::model::{Grid, Puzzle};

use super::{on_threads, order, try_run};
use crate::naive;

/// The fewest and the most puzzles that an answer has, and the number of answers.
fn spread(all: &[Generated]) -> (usize, usize, usize) {
    let mut uses: HashMap<&Grid, usize> = HashMap::new();
    for made in all {
        *uses.entry(made.proven.solution()).or_default() += 1;
    }
    let counts = || uses.values().copied();
    (counts().min().unwrap(), counts().max().unwrap(), uses.len())
}

#[test]
fn every_setting_that_describes_the_puzzles_gives_other_answers() {
    let orders = [
        "",
        "beginner",
        "easy",
        "medium",
        "hard",
        "expert",
        "rating=1.2",
        "givens=30..40",
        "givens=30..41",
        "symmetry=mirror",
        "symmetry=none",
        "minimal",
        "technique=naked-pair",
        "genetic generations=1",
    ];
    let all = orders
        .map(|words| try_run(words, 7, 0..2).unwrap())
        .concat();
    assert_eq!(spread(&all), (1, 1, 2 * orders.len()));
}

#[test]
fn neither_the_budget_nor_a_spelled_out_default_changes_a_puzzle() {
    for (words, count) in [("easy", 5), ("size=4", 300)] {
        let plain = try_run(words, 7, 0..count).unwrap();
        for more in ["tries=50", "tries=999999", "symmetry=rotational"] {
            assert_eq!(
                try_run(&format!("{words} {more}"), 7, 0..count).unwrap(),
                plain
            );
        }
        assert_eq!(
            try_run(words, 7, 0..count - 2).unwrap(),
            plain[..plain.len() - 2]
        );
    }
}

#[test]
fn few_answers_are_spread_evenly() {
    for (words, count) in [
        ("size=4 beginner", 288),
        ("size=4", 700),
        ("size=4 diagonal", 100),
        ("size=4 layout=aaababbbcccdcddd", 400),
        (
            "size=6 beginner diagonal layout=abbbccabccccabbdddaaadeeffddeeffffee",
            750,
        ),
    ] {
        let all = try_run(words, 1, 0..count as u64).unwrap();
        let blank = Puzzle::blank(all[0].proven.puzzle().rules().clone());
        let answers = naive::count(&blank, 1000);
        let expected = (count / answers, count.div_ceil(answers), answers);
        assert_eq!(spread(&all), expected, "{words}");
        let puzzles: HashSet<_> = all.iter().map(|made| made.proven.puzzle()).collect();
        assert_eq!(puzzles.len(), count);
    }
}

#[test]
fn answers_that_give_no_puzzle_of_the_order_refuse_nothing() {
    let run = || try_run("size=4 minimal givens=6", 1, 0..120).unwrap();
    let all = on_threads(1, run);
    // Only one of the two kinds of 4x4 grid has such puzzles.
    assert_eq!(spread(&all), (1, 2, 96));
    assert_eq!(on_threads(4, run), all);
}

#[test]
fn chance_gives_no_shared_answer_at_6x6() {
    // There are 8,640, so a thousand random ones would have some fifty pairs.
    let all = try_run("size=6 diagonal", 1, 0..1000).unwrap();
    assert_eq!(spread(&all), (1, 1, 1000));
}

#[test]
fn a_layout_with_few_kinds_of_answer_uses_each_before_any_disguise() {
    let layout =
        "aaabbccccaaabbbcccaadebbbccaddeebfffdddeeefffdddeeegffhhhhiiggfhhhiiiggghhiiiiggg";
    let words = format!("windoku diagonal color layout={layout}");
    let all = try_run(&words, 1, 0..35).unwrap();
    assert_eq!(spread(&all), (1, 1, 35));
    let mut answers = Answers::default();
    let is_new = all.iter().map(|it| answers.insert(&it.proven).is_none());
    let is_new: Vec<_> = is_new.collect();
    // The layout has 29 solutions that start with 1 to 9.
    assert_eq!(is_new, [&[true; 29][..], &[false; 6]].concat());
}

#[test]
fn the_answers_that_were_seen_are_passed_over() {
    let first = try_run("size=6 easy", 3, 0..5).unwrap();
    let mut seen = Seen::default();
    first
        .iter()
        .for_each(|made| _ = seen.answers.insert(&made.proven));
    let mut all = first;
    let generator = Generator::new(&order("size=6 easy"), 3).unwrap();
    let keep = |made| {
        all.push(made);
        Ok(())
    };
    generator
        .run_avoiding(0..5, &mut seen, &Unwatched, keep)
        .unwrap();
    assert_eq!(spread(&all), (1, 1, 10));
}
