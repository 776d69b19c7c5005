//! Killer: the digits of a cage differ, and add up to its sum.

use super::{Absence, Aliases, Carries, Clues, Shown, Traits, Variant};
use crate::constraint::{Constraint, Extent};
use crate::grid::{ClueKind, Shape};

pub(super) static VARIANT: Variant = Variant {
    name: "killer",
    aliases: Aliases {
        in_files: &["cages"],
        ipuz: Some("killersudoku"),
        solo: Some('k'),
        ..Aliases::NONE
    },
    carries: Carries::Clues(&[ClueKind::Cage]),
    lower,
    traits: Traits {
        has_distant_peers: true,
        ..Traits::OF_CLUES
    },
    shown: Shown::Clues {
        sentence: "The digits of a cage add up to its number, and none comes twice in it.",
        absence: Absence::Unasked,
    },
    ..Variant::WITH_CLUES
};

fn lower(_: Shape, clues: &Clues) -> Vec<Constraint> {
    let mut constraints = Vec::with_capacity(2 * clues.drawn.len());
    for cage in clues.of(ClueKind::Cage) {
        constraints.push(Constraint::Distinct(cage.cells().to_vec(), Extent::Part));
        let terms = cage.cells().iter().map(|&cell| (cell, 1));
        constraints.extend(
            cage.sum()
                .map(|sum| Constraint::Sum(terms.collect(), sum as i32)),
        );
    }
    constraints
}
