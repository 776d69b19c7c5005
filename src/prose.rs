//! English for messages. The words of books and pages are data, in `templates/words`.

use std::fmt::Display;

/// `1 page`, `2 pages`, `2 passes`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with(['s', 'x']) => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

/// `a`, `a and b`, `a, b and c`, with `last_word` for `and`.
pub(crate) fn listed(items: impl IntoIterator<Item: Display>, last_word: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [most @ .., last] if !most.is_empty() => format!("{} {last_word} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// `page 4`, or `pages 4-9, 12`, for ascending numbers.
pub(crate) fn spans(noun: &str, ascending: impl IntoIterator<Item = usize>) -> String {
    let mut numbers: Vec<usize> = ascending.into_iter().collect();
    numbers.dedup();
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    let ending = if numbers.len() == 1 { "" } else { "s" };
    format!("{noun}{ending} {}", runs.collect::<Vec<_>>().join(", "))
}

/// The text with a capital first letter.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_lists_read_as_english() {
        assert_eq!(counted(1, "pass") + &counted(0, "pass"), "1 pass0 passes");
        assert_eq!(listed([1], "or"), "1");
        assert_eq!(listed([1, 2, 3], "or"), "1, 2 or 3");
        assert_eq!(capitalised("état"), "État");
    }
}
