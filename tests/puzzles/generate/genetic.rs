//! The genetic method.

use std::sync::Mutex;

use sudoku_press::generate::{Generation, Generator};

use super::{checked, order};
use crate::naive;

fn generations(words: &str) -> Vec<Generation> {
    let all = Mutex::new(Vec::new());
    let generator = Generator::new(&order(words), 1).unwrap();
    let result = generator.watch(|generation| {
        all.lock().unwrap().push(generation.clone());
        Ok(())
    });
    let all = all.into_inner().unwrap();
    assert_eq!(result.unwrap().puzzle(), &all.last().unwrap().best);
    assert!(all.iter().all(|each| naive::count(&each.best, 2) == 1));
    all
}

#[test]
fn the_best_puzzle_loses_givens_and_never_gains_one() {
    let all = generations("genetic generations=12");
    let givens: Vec<usize> = all
        .iter()
        .map(|each| each.best.givens().filled_count())
        .collect();
    assert_eq!(givens.len(), 13);
    assert!(
        givens.is_sorted_by(|a, b| a >= b) && givens[12] < givens[0],
        "{givens:?}"
    );
    assert!(all[12].is_last && all[12].cache_hits > 0);
}

#[test]
fn the_hardest_puzzle_gets_harder() {
    let all = generations("genetic goal=hardest size=6 generations=15");
    let ratings: Vec<_> = all.iter().map(|each| each.rating.unwrap()).collect();
    assert!(
        ratings.is_sorted() && ratings.last() > ratings.first(),
        "{ratings:?}"
    );
}

#[test]
fn evolution_keeps_to_the_rest_of_the_order() {
    for words in [
        "diagonal",
        "size=6 color goal=hardest",
        "size=6 kikagaku diagonal",
        "size=4 color",
        "symmetry=rotational",
        "windoku beginner",
        "size=6 minimal easy",
        "size=8 givens=30..32",
    ] {
        checked(&format!("genetic generations=2 {words}"), 2, 1);
    }
}
