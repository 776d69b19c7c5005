//! Each puzzle's proof and grade, and the repeats among them.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::{AuditedPuzzle, Finding, FindingKind};
use crate::equivalence::{Fingerprint, Repeats};
use crate::scan::PrintedGrid;
use crate::solve::{self, Budget, Unproven};
use crate::{Progress, Result, logic};

pub(super) fn judge(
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
        Ok((puzzle, failure, Fingerprint::of(&grid.puzzle)))
    };
    let judged: Vec<_> = printed
        .par_iter()
        .enumerate()
        .map(judge)
        .collect::<Result<_>>()?;

    let mut puzzles: Vec<AuditedPuzzle> = Vec::with_capacity(judged.len());
    let (mut findings, mut repeats) = (Vec::new(), Repeats::default());
    for (index, (puzzle, failure, print)) in judged.into_iter().enumerate() {
        findings.extend(failure);
        if let Some(first) = repeats.insert_print(print) {
            let is_exact = puzzles[first].puzzle == puzzle.puzzle;
            let how = if is_exact { "" } else { ", in disguise" };
            let what = format!("it repeats {}{how}", puzzles[first].name(first));
            findings.push(puzzle.finding(index, FindingKind::Repeat, &what));
        }
        puzzles.push(puzzle);
    }
    Ok((puzzles, findings))
}

fn failure(puzzle: &AuditedPuzzle, index: usize) -> Option<Finding> {
    let why = puzzle.verdict.as_ref().err()?;
    let kind = match why {
        Unproven::Clash(_) | Unproven::NoSolution => FindingKind::NoSolution,
        Unproven::Several(_) => FindingKind::SeveralSolutions,
        Unproven::BudgetSpent => FindingKind::Unproven,
    };
    let error = why.explain(&puzzle.puzzle);
    let parts = std::iter::once(error.message()).chain(error.hints().iter().map(String::as_str));
    // The further lines of a hint are grids, which its colon leads to.
    let first_lines = parts.filter_map(|part| Some(part.lines().next()?.trim_end_matches(':')));
    let first_lines: Vec<&str> = first_lines.collect();
    Some(puzzle.finding(index, kind, &first_lines.join("; ")))
}
