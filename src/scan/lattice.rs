//! Cells of one size that stand in rows and columns.

use std::ops::Range;

use kurbo::{Point, Rect};

use super::allowance::Allowance;
use super::canvas::Span;
use super::cells;

/// The widest gap between neighbours, in cells.
const WIDEST_GAP: f64 = 0.45;
/// How far neighbours may be out of line, in cells.
const UNEVENNESS: f64 = 0.25;
/// How far they may differ in size. In a small grid, a highlight is found in place of its cell.
const SIZE_DIFFERENCE: f64 = 0.36;

/// A table of any size: perhaps a sudoku, perhaps a calendar.
#[derive(Debug, Clone)]
pub(super) struct Lattice {
    /// From the line at the left of each column to the line at its right.
    pub columns: Vec<Range<f64>>,
    pub rows: Vec<Range<f64>>,
    /// Whether a line runs round the outermost cells.
    pub is_framed: bool,
}

/// The lattices that these lines make.
pub(super) fn find(spans: impl Iterator<Item = Span>, allowance: &Allowance) -> Vec<Lattice> {
    let mut cells = cells::find(spans, allowance);
    cells.sort_unstable_by(|a, b| a.center().y.total_cmp(&b.center().y));
    let links = links(&cells, allowance);
    let mut is_placed = vec![false; cells.len()];
    let mut lattices: Vec<Lattice> = Vec::new();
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
        lattices.extend(Lattice::of(&group, &cells));
    }
    outermost(lattices, allowance)
}

/// A cell's index, and its row and column from some other cell.
type Placed = (usize, isize, isize);

/// The neighbours of each cell. The cells are in order from top to bottom.
fn links(cells: &[Rect], allowance: &Allowance) -> Vec<Vec<Placed>> {
    let mut links = vec![Vec::new(); cells.len()];
    for (index, &cell) in cells.iter().enumerate() {
        let lowest = cell.center().y + cell.height() * (1.0 + WIDEST_GAP + UNEVENNESS);
        let near = cells[index..].partition_point(|other| other.center().y <= lowest);
        allowance.spend(near);
        for other in index + 1..index + near {
            if let Some((down, right)) = step(cell, cells[other]) {
                links[index].push((other, down, right));
                links[other].push((index, -down, -right));
            }
        }
    }
    links
}

/// The step from a cell to another, if that is its neighbour.
fn step(from: Rect, to: Rect) -> Option<(isize, isize)> {
    let along = |offset: f64, one: f64, other: f64| {
        let side = (one + other) / 2.0;
        let cells = offset.abs() / side;
        if cells > 1.0 + WIDEST_GAP || (one - other).abs() > SIZE_DIFFERENCE * side {
            return None;
        }
        match cells {
            ..UNEVENNESS => Some(0),
            _ => (cells > 1.0 - UNEVENNESS).then_some(offset.signum() as isize),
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
        allowance.spend(kept.len());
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
    fn of(group: &[Placed], cells: &[Rect]) -> Option<Self> {
        const FEWEST_CELLS: usize = 8;
        if group.len() < FEWEST_CELLS {
            return None;
        }
        let cells = group
            .iter()
            .map(|&(index, row, column)| (cells[index], row, column));
        let lattice = Self {
            columns: extents(
                cells
                    .clone()
                    .map(|(cell, _, column)| (column, cell.x0..cell.x1)),
            ),
            rows: extents(cells.map(|(cell, row, _)| (row, cell.y0..cell.y1))),
            is_framed: true,
        };
        let is_ordered = |ranges: &[Range<f64>]| {
            ranges.len() >= 2 && ranges.is_sorted_by(|a, b| a.start < b.start && a.end < b.end)
        };
        let is_solid = 2 * group.len() >= lattice.cell_count();
        (is_solid && is_ordered(&lattice.columns) && is_ordered(&lattice.rows)).then_some(lattice)
    }

    pub fn cell_count(&self) -> usize {
        self.rows.len() * self.columns.len()
    }

    pub fn bounds(&self) -> Rect {
        self.cell(0).union(self.cell(self.cell_count() - 1))
    }

    /// The cell at this place in reading order.
    pub fn cell(&self, index: usize) -> Rect {
        let row = &self.rows[index / self.columns.len()];
        let column = &self.columns[index % self.columns.len()];
        Rect::new(column.start, row.start, column.end, row.end)
    }

    /// The shorter side of a cell.
    pub fn pitch(&self) -> f64 {
        self.cell(0).size().min_side()
    }

    /// The place in reading order of the cell that holds a point.
    pub fn index_at(&self, point: Point) -> Option<usize> {
        let find = |ranges: &[Range<f64>], at: f64| {
            let index = ranges.partition_point(|range| range.end <= at);
            ranges.get(index)?.contains(&at).then_some(index)
        };
        Some(find(&self.rows, point.y)? * self.columns.len() + find(&self.columns, point.x)?)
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
        };
        let (inner, outer, slack) = (self.bounds(), open.bounds(), UNEVENNESS * self.pitch());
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
