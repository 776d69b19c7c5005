//! What the page's menus offer, and the fields of its form for a book.

use serde_json::{Value, json};

use super::sheet::{TypedPuzzle, lettered};
use super::{App, Problem, Request};
use crate::Progress;
use crate::app::solve::SolveMethod;
use crate::book::key::{FormField, KeyInfo, KeySection, Usual, ValueForm};
use crate::book::keys;
use crate::convert::Target;
use crate::logic::Level;
use crate::model::{Entry, Puzzle, Rule, Shape};
use crate::printer::Printer;
use crate::prose::capitalised;
use crate::words::Words;

/// The puzzle of a first visit.
const SAMPLE: &str =
    "...826...48.1.5..7.6...92...7.....56...952...34.....9...45...2.9..2.7.84...364...";

pub(crate) struct ListChoices;

impl Request for ListChoices {
    type Reply = Value;

    fn answer(self, _: &App, _: &dyn Progress) -> Result<Self::Reply, Problem> {
        let sample = TypedPuzzle::from(Entry::from(SAMPLE.parse::<Puzzle>()?));
        let size = |shape: &Shape| {
            let boxes = lettered(*shape, |cell| shape.box_of(cell));
            let unfit = Rule::ALL
                .iter()
                .filter(|it| !it.fits(*shape))
                .map(|it| it.name());
            json!({ "name": shape.size().to_string(), "title": shape.to_string(), "boxes": boxes, "unfit": unfit.collect::<Value>() })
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
        let methods = SolveMethod::ALL.iter().zip([
            "Search",
            "Logic, no guessing",
            "Newspaper passes",
            "Brute force",
        ]);
        let of_key = |name| {
            keys::book::ALL
                .iter()
                .find(|it| it.name == name)
                .map(|it| offered(it))
        };
        Ok(json!({
            "sample": sample,
            "sizes": Shape::ALL.iter().map(size).collect::<Value>(),
            "targets": Target::all().map(target).collect::<Value>(),
            "rules": named(Rule::ALL.iter().map(|it| it.name())),
            "methods": titled(methods.map(|(it, title)| (it.name(), title))),
            "levels": named(Level::ALL.iter().map(|it| it.name())),
            "printers": of_key("printer"),
            "trims": of_key("trim"),
            "papers": of_key("paper"),
            "inks": of_key("ink"),
            "languages": of_key("language"),
            "fields": {
                "book": fields(keys::book::ALL),
                "chapter": fields(keys::chapter::ALL),
                "cover": fields(keys::cover::ALL),
            },
        }))
    }
}

fn fields(section: KeySection) -> Value {
    let field = |key: &&KeyInfo| {
        let (label, is_rare) = match key.field {
            FormField::First(label) => (label, false),
            FormField::More(label) => (label, true),
            FormField::Hidden => return None,
        };
        let kind = match key.form {
            ValueForm::Flag => "flag",
            ValueForm::Paragraphs => "paragraph",
            ValueForm::Whole(..) => "number",
            ValueForm::OneOf(_) if key.is_list => "set",
            ValueForm::OneOf(_) => "choice",
            ValueForm::File => "file",
            ValueForm::Text | ValueForm::Spelled | ValueForm::Like(_) => "text",
            ValueForm::Table(_) | ValueForm::Words | ValueForm::Editions => return None,
        };
        let usual = match key.usual {
            Usual::Depends("any") => "Any",
            Usual::Value("false") => "None",
            Usual::Depends(_) | Usual::Value(_) => "Usual",
            Usual::Nothing => "",
        };
        Some(json!({
            "key": key.name,
            "label": label,
            "help": key.help(),
            "group": key.group,
            "kind": kind,
            "choices": offered(key),
            "usual": usual,
            "isRare": is_rare,
        }))
    };
    section.iter().filter_map(field).collect()
}

/// The values of a key to choose from, each under one name.
fn offered(key: &KeyInfo) -> Value {
    match (key.name, key.form) {
        ("printer", _) => titled(Printer::ALL.iter().map(|it| (it.name(), it.title()))),
        ("language", _) => titled(Words::languages()),
        ("hints", _) => titled([("full", "Full"), ("true", "Short")]),
        ("rules", _) => named(Rule::ALL.iter().map(|it| it.name())),
        (_, ValueForm::OneOf(values) | ValueForm::Like(values)) => {
            let names: Vec<_> = values()
                .iter()
                .map(|it| it.to_string().replace('"', ""))
                .collect();
            named(
                names
                    .iter()
                    .map(String::as_str)
                    .filter(|&it| it != "colour"),
            )
        }
        _ => Value::Null,
    }
}

fn named<'a>(names: impl Iterator<Item = &'a str>) -> Value {
    titled(names.map(|name| (name, name)))
}

fn titled<'a>(choices: impl IntoIterator<Item = (&'a str, &'a str)>) -> Value {
    let choice = |(name, title): (&str, &str)| {
        let title = capitalised(&title.replace("color", "colour"));
        json!({ "name": name, "title": title })
    };
    choices.into_iter().map(choice).collect()
}
