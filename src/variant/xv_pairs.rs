//! XV pairs: the same marks, of which some may be missing.

use super::xv::MEANINGS;
use super::{Absence, Carries, Shown, Variant, neighbours};
use crate::grid::ClueKind;

pub(super) static VARIANT: Variant = Variant {
    name: "xv-pairs",
    carries: Carries::Clues(&[ClueKind::X, ClueKind::V]),
    lower: |shape, clues| neighbours::lower(MEANINGS, Absence::IsNoClue, shape, clues),
    shown: Shown::Clues {
        sentence: "Neighbours with an X add up to 10, and those with a V to 5. Others may do so too.",
        absence: Absence::IsNoClue,
    },
    sketch: |sketch| neighbours::sketch(MEANINGS, Absence::IsNoClue, sketch),
    ..Variant::WITH_CLUES
};
