//! A grid with bars between its boxes and spaces for its empty cells.
//!
//! `|  1  |` may be two cells or three. The number of rows, and the columns that the digits stand
//! in, show which.

use std::ops::Range;

use super::{Block, FoundBlock, HeldLine};
use crate::Error;
use crate::format::source::Line;
use crate::format::text::row::{self, TextRow};
use crate::format::words::{self, CellText, Word};
use crate::format::{labels, variants};
use crate::model::Shape;
use crate::prose::counted;

/// A row, as the text before, between and after its bars.
struct FramedRow<'a> {
    index: usize,
    line: Line<'a>,
    parts: Vec<&'a str>,
}

impl<'a> FramedRow<'a> {
    fn read(index: usize, held: &'a HeldLine) -> Option<Self> {
        let text = held.content().trim_end();
        let (first, rest) = text.split_once(words::is_bar)?;
        let is_cell = |c: char| c.is_ascii_alphanumeric() || c == ' ' || c == '\u{a0}';
        if !rest.chars().all(|c| is_cell(c) || words::is_bar(c)) {
            return None;
        }
        let mut parts = vec![first.rsplit('>').next()?];
        let (inner, last) = rest.rsplit_once(words::is_bar).unwrap_or(("", rest));
        // Two bars with nothing between are one thick one.
        parts.extend(inner.split(words::is_bar).filter(|part| !part.is_empty()));
        parts.push(last);
        let line = held.line();
        (parts.len() <= 6).then_some(Self { index, line, parts })
    }

    /// Whether it has a bar at each end, with at most a label outside.
    fn is_enclosed(&self) -> bool {
        let outside = words::words(self.parts[0]);
        let is_label = labels::of_row(&outside).is_some_and(|(_, count)| count == outside.len());
        self.parts[self.parts.len() - 1].is_empty() && (outside.is_empty() || is_label)
    }
}

pub(super) fn find(lines: &[HeldLine]) -> FoundBlock<'_> {
    let mut rows = rows(lines).filter(|rows| rows.len() >= 3)?;
    let ordinary = Some((rows[rows.len() - 1].index + 1, Block::Ordinary));
    let have_one_width = |width: &dyn Fn(&FramedRow) -> Option<usize>| {
        let first = width(&rows[0]);
        first.is_some() && rows.iter().all(|row| width(row) == first)
    };
    if have_one_width(&|row| Some(row::between_bars(lines[row.index].content())?.len())) {
        return ordinary;
    }
    let are_even = have_one_width(&|row| Some(TextRow::read(row.line)?.len()));
    let is_enclosed = rows.iter().all(FramedRow::is_enclosed);
    if is_enclosed {
        for row in &mut rows {
            row.parts = row.parts[1..row.parts.len() - 1].to_vec();
        }
    }
    let is_followed_by_gap = |size: usize| {
        (lines[rows[size - 1].index..rows[size].index].iter()).any(HeldLine::is_blank)
    };
    let grid = (Shape::ALL.iter())
        .filter(|shape| shape.size() <= rows.len())
        .filter(|shape| rows.len().is_multiple_of(shape.size()) || is_followed_by_gap(shape.size()))
        .find_map(|&shape| grid(&rows, shape, is_enclosed));
    if grid.is_some() {
        return grid;
    }
    let texts = || rows.iter().flat_map(|row| &row.parts);
    let count = |test: fn(char) -> bool| {
        texts()
            .map(|part| part.matches(test).count())
            .sum::<usize>()
    };
    let widths = || rows[0].parts.iter().map(|part| part.chars().count());
    let is_meant = is_enclosed
        && rows[0].parts.len() > 1
        && widths().all(|width| width >= 3 && Some(width) == widths().next())
        && count(char::is_numeric) > 4 * count(char::is_alphabetic)
        && count(|c| c == '0') <= rows.len();
    if are_even || !is_meant {
        // The first of them may be the labels of the columns.
        return ordinary.filter(|_| is_enclosed);
    }
    let found = counted(rows.len(), "row");
    let error = Error::new(format!("the {found} in this frame make no grid"))
        .hint("give every row, and keep the bars and the digits of each column in line");
    ordinary.map(|(count, _)| (count, Block::Broken(rows[0].line.blame_all(error))))
}

/// The rows up to the end of their frame.
fn rows(lines: &[HeldLine]) -> Option<Vec<FramedRow<'_>>> {
    let (mut rows, mut borders) = (vec![FramedRow::read(0, &lines[0])?], 0);
    for (index, held) in lines.iter().enumerate().skip(1) {
        borders += usize::from(held.is_border());
        if held.is_blank() || held.is_border() {
            continue;
        }
        match FramedRow::read(index, held) {
            Some(row) if borders < 2 && row.parts.len() == rows[0].parts.len() => rows.push(row),
            _ => break,
        }
        borders = 0;
    }
    Some(rows)
}

