//! The ways in which 9x9 grids overlap: a row of data for each.

use super::Cell;
use crate::choice::spelled_by_name;

/// The side of each grid, and that of the largest figure.
const SIDE: usize = 9;
const WIDEST: usize = 21;
/// The cells of the largest figure.
pub(crate) const MOST_CELLS: usize = 369;
const GAP: u16 = u16::MAX;

/// A figure of 9x9 grids that share boxes. Rows and columns bind within one grid, never across the figure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Overlap {
    /// Four grids at the corners of a fifth.
    Samurai,
    /// Two grids that share a corner box.
    Twin,
    /// Four grids in a square of 12 cells a side.
    Butterfly,
    /// Four grids in a cross, and a fifth where they meet.
    Flower,
    /// Four grids in a ring.
    Sohei,
    /// Four grids that turn about a fifth.
    Windmill,
}

/// The top left cell of a grid, and where a reader finds that grid.
type PlacedGrid = (Cell, &'static str);

const fn at(row: usize, column: usize, name: &'static str) -> PlacedGrid {
    (Cell::new(row, column), name)
}

/// Each figure with its grids in reading order, and the first and last cell of the gap for a label.
#[rustfmt::skip]
static FIGURES: [OverlapRow; 6] = [
    OverlapRow::new("samurai", Some([(0, 9), (5, 11)]), &[at(0, 0, "top left"), at(0, 12, "top right"), at(6, 6, "centre"), at(12, 0, "bottom left"), at(12, 12, "bottom right")]),
    OverlapRow::new("twin", Some([(0, 9), (5, 14)]), &[at(0, 0, "top"), at(6, 6, "bottom")]),
    OverlapRow::new("butterfly", None, &[at(0, 0, "top left"), at(0, 3, "top right"), at(3, 0, "bottom left"), at(3, 3, "bottom right")]),
    OverlapRow::new("flower", Some([(0, 0), (2, 2)]), &[at(0, 3, "top"), at(3, 0, "left"), at(3, 3, "centre"), at(3, 6, "right"), at(6, 3, "bottom")]),
    OverlapRow::new("sohei", Some([(0, 0), (5, 5)]), &[at(0, 6, "top"), at(6, 0, "left"), at(6, 12, "right"), at(12, 6, "bottom")]),
    OverlapRow::new("windmill", Some([(0, 0), (8, 2)]), &[at(0, 3, "top"), at(3, 12, "right"), at(6, 6, "centre"), at(9, 0, "left"), at(12, 9, "bottom")]),
];

struct OverlapRow {
    name: &'static str,
    gap: Option<[(usize, usize); 2]>,
    grids: &'static [PlacedGrid],
    extent: usize,
    count: usize,
    /// The first `count` are its cells, in reading order.
    cells: [Cell; MOST_CELLS],
    indices: [[u16; WIDEST]; WIDEST],
}

impl OverlapRow {
    const fn new(
        name: &'static str,
        gap: Option<[(usize, usize); 2]>,
        grids: &'static [PlacedGrid],
    ) -> Self {
        let (cells, indices) = ([Cell::new(0, 0); MOST_CELLS], [[GAP; WIDEST]; WIDEST]);
        let extent = grids[grids.len() - 1].0.row() + SIDE;
        let mut row = Self {
            name,
            gap,
            grids,
            extent,
            count: 0,
            cells,
            indices,
        };
        let mut place = 0;
        while place < WIDEST * WIDEST {
            let (cell, mut grid) = (Cell::new(place / WIDEST, place % WIDEST), 0);
            while grid < grids.len() && !holds(grids[grid].0, cell) {
                grid += 1;
            }
            if grid < grids.len() {
                row.indices[cell.row()][cell.column()] = row.count as u16;
                row.cells[row.count] = cell;
                row.count += 1;
            }
            place += 1;
        }
        row
    }
}

const fn holds(corner: Cell, cell: Cell) -> bool {
    cell.row().wrapping_sub(corner.row()) < SIDE
        && cell.column().wrapping_sub(corner.column()) < SIDE
}

impl Overlap {
    /// Every figure.
    pub const ALL: &[Self] = &[
        Self::Samurai,
        Self::Twin,
        Self::Butterfly,
        Self::Flower,
        Self::Sohei,
        Self::Windmill,
    ];

    const fn row(self) -> &'static OverlapRow {
        &FIGURES[self as usize]
    }

    /// Its name, which is also that of its rule.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The top left cell of each grid, in reading order.
    pub fn corners(self) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.row().grids.iter().map(|it| it.0)
    }

    /// Where a reader finds the grid with this number: `top left`.
    pub(crate) fn grid_name(self, grid: usize) -> &'static str {
        self.row().grids[grid].1
    }

    /// The numbers of the grids that hold a cell.
    pub(crate) fn grids_at(self, cell: Cell) -> impl Iterator<Item = usize> + Clone {
        self.corners()
            .enumerate()
            .filter(move |it| holds(it.1, cell))
            .map(|it| it.0)
    }

    /// A cell of a grid, counted from that grid's corner.
    pub(crate) fn within(self, grid: usize, cell: Cell) -> Cell {
        let corner = self.row().grids[grid].0;
        Cell::new(cell.row() - corner.row(), cell.column() - corner.column())
    }

    /// The first and the last cell of the gap that has most room for a label.
    pub(crate) fn gap(self) -> Option<[Cell; 2]> {
        Some(self.row().gap?.map(|(row, column)| Cell::new(row, column)))
    }

    pub(super) const fn extent(self) -> usize {
        self.row().extent
    }

    pub(super) const fn cell_count(self) -> usize {
        self.row().count
    }

    pub(super) const fn cell(self, index: usize) -> Cell {
        self.row().cells[index]
    }

    pub(super) const fn index(self, cell: Cell) -> Option<usize> {
        if cell.row() >= WIDEST || cell.column() >= WIDEST {
            return None;
        }
        match self.row().indices[cell.row()][cell.column()] {
            GAP => None,
            index => Some(index as usize),
        }
    }
}

spelled_by_name!(Overlap, "overlap");
