//! The device on which hayro paints a page, and which notes the marks instead.

use std::rc::Rc;

use hayro_interpret::{
    BlendMode, ClipPath, Device, FillRule, GlyphDrawMode, Image, Paint, PathDrawMode, SoftMask,
    StrokeProps, font,
};
use kurbo::{Affine, BezPath, Rect, Shape, Vec2};

use super::fonts::Fonts;
use super::images::{self, Images};
use super::paths::{self, Piece};
use crate::scan::allowance::Allowance;
use crate::scan::canvas::{
    Area, Bar, BarKind, Canvas, Corners, Glyph, Layer, Outline, Region, Span, Tint, probes,
};

/// Put after a page's operators, to learn whether hayro gave up before it got there.
pub(super) const END_MARK: &[u8] = b"\n/PageEnd BMC EMC";
const END_TAG: &[u8] = b"PageEnd";

/// A line or an area with no side this long, in points, is a speck.
const SPECK: f64 = 3.0;
/// The thickest fill that can be a line, in points.
const THICKEST_LINE: f64 = 10.0;
/// What is taken for the opacity of patterns, and of paint that is masked or blended.
const VEIL: f32 = 0.5;

pub(super) struct Recorder<'r> {
    pub canvas: Canvas,
    pub has_reached_end: bool,
    clip: Clip,
    outer_clips: Vec<Clip>,
    /// The opacity of each open group, with that of the groups round it.
    opacities: Vec<f32>,
    is_masked: bool,
    is_blended: bool,
    layer: Layer,
    fonts: &'r mut Fonts,
    images: &'r mut Images,
    allowance: &'r Allowance,
}

#[derive(Clone)]
struct Clip {
    bounds: Rect,
    /// The innermost clipping path that is no plain rectangle.
    region: Option<Rc<Region>>,
}

impl<'r> Recorder<'r> {
    pub fn new(
        page: Rect,
        turn: Affine,
        fonts: &'r mut Fonts,
        images: &'r mut Images,
        allowance: &'r Allowance,
    ) -> Self {
        let mut recorder = Self {
            canvas: Canvas::default(),
            has_reached_end: false,
            clip: Clip {
                bounds: turn.transform_rect_bbox(page),
                region: None,
            },
            outer_clips: Vec::new(),
            opacities: Vec::new(),
            is_masked: false,
            is_blended: false,
            layer: 0,
            fonts,
            images,
            allowance,
        };
        recorder.narrow_clip(&(turn * page.to_path(0.1)), FillRule::NonZero);
        recorder
    }

    fn narrow_clip(&mut self, path: &BezPath, rule: FillRule) {
        self.clip.bounds = self.clip.bounds.intersect(path.bounding_box());
        if !matches!(&paths::pieces(path, Affine::IDENTITY, true)[..], [only] if only.is_rectangle())
        {
            self.clip.region = Some(region(path.clone(), rule));
        }
    }

    /// Starts the next mark, and gives its tint unless it is wholly transparent.
    fn begin(&mut self, paint: Option<&Paint<'_>>) -> Option<Tint> {
        self.allowance.spend_marks(1);
        self.layer += 1;
        let [red, green, blue, alpha] = match paint {
            Some(Paint::Color(color)) => color.to_rgba().components(),
            Some(Paint::Pattern(_)) => [0.5, 0.5, 0.5, VEIL],
            None => [1.0; 4],
        };
        let opacity = alpha * self.opacity(self.is_masked || self.is_blended);
        (opacity > 0.01).then_some(Tint {
            rgb: [red, green, blue],
            opacity,
        })
    }

    fn opacity(&self, is_veiled: bool) -> f32 {
        self.opacities.last().unwrap_or(&1.0) * if is_veiled { VEIL } else { 1.0 }
    }

