//! A user's text, made ready for a typesetter: what it cannot print is replaced, and each line that
//! has right-to-left letters is told its direction.

use unicode_bidi::{BidiClass, bidi_class};

pub(super) const LEFT_TO_RIGHT_MARK: char = '\u{200E}';
pub(super) const RIGHT_TO_LEFT_MARK: char = '\u{200F}';
/// What stands between an isolate and its end keeps its order, and leaves its neighbours theirs.
const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
const RIGHT_TO_LEFT_ISOLATE: char = '\u{2067}';
const END_OF_ISOLATE: char = '\u{2069}';

/// What can stand between the digits of one date, time, size or telephone number.
const NUMBER_JOINERS: &str = "-–−/.,:×x \u{A0}\u{202F}";

/// Noto Sans gives a tab no width, and has only the plain hyphen.
pub(super) fn printable(text: &str) -> String {
    let printable = |character| match character {
        '\t' => ' ',
        '\u{2010}' | '\u{2011}' => '-',
        other => other,
    };
    text.chars().map(printable).collect()
}

/// Whether a character only guides the order of a line, or where it breaks.
pub(super) fn is_guide(character: char) -> bool {
    matches!(
        character,
        '\u{AD}' | '\u{200B}' | '\u{2060}' | LEFT_TO_RIGHT_MARK | RIGHT_TO_LEFT_MARK | '\u{2066}'
            ..='\u{2069}'
    )
}

/// Whether a letter runs from right to left; nothing for digits, spaces and signs.
fn direction(character: char) -> Option<bool> {
    match bidi_class(character) {
        BidiClass::L => Some(false),
        BidiClass::R | BidiClass::AL => Some(true),
        _ => None,
    }
}

pub(super) fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(|it| direction(it) == Some(true))
}

/// Whether its first letter or most of its words run from right to left. A mark at its start
/// settles it.
pub(super) fn is_right_to_left(text: &str) -> bool {
    let first = |word: &str| word.chars().find_map(direction);
    let words: Vec<bool> = text.split_whitespace().filter_map(first).collect();
    let backward = words.iter().filter(|&&it| it).count();
    !text.starts_with(LEFT_TO_RIGHT_MARK)
        && (words.first() == Some(&true) || 2 * backward > words.len())
}

/// The text with each line that has right-to-left letters in an isolate of its own direction, so
/// that a template can put it beside anything. `is-rtl` of `common.typ` looks for that isolate.
pub(super) fn isolated(text: &str) -> String {
    let isolate = |line: &str| {
        let words = line.trim();
        if !has_right_to_left(words) {
            return line.to_owned();
        }
        let is_backward = is_right_to_left(words);
        let start = match is_backward {
            true => RIGHT_TO_LEFT_ISOLATE,
            false => LEFT_TO_RIGHT_ISOLATE,
        };
        let inside = with_numbers_in_order(words, is_backward);
        line.replacen(words, &format!("{start}{inside}{END_OF_ISOLATE}"), 1)
    };
    text.split_inclusive('\n').map(isolate).collect()
}

/// After a right-to-left letter, Unicode's rules turn `2027-03-31` into `31-03-2027`, and
/// `31 March` into `March 31`.
fn with_numbers_in_order(line: &str, mut is_backward: bool) -> String {
    let (mut ordered, mut rest) = (String::new(), line);
    while let Some(first) = rest.chars().next() {
        let length = if is_backward { number_length(rest) } else { 0 };
        let (piece, after) = rest.split_at(length.max(first.len_utf8()));
        let next = after.trim_start_matches([' ', '\u{A0}']).chars().next();
        if length == 0 {
            is_backward = direction(first).unwrap_or(is_backward);
            ordered += piece;
        } else if next.and_then(direction) == Some(false) {
            ordered += &format!("{LEFT_TO_RIGHT_MARK}{piece}");
        } else if piece.bytes().all(|byte| byte.is_ascii_digit()) {
            ordered += piece;
        } else {
            ordered += &format!("{LEFT_TO_RIGHT_ISOLATE}{piece}{END_OF_ISOLATE}");
        }
        rest = after;
    }
    ordered
}

/// The bytes of the number that a text starts with, with its signs; zero if there is none.
fn number_length(text: &str) -> usize {
    fn after_digits(text: &str) -> Option<&str> {
        Some(text.trim_start_matches(|it: char| it.is_ascii_digit()))
            .filter(|rest| rest.len() < text.len())
    }
    let unsigned = text.strip_prefix(['+', '#', '$', '€', '£']);
    let Some(mut rest) = after_digits(unsigned.unwrap_or(text)) else {
        return 0;
    };
    let is_joiner = |it| NUMBER_JOINERS.contains(it);
    while let Some(further) = rest.strip_prefix(is_joiner).and_then(after_digits) {
        rest = further;
    }
    text.len() - rest.strip_prefix('%').unwrap_or(rest).len()
}

#[cfg(test)]
mod tests {
    use unicode_bidi::{BidiInfo, Level};

    use super::*;

    /// The characters from left to right on a left-to-right page, with `R` for each Arabic letter.
    fn seen(text: &str, after: &str) -> String {
        let text = isolated(&text.replace('R', "ب")) + after;
        let order = BidiInfo::new(&text, Some(Level::ltr()));
        let line = order.reorder_line(&order.paragraphs[0], 0..text.len());
        line.replace(is_guide, "").replace('ب', "R")
    }

    #[test]
    fn numbers_and_latin_words_keep_their_order() {
        for (typed, printed) in [
            ("R RR 2027-03-31.", ".2027-03-31 RR R"),
            ("2027-03-31 R", "R 2027-03-31"),
            ("R RR 31 March 2027 RRR", "RRR 31 March 2027 RR R"),
            ("R +971 4 123 4567", "+971 4 123 4567 R"),
            ("R ISBN 978-1-23 RR", "RR ISBN 978-1-23 R"),
            ("R 1, 2 RR", "RR 2 ,1 R"),
            ("Printed by R RR 2027-03-31.", "Printed by RR R 2027-03-31."),
            ("Sudoku R RR.", ".RR R Sudoku"),
        ] {
            assert_eq!(seen(typed, ""), printed);
        }
    }

    #[test]
    fn a_page_number_stays_on_its_side() {
        assert_eq!(seen("R RR", " 12"), "RR R 12");
    }

    #[test]
    fn other_lines_are_left_alone() {
        assert_eq!(
            isolated("2027-03-31 é\n ب \n"),
            "2027-03-31 é\n \u{2067}ب\u{2069} \n"
        );
    }
}
