//! What is ordered is what comes out, by the word of the naive solver.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sudoku_press::Unwatched;
use sudoku_press::generate::{Generator, Method, Symmetry};
use sudoku_press::logic::{self, Level, Technique};
use sudoku_press::model::{Cell, Clue, ClueKind, Grid, Puzzle, Rule};
use sudoku_press::solve::{self, BruteForce, Budget};

use super::{RULES, made, naive, order};

#[test]
fn puzzles_of_every_rule_have_one_solution_and_need_their_rules() {
    for rules in RULES {
        for (size, level) in [
            (6, None),
            (9, Some(Level::Beginner)),
            (9, Some(Level::Medium)),
        ] {
            for it in made(&order(rules, size, level), 2) {
                let puzzle = it.proven.puzzle();
                assert_eq!(naive::count(puzzle, 2), 1, "{puzzle:?}");
                assert_eq!(logic::grade(&it.proven), it.grade);
                assert!(level.is_none_or(|level| level == it.grade.level));
                for rule in puzzle.rules().set().without(Rule::Kikagaku).iter() {
                    let without =
                        Puzzle::new(puzzle.rules().without(rule), puzzle.givens().clone()).unwrap();
                    assert_eq!(
                        solve::count(&without, 2, Budget::DEFAULT),
                        Ok(2),
                        "{rule} {puzzle:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn all_searches_count_alike_when_clues_are_lost_or_wrong() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut verdicts = [0; 3];
    for rules in RULES {
        let all = made(&order(rules, 6, None), 6);
        for (it, other) in all.iter().zip(all.iter().rev()) {
            let (own, foreign) = (
                it.proven.puzzle().rules(),
                other.proven.puzzle().rules().clues(),
            );
            let mut clues: Vec<Clue> = own
                .clues()
                .iter()
                .filter(|_| rng.random_ratio(9, 10))
                .cloned()
                .collect();
            clues.extend(
                foreign
                    .first()
                    .filter(|it| it.kind() != ClueKind::Cage && rng.random_ratio(1, 3))
                    .cloned(),
            );
            let Ok(rules) = own.with_clues(clues) else {
                continue;
            };
            let puzzle = Puzzle::new(rules, it.proven.puzzle().givens().clone()).unwrap();
            let expected = naive::count(&puzzle, 30);
            assert_eq!(
                solve::count(&puzzle, 30, Budget::DEFAULT),
                Ok(expected as u64),
                "{puzzle:?}"
            );
            let mut brute = BruteForce::new(&puzzle, Budget::steps(u64::MAX));
            let found = std::iter::from_fn(|| brute.next_solution(&Unwatched).unwrap()).take(30);
            assert_eq!(
                found.filter(|it| puzzle.rules().is_solved_by(it)).count(),
                expected,
                "{puzzle:?}"
            );
            verdicts[expected.min(2)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 5), "{verdicts:?}");
}

#[test]
fn killers_are_as_publishers_print_them() {
    for &level in &Level::ALL[1..] {
        for it in made(&order("killer", 9, Some(level)), 2) {
            let (puzzle, cages) = (it.proven.puzzle(), it.proven.puzzle().rules().clues());
            assert_eq!(
                (puzzle.givens(), it.grade.level),
                (&Grid::blank(puzzle.shape()), level)
            );
            assert!((25..=35).contains(&cages.len()));
            assert_eq!(cages.iter().flat_map(Clue::cells).count(), 81);
            for cage in cages {
                let is_beside = |a: &Cell, b: &Cell| {
                    a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1
                };
                let mut piece = vec![cage.cells()[0]];
                while let Some(&next) = cage
                    .cells()
                    .iter()
                    .find(|it| !piece.contains(it) && piece.iter().any(|own| is_beside(own, it)))
                {
                    piece.push(next);
                }
                assert!(
                    piece.len() > 1 && piece.len() == cage.cells().len(),
                    "{cage}"
                );
                let turned = Clue::cage(
                    cage.cells()
                        .iter()
                        .map(|it| Cell::new(8 - it.row(), 8 - it.column())),
                    None,
                );
                assert!(
                    cages.iter().any(|other| other.cells() == turned.cells()),
                    "{cage}"
                );
            }
        }
    }
}

#[test]
fn killers_come_in_every_size_and_symmetry_and_with_givens_or_a_technique() {
    for (size, &symmetry) in [4, 6, 8, 9]
        .into_iter()
        .flat_map(|size| Symmetry::ALL.iter().map(move |it| (size, it)))
    {
        let mut order = order("killer", size, None);
        order.symmetry = Some(symmetry);
        match (size, symmetry) {
            (4, Symmetry::Diagonal | Symmetry::FourFold) => {
                assert!(Generator::new(&order, 1).is_err())
            }
            _ => assert_eq!(made(&order, 1)[0].proven.puzzle().shape().size(), size),
        }
    }
    let mut order = order("killer", 9, None);
    (order.givens, order.technique) = (Some(4..=6), Some(Technique::Overlap));
    let it = made(&order, 1).remove(0);
    assert!(
        (4..=6).contains(&it.proven.puzzle().givens().filled_count())
            && it.grade.uses(Technique::Overlap)
    );
}

#[test]
fn what_cannot_be_made_or_printed_is_refused_at_once() {
    let refusal = |rules, size, change: fn(&mut _)| {
        let mut order = order(rules, size, None);
        change(&mut order);
        Generator::new(&order, 1).unwrap_err().to_string()
    };
    insta::assert_snapshot!(
        [
            refusal("killer", 12, |_| {}),
            refusal("kropki,xv", 9, |_| {}),
            refusal("kropki,kropki-pairs", 9, |_| {}),
            refusal("odd-even,thermo", 9, |_| {}),
            refusal("killer,color", 9, |_| {}),
            refusal("killer", 9, |it| it.method = Method::Genetic),
            refusal("thermo", 9, |it| it.technique = Some(Technique::Overlap)),
            refusal("killer", 9, |it| it.technique =
                Some(Technique::UniqueRectangle)),
        ]
        .join("\n\n")
    );
}
