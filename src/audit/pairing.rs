//! Which answer belongs to which puzzle. Each puzzle gets one of its own, for at 4x4 many have the
//! same solution.

use std::collections::HashMap;

use super::{AuditedPuzzle, numbers};
use crate::model::{Cell, Grid};
use crate::scan::PrintedGrid;

/// An answer that differs from a solution in no more than this share of its cells is a misprint.
const MISPRINT: f64 = 0.2;

/// Indices into the puzzles and the answers of a file.
pub(super) struct Pairs {
    pub answer_of: Vec<Option<usize>>,
    pub puzzle_of: Vec<Option<usize>>,
}

/// `printed` are the grids of the `puzzles`. Only faulty answers are searched for, so a good book
/// takes no time.
pub(super) fn pair(
    puzzles: &[AuditedPuzzle],
    printed: &[&PrintedGrid],
    answers: &[&PrintedGrid],
) -> Pairs {
    let digits = |answer: usize| answers[answer].puzzle.givens();
    let mut by_digits: HashMap<&Grid, Vec<usize>> = HashMap::new();
    (0..answers.len()).for_each(|answer| by_digits.entry(digits(answer)).or_default().push(answer));
    let exact = |puzzle: usize| {
        let found = puzzles[puzzle].solution().and_then(|it| by_digits.get(it));
        found.into_iter().flatten().copied()
    };
    let same_number = |puzzle: usize, answer: usize| {
        numbers::agree(&printed[puzzle].caption, &answers[answer].caption)
    };
    // Of the answers that fit, the likeliest has the puzzle's number, or else its place.
    let ties: [&dyn Fn(usize, usize) -> bool; 4] = [
        &same_number,
        &|puzzle, answer| puzzle == answer,
        &|puzzle, answer| puzzles.len() - puzzle == answers.len() - answer,
        &|_, _| true,
    ];

    let mut pairs = Pairs {
        answer_of: vec![None; puzzles.len()],
        puzzle_of: vec![None; answers.len()],
    };
    for tie in ties {
        pairs.join(exact, tie);
    }
    let spare: Vec<usize> = (0..answers.len())
        .filter(|&it| pairs.puzzle_of[it].is_none())
        .collect();
    for fits in [holds_givens, is_misprint] {
        for tie in ties {
            pairs.join(|_| spare.iter().copied(), &|puzzle, answer| {
                tie(puzzle, answer) && fits(&puzzles[puzzle], digits(answer))
            });
        }
    }
    // An answer may be printed twice.
    for tie in ties {
        for puzzle in 0..puzzles.len() {
            for answer in exact(puzzle) {
                if pairs.puzzle_of[answer].is_none() && tie(puzzle, answer) {
                    pairs.puzzle_of[answer] = Some(puzzle);
                }
            }
        }
    }
    // A puzzle that is a repeat, or is not proven, has its finding already, and may share an answer.
    for (index, puzzle) in puzzles.iter().enumerate() {
        let is_copy = |other: usize| puzzles[other].puzzle == puzzle.puzzle;
        pairs.answer_of[index] = pairs.answer_of[index].or_else(|| match puzzle.verdict {
            Ok(_) => exact(index).find(|&answer| pairs.puzzle_of[answer].is_some_and(is_copy)),
            Err(_) => (0..answers.len()).find(|&answer| holds_givens(puzzle, digits(answer))),
        });
    }
    pairs
}

impl Pairs {
    /// Gives each puzzle that has no answer the first of its candidates that is free and suits it.
    fn join<I: Iterator<Item = usize>>(
        &mut self,
        candidates: impl Fn(usize) -> I,
        suits: &dyn Fn(usize, usize) -> bool,
    ) {
        for (puzzle, own) in self.answer_of.iter_mut().enumerate() {
            if own.is_none() {
                *own = candidates(puzzle)
                    .find(|&it| self.puzzle_of[it].is_none() && suits(puzzle, it));
                own.inspect(|&answer| self.puzzle_of[answer] = Some(puzzle));
            }
        }
    }
}

pub(super) fn holds_givens(puzzle: &AuditedPuzzle, answer: &Grid) -> bool {
    puzzle.puzzle.givens().is_part_of(answer)
}

/// Whether an answer is so nearly the puzzle's that one of the two is misprinted.
fn is_misprint(puzzle: &AuditedPuzzle, answer: &Grid) -> bool {
    let known = puzzle.solution().unwrap_or(puzzle.puzzle.givens());
    let most = (MISPRINT * known.filled_count() as f64) as usize;
    known.shape() == answer.shape() && differences(known, answer).nth(most).is_none()
}

/// The cells that `known` fills otherwise than `answer`.
pub(super) fn differences<'a>(
    known: &'a Grid,
    answer: &'a Grid,
) -> impl Iterator<Item = Cell> + 'a {
    let wrong = known
        .filled()
        .filter(|&(cell, digit)| answer.get(cell) != Some(digit));
    wrong.map(|(cell, _)| cell)
}
