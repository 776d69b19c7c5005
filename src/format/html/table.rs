//! Which tables hold grids, and what their cells say.

use super::NumberedLines;
use super::page::{HtmlItem, TableCell, TableRow};
use crate::format::words::{self, UNREADABLE, Word};
use crate::model::Shape;

type HtmlRows<'a> = Vec<(usize, Vec<&'a TableCell>)>;

/// The table as a spreadsheet would copy it, if it is meant as one or more grids.
pub(super) fn sheet(table: &[TableRow]) -> Option<NumberedLines> {
    let plain = || {
        (table
            .iter()
            .map(|row| (row.line, row.cells.iter().collect())))
        .collect()
    };
    let rows = of_boxes(table).unwrap_or_else(plain);
    if rows.len() < 4 {
        return None;
    }
    // Where some digits cannot be changed, the others are a player's. Labels do not count.
    let is_digit = |text: String| text.parse::<u8>().is_ok_and(|digit| digit > 0);
    let mut inner = rows[1..].iter().flat_map(|(_, cells)| &cells[1..]);
    let has_fixed = inner.any(|cell| is_digit(said(&cell.items, false)));
    let fields = |cells: &[&TableCell]| -> Vec<String> {
        let spread = |cell: &&TableCell| {
            let blanks = std::iter::repeat_n(String::new(), cell.columns - 1);
            [said(&cell.items, !has_fixed)].into_iter().chain(blanks)
        };
        cells.iter().flat_map(spread).collect()
    };
    let sheet: Vec<Vec<String>> = rows.iter().map(|(_, cells)| fields(cells)).collect();
    let lines = (rows.iter().zip(&sheet)).map(|((line, _), fields)| (*line, fields.join("\t")));
    holds_grids(&sheet).then(|| lines.collect())
}

/// The rows of a grid that is a table of boxes, each of them a table of cells.
fn of_boxes(table: &[TableRow]) -> Option<HtmlRows<'_>> {
    fn inner(cell: &TableCell) -> Option<&[TableRow]> {
        cell.items.iter().find_map(|item| match item {
            HtmlItem::Table(rows) => Some(&rows[..]),
            _ => None,
        })
    }
    let (width, height) = (table.len(), table.first()?.cells.len());
    Shape::new(width * height).ok()?;
    let mut rows = HtmlRows::new();
    for band in table {
        let boxes: Vec<&[TableRow]> = band.cells.iter().map(inner).collect::<Option<_>>()?;
        let is_box = |rows: &&[TableRow]| {
            rows.len() == height && rows.iter().all(|row| row.cells.len() == width)
        };
        if !boxes.iter().all(is_box) {
            return None;
        }
        let cells = |at: usize| boxes.iter().flat_map(|rows| &rows[at].cells).collect();
        rows.extend((0..height).map(|at| (boxes[0][at].line, cells(at))));
    }
    Some(rows)
}

/// The text of a cell, on one line.
fn said(items: &[HtmlItem], takes_entries: bool) -> String {
    let part = |item: &HtmlItem| match item {
        HtmlItem::Text(_, text) => text.clone(),
        HtmlItem::Input { value, is_fixed } if *is_fixed || takes_entries => value.clone(),
        HtmlItem::Input { .. } => String::new(),
        HtmlItem::LineBreak | HtmlItem::Block => " ".into(),
        HtmlItem::Table(rows) => {
            let cells = rows.iter().flat_map(|row| &row.cells);
            let texts: Vec<String> = cells.map(|cell| said(&cell.items, takes_entries)).collect();
            match (texts.len(), texts.join(" ")) {
                // Pencil marks, of which even a single one is no given.
                (2.., text) if !text.trim().is_empty() => format!("({text})"),
                (_, text) => text,
            }
        }
    };
    let text: String = items.iter().map(part).collect();
    let words: Vec<&str> = (text.split(words::is_space).filter(|word| !word.is_empty())).collect();
    words.join(" ")
}

/// Whether fields are meant as grids, be they right or not, and not as a calendar or a score.
fn holds_grids(sheet: &[Vec<String>]) -> bool {
    let fields = || sheet.iter().flatten();
    let filled = || fields().filter(|field| !field.is_empty());
    let symbols = || filled().filter_map(|field| Some(Word::within(field, field).cell()?.symbol));
    let high = symbols().filter(|&symbol| symbol == UNREADABLE).count();
    let digits = (symbols().filter(|&c| c.is_ascii_alphanumeric() && c != '0')).count();
    let (all, texts) = (fields().count(), filled().count() - symbols().count());
    let width = sheet.iter().map(Vec::len).max().unwrap_or(0);
    let is_square = sheet.len() == width && (4..=17).contains(&width);
    let has_no_words = || !filled().any(|field| field.contains(char::is_alphabetic));
    let is_mostly_cells = texts < digits && high * 4 <= digits;
    width >= 4
        && digits > 0
        && (is_mostly_cells && (is_square || digits * 4 <= all * 3)
            || is_square && width == 9 && has_no_words())
}
