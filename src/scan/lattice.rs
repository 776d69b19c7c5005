//! Cells of one size that stand in rows and columns.

use std::ops::Range;

use kurbo::{Point, Rect, Size};

use super::allowance::Allowance;
use super::canvas::Span;
use super::cells;
use crate::model::{Cell, Shape};

/// The widest gap between neighbours, in cells.
const WIDEST_GAP: f64 = 0.45;

/// How far neighbours may differ, in cells.
#[derive(Clone, Copy)]
struct Tolerance {
    alignment: f64,
    size: f64,
}

/// For rows of uneven height, and small grids in which a highlight is found in place of its cell.
const LOOSE: Tolerance = Tolerance {
    alignment: 0.25,
    size: 0.36,
};
/// For parting grids that nearly touch.
const TIGHT: Tolerance = Tolerance {
    alignment: 0.05,
    size: 0.06,
};

/// A table of any size: perhaps a sudoku, perhaps a calendar.
#[derive(Debug, Clone)]
pub(super) struct Lattice {
    /// From the line at the left of each column to the line at its right.
    pub columns: Vec<Range<f64>>,
    pub rows: Vec<Range<f64>>,
    /// Whether a line runs round the outermost cells.
    pub is_framed: bool,
    /// How many cells were found with lines all round.
    pub closed_cells: usize,
    /// The overlapping grids that it is cut to. It then has no cells in their gaps.
    overlapping: Option<Shape>,
}

/// The lattices that these lines make.
pub(super) fn find(spans: impl Iterator<Item = Span>, allowance: &Allowance) -> Vec<Lattice> {
    let is_square = |it: &Lattice| it.shape().is_some();
    let cells = cells::find(spans, allowance);
    let mut lattices = Vec::new();
    for group in groups(cells, LOOSE, allowance) {
        let group = without_badge(group);
        let whole = Lattice::of(&group);
        if !whole
            .as_ref()
            .is_some_and(|it| is_square(it) && it.cell_count() <= group.len())
        {
            let parts = groups(
                group.iter().map(|placed| placed.0).collect(),
                TIGHT,
                allowance,
            );
            let parts: Vec<Lattice> = parts.iter().filter_map(|part| Lattice::of(part)).collect();
            if parts.len() > 1 && parts.iter().any(is_square) {
                lattices.extend(parts);
                continue;
            }
        }
        lattices.extend(whole);
    }
    outermost(lattices, allowance)
}

/// A box around a puzzle's number may be as large as a cell, and stand by the grid like one more.
fn without_badge(mut group: Vec<OffsetCell>) -> Vec<OffsetCell> {
    let side = group.len().isqrt();
    if group.len() == side * side + 1 && Shape::new(side).is_ok() {
        let is_alone = |line: fn(&OffsetCell) -> isize, cell: &OffsetCell| {
            group
                .iter()
                .filter(|other| line(other) == line(cell))
                .count()
                == 1
        };
        let is_badge = |cell| is_alone(|it| it.1, cell) || is_alone(|it| it.2, cell);
        if let Some(badge) = group.iter().position(is_badge) {
            group.remove(badge);
        }
    }
    group
}

/// A cell, and its row and column from some other cell.
type OffsetCell = (Rect, isize, isize);
/// The index of a neighbour, and the step down and right to it.
type Neighbour = (usize, isize, isize);

/// The sets of cells that neighbours link, where they are enough for part of a grid.
fn groups(
    mut cells: Vec<Rect>,
    tolerance: Tolerance,
    allowance: &Allowance,
) -> Vec<Vec<OffsetCell>> {
    const FEWEST_CELLS: usize = 8;
    cells.sort_unstable_by(|a, b| a.center().y.total_cmp(&b.center().y));
    let links = links(&cells, tolerance, allowance);
    let mut is_placed = vec![false; cells.len()];
    let mut groups = Vec::new();
    for start in 0..cells.len() {
        if std::mem::replace(&mut is_placed[start], true) {
            continue;
        }
        let mut group = vec![(start, 0, 0)];
        let mut done = 0;
        while let Some(&(index, row, column)) = group.get(done) {
            for &(next, down, right) in &links[index] {
                if !std::mem::replace(&mut is_placed[next], true) {
                    group.push((next, row + down, column + right));
                }
            }
            done += 1;
        }
        if group.len() >= FEWEST_CELLS {
            let placed = |(index, row, column): Neighbour| (cells[index], row, column);
            groups.push(group.into_iter().map(placed).collect());
        }
    }
    groups
}

