//! The paths against each other. `tests/puzzles` checks the answers against a naive solver.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::solver::SearchPath;
use super::{Budget, Solver};
use crate::model::{Digit, Grid, Rule, Rules, Shape};

const PATHS: [SearchPath; 3] = [SearchPath::Tuned, SearchPath::Portable, SearchPath::General];

/// Everything that a solver says about some givens, under a large budget and a small one.
fn answers(solver: &mut Solver, givens: &Grid) -> String {
    let empty = givens.cells().iter().position(Option::is_none);
    let answers = [Budget::DEFAULT, Budget::steps(3)].map(|budget| {
        (
            solver.count(givens, 20, budget),
            solver.first_two(givens, budget),
            empty.map(|index| solver.differs_at(givens, index, Digit::from_index(0), budget)),
            solver.fill(givens, &mut ChaCha8Rng::seed_from_u64(1), budget),
        )
    });
    format!("{answers:?}")
}

/// Part of a solution, at times with a digit changed.
fn random_givens(rules: &Rules, rng: &mut ChaCha8Rng) -> Grid {
    let shape = rules.shape();
    let filled = Solver::new(rules).fill(&Grid::blank(shape), rng, Budget::DEFAULT);
    let mut grid = filled.unwrap().unwrap();
    let mut cells: Vec<_> = shape.cells().collect();
    cells.shuffle(rng);
    let kept = cells.len() * rng.random_range(15..50) / 100;
    cells[kept..].iter().for_each(|&cell| grid.set(cell, None));
    if rng.random_ratio(1, 3) {
        grid.set(
            cells[0],
            Some(Digit::from_index(rng.random_range(0..shape.size()))),
        );
    }
    grid
}

#[test]
fn the_paths_agree_on_random_grids() {
    let nine = Rules::classic(Shape::NINE);
    let diagonal = nine.with(Rule::Diagonal).unwrap();
    let variants = [
        (nine.with(Rule::Color).unwrap(), 100),
        (diagonal.with(Rule::Color).unwrap(), 100),
        (nine.with(Rule::Windoku).unwrap(), 20),
        (diagonal, 100),
        (nine, 200),
        (Rules::classic(Shape::new(6).unwrap()), 20),
        (Rules::classic(Shape::new(12).unwrap()), 5),
    ];
    let mut rng = ChaCha8Rng::seed_from_u64(8);
    for (rules, rounds) in variants {
        // Reused, and compared with a new one: an answer must not depend on earlier questions.
        let mut solvers = PATHS.map(|path| Solver::on_path(&rules, path));
        for _ in 0..rounds {
            let givens = random_givens(&rules, &mut rng);
            let expected = answers(&mut Solver::on_path(&rules, SearchPath::General), &givens);
            for (solver, path) in solvers.iter_mut().zip(PATHS) {
                assert_eq!(
                    answers(solver, &givens),
                    expected,
                    "{path:?} {rules} {givens}"
                );
            }
        }
    }
}

#[test]
fn the_general_search_takes_over_a_long_count() {
    let rules = Rules::classic(Shape::NINE);
    let mut solver = Solver::on_path(&rules, SearchPath::Tuned);
    assert_eq!(
        solver.count(&Grid::blank(Shape::NINE), 6_000, Budget::DEFAULT),
        Ok(6_000)
    );
}
