//! A grid as a spreadsheet saves or copies it: a field a cell, and empty fields for empty cells.
//!
//! Nothing marks the edge of such a grid. It is read where it fits in exactly one way.

mod tiling;

use tiling::{Placing, tile};

use super::collector::EntryCollector;
use super::csv;
use super::labels::{self, counts_up};
use super::source::{Line, Located};
use super::words::{self, CellText, Word};
use crate::Error;
use crate::model::{Digit, Grid, Shape};

/// A row with this many fields is a whole puzzle, which the reader of lines takes.
const TOO_WIDE: usize = 36;

/// A line whose fields can all be cells.
#[derive(Clone)]
struct FieldRow<'a> {
    line: Line<'a>,
    /// `None` for an empty field.
    cells: Vec<Option<CellText>>,
}

impl<'a> FieldRow<'a> {
    /// No field of such a line needs quoting, but some programs quote every one.
    fn read(line: Line<'a>, delimiter: char) -> Option<Self> {
        let cell = |field: &'a str| {
            let word = Word::within(
                line.text,
                field.trim_matches(|c| words::is_space(c) || "\">".contains(c)),
            );
            if word.text.is_empty() {
                Some(None)
            } else {
                word.cell()
                    .filter(|mark| !words::is_bar(mark.symbol) && !"[]{}".contains(mark.symbol))
                    .map(Some)
            }
        };
        let mut fields = line.text.split(delimiter).peekable();
        fields.next_if(|first| labels::names_row(first) && line.text.contains(delimiter));
        let cells: Vec<_> = fields.map(cell).collect::<Option<_>>()?;
        (cells.len() < TOO_WIDE).then_some(Self { line, cells })
    }

    fn marks(&self) -> impl Iterator<Item = &CellText> + Clone {
        self.cells.iter().flatten()
    }

    fn is_empty(&self) -> bool {
        self.marks().next().is_none()
    }

    fn has(&self, column: usize) -> bool {
        self.cells.get(column).is_some_and(Option::is_some)
    }
}

/// The delimiter, if a line shows empty fields as cells or has numbers such as `5.0`. Other grids
/// with commas or tabs are read as text.
pub(super) fn delimiter(text: &str) -> Option<char> {
    let shows_sheet = |&delimiter: &char| {
        let Some(row) = FieldRow::read(Line { number: 0, text }, delimiter) else {
            return false;
        };
        let (width, filled) = (row.cells.len(), row.marks().count());
        let has_blanks = row
            .marks()
            .any(|mark| mark.symbol == '0' || words::is_blank(mark.symbol));
        let has_hole = row
            .cells
            .chunk_by(|a, b| a.is_some() == b.is_some())
            .filter(|part| part[0].is_some())
            .count()
            > 1;
        let is_part = filled > 0 && filled < width && !has_blanks && Shape::new(width).is_ok();
        width >= 4
            && (has_hole
                || is_part
                || row
                    .marks()
                    .any(|mark| text[mark.span.clone()].ends_with(".0")))
    };
    csv::DELIMITERS[..3].iter().copied().find(shows_sheet)
}

/// The commonest delimiter of a text that the user calls a spreadsheet.
pub(super) fn likeliest_delimiter(text: &str) -> char {
    let delimiters = csv::DELIMITERS[..3].iter().copied();
    delimiters
        .max_by_key(|&delimiter| text.matches(delimiter).count())
        .unwrap_or(',')
}

