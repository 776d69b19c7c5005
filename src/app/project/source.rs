//! A book file as the tables of a form, and back. The text keeps its comments, its order and its
//! spelling wherever the tables have not changed.

use toml::{Table, Value};
use toml_edit::{ArrayOfTables, DocumentMut, Item, TableLike};

use crate::error::{phrase, technical};
use crate::{Code, Error, Result};

/// A key that a form adds to each chapter, page and edition: the place or the name that it had in
/// the text. It is how comments follow a table that is moved or renamed.
pub(crate) const ORIGIN: &str = "@";

/// JavaScript would round a larger number.
const EXACT_LIMIT: i64 = 1 << 53;

fn unreadable(name: &str, text: &str, why: &str, span: Option<std::ops::Range<usize>>) -> Error {
    let what = technical("this is not TOML", "this line cannot be read");
    Error::of(Code::BadValue, phrase![what, ": ", why]).in_text(
        name,
        text,
        span.unwrap_or_default(),
    )
}

/// The tables of a book file, as JSON can hold them.
pub(crate) fn tables(name: &str, text: &str) -> Result<Table> {
    let parsed = text.parse::<Table>();
    let mut tables =
        parsed.map_err(|cause| unreadable(name, text, cause.message(), cause.span()))?;
    tables.iter_mut().for_each(|(_, value)| mark(value));
    if let Some(Value::Table(editions)) = tables.get_mut("edition") {
        for (name, edition) in editions {
            edition
                .as_table_mut()
                .map(|it| it.insert(ORIGIN.into(), name.clone().into()));
        }
    }
    Ok(tables)
}

fn mark(value: &mut Value) {
    match value {
        Value::Datetime(date) => *value = date.to_string().into(),
        Value::Integer(number) if !(-EXACT_LIMIT..EXACT_LIMIT).contains(number) => {
            *value = number.to_string().into()
        }
        Value::Table(table) => table.iter_mut().for_each(|(_, value)| mark(value)),
        Value::Array(items) => {
            for (index, item) in items.iter_mut().enumerate() {
                mark(item);
                item.as_table_mut()
                    .map(|it| it.insert(ORIGIN.into(), index.to_string().into()));
            }
        }
        _ => {}
    }
}

/// `text` with the changes that make it say what `new` does.
pub(super) fn revised(name: &str, text: &str, new: &Table) -> Result<String> {
    let old = tables(name, text)?;
    let parsed = text.parse::<DocumentMut>();
    let mut document =
        parsed.map_err(|cause| unreadable(name, text, cause.message(), cause.span()))?;
    let mut orphans = String::new();
    revise(document.as_table_mut(), &old, new, &mut orphans);
    let trailing = document.trailing().as_str().unwrap_or_default().to_owned();
    document.set_trailing(trailing + &orphans);
    Ok(document.to_string())
}

fn origin(value: &Value) -> Option<&str> {
    value.get(ORIGIN)?.as_str()
}

/// `orphans` takes the comments above removed keys that no later key of the table takes.
fn revise(target: &mut dyn TableLike, old: &Table, new: &Table, orphans: &mut String) {
    for (key, value) in new.iter().filter(|it| it.0 != ORIGIN) {
        let former = origin(value)
            .filter(|it| old.contains_key(*it))
            .unwrap_or(key);
        let renamed = (former != key && !new.contains_key(former))
            .then(|| target.remove(former))
            .flatten();
        let before = old.get(if renamed.is_some() { former } else { key });
        renamed.map(|item| target.insert(key, item));
        match (target.get_mut(key), before) {
            (Some(item), Some(before)) => revise_item(key, item, before, value, orphans),
            _ => drop(target.insert(key, item_of(key, value))),
        }
    }
    let (keys, mut comments): (Vec<String>, _) =
        (target.iter().map(|it| it.0.into()).collect(), String::new());
    for name in keys {
        let is_value = target.get(&name).is_some_and(Item::is_value);
        let Some(mut key) = target.key_mut(&name) else {
            continue;
        };
        let above = key
            .leaf_decor()
            .prefix()
            .and_then(|it| it.as_str())
            .unwrap_or_default()
            .to_owned();
        if !new.contains_key(&name) {
            comments += if above.contains('#') { &above } else { "" };
            target.remove(&name);
        } else if is_value && !comments.is_empty() {
            key.leaf_decor_mut()
                .set_prefix(std::mem::take(&mut comments) + &above);
        }
    }
    *orphans += &comments;
}

