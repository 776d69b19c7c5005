//! Kropki pairs: the same marks, of which some may be missing.

use super::kropki::MEANINGS;
use super::{Absence, Carries, Shown, Variant, neighbours};
use crate::grid::ClueKind;

pub(super) static VARIANT: Variant = Variant {
    name: "kropki-pairs",
    carries: Carries::Clues(&[ClueKind::White, ClueKind::Black]),
    lower: |shape, clues| neighbours::lower(MEANINGS, Absence::IsNoClue, shape, clues),
    shown: Shown::Clues {
        sentence: "Neighbours with a white dot differ by 1. With a black dot, one is twice the other. Some dots may be missing.",
        absence: Absence::IsNoClue,
    },
    sketch: |sketch| neighbours::sketch(MEANINGS, Absence::IsNoClue, sketch),
    ..Variant::WITH_CLUES
};
