//! Each puzzle's proof and grade, and the repeats among them.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::{AuditedPuzzle, Finding, FindingKind};
use crate::equivalence::{AnswerPrint, Answers, Fingerprint, Repeats};
use crate::error::Phrase;
use crate::scan::PrintedGrid;
use crate::solve::{self, Budget, Unproven};
use crate::{Progress, Result, logic};

pub(crate) fn judge(
    printed: &[&PrintedGrid],
    grade: bool,
    budget: Budget,
    progress: &dyn Progress,
) -> Result<(Vec<AuditedPuzzle>, Vec<Finding>)> {
    let done = AtomicU64::new(0);
    let judge = |(index, grid): (usize, &&PrintedGrid)| {
        progress.checkpoint()?;
        let verdict = solve::prove_within(&grid.puzzle, budget);
        let puzzle = AuditedPuzzle {
            page: grid.page,
            rectangle: grid.rectangle,
            puzzle: grid.puzzle.clone(),
            grade: verdict.as_ref().ok().filter(|_| grade).map(logic::grade),
            verdict,
            answer_page: None,
        };
        let failure = failure(&puzzle, index);
        let done = done.fetch_add(1, Ordering::Relaxed) + 1;
        progress.report("proving puzzles", done, Some(printed.len() as u64));
        let answer = puzzle.verdict.as_ref().ok().map(AnswerPrint::of);
        Ok((puzzle, failure, Fingerprint::of(&grid.puzzle), answer))
    };
    let judged: Vec<_> = printed
        .par_iter()
        .enumerate()
        .map(judge)
        .collect::<Result<_>>()?;

    let mut puzzles: Vec<AuditedPuzzle> = Vec::with_capacity(judged.len());
    let (mut findings, mut repeats) = (Vec::new(), Repeats::default());
    // Only a proven puzzle has an answer, so each answer's puzzle is noted.
    let (mut answers, mut answered) = (Answers::default(), Vec::new());
    for (index, (puzzle, failure, print, answer)) in judged.into_iter().enumerate() {
        findings.extend(failure);
        answered.extend(answer.map(|_| index));
        let same_answer = answer.and_then(|answer| answers.insert_print(answer));
        let repeat = match (
            repeats.insert_print(print),
            same_answer.map(|it| answered[it]),
        ) {
            (Some(first), _) => Some(("repeats", first, puzzles[first].puzzle == puzzle.puzzle)),
            (None, Some(first)) => {
                let is_exact = puzzles[first].solution() == puzzle.solution();
                Some(("has the same answer as", first, is_exact))
            }
            (None, None) => None,
        };
        if let Some((verb, first, is_exact)) = repeat {
            let how = if is_exact { "" } else { ", in disguise" };
            let what = format!("it {verb} {}{how}", puzzles[first].name(first));
            findings.push(puzzle.finding(index, FindingKind::Repeat, what));
        }
        puzzles.push(puzzle);
    }
    Ok((puzzles, findings))
}

fn failure(puzzle: &AuditedPuzzle, index: usize) -> Option<Finding> {
    let why = puzzle.verdict.as_ref().err()?;
    let kind = match why {
        Unproven::Clash(_) | Unproven::Violation(_) | Unproven::NoSolution => {
            FindingKind::NoSolution
        }
        Unproven::Several(_) => FindingKind::SeveralSolutions,
        Unproven::BudgetSpent => FindingKind::Unproven,
    };
    let error = why.explain(&puzzle.puzzle);
    let lines = error.phrases().iter().map(Phrase::first_line);
    Some(puzzle.finding(
        index,
        kind,
        lines.reduce(|all, next| all.then("; ").then(next))?,
    ))
}
