//! What the marks of a whole grid mean: which are digits, which are empty, which name regions.

use super::source::{Line, Located};
use super::words::{self, CellText, UNREADABLE, Word};
use crate::model::{Cell, Digit, Grid, Overlap, Puzzle, Regions, Shape};
use crate::{Error, Result};

/// An error in one of a list of marks.
pub(super) struct MarkError {
    pub(super) index: usize,
    pub(super) error: Error,
}

impl MarkError {
    fn new(index: usize, error: Error) -> Self {
        Self { index, error }
    }

    /// The error, for marks that are all on one line.
    pub(super) fn in_line(self, line: Line, marks: &[CellText]) -> Located {
        let span = marks.get(self.index).map(|mark| mark.span.clone());
        line.blame(self.error, span.unwrap_or_default())
    }
}

/// The ways to write the digits of a grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Alphabet {
    /// `1-9A-G`, and `0` is empty.
    FromOne,
    /// `0-9A-F`.
    FromZero,
    /// `A-P`.
    Letters,
}

impl Alphabet {
    /// What a symbol stands for, with 0 for empty.
    fn value(self, symbol: char) -> Option<u32> {
        match (self, symbol.to_digit(36)) {
            _ if words::is_blank(symbol) || matches!(symbol, 'x' | 'X') => Some(0),
            (Self::FromOne, value) => value,
            (Self::FromZero, value) => Some(value? + 1),
            (Self::Letters, Some(0)) => Some(0),
            (Self::Letters, value) => value?.checked_sub(9).filter(|&value| value > 0),
        }
    }

    /// The alphabet that the marks of a grid of this size are in.
    fn of(marks: &[CellText], size: usize) -> Result<Self> {
        let mut counts = [0; 36];
        let values = marks.iter().filter_map(|mark| mark.symbol.to_digit(36));
        values.for_each(|value| counts[value as usize] += 1);
        let distinct = |from: usize, to: usize| counts[from..to].iter().filter(|&&n| n > 0).count();
        let (zeros, has_top) = (counts[0], counts[size] > 0);
        let has_blanks = marks.iter().any(|mark| words::is_blank(mark.symbol));
        let late_letters = distinct(size.max(9) + 1, size + 10);

        if distinct(1, 10) == 0 && late_letters >= if size > 9 { 1 } else { 3 } {
            Ok(Self::Letters)
        } else if size <= 9 || zeros > size {
            Ok(Self::FromOne)
        } else if zeros > 0 && has_top && has_blanks {
            Err(ambiguous(size, "`0` may be a digit or an empty cell"))
        } else if zeros > 0 && !has_top && (has_blanks || zeros == size) {
            Ok(Self::FromZero)
        } else if zeros == 0 && !has_top && distinct(1, size) == size - 1 {
            let top = Digit::from_index(size - 1);
            Err(ambiguous(
                size,
                &format!("the digit that it lacks may be `0` or `{top}`"),
            ))
        } else {
            Ok(Self::FromOne)
        }
    }
}

fn ambiguous(size: usize, cause: &str) -> Error {
    let top = Digit::from_index(size - 1);
    Error::new(format!(
        "the symbols of this {size}x{size} grid are ambiguous: {cause}"
    ))
    .hint(format!(
        "if its digits are 1-9 and A-{top}, write `0` in every empty cell"
    ))
}

/// The usual grid at the usual speed: 81 digits and dots.
pub(super) fn usual_grid(text: &[u8]) -> Option<Grid> {
    let text: &[u8; 81] = text.try_into().ok()?;
    let is_usual = |all: bool, &byte: &u8| all & (byte.is_ascii_digit() | (byte == b'.'));
    if !text.iter().fold(true, is_usual) {
        return None;
    }
    let mut grid = Grid::blank(Shape::NINE);
    for (cell, byte) in grid.cells_mut().iter_mut().zip(text) {
        *cell = Digit::new(byte.saturating_sub(b'0'));
    }
    Some(grid)
}

fn shape(marks: &[CellText]) -> Result<Shape, MarkError> {
    Shape::with_cell_count(marks.len()).ok_or_else(|| miscounted(marks))
}

/// Marks that are too few or too many for any grid.
fn miscounted(marks: &[CellText]) -> MarkError {
    let count = marks.len();
    let is_stray =
        |mark: &CellText| !words::is_plain(mark.symbol) && !mark.symbol.is_ascii_alphabetic();
    if let Some(index) = marks.iter().position(is_stray) {
        return MarkError::new(index, stray(marks[index].symbol, 9));
    }
    let digits = marks.iter().filter_map(|mark| mark.symbol.to_digit(10));
    let highest = digits.max().unwrap_or(0) as usize;
    let counts = (Shape::ALL.iter())
        .filter(|shape| shape.size() >= highest)
        .map(|shape| shape.cell_count())
        .chain([Shape::overlapping(Overlap::Samurai).cell_count()]);
    let error = match counts.min_by_key(|near| near.abs_diff(count)) {
        _ if count == 729 => pencil_marks(),
        Some(near) if near.abs_diff(count) <= near / 8 => {
            Error::new(format!("this puzzle has {count} cells, not {near}"))
                .hint("give every cell, with `.` or `0` for an empty one")
        }
        _ => Error::new(format!(
            "this puzzle has {count} cells, and no grid has that many"
        ))
        .hint("a 9x9 grid has 81; the other sizes have 16, 36, 64, 144 and 256"),
    };
    MarkError::new(count.saturating_sub(1), error)
}

