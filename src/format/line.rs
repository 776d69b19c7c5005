//! A puzzle on one line, with whatever stands before and after it.

use super::clue_fields::{self, ClueFields};
use super::draft::PartialEntry;
use super::source::{Line, Located};
use super::tail::{add_second_grid, with_tail};
use super::words::{self, CellText, Word};
use super::{hodoku, rule_names, symbols};
use crate::Result;
use crate::model::{Puzzle, Shape};
use crate::variant::Clues;

/// No row of a grid has more cells, even with its label and a slip of the hand.
pub(super) const LONGEST_ROW: usize = 20;

/// The cells of a puzzle in a line, not yet understood.
pub(super) struct LineCells<'a> {
    pub(super) line: Line<'a>,
    pub(super) marks: Vec<CellText>,
    /// The words after them.
    tail: Vec<Word<'a>>,
}

impl<'a> LineCells<'a> {
    /// The cells in a line that is too long to be the row of a grid.
    pub(super) fn find(line: Line<'a>) -> Option<Self> {
        let text = words::before_note(line.text);
        if text.len() < 16 {
            return None;
        }
        let words = words::words(text);
        let (marks, end) = fields(text, &words)
            .or_else(|| listed(&words))
            .or_else(|| in_pieces(&words))
            .or_else(|| one_word(&words))
            .or_else(|| spaced(&words))?;
        let tail = words[end..].to_vec();
        Some(Self { line, marks, tail })
    }

    /// The cells in a line that must be a puzzle.
    pub(super) fn demand(line: Line<'a>) -> Self {
        Self::find(line).unwrap_or_else(|| Self {
            line,
            marks: symbols::marks_of(words::before_note(line.text)),
            tail: Vec::new(),
        })
    }

    /// Whether nothing follows the cells, so that they may belong to the puzzle before.
    pub(super) fn stand_alone(&self) -> bool {
        self.tail.is_empty() && Shape::with_cell_count(self.marks.len()).is_some()
    }

    pub(super) fn read(&self, has_our_symbols: bool) -> Result<PartialEntry, Located> {
        let half = self.marks.len() / 2;
        let is_filled = |marks: &[CellText]| {
            let blanks = marks.iter().filter(|mark| words::is_blank(mark.symbol));
            blanks.count() <= 1
        };
        // A sohei has as many cells as a 12x12 grid and its solution, and no letter.
        let is_sohei = half == 144 && self.marks.iter().all(|mark| words::is_plain(mark.symbol));
        let is_joined = Shape::with_cell_count(half).is_some()
            && !is_sohei
            && self.marks.len() == half * 2
            && (is_filled(&self.marks[half..]) || symbols::are_regions(&self.marks[..half]));
        let (cells, joined) = self
            .marks
            .split_at(if is_joined { half } else { self.marks.len() });
        let (mut second, mut tail) = (joined.to_vec(), &self.tail[..]);
        let has_regions_first = symbols::are_regions(cells);
        if let [next, rest @ ..] = tail
            && has_regions_first
            && !is_joined
            && next.length() == cells.len()
        {
            (second, tail) = (next.marks().collect(), rest);
        }
        let (cells, second) = if has_regions_first && !second.is_empty() {
            (&second[..], cells)
        } else {
            (cells, &second[..])
        };
        let givens = symbols::grid(cells, has_our_symbols);
        let mut draft = PartialEntry::new(givens.map_err(|fault| fault.in_line(self.line, cells))?);
        if !second.is_empty() {
            add_second_grid(&mut draft, self.line, second)?;
        }
        with_tail(draft, self.line, tail)
    }
}

/// Whether a line has the cells of a whole puzzle in it, be they right or not.
pub(super) fn has_puzzle(text: &str) -> bool {
    let line = Line { number: 0, text };
    LineCells::find(line).is_some() || hodoku::read(line).is_some()
}

