//! The library lines of HoDoKu: `:technique:digits:cells:deleted:eliminations:placements:extra`.
//!
//! Among the cells, a digit after `+` is a player's. The other fields are about one step.

use super::draft::PartialEntry;
use super::source::{Line, Located};
use super::words::{self, CellText, Word};
use super::{rule_names, symbols};

/// Fewer cells than a grid has, but more than a field of any other line between colons.
const FEWEST_CELLS: usize = 60;

/// The puzzle of a library line, or of its cells alone where a player has entered some.
pub(super) fn read(line: Line) -> Option<Result<PartialEntry, Located>> {
    if !line.text.bytes().any(|byte| b":+".contains(&byte)) {
        return None;
    }
    let text = words::before_note(line.text);
    let cells = library_field(text).or_else(|| with_entries(text))?;
    let cells = Word::within(line.text, cells);
    let marks = givens(cells);
    let draft = || {
        let givens = symbols::grid(&marks, true).map_err(|fault| fault.in_line(line, &marks))?;
        let mut draft = PartialEntry::new(givens).on_line(line.number);
        draft.set = rule_names::after_puzzle(line, cells.span().end..text.len())?;
        Ok(draft)
    };
    Some(draft())
}

fn library_field(text: &str) -> Option<&str> {
    let text = words::trimmed(text).trim_start_matches('"');
    let mut fields = text.strip_prefix(':')?.split(':');
    let (technique, cells) = (fields.next()?, fields.nth(1)?);
    let is_code = technique.len() <= 8 && !technique.contains(' ');
    (is_code && cells.len() >= FEWEST_CELLS).then_some(cells)
}

fn with_entries(text: &str) -> Option<&str> {
    let is_cells = |word: &&str| {
        let is_cell = |c: char| c.is_ascii_digit() || c == '.' || c == '+';
        word.len() > 81 && word.contains('+') && word.chars().all(is_cell)
    };
    let words = text.contains('+').then(|| words::words(text))?;
    words.into_iter().map(|word| word.text).find(is_cells)
}

/// The marks of the cells, with a player's digits as empty cells.
fn givens(cells: Word) -> Vec<CellText> {
    let mut marks = cells.marks().peekable();
    let next = || {
        let mark = marks.next()?;
        let entry = marks.next_if(|next| mark.symbol == '+' && matches!(next.symbol, '1'..='9'));
        Some(entry.map_or(mark, |entry| CellText {
            symbol: '.',
            ..entry
        }))
    };
    std::iter::from_fn(next).collect()
}
