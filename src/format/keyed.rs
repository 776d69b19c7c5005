//! JSON that gathers puzzles in lists and under keys, which are then their titles.

use std::fmt;

use serde::Deserializer as _;
use serde::de::{MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::csv::Column;
use super::draft::{FactKey, PartialEntry};
use super::source::{Line, LineCounter, Located, OnLine};
use super::{json, line, words};
use crate::Error;

type KeyedEntries = Vec<Result<PartialEntry, Located>>;

/// The puzzles of a valid JSON value, which is a part of `document`.
pub(super) fn read(
    text: &str,
    document: &str,
    lines: &mut LineCounter,
    emit: &mut dyn FnMut(Result<PartialEntry, Located>),
) {
    let value = json::parse(text).unwrap_or_default();
    let parts = match &value {
        Value::Array(values) if !json::are_cells(&value) => items(text).zip(values).collect(),
        _ => vec![(text, &value)],
    };
    for (text, value) in parts {
        if let Some(read) = json::reader(value) {
            emit(read(value).map_err(Into::into));
            continue;
        }
        let found = gathered(text, value, &mut |part| {
            lines.line_at(nom::Offset::offset(document, part))
        });
        if found.is_empty() {
            let error = Error::new("this JSON is neither ipuz nor that of f-puzzles")
                .hint("ipuz has the keys `kind` and `puzzle`")
                .hint("other JSON needs the cells of each puzzle as a string or as rows");
            emit(Err(error.into()));
        }
        found.into_iter().for_each(&mut *emit);
    }
}

/// The puzzles in a value, whose text shows their order and their lines.
fn gathered(text: &str, value: &Value, line_of: &mut dyn FnMut(&str) -> usize) -> KeyedEntries {
    let number = line_of(text);
    let draft = match (value, json::reader(value)) {
        (_, Some(read)) => read(value),
        // It may have regions and rules after its cells.
        (Value::String(text), _) if json::are_cells(value) => {
            line::read(Line { number, text }).map_err(|located| located.error)
        }
        _ if json::are_cells(value) => json::cells(value).map(PartialEntry::new),
        (Value::Array(values), _) => {
            let each = |(text, value)| gathered(text, value, line_of);
            return items(text).zip(values).flat_map(each).collect();
        }
        (Value::Object(_), _) => return under_keys(text, line_of),
        _ => return Vec::new(),
    };
    let draft = draft.map(|draft| draft.on_line(number));
    vec![draft.map_err(|error| error.on_line(number))]
}

/// The puzzles under the keys of an object. Its other fields are about all of them.
fn under_keys(text: &str, line_of: &mut dyn FnMut(&str) -> usize) -> KeyedEntries {
    let (mut all, mut shared) = (Vec::new(), serde_json::Map::new());
    for (key, text) in fields(text) {
        let value = json::parse(text).unwrap_or_default();
        let column = Column::named(&key);
        let (name, mut found) = match column {
            Column::Solution => ("solution", Vec::new()),
            Column::Regions => ("regions", Vec::new()),
            Column::Cages => ("cages", Vec::new()),
            _ => (&*key, gathered(text, &value, line_of)),
        };
        let is_list = value.is_array() && !json::are_cells(&value);
        match &mut found[..] {
            [] => drop(shared.insert(name.to_owned(), value)),
            [Ok(draft)] if !is_list && column != Column::Puzzle => {
                draft.about.offer(FactKey::Title, &key);
            }
            several if words::is_level(&key) => {
                (several.iter_mut().flatten())
                    .for_each(|draft| draft.about.offer(FactKey::Level, &key));
            }
            _ => {}
        }
        all.append(&mut found);
    }
    if all.len() > 1 {
        shared.remove("solution");
    }
    let shared = Value::Object(shared);
    let completed = |draft: PartialEntry| {
        let line = draft.line;
        json::with_fields(draft, &shared).map_err(|error| Located { error, line })
    };
    all.into_iter()
        .map(|draft| draft.and_then(completed))
        .collect()
}

/// The text of each item of a list.
fn items(list: &str) -> impl Iterator<Item = &str> {
    let items: Vec<&RawValue> = serde_json::from_str(list).unwrap_or_default();
    items.into_iter().map(RawValue::get)
}

/// The keys of an object with the text of their values. Unlike a map, it keeps their order, and a
/// key that comes twice.
fn fields(object: &str) -> Vec<(String, &str)> {
    struct InOrder;
    impl<'a> Visitor<'a> for InOrder {
        type Value = Vec<(String, &'a str)>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
            let mut fields = Vec::new();
            while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
                fields.push((key, value.get()));
            }
            Ok(fields)
        }
    }
    let fields = serde_json::Deserializer::from_str(object).deserialize_map(InOrder);
    fields.unwrap_or_default()
}