/// Reads the usual line, 81 digits and dots with at most a number or a hash before them, quickly.
pub(super) fn usual(line: Line) -> Option<Result<PartialEntry, Located>> {
    let bytes = line.text.as_bytes();
    let grid_at = |start: usize| {
        Some((
            symbols::usual_grid(bytes.get(start..start + 81)?)?,
            start + 81,
        ))
    };
    let after_name = || {
        let end = bytes
            .iter()
            .take(15)
            .position(|byte| !byte.is_ascii_alphanumeric())?;
        grid_at(end + 1).filter(|_| b" \t,;".contains(&bytes[end]) && end > 0)
    };
    let (givens, end) = grid_at(0).or_else(after_name)?;
    let rest = Some(&line.text[end..])
        .filter(|rest| !rest.starts_with('#'))
        .unwrap_or_default();
    // A solution or regions may belong to another puzzle; regions may be labelled from 0.
    if matches!(givens.filled_count(), 72 | 81)
        || !(rest.is_empty() || rest.starts_with([' ', '\t', ':', ',', ';', '|']))
    {
        return None;
    }
    let shifted = |word: Word<'_>| Word::within(line.text, &rest[word.span()]);
    let tail: Vec<Word> = words::words(words::before_note(rest))
        .into_iter()
        .map(shifted)
        .collect();
    Some(with_tail(PartialEntry::new(givens), line, &tail))
}

/// A field for each cell, as a spreadsheet saves a puzzle that takes one row.
fn fields(text: &str, words: &[Word]) -> Option<(Vec<CellText>, usize)> {
    let cells = |delimiter: char| {
        let cell = |field| Word::within(text, str::trim_matches(field, '"')).cell();
        let marks: Vec<CellText> = text.split(delimiter).map(cell).collect::<Option<_>>()?;
        Shape::with_cell_count(marks.len()).filter(|_| marks.len() > LONGEST_ROW)?;
        Some((marks, words.len()))
    };
    [',', ';', '\t'].into_iter().find_map(cells)
}

/// A program's list of numbers, with `-1` for an empty cell.
fn listed(words: &[Word]) -> Option<(Vec<CellText>, usize)> {
    let end = (words.iter().take_while(|word| word.cell().is_some())).count();
    (end > LONGEST_ROW).then(|| Some((words::listed_cells(&words[..end])?, end)))?
}

/// 81 cells with spaces anywhere among them. A short line with a rating after it is not that.
fn in_pieces(words: &[Word]) -> Option<(Vec<CellText>, usize)> {
    let is_untailed = words.len() > 3 || words.last()?.length() > 4;
    let is_whole = words.len() > 1 && words.iter().map(|word| word.length()).sum::<usize>() == 81;
    let marks = (is_untailed && is_whole).then(|| words.iter().flat_map(|word| word.marks()))?;
    let marks: Vec<CellText> = marks.collect();
    let is_cell = |mark: &CellText| mark.symbol.is_ascii_digit() || mark.symbol == '.';
    marks.iter().all(is_cell).then_some((marks, words.len()))
}

/// The cells as one word, and the number of words up to its end.
fn one_word(words: &[Word]) -> Option<(Vec<CellText>, usize)> {
    let long = words
        .iter()
        .position(|&word| word.length() > LONGEST_ROW && is_cells(word));
    // Sixteen cells with nothing beside them may as well be a row of a 16x16 grid.
    let is_small = |word: &Word| word.length() == 16 && is_cells(*word);
    let small = || {
        let are_rows = words.len() == 16 && words.iter().all(|word| word.length() == 16);
        let is_tailed = words.len() > 1 && !words.iter().all(is_small) || words.len() == 2;
        words
            .iter()
            .position(is_small)
            .filter(|_| is_tailed && !are_rows)
    };
    let index = long.or_else(small)?;
    Some((words[index].marks().collect(), index + 1))
}

/// Whether a word is meant as the cells of a puzzle, though it may have a slip in it.
fn is_cells(word: Word) -> bool {
    let count = |test: fn(char) -> bool| word.marks().filter(|mark| test(mark.symbol)).count();
    let (length, plain) = (word.length(), count(words::is_plain));
    let (blanks, alphanumeric) = (count(words::is_blank), count(char::is_alphanumeric));
    let is_whole = |cells| length == cells || length == 2 * cells;
    if alphanumeric == 0 && !word.text.bytes().all(|byte| byte == b'.') {
        // A line drawn across the page.
        return false;
    }
    match length {
        ..=16 => plain + 1 >= length,
        // Hashes and other long names can have 32, 36 or 64 characters.
        17..=72 => plain * 100 >= length * 85 || ends_in_layout(word),
        81 if count(|symbol| symbol.is_ascii_digit()) >= 10 && count(char::is_alphabetic) == 0 => {
            true
        }
        _ if [81, 144, 256].into_iter().any(is_whole) => blanks + alphanumeric + 2 >= length,
        _ => plain * 10 >= length * 4 && (blanks + alphanumeric) * 10 >= length * 9,
    }
}

