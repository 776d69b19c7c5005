//! JSON documents: which kind each is, what the kinds share, and the objects of `--json`.

use serde_json::Value;

use super::draft::{Draft, Key};
use super::source::{Line, Located, OnLine};
use super::words::{Mark, UNREADABLE, Word};
use super::{fpuzzles, ipuz, limits, symbols, variants};
use crate::model::{Cell, Grid, Shape};
use crate::prose::counted;
use crate::{Error, Result};

/// The document, without the `ipuz(…)` that it may be wrapped in.
fn unwrapped(text: &str) -> &str {
    let inner = text
        .trim()
        .strip_prefix("ipuz(")
        .map(|rest| rest.trim_end_matches(';'));
    inner
        .and_then(|rest| rest.strip_suffix(')'))
        .unwrap_or(text)
}

/// Whether a file that begins so is JSON with objects in it, and no grid between brackets.
pub(super) fn is_document(head: &str) -> bool {
    let head = head.trim_start();
    let object = head
        .trim_start_matches(|c: char| c == '[' || c.is_whitespace())
        .strip_prefix('{');
    let has_key = object.is_some_and(|rest| rest.trim_start().starts_with('"'));
    head.starts_with("ipuz(") || has_key && !is_record(head.lines().next().unwrap_or_default())
}

/// Whether a line is an object of our own `--json`, of which a file may have any number.
pub(super) fn is_record(text: &str) -> bool {
    text.starts_with('{') && text.ends_with('}') && text.contains("\"givens\"")
}

pub(super) fn parse(text: &str) -> Result<Value> {
    serde_json::from_str(text).map_err(|cause| invalid(&cause))
}

fn invalid(cause: &serde_json::Error) -> Error {
    let text = cause.to_string();
    match text
        .rsplit_once(" at line ")
        .map_or(&*text, |(reason, _)| reason)
    {
        "recursion limit exceeded" => limits::too_deep(),
        reason => Error::new(format!("this is not valid JSON: {reason}")),
    }
}

pub(super) fn read_line(line: Line) -> Result<Draft, Located> {
    let draft = parse(line.text).and_then(|value| record(&value));
    Ok(draft
        .map_err(|error| line.blame_all(error))?
        .on_line(line.number))
}

/// The puzzles of a document, or of several that follow each other or stand in a list.
pub(super) fn read(text: &str, emit: &mut dyn FnMut(Result<Draft, Located>)) {
    let inner = unwrapped(text);
    let before = &text[..nom::Offset::offset(text, inner)];
    for value in serde_json::Deserializer::from_str(inner).into_iter() {
        match value {
            Ok(Value::Array(values)) => values
                .iter()
                .for_each(|value| emit(puzzle(value).map_err(Into::into))),
            Ok(value) => emit(puzzle(&value).map_err(Into::into)),
            Err(cause) => {
                let last = inner.lines().count().max(1);
                let number = cause.line().clamp(1, last);
                let line = inner.lines().nth(number - 1).unwrap_or_default();
                let end = if cause.line() > last {
                    line.len()
                } else {
                    cause.column()
                };
                let error = invalid(&cause).quoting(line, end.saturating_sub(1)..end);
                return emit(Err(error.on_line(number + before.matches('\n').count())));
            }
        }
    }
}

fn puzzle(value: &Value) -> Result<Draft> {
    let has = |key| value.get(key).is_some();
    if has("givens") || value["puzzle"].is_string() {
        record(value)
    } else if has("kind") || value["puzzle"].is_array() {
        ipuz::read(value)
    } else if value["grid"][0][0].is_object() {
        fpuzzles::read(value)
    } else {
        Err(
            Error::new("this JSON is neither ipuz nor that of f-puzzles")
                .hint("ipuz has the keys `kind` and `puzzle`")
                .hint("other JSON needs its cells as one string under `puzzle`"),
        )
    }
}

