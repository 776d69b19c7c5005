//! Thermo: digits rise along a thermometer, from its bulb.

use super::{Absence, Aliases, Carries, Clues, Shown, Sketch, Variant};
use crate::constraint::Constraint;
use crate::grid::{ClueKind, Shape};

pub(super) static VARIANT: Variant = Variant {
    name: "thermo",
    aliases: Aliases {
        typed: &["thermometer"],
        ..Aliases::NONE
    },
    carries: Carries::Clues(&[ClueKind::Thermo]),
    lower,
    shown: Shown::Clues {
        sentence: "Digits rise along each thermometer, from its bulb.",
        absence: Absence::Unasked,
    },
    sketch,
    ..Variant::WITH_CLUES
};

fn lower(shape: Shape, clues: &Clues) -> Vec<Constraint> {
    let steps = clues
        .of(ClueKind::Thermo)
        .flat_map(|it| it.cells().windows(2));
    steps
        .map(|step| Constraint::rising(shape.size(), [step[0], step[1]]))
        .collect()
}

/// A thermometer as long as a house would give its digits away.
fn sketch(sketch: &mut Sketch<'_>) {
    let size = sketch.shape().size();
    let (shortest, longest) = (3 + size / 8, (2 * size / 3).max(3));
    sketch.paths(
        (ClueKind::Thermo, sketch.cells(42)),
        |digits, [last, next], digit| {
            digits.len() < longest && last.is_beside(next) && digits.last() < Some(&digit)
        },
        |digits| digits.len() >= shortest,
    );
}
