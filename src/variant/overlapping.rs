//! Overlapping grids. These rules add no constraint: they give the shape on whose every grid the
//! others hold.

use super::{Aliases, Carries, Rule, RuleSet, Shown, Traits, Variant};
use crate::grid::{Overlap, Shape};

pub(super) static SAMURAI: Variant = of(Overlap::Samurai);
pub(super) static TWIN: Variant = of(Overlap::Twin);
pub(super) static BUTTERFLY: Variant = of(Overlap::Butterfly);
pub(super) static FLOWER: Variant = of(Overlap::Flower);
pub(super) static SOHEI: Variant = of(Overlap::Sohei);
pub(super) static WINDMILL: Variant = of(Overlap::Windmill);

const fn of(overlap: Overlap) -> Variant {
    Variant {
        name: overlap.name(),
        aliases: Aliases::NONE,
        only_fits: Some((9..=9, "overlapping grids are 9x9 each")),
        carries: Carries::Overlap(overlap),
        lower: |_, _| Vec::new(),
        traits: Traits {
            reorders_lines: false,
            ..Traits::OF_HOUSES
        },
        shown: Shown::Outline,
        refuses,
        hardest_4x4: None,
        sketch: |_| {},
    }
}

fn refuses(shape: Shape, set: RuleSet) -> Option<&'static str> {
    let is_dense = matches!(shape.overlap(), Some(Overlap::Butterfly | Overlap::Flower));
    (is_dense && set.contains(Rule::Diagonal))
        .then_some("the grids of a butterfly or a flower lie too close for diagonals")
}
