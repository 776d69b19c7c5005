//! Colour: the cells at the same place in their boxes hold each digit once.

use super::{Aliases, Carries, Clues, Rule, RuleSet, Shown, Traits, Variant};
use crate::constraint::{Constraint, HouseKind};
use crate::grid::Shape;

pub(super) static VARIANT: Variant = Variant {
    name: "color",
    aliases: Aliases {
        typed: &["colour", "colorconstrained"],
        in_files: &["disjoint"],
        fpuzzles: &["disjointgroups"],
        andoku: Some('C'),
        extension: Some("sudc"),
        ..Aliases::NONE
    },
    only_fits: None,
    carries: Carries::Nothing,
    lower,
    traits: Traits::OF_HOUSES,
    shown: Shown::Houses(HouseKind::Color),
    refuses,
    hardest_4x4: Some(12),
    sketch: |_| {},
};

fn lower(shape: Shape, _: &Clues) -> Vec<Constraint> {
    Constraint::houses(HouseKind::Color, shape.cells(), |cell| {
        Some(shape.color_of(cell))
    })
    .collect()
}

fn refuses(shape: Shape, set: RuleSet) -> Option<&'static str> {
    match (shape.size(), set.contains(Rule::Diagonal)) {
        (4, true) => Some("no 4x4 puzzle needs its colours once it has the diagonals"),
        (6, true) => Some("no 6x6 grid keeps both the diagonal and the colour rule"),
        _ => None,
    }
}
