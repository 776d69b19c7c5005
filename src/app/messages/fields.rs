//! The fields of the page's form for a book, from the description of the book file.

use serde_json::{Value, json};

use crate::book::calendar::{WEEKDAYS, weekday_name};
use crate::book::field::Panel;
use crate::book::key::{Group, KeyInfo, KeySection, Usual, ValueForm};
use crate::book::keys;
use crate::logic::Technique;
use crate::model::Rule;
use crate::printer::{Printer, Trim};
use crate::prose::capitalised;
use crate::words::Words;

pub(super) fn fields(section: KeySection) -> Value {
    section.iter().map(|key| field(key)).collect()
}

fn field(key: &KeyInfo) -> Value {
    let kind = match key.form {
        ValueForm::Flag => "flag",
        ValueForm::Paragraphs => "paragraph",
        ValueForm::Whole(..) => "number",
        ValueForm::OneOf(_) if key.is_list => "set",
        ValueForm::OneOf(_) | ValueForm::NameOrFiles(_) => "choice",
        ValueForm::File => "file",
        ValueForm::Text | ValueForm::Spelled | ValueForm::TextOrFlag | ValueForm::Like(_) => "text",
        ValueForm::Table(_) => "table",
        ValueForm::Words => "words",
        ValueForm::Editions => "editions",
    };
    let weekday = |(day, name)| json!({ "name": name, "title": weekday_name(day) });
    let usual = match (key.usual, key.default()) {
        (_, Some(value)) => title(key, &value),
        (Usual::Depends(words), _) => plain_default(words),
        _ => String::new(),
    };
    json!({
        "key": key.name,
        "label": key.field.label,
        "help": key.field.help.unwrap_or(key.help()),
        "group": key.group,
        "panel": key.field.panel,
        "kind": kind,
        "isList": key.is_list,
        "choices": offered(key),
        "default": key.default(),
        "usual": usual,
        "isRare": !matches!(key.field.panel, Panel::Start | Panel::Chapters | Panel::Look),
        "isPictured": key.field.is_pictured,
        "mayBeBlank": key.field.may_be_blank,
        "accepts": key.field.accepts,
        "weekdays": key.field.follows_weekday.then(|| WEEKDAYS.into_iter().enumerate().map(weekday).collect::<Value>()),
        "isShared": matches!(key.group, Group::Whole | Group::Identity | Group::Puzzles | Group::Generating),
    })
}

fn plain_default(words: &str) -> String {
    let plain = words
        .replace("a4 at home, 6x9in at", "A4 at home, 6 × 9 in at")
        .replace("true, but", "yes, but")
        .replace("color", "colour");
    capitalised(&plain.replace("fewest-givens", "fewest givens"))
}

/// The values of a key to choose from, each under one name.
pub(super) fn offered(key: &KeyInfo) -> Value {
    let mut values = match key.form {
        _ if key.name == "rules" => Rule::ALL.iter().map(|it| it.name().into()).collect(),
        ValueForm::OneOf(values) | ValueForm::Like(values) | ValueForm::NameOrFiles(values) => {
            values()
        }
        _ => return Value::Null,
    };
    values.retain(|it| it != "colour");
    let choice =
        |value: &Value| json!({ "name": name(value), "value": value, "title": title(key, value) });
    values.iter().map(choice).collect()
}

fn name(value: &Value) -> String {
    value.as_str().map_or(value.to_string(), Into::into)
}

/// What the form calls a value.
fn title(key: &KeyInfo, value: &Value) -> String {
    let name = name(value);
    let known = match (key.name, name.as_str()) {
        ("hints", "false") => Some("None".into()),
        ("hints", "true") => Some("Short".into()),
        ("answers", "back") | ("position", "back") => Some("At the back".into()),
        ("answers", "separate") => Some("In a file of their own".into()),
        ("position", "front") => Some("At the front".into()),
        ("printer", _) => name.parse().ok().map(|it: Printer| it.title().into()),
        ("trim", _) => name.parse().ok().map(Trim::in_words),
        ("rules", _) => name.parse().ok().map(|it: Rule| it.title().into()),
        ("technique", _) => name.parse().ok().map(|it: Technique| it.title().into()),
        ("language", _) => Words::languages()
            .find(|it| it.0 == name)
            .map(|it| it.1.into()),
        ("binding", "saddle") => Some("Saddle stitch".into()),
        ("label", "auto") => Some("Where the grid is largest".into()),
        ("level", "dots") => Some("Word and dots".into()),
        ("days", _) => WEEKDAYS
            .iter()
            .position(|it| *it == name)
            .map(|it| weekday_name(it).into()),
        ("format", _) => Some(name.to_uppercase()),
        ("size", _) => Some(format!("{name} × {name}")),
        (_, "true") => Some("Yes".into()),
        (_, "false") => Some("No".into()),
        _ => None,
    };
    capitalised(
        &known
            .unwrap_or(name.replace('-', " "))
            .replace("color", "colour"),
    )
}

/// What the form calls a key, and a value of it in TOML.
pub(super) fn labels(name: &str, toml: &str) -> Option<(&'static str, String)> {
    let mut all = [keys::book::ALL, keys::chapter::ALL].into_iter().flatten();
    let key = all.find(|it| it.name == name)?;
    Some((
        key.field.label,
        title(key, &serde_json::from_str(toml).unwrap_or_default()),
    ))
}
