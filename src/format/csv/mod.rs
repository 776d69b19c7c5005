//! CSV with a header and a puzzle a record.

mod header;
mod table;

use csv::{ReaderBuilder, Writer};

pub(super) use header::{Column, Header};
pub(super) use table::CsvTable;

use super::draft::FactKey;
use super::{clue_fields, symbols};
use crate::model::Entry;

pub(super) const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// A spreadsheet takes a text that begins so for a formula.
pub(crate) const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

fn builder(delimiter: char) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true);
    builder
}

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(FORMULA_SIGNS)
}

/// The text behind an apostrophe, by which a spreadsheet knows it for text.
fn guarded(text: String) -> String {
    if needs_guard(&text) {
        format!("'{text}")
    } else {
        text
    }
}

fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'')
        .filter(|rest| needs_guard(rest))
        .unwrap_or(text)
}

pub(super) const HEADER: &str = "puzzle,regions,rules,solution,title,author,source,level\n";

pub(super) fn write(entry: &Entry) -> String {
    let puzzle = &entry.puzzle;
    let set = puzzle.rules().set().without_regions();
    let fields = [
        Some(symbols::spelled(puzzle.givens())),
        symbols::labels(puzzle),
        (!set.is_empty()).then(|| {
            [vec![set.to_string()], clue_fields::write(puzzle.rules())]
                .concat()
                .join(" ")
        }),
        entry.solution.as_ref().map(symbols::spelled),
    ];
    let texts = FactKey::ALL.map(|key| key.of(entry).map(guarded));
    record(
        fields
            .into_iter()
            .chain(texts)
            .map(Option::unwrap_or_default),
    )
}

pub(super) fn record(fields: impl IntoIterator<Item = String>) -> String {
    let mut writer = Writer::from_writer(Vec::new());
    writer
        .write_record(fields)
        .expect("writing to memory cannot fail");
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("the fields are text")
}
