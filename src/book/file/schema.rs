//! The description of the book file as a JSON Schema, by which editors complete and check keys.

use serde_json::{Map, Value, json};

use super::key::{Group, KeyInfo, KeySection, Usual, ValueForm};
use super::keys::{book, chapter};
use crate::book::calendar::WEEKDAYS;
use crate::words::Words;

/// No key is required, since a file may leave any to the one that it extends, or be that one.
pub(crate) fn schema() -> String {
    let mut schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A book file of sudoku-press",
    });
    extend(&mut schema, table(book::ALL, |_| true));
    format!("{schema:#}\n")
}

fn table(section: KeySection, has: impl Fn(Group) -> bool) -> Value {
    let keys = section.iter().filter(|key| has(key.group));
    object(
        keys.map(|key| (key.name.to_owned(), described(key)))
            .collect(),
    )
}

fn object(properties: Map<String, Value>) -> Value {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn described(key: &KeyInfo) -> Value {
    let mut schema = match key.is_list {
        true => one_or_more(form(key.form)),
        false => form(key.form),
    };
    if key.field.follows_weekday {
        let week = object(
            WEEKDAYS
                .iter()
                .map(|&day| (day.into(), schema.clone()))
                .collect(),
        );
        schema = json!({ "anyOf": [schema, week] });
    }
    schema["description"] = match key.usual {
        Usual::Depends(words) => format!("{} Default: {words}", key.help()).into(),
        Usual::Nothing | Usual::Value(_) => key.help().into(),
    };
    if let Some(default) = key.default() {
        schema["default"] = default;
    }
    schema
}

fn one_or_more(item: Value) -> Value {
    json!({ "anyOf": [{ "type": "array", "items": item }, item] })
}

fn form(form: ValueForm) -> Value {
    match form {
        ValueForm::Flag => json!({ "type": "boolean" }),
        ValueForm::Text | ValueForm::Paragraphs | ValueForm::File => json!({ "type": "string" }),
        ValueForm::TextOrFlag => json!({ "type": ["string", "boolean"] }),
        ValueForm::Spelled => json!({ "type": ["string", "number"] }),
        // Editors read a larger number inexactly.
        ValueForm::Whole(least, u64::MAX) => json!({ "type": "integer", "minimum": least }),
        ValueForm::Whole(least, most) => {
            json!({ "type": "integer", "minimum": least, "maximum": most })
        }
        ValueForm::OneOf(values) => json!({ "enum": values() }),
        ValueForm::Like(values) => json!({ "anyOf": [{ "enum": values() }, { "type": "string" }] }),
        ValueForm::NameOrFiles(values) => {
            json!({ "anyOf": [{ "enum": values() }, { "type": "array", "items": { "type": "string" } }] })
        }
        ValueForm::Table(section) => table(section(), |_| true),
        ValueForm::Words => {
            let word = |(key, text): (&String, _)| {
                (key.clone(), json!({ "type": "string", "default": text }))
            };
            object(Words::english().all().iter().map(word).collect())
        }
        ValueForm::Editions => {
            let mut edition = table(book::ALL, |group| group != Group::Whole);
            let mut chapters = one_or_more(table(chapter::ALL, |group| group == Group::Look));
            chapters["description"] = "How each chapter looks in this edition, in order.".into();
            edition["properties"]["chapter"] = chapters;
            json!({ "type": "object", "additionalProperties": edition })
        }
    }
}

fn extend(object: &mut Value, more: Value) {
    if let (Value::Object(object), Value::Object(more)) = (object, more) {
        object.extend(more);
    }
}
