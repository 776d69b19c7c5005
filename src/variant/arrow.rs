//! Arrow: the digits along an arrow add up to the one in its circle. They may repeat.

use super::{Absence, Carries, Clues, Shown, Sketch, Variant};
use crate::constraint::Constraint;
use crate::grid::{Clue, ClueKind, Shape};

pub(super) static VARIANT: Variant = Variant {
    name: "arrow",
    carries: Carries::Clues(&[ClueKind::Arrow]),
    lower,
    shown: Shown::Clues {
        sentence: "The digits along an arrow add up to the one in its circle.",
        absence: Absence::Unasked,
    },
    sketch,
    ..Variant::WITH_CLUES
};

fn lower(_: Shape, clues: &Clues) -> Vec<Constraint> {
    let sum = |arrow: &Clue| {
        let signs = std::iter::once(-1).chain(std::iter::repeat(1));
        Constraint::Sum(arrow.cells().iter().copied().zip(signs).collect(), 0)
    };
    clues.of(ClueKind::Arrow).map(sum).collect()
}

fn sketch(sketch: &mut Sketch<'_>) {
    const LONGEST: usize = 5;
    let shaft = |digits: &[u8]| digits[1..].iter().sum::<u8>();
    sketch.paths(
        (ClueKind::Arrow, sketch.cells(40)),
        |digits, _, digit| digits.len() < LONGEST && shaft(digits) + digit <= digits[0],
        |digits| digits.len() > 2 && shaft(digits) == digits[0],
    );
}
