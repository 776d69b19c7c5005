//! The type of a grid's symbols: which font, which glyphs, and where each stands.

use std::sync::LazyLock;

use rustybuzz::{Direction, Feature, UnicodeBuffer, script};
use ttf_parser::{GlyphId, Tag};
use typst::layout::Abs;
use typst::text::{Font, FontBook, FontInstance, FontVariant, FontVariations, FontWeight};

use super::Fonts;
use super::fonts::NOTO_SANS;
use super::outline::PICTURE_FONT;
use crate::Error;
use crate::figure::{Figure, SymbolRow};
use typst::foundations::Bytes;

/// Every character that a grid can show, in a label or on the banner of a draft too.
const CHARACTERS: &str = "0123456789ABCDEFGHIJKLMNOPRT-QSUVWXYZ";
const DIGITS: &str = CHARACTERS.split_at(10).0;

/// The gap between the words of a label, in ems. It has no glyph.
const SPACE: f64 = 0.3;
/// The line around a regular glyph that makes it bold, in ems.
const EMBOLDENING: f64 = 0.045;

static PICTURES: LazyLock<GridFace> = LazyLock::new(|| {
    let font = Font::new(Bytes::new(PICTURE_FONT), 0).expect("the bundled font is sound");
    GridFace {
        font: font.instantiate(
            FontVariant::default(),
            Abs::pt(12.0),
            &FontVariations::default(),
        ),
        glyphs: Vec::new(),
        middle: 0.5,
        stroke: None,
    }
});

/// The two faces of a grid. An answer tells its givens by their weight.
#[derive(Clone)]
pub(crate) struct GridFont {
    pub regular: GridFace,
    pub bold: GridFace,
    /// Whether it is one of the user's.
    pub is_own: bool,
}

/// A font with the lining figures that it has, and its capitals if the grid needs them.
#[derive(Clone)]
pub(crate) struct GridFace {
    pub font: FontInstance,
    /// The glyph of each of the first [`CHARACTERS`], and its advance in ems.
    glyphs: Vec<(u16, f64)>,
    /// How far the middle of a digit is above its baseline, in ems.
    middle: f64,
    /// The width of a line to draw around each glyph, in ems.
    pub stroke: Option<f64>,
}

/// A character of a row. Lengths are in points.
pub(crate) struct Letter {
    pub character: char,
    pub glyph: u16,
    pub left: f64,
}

/// Why a family cannot set a grid.
#[derive(Clone, Copy, PartialEq)]
enum Unfit {
    Lacks(char),
    OldStyle,
}

impl Fonts {
    /// The first family that has lining figures, and capitals if the grid has letters.
    pub(crate) fn grid_font(&self, has_letters: bool) -> GridFont {
        static USUAL: LazyLock<GridFont> = LazyLock::new(|| GridFont {
            is_own: false,
            ..(GridFont::of(&NOTO_SANS, &NOTO_SANS[0].info().family, true).ok())
                .expect("Noto Sans sets grids")
        });
        let cast = self.roles().digits.as_ref().and_then(|family| {
            GridFont::of(&Vec::from_iter(self.faces().cloned()), family, has_letters).ok()
        });
        let mut own = self.own_families().into_iter();
        cast.or_else(|| own.find_map(|family| GridFont::of(self.own(), &family, has_letters).ok()))
            .unwrap_or_else(|| USUAL.clone())
    }

    /// Says so if these grids are not in the user's font. One that only lacks their symbols is
    /// taken to be meant for the words, if there are any.
    pub(crate) fn grid_warning<'a>(
        &self,
        figures: impl IntoIterator<Item = &'a Figure>,
        has_words: bool,
    ) -> Option<Error> {
        let has_letters = figures.into_iter().map(Figure::has_letters).max()?;
        let reason = |family: String| {
            Some((
                GridFont::of(self.own(), &family, has_letters).err()?,
                family,
            ))
        };
        let reasons = self.own_families().into_iter().map(reason);
        let reasons: Vec<_> = reasons.collect::<Option<_>>()?;
        let old_style = reasons.iter().find(|(unfit, _)| *unfit == Unfit::OldStyle);
        let (unfit, family) = old_style.or(reasons.first().filter(|_| !has_words))?;
        let (lacking, wanted) = match unfit {
            Unfit::Lacks(character) => (format!("`{character}`"), "that has it"),
            Unfit::OldStyle => (
                "lining figures".into(),
                "whose digits are all of one height",
            ),
        };
        let message = format!("{family} has no {lacking}, so grids are not set in it");
        Some(Error::new(message).hint(format!("name a font {wanted}")))
    }
}

impl GridFont {
    fn of(fonts: &[Font], family: &str, has_letters: bool) -> Result<Self, Unfit> {
        let book = FontBook::from_fonts(fonts);
        let face = |weight| {
            let variant = FontVariant {
                weight,
                ..FontVariant::default()
            };
            let index = book.select(&family.to_lowercase(), variant);
            let font = fonts[index.expect("the family is one of these")].clone();
            let font = font.instantiate(variant, Abs::pt(12.0), &FontVariations::default());
            GridFace::of(font, if has_letters { CHARACTERS } else { DIGITS })
        };
        let regular = face(FontWeight::REGULAR)?;
        let bold = face(FontWeight::BOLD).ok();
        let bold = bold.filter(|bold| bold.font != regular.font);
        Ok(Self {
            bold: bold.unwrap_or_else(|| GridFace {
                stroke: Some(EMBOLDENING),
                ..regular.clone()
            }),
            regular,
            is_own: true,
        })
    }

