//! JSON documents: which kind each is, what the kinds share, and the objects of `--json`.

use serde::Deserialize;
use serde_json::Value;

use super::draft::{FactKey, PartialEntry};
use super::source::{Line, LineCounter, Located, OnLine};
use super::words::{self, CellText, UNREADABLE, Word};
use super::{ClueRecord, fpuzzles, ipuz, keyed, limits, line, rule_names, symbols};
use crate::model::{Grid, RuleSet, Shape};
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

pub(super) fn read_line(line: Line) -> Result<PartialEntry, Located> {
    let draft = parse(line.text).and_then(|value| record(&value));
    Ok(draft
        .map_err(|error| line.blame_all(error))?
        .on_line(line.number))
}

/// The puzzles of a document, or of several that follow each other or stand in a list.
pub(super) fn read(text: &str, emit: &mut dyn FnMut(Result<PartialEntry, Located>)) {
    let inner = unwrapped(text);
    let before = &text[..nom::Offset::offset(text, inner)];
    let mut values = serde_json::Deserializer::from_str(inner).into_iter::<Value>();
    let (mut start, mut lines) = (0, LineCounter::new(text));
    while let Some(value) = values.next() {
        match value {
            Ok(_) => {
                let end = values.byte_offset();
                keyed::read(inner[start..end].trim(), text, &mut lines, emit);
                start = end;
            }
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

/// The reader of a value that is one puzzle, in a kind of JSON that we know.
pub(super) fn reader(value: &Value) -> Option<fn(&Value) -> Result<PartialEntry>> {
    let has = |key| value.get(key).is_some();
    if has("givens") || value["puzzle"].is_string() {
        Some(record)
    } else if has("kind") || value["puzzle"].is_array() {
        Some(ipuz::read)
    } else if value["grid"][0][0].is_object() {
        Some(fpuzzles::read)
    } else {
        None
    }
}

fn record(value: &Value) -> Result<PartialEntry> {
    let givens = (value["givens"].as_str())
        .or_else(|| value["puzzle"].as_str())
        .ok_or_else(|| Error::new("`givens` must be a string of cells"))?;
    with_fields(PartialEntry::new(symbols::grid_of(givens, true)?), value)
}

/// Adds the rules, the regions, the solution and the credits that an object gives a puzzle.
pub(super) fn with_fields(mut draft: PartialEntry, object: &Value) -> Result<PartialEntry> {
    let text = |key: &str| object[key].as_str();
    if is_set(&object["regions"]) && text("regions").is_none() {
        return Err(Error::new("`regions` must be a string of labels"));
    }
    for (key, value) in object.as_object().into_iter().flatten() {
        draft.set = draft.set.union(stated_rules(key, value)?);
    }
    // Other programs count the givens under this key, or list them.
    if object["clues"]
        .as_array()
        .is_some_and(|all| all.iter().all(|it| it.get("cells").is_some()))
    {
        let records = Vec::<ClueRecord>::deserialize(&object["clues"]).map_err(|cause| {
            Error::new(format!("`clues` cannot be read: {cause}"))
                .hint("each has a `kind`, its `cells` as numbers, and perhaps a `sum`")
        })?;
        let clues = records.iter().map(|it| it.clue(draft.givens.shape()));
        draft.add_clues(clues.collect::<Result<Vec<_>>>()?);
    }
    draft.regions = (draft.regions).or(text("regions").map(str::parse).transpose()?);
    if text("solution").is_some() || are_cells(&object["solution"]) {
        draft.solution = Some(cells(&object["solution"])?);
    }
    for key in FactKey::ALL {
        draft.about.offer(key, text(key.name()).unwrap_or_default());
    }
    let claimed = text("difficulty").unwrap_or_default();
    draft.about.offer(FactKey::Level, claimed);
    Ok(draft)
}

/// The rules that a field states, as `"rules": […]`, `"diagonal": true` and `"cages": […]` do.
fn stated_rules(key: &str, value: &Value) -> Result<RuleSet> {
    let names = || {
        let texts = list(value).iter().chain([value]).filter_map(Value::as_str);
        texts.collect::<Vec<_>>().join(",")
    };
    let set = match key {
        "rules" | "variant" => Some(rule_names::list(&names())),
        _ if rule_names::is_kind_key(key) => rule_names::alone(&names()),
        _ if is_on(value) => rule_names::of_key(key).map(|rule| Ok(RuleSet::CLASSIC.with(rule?))),
        _ => None,
    };
    set.unwrap_or(Ok(RuleSet::CLASSIC))
}

/// Whether the value under the name of a rule says that it holds: a yes, or some clues.
pub(super) fn is_on(value: &Value) -> bool {
    match value {
        Value::String(text) => rule_names::is_yes(text),
        Value::Number(number) => number.as_u64() == Some(1),
        _ => is_set(value),
    }
}

/// Whether a value is meant as the cells of a grid: a string, a list of them, or a list of rows.
pub(super) fn are_cells(value: &Value) -> bool {
    let is_cell = |cell: &Value| !cell.is_object() && symbol(cell) != UNREADABLE;
    let is_row = |row: &Value| match row {
        // Sixteen cells are a whole puzzle.
        Value::String(text) => (4..16).contains(&text.len()) && text.chars().all(words::is_plain),
        _ => list(row).len() >= 4 && list(row).len() <= 16 && list(row).iter().any(is_cell),
    };
    match value {
        Value::String(text) if text.len() == 16 => text.chars().all(|c| ".01234".contains(c)),
        Value::String(text) => line::has_puzzle(text),
        Value::Array(items) if Shape::new(items.len()).is_ok() && items.iter().all(is_row) => true,
        Value::Array(items) => {
            Shape::with_cell_count(items.len()).is_some() && items.iter().all(is_cell)
        }
        _ => false,
    }
}

/// The grid that such a value spells.
pub(super) fn cells(value: &Value) -> Result<Grid> {
    match value {
        Value::String(text) => symbols::grid_of(text, true),
        _ if value[0].is_array() => grid(square(value, "this grid")?.1),
        _ if value[0].as_str().is_some_and(|row| row.len() >= 4) => {
            let rows: String = list(value).iter().filter_map(Value::as_str).collect();
            symbols::grid_of(&rows, true)
        }
        _ => grid(list(value)),
    }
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

/// The cells of a list of rows, in reading order. `name` is what an error calls it.
pub(super) fn square<'a>(rows: &'a Value, name: &str) -> Result<(Shape, Vec<&'a Value>)> {
    let rows = list(rows);
    let size = rows.len();
    if size == 0 {
        return Err(Error::new(format!("there is no list of rows under {name}")));
    }
    if let Some(index) = rows.iter().position(|row| list(row).len() != size) {
        let (number, cells) = (index + 1, counted(list(&rows[index]).len(), "cell"));
        return Err(Error::new(format!(
            "{name} has {size} rows, and row {number} has {cells}"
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
    let marks: Vec<CellText> = symbols
        .into_iter()
        .map(|symbol| CellText { symbol, span: 0..0 })
        .collect();
    symbols::grid(&marks, true).map_err(|fault| match Shape::with_cell_count(marks.len()) {
        Some(shape) => fault
            .error
            .hint(format!("the cell is {}", shape.cell(fault.index))),
        None => fault.error,
    })
}

/// The cells in reading order, with 0 for empty.
pub(super) fn numbers(grid: &Grid) -> Vec<u8> {
    grid.cells()
        .iter()
        .map(|cell| cell.map_or(0, |digit| digit.get()))
        .collect()
}
