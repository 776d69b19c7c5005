//! The JSON of f-puzzles, which SudokuPad reads too.

pub(super) mod clues;
mod metadata;

use serde_json::{Map, Value, json};

use super::draft::{FactKey, PartialEntry};

use super::{json, rule_names, variants};
use crate::model::{Cell, CellSet, Entry, House, HouseKind, Regions, Rule, RuleSet, Rules, Shape};
use crate::prose::capitalised;
use crate::variant::Shown;
use crate::{Error, Result};

/// The keys that we read besides the switches of our rules, and those that are no rule.
/// Any other is one that we lack.
const KNOWN: &[&str] = &[
    "size",
    "grid",
    "title",
    "author",
    "solution",
    "extraregion",
    "ruleset",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
];

/// Drawings may be decoration, or a rule that only the text of the puzzle explains.
const DRAWINGS: &[&str] = &["line", "cage", "circle", "rectangle", "text"];

fn is_clue_key(key: &str) -> bool {
    key == "extraregion" || DRAWINGS.contains(&key) || clues::KEYS.contains(&key)
}

pub(super) fn read(document: &Value) -> Result<PartialEntry> {
    let document = &metadata::lifted(document);
    let stated = stated_rules(document)?;
    let (shape, cells) = json::square(&document["grid"], "`grid`")?;
    // A value that is not given is a player's.
    let givens = cells.iter().map(|cell| {
        if json::is_set(&cell["given"]) {
            &cell["value"]
        } else {
            &Value::Null
        }
    });
    let mut draft = PartialEntry::new(json::grid(givens)?);
    let region = |(cell, value): (Cell, &&Value)| {
        value["region"]
            .as_u64()
            .map_or(shape.box_of(cell), |n| n as usize)
    };
    if cells
        .iter()
        .any(|cell| cell.get("region").is_some_and(Value::is_null))
    {
        return Err(variants::lacking("cells that are in no region"));
    }
    draft.regions = variants::irregular(shape, shape.cells().zip(&cells).map(region))?;

    let extra = json::list(&document["extraregion"]).iter();
    let mut zones = extra
        .map(|extra| zone(&extra["cells"], shape))
        .collect::<Result<Vec<_>>>()?;
    draft.set = variants::take_rules(shape, &mut zones)?;
    variants::refuse_extra(&zones)?;
    clues::read(document, stated, &mut draft)?;
    let has_groups = json::is_set(&document["disjointgroups"]);
    if has_groups && !draft.regions.as_ref().is_none_or(has_places_by_color) {
        return Err(variants::lacking(
            "disjoint groups by a cell's place in its irregular region",
        ));
    }

    if json::is_set(&document["solution"]) {
        draft.solution = Some(json::cells(&document["solution"])?).filter(|grid| !grid.is_blank());
    }
    for key in [FactKey::Title, FactKey::Author] {
        let text = document[key.name()].as_str().unwrap_or_default();
        draft.about.set(key, text);
    }
    // What we wrote for want of a title is none.
    if let Ok(rules) = Rules::new(shape, draft.set, draft.regions.clone())
        && document["title"] == plain_title(&rules)
        && document["ruleset"] == variants::sentence(&rules)
    {
        draft.about.set(FactKey::Title, "");
    }
    Ok(draft)
}

/// The rules that the keys and the text of rules state.
fn stated_rules(document: &Value) -> Result<RuleSet> {
    let is_set = |key: &str| json::is_set(&document[key]);
    let keys = document.as_object().into_iter().flat_map(Map::keys);
    let keys = keys.map(String::as_str).filter(|key| is_set(key));
    let rule = |key| match rule_names::of_key(key) {
        Some(Ok(rule)) if document[key] == true => Ok(rule),
        _ => Err(rule_names::refusal(key)),
    };
    let is_switch = |key: &str| Rule::find(|it| it.aliases.fpuzzles.contains(&key)).is_some();
    let others =
        (keys.clone()).filter(|key| !is_switch(key) && !KNOWN.contains(key) && !is_clue_key(key));
    let named: RuleSet = others.map(rule).collect::<Result<_>>()?;
    if is_set("diagonal+") != is_set("diagonal-") {
        return Err(variants::lacking(variants::ONE_DIAGONAL));
    }
    if let Some(key) = keys.clone().find(|key| DRAWINGS.contains(key)) {
        let drawing = format!("clues drawn on the grid (`{key}`)");
        return Err(variants::lacking(&drawing));
    }
    let flagged = Rule::ALL.iter().copied();
    let flagged = flagged.filter(|rule| {
        rule.variant()
            .aliases
            .fpuzzles
            .iter()
            .any(|key| is_set(key))
    });
    let told =
        crate::format::rule_prose::in_prose(document["ruleset"].as_str().unwrap_or_default())?;
    Ok(named.union(flagged.collect()).union(told))
}

