//! The typefaces of a document.

use std::fmt;
use std::sync::{Arc, LazyLock, OnceLock};

use typst::foundations::Bytes;
use typst::text::{Font, FontBook, FontFamily, FontList, FontVariant, is_default_ignorable};

use super::accents::StandIn;
use super::bundled;
use crate::error::{Control, phrase, technical};
use crate::render::text;
use crate::words::Words;
use crate::{Code, Error, Result};

pub(super) static NOTO_SANS: LazyLock<Vec<Font>> = LazyLock::new(|| {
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

/// The fonts that pages are set in: a user's own, then Noto Sans for whatever they lack.
///
/// Noto Sans is built in, and covers Latin, Greek and Cyrillic. No font is ever taken from the
/// system, so a page is the same on every machine.
#[derive(Clone, Default)]
pub struct Fonts {
    own: Vec<Font>,
    /// The bundled faces that the roles name.
    bundled: Vec<Font>,
    roles: FontRoles,
    /// Made when a text first needs them.
    stand_ins: Arc<OnceLock<Vec<StandIn>>>,
}

/// The families that come first for text, for headings and for the digits of grids.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct FontRoles {
    pub text: Option<String>,
    pub heading: Option<String>,
    pub digits: Option<String>,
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
        self.stand_ins = Arc::default();
        Ok(self)
    }

    /// Names the first character of `text` that none of the fonts has.
    pub fn check(&self, text: &str) -> Result<()> {
        let known = |c: char| {
            self.own
                .iter()
                .chain(NOTO_SANS.iter())
                .any(|font| covers(font, c))
        };
        match text::printable(text)
            .chars()
            .find(|&c| is_printed(c) && !known(c))
        {
            Some(character) => Err(missing(character)),
            None => Ok(()),
        }
    }

    /// Asks for a font if none has the script of a language.
    pub(crate) fn check_script(&self, words: &Words) -> Result<()> {
        if !words.is_japanese() || self.check(words.get("contents")).is_ok() {
            return Ok(());
        }
        Err(Error::of(
            Code::MissingCharacter,
            "Japanese needs a font, and none is built in",
        )
        .advise(phrase![
            "name one, such as the free Noto Sans JP, with ",
            Control::Setting("fonts"),
            technical(", or with `font` in a book file", "")
        ]))
    }

    /// The regular face of the first of the user's families that has all of `text`.
    pub(crate) fn own_font_with(&self, text: &str) -> Option<&Font> {
        let book = FontBook::from_fonts(&self.own);
        let regular = |family: String| book.select(&family.to_lowercase(), FontVariant::default());
        let mut faces = self
            .own_families()
            .into_iter()
            .filter_map(regular)
            .map(|at| &self.own[at]);
        faces.find(|font| text.chars().all(|c| !is_printed(c) || covers(font, c)))
    }

    /// The first of the user's families that has this character, though not in every face.
    pub(super) fn family_with(&self, character: char) -> Option<&str> {
        let font = self.own.iter().find(|font| covers(font, character))?;
        Some(&font.info().family)
    }

    pub(super) fn own(&self) -> &[Font] {
        &self.own
    }

    /// The same fonts in these roles, which are names of the user's families or of bundled ones.
    pub(crate) fn cast(mut self, roles: FontRoles) -> Result<Self> {
        let mut resolve = |name: Option<String>| name.map(|it| self.family(&it)).transpose();
        self.roles = FontRoles {
            text: resolve(roles.text)?,
            heading: resolve(roles.heading)?,
            digits: resolve(roles.digits)?,
        };
        self.stand_ins = Arc::default();
        Ok(self)
    }

    /// The exact name of a family, whose faces are then at hand.
    fn family(&mut self, name: &str) -> Result<String> {
        let is_named = |font: &&Font| font.info().family.eq_ignore_ascii_case(name.trim());
        if let Some(font) = self.faces().find(is_named) {
            return Ok(font.info().family.clone());
        }
        let faces = bundled::faces(name).ok_or_else(|| {
            let own = self.own_families();
            Error::unknown(
                "typeface",
                name,
                bundled::names().chain(own.iter().map(String::as_str)),
            )
            .with("name", name)
        })?;
        self.bundled.extend_from_slice(faces);
        Ok(faces[0].info().family.clone())
    }

    pub(super) fn roles(&self) -> &FontRoles {
        &self.roles
    }

    /// A bundled family in use that lacks this character.
    pub(super) fn bundled_without(&self, character: char) -> Option<&str> {
        let font = self.bundled.iter().find(|font| !covers(font, character))?;
        Some(&font.info().family)
    }

    /// Every face.
    pub(super) fn faces(&self) -> impl Iterator<Item = &Font> {
        self.own.iter().chain(NOTO_SANS.iter()).chain(&self.bundled)
    }

    /// The names of the user's families, in order of preference.
    pub(crate) fn own_families(&self) -> Vec<String> {
        family_names(&self.own)
    }

    /// Every family in order of preference, each after its own among the `stand_ins`.
    pub(super) fn families(&self, stand_ins: &[StandIn]) -> FontList {
        let with_stand_in = |name: String| {
            let stand_in = stand_ins.iter().find(|it| it.original == name);
            let stand_in = stand_in.map(|it| it.family.clone());
            stand_in.into_iter().chain([FontFamily::new(&name)])
        };
        let usual = family_names(self.own.iter().chain(NOTO_SANS.iter()));
        let names = self.roles.text.clone().into_iter().chain(usual);
        FontList(names.flat_map(with_stand_in).collect())
    }

    /// What stands in for the families that would misplace an accent.
    pub(super) fn stand_ins(&self) -> &[StandIn] {
        let stand_in = |name: String| {
            let family = self.faces().filter(|font| font.info().family == name);
            StandIn::of(&family.collect::<Vec<_>>())
        };
        let names = || family_names(self.faces()).into_iter();
        (self.stand_ins).get_or_init(|| names().filter_map(stand_in).collect())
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

fn is_printed(character: char) -> bool {
    !character.is_whitespace() && !is_default_ignorable(character)
}

fn covers(font: &Font, character: char) -> bool {
    font.info().coverage.contains(character.into())
}

/// The error for a character that would print as an empty box.
pub(super) fn missing(character: char) -> Error {
    let code = format!("U+{:04X}", u32::from(character));
    let error = |message| Error::of(Code::MissingCharacter, message).with("character", character);
    if character.is_control() {
        return error(format!("the control character {code} cannot be printed"))
            .hint("remove it from the text");
    }
    error(format!("the fonts have no `{character}` ({code})")).advise(phrase![
        "name a font file that has it with ",
        Control::Setting("fonts"),
        technical(", or with `font` in a book file", ""),
    ])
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
}
