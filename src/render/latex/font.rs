//! A user's fonts, through `fontspec`, which finds an installed font by its PostScript name.

use unicode_normalization::UnicodeNormalization;

use super::text;
use crate::figure::Figure;
use crate::render::typeset::{Fonts, GridFace};

/// The LaTeX of a grid, in the user's font if one is fit for it.
pub(crate) fn grid_in_font(grid: String, figure: &Figure, fonts: &Fonts) -> String {
    let font = fonts.grid_font(figure.has_letters());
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

/// A text in the first of the user's fonts that has all of it, or else in that of the document.
/// If it `is_tex`, it is not escaped.
pub(crate) fn text_in_font(words: &str, is_tex: bool, fonts: &Fonts) -> String {
    let words: String = words.nfc().collect();
    let tex = if is_tex {
        words.clone()
    } else {
        text::escaped_for_fontspec(&words)
    };
    match fonts.own_font_with(&words).filter(|_| !words.is_empty()) {
        Some(font) => format!(
            r"{{\fontspec{{{}}}{{}}{tex}}}",
            tex_name(font.post_script_name())
        ),
        None => tex,
    }
}

/// A font's file can say anything, and must not write TeX.
fn tex_name(name: Option<String>) -> String {
    let is_strange = |it: char| !it.is_ascii_alphanumeric() && !"-.".contains(it);
    name.unwrap_or_default().replace(is_strange, "")
}
