//! The logical solver: its steps are sound and say the truth, and its grades follow from them.

mod corpus;
mod passes;
pub mod referee;

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use sudoku_press::logic::{self, Level, Rating, Technique};
use sudoku_press::model::{Puzzle, Rule, Rules, Shape};
use sudoku_press::solve::{self, Budget, Proven};
use sudoku_press::{ErrorKind, Progress};

const MANUAL: &str =
    "000704800001000200200050000407090000010000080600008900100000050050000706000069002";

/// Dynamic chains with patterns take some steps in it, and then find none.
const BEYOND: &str = ".5.24..........2.326.......78..9.6.......4...5......3.8......71...7.......9...... rules=diagonal";

fn proven(line: &str) -> Proven {
    solve::prove(&sudoku_press::format::parse_line(line).unwrap()).unwrap()
}

/// A puzzle from which no given can go with a short proof; `None` if no grid is found.
fn dug(rules: &Rules, rng: &mut ChaCha8Rng) -> Option<Proven> {
    let blank = Puzzle::blank(rules.clone());
    let solution = solve::solutions(&blank, Budget::steps(20_000))
        .next()?
        .ok()?;
    let prove = |givens| {
        solve::prove_within(
            &Puzzle::new(rules.clone(), givens).unwrap(),
            Budget::steps(12),
        )
    };
    let mut cells: Vec<_> = rules.shape().cells().collect();
    cells.shuffle(rng);
    Some(
        cells
            .into_iter()
            .fold(prove(solution).unwrap(), |proven, cell| {
                let mut givens = proven.puzzle().givens().clone();
                givens.set(cell, None);
                prove(givens).unwrap_or(proven)
            }),
    )
}

#[test]
fn every_step_holds_at_every_size_and_rule() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let (mut techniques, mut kinds) = (BTreeSet::new(), BTreeSet::new());
    for &shape in Shape::ALL {
        let rounds = if shape.size() > 9 { 1 } else { 4 };
        for rules in crate::solve::variants(shape, &mut rng) {
            let puzzles: Vec<_> = (0..rounds).map_while(|_| dug(&rules, &mut rng)).collect();
            for proven in &puzzles {
                // Chains that branch are slow to find, so a few of them must do.
                let mut branching = 0;
                let path = referee::follow(proven).map(|step| step.technique);
                for technique in path {
                    techniques.insert(technique);
                    branching += usize::from(technique >= Technique::Nishio);
                    if branching == 3 {
                        break;
                    }
                }
                kinds.extend(rules.set().iter().map(|rule| (shape.size(), rule)));
            }
        }
    }
    for shape in Shape::ALL {
        for &rule in crate::solve::PLAIN_RULES {
            let exists = rule != Rule::Windoku || *shape == Shape::NINE;
            assert_eq!(
                kinds.contains(&(shape.size(), rule)),
                exists,
                "{shape} {rule}"
            );
        }
    }
    assert!(techniques.len() >= 24, "only {techniques:?}");
}

#[test]
fn a_grade_is_that_of_the_hardest_step() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    for _ in 0..30 {
        let proven = dug(&Rules::classic(Shape::NINE), &mut rng).unwrap();
        let grade = logic::grade(&proven);
        let steps: Vec<_> = referee::follow(&proven).collect();
        let hardest = steps.iter().rev().max_by_key(|step| step.rating).unwrap();
        assert_eq!(
            (grade.rating, grade.hardest),
            (Some(hardest.rating), Some(hardest.technique))
        );
        assert!(grade.level.ratings().contains(&hardest.rating));
        for &technique in Technique::ALL {
            assert_eq!(
                grade.uses(technique),
                steps.iter().any(|step| step.technique == technique)
            );
        }
    }
}

#[test]
fn a_puzzle_beyond_the_techniques_is_extreme_and_has_no_rating() {
    let grade = logic::grade(&proven(BEYOND));
    assert_eq!(
        (grade.rating, grade.hardest, grade.level),
        (None, None, Level::Extreme)
    );
    assert!(grade.effort > logic::grade(&proven(MANUAL)).effort);
}

#[test]
fn a_full_grid_takes_no_step_and_no_time() {
    let grade = logic::grade(&proven("1234341221434321"));
    assert_eq!(
        (grade.rating, grade.level, grade.effort),
        (Some(Rating::ZERO), Level::Beginner, 0.0)
    );
}

#[test]
fn the_effort_of_singles_does_not_depend_on_their_order() {
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    let puzzles = std::iter::from_fn(|| dug(&Rules::classic(Shape::NINE), &mut rng));
    let by_singles =
        |proven: &Proven| logic::grade(proven).hardest == Some(Technique::HiddenSingle);
    for puzzle in puzzles.filter(by_singles).take(5) {
        let turned: String = puzzle.puzzle().givens().to_string().chars().rev().collect();
        assert_eq!(
            logic::grade(&puzzle).effort,
            logic::grade(&proven(&turned)).effort
        );
    }
}

#[test]
fn a_grade_can_be_cancelled() {
    struct Bored;
    impl Progress for Bored {
        fn report(&self, _: &str, _: u64, _: Option<u64>) {}
        fn is_cancelled(&self) -> bool {
            true
        }
    }
    let error = logic::grade_watched(&proven(BEYOND), &Bored).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
}

#[test]
fn techniques_are_read_by_name_or_title() {
    for &technique in Technique::ALL {
        assert_eq!(technique.name().parse(), Ok(technique));
        assert_eq!(technique.title().parse(), Ok(technique));
    }
    let error = "xwing".parse::<Technique>().unwrap_err();
    assert_eq!(error.hints(), ["did you mean `x-wing`?"]);
}