/// The neighbours of each cell. The cells are in order from top to bottom.
fn links(cells: &[Rect], tolerance: Tolerance, allowance: &Allowance) -> Vec<Vec<Neighbour>> {
    let mut links = vec![Vec::new(); cells.len()];
    for (index, &cell) in cells.iter().enumerate() {
        let lowest = cell.center().y + cell.height() * (1.0 + WIDEST_GAP + tolerance.size / 2.0);
        let near = cells[index..].partition_point(|other| other.center().y <= lowest);
        if !allowance.affords(near) {
            break;
        }
        for other in index + 1..index + near {
            if let Some((down, right)) = step(cell, cells[other], tolerance) {
                links[index].push((other, down, right));
                links[other].push((index, -down, -right));
            }
        }
    }
    links
}

/// The step from a cell to another, if that is its neighbour.
fn step(from: Rect, to: Rect, tolerance: Tolerance) -> Option<(isize, isize)> {
    let along = |offset: f64, one: f64, other: f64| {
        let side = (one + other) / 2.0;
        let cells = offset.abs() / side;
        if cells > 1.0 + WIDEST_GAP || (one - other).abs() > tolerance.size * side {
            return None;
        }
        match cells < tolerance.alignment {
            true => Some(0),
            false => (cells > 1.0 - tolerance.alignment).then_some(offset.signum() as isize),
        }
    };
    let offset = to.center() - from.center();
    let right = along(offset.x, from.width(), to.width())?;
    let down = along(offset.y, from.height(), to.height())?;
    (down == 0 || right == 0).then_some((down, right))
}

/// Leaves out a lattice that lies in another, such as one of boxes drawn inside the cells.
fn outermost(mut lattices: Vec<Lattice>, allowance: &Allowance) -> Vec<Lattice> {
    lattices.sort_by(|a, b| b.bounds().area().total_cmp(&a.bounds().area()));
    let mut kept: Vec<Lattice> = Vec::new();
    for lattice in lattices {
        if !allowance.affords(kept.len()) {
            return Vec::new();
        }
        let holds_it = |other: &Lattice| {
            other.bounds().contains_rect(lattice.bounds())
                && other.bounds().area() < 1.5 * lattice.bounds().area()
        };
        if !kept.iter().any(holds_it) {
            kept.push(lattice);
        }
    }
    kept
}

impl Lattice {
    /// The square cells of a shape, from this top left corner.
    pub fn regular(corner: Point, cell: f64, shape: Shape) -> Self {
        let ranges = |start: f64| {
            let line = |index: usize| start + cell * index as f64;
            (0..shape.extent())
                .map(|index| line(index)..line(index + 1))
                .collect()
        };
        Self {
            columns: ranges(corner.x),
            rows: ranges(corner.y),
            is_framed: true,
            closed_cells: shape.cell_count(),
            overlapping: shape.overlap().and(Some(shape)),
        }
    }

    /// The same without the gaps of these overlapping grids, whose rows and columns it has.
    pub fn cut_to(&self, shape: Shape) -> Self {
        Self {
            overlapping: Some(shape),
            ..self.clone()
        }
    }

    /// Its square of `size` cells a side from this top left cell.
    pub fn square(&self, corner: Cell, size: usize) -> Self {
        Self {
            columns: self.columns[corner.column()..][..size].to_vec(),
            rows: self.rows[corner.row()..][..size].to_vec(),
            is_framed: self.is_framed,
            closed_cells: size * size,
            overlapping: None,
        }
    }

    fn of(group: &[OffsetCell]) -> Option<Self> {
        let cells = group.iter().copied();
        let lattice = Self {
            columns: extents(
                cells
                    .clone()
                    .map(|(cell, _, column)| (column, cell.x0..cell.x1)),
            ),
            rows: extents(cells.map(|(cell, row, _)| (row, cell.y0..cell.y1))),
            is_framed: true,
            closed_cells: group.len(),
            overlapping: None,
        };
        let is_ordered = |ranges: &[Range<f64>]| {
            ranges.len() >= 2 && ranges.is_sorted_by(|a, b| a.start < b.start && a.end < b.end)
        };
        let is_solid = 2 * group.len() >= lattice.cell_count();
        (is_solid && is_ordered(&lattice.columns) && is_ordered(&lattice.rows)).then_some(lattice)
    }

    pub fn cell_count(&self) -> usize {
        self.overlapping
            .map_or(self.rows.len() * self.columns.len(), Shape::cell_count)
    }

    pub fn bounds(&self) -> Rect {
        let (right, bottom) = (
            &self.columns[self.columns.len() - 1],
            &self.rows[self.rows.len() - 1],
        );
        Rect::new(
            self.columns[0].start,
            self.rows[0].start,
            right.end,
            bottom.end,
        )
    }

