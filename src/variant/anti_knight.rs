//! Anti-knight: cells that are a knight's move apart differ.

use super::{Aliases, Carries, Clues, Shown, Traits, Variant};
use crate::constraint::{Constraint, Extent};
use crate::grid::{Cell, Shape};

pub(super) static VARIANT: Variant = Variant {
    name: "anti-knight",
    aliases: Aliases {
        typed: &["antiknight"],
        in_prose: &["antiknight", "knightsmove", "knightmove"],
        fpuzzles: &["antiknight"],
        ..Aliases::NONE
    },
    only_fits: None,
    carries: Carries::Nothing,
    lower,
    traits: Traits {
        is_houses: false,
        relabels: true,
        reorders_lines: false,
        blank_is_sheet: true,
        has_deadly_patterns: false,
        beginner_share: 2,
        has_distant_peers: true,
    },
    shown: Shown::Name {
        label: "ANTI-KNIGHT",
        sentence: "Cells that are a chess knight's move apart hold different digits.",
    },
    refuses: |_, _| None,
    hardest_4x4: None,
    sketch: |_| {},
};

/// The moves that go down the grid, so that each pair comes once.
const MOVES: [(usize, isize); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];

fn lower(shape: Shape, _: &Clues) -> Vec<Constraint> {
    let pair = |cell: Cell, (down, right): (usize, isize)| {
        let (row, column) = (cell.row() + down, cell.column().checked_add_signed(right)?);
        (row.max(column) < shape.size())
            .then(|| Constraint::Distinct(vec![cell, Cell::new(row, column)], Extent::Part))
    };
    let pairs = |cell| MOVES.into_iter().filter_map(move |it| pair(cell, it));
    shape.cells().flat_map(pairs).collect()
}
