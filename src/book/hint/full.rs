//! The hint of `hints = "full"`: every step from the givens, or from a position, to a digit.

use super::Move;
use super::course::{HintPath, ToldStep, tell};
use super::position::Position;
use crate::logic::{Argument, Deduction, Step, Steps, Technique, support};

/// The most digits of a start, and the most steps after it. With more, a grid says it better.
const MOST_DIGITS: usize = 9;
const MOST_STEPS: usize = 4;
/// A chain through so many cells is as long to read as a step.
const CELLS_PER_STEP: usize = 6;

#[derive(Debug)]
pub(in crate::book) struct FullHintSteps {
    /// Singles, each of which follows from the givens and those before it.
    pub start: Vec<Move>,
    pub key: KeyHint,
    /// Each step of the key by itself, to explain its technique with.
    pub examples: Vec<(Position, Step)>,
}

#[derive(Debug)]
pub(in crate::book) enum KeyHint {
    /// Steps that end in a digit, from a position or else from the start. None if that fills the grid.
    Steps(Option<Box<Position>>, Vec<Step>),
    /// A digit of the answer, for a puzzle beyond the techniques.
    Giveaway(Move),
}

impl FullHintSteps {
    pub(super) fn of(course: &HintPath) -> Self {
        let Some(&hurdle) = course.hurdles.first() else {
            return Self {
                start: course.start(),
                key: (course.giveaway).map_or(KeyHint::Steps(None, Vec::new()), KeyHint::Giveaway),
                examples: Vec::new(),
            };
        };
        let listed = (course.tell_from_givens(course.goal(hurdle)))
            .filter(|(start, told)| start.len() <= MOST_DIGITS && are_few(told));
        let (start, position, told) = match listed {
            Some((start, told)) => (start, None, told),
            None => {
                let told = tell_from_position(course, hurdle);
                (course.start(), Some(Position::before(&told)), told)
            }
        };
        let example = |told: &ToldStep| {
            let mut alone = tell_with_marks(&told.before, std::slice::from_ref(&told.whole));
            clear_hidden_set(&mut alone[0]);
            (Position::before(&alone), alone[0].deduction.step.clone())
        };
        let examples = told.iter().map(example).collect();
        let steps = told.into_iter().map(|it| it.deduction.step).collect();
        Self {
            start,
            key: KeyHint::Steps(position.map(Box::new), steps),
            examples,
        }
    }
}

/// With fewer pencil marks than on the solve path, the cells of a hidden set have more to lose.
fn clear_hidden_set(
    ToldStep {
        before, deduction, ..
    }: &mut ToldStep,
) {
    use Technique::{HiddenPair, HiddenQuad, HiddenTriple};
    let (digits, step) = (deduction.step.digits(), &mut deduction.step);
    if matches!(step.technique, HiddenPair | HiddenTriple | HiddenQuad) {
        let others = step
            .pattern
            .iter()
            .map(|&(cell, _)| (cell, before.candidates(cell) - digits));
        step.removals = others.filter(|(_, digits)| !digits.is_empty()).collect();
    }
}

fn are_few(told: &[ToldStep]) -> bool {
    let length = |step: &Step| match step.argument {
        Argument::Chains(..) => 1 + step.pattern.len() / CELLS_PER_STEP,
        _ => 1,
    };
    let lengths = told.iter().map(|it| length(&it.deduction.step));
    lengths.sum::<usize>() <= MOST_STEPS
}

/// The steps to a digit from the digits at a hurdle. Where they are many, the position's pencil
/// marks stand for the first of them.
fn tell_from_position(course: &HintPath, hurdle: usize) -> Vec<ToldStep> {
    let (goal, stuck) = (course.goal(hurdle), course.before(hurdle));
    let from_digits = tell(&stuck.with_marks_only_in(&[]), &course.path[..=goal]);
    if let Some(told) = from_digits.filter(|told| are_few(told)) {
        return told;
    }
    let (mut solve, mut path) = (stuck, &course.path[hurdle..=goal]);
    loop {
        let told = tell_with_marks(&solve, path);
        // The last removal stays however long it is, or the hint would only hand out its digit.
        if are_few(&told) || told.len() <= 2 {
            return told;
        }
        let (passed, rest) = path.split_at(support(&solve, path)[0] + 1);
        passed.iter().for_each(|it| solve.apply(&it.step));
        path = rest;
    }
}

/// As [`tell`], for a reader who gets the digits of `start` and only the pencil marks that matter.
fn tell_with_marks(start: &Steps, path: &[Deduction]) -> Vec<ToldStep> {
    let needed: Vec<_> = (support(start, path).into_iter())
        .map(|at| path[at].clone())
        .collect();
    let digits_alone = start.with_marks_only_in(&[]);
    let is_earlier_removal = |&(cell, digit): &Move| {
        (digits_alone.candidates(cell) - start.candidates(cell)).contains(digit)
    };
    let premises = needed.iter().flat_map(|it| it.premises(start));
    let cells: Vec<_> = premises.filter(is_earlier_removal).map(|it| it.0).collect();
    tell(&start.with_marks_only_in(&cells), &needed).expect("the steps have all their premises")
}
