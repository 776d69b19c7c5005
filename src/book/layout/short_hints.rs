//! The short hints, fitted to their pages.
//!
//! A book in print has a spine for its page count, so the short hints keep their length whatever
//! they say and whichever template sets them: it is that of their yardsticks.

use rayon::prelude::*;

use super::Compositor;
use super::inputs::Script;
use super::inputs::types::{PartContent, ShortHint, ShortHints, Titled};
use crate::Result;
use crate::book::hint::{HintTexts, name_cell};
use crate::model::Cell;
use crate::page::Face;
use crate::render::typeset::Document;

/// How to choose among the wordings of a hint.
#[derive(Clone, Copy)]
enum Fit {
    /// No more lines than its yardstick in the built-in template, even if the measure is out by
    /// this share.
    Lines(f64),
    /// No wider than its yardstick, for a template with other columns.
    Width,
    Shortest,
}

impl Fit {
    /// The first says most, and nearly always does.
    const ALL: [Self; 4] = [
        Self::Lines(0.0),
        Self::Lines(0.06),
        Self::Width,
        Self::Shortest,
    ];
}

impl Compositor<'_> {
    /// Sets the hints of this `part` on as many pages as their yardsticks take.
    pub(super) fn typeset_short_hints(
        &self,
        script: &Script,
        first: usize,
        part: &Titled<ShortHints>,
    ) -> Result<Document> {
        let typeset = |hints| {
            let mut part = part.clone();
            part.body.hints = hints;
            self.typeset(script, first, &PartContent::Hints(part))
        };
        let pages = typeset(script.each_hint(|at| script.yardstick(at)))?.page_count();
        let mut document = Document::default();
        for fit in Fit::ALL {
            document = typeset(script.each_hint(|at| script.fitted(at, fit)))?;
            if document.page_count() < pages {
                let spaced = typeset(script.each_hint(|at| script.spaced(at, fit)))?;
                if spaced.page_count() <= pages {
                    document = spaced;
                }
            }
            if document.page_count() <= pages {
                break;
            }
        }
        while document.page_count() < pages {
            document.append(self.typeset(script, 1, &PartContent::Blank)?);
        }
        Ok(document)
    }
}

impl Script<'_> {
    /// The inputs of the part but for its `hints`, which are chosen as it is typeset.
    pub(super) fn short_hints(&self) -> ShortHints {
        let words = &self.book.design.words;
        ShortHints {
            note: self.book.hints_note(words.fill(
                "hints-note",
                &[("cell", &name_cell(Cell::new(3, 5), words))],
            )),
            number_width: self.hint_number_width(),
            hints: Vec::new(),
        }
    }

    /// The width of the widest number of a hint.
    fn hint_number_width(&self) -> f64 {
        let face = self.book.face(self.frame.sizes.small, true);
        face.width(&self.book.puzzles.len().to_string())
    }

    fn each_hint(&self, lines: impl Fn(usize) -> HintTexts + Sync) -> Vec<ShortHint> {
        let hint = |puzzle: usize| {
            let HintTexts { start, key } = lines(puzzle);
            ShortHint {
                number: puzzle + 1,
                start,
                key,
            }
        };
        let puzzles = (0..self.book.puzzles.len()).into_par_iter();
        puzzles.map(hint).collect()
    }

    fn yardstick(&self, puzzle: usize) -> HintTexts {
        let (book, symbols) = (self.book, self.book.look(puzzle).style.symbols);
        let hint = &book.puzzles[puzzle].hint().short;
        hint.yardstick(&book.design.words, symbols)
    }

    fn fitted(&self, puzzle: usize, fit: Fit) -> HintTexts {
        let (book, yardstick) = (self.book, self.yardstick(puzzle));
        let hint = &book.puzzles[puzzle].hint().short;
        let mut wordings = hint.wordings(&book.design.words, book.look(puzzle).style.symbols);
        let is_narrow =
            |text: &str, room: &str| self.hint_face().width(text) <= self.hint_face().width(room);
        let fits = |lines: &HintTexts| match fit {
            Fit::Lines(doubt) => {
                self.line_count(lines, 1.0 - doubt) <= self.line_count(&yardstick, 1.0 + doubt)
            }
            Fit::Width => {
                is_narrow(&lines.start, &yardstick.start) && is_narrow(&lines.key, &yardstick.key)
            }
            Fit::Shortest => false,
        };
        let best = wordings.iter().position(fits);
        wordings.swap_remove(best.unwrap_or(wordings.len() - 1))
    }

    /// With empty lines for those that it has fewer than its yardstick. Spread over the pages they
    /// are hardly seen, and a blank page is.
    fn spaced(&self, puzzle: usize, fit: Fit) -> HintTexts {
        let mut lines = self.fitted(puzzle, fit);
        let room = self.line_count(&self.yardstick(puzzle), 1.0);
        lines.key += &"\n\u{A0}".repeat(room.saturating_sub(self.line_count(&lines, 1.0)));
        lines
    }

    fn hint_face(&self) -> Face<'_> {
        self.book.face(self.frame.sizes.small, false)
    }

    /// How many lines `matter.typ` makes of a hint, in this share of a column.
    fn line_count(&self, lines: &HintTexts, share: f64) -> usize {
        let (face, body) = (self.hint_face(), self.frame.body_width);
        let column = match body > 34.0 * face.size {
            true => (body - 1.8 * face.size) / 2.0,
            false => body,
        };
        let width = share * (column - self.hint_number_width() - 0.7 * face.size);
        let count = |caption: &str, text: &str| match text {
            "" => 0,
            _ => {
                let line = format!("{} {text}", self.book.design.words.get(caption));
                face.wrap(&line, width, usize::MAX).len()
            }
        };
        count("hint-start", &lines.start) + count("hint-key", &lines.key)
    }
}
