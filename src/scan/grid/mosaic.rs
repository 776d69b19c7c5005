//! The artwork of our covers: a puzzle with a tile for the answer in each of its empty cells.

use super::classify;
use super::symbols::GridText;
use crate::scan::canvas::Outline;
use crate::scan::lattice::Lattice;

/// How much two tiles of one kind may differ, in their form and in cells.
const TOLERANCE: f64 = 0.02;

/// Whether each empty cell has one tile, and no tile or symbol is twice in a row or a column.
/// `shapes` are the small shapes of the grid, each with its cell.
pub(super) fn is_mosaic(shapes: &[(usize, Outline)], lattice: &Lattice, text: &GridText) -> bool {
    let size = lattice.columns.len();
    let is_tile = |(index, outline): &(usize, Outline)| {
        let bounds = outline.bounds;
        let near = TOLERANCE * lattice.pitch();
        outline.stroke.is_none()
            && (bounds.width() - bounds.height()).abs() < near
            && bounds.center().distance(lattice.cell(*index).center()) < near
    };
    let mut cells: Vec<usize> = shapes.iter().map(|&(index, _)| index).collect();
    cells.sort_unstable();
    let empty = (0..lattice.cell_count()).filter(|&index| text.symbols[index].is_none());
    if shapes.len() < size || !cells.into_iter().eq(empty) || !shapes.iter().all(is_tile) {
        return false;
    }
    let measures = |Outline { bounds, form, .. }: &Outline| {
        [
            bounds.width() / lattice.pitch(),
            form.fullness,
            form.sag,
            form.lean,
        ]
    };
    let (kinds, firsts) = classify(shapes.iter().map(|(_, outline)| outline), |a, b| {
        let mut pairs = measures(a).into_iter().zip(measures(b));
        a.tint == b.tint && pairs.all(|(a, b)| (a - b).abs() < TOLERANCE)
    });
    let is_once_in = |line: fn(usize, usize) -> usize| {
        let placed = shapes.iter().zip(&kinds);
        let mut pairs: Vec<_> = placed
            .map(|((index, _), kind)| (line(*index, size), kind))
            .collect();
        pairs.sort_unstable();
        pairs.dedup();
        pairs.len() == shapes.len()
    };
    firsts.len() <= size
        && text.repeats_in_lines() == 0
        && is_once_in(|index, size| index / size)
        && is_once_in(|index, size| index % size)
}
