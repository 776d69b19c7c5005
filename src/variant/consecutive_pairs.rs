//! Consecutive pairs: the same marks, of which some may be missing.

use super::consecutive::MEANINGS;
use super::{Absence, Carries, Shown, Variant, neighbours};
use crate::grid::ClueKind;

pub(super) static VARIANT: Variant = Variant {
    name: "consecutive-pairs",
    carries: Carries::Clues(&[ClueKind::Bar]),
    lower: |shape, clues| neighbours::lower(MEANINGS, Absence::IsNoClue, shape, clues),
    shown: Shown::Clues {
        sentence: "Neighbours with a mark between them differ by 1. Others may do so too.",
        absence: Absence::IsNoClue,
    },
    sketch: |sketch| neighbours::sketch(MEANINGS, Absence::IsNoClue, sketch),
    ..Variant::WITH_CLUES
};
