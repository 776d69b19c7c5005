//! Checks the answers against their puzzles, both ways.

use super::pairing::{differences, holds_givens, pair};
use super::{AuditedPuzzle, Finding, FindingKind, numbers};
use crate::model::{Digit, DigitSet, Grid, House, HouseKind, Rule, Rules};
use crate::scan::{PrintedGrid, Role, Scan};

/// `printed` are the grids of the `puzzles`.
pub(super) fn check(
    scan: &Scan,
    printed: &[&PrintedGrid],
    puzzles: &mut [AuditedPuzzle],
) -> Vec<Finding> {
    let answers: Vec<&PrintedGrid> = scan.with_role(Role::Answer).collect();
    let pairs = pair(puzzles, printed, &answers);
    let mut findings = Vec::new();
    for (index, (puzzle, own)) in puzzles.iter_mut().zip(pairs.answer_of).enumerate() {
        let answer = own.map(|answer| answers[answer]);
        puzzle.answer_page = answer.map(|answer| answer.page);
        if answer.is_none() && !answers.is_empty() {
            findings.push(puzzle.finding(index, FindingKind::MissingAnswer, "it has no answer"));
        }
        findings.extend(ignored_rule(puzzle, index, answer));
    }
    // A file with no puzzles is a key to puzzles that are printed elsewhere.
    let is_key = puzzles.is_empty();
    let mut solved = Vec::new();
    for (answer, owner) in answers.into_iter().zip(pairs.puzzle_of) {
        let digits = answer.puzzle.givens();
        let fault = match owner {
            Some(index) => fault_beside(digits, &puzzles[index], index),
            None => fault_alone(answer, is_key, scan),
        };
        let finding = |(kind, message)| Finding::new(kind, answer.page, message);
        findings.extend(fault.map(|fault| finding(fault).within(answer.rectangle)));
        let owner = owner.filter(|&index| holds_givens(&puzzles[index], digits));
        solved.extend(owner.map(|index| (printed[index], answer)));
    }
    findings.extend(numbers::check(&solved));
    findings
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
    Rule::of_houses(house.kind()).filter(|_| house.kind().is_extra())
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
    let (rule, how) = match broken_houses(rules, digits).next() {
        Some((house, digit)) => {
            let region_rule =
                || Rule::of_houses(HouseKind::Region).filter(|_| ignores_regions(rules, digits));
            (
                shaded_rule(house).or_else(region_rule)?,
                format!("{house} has {digit} twice"),
            )
        }
        None => rules
            .violations(digits)
            .first()
            .map(|it| (it.rule, it.to_string()))?,
    };
    let page = answer.page;
    let what =
        format!("it is drawn with the {rule} rule, which its answer on page {page} ignores: {how}");
    Some(puzzle.finding(index, FindingKind::IgnoredRule, what))
}

fn ignores_regions(rules: &Rules, answer: &Grid) -> bool {
    rules.regions().is_some() && Rules::classic(rules.shape()).is_solved_by(answer)
}

type AnswerFault = (FindingKind, String);

fn fault_beside(answer: &Grid, puzzle: &AuditedPuzzle, index: usize) -> Option<AnswerFault> {
    if puzzle.solution() == Some(answer) {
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

fn fault_alone(answer: &PrintedGrid, is_key: bool, scan: &Scan) -> Option<AnswerFault> {
    let digits = answer.puzzle.givens();
    if let Some((house, digit)) = broken_houses(answer.puzzle.rules(), digits).next() {
        let message = format!("an answer is not a valid grid: {house} has {digit} twice");
        return Some((FindingKind::InvalidAnswer, message));
    }
    if let Some(violation) = answer.puzzle.rules().violations(digits).first() {
        return Some((
            FindingKind::InvalidAnswer,
            format!("an answer is not a valid grid: {violation}"),
        ));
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
