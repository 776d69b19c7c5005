//! XV: an X joins neighbours that add up to 10, and a V those that add up to 5.
//! Every such mark is shown.

use super::neighbours::{self, Meanings};
use super::{Absence, Carries, Shown, Variant};
use crate::grid::ClueKind;

pub(super) const MEANINGS: Meanings = &[
    (ClueKind::X, |a, b| a + b == 10),
    (ClueKind::V, |a, b| a + b == 5),
];

pub(super) static VARIANT: Variant = Variant {
    name: "xv",

    carries: Carries::Clues(&[ClueKind::X, ClueKind::V]),
    lower: |shape, clues| neighbours::lower(MEANINGS, Absence::IsClue, shape, clues),
    shown: Shown::Clues {
        sentence: "Neighbours with an X add up to 10, and those with a V to 5. No other neighbours do.",
        absence: Absence::IsClue,
    },
    sketch: |sketch| neighbours::sketch(MEANINGS, Absence::IsClue, sketch),
    ..Variant::WITH_CLUES
};
