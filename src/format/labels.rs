//! The labels of rows and columns: `3`, `C`, `r3`, `Row 3:`.

use super::words::{self, UNREADABLE, Word};

const ROW_WORDS: [&str; 10] = [
    "r", "row", "line", "zeile", "reihe", "ligne", "fila", "riga", "linha", "rij",
];
const COLUMN_WORDS: [&str; 3] = ["c", "col", "column"];

/// Whether symbols count up from the start, as the labels of rows and columns do.
pub(super) fn counts_up(symbols: impl Iterator<Item = char> + Clone) -> bool {
    let symbols = symbols.map(|symbol| symbol.to_ascii_uppercase());
    // Many leave out `I`, which looks like a 1.
    let orders = [
        "0123456789ABCDEF",
        "123456789ABCDEFG",
        "ABCDEFGHIJKLMNOP",
        "ABCDEFGHJKLMNOPQ",
    ];
    let count = symbols.clone().count();
    orders
        .iter()
        .any(|order| order.chars().take(count).eq(symbols.clone()))
}

fn is_among(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// The symbol that a label counts with: `3` of `3.` or of `r3`, and `A` of `10`.
fn symbol(word: &str, prefixes: &[&str]) -> Option<char> {
    let text = word.strip_suffix('.').unwrap_or(word);
    let number = text.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_');
    let prefix = text[..text.len() - number.len()].trim_end_matches('_');
    let text = if is_among(prefix, prefixes) && !number.is_empty() {
        number
    } else {
        text
    };
    let mark = Word::within(text, text).cell();
    mark.map(|mark| mark.symbol)
        .filter(char::is_ascii_alphanumeric)
}

/// The symbol of the row label that words begin with, and how many of them it takes.
pub(super) fn of_row(words: &[Word]) -> Option<(char, usize)> {
    let lead = usize::from(is_among(words.first()?.text, &ROW_WORDS));
    Some((symbol(words.get(lead)?.text, &ROW_WORDS)?, lead + 1))
}

/// Whether a field is a row label that cannot be a cell.
pub(super) fn names_row(field: &str) -> bool {
    if !field.contains(char::is_alphabetic) {
        return false;
    }
    let words = words::words(field);
    let is_worded = words.first().is_some_and(|word| word.cell().is_none());
    is_worded && of_row(&words).is_some_and(|(_, count)| count == words.len())
}

/// Whether the words of a line label columns, and do nothing else.
pub(super) fn are_ruler(words: &[Word]) -> bool {
    fn counts(symbols: impl Iterator<Item = char> + Clone) -> bool {
        counts_up(symbols.clone().take(2)) && symbols.clone().nth(3).is_some() && counts_up(symbols)
    }
    counts((words.iter()).map(|word| symbol(word.text, &COLUMN_WORDS).unwrap_or(UNREADABLE)))
        || counts(words.iter().flat_map(|word| word.text.chars()))
}