pub(super) fn read<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    delimiter: char,
    out: &mut EntryCollector,
) {
    let is_skipped = |text: &str| {
        text.trim().is_empty() && !text.contains(delimiter) || text.starts_with("sep=")
    };
    let (mut rows, mut fault, mut is_all) = (Vec::new(), None, true);
    for line in lines.filter(|line| !is_skipped(line.text)) {
        if let Some(row) =
            FieldRow::read(line, delimiter).filter(|row| row.cells.len() > 1 || !rows.is_empty())
        {
            rows.push(row);
        } else if let Some(error) = damaged(line, delimiter) {
            fault.get_or_insert(error);
        } else {
            read_section(std::mem::take(&mut rows), fault.take(), out);
            out.prose(Line {
                text: line.text.trim_matches([delimiter, ' ']),
                ..line
            });
            is_all = false;
        }
    }
    let is_blank_grid = rows
        .iter()
        .all(|row| row.is_empty() && row.cells.len() == rows.len());
    if is_all && fault.is_none() && is_blank_grid && Shape::new(rows.len()).is_ok() {
        let all: Vec<usize> = (0..rows.len()).collect();
        return hand_over(&rows, &all, &all, out);
    }
    read_section(rows, fault, out);
}

/// The error in a line that has several digits as fields, and also a field that is no cell.
fn damaged(line: Line, delimiter: char) -> Option<Located> {
    let fields = line
        .text
        .split(delimiter)
        .map(|field| Word::within(line.text, field.trim_matches([' ', '"'])));
    let (cells, others): (Vec<_>, Vec<_>) = fields
        .filter(|word| !word.text.is_empty())
        .partition(|word| word.cell().is_some());
    // Several digits in one field are pencil marks.
    let has_digits = |word: &Word| {
        word.text.contains([' ', '(']) && word.text.chars().all(|c| "123456789 ()".contains(c))
    };
    let odd = others.first().filter(|odd| {
        cells.len() > others.len()
            || !cells.is_empty() && has_digits(odd)
            || super::line::has_puzzle(line.text)
    })?;
    let error = Error::new("this field is not a digit").hint("a field holds one digit, or nothing");
    Some(line.blame(error, odd.span()))
}

/// Reads the grids in the rows between two lines of text.
fn read_section(rows: Vec<FieldRow>, fault: Option<Located>, out: &mut EntryCollector) {
    if let Some(fault) = fault {
        return out.broken(fault, false);
    }
    let Some(first) = rows.iter().position(|row| !row.is_empty()) else {
        return;
    };
    let first_line = rows[first].line;
    if rows.iter().flat_map(FieldRow::marks).count() == 1 && rows.len() < 4 {
        return out.prose(first_line);
    }
    let is_one_grid = |rows: &Vec<FieldRow>| {
        place(rows).is_ok_and(|(bands, stacks)| bands.len() * stacks.len() == 1)
    };
    let rows = without_labels(rows.clone(), first)
        .filter(is_one_grid)
        .unwrap_or(rows);
    match place(&rows) {
        Ok((bands, stacks)) => {
            for (band, stack) in bands
                .iter()
                .flat_map(|band| stacks.iter().map(move |stack| (band, stack)))
            {
                let is_filled = |&row: &usize| stack.iter().any(|&column| rows[row].has(column));
                if band.iter().any(is_filled) {
                    hand_over(&rows, band, stack, out);
                }
            }
        }
        Err(error) => out.broken(error, false),
    }
}

/// The rows less a first one that labels the columns, or a first column that labels the rows.
fn without_labels(mut rows: Vec<FieldRow>, first: usize) -> Option<Vec<FieldRow>> {
    let is_ruler = |symbols: &[char]| symbols.len() >= 4 && counts_up(symbols.iter().copied());
    let has_heads = is_ruler(
        &rows[first]
            .marks()
            .map(|mark| mark.symbol)
            .collect::<Vec<_>>(),
    );
    if has_heads {
        rows.drain(..=first);
    }
    let labels: Vec<char> = rows
        .iter()
        .filter_map(|row| Some(row.cells[0].as_ref()?.symbol))
        .collect();
    let has_labels = is_ruler(&labels) && rows.iter().all(|row| row.is_empty() || row.has(0));
    if has_labels {
        for row in &mut rows {
            row.cells.remove(0);
        }
    }
    ((has_heads || has_labels) && !rows.iter().all(FieldRow::is_empty)).then_some(rows)
}

