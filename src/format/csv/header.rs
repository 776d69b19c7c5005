//! The head of a table, which says what each column holds.

use csv::StringRecord;

use super::{DELIMITERS, builder};
use crate::Result;
use crate::format::draft::FactKey;
use crate::format::line::has_puzzle;
use crate::format::rule_names;
use crate::model::Rule;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::format) enum Column {
    Puzzle,
    Regions,
    Rules,
    Solution,
    About(FactKey),
    /// Labels and sums, as in a line.
    Cages,
    /// A type or a category, which may be the name of a rule.
    Kind,
    Other,
}

impl Column {
    pub(in crate::format) fn named(head: &str) -> Self {
        let name = head.trim().to_ascii_lowercase();
        match name.trim_end_matches('s') {
            "puzzle" | "quiz" | "quizze" | "sudoku" | "question" | "problem" | "grid" | "board"
            | "given" => Self::Puzzle,
            "region" | "layout" => Self::Regions,
            "rule" | "variant" => Self::Rules,
            "solution" | "answer" | "solved" => Self::Solution,
            "cage" => Self::Cages,
            _ if rule_names::is_kind_key(&name) || name == "category" => Self::Kind,
            _ => FactKey::named(&name).map_or(Self::Other, Self::About),
        }
    }
}

/// The head of a table.
#[derive(Debug, Clone)]
pub(in crate::format) struct Header {
    pub(super) delimiter: char,
    pub(super) columns: Vec<Column>,
    /// The columns that a rule heads, which say whether it holds.
    pub(super) flags: Vec<(usize, Result<Rule>)>,
}

/// The fields of one line.
fn fields(line: &str, delimiter: char) -> StringRecord {
    let record = builder(delimiter)
        .from_reader(line.as_bytes())
        .into_records()
        .next();
    record.and_then(Result::ok).unwrap_or_default()
}

impl Header {
    /// The header that a line is, given the first record, which has a puzzle in it.
    pub(in crate::format) fn of(line: &str, record: &str) -> Option<Self> {
        let header = |delimiter: char| {
            let mut columns: Vec<Column> =
                fields(line, delimiter).iter().map(Column::named).collect();
            let record = fields(record, delimiter);
            // `puzzle` may head a number and `givens` a count: the cells are in the longest.
            let length = |&index: &usize| record.get(index).map_or(0, str::len).min(16);
            let named = (0..columns.len()).filter(|&index| columns[index] == Column::Puzzle);
            let unnamed = (0..columns.len())
                .filter(|index| columns[*index] == Column::Other && length(index) == 16);
            let puzzle = named.rev().max_by_key(length).or_else(|| unnamed.min())?;
            let known = columns
                .iter()
                .filter(|&&column| !matches!(column, Column::Other | Column::Kind))
                .count();
            let is_named = columns[puzzle] == Column::Puzzle;
            let is_table = if is_named {
                length(&puzzle) == 16 || known > 1 && length(&puzzle) > 2
            } else {
                known > 0 && has_puzzle(&record[puzzle])
            };
            columns
                .iter_mut()
                .filter(|column| **column == Column::Puzzle)
                .for_each(|column| *column = Column::Other);
            columns[puzzle] = Column::Puzzle;
            let flags = (fields(line, delimiter).iter().enumerate())
                .filter_map(|(index, head)| Some((index, rule_names::of_key(head)?)))
                .collect();
            (is_table && columns.len() > 1).then_some(Self {
                delimiter,
                columns,
                flags,
            })
        };
        DELIMITERS
            .into_iter()
            .filter(|&delimiter| line.contains(delimiter))
            .find_map(header)
    }
}
