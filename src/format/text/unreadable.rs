//! Lines that are meant as a puzzle, though no reader takes them. They must not pass for notes.

use crate::Error;
use crate::format::{symbols, words};
use crate::model::Shape;

/// No 9x9 puzzle has fewer givens.
const FEWEST_GIVENS: usize = 17;

/// Why a line that looks like a puzzle cannot be read. Titles and prose give nothing.
pub(super) fn puzzle(text: &str) -> Option<Error> {
    if has_spaces_for_cells(text) {
        let error = Error::new("spaces cannot stand for the empty cells of a line");
        return Some(error.hint("write `.` or `0` for an empty cell"));
    }
    let words = words::words(text);
    if let Some(error) = words.iter().find_map(|word| odd_empty_cell(word.text)) {
        return Some(error);
    }
    text.split(is_prose_letter).any(has_many_cells).then(|| {
        Error::new("this line looks like a puzzle, but its cells cannot be told apart")
            .hint("write the cells as one word, with `.` or `0` for an empty one")
            .hint("put `#` before a note")
    })
}

fn is_given(c: char) -> bool {
    matches!(c, '1'..='9')
}

/// `x` and `o` may be empty cells.
fn is_prose_letter(c: char) -> bool {
    c.is_alphabetic() && !"xXoO".contains(c)
}

fn has_spaces_for_cells(text: &str) -> bool {
    text.contains("  ")
        && text.chars().all(|c| is_given(c) || c == ' ')
        && text.matches(is_given).count() >= FEWEST_GIVENS
}

/// The error of a word that has a grid's cells, with a sign of its own for the empty ones.
fn odd_empty_cell(word: &str) -> Option<Error> {
    let size = Shape::with_cell_count(word.chars().count())?.size();
    let is_digit =
        |c: &char| (c.to_digit(17)).is_some_and(|value| (1..=size as u32).contains(&value));
    let others: Vec<char> = word.chars().filter(|c| !is_digit(c)).collect();
    let sign = *others.first()?;
    let is_one_sign = !sign.is_ascii_digit() && others.iter().all(|&other| other == sign);
    (is_one_sign && size * size - others.len() >= size).then(|| symbols::stray(sign, size))
}

/// Whether a stretch without words has about a grid's worth of cells, as givens among runs of one
/// sign or as a list of candidates for each. A list of dates or of ratings has neither.
fn has_many_cells(stretch: &str) -> bool {
    const FEWEST_CELLS: usize = 60;
    if stretch.len() < FEWEST_CELLS || stretch.matches(is_given).count() < FEWEST_GIVENS - 2 {
        return false;
    }
    let words = words::words(stretch);
    let symbols: Vec<char> = (words.iter().flat_map(|word| word.marks()))
        .map(|mark| mark.symbol)
        .collect();
    let runs = symbols.chunk_by(|a, b| a == b);
    let gaps = runs
        .filter(|run| run.len() > 1 && !is_given(run[0]))
        .count();
    let is_rising = |word: &&words::Word| {
        word.text.chars().all(is_given) && word.text.as_bytes().is_sorted_by(|a, b| a < b)
    };
    let lists = words.iter().filter(is_rising).count();
    symbols.len() >= FEWEST_CELLS && gaps >= 6 || lists >= 40
}
