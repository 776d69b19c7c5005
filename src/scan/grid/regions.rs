//! The boxes or regions of a grid, from its heavy lines or its fills.

use super::ornaments::Ornaments;
use super::shading::Shades;
use super::walls::{Wall, Walls};
use crate::model::{Cell, Regions, RuleSet, Shape};

pub(super) enum WallPattern {
    Boxes,
    Regions(Regions),
    /// Every region is a row, or every one a column, as in many an ordinary table.
    Stripes(Regions),
}

pub(super) fn layout(
    shape: Shape,
    walls: &Walls,
    shades: &Shades,
    ornaments: &Ornaments,
    flags: RuleSet,
) -> Option<WallPattern> {
    let by_walls = by_walls(shape, walls, ornaments);
    let is_asked_for = flags.needs_regions();
    // The original's kikagaku keeps the rules of boxes, and shows its regions by colour alone.
    let by_color = || {
        let regions = Regions::from_keys(shape, &shades.numbers).ok()?;
        let is_color_rule = groups_by(&regions, |cell| shape.color_of(cell));
        (is_asked_for || !is_color_rule).then(|| named(regions))
    };
    let by_patches = || {
        let differ = |wall: &Wall| shades.numbers[wall.cells.0] != shades.numbers[wall.cells.1];
        Regions::from_keys(shape, pieces(shape, walls, differ))
            .ok()
            .map(named)
    };
    let is_plain = |layout: &WallPattern| !matches!(layout, WallPattern::Stripes(_));
    match by_walls {
        Some(WallPattern::Boxes) if is_asked_for => {
            by_color().or_else(by_patches).filter(is_plain).or(by_walls)
        }
        Some(WallPattern::Boxes) if flags.is_empty() => by_color().filter(is_plain).or(by_walls),
        Some(_) => by_walls,
        None => by_color().or_else(by_patches).filter(is_plain),
    }
}

fn by_walls(shape: Shape, walls: &Walls, ornaments: &Ornaments) -> Option<WallPattern> {
    let thresholds = walls.thresholds();
    let parted = |&least: &f64| {
        let pieces = pieces(shape, walls, |wall| wall.strength >= least);
        let key = |(index, &piece): (usize, &usize)| ornaments.region_emblem(index).ok_or(piece);
        Regions::from_keys(shape, &pieces)
            .or_else(|_| Regions::from_keys(shape, pieces.iter().enumerate().map(key)))
            .ok()
    };
    // Regions in many pieces can leave no light wall at all.
    let all_heavy = Some(&0.0).filter(|_| ornaments.region_emblem(0).is_some());
    (thresholds
        .iter()
        .chain(all_heavy)
        .find_map(parted)
        .map(named))
    .or_else(|| shows_boxes(shape, walls).then_some(WallPattern::Boxes))
}

/// Further heavy lines, such as those round windows, may cross the boxes.
pub(super) fn shows_boxes(shape: Shape, walls: &Walls) -> bool {
    let in_box = |index| shape.box_of(shape.cell(index));
    let (between, within): (Vec<&Wall>, Vec<&Wall>) =
        (walls.inner.iter()).partition(|wall| in_box(wall.cells.0) != in_box(wall.cells.1));
    walls.thresholds().into_iter().any(|least| {
        let heavy = |walls: &[&Wall]| walls.iter().filter(|wall| wall.strength >= least).count();
        heavy(&between) == between.len() && 2 * heavy(&within) <= within.len()
    })
}

/// For each cell, the first cell of the piece that it is in when these walls part the grid.
fn pieces(shape: Shape, walls: &Walls, parts: impl Fn(&Wall) -> bool) -> Vec<usize> {
    let mut towards_first: Vec<usize> = (0..shape.cell_count()).collect();
    let first = |links: &[usize], mut cell: usize| {
        while links[cell] != cell {
            cell = links[cell];
        }
        cell
    };
    for wall in walls.inner.iter().filter(|wall| !parts(wall)) {
        let (one, other) = (
            first(&towards_first, wall.cells.0),
            first(&towards_first, wall.cells.1),
        );
        towards_first[one.max(other)] = one.min(other);
    }
    (0..shape.cell_count())
        .map(|cell| first(&towards_first, cell))
        .collect()
}

fn named(regions: Regions) -> WallPattern {
    let shape = regions.shape();
    if groups_by(&regions, |cell| shape.box_of(cell)) {
        WallPattern::Boxes
    } else if groups_by(&regions, Cell::row) || groups_by(&regions, Cell::column) {
        WallPattern::Stripes(regions)
    } else {
        WallPattern::Regions(regions)
    }
}

/// Whether the regions are these groups, which are numbered in order of appearance.
fn groups_by(regions: &Regions, number: impl Fn(Cell) -> usize) -> bool {
    (regions.shape().cells()).all(|cell| regions.number(cell) == number(cell))
}
