//! Diagonal: both diagonals hold each digit once.

use super::{Aliases, Carries, Clues, Shown, Traits, Variant};
use crate::constraint::{Constraint, HouseKind};
use crate::grid::{Cell, Shape};

pub(super) static VARIANT: Variant = Variant {
    name: "diagonal",
    aliases: Aliases {
        in_files: &["sudokux", "xsudoku"],
        fpuzzles: &["diagonal+", "diagonal-"],
        ipuz: Some("diagonalsudoku"),
        solo: Some('x'),
        andoku: Some('X'),
        extension: Some("sudd"),
        ..Aliases::NONE
    },
    only_fits: None,
    carries: Carries::Nothing,
    lower,
    traits: Traits::OF_HOUSES,
    shown: Shown::Houses(HouseKind::Diagonal),
    refuses: |_, _| None,
    hardest_4x4: Some(15),
    sketch: |_| {},
};

fn lower(shape: Shape, _: &Clues) -> Vec<Constraint> {
    let falling = |cell: Cell| (cell.row() == cell.column()).then_some(0);
    let rising = |cell: Cell| (cell.row() + cell.column() == shape.size() - 1).then_some(1);
    // One at a time, because the two can share the centre.
    let falling = Constraint::houses(HouseKind::Diagonal, shape.cells(), falling);
    falling
        .chain(Constraint::houses(
            HouseKind::Diagonal,
            shape.cells(),
            rising,
        ))
        .collect()
}