fn record(value: &Value) -> Result<Draft> {
    let text = |key: &str| value[key].as_str();
    let givens = text("givens")
        .or_else(|| text("puzzle"))
        .ok_or_else(|| Error::new("`givens` must be a string of cells"))?;
    if is_set(&value["regions"]) && text("regions").is_none() {
        return Err(Error::new("`regions` must be a string of labels"));
    }
    let mut draft = Draft::new(symbols::grid_of(givens, true)?);
    let rules = list(&value["rules"])
        .iter()
        .chain(value.get("rules"))
        .chain(value.get("variant"))
        .filter_map(Value::as_str)
        .chain(rule_keys(value));
    draft.set = variants::rule_set(&rules.collect::<Vec<_>>().join(","))?;
    draft.regions = text("regions").map(str::parse).transpose()?;
    draft.solution = text("solution")
        .map(|cells| symbols::grid_of(cells, true))
        .transpose()?;
    for key in Key::ALL {
        draft.about.set(key, text(key.name()).unwrap_or_default());
    }
    let claimed = text("difficulty").unwrap_or_default();
    draft.about.offer(Key::Level, claimed);
    Ok(draft)
}

/// The keys that state a rule, as `"diagonal": true` and `"cages": […]` do.
fn rule_keys(value: &Value) -> impl Iterator<Item = &str> {
    let fields = value.as_object().into_iter().flatten();
    fields
        .filter(|(_, said)| is_set(said) && !said.is_string() && !said.is_number())
        .map(|(key, _)| key.as_str())
        .filter(|key| variants::is_rule_name(key))
}

/// Whether a value says anything: it is not null, false or empty.
pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        Value::Bool(true) | Value::Number(_) => true,
    }
}

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The cells of the rows under a key, in reading order.
pub(super) fn square<'a>(document: &'a Value, key: &str) -> Result<(Shape, Vec<&'a Value>)> {
    let rows = list(&document[key]);
    let size = rows.len();
    if size == 0 {
        return Err(Error::new(format!(
            "there is no list of rows under `{key}`"
        )));
    }
    if let Some(index) = rows.iter().position(|row| list(row).len() != size) {
        let (number, cells) = (index + 1, counted(list(&rows[index]).len(), "cell"));
        return Err(Error::new(format!(
            "`{key}` has {size} rows, and row {number} has {cells}"
        )));
    }
    Ok((Shape::new(size)?, rows.iter().flat_map(list).collect()))
}

/// The symbol that a number, a string or null stands for.
pub(super) fn symbol(value: &Value) -> char {
    let of_text = |text: &str| Word::within(text, text).cell().map(|mark| mark.symbol);
    match value {
        Value::Null => Some('.'),
        Value::String(text) => of_text(text),
        Value::Number(number) => of_text(&number.to_string()),
        _ => None,
    }
    .unwrap_or(UNREADABLE)
}

/// The grid with these values in reading order.
pub(super) fn grid<'a>(values: impl IntoIterator<Item = &'a Value>) -> Result<Grid> {
    grid_of_symbols(values.into_iter().map(symbol))
}

pub(super) fn grid_of_symbols(symbols: impl IntoIterator<Item = char>) -> Result<Grid> {
    let marks: Vec<Mark> = symbols
        .into_iter()
        .map(|symbol| Mark { symbol, span: 0..0 })
        .collect();
    symbols::grid(&marks, true).map_err(|fault| match Shape::with_cell_count(marks.len()) {
        Some(shape) => fault
            .error
            .hint(format!("the cell is {}", shape.cell(fault.index))),
        None => fault.error,
    })
}

/// The index of the cell in this row and column, both from 1.
pub(super) fn index(shape: Shape, row: usize, column: usize) -> Option<usize> {
    let is_inside = |at| (1..=shape.size()).contains(&at);
    (is_inside(row) && is_inside(column)).then(|| shape.index(Cell::new(row - 1, column - 1)))
}

/// The cells in reading order, with 0 for empty.
pub(super) fn numbers(grid: &Grid) -> Vec<u8> {
    grid.cells()
        .iter()
        .map(|cell| cell.map_or(0, |digit| digit.get()))
        .collect()
}
