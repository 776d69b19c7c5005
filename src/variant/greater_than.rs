//! Greater-than: a sign between two neighbours points at the smaller.

use rand::RngExt;

use super::{Absence, Aliases, Carries, Clues, Shown, Sketch, Variant};
use crate::constraint::Constraint;
use crate::grid::{Clue, ClueKind, Shape};

pub(super) static VARIANT: Variant = Variant {
    name: "greater-than",
    aliases: Aliases {
        typed: &["greaterthan"],
        in_files: &["lessthan", "inequality"],
        ..Aliases::NONE
    },
    carries: Carries::Clues(&[ClueKind::Greater]),
    lower,
    shown: Shown::Clues {
        sentence: "Of two neighbours, a sign points at the smaller; drawn as a short thermometer, its bulb holds it.",
        absence: Absence::Unasked,
    },
    sketch,
    ..Variant::WITH_CLUES
};

fn lower(shape: Shape, clues: &Clues) -> Vec<Constraint> {
    let rising = |sign: &Clue| Constraint::rising(shape.size(), [sign.cells()[1], sign.cells()[0]]);
    clues.of(ClueKind::Greater).map(rising).collect()
}

/// A sign on every side inside a box, as is the custom; beside other clues, on some.
fn sketch(sketch: &mut Sketch<'_>) {
    let shape = sketch.shape();
    for [one, other] in shape.sides() {
        if shape.box_of(one) == shape.box_of(other)
            && (!sketch.is_shared || sketch.rng.random_ratio(1, 5))
        {
            let is_falling = sketch.value(one) > sketch.value(other);
            let cells = if is_falling {
                [one, other]
            } else {
                [other, one]
            };
            sketch.clues.push(Clue::new(ClueKind::Greater, cells));
        }
    }
}