    fn clipped(&self, bounds: Rect) -> Option<Rect> {
        let is_inside = bounds.is_finite()
            && bounds.overlaps(self.clip.bounds)
            && self.clip.bounds.area() > 0.0;
        is_inside.then(|| bounds.intersect(self.clip.bounds))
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

    fn add_outline(&mut self, piece: &Piece, stroke: Option<f64>, tint: Tint) {
        let bounds = self.clipped(piece.bounds.inset(stroke.unwrap_or(0.0) / 2.0));
        self.canvas.outlines.extend(bounds.map(|bounds| Outline {
            bounds,
            form: piece.form,
            stroke,
            tint,
            layer: self.layer,
        }));
    }

    fn stroke(&mut self, pieces: &[Piece], transform: Affine, style: &StrokeProps, tint: Tint) {
        let pen = f64::from(style.line_width).abs();
        let [a, b, c, d, ..] = transform.as_coeffs();
        // A pen that is stretched is wider one way than the other.
        let (upright, level) = (
            pen * Vec2::new(a, c).length(),
            pen * Vec2::new(b, d).length(),
        );
        for piece in pieces {
            self.add_outline(piece, Some(upright.min(level)), tint);
            let kind = match piece.form.corners {
                _ if !style.dash_array.is_empty() => BarKind::Dashed,
                Corners::Round => BarKind::Rounded,
                _ => BarKind::Stroke,
            };
            for &side in &piece.sides {
                let width = if side.is_upright { upright } else { level };
                self.add_bar(Span { width, ..side }, kind, tint);
            }
        }
    }

    fn fill(
        &mut self,
        pieces: &[Piece],
        whole: impl Fn() -> Rc<Region>,
        has_holes: bool,
        tint: Tint,
    ) {
        const MOSAIC: usize = 200;
        let kind = if pieces.len() < MOSAIC {
            BarKind::Rectangle
        } else {
            BarKind::Mosaic
        };
        let mut inside = None;
        let frame = frame(pieces).filter(|_| has_holes);
        for side in frame.into_iter().flatten() {
            self.add_bar(side, BarKind::Rectangle, tint);
        }
        for piece in pieces {
            self.add_outline(piece, None, tint);
            let Some(bounds) = self.clipped(piece.bounds).filter(|_| frame.is_none()) else {
                continue;
            };
            if is_thin(bounds) && piece.form.fullness > 0.6 && !has_holes {
                let full = if is_thin(piece.bounds) {
                    piece.bounds
                } else {
                    bounds
                };
                self.add_bar(
                    Span::along(full, bounds.height() > bounds.width()),
                    kind,
                    tint,
                );
            } else if bounds.size().min_side() >= SPECK {
                let own = (has_holes || !piece.is_rectangle())
                    .then(|| inside.get_or_insert_with(&whole).clone());
                self.canvas.areas.push(Area {
                    bounds,
                    within: own.into_iter().chain(self.clip.region.clone()).collect(),
                    corners: piece.form.corners,
                    tint,
                    layer: self.layer,
                });
            }
        }
    }
}

fn region(path: BezPath, rule: FillRule) -> Rc<Region> {
    Rc::new(Region {
        path,
        is_even_odd: rule == FillRule::EvenOdd,
    })
}

fn is_thin(bounds: Rect) -> bool {
    let (thickness, length) = (bounds.size().min_side(), bounds.size().max_side());
    thickness <= THICKEST_LINE && length >= thickness * if thickness < 4.0 { 2.0 } else { 6.0 }
}

/// Whether the second piece is cut out of the first, or any is cut out of another.
fn has_holes(pieces: &[Piece], rule: FillRule) -> bool {
    let cuts = |outer: &Piece, inner: &Piece| {
        outer.bounds.contains_rect(inner.bounds)
            && (rule == FillRule::EvenOdd || outer.is_clockwise != inner.is_clockwise)
    };
    (pieces.windows(2)).any(|pair| cuts(&pair[0], &pair[1]) || cuts(&pair[1], &pair[0]))
}

/// The four lines of a frame that is drawn as a box with a hole.
fn frame(pieces: &[Piece]) -> Option<[Span; 4]> {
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
    let is_box = |piece: &Piece| piece.form.fullness > 0.9;
    let is_line = |side: &Span| side.width <= THICKEST_LINE.min(side.length() / 6.0);
    (is_box(one) && is_box(other) && sides.iter().all(is_line)).then_some(sides)
}

impl<'a> Device<'a> for Recorder<'_> {
    fn draw_path(
        &mut self,
        path: &BezPath,
        transform: Affine,
        paint: &Paint<'a>,
        mode: &PathDrawMode,
    ) {
        let Some(tint) = self.begin(Some(paint)) else {
            return;
        };
        self.allowance.spend_marks(path.elements().len() / 4);
        let pieces = paths::pieces(path, transform, matches!(mode, PathDrawMode::Fill(_)));
        match *mode {
            PathDrawMode::Stroke(ref style) => self.stroke(&pieces, transform, style, tint),
            PathDrawMode::Fill(rule) => {
                self.fill(
                    &pieces,
                    || region(transform * path, rule),
                    has_holes(&pieces, rule),
                    tint,
                );
            }
        }
    }