    /// The cell at this place in reading order.
    pub fn cell(&self, index: usize) -> Rect {
        let (row, column) = match self.overlapping.map(|shape| shape.cell(index)) {
            Some(cell) => (cell.row(), cell.column()),
            None => (index / self.columns.len(), index % self.columns.len()),
        };
        let (row, column) = (&self.rows[row], &self.columns[column]);
        Rect::new(column.start, row.start, column.end, row.end)
    }

    /// The mean size of a cell.
    pub fn cell_size(&self) -> Size {
        let Size { width, height } = self.bounds().size();
        Size::new(
            width / self.columns.len() as f64,
            height / self.rows.len() as f64,
        )
    }

    /// The shorter side of a cell.
    pub fn pitch(&self) -> f64 {
        self.cell_size().min_side()
    }

    /// The shape of sudoku that has as many rows and columns.
    pub fn shape(&self) -> Option<Shape> {
        self.overlapping.or_else(|| {
            Shape::new(self.rows.len())
                .ok()
                .filter(|shape| shape.size() == self.columns.len())
        })
    }

    /// The place in reading order of the cell that holds a point.
    pub fn index_at(&self, point: Point) -> Option<usize> {
        let find = |ranges: &[Range<f64>], at: f64| {
            let index = ranges.partition_point(|range| range.end <= at);
            ranges.get(index)?.contains(&at).then_some(index)
        };
        let (row, column) = (find(&self.rows, point.y)?, find(&self.columns, point.x)?);
        match self.overlapping {
            Some(shape) => Some(Cell::new(row, column))
                .filter(|&it| shape.contains(it))
                .map(|it| shape.index(it)),
            None => Some(row * self.columns.len() + column),
        }
    }

    /// Whether something lies between overlapping grids, as their label does.
    pub fn has_in_gap(&self, bounds: Rect) -> bool {
        let is_in_gap = |point| self.index_at(point).is_none();
        self.overlapping.is_some()
            && [
                bounds.origin(),
                bounds.center(),
                (bounds.x1, bounds.y1).into(),
            ]
            .into_iter()
            .all(is_in_gap)
    }

    /// The same with a cell more on every side, if its outer lines all run on for that far.
    pub fn with_open_cells(self, spans: impl Iterator<Item = Span> + Clone) -> Self {
        let grown = |ranges: &[Range<f64>]| {
            let (first, last) = (&ranges[0], &ranges[ranges.len() - 1]);
            let before = 2.0 * first.start - first.end..first.start;
            let after = last.end..2.0 * last.end - last.start;
            [&[before], ranges, &[after]].concat()
        };
        let open = Self {
            columns: grown(&self.columns),
            rows: grown(&self.rows),
            is_framed: false,
            ..self
        };
        let (inner, outer, slack) = (self.bounds(), open.bounds(), LOOSE.alignment * self.pitch());
        let runs_on = |(is_upright, at): (bool, f64)| {
            let whole = Span::along(outer, is_upright);
            let on_line = spans
                .clone()
                .filter(|span| span.is_upright == is_upright && (span.at - at).abs() < slack);
            let has_end = |end: fn(&Span) -> f64| {
                on_line
                    .clone()
                    .any(|span| (end(&span) - end(&whole)).abs() < slack)
            };
            has_end(|span| span.from) && has_end(|span| span.to)
        };
        let sides = [
            (true, inner.x0),
            (true, inner.x1),
            (false, inner.y0),
            (false, inner.y1),
        ];
        if sides.into_iter().all(runs_on) {
            open
        } else {
            self
        }
    }

    /// The squares of `size` cells a side that it divides into, if there are several.
    pub fn tiles(&self, size: usize) -> Option<Vec<Self>> {
        let divides = |ranges: &[Range<f64>]| ranges.len().is_multiple_of(size);
        let tiles = self.rows.chunks(size).flat_map(|rows| {
            self.columns.chunks(size).map(|columns| Self {
                columns: columns.to_vec(),
                rows: rows.to_vec(),
                is_framed: self.is_framed,
                closed_cells: size * size,
                overlapping: None,
            })
        });
        (divides(&self.rows) && divides(&self.columns) && self.cell_count() > size * size)
            .then(|| tiles.collect())
    }
}

/// The union of the ranges of each number. The numbers leave no gap.
fn extents(ranges: impl Iterator<Item = (isize, Range<f64>)>) -> Vec<Range<f64>> {
    let mut ranges: Vec<_> = ranges.collect();
    ranges.sort_unstable_by_key(|&(number, _)| number);
    let union = |a: Range<f64>, b: Range<f64>| a.start.min(b.start)..a.end.max(b.end);
    (ranges.chunk_by(|a, b| a.0 == b.0))
        .filter_map(|line| line.iter().map(|(_, range)| range.clone()).reduce(union))
        .collect()
}
