//! A line that may be a row of a grid, or of its frame.

use crate::format::line::LONGEST_ROW;
use crate::format::source::Line;
use crate::format::words::{self, CellText, Word};
use crate::model::Shape;

/// What the marks of a row are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum RowKind {
    Digits,
    /// Region labels, or a word.
    Letters,
    /// Several candidates in a cell.
    Pencil,
    /// This character all along: an empty row in some files, a border in others.
    Dashes(char),
}

#[derive(Debug, Clone)]
pub(super) struct TextRow {
    number: usize,
    text: String,
    pub(super) marks: Vec<CellText>,
    pub(super) kind: RowKind,
    /// Whether its digits are written as numbers, which leave no doubt of the alphabet.
    pub(super) has_numbers: bool,
    /// Whether a blank line comes before it.
    pub(super) follows_gap: bool,
    /// The border that is drawn above it.
    pub(super) border: Option<String>,
}

impl TextRow {
    /// The row in a line, unless it is plainly prose.
    pub(super) fn read(line: Line) -> Option<Self> {
        let text = words::before_note(line.text);
        let words = words::words(text);
        let row = |marks: Vec<CellText>, kind| Self {
            number: line.number,
            text: line.text.to_owned(),
            has_numbers: marks
                .iter()
                .any(|mark| mark.symbol.is_ascii_uppercase() && mark.span.len() > 1),
            marks,
            kind,
            follows_gap: false,
            border: None,
        };
        if let Some(marks) = between_bars(text) {
            let kind = if words.is_empty() {
                RowKind::Dashes(' ')
            } else {
                kind_of(&marks)
            };
            return (3..=LONGEST_ROW)
                .contains(&marks.len())
                .then(|| row(marks, kind));
        }
        if let Some(marks) = candidates(&words) {
            return Some(row(marks, RowKind::Pencil));
        }
        let marks = (words::listed_cells(&words).filter(|marks| marks.len() <= LONGEST_ROW))
            .or_else(|| numbers(&words))
            .or_else(|| characters(&words))?;
        let kind = kind_of(&marks);
        Some(row(marks, kind))
    }

    pub(super) fn line(&self) -> Line<'_> {
        Line {
            number: self.number,
            text: &self.text,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.marks.len()
    }

    pub(super) fn symbols(&self) -> impl Iterator<Item = char> + Clone {
        self.marks.iter().map(|mark| mark.symbol)
    }

    /// Its width, unless it is rather a word or a title.
    pub(super) fn width_in_digits(&self) -> Option<usize> {
        Some(self.len()).filter(|&width| self.kind != RowKind::Letters && self.fits(width))
    }

    /// Whether it has the width of the grid, and is no title such as `No-000123`.
    pub(super) fn fits(&self, size: usize) -> bool {
        let has_letters = || self.symbols().any(|symbol| !words::is_plain(symbol));
        let has_digits = || self.symbols().any(|symbol| ('1'..='9').contains(&symbol));
        self.len() == size && (size > 9 || !(has_letters() && has_digits()))
    }
}

/// Whether a line is drawn and holds no cell. A line of one repeated mark may yet be an empty row.
pub(super) fn is_border(text: &str) -> bool {
    !text.chars().any(char::is_alphanumeric)
}

fn kind_of(marks: &[CellText]) -> RowKind {
    let symbols = || marks.iter().map(|mark| mark.symbol);
    let letters = symbols()
        .filter(|&c| c.is_alphabetic() && !words::is_plain(c))
        .count();
    let has_digits = symbols().any(|symbol| symbol.is_ascii_digit());
    match symbols().next() {
        Some(first @ ('-' | '_' | '*')) if symbols().all(|other| other == first) => {
            RowKind::Dashes(first)
        }
        // The digits of the large grids are letters too.
        _ if marks.len() > 10 || symbols().any(|symbol| symbol == '.') => RowKind::Digits,
        _ if letters * 2 > marks.len() || letters > 0 && !has_digits => RowKind::Letters,
        _ => RowKind::Digits,
    }
}

/// A row in which spaces are the empty cells: `|2|5| |…` or `| 5 3   |   7   |…`.
pub(super) fn between_bars(text: &str) -> Option<Vec<CellText>> {
    // LaTeX's `sudoku` environment ends each row with a dot.
    let text = text
        .trim_end()
        .strip_suffix('.')
        .filter(|rest| rest.trim_end().ends_with('|') && words::trimmed(rest).starts_with('|'))
        .unwrap_or(text);
    let parts: Vec<&str> = text.split(words::is_bar).collect();
    let [before, inner @ .., after] = &parts[..] else {
        return None;
    };
    let cells = cell_by_cell(text, inner).or_else(|| box_by_box(text, inner))?;
    let outside = |part: &str| {
        let part = Word::within(text, words::trimmed(&text[Word::within(text, part).span()]));
        if part.text.is_empty() {
            Some(None)
        } else {
            part.cell().map(Some)
        }
    };
    Some(
        outside(before)?
            .into_iter()
            .chain(cells)
            .chain(outside(after)?)
            .collect(),
    )
}

