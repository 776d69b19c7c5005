//! The techniques for cages and marks, under the referee.

use std::collections::BTreeMap;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sudoku_press::logic::{Level, Technique};
use sudoku_press::model::{Clue, ClueKind, Puzzle};
use sudoku_press::solve::{self, Proven};

use super::{RULES, made, order};
use crate::logic::referee;

/// The puzzle with some clues taken out, or their sums, and givens in their place: cells without a
/// cage are a case of their own for the innies.
fn thinned(proven: &Proven, rng: &mut ChaCha8Rng) -> Proven {
    let rules = proven.puzzle().rules();
    let thin = |clue: &Clue| match (clue.kind(), rng.random_range(0..12)) {
        (ClueKind::Cage, 0) => Some(Clue::cage(clue.cells().to_vec(), None)),
        (ClueKind::Cage | ClueKind::Thermo | ClueKind::Arrow | ClueKind::Greater, 1) => None,
        _ => Some(clue.clone()),
    };
    let rules = rules
        .with_clues(rules.clues().iter().filter_map(thin).collect())
        .unwrap();
    let (mut givens, mut spare) = (
        proven.puzzle().givens().clone(),
        proven.solution().filled().collect::<Vec<_>>(),
    );
    spare.shuffle(rng);
    loop {
        if let Ok(thinned) = solve::prove(&Puzzle::new(rules.clone(), givens.clone()).unwrap()) {
            return thinned;
        }
        let (cell, digit) = spare.pop().unwrap();
        givens.set(cell, Some(digit));
    }
}

#[test]
fn no_technique_removes_a_digit_of_the_solution_and_each_explains_itself() {
    let (mut rng, mut examples) = (ChaCha8Rng::seed_from_u64(1), BTreeMap::new());
    let hardest = [
        (order("killer", 9, Some(Level::Expert)), 12),
        (order("killer", 9, Some(Level::Extreme)), 3),
    ];
    let each = RULES.map(|rules| [(order(rules, 6, None), 4), (order(rules, 9, None), 3)]);
    for (order, count) in hardest.into_iter().chain(each.into_iter().flatten()) {
        for it in made(&order, count) {
            for proven in [thinned(&it.proven, &mut rng), it.proven] {
                for step in
                    referee::follow(&proven).filter(|it| it.technique >= Technique::LastInSum)
                {
                    let words = || {
                        format!(
                            "{} {}: {}",
                            step.rating,
                            step.title(),
                            step.describe(proven.puzzle().rules())
                        )
                    };
                    examples
                        .entry((step.technique, step.rating.tenths().min(70)))
                        .or_insert_with(words);
                }
            }
        }
    }
    for technique in Technique::ALL
        .iter()
        .filter(|&&it| it >= Technique::LastInSum)
    {
        assert!(
            examples.keys().any(|(used, _)| used == technique),
            "{technique} never came up"
        );
    }
    insta::assert_snapshot!(examples.into_values().collect::<Vec<_>>().join("\n"));
}

#[test]
fn the_effort_of_killers_rises_with_their_level() {
    let mean = |&level: &Level| {
        made(&order("killer", 9, Some(level)), 4)
            .iter()
            .map(|it| it.grade.effort)
            .sum::<f64>()
    };
    let efforts: Vec<f64> = Level::ALL.iter().map(mean).collect();
    assert!(efforts.is_sorted(), "{efforts:?}");
}
