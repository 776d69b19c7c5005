//! What the page's menus offer.

use axum::Json;
use serde_json::{Value, json};

use super::reply::Reply;
use super::sheet::{Sheet, lettered};
use crate::convert::Target;
use crate::figure::Ink;
use crate::logic::Level;
use crate::model::{Entry, Puzzle, Rule, Shape};
use crate::printer::{Paper, Printer};
use crate::prose::capitalised;
use crate::words::Words;

/// The puzzle of a first visit.
const SAMPLE: &str =
    "...826...48.1.5..7.6...92...7.....56...952...34.....9...45...2.9..2.7.84...364...";

/// Suggestions; the field takes any trim.
const TRIMS: &[&str] = &[
    "5x8in",
    "5.5x8.5in",
    "6x9in",
    "7x10in",
    "8x10in",
    "8.5x11in",
    "a4",
    "a5",
];

const METHODS: [(&str, &str); 4] = [
    ("search", "Search"),
    ("logic", "Logic, no guessing"),
    ("passes", "Newspaper passes"),
    ("brute", "Brute force"),
];

pub(super) async fn choices() -> Reply<Json<Value>> {
    let sample = Sheet::from(Entry::from(SAMPLE.parse::<Puzzle>()?));
    let size = |shape: &Shape| {
        let boxes = lettered(*shape, |cell| shape.box_of(cell));
        json!({ "name": shape.size().to_string(), "title": shape.to_string(), "boxes": boxes })
    };
    let target = |it: Target| {
        let title = match it {
            Target::Tex => "LaTeX".into(),
            Target::Tikz => "TikZ".into(),
            Target::File(format) => format!("Puzzle file: {format}"),
            _ => it.name().to_uppercase(),
        };
        json!({ "name": it.name(), "title": title, "extension": it.extension() })
    };
    Ok(Json(json!({
        "sample": sample,
        "sizes": Shape::ALL.iter().map(size).collect::<Value>(),
        "targets": Target::all().map(target).collect::<Value>(),
        "rules": named(Rule::ALL.iter().map(|it| it.name())),
        "methods": titled(METHODS),
        "levels": named(Level::ALL.iter().map(|it| it.name())),
        "printers": titled(Printer::ALL.iter().map(|it| (it.name(), it.title()))),
        "trims": named(TRIMS.iter().copied()),
        "papers": named(Paper::ALL.iter().map(|it| it.name())),
        "inks": named(Ink::ALL.iter().map(|it| it.name())),
        "languages": titled(Words::languages()),
    })))
}

fn named<'a>(names: impl Iterator<Item = &'a str>) -> Value {
    titled(names.map(|name| (name, name)))
}

fn titled<'a>(choices: impl IntoIterator<Item = (&'a str, &'a str)>) -> Value {
    let choice = |(name, title): (&str, &str)| json!({ "name": name, "title": capitalised(&title.replace("color", "colour")) });
    choices.into_iter().map(choice).collect()
}
