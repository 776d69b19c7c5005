//! Where the cells lie in a figure's square, and how heavy its lines are.

use super::legend::{self, WALL_RATIO};
use super::{LineWeight, Point};
use crate::model::{Cell, Rules};

/// The thinnest line and the smallest type that a printer accepts.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Least {
    pub(crate) line_pt: f64,
    pub(crate) type_pt: f64,
}

/// The measures of a grid, in points.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Geometry {
    /// The top left corner of the first cell, which is the middle of the outer wall.
    pub(crate) origin: Point,
    /// The side of a cell.
    pub(crate) cell: f64,
    /// The weight of a line between cells.
    pub(crate) line: f64,
    /// The weight of a wall.
    pub(crate) wall: f64,
    /// The weight of the wall around a grid, which is more where grids overlap.
    pub(super) frame: f64,
}

impl Geometry {
    /// Anything thinner drops out on an office printer.
    const HAIRLINE: f64 = 0.3;
    /// A screen draws every line a pixel wide at least, so a thinner wall would not stand out.
    const PLAIN_WALL: f64 = 1.8;

    /// The grid whose outer wall just fits the square of this `side` at `corner`.
    pub(super) fn new(
        rules: &Rules,
        weight: LineWeight,
        corner: Point,
        side: f64,
        least: Least,
    ) -> Self {
        let (thin, thick) = match weight {
            LineWeight::Light => (0.012, 0.04),
            LineWeight::Regular => (0.016, 0.06),
            LineWeight::Bold => (0.027, 0.1),
        };
        let (size, overlap) = (rules.shape().extent() as f64, rules.shape().overlap());
        // Halfway between this grid's cell and a 9x9's, so that all sizes in a book look akin.
        let unit = if overlap.is_some() {
            side / size
        } else {
            2.0 * side / (size + 9.0)
        };
        let line = (unit * thin).max(Self::HAIRLINE).max(least.line_pt);
        // The eye expects boxes where they are, but has to trace a region.
        let emphasis = if rules.regions().is_some() { 1.2 } else { 1.0 };
        let wall = Self::PLAIN_WALL.min(unit * 0.1).max(unit * thick) * emphasis;
        let wall = wall.max(line * WALL_RATIO);
        let frame = if overlap.is_some() {
            wall.max((1.7 * wall).min(0.16 * unit))
        } else {
            wall
        };
        let margin = frame / 2.0
            + if overlap.is_some_and(legend::has_brackets) {
                legend::BRACKET * unit
            } else {
                0.0
            };
        Self {
            frame,
            origin: (corner.0 + margin, corner.1 + margin),
            cell: (side - 2.0 * margin) / size,
            line,
            wall,
        }
    }

    /// The point so many cells right of and below the origin.
    pub(super) fn at(&self, right: f64, down: f64) -> Point {
        (
            self.origin.0 + right * self.cell,
            self.origin.1 + down * self.cell,
        )
    }

    /// A point of a cell, from `(0, 0)` at its top left to `(1, 1)`.
    pub(super) fn within(&self, cell: Cell, (right, down): Point) -> Point {
        self.at(cell.column() as f64 + right, cell.row() as f64 + down)
    }

    pub(super) fn centre(&self, cell: Cell) -> Point {
        self.within(cell, (0.5, 0.5))
    }

    /// The share of a cell's side that a wall covers.
    pub(super) fn wall_share(&self) -> f64 {
        self.wall / 2.0 / self.cell
    }
}
