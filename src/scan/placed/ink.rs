//! Finds every fill, line and symbol of a figure's drawing on the page, in the order of painting.

use std::ops::RangeInclusive;
use std::sync::Arc;

use kurbo::{Affine, BezPath, PathEl, Point, Rect};

use super::{Upright, spoilt};
use crate::figure::{Item, Paint, Path, Segment, SymbolRow};
use crate::scan::allowance::Allowance;
use crate::scan::canvas::{Canvas, Layer, Outline, Tint};
use crate::scan::paths;
use crate::{Error, Result};

/// How far rounding may move an edge, in points.
const ROUNDING: f64 = 0.1;
/// How far the middle of a character's ink may be from the middle of its symbol, in ems.
const OFF_CENTRE: f64 = 0.6;

/// What one layer must hold.
enum ExpectedInk {
    Path {
        /// The bounds of each piece.
        pieces: Vec<Rect>,
        stroke: Option<f64>,
        paint: Paint,
    },
    Character {
        character: char,
        centre: Point,
        size: f64,
        paint: Paint,
    },
    Image {
        bounds: Rect,
        png: Arc<[u8]>,
    },
}

/// The layers that hold the figure.
pub(super) fn find(upright: &Upright<'_>, allowance: &Allowance) -> Result<RangeInclusive<Layer>> {
    let (marks, canvas) = (marks(upright), upright.canvas);
    allowance.spend(canvas.outlines.len() + marks.len())?;
    let mut furthest = 0;
    for outlines in canvas.outlines.chunk_by(|a, b| a.layer == b.layer) {
        let first = outlines[0].layer;
        let pairs = marks.iter().zip(first..);
        let found = pairs.take_while(|(mark, layer)| mark.is_on(canvas, *layer));
        furthest = furthest.max(found.count());
        if furthest == marks.len() {
            check_images(&marks, first, upright)?;
            return Ok(first..=first + (furthest - 1) as Layer);
        }
    }
    Err(marks[furthest].loss(upright))
}

/// Two cells must show the same image if they have the same digit, and only then.
fn check_images(marks: &[ExpectedInk], first: Layer, upright: &Upright<'_>) -> Result<()> {
    let mut pairs = Vec::new();
    for (mark, layer) in marks.iter().zip(first..) {
        if let ExpectedInk::Image { png, .. } = mark {
            let seen = on_layer(&upright.canvas.images, layer, |it| it.layer)[0].symbol;
            if pairs
                .iter()
                .any(|&(meant, other)| Arc::ptr_eq(meant, png) != (other == seen))
            {
                return Err(mark.loss(upright));
            }
            pairs.push((png, seen));
        }
    }
    Ok(())
}

fn marks(upright: &Upright<'_>) -> Vec<ExpectedInk> {
    let placement = upright.placement;
    let shift = Affine::translate(upright.offset);
    let path = |path: &Path, stroke: Option<f64>, paint: Paint| {
        let pieces = paths::pieces(&curve(path), shift, stroke.is_none());
        let reach = stroke.unwrap_or(0.0) / 2.0;
        ExpectedInk::Path {
            pieces: pieces.iter().map(|it| it.bounds.inset(reach)).collect(),
            stroke,
            paint,
        }
    };
    let mut marks = Vec::new();
    for item in placement.figure.draw(placement.side, placement.least).items {
        match item {
            Item::Fill { path: it, paint } => marks.push(path(&it, None, paint)),
            Item::Stroke {
                path: it,
                paint,
                width,
            } => marks.push(path(&it, Some(width), paint)),
            Item::Text(row) => marks.extend(characters(&row, shift)),
            Item::Picture { corner, side, png } => marks.push(ExpectedInk::Image {
                bounds: Rect::from_origin_size(shift * Point::from(corner), (side, side)),
                png,
            }),
        }
    }
    marks
}

fn characters(row: &SymbolRow, shift: Affine) -> impl Iterator<Item = ExpectedInk> {
    row.symbols.iter().flat_map(move |&(x, symbol)| {
        symbol
            .chars()
            .filter(|&it| it != ' ')
            .map(move |character| ExpectedInk::Character {
                character,
                centre: shift * Point::new(x, row.middle),
                size: match symbol.chars().count() {
                    ..=2 => row.size,
                    // A word reaches further from its middle, in a wide typeface by nearly half an em a letter.
                    letters => row.size * 0.8 * letters as f64,
                },
                paint: row.paint,
            })
    })
}

fn curve(path: &Path) -> BezPath {
    let element = |segment: &Segment| match *segment {
        Segment::Move(to) => PathEl::MoveTo(to.into()),
        Segment::Line(to) => PathEl::LineTo(to.into()),
        Segment::Curve(a, b, to) => PathEl::CurveTo(a.into(), b.into(), to.into()),
        Segment::Close => PathEl::ClosePath,
    };
    path.0.iter().map(element).collect()
}

impl ExpectedInk {
    fn is_on(&self, canvas: &Canvas, layer: Layer) -> bool {
        match self {
            Self::Path {
                pieces,
                stroke,
                paint,
            } => {
                let outlines = on_layer(&canvas.outlines, layer, |it| it.layer);
                let is_piece = |(outline, piece): (&Outline, &Rect)| {
                    coincide(outline.bounds, *piece)
                        && is_near(outline.stroke.unwrap_or(0.0), stroke.unwrap_or(0.0))
                        && is_inked_as(outline.tint, *paint)
                };
                outlines.len() == pieces.len() && outlines.iter().zip(pieces).all(is_piece)
            }
            Self::Image { bounds, .. } => {
                matches!(on_layer(&canvas.images, layer, |it| it.layer), [image] if coincide(image.bounds, *bounds))
            }
            &Self::Character {
                character,
                centre,
                size,
                paint,
            } => (on_layer(&canvas.glyphs, layer, |it| it.layer).iter()).any(|glyph| {
                glyph.character == Some(character)
                    && !glyph.is_cut
                    && glyph.ink.center().distance(centre) < OFF_CENTRE * size
                    && is_inked_as(glyph.tint, paint)
            }),
        }
    }

    fn loss(&self, upright: &Upright<'_>) -> Error {
        match self {
            Self::Path { .. } => spoilt("a grid that belongs on this page is missing or cropped"),
            Self::Image { bounds, .. } => {
                upright.spoilt_symbol(bounds.center(), "cropped or wrong")
            }
            Self::Character { centre, .. } => upright.spoilt_symbol(*centre, "cropped or wrong"),
        }
    }
}

/// The marks of one layer, among marks that are in the order of painting.
fn on_layer<T>(marks: &[T], layer: Layer, layer_of: impl Fn(&T) -> Layer) -> &[T] {
    let later = &marks[marks.partition_point(|mark| layer_of(mark) < layer)..];
    &later[..later.partition_point(|mark| layer_of(mark) == layer)]
}

fn coincide(read: Rect, meant: Rect) -> bool {
    let edges = |rect: Rect| [rect.x0, rect.y0, rect.x1, rect.y1];
    edges(read)
        .into_iter()
        .zip(edges(meant))
        .all(|(read, meant)| is_near(read, meant))
}

fn is_near(read: f64, meant: f64) -> bool {
    (read - meant).abs() < ROUNDING
}

/// The hue is not compared: a press's inks read back as other colours than the screen's.
fn is_inked_as(tint: Tint, paint: Paint) -> bool {
    tint.is_opaque() && tint.shows_on(Tint::WHITE) == (paint != Paint::WHITE)
}
