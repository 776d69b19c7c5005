//! What must hold for any bytes: no panic, no silence, and what is read can be written and read.

use sudoku_press::format::{self, Format, ReadOptions};
use sudoku_press::model::Entry;

/// Reads `bytes` by content, or as the one of `formats` that their last byte picks.
pub fn check(bytes: &[u8], formats: &[Format]) {
    let mut options = ReadOptions::default();
    options.format = (bytes.last()).and_then(|&pick| formats.get(usize::from(pick) % 16).copied());
    let items: Vec<_> = format::read("file", bytes, &options).collect();
    assert!(!items.is_empty(), "neither a puzzle nor an error");
    for error in items.iter().filter_map(|item| item.as_ref().err()) {
        assert!(error.to_string().starts_with("file"), "no place: {error}");
    }
    if let Some(entry) = items.iter().flatten().next() {
        reads_back(entry, Format::ALL[bytes.len() % Format::ALL.len()]);
    }
}

fn reads_back(entry: &Entry, format: Format) {
    let Ok(text) = format::write(format, std::slice::from_ref(entry)) else {
        return;
    };
    let mut options = ReadOptions::default();
    options.format = Some(format);
    let again = format::read("again", text.as_bytes(), &options).map(|item| item.map(|e| e.puzzle));
    assert_eq!(
        again.collect::<Vec<_>>(),
        [Ok(entry.puzzle.clone())],
        "{text}"
    );
}
