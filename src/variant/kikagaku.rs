//! Kikagaku, or jigsaw: irregular regions replace the boxes.

use super::{Aliases, Carries, Clues, Shown, Traits, Variant};
use crate::constraint::{Constraint, HouseKind};
use crate::grid::Shape;

pub(super) static VARIANT: Variant = Variant {
    name: "kikagaku",
    aliases: Aliases {
        typed: &["jigsaw"],
        is_titled_so: true,
        in_files: &["irregular", "squiggly", "nonomino"],
        ipuz: Some("jigsawsudoku"),
        solo: Some('j'),
        extension: Some("kik"),
        ..Aliases::NONE
    },
    only_fits: None,
    carries: Carries::Regions,
    lower,
    traits: Traits::OF_HOUSES,
    shown: Shown::Houses(HouseKind::Region),
    refuses: |_, _| None,
    hardest_4x4: None,
    sketch: |_| {},
};

fn lower(shape: Shape, clues: &Clues) -> Vec<Constraint> {
    let number = |cell| clues.regions.as_ref().map(|regions| regions.number(cell));
    Constraint::houses(HouseKind::Region, shape.cells(), number).collect()
}
