//! A puzzle of one line that a mail or an editor has broken into several.

use super::{Block, FoundBlock, HeldLine};
use crate::format::line::LONGEST_ROW;
use crate::format::symbols;
use crate::format::words::{self, CellText, Word};
use crate::model::Shape;

/// A jigsaw of 16x16 with its regions.
const MOST_CELLS: usize = 512;

/// Lines of one width and a last one that is no wider, if they join into a sound grid. Damaged
/// puzzles that follow each other do not.
pub(super) fn find<'a>(lines: &'a [HeldLine], words: &[Word]) -> FoundBlock<'a> {
    let is_spaced = words.len() > LONGEST_ROW && words.iter().all(|word| word.length() == 1);
    let start = if is_spaced {
        words
    } else {
        words.last_chunk::<1>()?
    };
    if !is_spaced && (start[0].text.len() <= 16 || is_list(start[0].text, lines)) {
        return None;
    }
    let (first, mut marks) = (lines[0].content().trim_end(), marks_of(start));
    let plain = marks.iter().filter(|mark| words::is_plain(mark.symbol));
    let has_cells = marks.len() > 16 && (plain.count() > 2 || words.len() == 1);
    if !has_cells || marks.len() >= MOST_CELLS || is_whole(&marks) {
        return None;
    }
    let width = first.chars().count();
    let mut text = first[..start[start.len() - 1].span().end].to_owned();
    let (mut found, mut follows_gap) = (None, false);
    for (index, held) in lines.iter().enumerate().skip(1) {
        if held.is_blank() {
            follows_gap = true;
            continue;
        }
        let content = held.content().trim_end();
        let words = words::words(content);
        let count = match is_spaced {
            true => words.iter().take_while(|word| word.length() == 1).count(),
            false => words.len().min(1),
        };
        let piece = marks_of(&words[..count]);
        // After a blank line, a few digits are the number of the next puzzle.
        if piece.is_empty() || follows_gap && piece.len() < 4 {
            break;
        }
        let (start, end) = (words[0].start, words[count - 1].span().end);
        let length = content[..end].chars().count();
        if length > width + 1 {
            break;
        }
        // A long line and a short one leave no doubt, so that a clash can be reported as one.
        let is_remnant = width >= 40 && piece.len() >= 4 && length + 2 < width;
        marks.extend(piece);
        text += if is_spaced { " " } else { "" };
        if is_whole(&marks) || is_remnant && symbols::grid(&marks, true).is_ok() {
            found = Some((index + 1, text.clone() + &held.text[start..]));
        }
        text += &content[start..end];
        if length + 2 < width || count < words.len() || marks.len() >= MOST_CELLS {
            break;
        }
    }
    let number = lines[0].number;
    found.map(|(count, text)| {
        (
            count,
            Block::Rewritten(vec![vec![HeldLine { number, text }]]),
        )
    })
}

/// Whether a word has the cells and the digits of a grid, and the next line is as long.
fn is_list(word: &str, lines: &[HeldLine]) -> bool {
    Shape::with_cell_count(word.len()).is_some_and(|shape| {
        let fits = |c: char| {
            c.to_digit(17)
                .is_none_or(|value| value as usize <= shape.size())
        };
        let is_alike = |next: &HeldLine| next.text.len() == lines[0].text.len();
        word.chars().all(fits) && lines.get(1).is_some_and(is_alike)
    })
}

fn marks_of(words: &[Word]) -> Vec<CellText> {
    words.iter().flat_map(|word| word.marks()).collect()
}

/// Whether marks are a sound grid, or one with its regions joined to it.
fn is_whole(marks: &[CellText]) -> bool {
    let (cells, regions) = marks.split_at(marks.len() / 2);
    symbols::are_sound(marks)
        || cells.len() == regions.len()
            && symbols::are_sound(cells)
            && symbols::are_regions(regions)
}
