//! What the page's menus offer.

use serde_json::{Map, Value, json};

use super::fields::{fields, offered};
use super::sheet::{TypedPuzzle, lettered};
use super::{App, Problem, Request};
use crate::Progress;
use crate::app::solve::SolveMethod;
use crate::book::field::Panel;
use crate::book::keys;
use crate::book::starter::StarterKind;
use crate::convert::Target;
use crate::grid::ClueSeat;
use crate::logic::Level;
use crate::model::{ClueKind, Entry, Overlap, Puzzle, Rule, Shape};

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
        let clue = |&kind: &ClueKind| {
            let rules = Rule::ALL
                .iter()
                .filter(|it| it.kinds().contains(&kind))
                .map(|it| it.name());
            let seat = match kind.seat() {
                ClueSeat::Around => "around",
                ClueSeat::Inside => "inside",
                ClueSeat::Between => "between",
                ClueSeat::Along => "along",
            };
            json!({ "name": kind.name(), "title": capitalised(kind.noun()), "seat": seat, "rules": rules.collect::<Value>() })
        };
        let overlap = |&it: &Overlap| {
            let fellows = Rule::ALL
                .iter()
                .filter(|rule| rule.goes_with_overlap())
                .map(|rule| rule.name());
            let cells = Shape::overlapping(it)
                .cells()
                .map(|cell| json!([cell.row(), cell.column()]));
            json!({ "name": it.name(), "cells": cells.collect::<Value>(), "fellows": fellows.collect::<Value>() })
        };
        let methods = SolveMethod::ALL.iter().zip([
            "Search",
            "Logic, no guessing",
            "Newspaper passes",
            "Brute force",
        ]);
        let words = |(code, _): (&str, _)| Some((code.to_owned(), json!(Words::of(code)?.all())));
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
            "rules": titled(Rule::ALL.iter().map(|it| (it.name(), it.title()))),
            "clues": ClueKind::ALL.iter().map(clue).collect::<Value>(),
            "overlaps": Overlap::ALL.iter().map(overlap).collect::<Value>(),
            "methods": titled(methods.map(|(it, title)| (it.name(), title))),
            "levels": named(Level::ALL.iter().map(|it| it.name())),
            "printers": of_key("printer"),
            "bindings": of_key("binding"),
            "trims": of_key("trim"),
            "papers": of_key("paper"),
            "inks": of_key("ink"),
            "languages": of_key("language"),
            "fields": {
                "book": fields(keys::book::ALL),
                "chapter": fields(keys::chapter::ALL),
                "cover": fields(keys::cover::ALL),
                "style": fields(keys::style::ALL),
                "column": fields(keys::column::ALL),
            "page": fields(keys::page::ALL),
                "margins": fields(keys::margins::ALL),
            },
            "panels": Panel::ALL.iter().map(|(name, title)| json!({ "name": name, "title": title })).collect::<Value>(),
            "kinds": named(StarterKind::all().map(StarterKind::name)),
            "words": Words::languages().filter_map(words).collect::<Map<_, _>>(),
        }))
    }
}

fn named<'a>(names: impl Iterator<Item = &'a str>) -> Value {
    titled(names.map(|name| (name, name)))
}

fn titled<'a>(choices: impl IntoIterator<Item = (&'a str, &'a str)>) -> Value {
    let choice = |(name, title): (&str, &str)| {
        let title = capitalised(
            &title
                .replace("color", "colour")
                .replace("xv", "XV")
                .replace("-pairs", " pairs"),
        );
        json!({ "name": name, "title": title })
    };
    choices.into_iter().map(choice).collect()
}
