//! Sorts what is painted into lines, areas and outlines, and keeps to the clipping paths.

use std::rc::Rc;

use kurbo::{Affine, BezPath, Point, Rect, Shape, Vec2};

use super::canvas::{Area, Bar, BarKind, Canvas, Corners, Layer, Outline, Region, Span, Tint};
use super::paths::{self, Subpath};

/// A line or an area with no side this long, in points, is a speck.
const SPECK: f64 = 3.0;
/// The thickest fill that can be a line, in points.
const THICKEST_LINE: f64 = 10.0;
/// The longest dash of a line that is painted dash by dash, in points.
const LONGEST_DASH: f64 = 8.0;
/// A path with this many pieces is a mosaic.
const MOSAIC: usize = 200;

pub(super) struct CanvasPainter {
    pub canvas: Canvas,
    /// The layer of the mark that is being painted.
    pub layer: Layer,
    clip: Clip,
    outer_clips: Vec<Clip>,
    dots: Option<Dots>,
}

#[derive(Clone)]
struct Clip {
    bounds: Rect,
    /// The innermost clipping path that is no plain rectangle.
    region: Option<Rc<Region>>,
}

/// Small rectangles in a line, painted one after another, as browsers paint a dotted border.
struct Dots {
    bounds: Rect,
    count: usize,
    last_layer: Layer,
    /// How many bars the canvas had before the first of them.
    bars_before: usize,
}

impl CanvasPainter {
    pub fn new(page: &BezPath) -> Self {
        let mut painter = Self {
            canvas: Canvas::default(),
            layer: 0,
            clip: Clip {
                bounds: page.bounding_box(),
                region: None,
            },
            outer_clips: Vec::new(),
            dots: None,
        };
        painter.push_clip(page, false);
        painter
    }

    pub fn push_clip(&mut self, path: &BezPath, is_even_odd: bool) {
        self.outer_clips.push(self.clip.clone());
        self.clip.bounds = self.clip.bounds.intersect(path.bounding_box());
        let pieces = paths::pieces(path, Affine::IDENTITY, true);
        if !matches!(&pieces[..], [only] if only.is_rectangle()) {
            let path = path.clone();
            self.clip.region = Some(Rc::new(Region { path, is_even_odd }));
        }
    }

    pub fn pop_clip(&mut self) {
        if let Some(outer) = self.outer_clips.pop() {
            self.clip = outer;
        }
    }

    /// The part of a rectangle that is inside the bounds of the clipping paths.
    pub fn clipped(&self, bounds: Rect) -> Option<Rect> {
        let clip = self.clip.bounds;
        (bounds.is_finite() && bounds.overlaps(clip) && clip.area() > 0.0)
            .then(|| bounds.intersect(clip))
    }

    pub fn shows(&self, point: Point) -> bool {
        self.clip.bounds.contains(point)
            && self.clip.region.iter().all(|region| region.contains(point))
    }

    /// The work of [`Self::shows`], in comparisons.
    pub fn cost_of_showing(&self) -> usize {
        self.clip
            .region
            .as_ref()
            .map_or(0, |region| region.path.elements().len())
    }

    pub fn stroke(
        &mut self,
        path: &BezPath,
        transform: Affine,
        pen: f64,
        is_dashed: bool,
        tint: Tint,
    ) {
        let [a, b, c, d, ..] = transform.as_coeffs();
        // A pen that is stretched is wider one way than the other.
        let upright = pen * Vec2::new(a, c).length();
        let level = pen * Vec2::new(b, d).length();
        for piece in paths::pieces(path, transform, false) {
            self.add_outline(&piece, Some(upright.min(level)), tint);
            let kind = match piece.form.corners {
                _ if is_dashed => BarKind::Dashed,
                Corners::Round => BarKind::Rounded,
                _ => BarKind::Stroke,
            };
            for side in piece.sides {
                let width = if side.is_upright { upright } else { level };
                self.add_bar(Span { width, ..side }, kind, tint);
            }
        }
    }

    pub fn fill(&mut self, path: &BezPath, transform: Affine, is_even_odd: bool, tint: Tint) {
        let pieces = paths::pieces(path, transform, true);
        pieces
            .iter()
            .for_each(|piece| self.add_outline(piece, None, tint));
        let has_holes = has_holes(&pieces, is_even_odd);
        if let Some(sides) = frame(&pieces).filter(|_| has_holes) {
            return sides
                .into_iter()
                .for_each(|side| self.add_bar(side, BarKind::Rectangle, tint));
        }

        let kind = if pieces.len() < MOSAIC {
            BarKind::Rectangle
        } else {
            BarKind::Mosaic
        };
        let mut inside = None;
        for piece in &pieces {
            let Some(shown) = self.clipped(piece.bounds) else {
                continue;
            };
            if kind != BarKind::Mosaic && !has_holes && self.continues_dots(piece, tint) {
                continue;
            }
            if is_thin(shown) && piece.form.fullness > 0.6 && !has_holes {
                let whole = if is_thin(piece.bounds) {
                    piece.bounds
                } else {
                    shown
                };
                self.add_bar(
                    Span::along(whole, shown.height() > shown.width()),
                    kind,
                    tint,
                );
            } else if shown.size().min_side() >= SPECK {
                let region = || {
                    Rc::new(Region {
                        path: transform * path,
                        is_even_odd,
                    })
                };
                let own = (has_holes || !piece.is_rectangle())
                    .then(|| inside.get_or_insert_with(region).clone());
                self.add_area(shown, own, piece.form.corners, tint);
            }
        }
    }

