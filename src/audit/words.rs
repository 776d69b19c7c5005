//! A report as lines for people.

use std::collections::HashMap;

use super::{Finding, FindingKind, Report};
use crate::prose::{counted, spans};
use crate::scan::{PrintedGrid, Role, Scan};

/// A kind of finding with more lines than this has the first half of them, and one for the rest.
const MOST_LINES: usize = 10;

/// A line for each finding, with those that read the same of many pages or puzzles in one.
pub(crate) fn folded(findings: &[Finding]) -> Vec<String> {
    let mut groups: Vec<Vec<&Finding>> = Vec::new();
    let mut places = HashMap::new();
    let mut by_kind: HashMap<FindingKind, Vec<usize>> = HashMap::new();
    for finding in findings {
        let place = places
            .entry((finding.kind, fault(finding)))
            .or_insert_with(|| {
                by_kind.entry(finding.kind).or_default().push(groups.len());
                groups.push(Vec::new());
                groups.len() - 1
            });
        groups[*place].push(finding);
    }
    let line = |(place, group): (usize, &Vec<&Finding>)| {
        let kin = &by_kind[&group[0].kind];
        let rest = if kin.len() > MOST_LINES {
            &kin[MOST_LINES / 2..]
        } else {
            &[]
        };
        match rest.binary_search(&place) {
            Err(_) => Some(alike(group)),
            Ok(0) => Some(more(
                rest.iter().flat_map(|&it| groups[it].clone()).collect(),
            )),
            Ok(_) => None,
        }
    };
    groups.iter().enumerate().filter_map(line).collect()
}

/// A finding's message, without the number of its puzzle.
fn fault(finding: &Finding) -> &str {
    let split = finding.puzzle.and(finding.message.split_once(": "));
    split.map_or(&finding.message, |(_, fault)| fault)
}

fn alike(group: &[&Finding]) -> String {
    let (first, count) = (group[0], group.len());
    if count == 1 {
        return first.to_string();
    }
    let fault = match fault(first).strip_prefix("it ") {
        Some(rest) if first.puzzle.is_some() => format!("each {rest}"),
        _ => fault(first).into(),
    };
    format!("{}: {fault} [{}, {count} times]", places(group), first.kind)
}

fn more(mut rest: Vec<&Finding>) -> String {
    rest.sort_by_key(|finding| (finding.page, finding.puzzle));
    let (places, count, kind) = (places(&rest), rest.len(), rest[0].kind);
    format!("{places}: {count} more of this kind, which --json lists [{kind}]")
}

/// `pages 4-5: puzzles 7-9`.
fn places(group: &[&Finding]) -> String {
    let pages = spans("page", group.iter().map(|finding| finding.page));
    match group.iter().map(|it| it.puzzle).collect::<Option<Vec<_>>>() {
        Some(puzzles) => format!("{pages}: {}", spans("puzzle", puzzles)),
        None => pages,
    }
}

/// What was read, the puzzles by level, what was not checked, and the number of findings.
pub(crate) fn summary(scan: &Scan, report: &Report) -> Vec<String> {
    let count = |role| scan.with_role(role).count();
    let mut lines = vec![format!(
        "{}, {}, {}",
        counted(scan.pages().len(), "page"),
        counted(count(Role::Puzzle), "puzzle"),
        counted(count(Role::Answer), "answer"),
    )];
    let levels = report.levels().into_iter();
    lines.extend(levels.map(|(level, count)| format!("  {level:<9}{count:>5}")));
    let is_mosaic = |grid: &PrintedGrid| scan.is_cover_mosaic(grid);
    if scan.with_role(Role::Picture).any(is_mosaic) {
        lines.push("the cover's mosaic has no symbol or tile twice in a row or a column".into());
    }
    for (role, noun) in [(Role::Picture, "picture"), (Role::Sheet, "empty grid")] {
        let grids = scan.with_role(role).filter(|grid| !is_mosaic(grid));
        let pages: Vec<usize> = grids.map(|grid| grid.page).collect();
        if !pages.is_empty() {
            let grids = counted(pages.len(), noun);
            lines.push(format!("not checked: {grids} on {}", spans("page", pages)));
        }
    }
    if report.is_cover {
        lines.push("not checked: the size of the cover and of its spine".into());
    }
    if count(Role::Puzzle) == 0 && count(Role::Answer) > 0 {
        lines.push("with no puzzles here, the answers are checked only as grids".into());
    }
    lines.push(match report.findings.len() {
        0 => "no findings".into(),
        count => counted(count, "finding"),
    });
    lines
}
