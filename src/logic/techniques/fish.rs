//! Fish: a digit's places in some lines lie in as many crossing lines, whose other cells lose it.

use std::ops::Range;

use crate::logic::bits::{find_locked, members};
use crate::logic::board::Board;
use crate::logic::layout::Layout;
use crate::logic::{Step, Technique};
use crate::model::CellSet;

/// Columns crossed by rows, then rows crossed by columns.
pub(super) fn orientations(layout: &Layout) -> [(Range<usize>, Range<usize>); 2] {
    [
        (layout.columns(), layout.rows()),
        (layout.rows(), layout.columns()),
    ]
}

/// A digit's places in each of these lines. A place in a line is the number of the line across it.
#[inline]
pub(super) fn places_by_line(lines: &[[u16; 16]], digit: usize) -> [u16; 16] {
    std::array::from_fn(|line| lines.get(line).map_or(0, |places| places[digit]))
}

pub(super) fn find(board: &Board, size: usize, technique: Technique) -> Option<Step> {
    let layout = &*board.layout;
    orientations(layout)
        .into_iter()
        .find_map(|(lines, across)| {
            (0..layout.size).find_map(|digit| {
                let places = places_by_line(&board.places[lines.clone()], digit);
                find_locked(&places, size, |bases, covers| {
                    let bases = members(bases).map(|line| lines.start + line);
                    let covers = members(covers).map(|line| across.start + line);
                    let body = cells_of(layout, bases.clone());
                    let victims = (cells_of(layout, covers.clone()) - body) & board.holders[digit];
                    (!victims.is_empty()).then(|| Step {
                        houses: bases.chain(covers).collect(),
                        pattern: board.marks(body.iter(), 1 << digit),
                        removals: board.marks(victims.iter(), 1 << digit),
                        ..Step::new(technique)
                    })
                })
            })
        })
}

fn cells_of(layout: &Layout, houses: impl Iterator<Item = usize>) -> CellSet {
    houses.fold(CellSet::EMPTY, |cells, house| {
        cells | layout.house(house).set()
    })
}
