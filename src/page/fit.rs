//! How many grids a page takes, and at what size.

use super::arrange::{Arrangement, LabelPlace, Labels, Room, arrange, label_in_gap};
use super::frame::Frame;
use crate::figure::{Figure, Role};
use crate::printer::MILLIMETRE;
use crate::render::typeset::qr;

/// How many puzzles a page can hold.
pub(crate) const PER_PAGE: [usize; 6] = [1, 2, 4, 6, 9, 12];
/// How many answers it holds by default.
const ANSWERS_PER_PAGE: [usize; 5] = [1, 2, 4, 6, 12];
/// The same in a compact book, beyond those.
const PACKED_ANSWERS: [usize; 7] = [15, 16, 20, 24, 30, 35, 42];
/// The least cell of a compact book, which is that of a newspaper, and the least in ems of its type.
const PACKED_CELL: (f64, f64) = (6.0 * MILLIMETRE, 1.7);
/// Two puzzles share a page by default if their cells are at least this large.
const ROOMY_CELL: f64 = 8.0 * MILLIMETRE;
/// A small grid does not grow past cells of this size, in a puzzle and in an answer.
const LARGEST_CELL: (f64, f64) = (26.0 * MILLIMETRE, 13.0 * MILLIMETRE);
/// The least cell of an answer by default: its digits are then over 9 points.
const READABLE_CELL: f64 = 14.3;
/// The least side of an answer to overlapping grids: a quarter of a letter page has room for it.
const OVERLAP_SIDE: f64 = 220.0;
/// The least cell where it holds a picture.
const PICTURE_CELL: f64 = 8.0 * MILLIMETRE;
/// No cell is smaller, whatever type the printer takes.
const LEAST_CELL: f64 = 5.1;
/// What a phone reads from paper: the least side of a QR code, and of one of its squares.
const LEAST_CODE: (f64, f64) = (12.0 * MILLIMETRE, 0.3 * MILLIMETRE);
/// The same in the classic theme, whose pages must stay as they were released.
const CLASSIC_CODE: (f64, f64) = (18.0 * MILLIMETRE, 0.36 * MILLIMETRE);

/// Grids that are to be arranged alike.
pub(crate) struct Grids<'a> {
    frame: &'a Frame,
    /// The most cells in a row among them.
    pub size: f64,
    /// The side at which their symbols keep to the least type size.
    least_side: f64,
    least_answer_side: f64,
    has_pictures: bool,
    has_overlap: bool,
    /// One that stands for all, if they have the same rules.
    first: Option<&'a Figure>,
}

impl<'a> Grids<'a> {
    pub(crate) fn new(frame: &'a Frame, figures: &'a [Figure]) -> Self {
        let sizes = figures.iter().map(|it| it.rules().shape().extent());
        let size = sizes.max().unwrap_or(1) as f64;
        let least_side = |role| {
            let sides = figures.iter().map(|it| it.least_side_as(role, frame.least));
            sides.fold(size * LEAST_CELL, f64::max)
        };
        Self {
            frame,
            size,
            least_side: least_side(Role::Puzzle),
            least_answer_side: least_side(Role::Answer),
            has_overlap: figures
                .iter()
                .any(|it| it.rules().shape().overlap().is_some()),
            has_pictures: figures.iter().any(Figure::is_pictured),
            first: figures.first().filter(|first| {
                figures
                    .iter()
                    .all(|it| it.rules().set() == first.rules().set())
            }),
        }
    }

    /// So many puzzles a page, under whatever takes the `top` of it.
    pub(crate) fn puzzles(&self, top: f64, labels: &Labels, count: usize) -> Option<Arrangement> {
        let is_crowded = self.frame.is_crowded_by(count);
        let room = Room {
            top,
            is_filled: is_crowded,
            gap: self.frame.gap * if is_crowded { 0.62 } else { 1.0 },
            largest_side: (self.size * LARGEST_CELL.0).max(self.least_side),
        };
        let in_gap = self
            .first
            .filter(|_| count == 1)
            .and_then(|figure| label_in_gap(self.frame, room, labels, figure));
        in_gap
            .or_else(|| self.arrange(room, labels, count))
            .filter(|it| it.side >= self.least_side)
    }

