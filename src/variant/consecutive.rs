//! Consecutive: a bar joins neighbours that differ by 1. Every such mark is shown.

use super::neighbours::{self, Meanings};
use super::{Absence, Aliases, Carries, Shown, Variant};
use crate::grid::ClueKind;

pub(super) const MEANINGS: Meanings = &[(ClueKind::Bar, |a, b| a.abs_diff(b) == 1)];

pub(super) static VARIANT: Variant = Variant {
    name: "consecutive",
    aliases: Aliases {
        in_files: &["nonconsecutive"],
        ..Aliases::NONE
    },
    carries: Carries::Clues(&[ClueKind::Bar]),
    lower: |shape, clues| neighbours::lower(MEANINGS, Absence::IsClue, shape, clues),
    shown: Shown::Clues {
        sentence: "Neighbours with a mark between them differ by 1. No other neighbours do.",
        absence: Absence::IsClue,
    },
    sketch: |sketch| neighbours::sketch(MEANINGS, Absence::IsClue, sketch),
    ..Variant::WITH_CLUES
};