fn revise_item(key: &str, item: &mut Item, old: &Value, new: &Value, orphans: &mut String) {
    match (&mut *item, old, new) {
        _ if is_same(old, new) => {}
        (Item::ArrayOfTables(tables), Value::Array(old), Value::Array(new)) if are_tables(new) => {
            *tables = revised_list(tables, old, new, orphans);
        }
        (Item::Table(table), Value::Table(old), Value::Table(new)) => {
            revise(table, old, new, orphans)
        }
        (Item::Value(written), ..) => {
            let decor = written.decor().clone();
            *written = value_of(key, new);
            *written.decor_mut() = decor;
        }
        _ => *item = item_of(key, new),
    }
}

fn revised_list(
    tables: &ArrayOfTables,
    old: &[Value],
    new: &[Value],
    orphans: &mut String,
) -> ArrayOfTables {
    // Tables are written in the order of their positions, so those stay and the tables move.
    let mut positions = tables.iter().map(toml_edit::Table::position);
    let revised = |value: &Value| {
        let index = origin(value).and_then(|it| it.parse::<usize>().ok());
        let former =
            index.and_then(|it| Some((tables.get(it)?.clone(), old.get(it)?.as_table()?.clone())));
        let (mut table, before) = former.unwrap_or_default();
        revise(&mut table, &before, value.as_table()?, orphans);
        table.set_position(positions.next().flatten());
        Some(table)
    };
    new.iter().filter_map(revised).collect()
}

fn are_tables(items: &[Value]) -> bool {
    !items.is_empty() && items.iter().all(Value::is_table)
}

/// JSON has no 3.0 apart from 3.
fn is_same(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Float(old), Value::Integer(new)) => *old == *new as f64,
        _ => old == new,
    }
}

fn item_of(key: &str, value: &Value) -> Item {
    let table_of = |new: &Table| {
        let mut table = toml_edit::Table::new();
        revise(&mut table, &Table::new(), new, &mut String::new());
        table.set_implicit(key == "edition");
        table
    };
    match value {
        Value::Table(table) => Item::Table(table_of(table)),
        Value::Array(items) if are_tables(items) => Item::ArrayOfTables(
            items
                .iter()
                .filter_map(Value::as_table)
                .map(table_of)
                .collect(),
        ),
        _ => Item::Value(value_of(key, value)),
    }
}

fn value_of(key: &str, value: &Value) -> toml_edit::Value {
    match value {
        // Seeds and other long numbers travel as text.
        Value::String(text) => match text.parse::<i64>() {
            Ok(number) if ["seed", "tries"].contains(&key) => number.into(),
            _ => text.into(),
        },
        Value::Integer(number) => (*number).into(),
        Value::Float(number) => (*number).into(),
        Value::Boolean(flag) => (*flag).into(),
        Value::Datetime(date) => (*date).into(),
        Value::Array(items) => items.iter().map(|it| value_of("", it)).collect(),
        Value::Table(table) => {
            let fields = table.iter().filter(|it| it.0 != ORIGIN);
            fields.map(|(key, it)| (key, value_of(key, it))).collect()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = r#"# My book.
subtitle = 'Soon gone'
title = 'T'   # on the spine too
seed = 9007199254740993
date = 2027-03-31
margins.top = "1in"

# The gentle ones.
[[chapter]]
count = 1_0 # ten
rating = 3.0

[cover] # the outside
blurb = """
Two
lines"""

# The stiff ones.
[[chapter]]
count = 5

# For tired eyes.
[edition.large]
chapter = [{ title = "Big" }]
"#;

    /// The text after a change of its tables, which go through JSON as a page's do.
    fn after(change: impl FnOnce(&mut serde_json::Value)) -> String {
        let mut json = serde_json::to_value(tables("b", TEXT).unwrap()).unwrap();
        change(&mut json);
        let json = json.to_string().replace("3.0", "3");
        revised("b", TEXT, &serde_json::from_str(&json).unwrap()).unwrap()
    }

    #[test]
    fn a_text_that_is_not_changed_comes_back_as_it_was() {
        assert_eq!(after(|_| {}), TEXT);
    }

    #[test]
    fn comments_outlast_changes_and_follow_their_tables() {
        let text = after(|book| {
            book.as_object_mut().unwrap().remove("subtitle");
            book["title"] = "New".into();
            book["seed"] = "9007199254740995".into();
            book["author"] = "Ada".into();
            book["margins"]["inside"] = "2in".into();
            book["chapter"][0]["count"] = 20.into();
            let chapters = book["chapter"].as_array_mut().unwrap();
            chapters.reverse();
            chapters.push(serde_json::json!({ "@": "new", "count": 1 }));
            book["edition"] = serde_json::json!({ "big": book["edition"]["large"], "plain": {} });
            book["page"] = serde_json::json!([{ "text": "For you" }]);
        });
        insta::assert_snapshot!(text);
    }
}
