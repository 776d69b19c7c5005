//! Where the parts of one day's column stand. It is as high as they need.

use std::f64::consts::PI;

use super::measure::{CAP_HEIGHT, LEADING, Typefaces};
use crate::figure::{Figure, Least, Point, Role};
use crate::logic::Level;
use crate::printer::{INCH, MILLIMETRE};
use crate::render::{ClippedLine, Clipping};

/// The narrowest column of a newspaper.
const LEAST_WIDTH: f64 = 1.5 * INCH;
/// The least cell that can be written in, and the least that can be read.
const LEAST_CELL: (f64, f64) = (4.0 * MILLIMETRE, 9.0);
/// The share of the width that the previous solution takes, if it can be read at that. A larger grid takes more.
const SOLUTION_SHARE: f64 = 0.4;
/// The side of a star and the distance between two, in ems.
const STAR: (f64, f64) = (1.05, 1.1);

/// What a column shows. An empty text is left out, and a figure is known by its index.
#[derive(Default)]
pub(crate) struct ColumnContent {
    pub heading: String,
    pub date: String,
    /// The level, or what else says what the grid is.
    pub label: String,
    /// How many stars are filled, if there are any.
    pub stars: Option<usize>,
    pub grid: Option<usize>,
    pub rules_title: String,
    pub rules: String,
    /// Whether the title of the rules names them, and so is never left out.
    pub is_variant: bool,
    pub credit: String,
    /// An earlier solution, and its caption.
    pub solution: Option<(usize, String)>,
}

/// The measures that the columns of a run share.
pub(crate) struct ColumnFrame<'a> {
    faces: &'a Typefaces,
    width: f64,
    /// The size of the text.
    em: f64,
    pub least: Least,
    /// Whether the date and the label share a line.
    has_one_dateline: bool,
}

/// A clipping that is filled from the top.
struct ColumnSetter<'a> {
    frame: &'a ColumnFrame<'a>,
    clipping: Clipping,
}

impl<'a> ColumnFrame<'a> {
    /// `dates` and `labels` are all that any day can have, so that every day has the same head.
    pub(crate) fn new(
        faces: &'a Typefaces,
        width: f64,
        (type_size, least_type): (Option<f64>, f64),
        dates: &[String],
        labels: &[&str],
    ) -> Self {
        let em = type_size
            .unwrap_or((4.0 + width / 54.0).clamp(7.0, 11.0))
            .max(least_type);
        let date = faces
            .face(em, false)
            .widest(dates.iter().map(String::as_str));
        Self {
            faces,
            width,
            em,
            // Newsprint loses a finer line.
            least: Least {
                line_pt: 0.4,
                type_pt: least_type,
            },
            has_one_dateline: date + em + faces.face(em, true).widest(labels.iter().copied())
                <= width,
        }
    }

    /// The width below which this grid, or the words, cannot be used.
    pub(crate) fn least_width(&self, figure: &Figure) -> f64 {
        let cell = if figure.role() == Role::Answer {
            LEAST_CELL.1
        } else {
            LEAST_CELL.0
        };
        self.least_side(figure, cell)
            .max(LEAST_WIDTH)
            .max(13.0 * self.em)
    }

    fn least_side(&self, figure: &Figure, cell: f64) -> f64 {
        figure
            .least_side(self.least)
            .max(figure.rules().shape().extent() as f64 * cell)
    }

    pub(crate) fn arrange(&self, content: &ColumnContent, figures: &[Figure]) -> Clipping {
        let clipping = Clipping {
            width: self.width,
            ..Clipping::default()
        };
        let mut setter = ColumnSetter {
            frame: self,
            clipping,
        };
        setter.head(content);
        if let Some(figure) = content.grid {
            setter.skip(0.65);
            setter.grid(figure, self.width);
        }
        setter.foot(content, figures);
        // A page must have some height, even the first of a column that has only solutions.
        setter.clipping.height = setter.clipping.height.max(self.em).ceil();
        setter.clipping
    }
}