/// Whether the cells that come first, second and so on in their regions are our colours.
fn has_places_by_color(regions: &Regions) -> bool {
    let shape = regions.shape();
    let place = |cell: Cell| {
        let earlier = shape.cells().take_while(|&other| other != cell);
        (earlier.filter(|&other| regions.number(other) == regions.number(cell))).count()
    };
    let places = Regions::from_keys(shape, shape.cells().map(place));
    places == Regions::from_keys(shape, shape.cells().map(|cell| shape.color_of(cell)))
}

/// SudokuPad calls a puzzle without a title "Untitled".
fn plain_title(rules: &Rules) -> String {
    let words: Vec<&str> = rules
        .set()
        .iter()
        .map(Rule::title)
        .chain(["sudoku"])
        .collect();
    capitalised(&words.join(" "))
}

/// Cells such as `R2C3`.
fn zone(names: &Value, shape: Shape) -> Result<CellSet> {
    let cells = clues::cells(names)
        .ok()
        .filter(|all| all.iter().all(|&it| shape.contains(it)));
    let cells =
        cells.ok_or_else(|| Error::new("an extra region has a cell that is not in the grid"))?;
    Ok(shape.set_of(&cells))
}

/// The JSON, as short as it can be, because it may have to fit into a QR code.
pub(super) fn write(entry: &Entry) -> String {
    write_fields(entry, |_| true)
}

/// The same, with only the `wanted` keys.
pub(super) fn write_fields(entry: &Entry, wanted: impl Fn(&str) -> bool) -> String {
    let (rules, shape) = (entry.puzzle.rules(), entry.puzzle.shape());
    let cell = |cell: Cell| {
        let mut fields = Map::new();
        if let Some(digit) = entry.puzzle.givens().get(cell) {
            fields.extend([
                ("given".into(), true.into()),
                ("value".into(), digit.get().into()),
            ]);
        }
        let region = rules.regions().map(|regions| regions.number(cell));
        fields.extend(region.map(|number| ("region".into(), number.into())));
        Value::Object(fields)
    };
    let cells: Vec<Value> = shape.cells().map(cell).collect();
    let title = FactKey::Title
        .of(entry)
        .unwrap_or_else(|| plain_title(rules));
    let mut fields = vec![("size", json!(shape.size())), ("title", title.into())];
    fields.extend(
        FactKey::Author
            .of(entry)
            .map(|name| ("author", name.into())),
    );
    fields.push(("ruleset", variants::sentence(rules).into()));
    fields.push((
        "grid",
        json!(cells.chunks(shape.size()).collect::<Vec<_>>()),
    ));
    fields.extend(rule_fields(rules));
    fields.extend(clues::write(rules));
    fields.extend(
        entry
            .solution
            .iter()
            .map(|grid| ("solution", json!(json::numbers(grid)))),
    );
    let fields: Vec<String> = fields
        .iter()
        .filter(|(key, _)| wanted(key))
        .map(|(key, value)| format!("\"{key}\":{value}"))
        .collect();
    format!("{{{}}}", fields.join(","))
}

fn rule_fields(rules: &Rules) -> Vec<(&'static str, Value)> {
    let mut fields = Vec::new();
    // Disjoint groups go by a cell's place in its region, which is its colour only in a box.
    let is_misread = |rule: Rule| {
        rule.variant().shown == Shown::Houses(HouseKind::Color) && rules.regions().is_some()
    };
    let switches = |rule: Rule| {
        if is_misread(rule) {
            &[]
        } else {
            rule.variant().aliases.fpuzzles
        }
    };
    fields.extend(
        rules
            .set()
            .iter()
            .flat_map(switches)
            .map(|&key| (key, json!(true))),
    );
    let is_extra = |house: &&House| {
        house.kind().is_extra()
            && Rule::of_houses(house.kind()).is_some_and(|it| switches(it).is_empty())
    };

    let extra: Vec<Value> = rules
        .houses()
        .iter()
        .filter(is_extra)
        .map(|house| json!({ "cells": clues::names(house.cells()) }))
        .collect();
    fields.extend((!extra.is_empty()).then(|| ("extraregion", extra.into())));
    fields
}
