//! Pairs the answers with the puzzles by their digits, and checks both ways.

use std::collections::HashMap;

use super::{AuditedPuzzle, Finding, FindingKind};
use crate::model::{Cell, Digit, DigitSet, Grid, House, HouseKind, Rule, Rules};
use crate::scan::{PrintedGrid, Role, Scan};
use crate::solve;

/// An answer that differs from a solution in no more than this share of its cells is a misprint.
const MISPRINT: f64 = 0.2;

pub(super) fn check(scan: &Scan, puzzles: &mut [AuditedPuzzle]) -> Vec<Finding> {
    let answers: Vec<&PrintedGrid> = scan.with_role(Role::Answer).collect();
    let pairs = pair(&answers, puzzles);
    let mut findings = Vec::new();
    let mut owners = vec![None; answers.len()];
    for (index, (puzzle, own)) in puzzles.iter_mut().zip(&pairs).enumerate() {
        own.iter()
            .for_each(|&answer| _ = owners[answer].get_or_insert(index));
        puzzle.answer_page = own.first().map(|&answer| answers[answer].page);
        if own.is_empty() && !answers.is_empty() {
            findings.push(puzzle.finding(index, FindingKind::MissingAnswer, "it has no answer"));
        }
        let answer = own.first().map(|&answer| answers[answer]);
        findings.extend(ignored_rule(puzzle, index, answer));
    }
    // A file of answers alone is a key to puzzles that are printed elsewhere.
    let is_key = scan
        .grids()
        .iter()
        .all(|grid| matches!(grid.role, Role::Answer | Role::Sheet));
    for (answer, owner) in answers.into_iter().zip(owners) {
        let fault = match owner {
            Some(index) => fault_beside(answer.puzzle.givens(), &puzzles[index], index),
            None => fault_alone(answer, is_key, scan),
        };
        let finding = |(kind, message)| Finding::new(kind, answer.page, message);
        findings.extend(fault.map(|fault| finding(fault).within(answer.rectangle)));
    }
    findings
}

/// The answers of each puzzle. Only the faulty ones are searched for, so a good book takes no time.
fn pair(answers: &[&PrintedGrid], puzzles: &[AuditedPuzzle]) -> Vec<Vec<usize>> {
    let grid = |answer: usize| answers[answer].puzzle.givens();
    let mut by_digits: HashMap<&Grid, Vec<usize>> = HashMap::new();
    (0..answers.len()).for_each(|answer| by_digits.entry(grid(answer)).or_default().push(answer));
    let exact = |puzzle| {
        solution(puzzle)
            .and_then(|digits| by_digits.get(digits))
            .cloned()
    };
    let mut pairs: Vec<Vec<usize>> = puzzles
        .iter()
        .map(|it| exact(it).unwrap_or_default())
        .collect();

    let mut is_taken = vec![false; answers.len()];
    pairs
        .iter()
        .flatten()
        .for_each(|&answer| is_taken[answer] = true);
    let mut spare: Vec<usize> = (0..answers.len())
        .filter(|&answer| !is_taken[answer])
        .collect();
    type Fit = fn(&AuditedPuzzle, &Grid) -> bool;
    for fits in [holds_givens as Fit, is_misprint] {
        for (puzzle, own) in puzzles
            .iter()
            .zip(&mut pairs)
            .filter(|(_, own)| own.is_empty())
        {
            let place = spare.iter().position(|&answer| fits(puzzle, grid(answer)));
            own.extend(place.map(|place| spare.remove(place)));
        }
    }
    // Puzzles that are not proven may share an answer.
    let unproven = puzzles
        .iter()
        .zip(&mut pairs)
        .filter(|(puzzle, _)| puzzle.verdict.is_err());
    for (puzzle, own) in unproven.filter(|(_, own)| own.is_empty()) {
        own.extend((0..answers.len()).find(|&answer| holds_givens(puzzle, grid(answer))));
    }
    pairs
}

fn solution(puzzle: &AuditedPuzzle) -> Option<&Grid> {
    puzzle.verdict.as_ref().ok().map(solve::Proven::solution)
}

fn holds_givens(puzzle: &AuditedPuzzle, answer: &Grid) -> bool {
    puzzle.puzzle.givens().is_part_of(answer)
}

