//! What a printer asks about a page.

use std::ops::BitOrAssign;
use std::sync::Arc;

use kurbo::Rect;

use super::Rectangle;
use super::canvas::{BarKind, Canvas, Tint};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Measures {
    /// The page after cutting, where the file says that this is less than all of it.
    pub trim: Option<Rectangle>,
    /// The bounds of what is printed, but for grounds and pictures that run off the page.
    pub content: Option<Rectangle>,
    pub is_blank: bool,
    pub has_images: bool,
    /// The least type size, and a character of that size.
    pub least_type: Option<(f64, Rectangle)>,
    /// The least line weight, and a line of that weight.
    pub least_line: Option<(f64, Rectangle)>,
    /// The fonts that are used and not embedded.
    pub missing_fonts: Vec<Arc<str>>,
    pub colors: Colors,
}

/// The kinds of colour that a page uses, in its pictures or anywhere else.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Colors {
    /// Anything but greys. An image or a gradient counts by its colour space.
    pub has_hue: bool,
    pub has_rgb: bool,
    /// An ICC profile, or another space that is not the device's own.
    pub has_profile: bool,
    pub has_spot: bool,
    /// A soft mask, an opacity under 1, or a blend mode.
    pub has_transparency: bool,
}

impl BitOrAssign for Colors {
    fn bitor_assign(&mut self, other: Self) {
        self.has_hue |= other.has_hue;
        self.has_rgb |= other.has_rgb;
        self.has_profile |= other.has_profile;
        self.has_spot |= other.has_spot;
        self.has_transparency |= other.has_transparency;
    }
}

impl Measures {
    pub(super) fn of(canvas: &Canvas, page: Rect, trim: Option<Rect>, colors: Colors) -> Self {
        let inked = || {
            let outlines = canvas.outlines.iter();
            outlines.filter(|outline| outline.tint.shows_on(Tint::WHITE))
        };
        let images = canvas.images.iter().map(|image| image.bounds);
        let drawn = inked().map(|outline| outline.bounds).chain(images);
        let inside = trim.unwrap_or(page).inset(-0.5);
        // What lies wholly in the bleed, as crop marks do, is cut away.
        let kept = drawn.filter(|&bounds| inside.contains_rect(bounds));
        let glyphs = canvas.glyphs.iter();
        let content = kept.chain(glyphs.clone().map(|glyph| glyph.ink));

        let strokes = inked().filter_map(|outline| Some((outline.stroke?, outline.bounds)));
        let rules = canvas.bars.iter().filter(|bar| {
            const LEAST_RULE: f64 = 10.0;
            bar.kind == BarKind::Rectangle
                && bar.span.length() >= LEAST_RULE
                && bar.tint.shows_on(Tint::WHITE)
        });
        let rules = rules.map(|bar| (bar.span.width, bar.span.rect()));
        Self {
            trim: trim.map(Rectangle::of),
            content: content.reduce(|a, b| a.union(b)).map(Rectangle::of),
            is_blank: inked().next().is_none() && glyphs.len() + canvas.images.len() == 0,
            has_images: !canvas.images.is_empty(),
            least_type: least(glyphs.map(|glyph| (glyph.size, glyph.ink))),
            least_line: least(strokes.chain(rules)),
            missing_fonts: canvas.missing_fonts.clone(),
            colors,
        }
    }
}

fn least(measured: impl Iterator<Item = (f64, Rect)>) -> Option<(f64, Rectangle)> {
    let (measure, bounds) = measured.min_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((measure, Rectangle::of(bounds)))
}
