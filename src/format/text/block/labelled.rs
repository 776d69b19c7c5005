//! A grid with a label before each row, after it, or both.

use super::{Block, FoundBlock, HeldLine, next_content};
use crate::format::labels::{self, counts_up};
use crate::format::text::row::{RowKind, TextRow};
use crate::format::words::{self, Word};
use crate::model::Shape;

/// Where the labels stand.
#[derive(Clone, Copy)]
enum LabelSide {
    Left,
    /// `Row 1 - `, where the dash is no empty cell.
    LeftWithDash,
    Both,
    Right,
}

/// Rows whose labels count up or down, and which without them have the width of a grid.
pub(super) fn find<'a>(
    lines: &'a [HeldLine],
    words: &[Word],
    waiting: Option<usize>,
) -> FoundBlock<'a> {
    // Most lines can be no first row, which is labelled with the lowest or the highest.
    let sides = [
        LabelSide::LeftWithDash,
        LabelSide::Left,
        LabelSide::Both,
        LabelSide::Right,
    ];
    let may_begin = |side: &LabelSide| {
        words.len() > 1
            && label(words, *side).is_some_and(|(symbol, _)| "01AaCG4689".contains(symbol))
    };
    (sides.into_iter().filter(may_begin)).find_map(|side| with_labels_on(side, lines, waiting))
}

/// The symbol of a row's label, and the words of the labels before and after the row.
fn label<'a>(words: &[Word<'a>], side: LabelSide) -> Option<(char, [Option<Word<'a>>; 2])> {
    let last = words.len().checked_sub(1)?;
    let right = || labels::of_row(&words[last..]).map(|(symbol, _)| symbol);
    if let LabelSide::Right = side {
        return Some((right().filter(|_| last > 0)?, [None, Some(words[last])]));
    }
    let (symbol, count) = labels::of_row(words)?;
    let ends = match side {
        LabelSide::LeftWithDash => [
            Some(*words.get(count).filter(|word| word.text == "-")?),
            None,
        ],
        LabelSide::Both if count > last || right() != Some(symbol) => return None,
        LabelSide::Both => [Some(words[count - 1]), Some(words[last])],
        _ => [Some(words[count - 1]), None],
    };
    Some((symbol, ends))
}

/// The symbol of a line's label, and the line without it.
fn unlabelled(held: &HeldLine, side: LabelSide) -> Option<(char, HeldLine)> {
    let text = held.content();
    let (symbol, [before, after]) = label(&words::words(text), side)?;
    let rest = before.map_or(text, |word| {
        text[word.span().end..].trim_start_matches([':', ')', ']', '='])
    });
    let end = after.map_or(text.len(), |word| word.start);
    Some((symbol, held.only(text.len() - rest.len()..end)))
}

fn with_labels_on(side: LabelSide, lines: &[HeldLine], waiting: Option<usize>) -> FoundBlock<'_> {
    let (mut symbols, mut rows) = (Vec::new(), Vec::new());
    let mut next = Some(0);
    while let Some((at, (symbol, row))) =
        next.and_then(|at| Some((at, unlabelled(&lines[at], side)?)))
    {
        symbols.push(symbol);
        if !counts_up(symbols.iter().copied()) && !counts_down(&symbols) {
            symbols.pop();
            break;
        }
        rows.push((at, row));
        next = next_content(lines, at + 1);
    }
    let is_counted = counts_up(symbols.iter().copied()) || counts_up(symbols.iter().rev().copied());
    if rows.len() < 4 || !is_counted {
        return None;
    }
    let read: Vec<TextRow> =
        (rows.iter().filter_map(|(_, row)| TextRow::read(row.line()))).collect();
    let is_usual = |size: &usize| {
        let fitting = read.iter().filter(|row| row.len() == *size);
        fitting.count() * 3 > rows.len() * 2
    };
    let size = Shape::ALL.iter().map(|shape| shape.size()).find(is_usual)?;
    // The first column of a 9x9 grid may count to 8 by chance, and leave what looks like an 8x8.
    let width = |at: usize| TextRow::read(lines[at].line())?.width_in_digits();
    let may_be_cells = width(0).is_some_and(|width| Shape::new(width).is_ok());
    let goes_on = |at: usize| {
        let begins_again =
            unlabelled(&lines[at], side).is_some_and(|(first, _)| first == symbols[0]);
        width(at) == width(0) && !begins_again
    };
    let is_grid = match size.checked_sub(rows.len())? {
        0 => !may_be_cells || waiting != width(0) && !next.is_some_and(goes_on),
        // It lacks a row, of which the sorter tells.
        1 => !may_be_cells && size > 4 && read[0].kind != RowKind::Letters,
        _ => false,
    };
    let count = rows[rows.len() - 1].0 + 1;
    is_grid.then(|| {
        let mut text = lines[..count].to_vec();
        rows.into_iter().for_each(|(at, row)| text[at] = row);
        (count, Block::Rewritten(vec![text]))
    })
}

/// Whether each symbol is one less than the one before, as on a chess board.
fn counts_down(symbols: &[char]) -> bool {
    let values = symbols.iter().map(|symbol| symbol.to_digit(17));
    values.is_sorted_by(|a, b| a.zip(*b).is_some_and(|(a, b)| a == b + 1))
}
