//! The typefaces of a document.

use std::fmt;
use std::sync::LazyLock;

use typst::foundations::Bytes;
use typst::layout::Abs;
use typst::text::{
    Font, FontBook, FontFamily, FontInstance, FontList, FontVariant, FontVariations, FontWeight,
    is_default_ignorable,
};

use crate::{Error, Result};

static NOTO_SANS: LazyLock<Vec<Font>> = LazyLock::new(|| {
    [
        notosans::REGULAR_TTF,
        notosans::BOLD_TTF,
        notosans::ITALIC_TTF,
        notosans::BOLD_ITALIC_TTF,
    ]
    .into_iter()
    .flat_map(|data| Font::iter(Bytes::new(data)))
    .collect()
});

/// Every character that a grid can show, on the banner of a draft too.
const GRID_SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOPRT";

/// The fonts that pages are set in: a user's own, then Noto Sans for whatever they lack.
///
/// Noto Sans is built in, and covers Latin, Greek and Cyrillic. No font is ever taken from the
/// system, so a page is the same on every machine.
#[derive(Clone, Default)]
pub struct Fonts {
    own: Vec<Font>,
}

/// The two faces that the symbols of grids are set in.
#[derive(Clone)]
pub(super) struct GridFaces {
    pub regular: FontInstance,
    pub bold: FontInstance,
}

impl Fonts {
    /// The font in these bytes (TrueType, OpenType or a collection), then Noto Sans.
    pub fn with(bytes: Vec<u8>) -> Result<Self> {
        Self::default().and(bytes)
    }

    /// Adds another file: the bold or italic of the first font, or a font for another script.
    pub fn and(mut self, bytes: Vec<u8>) -> Result<Self> {
        let before = self.own.len();
        self.own.extend(Font::iter(Bytes::new(bytes)));
        if self.own.len() == before {
            return Err(Error::new("the font file cannot be read")
                .hint("name a TrueType or OpenType file: .ttf, .otf or .ttc"));
        }
        Ok(self)
    }

    /// Names the first character of `text` that none of the fonts has.
    pub fn check(&self, text: &str) -> Result<()> {
        let printed = |c: char| !c.is_whitespace() && !is_default_ignorable(c);
        let known = |c: char| self.faces().any(|font| covers(font, c));
        match text.chars().find(|&c| printed(c) && !known(c)) {
            Some(character) => Err(missing(character)),
            None => Ok(()),
        }
    }

    /// Every face, in order of preference.
    pub(super) fn faces(&self) -> impl Iterator<Item = &Font> {
        self.own.iter().chain(NOTO_SANS.iter())
    }

    /// The names of the user's families, in order of preference.
    pub(crate) fn own_families(&self) -> Vec<String> {
        family_names(&self.own)
    }

    pub(super) fn families(&self) -> FontList {
        let names = family_names(self.faces());
        FontList(names.iter().map(|name| FontFamily::new(name)).collect())
    }

    /// Whether grids are set in the user's family.
    pub(crate) fn sets_grids(&self) -> bool {
        GridFaces::of_first_family(&self.own).is_some()
    }

    /// An answer tells its givens by their weight, so grids take the user's family only if it has
    /// both a regular and a bold.
    pub(super) fn grid_faces(&self) -> GridFaces {
        static USUAL: LazyLock<GridFaces> = LazyLock::new(|| {
            GridFaces::of_first_family(&NOTO_SANS).expect("Noto Sans has two weights")
        });
        GridFaces::of_first_family(&self.own).unwrap_or_else(|| USUAL.clone())
    }
}

impl GridFaces {
    fn of_first_family(fonts: &[Font]) -> Option<Self> {
        let family = fonts.first()?.info().family.to_lowercase();
        let book = FontBook::from_fonts(fonts);
        let face = |weight| {
            let variant = FontVariant {
                weight,
                ..FontVariant::default()
            };
            let font = fonts.get(book.select(&family, variant)?)?;
            let complete = GRID_SYMBOLS.chars().all(|c| covers(font, c));
            complete.then(|| {
                let usual = FontVariations::default();
                font.clone().instantiate(variant, Abs::pt(12.0), &usual)
            })
        };
        let (regular, bold) = (face(FontWeight::REGULAR)?, face(FontWeight::BOLD)?);
        (regular != bold).then_some(Self { regular, bold })
    }
}

impl fmt::Debug for Fonts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.faces()).finish()
    }
}

fn family_names<'a>(fonts: impl IntoIterator<Item = &'a Font>) -> Vec<String> {
    let mut names = Vec::new();
    for font in fonts {
        if !names.contains(&font.info().family) {
            names.push(font.info().family.clone());
        }
    }
    names
}

fn covers(font: &Font, character: char) -> bool {
    font.info().coverage.contains(character.into())
}

/// The error for a character that would print as an empty box.
pub(super) fn missing(character: char) -> Error {
    let code = format!("U+{:04X}", u32::from(character));
    if character.is_control() {
        return Error::new(format!("the control character {code} cannot be printed"))
            .hint("remove it from the text");
    }
    Error::new(format!("the fonts have no `{character}` ({code})"))
        .hint("name a font file that has it with --font, or with `font` in a book file")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_missing_character_is_named() {
        let fonts = Fonts::default();
        assert_eq!(fonts.check("Grüße,\tСудоку και\u{200d}\n"), Ok(()));
        let error = fonts.check("Daily 数独").unwrap_err();
        assert_eq!(error.message(), "the fonts have no `数` (U+6570)");
    }

    #[test]
    fn a_file_that_is_no_font_is_refused() {
        assert!(Fonts::with(b"not a font".to_vec()).is_err());
    }

    #[test]
    fn grids_keep_two_weights_when_a_font_has_one() {
        let italic = Fonts::with(notosans::ITALIC_TTF.to_vec()).unwrap();
        assert_eq!(italic.grid_faces().regular.font(), &NOTO_SANS[0]);
        let both = italic.and(notosans::BOLD_ITALIC_TTF.to_vec()).unwrap();
        assert_eq!(both.grid_faces().regular.font(), &NOTO_SANS[2]);
        assert_eq!(both.grid_faces().bold.font(), &NOTO_SANS[3]);
    }
}