    /// The arrangement, among those of each count, for a book that names no count: two puzzles a page if
    /// that leaves room to write, or in a compact book as many as can be written in. Or else one.
    pub(crate) fn usual_puzzles(
        &self,
        arranged: impl Fn(usize) -> Option<Arrangement>,
    ) -> Option<Arrangement> {
        let (counts, cell) = match self.frame.is_compact {
            _ if self.has_overlap => return arranged(1),
            true => (
                &PER_PAGE[1..],
                PACKED_CELL.0.max(PACKED_CELL.1 * self.frame.sizes.body),
            ),
            false => (&PER_PAGE[1..2], ROOMY_CELL),
        };
        let mut most_first = counts.iter().rev().filter_map(|&count| arranged(count));
        most_first
            .find(|it| it.side >= self.size * cell)
            .or_else(|| arranged(1))
    }

    pub(crate) fn answers(&self, top: f64, labels: &Labels, count: usize) -> Option<Arrangement> {
        let label_width = labels.number_width + labels.reference_width + 2.0 * labels.small.size;
        let room = Room {
            top,
            is_filled: self.frame.is_compact,
            gap: self.frame.gap * if self.frame.is_compact { 0.45 } else { 0.75 },
            largest_side: (self.size * LARGEST_CELL.1)
                .max(label_width)
                .max(self.least_answer_side),
        };
        self.arrange(room, labels, count)
            .filter(|it| it.label == LabelPlace::Line && it.side >= self.least_answer_side)
    }

    fn arrange(&self, room: Room, labels: &Labels, count: usize) -> Option<Arrangement> {
        let found = arrange(self.frame, room, labels, count)?;
        let inset = |it: &Figure| it.labels_height(found.side, self.frame.least) / 2.0;
        Some(Arrangement {
            inset: self.first.map_or(0.0, inset),
            ..found
        })
    }

    /// The most answers that a page shows well, but no more than it takes to show `total`.
    pub(crate) fn answers_per_page(&self, top: f64, labels: &Labels, total: usize) -> usize {
        // Type that only just fits its cell is legal, but crowded.
        let (cell, packed) = match self.frame.is_compact {
            true => (0.72 * READABLE_CELL, &PACKED_ANSWERS[..]),
            false => (READABLE_CELL, &[][..]),
        };
        let cell = if self.has_pictures {
            PICTURE_CELL
        } else if self.has_overlap {
            OVERLAP_SIDE / self.size
        } else {
            cell
        };
        let side = (self.size * cell).max(self.least_answer_side * 1.06);
        let is_readable = |&count: &usize| {
            self.answers(top, labels, count)
                .is_some_and(|it| it.side >= side)
        };
        let mut readable = ANSWERS_PER_PAGE
            .iter()
            .chain(packed)
            .copied()
            .filter(is_readable);
        let enough = readable.clone().find(|&count| count >= total);
        enough.or_else(|| readable.next_back()).unwrap_or(1)
    }
}

/// The side of the QR codes of these links; zero if there are none.
pub(crate) fn code_side(frame: &Frame, links: &[String]) -> f64 {
    let (side, module) = if frame.is_classic {
        CLASSIC_CODE
    } else {
        LEAST_CODE
    };
    code_modules(links).map_or(0.0, |count| side.max(count * module))
}

/// The squares in a row of the finest code of these links.
pub(super) fn code_modules(links: &[String]) -> Option<f64> {
    let longest = links
        .iter()
        .filter(|it| !it.is_empty())
        .max_by_key(|it| it.len())?;
    Some(qr::modules(longest).ok()? as f64)
}