    pub(crate) fn face(&self, row: &SymbolRow) -> &GridFace {
        match (row.is_pictures(), row.bold) {
            (true, _) => &PICTURES,
            (false, true) => &self.bold,
            (false, false) => &self.regular,
        }
    }
}

impl GridFace {
    fn of(font: FontInstance, characters: &str) -> Result<Self, Unfit> {
        let glyph = |character| {
            let id = lining_glyph(&font, character).ok_or(Unfit::Lacks(character))?;
            let ink = font.ttf().glyph_bounding_box(GlyphId(id));
            let ink = ink.ok_or(Unfit::Lacks(character))?;
            let advance = font.x_advance(id).unwrap_or_default().get();
            let reach = [ink.y_min, ink.y_max].map(|units| font.to_em(units).get());
            Ok(((id, advance), reach))
        };
        let (glyphs, reaches): (Vec<_>, Vec<[f64; 2]>) =
            characters.chars().map(glyph).collect::<Result<_, _>>()?;
        // An old-style 1 is as small as an x, and the 3, 5, 7 and 9 hang below the line.
        let ([bottom, top], [_, tall]) = (reaches[1], reaches[8]);
        let hang = |digit: usize| reaches[digit][0] < bottom - 0.06;
        if top < 0.88 * tall && [3, 5, 7, 9].into_iter().all(hang) {
            return Err(Unfit::OldStyle);
        }
        Ok(Self {
            font,
            glyphs,
            middle: (bottom + top) / 2.0,
            stroke: None,
        })
    }

    /// Each character that it can set, and its glyph.
    pub(crate) fn glyphs(&self) -> impl Iterator<Item = (char, u16)> {
        CHARACTERS.chars().zip(self.glyphs.iter().map(|it| it.0))
    }

    pub(crate) fn baseline(&self, row: &SymbolRow) -> f64 {
        row.middle + self.middle * row.size
    }

    /// The characters of a row, each symbol centred by its own advance.
    pub(crate) fn letters(&self, row: &SymbolRow) -> Vec<Letter> {
        let glyph = |it| match CHARACTERS.find(it) {
            Some(index) => self.glyphs[index],
            None if it == ' ' => (0, SPACE),
            None => (
                self.font
                    .ttf()
                    .glyph_index(it)
                    .expect("a character of a grid")
                    .0,
                1.0,
            ),
        };
        let mut letters = Vec::with_capacity(row.symbols.len());
        for &(centre, symbol) in &row.symbols {
            let width = symbol.chars().map(|it| glyph(it).1).sum::<f64>() * row.size;
            let mut left = centre - width / 2.0;
            for character in symbol.chars() {
                let (glyph, advance) = glyph(character);
                letters.extend((character != ' ').then_some(Letter {
                    character,
                    glyph,
                    left,
                }));
                left += advance * row.size;
            }
        }
        letters
    }
}

/// The glyph of a character, in its lining and tabular form where the font has one.
fn lining_glyph(font: &FontInstance, character: char) -> Option<u16> {
    let usual = font.ttf().glyph_index(character)?.0;
    if !character.is_ascii_digit() {
        return Some(usual);
    }
    let mut text = UnicodeBuffer::new();
    text.add(character, 0);
    text.set_script(script::LATIN);
    text.set_direction(Direction::LeftToRight);
    let features = [b"lnum", b"tnum"].map(|tag| Feature::new(Tag::from_bytes(tag), 1, ..));
    match rustybuzz::shape(font.rusty(), &features, text).glyph_infos() {
        [only] => only.glyph_id.try_into().ok(),
        _ => Some(usual),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::GridLabel;

    #[test]
    fn the_label_of_every_rule_can_be_set() {
        let mut labels = GridLabel::all()
            .flat_map(|it| it.1.split(' '))
            .flat_map(str::chars);
        assert_eq!(labels.find(|it| !CHARACTERS.contains(*it)), None);
    }

    #[test]
    fn a_family_without_a_bold_gets_a_line_around_its_regular() {
        let italic = Fonts::with(notosans::ITALIC_TTF.to_vec()).unwrap();
        let GridFont { regular, bold, .. } = italic.grid_font(true);
        assert_eq!([regular.font.font(), bold.font.font()], [&NOTO_SANS[2]; 2]);
        assert_eq!([regular.stroke, bold.stroke], [None, Some(EMBOLDENING)]);

        let both = italic.and(notosans::BOLD_ITALIC_TTF.to_vec()).unwrap();
        let bold = both.grid_font(true).bold;
        assert_eq!((bold.font.font(), bold.stroke), (&NOTO_SANS[3], None));
    }
}
