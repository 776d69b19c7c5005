//! The device on which hayro paints a page, and which notes the marks instead.

use hayro_interpret::{
    BlendMode, ClipPath, Device, FillRule, GlyphDrawMode, Image, Paint, PathDrawMode, SoftMask,
    font,
};
use kurbo::{Affine, BezPath, Shape, Vec2};

use super::fonts::{GlyphShape, PdfFonts};
use super::guard::pay_or_leave;
use super::images::{self, Images};
use crate::scan::allowance::{Allowance, MARK};
use crate::scan::canvas::{Glyph, Tint, probes};
use crate::scan::painter::CanvasPainter;

/// Put after a page's operators, to learn whether hayro gave up before it got there.
pub(super) const END_MARK: &[u8] = b"\n/PageEnd BMC EMC";
const END_TAG: &[u8] = b"PageEnd";

/// What is taken for the opacity of patterns, and of paint that is masked or blended.
const VEIL: f32 = 0.5;

pub(super) struct Recorder<'r> {
    pub painter: CanvasPainter,
    pub has_reached_end: bool,
    /// The opacity of each open group, with that of the groups round it.
    opacities: Vec<f32>,
    is_masked: bool,
    is_blended: bool,
    fonts: &'r mut PdfFonts,
    images: &'r mut Images,
    allowance: &'r Allowance,
}

impl<'r> Recorder<'r> {
    pub fn new(
        page: &BezPath,
        fonts: &'r mut PdfFonts,
        images: &'r mut Images,
        allowance: &'r Allowance,
    ) -> Self {
        Self {
            painter: CanvasPainter::new(page),
            has_reached_end: false,
            opacities: Vec::new(),
            is_masked: false,
            is_blended: false,
            fonts,
            images,
            allowance,
        }
    }

    /// Starts the next mark, and gives its tint unless it is wholly transparent.
    fn begin(&mut self, paint: Option<&Paint<'_>>) -> Option<Tint> {
        pay_or_leave(self.allowance, MARK);
        self.painter.layer += 1;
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

    /// A glyph as it stands on the page, unless it is a space or is clipped off.
    fn placed(&self, face: &GlyphShape, transform: Affine, tint: Tint) -> Option<Glyph> {
        let ink = transform.transform_rect_bbox(face.ink?);
        let probes = probes(ink, 0.7);
        pay_or_leave(
            self.allowance,
            probes.len() * self.painter.cost_of_showing(),
        );
        let shown = probes.iter().filter(|&&at| self.painter.shows(at)).count();
        let [a, b, ..] = transform.as_coeffs();
        let (baseline, determinant) = (Vec2::new(a, b), transform.determinant());
        (shown > 0).then(|| Glyph {
            ink,
            // With y running down, only mirror writing has a positive determinant,
            // unless the font turns its own glyphs over, as a Type 3 font may.
            character: face
                .character
                .filter(|_| determinant < 0.0 || face.is_type3),
            baseline: transform.translation().y,
            size: 1000.0 * face.scale * determinant.abs() / baseline.length(),
            angle: baseline.angle().to_degrees().rem_euclid(360.0),
            tint,
            layer: self.painter.layer,
            is_cut: shown < probes.len(),
        })
    }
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
        pay_or_leave(self.allowance, MARK * (path.elements().len() / 4));
        match mode {
            PathDrawMode::Stroke(style) => {
                let (pen, is_dashed) = (style.line_width.abs(), !style.dash_array.is_empty());
                self.painter
                    .stroke(path, transform, pen.into(), is_dashed, tint);
            }
            PathDrawMode::Fill(rule) => {
                self.painter
                    .fill(path, transform, *rule == FillRule::EvenOdd, tint)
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
        let is_visible = !matches!(mode, GlyphDrawMode::Invisible);
        let Some(tint) = self.begin(Some(paint)).filter(|_| is_visible) else {
            return;
        };
        let face = self.fonts.face(glyph, paint, self.allowance).clone();
        if let Some(glyph) = self.placed(&face, transform * own, tint) {
            // A glyph that is filled and then stroked, to make it bold, is one mark.
            let is_its_fill =
                |it: &Glyph| (it.layer + 1, it.ink, it.tint) == (glyph.layer, glyph.ink, tint);
            if matches!(mode, GlyphDrawMode::Stroke(_))
                && self.painter.canvas.glyphs.last().is_some_and(is_its_fill)
            {
                self.painter.layer -= 1;
                return;
            }
            self.painter.canvas.glyphs.push(glyph);
            let fonts = &mut self.painter.canvas.missing_fonts;
            pay_or_leave(self.allowance, fonts.len());
            if let Some(font) = face.missing_font.filter(|font| !fonts.contains(font)) {
                fonts.push(font);
            }
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, transform: Affine) {
        let frame = transform * images::frame(&image).to_path(0.1);
        if let Some(paint) = images::plain_paint(&image) {
            let fill = PathDrawMode::Fill(FillRule::NonZero);
            return self.draw_path(&frame, Affine::IDENTITY, &paint, &fill);
        }
        let Some((tint, bounds)) = self
            .begin(None)
            .zip(self.painter.clipped(frame.bounding_box()))
        else {
            return;
        };
        let seen = self
            .images
            .look_at(&image, transform, bounds, self.allowance);
        let layer = self.painter.layer;
        self.painter
            .canvas
            .images
            .push(crate::scan::canvas::Image { layer, ..seen });
        if images::is_opaque(&image) && tint.is_opaque() {
            self.painter.cover(frame);
        }
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        // Each form pushes one, and forms that call themselves must soon run out.
        pay_or_leave(self.allowance, MARK * (10 + clip.path.elements().len() / 4));
        self.painter
            .push_clip(&clip.path, clip.fill == FillRule::EvenOdd);
    }

    fn pop_clip_path(&mut self) {
        self.painter.pop_clip();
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
