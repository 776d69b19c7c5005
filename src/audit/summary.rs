//! What an audit read and what it left unchecked, as lines for people.

use super::Report;
use crate::prose::{counted, spans};
use crate::scan::{PrintedGrid, Role, Scan};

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
    if report.is_pdf_x {
        lines.push("checked as PDF/X-1a:2001, which it says that it is".into());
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
