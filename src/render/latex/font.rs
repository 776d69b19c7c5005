//! A user's fonts, through `fontspec`, which finds an installed font by its PostScript name.

use std::convert::Infallible;

use unicode_normalization::UnicodeNormalization;

use super::text;
use crate::figure::Figure;
use crate::render::typeset::{Fonts, GridFace};

/// What LaTeX needs of a user's fonts. As a trait, it keeps all that reads fonts out of a program
/// that takes none.
pub(crate) trait TexFonts {
    /// The LaTeX of a grid, in the user's font if one is fit for it.
    fn grid(&self, grid: String, figure: &Figure) -> String;

    /// A text in the first of the user's fonts that has all of it, or else in that of the document.
    /// If it `is_tex`, it is not escaped.
    fn text(&self, words: &str, is_tex: bool) -> String;

    /// Whether one of them has all of a text.
    fn has(&self, text: &str) -> bool;
}

/// The type of fonts that are not there.
impl TexFonts for Infallible {
    fn grid(&self, _: String, _: &Figure) -> String {
        match *self {}
    }

    fn text(&self, _: &str, _: bool) -> String {
        match *self {}
    }

    fn has(&self, _: &str) -> bool {
        match *self {}
    }
}

impl TexFonts for Fonts {
    fn grid(&self, grid: String, figure: &Figure) -> String {
        let font = self.grid_font(figure.has_letters());
        if !font.is_own {
            return grid;
        }
        let name = |face: &GridFace| tex_name(face.font.post_script_name());
        let (regular, bold) = (name(&font.regular), name(&font.bold));
        let emboldened = match regular == bold {
            true => ", BoldFeatures={FakeBold=3}",
            false => "",
        };
        format!(
            r"% Its font needs \usepackage{{fontspec}}, and lualatex or xelatex.
\begingroup
\fontspec{{{regular}}}[RawFeature={{+lnum;+tnum}}, BoldFont={{{bold}}}{emboldened}]%
{grid}\endgroup
"
        )
    }

    fn text(&self, words: &str, is_tex: bool) -> String {
        let words: String = words.nfc().collect();
        let tex = if is_tex {
            words.clone()
        } else {
            text::escaped_for_fontspec(&words)
        };
        match self.own_font_with(&words).filter(|_| !words.is_empty()) {
            Some(font) => format!(
                r"{{\fontspec{{{}}}{{}}{tex}}}",
                tex_name(font.post_script_name())
            ),
            None => tex,
        }
    }

    fn has(&self, text: &str) -> bool {
        self.own_font_with(text).is_some()
    }
}

/// A font's file can say anything, and must not write TeX.
fn tex_name(name: Option<String>) -> String {
    let is_strange = |it: char| !it.is_ascii_alphanumeric() && !"-.".contains(it);
    name.unwrap_or_default().replace(is_strange, "")
}
