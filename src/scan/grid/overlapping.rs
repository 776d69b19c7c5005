//! A lattice with the outline of overlapping grids, which is read as one.

use super::clues::SeenClues;
use super::ornaments::Ornaments;
use super::regions::{self, WallPattern};
use super::shading::Shades;
use super::symbols::GridText;
use super::walls::Walls;
use super::{Outcome, Scene, reading};
use crate::model::{Overlap, RuleSet, Shape};
use crate::scan::lattice::Lattice;

/// The boxes, such as one around a number, that may pass for cells beside those of the figure.
const STRAY_CELLS: usize = 2;

/// The first figure that has the lattice's cells and boxes.
pub(super) fn find(scene: &Scene<'_>, lattice: &Lattice, flags: RuleSet) -> Option<Outcome> {
    let fits = |shape: &Shape| {
        [lattice.rows.len(), lattice.columns.len()] == [shape.extent(); 2]
            && lattice.closed_cells <= shape.cell_count() + STRAY_CELLS
    };
    let shapes = Overlap::ALL
        .iter()
        .map(|&it| Shape::overlapping(it))
        .filter(fits);
    let mut outcomes = shapes.map(|shape| super::read_one(scene, &lattice.cut_to(shape), flags));
    outcomes.find(|it| !matches!(it, Outcome::NoGrid))
}

/// `lattice` is cut to `shape`.
pub(super) fn read(scene: &Scene<'_>, lattice: &Lattice, shape: Shape, flags: RuleSet) -> Outcome {
    let shades = Shades::read(scene, lattice);
    let grids: Vec<Lattice> = shape
        .corners()
        .map(|corner| lattice.square(corner, shape.size()))
        .collect();
    for grid in &grids {
        let walls = Walls::read(scene, grid, shades.commonest());
        if walls.fault().is_some() || !regions::shows_boxes(shape.of_each_grid(), &walls) {
            return Outcome::NoGrid;
        }
    }
    if grids
        .iter()
        .any(|grid| SeenClues::read(scene, grid).is_some_and(|it| !it.clues.is_empty()))
    {
        return Outcome::Unread(format!(
            "it is a {shape} with cages or marks, which is not supported"
        ));
    }
    let text = match GridText::read(scene, lattice) {
        Ok(text) => text,
        Err(quarter_turns) => return Outcome::Turned(quarter_turns),
    };
    let ornaments = Ornaments::read(scene, lattice, &text);
    match text.fault().or_else(|| ornaments.fault(shape, &text)) {
        Some(fault) => Outcome::Unread(fault),
        None => reading(shape, WallPattern::Boxes, text, &shades, &ornaments, flags)
            .map_or_else(Outcome::Unread, Outcome::Read),
    }
}