/// The first rows as a grid of this shape, if all the rows are in line as its rows would be.
fn grid<'a>(rows: &[FramedRow<'a>], shape: Shape, is_enclosed: bool) -> FoundBlock<'a> {
    let (size, stacks) = (shape.size(), rows[0].parts.len());
    if stacks != shape.box_height() && stacks != shape.box_width() {
        return None;
    }
    let per_box = size / stacks;
    let (width, mut signs) = signs(rows, per_box, size, is_enclosed)?;
    let has_margin = |sign: &Sign| sign.columns.start > 0 && sign.columns.end < width;
    let margin = usize::from(width >= per_box + 2 && signs.iter().all(has_margin));
    let mut marks = vec![None; rows.len() * size];
    let mut shared: Vec<Option<Range<usize>>> = vec![None; size];
    for sign in signs.drain(..) {
        let twice_middle = sign.columns.start + sign.columns.end - 2 * margin;
        let column = sign.stack * per_box + twice_middle * per_box / (2 * (width - 2 * margin));
        let before = shared[column].take().unwrap_or(0..width);
        let both = before.start.max(sign.columns.start)..before.end.min(sign.columns.end);
        if both.is_empty() || marks[sign.row * size + column].replace(sign.mark).is_some() {
            return None;
        }
        shared[column] = Some(both);
    }
    let is_used = |place: usize| {
        shared
            .iter()
            .skip(place)
            .step_by(per_box)
            .any(Option::is_some)
    };
    let count = |test: &dyn Fn(char) -> bool| {
        (marks.iter().flatten().filter(|mark| test(mark.symbol))).count()
    };
    let (filled, zeros) = (count(&|_| true), count(&|symbol| symbol == '0'));
    let strays = count(&|symbol| {
        symbol
            .to_digit(36)
            .is_none_or(|value| value as usize > size)
    });
    // One stray is a slip, which the error shows. Large grids may be in letters alone.
    let has_digits = strays == 0 || rows.len() == size && (strays == 1 || size > 9);
    let has_spaces = filled < marks.len() && zeros <= if size > 9 { rows.len() } else { 0 };
    if !(0..per_box).all(is_used) || !has_digits || !has_spaces {
        return None;
    }
    let empty = || CellText {
        symbol: '.',
        span: 0..0,
    };
    let marks = marks
        .into_iter()
        .take(size * size)
        .map(|mark| mark.unwrap_or_else(empty));
    let lines = rows[..size].iter().map(|row| row.line).collect();
    let regions = variants::boxes(shape, per_box).ok()?;
    Some((
        rows[size - 1].index + 1,
        Block::Grid(lines, marks.collect(), regions),
    ))
}

/// A digit, and where in its box it stands.
struct Sign {
    row: usize,
    stack: usize,
    columns: Range<usize>,
    mark: CellText,
}

/// The width that all boxes have, and the digits in them.
fn signs(
    rows: &[FramedRow],
    per_box: usize,
    size: usize,
    is_enclosed: bool,
) -> Option<(usize, Vec<Sign>)> {
    let (length, last) = (|text: &str| text.chars().count(), rows[0].parts.len() - 1);
    // With no bars at the sides, the outer boxes may have lost their spaces, or gained some.
    let widest = |stack: usize| {
        rows.iter()
            .map(|row| length(row.parts[stack].trim_start()))
            .max()
    };
    let width = match last {
        _ if is_enclosed || last > 1 => length(rows[0].parts[1]),
        _ => widest(0)?.max(rows.iter().map(|row| length(row.parts[1])).max()?),
    };
    let has_numbers = size > 9 && width + 1 >= 3 * per_box;
    let mut signs = Vec::new();
    for (row, barred) in rows.iter().enumerate() {
        for (stack, &part) in barred.parts.iter().enumerate() {
            let is_open = !is_enclosed && (stack == 0 || stack == last);
            if !is_open && length(part) != width {
                return None;
            }
            let texts: Vec<&str> = match has_numbers {
                true => part.split_whitespace().collect(),
                false => part.matches(|c: char| !c.is_whitespace()).collect(),
            };
            for text in texts {
                let mut start = length(&part[..nom::Offset::offset(part, text)]);
                if stack == 0 {
                    start = (start + width).checked_sub(length(part))?;
                }
                let columns = Some(start..start + length(text)).filter(|at| at.end <= width)?;
                let mark = Word::within(barred.line.text, text).cell()?;
                mark.symbol.is_ascii_alphanumeric().then_some(())?;
                signs.push(Sign {
                    row,
                    stack,
                    columns,
                    mark,
                });
            }
        }
    }
    let is_used = |stack: usize| signs.iter().any(|sign| sign.stack == stack);
    (width >= per_box && (is_enclosed || is_used(0) && is_used(last))).then_some((width, signs))
}