impl ColumnSetter<'_> {
    /// Leaves so many ems, unless nothing stands above.
    fn skip(&mut self, ems: f64) {
        if self.clipping.height > 0.0 {
            self.clipping.height += ems * self.frame.em;
        }
    }

    fn rule(&mut self, weight: f64) {
        let (top, right) = (self.clipping.height, self.clipping.width);
        self.clipping.height += weight;
        self.clipping.polygons.push((
            vec![
                (0.0, top),
                (right, top),
                (right, top + weight),
                (0.0, top + weight),
            ],
            100,
        ));
    }

    /// At the right edge.
    fn grid(&mut self, figure: usize, side: f64) {
        let Clipping {
            width,
            height,
            grids,
            ..
        } = &mut self.clipping;
        grids.push((figure, (*width - side, *height), side));
        *height += side;
    }

    /// Sets a text with its capitals at the top, and moves to its last baseline. Gives its lines.
    fn text(&mut self, text: &str, room: (f64, f64), size: f64, bold: bool) -> &mut [ClippedLine] {
        let Clipping { height, lines, .. } = &mut self.clipping;
        let (first, leading) = (
            lines.len(),
            if size > 1.2 * self.frame.em {
                1.12
            } else {
                LEADING
            },
        );
        for text in self.frame.faces.face(size, bold).balance(text, room.1) {
            *height += size
                * if lines.len() == first {
                    CAP_HEIGHT
                } else {
                    leading
                };
            lines.push(ClippedLine {
                text,
                room,
                baseline: *height,
                size,
                bold,
                is_heading: false,
                is_flush_right: false,
            });
        }
        &mut lines[first..]
    }

    /// The same after so many ems, if there is any text.
    fn paragraph(&mut self, before: f64, text: &str, room: (f64, f64), size: f64, bold: bool) {
        if !text.is_empty() {
            self.skip(before);
            self.text(text, room, size, bold);
        }
    }

    /// A row of stars that ends at the right edge, on the last baseline.
    fn stars(&mut self, filled: usize) {
        let (side, step) = (STAR.0 * self.frame.em, STAR.1 * self.frame.em);
        let (count, radius) = (Level::ALL.len(), side / 2.0);
        for index in 0..count {
            let (x, y) = (
                self.clipping.width - radius - (count - 1 - index) as f64 * step,
                self.clipping.height - 0.8 * radius,
            );
            let corner = |at: u8| -> Point {
                let (reach, turn) = (
                    radius * if at.is_multiple_of(2) { 1.0 } else { 0.45 },
                    f64::from(at) * PI / 5.0,
                );
                // Rounded, since a sine can differ in its last digit between machines.
                let round = |length: f64| (length * 100.0).round() / 100.0;
                (round(x + reach * turn.sin()), round(y - reach * turn.cos()))
            };
            self.clipping.polygons.push((
                (0..10).map(corner).collect(),
                if index < filled { 100 } else { 22 },
            ));
        }
    }

    fn head(&mut self, content: &ColumnContent) {
        let &ColumnFrame {
            faces,
            width,
            em,
            has_one_dateline,
            ..
        } = self.frame;
        let ColumnContent {
            heading,
            date,
            label,
            stars,
            ..
        } = content;
        if heading.is_empty() && date.is_empty() && label.is_empty() {
            return;
        }
        self.rule(0.28 * em);
        let beside_stars =
            width - stars.map_or(0.0, |_| (Level::ALL.len() as f64 * STAR.1 + 0.6) * em);
        // The stars stand over the level's word, or else on a line with it.
        let is_stacked = has_one_dateline && !heading.is_empty();
        if !heading.is_empty() {
            let room = if is_stacked { beside_stars } else { width };
            let size =
                (0.999 * room / faces.face(1.0, true).width(heading)).clamp(1.35 * em, 2.2 * em);
            self.skip(0.7);
            self.text(heading, (0.0, room), size, true)
                .iter_mut()
                .for_each(|it| it.is_heading = true);
            stars.filter(|_| is_stacked).inspect(|&it| self.stars(it));
        }
        let (above, before) = (
            self.clipping.height,
            if heading.is_empty() { 0.7 } else { 0.85 },
        );
        let room = if is_stacked {
            width - faces.face(em, true).width(label) - 0.9 * em
        } else {
            width
        };
        self.paragraph(before, date, (0.0, room), em, false);
        if is_stacked && !label.is_empty() {
            self.clipping.height = above + before * em;
            self.text(label, (0.0, width), em, true)
                .iter_mut()
                .for_each(|it| it.is_flush_right = true);
        } else if !label.is_empty() {
            self.paragraph(
                if date.is_empty() { before } else { 0.65 },
                label,
                (0.0, beside_stars),
                em,
                true,
            );
            stars.inspect(|&it| self.stars(it));
        }
    }

    fn foot(&mut self, content: &ColumnContent, figures: &[Figure]) {
        let &ColumnFrame {
            width, em, least, ..
        } = self.frame;
        let (whole, small) = ((0.0, width), (0.82 * em).max(6.0).max(least.type_pt));
        let side = |figure: usize| {
            let share = if content.grid.is_some() {
                SOLUTION_SHARE * (figures[figure].rules().shape().extent() as f64 / 11.0).max(1.0)
            } else {
                1.0
            };
            self.frame
                .least_side(&figures[figure], LEAST_CELL.1)
                .max(share * width)
                .min(width)
        };
        let solution = content
            .solution
            .as_ref()
            .map(|(figure, caption)| (*figure, caption, side(*figure)));
        let beside = solution.map_or(0.0, |it| width - it.2 - 1.2 * em);
        if let Some((figure, caption, side)) =
            solution.filter(|_| beside >= 12.0 * em && !content.rules.is_empty())
        {
            self.skip(1.0);
            let top = self.clipping.height;
            // A long caption reaches past its grid, since another line would change the day's height.
            let bold = self.frame.faces.face(em, true);
            let is_long = bold.width(caption) > side;
            let room = if is_long {
                side.max(width - bold.width(&content.rules_title) - 1.2 * em)
            } else {
                side
            };
            self.text(caption, (width - room, room), em, true)
                .iter_mut()
                .for_each(|it| it.is_flush_right = is_long);
            self.skip(0.55);
            self.grid(figure, side);
            let bottom = std::mem::replace(&mut self.clipping.height, top);
            self.text(&content.rules_title, (0.0, beside), em, true);
            self.paragraph(0.6, &content.rules, (0.0, beside), em, false);
            self.credit_above(bottom, &content.credit, beside, small);
        } else {
            let is_titled = content.is_variant && !content.rules.is_empty();
            if is_titled {
                self.paragraph(0.85, &content.rules_title, whole, em, true);
            }
            self.paragraph(
                if is_titled { 0.6 } else { 0.85 },
                &content.rules,
                whole,
                em,
                false,
            );
            match solution {
                Some((figure, caption, side)) if beside >= 6.0 * em => {
                    self.skip(1.3);
                    let top = self.clipping.height;
                    self.grid(figure, side);
                    let bottom = std::mem::replace(&mut self.clipping.height, top);
                    self.text(caption, (0.0, beside), em, true);
                    self.credit_above(bottom, &content.credit, beside, small);
                }
                Some((figure, caption, _)) => {
                    self.paragraph(1.2, caption, whole, em, true);
                    self.skip(0.55);
                    self.grid(figure, width);
                    self.paragraph(0.8, &content.credit, whole, small, false);
                }
                None => self.paragraph(0.8, &content.credit, whole, small, false),
            }
        }
        if solution.is_some() || !content.rules.is_empty() || !content.credit.is_empty() {
            self.skip(0.75);
            self.clipping.height = (self.clipping.height + 0.5).ceil() - 0.5;
            self.rule(0.5);
        }
    }

    /// Sets the credit so that it ends at `bottom`, if the words above it leave room.
    fn credit_above(&mut self, bottom: f64, credit: &str, room: f64, size: f64) {
        let first = self.clipping.lines.len();
        self.paragraph(1.0, credit, (0.0, room), size, false);
        let drop = (bottom - self.clipping.height).max(0.0);
        self.clipping.lines[first..]
            .iter_mut()
            .for_each(|it| it.baseline += drop);
        self.clipping.height += drop;
    }
}