pub(super) fn pencil_marks() -> Error {
    Error::new("these are pencil marks (candidates), in which the givens are lost")
        .hint("copy the puzzle again with its givens alone")
}

pub(super) fn stray(symbol: char, size: usize) -> Error {
    let digits = match size {
        ..=9 => format!("1-{size}"),
        _ => format!("1-9 and A-{}", Digit::from_index(size.min(16) - 1)),
    };
    let message = match symbol {
        UNREADABLE => "this is not a digit".to_owned(),
        _ if symbol.is_ascii_digit() || size > 9 && symbol.is_ascii_alphabetic() => {
            let article = if size == 8 { "an" } else { "a" };
            format!("`{symbol}` is not a digit of {article} {size}x{size} grid")
        }
        _ => format!("`{}` is not a digit", symbol.escape_debug()),
    };
    Error::new(message).hint(format!("write {digits}, and `.` or `0` for an empty cell"))
}

/// The grid that the marks spell. Its symbols are inferred, unless they are known to be ours.
pub(super) fn grid(marks: &[CellText], are_ours: bool) -> Result<Grid, MarkError> {
    let overlapping = || {
        Overlap::ALL
            .iter()
            .map(|&it| Shape::overlapping(it))
            .find(|it| it.cell_count() == marks.len())
    };
    match Shape::with_cell_count(marks.len()).or_else(overlapping) {
        Some(shape) => grid_shaped(shape, marks, are_ours),
        None => super::overlap::in_square(marks, None).unwrap_or_else(|| Err(miscounted(marks))),
    }
}

/// The same, where there is a mark for each cell of this shape.
pub(super) fn grid_shaped(
    shape: Shape,
    marks: &[CellText],
    are_ours: bool,
) -> Result<Grid, MarkError> {
    let size = shape.size();
    let alphabet = Alphabet::of(marks, size)
        .or_else(|doubt| are_ours.then_some(Alphabet::FromOne).ok_or(doubt))
        .map_err(|doubt| MarkError::new(0, doubt))?;
    let cell = |(index, mark): (usize, &CellText)| match alphabet.value(mark.symbol) {
        Some(value) if value as usize <= size => Ok(Digit::new(value as u8)),
        _ => Err(MarkError::new(index, stray(mark.symbol, size))),
    };
    let cells = marks
        .iter()
        .enumerate()
        .map(cell)
        .collect::<Result<_, _>>()?;
    Grid::shaped(shape, cells).map_err(|error| MarkError::new(0, error))
}

/// The marks of a text that holds one grid and nothing else.
pub(super) fn marks_of(text: &str) -> Vec<CellText> {
    let words = words::words(text);
    if let Some(marks) = words::listed_cells(&words).filter(|marks| shape(marks).is_ok()) {
        return marks;
    }
    let numbers: Option<Vec<CellText>> = words.iter().map(|word| word.cell()).collect();
    match numbers {
        Some(marks) if marks.len() > 81 && shape(&marks).is_ok() => marks,
        _ => words.into_iter().flat_map(Word::marks).collect(),
    }
}

/// The grid in such a text.
pub(super) fn grid_of(text: &str, are_ours: bool) -> Result<Grid> {
    let inferred = || grid(&marks_of(text), are_ours).map_err(|fault| fault.error);
    usual_grid(text.as_bytes()).map_or_else(inferred, Ok)
}

/// Whether the marks are regions, or a grid with no digit twice in a row or a column. A guess at
/// how a text is arranged is taken only if it gives that.
pub(super) fn are_sound(marks: &[CellText]) -> bool {
    let is_latin = |grid: Grid| !repeats(&grid, Cell::row) && !repeats(&grid, Cell::column);
    Shape::with_cell_count(marks.len()).is_some()
        && (grid(marks, true).is_ok_and(is_latin) || are_regions(marks))
}

/// Whether the marks are a sound grid with no digit twice in a box either.
pub(super) fn are_classic(marks: &[CellText]) -> bool {
    let has_boxes = |grid: Grid| !repeats(&grid, |cell| grid.shape().box_of(cell));
    are_sound(marks) && grid(marks, true).is_ok_and(has_boxes)
}

fn repeats(grid: &Grid, house: impl Fn(Cell) -> usize) -> bool {
    let mut seen = [[false; 16]; 16];
    (grid.filled())
        .any(|(cell, digit)| std::mem::replace(&mut seen[house(cell)][digit.index()], true))
}

