//! Odd-even: a disc holds an odd digit, and a square an even one.

use rand::seq::SliceRandom;

use super::{Absence, Aliases, Carries, Clues, Shown, Sketch, Variant};
use crate::constraint::Constraint;
use crate::grid::{Clue, ClueKind, Shape};

/// By the remainder of a digit.
const KINDS: [ClueKind; 2] = [ClueKind::Even, ClueKind::Odd];

pub(super) static VARIANT: Variant = Variant {
    name: "odd-even",
    aliases: Aliases {
        typed: &["oddeven", "even-odd"],
        ..Aliases::NONE
    },
    carries: Carries::Clues(&[ClueKind::Odd, ClueKind::Even]),
    lower,
    shown: Shown::Clues {
        sentence: "A grey disc holds an odd digit, and a grey square an even one.",
        absence: Absence::Unasked,
    },
    sketch,
    ..Variant::WITH_CLUES
};

fn lower(shape: Shape, clues: &Clues) -> Vec<Constraint> {
    let each = (0..).zip(KINDS).flat_map(|(remainder, kind)| {
        let digits = shape
            .digits()
            .iter()
            .filter(|it| it.get() % 2 == remainder)
            .collect();
        clues
            .of(kind)
            .map(move |clue| Constraint::Allowed(clue.cells()[0], digits))
    });
    each.collect()
}

fn sketch(sketch: &mut Sketch<'_>) {
    let mut orbits = sketch.orbits.to_vec();
    orbits.shuffle(sketch.rng);
    let enough = sketch.clues.len() + sketch.cells(36);
    for orbit in orbits {
        if sketch.clues.len() >= enough {
            return;
        }
        for cell in orbit
            .iter()
            .map(|index| sketch.solution.shape().cell(index))
        {
            sketch.clues.push(Clue::new(
                KINDS[usize::from(sketch.value(cell) % 2)],
                [cell],
            ));
        }
    }
}
