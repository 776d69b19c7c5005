//! The findings of an audit as lines, with those that are alike folded.

use std::collections::HashMap;

use crate::audit::{Finding, FindingKind};
use crate::prose::spans;

/// A kind of finding with more lines than this has the first half of them, and one for the rest.
const MOST_LINES: usize = 10;

/// A line for each finding, with those that read the same of many pages or puzzles in one.
pub(super) fn folded(findings: &[Finding]) -> Vec<String> {
    let mut groups: Vec<Vec<&Finding>> = Vec::new();
    let mut places = HashMap::new();
    let mut by_kind: HashMap<FindingKind, Vec<usize>> = HashMap::new();
    for finding in findings {
        let place = places
            .entry((finding.kind, &finding.fault))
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

fn alike(group: &[&Finding]) -> String {
    let (first, count) = (group[0], group.len());
    if count == 1 {
        return first.to_string();
    }
    let fault = first.fault_of_each();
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
