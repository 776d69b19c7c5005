//! ipuz, an open JSON format for puzzles of many kinds.

mod cages;
mod styles;
mod zones;

use serde_json::{Value, json};

use super::draft::{FactKey, PartialEntry};
use super::words::UNREADABLE;
use super::{html, json, rule_names, variants};
use crate::model::{Digit, Entry, Grid, HouseKind, Rule, RuleSet};
use crate::{Error, Result};

const SUDOKU: &str = "ipuz.org/sudoku";

const FIELDS: [(&str, FactKey); 4] = [
    ("title", FactKey::Title),
    ("author", FactKey::Author),
    ("publisher", FactKey::Source),
    ("difficulty", FactKey::Level),
];

pub(super) fn read(document: &Value) -> Result<PartialEntry> {
    let named = kinds(document)?;
    let mut draft = PartialEntry::new(grid(document, "puzzle")?);
    if json::is_set(&document["solution"]) {
        let solution = match &document["solution"] {
            cells @ Value::String(_) => json::cells(cells)?,
            _ => grid(document, "solution")?,
        };
        draft.solution = Some(solution).filter(|grid| !grid.is_blank());
    }
    draft.set = named;
    cages::read(document, &mut draft)?;
    zones::read(document, &mut draft)?;
    styles::read(document, &mut draft)?;
    let sources = [("publication", FactKey::Source), ("url", FactKey::Source)];
    for (field, key) in FIELDS.into_iter().chain(sources) {
        let markup = document[field].as_str().unwrap_or_default();
        draft.about.offer(key, &html::text(markup));
    }
    Ok(draft)
}

/// The rules that the kinds name.
fn kinds(document: &Value) -> Result<RuleSet> {
    let all = json::list(&document["kind"])
        .iter()
        .chain(document.get("kind"))
        .filter_map(Value::as_str);
    let mut subkinds = all
        .clone()
        .filter_map(|kind| Some(kind.split_once(SUDOKU)?.1))
        .peekable();
    if let (None, Some(kind)) = (subkinds.peek(), all.clone().next()) {
        return Err(Error::new(format!(
            "this ipuz is no sudoku: its kind is `{}`",
            kind.escape_debug()
        )));
    }
    let names = subkinds.map(|kind| kind.split('#').next().unwrap_or_default().trim_matches('/'));
    let rule = |name| {
        Rule::find(|it| it.aliases.ipuz == Some(name)).ok_or_else(|| rule_names::refusal(name))
    };
    names
        .filter(|&name| !name.is_empty() && name != "wordoku")
        .map(rule)
        .collect()
}

fn grid(document: &Value, key: &str) -> Result<Grid> {
    let (shape, cells) = json::square(&document[key], &format!("`{key}`"))?;
    let values: Vec<&Value> = cells.into_iter().map(content).collect();
    let text = |value: &Value| {
        value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned)
    };
    let empty = document.get("empty").map(text);
    let charset: Vec<char> = document["charset"]
        .as_str()
        .unwrap_or_default()
        .chars()
        .collect();
    let is_ours = charset
        .iter()
        .all(|&c| Digit::from_symbol(c).is_some_and(|d| d.index() < shape.size()));
    // Where `0` is among the symbols, it is still the empty cell if nothing else is.
    let zero_is_empty = values.iter().filter(|value| text(value) == "0").count() > shape.size();
    let symbol = |value: &&Value| match text(value) {
        text if Some(&text) == empty.as_ref() || text == "0" && zero_is_empty => '.',
        _ if is_ours || charset.len() != shape.size() => json::symbol(value),
        text => match charset.iter().position(|c| c.to_string() == text) {
            Some(index) => Digit::from_index(index).symbol(),
            None if matches!(json::symbol(value), '.' | '0') => '.',
            None => UNREADABLE,
        },
    };
    json::grid_of_symbols(values.iter().map(symbol))
}

/// What a cell holds, which may stand beside its style in an object.
fn content(cell: &Value) -> &Value {
    if !cell.is_object() {
        return cell;
    }
    let found = ["given", "value", "cell"]
        .iter()
        .filter_map(|key| cell.get(key))
        .find(|value| !value.is_boolean());
    found
        .filter(|_| cell["given"] != false)
        .unwrap_or(&Value::Null)
}

pub(super) fn write(entry: &Entry) -> String {
    let (rules, size) = (entry.puzzle.rules(), entry.puzzle.shape().size());
    let subkinds = rules
        .set()
        .iter()
        .filter_map(|rule| Some(format!("/{}", rule.variant().aliases.ipuz?)));
    let kinds = [String::new()]
        .into_iter()
        .chain(subkinds)
        .map(|kind| format!("http://{SUDOKU}{kind}#1"));
    let mut fields = vec![
        ("version", json!("http://ipuz.org/v2").to_string()),
        ("kind", json!(kinds.collect::<Vec<_>>()).to_string()),
    ];
    for (field, key) in FIELDS {
        let markup = key.of(entry).map(|text| html::escaped(&text));
        fields.extend(markup.map(|text| (field, json!(text).to_string())));
    }
    // A program that draws no zones, or does not say what they mean, still shows this.
    let intro = (!rules.set().is_empty()).then(|| json!(variants::sentence(rules)));
    fields.extend(intro.map(|text| ("intro", text.to_string())));
    let charset: String = entry
        .puzzle
        .shape()
        .digits()
        .iter()
        .map(Digit::symbol)
        .collect();
    fields.extend([
        ("charset", json!(charset).to_string()),
        ("boxes", rules.regions().is_none().to_string()),
    ]);

    let regions = rules
        .houses()
        .iter()
        .filter(|house| house.kind() == HouseKind::Region);

    let zones: Vec<Value> = regions
        .chain(variants::added_houses(rules))
        .map(|house| json!({ "cells": zones::places(house.cells()) }))
        .collect();
    fields.extend((!zones.is_empty()).then(|| ("zones", one_a_line(zones))));

    if rules.set().has_clues() {
        fields.push(("showoperators", false.to_string()));
        fields.push(("cageborder", json!("dashed").to_string()));
        fields.push((
            "cages",
            one_a_line(rules.clues().iter().map(cages::write).collect()),
        ));
    }
    let cell = |cell: &Option<Digit>| match cell {
        Some(digit) if digit.get() > 9 => json!(digit.symbol()),
        _ => json!(cell.map_or(0, Digit::get)),
    };
    let rows = |grid: &Grid| {
        one_a_line(
            grid.cells()
                .chunks(size)
                .map(|row| row.iter().map(cell).collect())
                .collect(),
        )
    };
    fields.push(("puzzle", rows(entry.puzzle.givens())));
    fields.extend(entry.solution.iter().map(|grid| ("solution", rows(grid))));
    let fields: Vec<String> = fields
        .iter()
        .map(|(key, value)| format!("  \"{key}\": {value}"))
        .collect();
    format!("{{\n{}\n}}\n", fields.join(",\n"))
}

fn one_a_line(items: Vec<Value>) -> String {
    let lines: Vec<String> = items.iter().map(|item| format!("    {item}")).collect();
    format!("[\n{}\n  ]", lines.join(",\n"))
}
