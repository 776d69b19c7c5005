//! The width of a text, without typesetting it.

use typst::layout::Abs;
use typst::text::{FontBook, FontInstance, FontVariant, FontVariations, FontWeight};

use super::Fonts;

/// The upright faces of one weight, a face for each family, in order of preference.
pub(crate) struct Ruler(Vec<FontInstance>);

impl Ruler {
    pub(crate) fn new(fonts: &Fonts, bold: bool) -> Self {
        let variant = FontVariant {
            weight: if bold {
                FontWeight::BOLD
            } else {
                FontWeight::REGULAR
            },
            ..FontVariant::default()
        };
        let book = FontBook::from_fonts(fonts.faces());
        let families = fonts.families(&[]).0;
        let faces = families.iter().filter_map(|family| {
            let font = fonts.faces().nth(book.select(family.as_str(), variant)?)?;
            Some(
                font.clone()
                    .instantiate(variant, Abs::pt(12.0), &FontVariations::default()),
            )
        });
        Self(faces.collect())
    }

    /// The sum of the advances of the characters, in ems. Nothing is shaped or kerned.
    pub(crate) fn width(&self, text: &str) -> f64 {
        let advance = |character| {
            (self.0.iter()).find_map(|face| face.x_advance(face.ttf().glyph_index(character)?.0))
        };
        text.chars().filter_map(advance).map(|em| em.get()).sum()
    }
}
