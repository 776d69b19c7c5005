//! The JSON of f-puzzles, which SudokuPad reads too.

use nom::Parser;
use nom::character::complete::{one_of, usize as number};
use nom::combinator::all_consuming;
use nom::sequence::preceded;
use serde_json::{Map, Value, json};

use super::draft::{Draft, Key};
use super::words::Parsed;
use super::{json, variants};
use crate::model::{Cell, CellSet, Entry, House, HouseKind, Rule, Rules, Shape};
use crate::{Error, Result};

/// The keys that we read, and those that are no rule. Any other is one that we lack.
const KNOWN: &[&str] = &[
    "size",
    "grid",
    "title",
    "author",
    "solution",
    "diagonal+",
    "diagonal-",
    "disjointgroups",
    "extraregion",
    "ruleset",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
];

/// Drawings may be decoration, or a rule that only the text of the puzzle explains.
const DRAWINGS: &[&str] = &["line", "cage", "circle", "rectangle", "text"];

pub(super) fn read(document: &Value) -> Result<Draft> {
    let is_set = |key: &str| json::is_set(&document[key]);
    let mut keys = document
        .as_object()
        .into_iter()
        .flat_map(Map::keys)
        .map(String::as_str);
    match keys
        .clone()
        .find(|key| is_set(key) && !KNOWN.contains(key) && !DRAWINGS.contains(key))
    {
        Some(key) => return Err(variants::lacking_named(key)),
        None if is_set("diagonal+") != is_set("diagonal-") => {
            return Err(variants::lacking(variants::ONE_DIAGONAL));
        }
        None => {}
    }
    if let Some(key) = keys.find(|key| is_set(key) && DRAWINGS.contains(key)) {
        return Err(variants::lacking(&format!(
            "clues drawn on the grid (`{key}`)"
        )));
    }

    let (shape, cells) = json::square(document, "grid")?;
    // A value that is not given is a player's.
    let givens = cells.iter().map(|cell| {
        if json::is_set(&cell["given"]) {
            &cell["value"]
        } else {
            &Value::Null
        }
    });
    let mut draft = Draft::new(json::grid(givens)?);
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
    let flags = [
        ("diagonal+", Rule::Diagonal),
        ("disjointgroups", Rule::Color),
    ]
    .into_iter();
    draft.set = draft.set.union(
        flags
            .filter(|(key, _)| is_set(key))
            .map(|(_, rule)| rule)
            .collect(),
    );

    if is_set("solution") {
        draft.solution =
            Some(json::grid(json::list(&document["solution"]))?).filter(|grid| !grid.is_blank());
    }
    for key in [Key::Title, Key::Author] {
        draft
            .about
            .set(key, document[key.name()].as_str().unwrap_or_default());
    }
    Ok(draft)
}

/// Cells such as `R2C3`.
fn zone(names: &Value, shape: Shape) -> Result<CellSet> {
    fn place(input: &str) -> Parsed<'_, (usize, usize)> {
        all_consuming((
            preceded(one_of("Rr"), number),
            preceded(one_of("Cc"), number),
        ))
        .parse(input)
    }
    let index = |name: &Value| {
        let (_, (row, column)) = place(name.as_str()?).ok()?;
        json::index(shape, row, column)
    };
    let cells: Option<CellSet> = json::list(names).iter().map(index).collect();
    cells.ok_or_else(|| Error::new("an extra region has a cell that is not in the grid"))
}

/// The JSON, as short as it can be, because it may have to fit into a QR code.
pub(super) fn write(entry: &Entry) -> String {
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
    let mut fields = vec![("size", json!(shape.size()))];
    fields.extend(
        [Key::Title, Key::Author]
            .into_iter()
            .filter_map(|key| Some((key.name(), key.of(entry)?.into()))),
    );
    fields.push((
        "grid",
        json!(cells.chunks(shape.size()).collect::<Vec<_>>()),
    ));
    fields.extend(rule_fields(rules));
    fields.extend(
        entry
            .solution
            .iter()
            .map(|grid| ("solution", json!(json::numbers(grid)))),
    );
    let fields: Vec<String> = fields
        .iter()
        .map(|(key, value)| format!("\"{key}\":{value}"))
        .collect();
    format!("{{{}}}", fields.join(","))
}

fn rule_fields(rules: &Rules) -> Vec<(&'static str, Value)> {
    let mut fields = Vec::new();
    if rules.has(Rule::Diagonal) {
        fields.extend([("diagonal+", json!(true)), ("diagonal-", json!(true))]);
    }
    // Disjoint groups go by a cell's place in its region, which is its colour only in a box.
    let has_groups = rules.has(Rule::Color) && rules.regions().is_none();
    if has_groups {
        fields.push(("disjointgroups", json!(true)));
        // SudokuPad draws nothing for this rule.
        fields.push((
            "ruleset",
            json!("Cells at the same place in their boxes differ."),
        ));
    }
    let is_extra = |house: &&House| {
        house.kind() == HouseKind::Window || house.kind() == HouseKind::Color && !has_groups
    };
    let names = |house: &House| {
        house
            .cells()
            .iter()
            .map(|cell| cell.to_string().to_uppercase())
            .collect::<Vec<_>>()
    };
    let extra: Vec<Value> = rules
        .houses()
        .iter()
        .filter(is_extra)
        .map(|house| json!({ "cells": names(house) }))
        .collect();
    fields.extend((!extra.is_empty()).then(|| ("extraregion", extra.into())));
    fields
}