/// Whether a word, or its second half, names regions.
fn ends_in_layout(word: Word) -> bool {
    let marks: Vec<CellText> = word.marks().collect();
    [0, marks.len() / 2]
        .into_iter()
        .any(|start| symbols::layout(&marks[start..]).is_ok())
}

/// The cells with separators between them, singly or in equal groups.
fn spaced(words: &[Word]) -> Option<(Vec<CellText>, usize)> {
    let numbers: Vec<CellText> = words.iter().map_while(|word| word.cell()).collect();
    let (marks, end) = if numbers.len() > 100
        || numbers.len() == words.len() && (11..=LONGEST_ROW).contains(&words.len())
    {
        let end = numbers.len();
        (numbers, end)
    } else {
        let length = words.first()?.length();
        let end = words
            .iter()
            .take_while(|word| word.length() == length)
            .count();
        (
            words[..end].iter().flat_map(|word| word.marks()).collect(),
            end,
        )
    };
    let plain = marks
        .iter()
        .filter(|mark| words::is_plain(mark.symbol))
        .count();
    let is_drawn = marks
        .iter()
        .all(|mark| !mark.symbol.is_alphanumeric() && mark.symbol != '.');
    let is_tailed = marks.len() == 16 && words[end..].iter().any(|word| tells_of_rules(word.text));
    let is_puzzle = end > 1 && (marks.len() > LONGEST_ROW || is_tailed);
    (is_puzzle && plain * 10 >= marks.len() * 4 && !is_drawn).then_some((marks, end))
}

fn tells_of_rules(word: &str) -> bool {
    rule_names::is_kind_key(word) || rule_names::of_key(word).is_some()
}

/// The rules that regions do not show, and then their cages and marks, as fields.
pub(super) fn rule_fields(puzzle: &Puzzle) -> Vec<String> {
    // Taken apart in full, so that no new kind of clue is dropped.
    let Clues {
        regions: _,
        drawn: _,
    } = puzzle.rules().carried();
    let set = puzzle.rules().set().without_regions();
    let names = (!set.is_empty()).then(|| format!("rules={set}"));
    names
        .into_iter()
        .chain(clue_fields::write(puzzle.rules()))
        .collect()
}

/// A puzzle in the line format, without a line ending.
///
/// ```
/// use sudoku_press::format;
///
/// let puzzle = format::parse_line("1000 0010 0200 0004 rules=diagonal")?;
/// assert_eq!(format::line(&puzzle), "1.....1..2.....4 rules=diagonal");
/// # Ok::<(), sudoku_press::Error>(())
/// ```
pub fn line(puzzle: &Puzzle) -> String {
    let fields = symbols::labels(puzzle)
        .into_iter()
        .chain(rule_fields(puzzle));
    fields.fold(symbols::spelled(puzzle.givens()), |line, field| {
        line + " " + &field
    })
}

/// The puzzle in a line that must have one, in our symbols.
pub(super) fn read(line: Line) -> Result<PartialEntry, Located> {
    if let Some(fields) = ClueFields::find(line) {
        let rest = fields.rest();
        return fields.add_to(read(Line {
            text: &rest,
            ..line
        })?);
    }
    (usual(line).or_else(|| hodoku::read(line)))
        .unwrap_or_else(|| LineCells::demand(line).read(true))
}

/// Reads one line of the line format. For overlapping grids, use [`read`](super::read).
pub fn parse_line(text: &str) -> Result<Puzzle> {
    let entry = read(Line { number: 1, text })
        .map_err(|located| located.error)?
        .into_entry(Default::default(), false)?;
    Ok(entry.puzzle)
}
