//! A picture of one grid with its caption: where each line and the grid stand. SVG and PNG share it.

use serde::Serialize;

use unicode_segmentation::UnicodeSegmentation;

use super::text::{self, LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK};
use super::typeset::{self, Document, Fonts, Ruler, Template, TypesetJob};
use super::{Caption, dotted};
use crate::Result;
use crate::figure::Figure;

const TEMPLATE: Template =
    Template::Embedded(&[("plate.typ", include_str!("../../templates/plate.typ"))]);

/// Type sizes, as shares of the grid's side.
const TITLE_SIZE: f64 = 0.058;
const SMALL_SIZE: f64 = 0.033;
/// The distance between baselines, in ems.
const LEADING: f64 = 1.35;
/// The white around a grid that has a caption, as a share of its side.
const MARGIN: f64 = 0.04;

/// Lengths are in points, from the top left.
#[derive(Clone, Serialize)]
pub(super) struct Plate {
    pub width: f64,
    pub height: f64,
    /// The white on each side of the grid and the lines.
    pub margin: f64,
    pub side: f64,
    /// The top of the grid.
    pub top: f64,
    pub lines: Vec<PlateLine>,
}

#[derive(Clone, Serialize)]
pub(super) struct PlateLine {
    pub text: String,
    pub baseline: f64,
    pub size: f64,
    pub bold: bool,
    /// The direction of the whole text that it is a line of.
    #[serde(skip)]
    pub is_right_to_left: bool,
}

/// What `plate.typ` is told.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct PlateInputs {
    plate: Plate,
    has_grid: bool,
}

impl Plate {
    pub(super) fn new(caption: &Caption, width: f64, fonts: &Fonts) -> Self {
        let side = width / (1.0 + 2.0 * MARGIN);
        let margin = side * MARGIN;
        let mut plate = Self {
            width,
            height: margin,
            margin,
            side,
            top: 0.0,
            lines: Vec::new(),
        };
        plate.add(&caption.title, TITLE_SIZE, true, fonts);
        let byline = dotted([caption.author.as_str(), &caption.date]);
        plate.add(&byline, SMALL_SIZE, false, fonts);
        if !plate.lines.is_empty() {
            plate.height += margin * 0.7;
        }
        plate.top = plate.height;
        plate.height += side;
        if !caption.note.is_empty() {
            plate.height += margin / 2.0;
            plate.add(&caption.note, SMALL_SIZE, false, fonts);
        }
        plate.height += margin;
        plate
    }

    /// Adds a text on one line if slightly smaller type allows it, and else on several.
    fn add(&mut self, text: &str, share: f64, bold: bool, fonts: &Fonts) {
        const SMALLEST: f64 = 0.65;
        // The font of an SVG's viewer may run wider than ours.
        let room = self.side * 0.96;
        let text = (text::printable(text).replace(char::is_control, " ")).replace('\u{AD}', "");
        let (ruler, usual) = (Ruler::new(fonts, bold), self.side * share);
        let size = (room / ruler.width(&text)).clamp(usual * SMALLEST, usual);
        let is_right_to_left = text::is_right_to_left(&text);
        for line in lines(&text, room / size + 1e-6, |letter| ruler.width(letter)) {
            self.lines.push(PlateLine {
                text: line.into(),
                baseline: self.height + size,
                size,
                bold,
                is_right_to_left,
            });
            self.height += size * LEADING;
        }
    }

    /// Its lines as a page, shaped as on any other, with the figure if there is one.
    pub(super) fn typeset(&self, figure: Option<&Figure>, fonts: &Fonts) -> Result<Document> {
        let mut plate = self.clone();
        for line in &mut plate.lines {
            match line.is_right_to_left {
                true => line.text.insert(0, RIGHT_TO_LEFT_MARK),
                false => line.text.insert(0, LEFT_TO_RIGHT_MARK),
            }
        }
        let inputs = PlateInputs {
            plate,
            has_grid: figure.is_some(),
        };
        typeset::typeset(&TypesetJob {
            figures: figure.map_or(&[], std::slice::from_ref),
            ..TypesetJob::new(TEMPLATE, &inputs, fonts)
        })
    }
}

/// Breaks a text after a space where it can, so that no line is wider than `room`.
fn lines(mut text: &str, room: f64, width: impl Fn(&str) -> f64) -> Vec<&str> {
    let mut lines = Vec::new();
    while !text.is_empty() {
        let mut used = 0.0;
        let overflow = text.grapheme_indices(true).find(|&(at, letter)| {
            used += width(letter);
            used > room && at > 0
        });
        let end = overflow.map_or(text.len(), |(at, _)| {
            let space = text[..at].rfind(' ').map(|space| space + 1);
            let no_break_space = || text[..at].rfind('\u{A0}').map(|space| space + 2);
            space.or_else(no_break_space).unwrap_or(at)
        });
        lines.push(&text[..end]);
        text = &text[end..];
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_after_a_space_or_else_between_letters() {
        let lines = |text, room| lines(text, room, |_| 1.0);
        assert_eq!(lines("ab cd ef", 6.0), ["ab cd ", "ef"]);
        assert_eq!(
            lines("a b\u{A0}cd\u{A0}ef", 6.0),
            ["a ", "b\u{A0}cd\u{A0}", "ef"]
        );
        assert_eq!(lines("äo\u{308}üäö", 2.0), ["äo\u{308}", "üä", "ö"]);
        assert_eq!(lines("ab", 0.5), ["a", "b"]);
    }
}
