//! The small grid that stands for the steps before a key.

use std::collections::BTreeSet;

use super::Move;
use super::course::ToldStep;
use crate::figure::Marks;
use crate::figure::step;
use crate::logic::Technique;
use crate::model::{Cell, ClueKind, DigitSet};

#[derive(Debug)]
pub(in crate::book) struct Position {
    /// The digits so far, with the cells of the hardest step highlighted.
    pub plain: Marks,
    /// The same with pencil marks, if the steps need any.
    pub pencilled: Option<Marks>,
    /// The cells that have fewer candidates than the digits leave them. Where the page has no room
    /// for pencil marks, these must be said in words.
    pub narrowed: Vec<(Cell, DigitSet)>,
}

impl Position {
    /// The position before the first of these steps, of which there is at least one.
    pub(super) fn before(told: &[ToldStep]) -> Self {
        let solve = &told[0].before;
        let steps = || told.iter().map(|it| &it.deduction.step);
        let hardest = steps().rev().max_by_key(|step| step.rating);
        let mut plain = Marks {
            entries: solve.grid().filled().collect(),
            shaded: hardest.map_or(Vec::new(), |step| step::highlights(step).0),
            ..Marks::default()
        };
        let digits_alone = solve.with_marks_only_in(&[]);
        let with_candidates = |cell| (cell, solve.candidates(cell));
        let narrowed: Vec<_> = (solve.grid().shape().cells().map(with_candidates))
            .filter(|&(cell, digits)| digits != digits_alone.candidates(cell))
            .collect();
        if narrowed.is_empty() && !steps().any(|step| step.technique.needs_pencil_marks()) {
            plain.circled = blockers(&told[0]);
            return Self {
                plain,
                pencilled: None,
                narrowed,
            };
        }
        let (mut cells, mut struck) = (BTreeSet::from_iter(narrowed.iter().map(|it| it.0)), vec![]);
        for step in steps() {
            cells.extend(step.pattern.iter().chain(&step.removals).map(|it| it.0));
            cells.extend(step::highlights(step).1.into_iter().map(|it| it.0));
            cells.extend(step.placement.map(|it| it.0));
            for &(cell, digits) in &step.removals {
                struck.extend(digits.iter().map(|digit| (cell, digit)));
            }
        }
        let pencilled = Marks {
            candidates: cells.into_iter().map(with_candidates).collect(),
            struck,
            ..plain.clone()
        };
        Self {
            plain,
            pencilled: Some(pencilled),
            narrowed,
        }
    }
}

/// The digits of the grid that rule out what a step needs to be gone.
fn blockers(
    ToldStep {
        before, deduction, ..
    }: &ToldStep,
) -> Vec<Move> {
    let (grid, mut blockers) = (before.grid(), Vec::new());
    // Beside arrows, a ring would pass for the circle of one.
    if deduction.step.technique == Technique::LastCell
        || before.rules().set().carrier(ClueKind::Arrow).is_some()
    {
        return blockers;
    }
    let index = |cell| grid.shape().index(cell);
    for (cell, digit) in deduction.premises(before) {
        let peers = before.rules().peers(index(cell));
        let blocks =
            |&(other, its_digit): &Move| its_digit == digit && peers.contains(index(other));
        if grid.get(cell).is_none() && !blockers.iter().any(blocks) {
            blockers.extend(grid.filled().find(blocks));
        }
    }
    blockers
}
