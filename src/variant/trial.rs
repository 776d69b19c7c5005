//! For tests: a rule that carries any constraints, and lets nothing be taken for granted.

use super::{Aliases, Carries, Shown, Traits, Variant};
use crate::constraint::{Constraint, Extent, Relation};
use crate::grid::{Cell, Digit};

pub(super) static VARIANT: Variant = Variant {
    name: "trial",
    aliases: Aliases::NONE,
    only_fits: None,
    carries: Carries::Constraints,
    lower: |_, clues| clues.constraints.clone(),
    traits: Traits {
        is_houses: false,
        relabels: false,
        reorders_lines: false,
        blank_is_sheet: false,
        has_deadly_patterns: false,
        level_follows_givens: false,
    },
    shown: Shown::Name {
        label: "TRIAL",
        sentence: "It is a test.",
    },
    refuses: |_, _| None,
    hardest_4x4: None,
};

/// Cells that differ and add up to `sum`.
pub(crate) fn cage(cells: &[Cell], sum: i32) -> [Constraint; 2] {
    [
        Constraint::Distinct(cells.to_vec(), Extent::Part),
        Constraint::Sum(cells.iter().map(|&cell| (cell, 1)).collect(), sum),
    ]
}

pub(crate) fn less(first: Cell, second: Cell) -> Constraint {
    let above = |index: usize| (index + 1..16).map(Digit::from_index).collect();
    Constraint::Pair([first, second], Relation(std::array::from_fn(above)))
}

/// A cell with the parity of this value.
pub(crate) fn parity(cell: Cell, value: u8) -> Constraint {
    let alike = (1..=16)
        .filter(|it| it % 2 == value % 2)
        .filter_map(Digit::new);
    Constraint::Allowed(cell, alike.collect())
}
