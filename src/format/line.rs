//! A puzzle on one line, with whatever stands before and after it.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_till};
use nom::character::complete::{char, space0};
use nom::combinator::recognize;
use nom::multi::separated_list1;
use nom::sequence::preceded;

use super::draft::{Draft, Key};
use super::source::{Line, Located};
use super::words::{self, Mark, Parsed, Word};
use super::{symbols, variants};
use crate::model::{Puzzle, Rule, Shape};
use crate::{Error, Result};

/// No row of a grid has more cells, even with its label and a slip of the hand.
pub(super) const LONGEST_ROW: usize = 20;

/// The cells of a puzzle in a line, not yet understood.
pub(super) struct Cells<'a> {
    pub(super) line: Line<'a>,
    pub(super) marks: Vec<Mark>,
    /// The words after them.
    tail: Vec<Word<'a>>,
}

impl<'a> Cells<'a> {
    /// The cells in a line that is too long to be the row of a grid.
    pub(super) fn find(line: Line<'a>) -> Option<Self> {
        let text = words::before_note(line.text);
        if text.len() < 16 {
            return None;
        }
        let words = words::words(text);
        let (marks, end) = fields(text, &words)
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

    pub(super) fn read(&self, has_our_symbols: bool) -> Result<Draft, Located> {
        let half = self.marks.len() / 2;
        let is_joined = Shape::with_cell_count(half).is_some()
            && self.marks.len() == half * 2
            && self.marks[half..]
                .iter()
                .filter(|mark| words::is_blank(mark.symbol))
                .count()
                <= 1;
        let (cells, joined) = self
            .marks
            .split_at(if is_joined { half } else { self.marks.len() });
        let givens = symbols::grid(cells, has_our_symbols);
        let mut draft = Draft::new(givens.map_err(|fault| fault.in_line(self.line, cells))?);
        if is_joined {
            add_second_grid(&mut draft, self.line, joined)?;
        }
        with_tail(draft, self.line, &self.tail)
    }
}

/// Whether a line has the cells of a whole puzzle in it, be they right or not.
pub(super) fn has_puzzle(text: &str) -> bool {
    Cells::find(Line { number: 0, text }).is_some()
}

/// Reads the usual line, 81 digits and dots with at most a number or a hash before them, quickly.
pub(super) fn usual(line: Line) -> Option<Result<Draft, Located>> {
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
    if givens.is_full() || !(rest.is_empty() || rest.starts_with([' ', '\t', ':', ',', ';'])) {
        return None;
    }
    let shifted = |word: Word<'_>| Word::within(line.text, &rest[word.span()]);
    let tail: Vec<Word> = words::words(words::before_note(rest))
        .into_iter()
        .map(shifted)
        .collect();
    Some(with_tail(Draft::new(givens), line, &tail))
}

/// A field for each cell, as a spreadsheet saves a puzzle that takes one row.
fn fields(text: &str, words: &[Word]) -> Option<(Vec<Mark>, usize)> {
    let cells = |delimiter: char| {
        let cell = |field| Word::within(text, str::trim_matches(field, '"')).cell();
        let marks: Vec<Mark> = text.split(delimiter).map(cell).collect::<Option<_>>()?;
        Shape::with_cell_count(marks.len()).filter(|_| marks.len() > LONGEST_ROW)?;
        Some((marks, words.len()))
    };
    [',', ';', '\t'].into_iter().find_map(cells)
}

/// 81 cells with spaces anywhere among them. A short line with a rating after it is not that.
fn in_pieces(words: &[Word]) -> Option<(Vec<Mark>, usize)> {
    let is_untailed = words.len() > 3 || words.last()?.length() > 4;
    let is_whole = words.len() > 1 && words.iter().map(|word| word.length()).sum::<usize>() == 81;
    let marks = (is_untailed && is_whole).then(|| words.iter().flat_map(|word| word.marks()))?;
    let marks: Vec<Mark> = marks.collect();
    let is_cell = |mark: &Mark| mark.symbol.is_ascii_digit() || mark.symbol == '.';
    marks.iter().all(is_cell).then_some((marks, words.len()))
}

/// The cells as one word, and the number of words up to its end.
fn one_word(words: &[Word]) -> Option<(Vec<Mark>, usize)> {
    let long = words
        .iter()
        .position(|&word| word.length() > LONGEST_ROW && is_cells(word));
    // Sixteen cells with nothing beside them may as well be a row of a 16x16 grid.
    let is_small = |word: &Word| word.length() == 16 && is_cells(*word);
    let small = || {
        let is_tailed = words.len() > 1 && !words.iter().all(is_small) || words.len() == 2;
        words.iter().position(is_small).filter(|_| is_tailed)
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
    let marks: Vec<Mark> = word.marks().collect();
    [0, marks.len() / 2]
        .into_iter()
        .any(|start| symbols::layout(&marks[start..]).is_ok())
}

/// The cells with separators between them, singly or in equal groups.
fn spaced(words: &[Word]) -> Option<(Vec<Mark>, usize)> {
    let numbers: Vec<Mark> = words.iter().map_while(|word| word.cell()).collect();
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
    let is_tailed = marks.len() == 16 && words[end..].iter().any(|word| is_rules_key(word.text));
    let is_puzzle = end > 1 && (marks.len() > LONGEST_ROW || is_tailed);
    (is_puzzle && plain * 10 >= marks.len() * 4 && !is_drawn).then_some((marks, end))
}

fn is_rules_key(word: &str) -> bool {
    word.eq_ignore_ascii_case("rules") || word.eq_ignore_ascii_case("rule")
}

/// `rules=diagonal,color` gives its list.
fn rules_field(input: &str) -> Parsed<'_, &str> {
    let key = (
        alt((tag_no_case("rules"), tag_no_case("rule"))),
        space0,
        char('='),
        space0,
    );
    let list = separated_list1(
        (char(','), space0),
        take_till(|c| c == ',' || words::is_space(c)),
    );
    preceded(key, recognize(list)).parse(input)
}

/// Adds the regions, solution, rules and level that follow the cells. The rest are notes.
fn with_tail(mut draft: Draft, line: Line, tail: &[Word]) -> Result<Draft, Located> {
    const LEVELS: [&str; 6] = ["beginner", "easy", "medium", "hard", "expert", "extreme"];
    let cells = draft.givens.cells().len();
    for (index, word) in tail.iter().enumerate() {
        if let Ok((_, list)) = rules_field(&line.text[word.start..]) {
            let span = Word::within(line.text, list).span();
            let set = variants::rule_set(list).map_err(|error| line.blame(error, span))?;
            draft.set = draft.set.union(set);
        } else if LEVELS
            .iter()
            .any(|level| word.text.eq_ignore_ascii_case(level))
        {
            draft.about.offer(Key::Level, word.text);
        } else if word.text.len() >= (cells * 3 / 4).max(15) && is_second_grid(*word, cells) {
            add_second_grid(&mut draft, line, &word.marks().collect::<Vec<_>>())?;
        } else if index == 0 && is_in_groups(tail, cells) {
            let groups = tail.iter().take(cells / word.length());
            add_second_grid(
                &mut draft,
                line,
                &groups.flat_map(|w| w.marks()).collect::<Vec<_>>(),
            )?;
        }
    }
    Ok(draft.on_line(line.number))
}

fn is_second_grid(word: Word, cells: usize) -> bool {
    let distinct = |marks: Vec<char>| {
        (0..marks.len())
            .filter(|&at| !marks[..at].contains(&marks[at]))
            .count()
    };
    let symbols = || word.marks().take(cells).map(|mark| mark.symbol).collect();
    // A long word or a hash has more letters than a grid has digits or regions.
    word.length() == cells && cells > 16 || distinct(symbols()) <= cells.isqrt() + 2
}

/// Whether the words begin with a grid's worth of equal groups.
fn is_in_groups(words: &[Word], cells: usize) -> bool {
    let length = words[0].length();
    let groups = words
        .iter()
        .take_while(|word| word.length() == length)
        .count();
    cells.is_multiple_of(length) && groups * length >= cells
}

/// A second grid on the line gives the regions or the solution of the first.
fn add_second_grid(draft: &mut Draft, line: Line, marks: &[Mark]) -> Result<(), Located> {
    let (count, cells) = (marks.len(), draft.givens.cells().len());
    let blame = |error| line.blame(error, marks[0].span.start..marks[count - 1].span.end);
    if count != cells {
        let message = format!("this has {count} symbols, and the puzzle has {cells} cells");
        return Err(blame(
            Error::new(message).hint("regions or a solution give every cell"),
        ));
    }
    if draft.regions.is_none() && symbols::is_layout(marks) {
        draft.regions = Some(symbols::layout(marks).map_err(|fault| fault.in_line(line, marks))?);
        return Ok(());
    }
    let grid = symbols::grid(marks, true).map_err(|fault| fault.in_line(line, marks))?;
    if !grid.is_full() || draft.solution.is_some() {
        return Err(blame(
            Error::new("this second grid is neither regions nor a solution")
                .hint("put each puzzle on a line of its own"),
        ));
    }
    draft.solution = Some(grid);
    Ok(())
}

/// The rules that regions do not show, as a field.
pub(super) fn rules_note(puzzle: &Puzzle) -> Option<String> {
    let set = puzzle.rules().set().without(Rule::Kikagaku);
    (!set.is_empty()).then(|| format!("rules={set}"))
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
    let fields = [symbols::labels(puzzle), rules_note(puzzle)]
        .into_iter()
        .flatten();
    fields.fold(symbols::spelled(puzzle.givens()), |line, field| {
        line + " " + &field
    })
}

/// Reads one line of the line format.
pub fn parse_line(text: &str) -> Result<Puzzle> {
    let line = Line { number: 1, text };
    let draft = usual(line).unwrap_or_else(|| Cells::demand(line).read(true));
    let entry = draft
        .map_err(|located| located.error)?
        .into_entry(Default::default())?;
    Ok(entry.puzzle)
}
