//! Kropki: a white dot joins neighbours that differ by 1, and a black one a digit and its double.
//! Every such mark is shown.

use super::neighbours::{self, Meanings};
use super::{Absence, Carries, Shown, Variant};
use crate::grid::ClueKind;

pub(super) const MEANINGS: Meanings = &[
    (ClueKind::White, |a, b| a.abs_diff(b) == 1),
    (ClueKind::Black, |a, b| a == 2 * b || b == 2 * a),
];

pub(super) static VARIANT: Variant = Variant {
    name: "kropki",

    carries: Carries::Clues(&[ClueKind::White, ClueKind::Black]),
    lower: |shape, clues| neighbours::lower(MEANINGS, Absence::IsClue, shape, clues),
    shown: Shown::Clues {
        sentence: "Neighbours with a white dot differ by 1. With a black dot, one is twice the other. All dots are shown; 1 and 2 may have either.",
        absence: Absence::IsClue,
    },
    sketch: |sketch| neighbours::sketch(MEANINGS, Absence::IsClue, sketch),
    ..Variant::WITH_CLUES
};
