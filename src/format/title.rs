//! Which lines of prose can be a title.

use super::{labels, words};

pub(super) fn is_markup(text: &str) -> bool {
    text.starts_with(['\\', '<', '`']) || text.to_ascii_lowercase().contains("code]")
}

/// The line as a title, unless it is a sentence, a greeting or an address.
pub(super) fn title(text: &str) -> Option<&str> {
    const LONGEST: usize = 80;
    let is_label = text.split_whitespace().count() <= 2;
    let text = text.strip_suffix(':').filter(|_| is_label).unwrap_or(text);
    let text = text
        .strip_prefix('"')
        .and_then(|text| text.strip_suffix('"'))
        .unwrap_or(text);
    let is_prose = text.ends_with(['.', ',', ':', '=', '[', ']'])
        || text.contains("://")
        || text.contains(['@', '\t']);
    let is_heads = text.contains([',', ';']) && !text.contains(' ');
    // `1234` may be the number of a puzzle.
    let is_heads =
        is_heads || text.contains(char::is_alphabetic) && labels::are_ruler(&words::words(text));
    let is_figure = !text.contains(char::is_alphabetic) && (text.len() < 4 || text.contains(' '));
    (!is_prose && !is_heads && !is_figure && text.chars().count() <= LONGEST).then_some(text)
}

/// Whether two lines are titles of one series: `Puzzle 1` and `Puzzle 2`, or `Easy` and `Hard`.
pub(super) fn are_alike(first: Option<&str>, second: &str) -> bool {
    let start = |text: &str| {
        text.chars()
            .take_while(|c| c.is_alphabetic())
            .collect::<String>()
    };
    let is_name =
        |text: &str| text.starts_with(char::is_uppercase) && text.split_whitespace().count() <= 3;
    first.is_some_and(|first| start(first) == start(second) || is_name(first) && is_name(second))
}