/// Whether the marks name regions, and rightly.
pub(super) fn are_regions(marks: &[CellText]) -> bool {
    is_layout(marks) && layout(marks).is_ok()
}

/// Whether the marks name regions. Unlike digits, labels repeat within rows and columns.
pub(super) fn is_layout(marks: &[CellText]) -> bool {
    let Ok(size) = shape(marks).map(Shape::size) else {
        return false;
    };
    let count = |test: fn(char) -> bool| marks.iter().filter(|mark| test(mark.symbol)).count();
    let has_typed_zeros = count(|c| "oO".contains(c)) > 2 * size + 1;
    if count(words::is_blank) > 1 || count(|c| "0xX".contains(c)) > size + 1 || has_typed_zeros {
        return false;
    }
    let repeats_at = |index: usize| {
        let same = |earlier: &CellText| earlier.symbol == marks[index].symbol;
        let in_row = marks[index - index % size..index].iter().any(same);
        let in_column = marks[..index]
            .iter()
            .skip(index % size)
            .step_by(size)
            .any(same);
        usize::from(in_row) + usize::from(in_column)
    };
    let repeats: usize = (0..marks.len()).map(repeats_at).sum();
    let are_letters = size <= 9 && count(char::is_alphabetic) * 2 > marks.len();
    repeats >= size * (size - 1) / 2 || are_letters && (repeats > 0 || grid(marks, true).is_err())
}

/// The regions that the marks name.
pub(super) fn layout(marks: &[CellText]) -> Result<Regions, MarkError> {
    let shape = shape(marks)?;
    let labels = || marks.iter().map(|mark| mark.symbol);
    Regions::new(shape, labels()).map_err(|error| {
        if let Some(index) = labels().position(|label| !label.is_ascii_alphanumeric()) {
            return MarkError::new(index, error);
        }
        miscounted_label(&labels().collect::<Vec<_>>(), shape.size())
    })
}

/// Points at the first use too many of a label, or else at the rarest label.
fn miscounted_label(labels: &[char], size: usize) -> MarkError {
    let uses = |index: usize, end: usize| {
        labels[..end]
            .iter()
            .filter(|&&l| l == labels[index])
            .count()
    };
    let total = |index: usize| uses(index, labels.len());
    let rarest = (0..labels.len())
        .min_by_key(|&index| total(index))
        .unwrap_or(0);
    let surplus = (0..labels.len()).find(|&index| uses(index, index + 1) > size);
    let index = surplus.unwrap_or(rarest);
    let message = format!(
        "region `{}` has {} cells, not {size}",
        labels[index],
        total(index)
    );
    let mut hint = format!("use {size} labels, each exactly {size} times");
    if surplus.is_some() && total(rarest) < size {
        hint += &format!("; `{}` has {}", labels[rarest], total(rarest));
    }
    MarkError::new(index, Error::new(message).hint(hint))
}

/// The cells in reading order, with `.` for empty, or with `0` where only that settles the alphabet.
pub(super) fn spelled(grid: &Grid) -> String {
    let (text, size) = (grid.to_string(), grid.shape().size());
    if size > 9 && Alphabet::of(&marks_of(&text), size).is_err() {
        return text.replace('.', "0");
    }
    text
}

/// The region labels in reading order. Letters replace those that could be taken for cells.
pub(super) fn labels(puzzle: &Puzzle) -> Option<String> {
    let mut labels = puzzle.rules().regions()?.to_string();
    while let Some(unclear) = labels.chars().find(|&label| words::is_plain(label)) {
        let unused = ('A'..='W').find(|&letter| !labels.contains(letter));
        labels = labels.replace(
            unclear,
            &unused.expect("there are at most 16 labels").to_string(),
        );
    }
    Some(labels)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first cells of a 16x16 grid that starts with `start` and goes on with `filler`.
    fn read(start: &str, filler: &str) -> Result<String> {
        let text = start.to_owned() + &filler.repeat(256 - start.len());
        Ok(grid_of(&text, false)?.to_string()[..start.len()].to_owned())
    }

    #[test]
    fn the_whole_alphabet_says_what_a_and_0_mean() {
        assert_eq!(read("1AG", ".").unwrap(), "1AG");
        assert_eq!(read("1aF", "0").unwrap(), "1AF");
        assert_eq!(read("01AF", ".").unwrap(), "12BG");
        assert_eq!(read("AJP", ".").unwrap(), "1AG");
    }

    #[test]
    fn an_alphabet_that_could_be_either_is_refused() {
        for start in ["123456789ABCDEF", "01G"] {
            assert!(
                read(start, ".")
                    .unwrap_err()
                    .message()
                    .contains("ambiguous")
            );
        }
    }

    #[test]
    fn a_grid_without_its_highest_digit_is_spelled_with_zeros() {
        let grid: Grid = format!("123456789ABCDEF{}", ".".repeat(241))
            .parse()
            .unwrap();
        assert_eq!(grid_of(&spelled(&grid), false).unwrap(), grid);
    }
}