    /// Paints an opaque image.
    pub fn cover(&mut self, path: BezPath) {
        // Neither white nor black, so that type of either colour shows on it.
        const UNKNOWN: Tint = Tint::grey(0.9);
        if let Some(shown) = self.clipped(path.bounding_box()) {
            let own = Rc::new(Region {
                path,
                is_even_odd: false,
            });
            self.add_area(shown, Some(own), Corners::Free, UNKNOWN);
        }
    }

    /// Whether a rectangle makes a dotted line of those before it, or lengthens one.
    fn continues_dots(&mut self, piece: &Subpath, tint: Tint) -> bool {
        let (dot, layer) = (piece.bounds, self.layer);
        let (thickness, length) = (dot.size().min_side(), dot.size().max_side());
        if thickness >= SPECK || length > LONGEST_DASH || !piece.is_rectangle() {
            return false;
        }
        let is_next = |dots: &Dots| {
            let both = dots.bounds.union(dot).size();
            let growth = both.max_side() - dots.bounds.size().max_side();
            dots.last_layer + 1 >= layer
                && both.min_side() < thickness + 0.05
                && (0.1..length + 4.0 * thickness).contains(&growth)
        };
        let (bounds, count, bars_before) = match self.dots.take().filter(is_next) {
            Some(dots) => (dots.bounds.union(dot), dots.count + 1, dots.bars_before),
            None => (dot, 1, self.canvas.bars.len()),
        };
        self.dots = Some(Dots {
            bounds,
            count,
            last_layer: layer,
            bars_before,
        });
        let is_line = count >= 3;
        if is_line {
            self.canvas.bars.truncate(bars_before);
            self.add_bar(
                Span::along(bounds, bounds.height() > bounds.width()),
                BarKind::Dashed,
                tint,
            );
        }
        is_line
    }

    fn add_area(&mut self, bounds: Rect, own: Option<Rc<Region>>, corners: Corners, tint: Tint) {
        self.canvas.areas.push(Area {
            bounds,
            within: own.into_iter().chain(self.clip.region.clone()).collect(),
            corners,
            tint,
            layer: self.layer,
        });
    }

    fn add_bar(&mut self, span: Span, kind: BarKind, tint: Tint) {
        let Some(shown) = self.clipped(span.rect()) else {
            return;
        };
        let Span { from, to, .. } = Span::along(shown, span.is_upright);
        if to - from >= SPECK {
            self.canvas.bars.push(Bar {
                span: Span { from, to, ..span },
                tint,
                layer: self.layer,
                kind,
                is_cut: span.length() - (to - from) > SPECK + 2.0 * span.width,
            });
        }
    }

    fn add_outline(&mut self, piece: &Subpath, stroke: Option<f64>, tint: Tint) {
        let bounds = self.clipped(piece.bounds.inset(stroke.unwrap_or(0.0) / 2.0));
        self.canvas.outlines.extend(bounds.map(|bounds| Outline {
            bounds,
            form: piece.form,
            stroke,
            tint,
            layer: self.layer,
        }));
    }
}

fn is_thin(bounds: Rect) -> bool {
    let (thickness, length) = (bounds.size().min_side(), bounds.size().max_side());
    thickness <= THICKEST_LINE && length >= thickness * if thickness < 4.0 { 2.0 } else { 6.0 }
}

/// Whether the second piece is cut out of the first, or any is cut out of another.
fn has_holes(pieces: &[Subpath], is_even_odd: bool) -> bool {
    let cuts = |outer: &Subpath, inner: &Subpath| {
        outer.bounds.contains_rect(inner.bounds)
            && (is_even_odd || outer.is_clockwise != inner.is_clockwise)
    };
    (pieces.windows(2)).any(|pair| cuts(&pair[0], &pair[1]) || cuts(&pair[1], &pair[0]))
}

/// The four lines of a frame that is drawn as a box with a hole.
fn frame(pieces: &[Subpath]) -> Option<[Span; 4]> {
    let [one, other] = pieces else {
        return None;
    };
    let (outer, inner) = (
        one.bounds.union(other.bounds),
        one.bounds.intersect(other.bounds),
    );
    let sides = [
        Span::along(
            Rect {
                y1: inner.y0,
                ..outer
            },
            false,
        ),
        Span::along(
            Rect {
                y0: inner.y1,
                ..outer
            },
            false,
        ),
        Span::along(
            Rect {
                x1: inner.x0,
                ..outer
            },
            true,
        ),
        Span::along(
            Rect {
                x0: inner.x1,
                ..outer
            },
            true,
        ),
    ];
    let is_box = |piece: &Subpath| piece.form.fullness > 0.9;
    let is_line = |side: &Span| side.width <= THICKEST_LINE.min(side.length() / 6.0);
    (is_box(one) && is_box(other) && sides.iter().all(is_line)).then_some(sides)
}
