//! A report as lines for people.

use super::{Finding, Report};
use crate::prose::{counted, spans};
use crate::scan::{Role, Scan};

/// A line for each finding, with those that read the same on many pages in one.
pub(crate) fn folded(findings: &[Finding]) -> Vec<String> {
    let mut order: Vec<&Finding> = findings.iter().collect();
    order.sort_by_key(|finding| &finding.message);
    let mut groups: Vec<&[&Finding]> = order.chunk_by(|a, b| a.message == b.message).collect();
    groups.sort_by_key(|group| findings.element_offset(group[0]));
    let line = |group: &&[&Finding]| match group {
        [only] => only.to_string(),
        _ => {
            let pages = spans("page", group.iter().map(|finding| finding.page));
            format!(
                "{pages}: {} [{}, {} times]",
                group[0].message,
                group[0].kind,
                group.len()
            )
        }
    };
    groups.iter().map(line).collect()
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
    for (role, noun) in [(Role::Picture, "picture"), (Role::Sheet, "empty grid")] {
        if count(role) > 0 {
            let pages = spans("page", scan.with_role(role).map(|grid| grid.page));
            lines.push(format!(
                "not checked: {} on {pages}",
                counted(count(role), noun)
            ));
        }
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
