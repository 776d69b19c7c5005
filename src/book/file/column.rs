//! The `[column]` table.

use super::key::allow;
use super::keys::{book, column};
use crate::Result;
use crate::book::column::ColumnFormat;
use crate::book::table::{Table, Written};

#[derive(Debug, Clone)]
pub(in crate::book) struct ColumnDesign {
    /// Whether the book file has the table.
    pub is_described: bool,
    pub width: Written<f64>,
    pub solution_width: Option<Written<f64>>,
    pub format: ColumnFormat,
    pub dpi: u16,
    /// The usual words if there is none, and no words if it is empty.
    pub heading: Option<String>,
    pub credit: Option<String>,
    pub has_date: bool,
    pub has_level: bool,
    pub has_puzzle: bool,
    pub has_rules: bool,
    pub has_previous: bool,
}

impl ColumnDesign {
    pub(super) fn read(book: &Table) -> Result<Self> {
        let own = book::COLUMN.get(book)?;
        let is_described = own.is_some();
        let table = &own.unwrap_or_else(|| Table {
            fields: Vec::new(),
            spot: book.spot_of(book::CHAPTER.name()),
        });
        allow(table, column::ALL)?;
        let design = Self {
            is_described,
            width: Written {
                value: column::WIDTH.value(table)?,
                spot: table.spot_of(column::WIDTH.name()),
            },
            solution_width: column::SOLUTION_WIDTH.written(table)?,
            format: column::FORMAT.value(table)?,
            dpi: column::DPI.value(table)?,
            heading: column::HEADING.get(table)?.flatten(),
            credit: column::CREDIT.get(table)?.flatten(),
            has_date: column::HAS_DATE.value(table)?,
            has_level: column::HAS_LEVEL.value(table)?,
            has_puzzle: column::HAS_PUZZLE.value(table)?,
            has_rules: column::HAS_RULES.value(table)?,
            has_previous: column::HAS_PREVIOUS.value(table)?,
        };
        if !design.has_puzzle && !design.has_previous {
            return Err(table
                .spot_of(column::HAS_PUZZLE.name())
                .error("the column would have no grid")
                .hint("keep the puzzle, or the previous solution"));
        }
        Ok(design)
    }
}