fn cell_by_cell(text: &str, parts: &[&str]) -> Option<Vec<CellText>> {
    let has_spaces = parts
        .iter()
        .any(|part| !part.is_empty() && part.trim().is_empty());
    // Two bars with nothing between are the side of a box, unless empty cells are written so.
    let keeps_all = !has_spaces && Shape::new(parts.len()).is_ok();
    let cells = parts.iter().filter(|part| keeps_all || !part.is_empty());
    let is_one_cell = |word: &Word| parts.len() > 9 || word.length() <= 1;
    let cell = |part: &&str| Some(Word::within(text, part)).filter(is_one_cell)?.cell();
    cells
        .map(cell)
        .collect::<Option<Vec<_>>>()
        .filter(|cells| cells.len() >= 4)
}

fn box_by_box(text: &str, parts: &[&str]) -> Option<Vec<CellText>> {
    let width = parts.first()?.len();
    let is_plain =
        |part: &&str| part.len() == width && part.is_ascii() && !part.contains(['.', '0', '-']);
    let spacing = |shape: &Shape| match shape.box_width() {
        _ if shape.box_height() != parts.len() || !parts.iter().all(is_plain) => None,
        cells if width == 2 * cells + 1 => Some(2),
        cells if width == cells && parts.len() > 2 => Some(1),
        _ => None,
    };
    let step = Shape::ALL.iter().find_map(spacing)?;
    let places = parts
        .iter()
        .flat_map(|part| (0..width).map(move |at| (at, &part[at..=at])));
    let (cells, gaps): (Vec<_>, Vec<_>) = places.partition(|(at, _)| at % step == step - 1);
    let cells = cells
        .into_iter()
        .map(|(_, place)| Word::within(text, place).cell());
    gaps.iter()
        .all(|&(_, gap)| gap == " ")
        .then(|| cells.collect())?
}

/// Nine cells of pencil marks, perhaps annotated: `2479- 5 69%`. One with several counts as empty.
fn candidates(words: &[Word]) -> Option<Vec<CellText>> {
    let cell = |word: &Word| {
        let digits: Vec<char> = word.text.chars().filter(char::is_ascii_digit).collect();
        let is_list = digits.is_sorted_by(|a, b| a < b) && !word.text.contains(['0', '.']);
        let symbol = if digits.len() > 1 {
            '.'
        } else {
            *digits.first()?
        };
        let span = word.span();
        (is_list && word.length() <= digits.len() + 3).then_some(CellText { symbol, span })
    };
    let marks: Vec<CellText> = words.iter().map(cell).collect::<Option<_>>()?;
    (marks.len() == 9 && marks.iter().any(|mark| mark.symbol == '.')).then_some(marks)
}

/// The row of a large grid as numbers with separators.
fn numbers(words: &[Word]) -> Option<Vec<CellText>> {
    let cells = (11..=LONGEST_ROW)
        .contains(&words.len())
        .then(|| words.iter().map(|word| word.cell()));
    cells?.collect()
}

/// A character a cell, if that is likelier than words.
fn characters(words: &[Word]) -> Option<Vec<CellText>> {
    let marks: Vec<CellText> = words
        .iter()
        .flat_map(|word| word.marks())
        .take(LONGEST_ROW + 1)
        .collect();
    let count = |test: fn(char) -> bool| marks.iter().filter(|mark| test(mark.symbol)).count();
    let (length, plain, blanks) = (marks.len(), count(words::is_plain), count(words::is_blank));
    let strays = length - blanks - count(|symbol| symbol.is_ascii_alphanumeric());
    let is_even = words
        .windows(2)
        .all(|pair| pair[0].length() == pair[1].length());
    let is_drawn = !marks.iter().any(|mark| mark.symbol.is_alphanumeric());
    let is_row = match marks.first() {
        Some(first) if is_drawn => {
            blanks == length && marks.iter().all(|m| m.symbol == first.symbol)
        }
        _ if plain * 4 >= length * 3 => true,
        _ if is_even && length == 9 && count(char::is_alphabetic) == 0 => true,
        _ if is_even => strays <= 1 || plain * 2 > length,
        _ => length > 10 && blanks >= 3 && strays == 0 && count(char::is_lowercase) == 0,
    };
    (is_row && (3..=LONGEST_ROW).contains(&length)).then_some(marks)
}
