//! How much room a text takes, so that pages of grids need no measuring by typst.

use unicode_segmentation::UnicodeSegmentation;

use crate::render::typeset::{Fonts, Ruler};

/// The height of a capital, in ems. The template places type by it.
pub(crate) const CAP_HEIGHT: f64 = 0.72;

/// The distance between the lines of a label, in ems.
pub(crate) const LEADING: f64 = 1.3;

/// The regular and the bold of some fonts, to measure by.
pub(crate) struct Typefaces([Ruler; 2]);

impl Typefaces {
    pub(crate) fn new(fonts: &Fonts) -> Self {
        Self([false, true].map(|bold| Ruler::new(fonts, bold)))
    }

    pub(crate) fn face(&self, size: f64, bold: bool) -> Face<'_> {
        let ruler = &self.0[usize::from(bold)];
        Face { ruler, size }
    }
}

/// Type of one size and weight.
#[derive(Clone, Copy)]
pub(crate) struct Face<'a> {
    pub ruler: &'a Ruler,
    pub size: f64,
}

impl Face<'_> {
    pub(crate) fn width(&self, text: &str) -> f64 {
        // Kerning can widen a word a little.
        self.ruler.width(text) * self.size * 1.02
    }

    pub(crate) fn widest<'t>(&self, texts: impl IntoIterator<Item = &'t str>) -> f64 {
        let widths = texts.into_iter().map(|text| self.width(text));
        widths.fold(0.0, f64::max)
    }

    /// The text in at most so many lines of this width, with an ellipsis if some is left over.
    pub(crate) fn wrap(&self, text: &str, width: f64, most_lines: usize) -> Vec<String> {
        let text = text
            .split(char::is_control)
            .map(str::trim)
            .filter(|it| !it.is_empty());
        let text = text.collect::<Vec<_>>().join(" ");
        let (mut lines, mut rest) = (Vec::new(), text.as_str());
        while !rest.is_empty() && lines.len() < most_lines {
            let end = self.line_end(rest, width);
            if end < rest.len() && lines.len() + 1 == most_lines {
                let end = self.line_end(rest, width - self.width("…"));
                lines.push(format!("{}…", &rest[..end]));
            } else {
                lines.push(rest[..end].to_owned());
            }
            rest = rest[end..].trim_start();
        }
        lines
    }

    /// The whole text in lines of about one length. Its no-break spaces hold where there is room, and
    /// come out as plain ones.
    pub(crate) fn balance(&self, text: &str, width: f64) -> Vec<String> {
        let plain = |text: &str| text.replace('\u{A0}', " ");
        let text = if self.widest(text.split(' ')) > width {
            plain(text)
        } else {
            text.into()
        };
        let (lines, word) = (
            self.wrap(&text, width, usize::MAX),
            self.widest(text.split(' ')),
        );
        let narrower = (6..10)
            .map(|tenths| width * f64::from(tenths) / 10.0)
            .filter(|&it| lines.len() > 1 && it > word);
        let even = narrower
            .map(|it| self.wrap(&text, it, usize::MAX))
            .find(|it| it.len() == lines.len());
        even.unwrap_or(lines).iter().map(|it| plain(it)).collect()
    }

    /// The text on one line of this width.
    pub(crate) fn shorten(&self, text: &str, width: f64) -> String {
        self.wrap(text, width, 1).concat()
    }

    /// Where the first line ends: at a space if there is one, and never before one character.
    fn line_end(&self, text: &str, width: f64) -> usize {
        let (mut used, mut space, mut before) = (0.0, None, 0);
        for (at, letter) in text.grapheme_indices(true) {
            space = Some(at).filter(|_| letter == " ").or(space);
            used += self.width(letter);
            if used > width && at > 0 {
                // No line starts with a Japanese stop.
                let is_stop = "。、）」".contains(letter) && before > 0;
                return space.unwrap_or(if is_stop { before } else { at });
            }
            before = at;
        }
        text.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_then_anywhere_and_end_in_an_ellipsis() {
        let face = Face {
            ruler: &Ruler::new(&Default::default(), false),
            size: 10.0,
        };
        let width = face.width("00000") + 0.1;
        assert_eq!(
            face.wrap("12 34\n5678901", width, 9),
            ["12 34", "56789", "01"]
        );
        assert_eq!(face.wrap("12 34 56 789", width, 2), ["12 34", "56…"]);
    }
}
