//! What a picture sudoku has besides its grid: a key, and a tile to cut out for each empty cell.

use serde::Serialize;

use super::Frame;
use crate::figure::Figure;

/// A tile is a little smaller than its cell, so that a child's cut still fits. It is smaller again
/// where that saves a row.
const OF_A_CELL: (f64, f64) = (0.92, 0.82);
/// Larger grids have too many empty cells to glue.
const USUAL_UP_TO: usize = 6;

/// Each picture beside its number, in a row above the grids.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub(crate) struct PictureKey {
    /// For `symbol-of(..)`.
    figure: usize,
    count: usize,
    side: f64,
    top: f64,
}

/// Tiles side by side, all of one puzzle.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct TileStrip {
    figure: usize,
    /// The number of the puzzle, on the first of its strips, to stand before it.
    number: Option<usize>,

    x: f64,
    y: f64,
    side: f64,
    digits: Vec<u8>,
}

impl PictureKey {
    /// The key of the largest of these figures, the first of which has the index `first`.
    pub(crate) fn of(frame: &Frame, figures: &[Figure], first: usize, top: f64) -> Option<Self> {
        let pictured = (first..).zip(figures).filter(|(_, it)| it.is_pictured());
        let (count, figure) = pictured
            .map(|(index, it)| (it.rules().shape().size(), index))
            .max()?;
        let side =
            (0.85 * frame.body_width / count as f64 - frame.sizes.body).min(2.6 * frame.sizes.body);
        Some(Self {
            figure,
            count,
            side: side.max(0.7 * frame.sizes.body),
            top,
        })
    }

    /// Where the room for the grids starts.
    pub(crate) fn bottom(self, frame: &Frame) -> f64 {
        self.top + self.side + frame.gap
    }
}

/// Whether a figure gets tiles, if that is `asked` or left open.
pub(crate) fn has_tiles(figure: &Figure, asked: Option<bool>) -> bool {
    figure.is_pictured() && asked.unwrap_or(figure.rules().shape().size() <= USUAL_UP_TO)
}

/// Fills pages with the tiles of one puzzle after another.
pub(crate) struct TilePacker<'a> {
    frame: &'a Frame,
    /// Where the tiles of a page start, and where the next go on the last.
    top: f64,
    next: f64,
    pub pages: Vec<Vec<TileStrip>>,
}

impl<'a> TilePacker<'a> {
    pub(crate) fn new(frame: &'a Frame, top: f64) -> Self {
        Self {
            frame,
            top,
            next: f64::INFINITY,
            pages: Vec::new(),
        }
    }

    /// Adds the tiles of the figure with this index, whose grid is printed at `side`.
    pub(crate) fn add(
        &mut self,
        (index, figure): (usize, &Figure),
        number: Option<usize>,
        side: f64,
    ) {
        let (frame, shape) = (self.frame, figure.rules().shape());
        let cell = figure.geometry(side, frame.least).cell;
        let missing = |digit| {
            let given = figure.givens().filled().filter(|it| it.1 == digit).count();
            std::iter::repeat_n(
                crate::model::Digit::get(digit),
                (shape.cell_count() / shape.size()).saturating_sub(given),
            )
        };
        let digits: Vec<u8> = shape.digits().iter().flat_map(missing).collect();
        let indent = number.map_or(0.0, |_| 2.4 * frame.sizes.body);
        let room = frame.body_width - indent - 1.0;
        let rows = digits
            .len()
            .div_ceil(((room / (OF_A_CELL.1 * cell)) as usize).max(1));
        let across = digits.len().div_ceil(rows.max(1)).max(1);
        let side = (room / across as f64).min(OF_A_CELL.0 * cell);
        let step = side + 0.3 * frame.gap;
        let x = number.map_or((frame.body_width - across as f64 * side) / 2.0, |_| indent);
        for (row, digits) in digits.chunks(across).enumerate() {
            // The strips of a puzzle stay together, if any page can hold them.
            let needed = if row == 0 { rows } else { 1 };
            let is_full = self.next + needed as f64 * step > frame.body_height;
            if is_full {
                self.pages.push(Vec::new());
                self.next = self.top;
            }
            let strip = TileStrip {
                figure: index,
                number: number.filter(|_| row == 0 || is_full),
                x,
                y: self.next,
                side,
                digits: digits.into(),
            };
            self.pages
                .last_mut()
                .expect("the first strip starts one")
                .push(strip);
            self.next += step;
        }
        self.next += 0.4 * frame.gap;
    }
}
