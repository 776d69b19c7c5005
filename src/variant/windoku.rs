//! Windoku: four windows of a 9x9 grid hold each digit once.

use super::{Aliases, Carries, Clues, Shown, Traits, Variant};
use crate::constraint::{Constraint, Extent, HouseKind};
use crate::grid::{Cell, Shape};

pub(super) static VARIANT: Variant = Variant {
    name: "windoku",
    aliases: Aliases {
        in_files: &["hyper"],
        ipuz: Some("hypersudoku"),
        andoku: Some('H'),
        ..Aliases::NONE
    },
    only_fits: Some((9..=9, "its windows fit a 9x9 grid only")),
    carries: Carries::Nothing,
    lower,
    traits: Traits::OF_HOUSES,
    shown: Shown::Houses(HouseKind::Window),
    refuses: |_, _| None,
    hardest_4x4: None,
    sketch: |_| {},
};

/// The lines between the windows, those of the first windows, and those of the last.
const LINES: [[usize; 3]; 3] = [[0, 4, 8], [1, 2, 3], [5, 6, 7]];

fn lower(_: Shape, _: &Clues) -> Vec<Constraint> {
    let group = |(rows, columns): (usize, usize), extent| {
        let cells = (0..9).map(|at| Cell::new(LINES[rows][at / 3], LINES[columns][at % 3]));
        Constraint::Distinct(cells.collect(), extent)
    };
    let window = |at: usize| {
        group(
            (1 + at / 2, 1 + at % 2),
            Extent::House(HouseKind::Window, at),
        )
    };
    // Two windows take two of each digit from their three rows, so the rest of those rows is a
    // house too; likewise for columns, and for the nine cells that are then left.
    let implied = [(0, 0), (0, 1), (0, 2), (1, 0), (2, 0)].map(|it| group(it, Extent::Implied));
    (0..4).map(window).chain(implied).collect()
}