/// The rows and the columns of each grid.
fn place(rows: &[FieldRow]) -> Result<(Placing, Placing), Located> {
    let filled: Vec<&FieldRow> = rows.iter().filter(|row| !row.is_empty()).collect();
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    // Some programs leave out the empty fields at the end of every row.
    let are_trimmed = filled
        .iter()
        .all(|row| row.cells.last().is_some_and(Option::is_some))
        && !filled
            .iter()
            .flat_map(|row| row.marks())
            .any(|mark| mark.symbol == '0' || words::is_blank(mark.symbol));
    let usual = filled
        .iter()
        .map(|row| row.cells.len())
        .max_by_key(|&length| {
            filled
                .iter()
                .take(32)
                .filter(|row| row.cells.len() == length)
                .count()
        });
    let odd = filled
        .iter()
        .find(|row| Some(row.cells.len()) != usual)
        .filter(|_| !are_trimmed);
    if let (Some(row), Some(usual)) = (odd, usual) {
        let error = Error::new(format!(
            "this row has {} fields, and the others have {usual}",
            row.cells.len()
        ));
        return Err(row
            .line
            .blame_all(error.hint("give a field for every cell, empty or not")));
    }

    let down: Vec<bool> = rows.iter().map(|row| !row.is_empty()).collect();
    let across: Vec<bool> = (0..width)
        .map(|column| rows.iter().any(|row| row.has(column)))
        .collect();
    let highest = filled
        .iter()
        .flat_map(|row| row.marks())
        .filter_map(|mark| mark.symbol.to_digit(10))
        .max();
    let sizes = Shape::ALL
        .iter()
        .map(|shape| shape.size())
        .filter(|&size| size as u32 >= highest.unwrap_or(0));
    let mut fits: Vec<_> = sizes
        .filter_map(|size| Some((tile(&down, size)?, tile(&across, size)?, size)))
        .collect();
    // The fewest grids, and of those the size that takes every field.
    fits.sort_by_key(|(bands, stacks, size)| {
        (bands.parts.len() * stacks.parts.len(), *size != width)
    });
    let error = match fits.into_iter().next() {
        Some((bands, stacks, _)) if bands.is_sure && stacks.is_sure => {
            return Ok((bands.parts, stacks.parts));
        }
        Some((bands, ..)) => {
            let lines = if bands.is_sure { "columns" } else { "rows" };
            Error::new(format!(
                "it is ambiguous which of the empty {lines} belong to this grid"
            ))
            .hint("write `0` in the empty cells, or save the grid alone")
        }
        None => Error::new(format!(
            "these {} rows of {width} fields make no grid",
            rows.len()
        ))
        .hint("a grid has as many rows as fields: 4, 6, 8, 9, 12 or 16"),
    };
    Err(filled[0].line.blame_all(error))
}

fn hand_over(rows: &[FieldRow], band: &[usize], stack: &[usize], out: &mut EntryCollector) {
    let mark = |row: usize, column: usize| {
        let mark = rows[row].cells.get(column).cloned().flatten();
        mark.unwrap_or(CellText {
            symbol: '.',
            span: 0..0,
        })
    };
    let marks: Vec<CellText> = band
        .iter()
        .flat_map(|&row| stack.iter().map(move |&column| mark(row, column)))
        .collect();
    let lines: Vec<Line> = band.iter().map(|&row| rows[row].line).collect();
    let are_numbers = marks.iter().any(|mark| mark.span.len() > 1);
    out.rows(&lines, &marks, None, are_numbers);
}

pub(super) fn write(grid: &Grid) -> String {
    let field = |cell: &Option<Digit>| {
        cell.map(|digit| digit.get().to_string())
            .unwrap_or_default()
    };
    let rows = grid.cells().chunks(grid.shape().size());
    rows.map(|row| csv::record(row.iter().map(field))).collect()
}
