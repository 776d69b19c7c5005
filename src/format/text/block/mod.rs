//! Lines that can only be read together: no one of them shows where its cells are.

mod beside;
mod framed;
mod labelled;
pub(super) mod overlapping;
mod wrapped;

use std::ops::Range;

use super::{row, sorter};
use crate::format::draft::{Context, PartialEntry};
use crate::format::source::{Line, Located};
use crate::format::words::{self, CellText, Word};
use crate::format::{Format, labels};
use crate::model::Regions;

/// A line that is kept for later.
#[derive(Clone)]
pub(super) struct HeldLine {
    pub(super) number: usize,
    pub(super) text: String,
}

impl HeldLine {
    pub(super) fn line(&self) -> Line<'_> {
        Line {
            number: self.number,
            text: &self.text,
        }
    }

    /// The line without a note at its end.
    fn content(&self) -> &str {
        words::before_note(&self.text)
    }

    fn is_blank(&self) -> bool {
        words::trimmed(&self.text).is_empty()
    }

    /// Whether it is a line across a grid, and cannot be an empty row.
    fn is_border(&self) -> bool {
        let strokes = self.text.as_bytes().windows(2);
        let has_stroke = || {
            strokes
                .clone()
                .any(|pair| matches!(pair, b"--" | b"==" | b"__" | b"~~"))
        };
        row::is_border(&self.text) && (has_stroke() || self.text.contains(['+', '─', '━', '═']))
    }

    /// These bytes of the line, in the column where they were, so that an error can point at them.
    fn only(&self, span: Range<usize>) -> Self {
        let margin = " ".repeat(self.text[..span.start].chars().count());
        Self {
            number: self.number,
            text: margin + &self.text[span],
        }
    }
}

/// What some lines turn out to be.
pub(super) enum Block<'a> {
    /// Lines that can be read one by one after all.
    Ordinary,
    /// One or more texts that say the same in the ordinary way.
    Rewritten(Vec<Vec<HeldLine>>),
    /// The lines of its rows, its cells, and any regions.
    Grid(Vec<Line<'a>>, Vec<CellText>, Option<Regions>),
    Overlapping(Box<PartialEntry>),
    Broken(Located),
}

/// A block, and how many lines it takes.
type FoundBlock<'a> = Option<(usize, Block<'a>)>;

/// The block that the lines begin with. `waiting` is the width of unfinished rows above them.
pub(super) fn find<'a>(
    lines: &'a [HeldLine],
    waiting: Option<usize>,
    context: &Context,
) -> FoundBlock<'a> {
    let first = words::trimmed(&lines[0].text);
    if first.is_empty() || sorter::is_comment(first) {
        return None;
    }
    let is_small_puzzle = first.len() == 16 && !first.contains(' ');
    if waiting.is_none()
        && !is_small_puzzle
        && let Some(found) = overlapping::find(lines, context.overlap())
    {
        return Some(found);
    }
    // A list of small puzzles has millions of lines, which need not be parted into words.
    let is_one_word = (first.bytes()).all(|byte| byte.is_ascii_alphanumeric() || byte == b'.');
    if is_one_word && (first.len() > 16 || first.contains('.')) {
        return wrapped::find(lines, &[Word::within(&lines[0].text, first)]);
    }
    let words = words::words(lines[0].content());
    if context.format == Some(Format::Line) {
        return wrapped::find(lines, &words);
    }
    beside::find(lines, &words, waiting)
        .or_else(|| wrapped::find(lines, &words))
        .or_else(|| one_grid(lines, &words, waiting))
        .or_else(|| labels::are_ruler(&words).then(|| under_ruler(lines))?)
}

/// `words` are those of the first line, here and in each `find`.
fn one_grid<'a>(lines: &'a [HeldLine], words: &[Word], waiting: Option<usize>) -> FoundBlock<'a> {
    labelled::find(lines, words, waiting).or_else(|| framed::find(lines))
}

/// A grid under the labels of its columns, which may come again below it.
fn under_ruler(lines: &[HeldLine]) -> FoundBlock<'_> {
    let start = next_content(lines, 1)?;
    let words = words::words(lines[start].content());
    let (count, block) = one_grid(&lines[start..], &words, None)?;
    let is_same = |&below: &usize| lines[below].text.trim() == lines[0].text.trim();
    let again = next_content(lines, start + count).filter(is_same);
    let end = again.map_or(start + count, |below| below + 1);
    (!matches!(block, Block::Ordinary)).then_some((end, block))
}

/// The first line from `start` on that is neither blank nor a border.
fn next_content(lines: &[HeldLine], start: usize) -> Option<usize> {
    (start..lines.len()).find(|&at| !lines[at].is_blank() && !lines[at].is_border())
}
