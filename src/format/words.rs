//! A line of text as words, and words as the marks in cells.

use std::ops::Range;

use nom::Parser;
use nom::bytes::complete::{take_till1, take_while};
use nom::sequence::preceded;

/// What the nom parsers of this module return. Where they fail, the caller says why.
pub(super) type Parsed<'a, T> = nom::IResult<&'a str, T, ()>;

/// The mark for something that stands in a cell and is no symbol, such as the number 17.
pub(super) const UNREADABLE: char = char::REPLACEMENT_CHARACTER;

/// What stands in one cell, and the bytes of its line that it takes.
#[derive(Debug, Clone)]
pub(super) struct CellText {
    /// Numbers above 9 are letters here, and look-alikes of ASCII are ASCII.
    pub(super) symbol: char,
    pub(super) span: Range<usize>,
}

/// The text between separators.
#[derive(Debug, Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    pub(super) start: usize,
}

impl<'a> Word<'a> {
    /// A part of `line`, without the white space around it.
    pub(super) fn within(line: &'a str, part: &'a str) -> Self {
        let text = part.trim();
        let start = nom::Offset::offset(line, text);
        Self { text, start }
    }

    pub(super) fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// A mark for each character. Word processors turn three dots into one character.
    pub(super) fn marks(self) -> impl Iterator<Item = CellText> + use<'a> {
        self.text.char_indices().flat_map(move |(at, c)| {
            let mark = CellText {
                symbol: plain(c),
                span: self.start + at..self.start + at + c.len_utf8(),
            };
            std::iter::repeat_n(mark, if c == '…' { 3 } else { 1 })
        })
    }

    pub(super) fn length(self) -> usize {
        if self.text.is_ascii() {
            self.text.len()
        } else {
            self.marks().count()
        }
    }

    /// Whether it is what a program prints for an empty cell in a list of numbers.
    pub(super) fn is_no_value(self) -> bool {
        matches!(self.text, "-1" | "-1.0" | "None" | "null" | "NaN" | "nan")
    }

    /// The word as one cell, if it can be one: nothing, a character, or a number.
    pub(super) fn cell(self) -> Option<CellText> {
        let mut characters = self.text.chars();
        let symbol = match (characters.next(), characters.next()) {
            (None, _) => '.',
            (Some(c), None) => plain(c),
            _ if matches!(self.text, "--" | ".." | "__") || self.is_no_value() => '.',
            _ => number(self.text)?,
        };
        let span = self.span();
        Some(CellText { symbol, span })
    }
}

/// The cells in a list of numbers, if it has `-1` or its like for an empty one.
pub(super) fn listed_cells(words: &[Word]) -> Option<Vec<CellText>> {
    // `-1 -- 23 4-` is a row in groups, with dashes for its empty cells.
    let cell =
        |word: &Word| (word.cell()).filter(|mark| mark.symbol != UNREADABLE && word.text != "--");
    let is_list = words.len() >= 4 && words.iter().any(|word| word.is_no_value());
    is_list.then(|| words.iter().map(cell).collect())?
}

/// Whether a word is one of our levels.
pub(super) fn is_level(word: &str) -> bool {
    let levels = ["beginner", "easy", "medium", "hard", "expert", "extreme"];
    levels.iter().any(|level| word.eq_ignore_ascii_case(level))
}

/// The symbol for a number of one or two digits, which a data tool may have written as `5.0`.
fn number(text: &str) -> Option<char> {
    let digits = text.strip_suffix(".0").unwrap_or(text);
    if digits.len() > 2 || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let symbol = char::from_digit(digits.parse().ok()?, 17);
    Some(symbol.map_or(UNREADABLE, |symbol| symbol.to_ascii_uppercase()))
}

/// The ASCII character that one from a word processor or an East Asian keyboard stands for.
fn plain(c: char) -> char {
    match c {
        '·' | '•' | '∙' | '⋅' | '…' | '．' | '・' | '□' => '.',
        '‐' | '–' | '—' | '−' => '-',
        '０'..='９' => char::from(b'0' + (c as u32 - '０' as u32) as u8),
        _ => c,
    }
}

/// Whether a mark means an empty cell in every file. `0` and `x` can be symbols too.
pub(super) fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '_' | '*' | '-')
}

/// Whether a mark is a digit or may be an empty cell.
pub(super) fn is_plain(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol) || matches!(symbol, 'x' | 'X')
}

/// Whether a character draws an upright line.
pub(super) fn is_bar(c: char) -> bool {
    matches!(
        c,
        '|' | '!' | '¦' | '│' | '┃' | '║' | '┆' | '┊' | '╎' | '｜'
    )
}

/// Whether a character cannot be seen. The mark of DOS for the end of a file is among them.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

fn is_separator(c: char) -> bool {
    match c {
        '0'..='9' | '.' => false,
        ',' | ';' | ':' | '/' | '=' | '>' | '"' | '\'' | '`' | '“' | '”' => true,
        '(' | ')' | '[' | ']' | '{' | '}' => true,
        _ => is_bar(c) || is_space(c),
    }
}

/// The words of a line.
pub(super) fn words(line: &str) -> Vec<Word<'_>> {
    fn word(input: &str) -> Parsed<'_, &str> {
        preceded(take_while(is_separator), take_till1(is_separator)).parse(input)
    }
    let found = nom::combinator::iterator(line, word);
    found.map(|text| Word::within(line, text)).collect()
}

/// The line without a note at its end.
pub(super) fn before_note(line: &str) -> &str {
    let starts_note = |&(at, _): &(usize, &str)| line[..at].ends_with(is_space);
    let hash = line.match_indices(['#', '%']).find(starts_note);
    let slashes = line.match_indices("//").find(starts_note);
    let end = hash.into_iter().chain(slashes).map(|(at, _)| at).min();
    &line[..end.unwrap_or(line.len())]
}

/// The line without its margins, a mail's quoting, or the empty fields of a spreadsheet.
pub(super) fn trimmed(line: &str) -> &str {
    let line = line.trim_start_matches(|c| is_space(c) || c == '>' || c == ',');
    let line = line.trim_end_matches(is_space);
    // One comma may be prose; more are fields.
    if line.ends_with(",,") || line.ends_with(";;") {
        return line.trim_end_matches([',', ';', ' ']);
    }
    line
}
