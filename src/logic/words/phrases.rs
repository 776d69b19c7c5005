//! The parts that sentences about steps are made of.

use std::collections::BTreeMap;
use std::fmt::Display;

use crate::logic::Step;
use crate::model::{Cell, Digit, DigitSet, House};
use crate::prose::listed;

/// `a, b and c`.
pub(super) fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, "and")
}

/// `a, b or c`.
pub(super) fn any_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, "or")
}

/// `a 7`, `an 8`.
pub(super) fn a_digit(digit: Digit) -> String {
    let article = if "8AEF".contains(digit.symbol()) {
        "an"
    } else {
        "a"
    };
    format!("{article} {digit}")
}

pub(super) fn cells(candidates: &[(Cell, DigitSet)]) -> impl Iterator<Item = Cell> {
    candidates.iter().map(|&(cell, _)| cell)
}

/// `r1c2 (3, 5)` for each cell.
pub(super) fn with_candidates(candidates: &[(Cell, DigitSet)]) -> impl Iterator<Item = String> {
    candidates.iter().map(|(cell, digits)| {
        let digits: Vec<String> = digits.iter().map(|digit| digit.to_string()).collect();
        format!("{cell} ({})", digits.join(", "))
    })
}

/// `rows 2 and 6`.
pub(super) fn house_list(lines: &[&House]) -> String {
    let kind = lines.first().map_or("", |line| line.kind().name());
    format!(
        "{kind}s {}",
        all_of(lines.iter().map(|line| line.shown_number()))
    )
}

/// `So r1c2 is 3.` or `Remove 3 from r1c2 and r1c7; 4 and 5 from r2c2.`
pub(super) fn conclusion(step: &Step) -> String {
    if let Some((cell, digit)) = step.placement {
        return format!("So {cell} is {digit}.");
    }
    let mut alike: BTreeMap<Vec<Digit>, Vec<Cell>> = BTreeMap::new();
    for &(cell, digits) in &step.removals {
        alike.entry(digits.iter().collect()).or_default().push(cell);
    }
    let parts: Vec<String> = (alike.iter())
        .map(|(digits, cells)| format!("{} from {}", all_of(digits), all_of(cells)))
        .collect();
    format!("Remove {}.", parts.join("; "))
}