/// Whether an answer is so nearly the puzzle's that one of the two is misprinted.
fn is_misprint(puzzle: &AuditedPuzzle, answer: &Grid) -> bool {
    let known = solution(puzzle).unwrap_or(puzzle.puzzle.givens());
    let most = (MISPRINT * known.filled_count() as f64) as usize;
    known.shape() == answer.shape() && differences(known, answer).nth(most).is_none()
}

/// The cells that `known` fills otherwise than `answer`.
fn differences<'a>(known: &'a Grid, answer: &'a Grid) -> impl Iterator<Item = Cell> + 'a {
    let wrong = known
        .filled()
        .filter(|&(cell, digit)| answer.get(cell) != Some(digit));
    wrong.map(|(cell, _)| cell)
}

/// Each house that has a digit twice.
fn broken_houses<'a>(
    rules: &'a Rules,
    answer: &'a Grid,
) -> impl Iterator<Item = (&'a House, Digit)> {
    rules.houses().iter().filter_map(|house| {
        let mut seen = DigitSet::EMPTY;
        let mut digits = house.cells().iter().filter_map(|&cell| answer.get(cell));
        let twice = digits.find(|&digit| {
            let was_seen = seen.contains(digit);
            seen.insert(digit);
            was_seen
        });
        Some((house, twice?))
    })
}

/// The rule that adds a house, if shading is all that shows it.
fn shaded_rule(house: &House) -> Option<Rule> {
    match house.kind() {
        HouseKind::Diagonal => Some(Rule::Diagonal),
        HouseKind::Color => Some(Rule::Color),
        HouseKind::Window => Some(Rule::Windoku),
        _ => None,
    }
}

/// Where the answer keeps the plain rules, and breaks one that the puzzle's shading promises.
fn ignored_rule(
    puzzle: &AuditedPuzzle,
    index: usize,
    answer: Option<&PrintedGrid>,
) -> Option<Finding> {
    let (answer, rules) = (answer?, puzzle.puzzle.rules());
    let digits = answer.puzzle.givens();
    // Plain houses come first, so an answer that breaks one is invalid, whatever else it does.
    let (house, digit) = broken_houses(rules, digits).next()?;
    let rule = match shaded_rule(house) {
        Some(rule) => rule,
        None if ignores_regions(rules, digits) => Rule::Kikagaku,
        None => return None,
    };
    let what = format!(
        "it is drawn with the {rule} rule, which its answer on page {} ignores: {house} has {digit} twice",
        answer.page
    );
    Some(puzzle.finding(index, FindingKind::IgnoredRule, &what))
}

fn ignores_regions(rules: &Rules, answer: &Grid) -> bool {
    rules.has(Rule::Kikagaku) && Rules::classic(rules.shape()).is_solved_by(answer)
}

type Fault = (FindingKind, String);

fn fault_beside(answer: &Grid, puzzle: &AuditedPuzzle, index: usize) -> Option<Fault> {
    if solution(puzzle) == Some(answer) {
        return None;
    }
    let (rules, name) = (puzzle.puzzle.rules(), puzzle.name(index));
    let broken = broken_houses(rules, answer).find(|(house, _)| shaded_rule(house).is_none());
    if let Some((house, digit)) = broken.filter(|_| !ignores_regions(rules, answer)) {
        let message =
            format!("the answer to {name} is not a valid grid: {house} has {digit} twice");
        return Some((FindingKind::InvalidAnswer, message));
    }
    let cell = differences(puzzle.puzzle.givens(), answer).next()?;
    let message = format!(
        "an answer fits no puzzle: the nearest is {name}, which has another digit in {cell}"
    );
    Some((FindingKind::UnmatchedAnswer, message))
}

fn fault_alone(answer: &PrintedGrid, is_key: bool, scan: &Scan) -> Option<Fault> {
    let digits = answer.puzzle.givens();
    if let Some((house, digit)) = broken_houses(answer.puzzle.rules(), digits).next() {
        let message = format!("an answer is not a valid grid: {house} has {digit} twice");
        return Some((FindingKind::InvalidAnswer, message));
    }
    // A worked example may end with its solution.
    let mut pictures = scan
        .with_role(Role::Picture)
        .map(|picture| picture.puzzle.givens());
    let is_at_home = is_key || pictures.any(|shown| !shown.is_blank() && shown.is_part_of(digits));
    (!is_at_home).then(|| {
        (
            FindingKind::UnmatchedAnswer,
            "an answer fits no puzzle".into(),
        )
    })
}