    fn draw_glyph(
        &mut self,
        glyph: &font::Glyph<'a>,
        transform: Affine,
        own: Affine,
        paint: &Paint<'a>,
        mode: &GlyphDrawMode,
    ) {
        let Some(tint) = self
            .begin(Some(paint))
            .filter(|_| !matches!(mode, GlyphDrawMode::Invisible))
        else {
            return;
        };
        let face = self.fonts.face(glyph, paint, self.allowance).clone();
        let transform = transform * own;
        let Some(ink) = face.ink.map(|ink| transform.transform_rect_bbox(ink)) else {
            return;
        };
        let is_shown = |&point: &_| {
            self.clip.bounds.contains(point)
                && self.clip.region.as_ref().is_none_or(|region| {
                    self.allowance.spend(region.path.elements().len());
                    region.contains(point)
                })
        };
        let shown = probes(ink, 0.7).into_iter().filter(is_shown).count();
        if shown == 0 {
            return;
        }
        let [a, b, ..] = transform.as_coeffs();
        let (baseline, determinant) = (Vec2::new(a, b), transform.determinant());
        self.canvas.glyphs.push(Glyph {
            ink,
            // With y running down, only mirror writing has a positive determinant.
            character: face.character.filter(|_| determinant < 0.0),
            size: 1000.0 * face.scale * determinant.abs() / baseline.length(),
            angle: if b == 0.0 && a > 0.0 {
                0.0
            } else {
                baseline.angle().to_degrees().rem_euclid(360.0)
            },
            tint,
            layer: self.layer,
            is_cut: shown < 5,
        });
        let fonts = &mut self.canvas.missing_fonts;
        if let Some(font) = face.missing_font.filter(|font| !fonts.contains(font)) {
            fonts.push(font);
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, transform: Affine) {
        let frame = images::frame(&image);
        let (Some(tint), Some(bounds)) = (
            self.begin(None),
            self.clipped(transform.transform_rect_bbox(frame)),
        ) else {
            return;
        };
        self.canvas.images.push(
            self.images
                .look_at(&image, transform, bounds, self.allowance),
        );
        if images::is_opaque(&image) && tint.is_opaque() {
            let own = region(transform * frame.to_path(0.1), FillRule::NonZero);
            self.canvas.areas.push(Area {
                bounds,
                within: [own].into_iter().chain(self.clip.region.clone()).collect(),
                corners: Corners::Free,
                // Neither white nor black, so that type of either colour shows on it.
                tint: Tint::grey(0.9),
                layer: self.layer,
            });
        }
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        // Each form pushes one, and forms that call themselves must soon run out.
        self.allowance
            .spend_marks(10 + clip.path.elements().len() / 4);
        self.outer_clips.push(self.clip.clone());
        self.narrow_clip(&clip.path, clip.fill);
    }

    fn pop_clip_path(&mut self) {
        if let Some(outer) = self.outer_clips.pop() {
            self.clip = outer;
        }
    }

    fn push_transparency_group(
        &mut self,
        opacity: f32,
        mask: Option<SoftMask<'a>>,
        blend: BlendMode,
    ) {
        let is_veiled = mask.is_some() || blend != BlendMode::Normal;
        self.opacities.push(opacity * self.opacity(is_veiled));
    }

    fn pop_transparency_group(&mut self) {
        self.opacities.pop();
    }

    fn set_soft_mask(&mut self, mask: Option<SoftMask<'a>>) {
        self.is_masked = mask.is_some();
    }

    fn set_blend_mode(&mut self, blend: BlendMode) {
        self.is_blended = blend != BlendMode::Normal;
    }

    fn begin_marked_content(&mut self, tag: &[u8], _: Option<i32>) {
        self.has_reached_end |= tag == END_TAG;
    }
}
