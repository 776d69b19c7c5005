//! The cages and marks of f-puzzles.
//!
//! It has one white dot for bars and kropki alike, and no sign: a thermometer of two cells says the same.

use nom::Parser;
use nom::combinator::all_consuming;
use serde_json::{Value, json};

use crate::format::draft::PartialEntry;
use crate::format::{clue_fields, json, variants};
use crate::model::{Cell, Clue, ClueKind as Kind, Rule, RuleSet, Rules, Shape};
use crate::variant::Absence;
use crate::{Error, Result};

pub(super) const KEYS: &[&str] = &[
    "killercage",
    "odd",
    "even",
    "difference",
    "ratio",
    "xv",
    "thermometer",
    "arrow",
    "minimum",
    "maximum",
    "nonconsecutive",
    "negative",
];

/// Cells such as `R2C3`.
pub(super) fn cells(names: &Value) -> Result<Vec<Cell>> {
    json::list(names).iter().map(cell).collect()
}

fn cell(name: &Value) -> Result<Cell> {
    let found = all_consuming(clue_fields::cell).parse(name.as_str().unwrap_or_default());
    found.map(|(_, cell)| cell).map_err(|_| {
        Error::new(format!("{name} lies off the grid, or is no cell"))
            .hint("cells are named from R1C1")
    })
}

pub(super) fn names(cells: &[Cell]) -> Vec<String> {
    cells
        .iter()
        .map(|cell| cell.to_string().to_uppercase())
        .collect()
}

/// What is written in a clue, which may be a string or a number.
fn value(item: &Value) -> String {
    match &item["value"] {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_uppercase(),
        other => other.to_string(),
    }
}

/// Adds the clues and their rules, and those `stated` elsewhere that the keys do not speak of.
pub(super) fn read(document: &Value, stated: RuleSet, draft: &mut PartialEntry) -> Result<()> {
    let negatives = json::list(&document["negative"]);
    if let Some(other) = negatives.iter().find(|&it| it != "ratio" && it != "xv") {
        return Err(variants::lacking(&format!(
            "the absence of {other} as a clue"
        )));
    }
    let is_absent = |key: &str| negatives.iter().any(|it| it == key);
    let is_nonconsecutive = json::is_set(&document["nonconsecutive"]);
    let ruleset = document["ruleset"]
        .as_str()
        .unwrap_or_default()
        .to_lowercase();
    let is_kropki = json::is_set(&document["ratio"])
        || is_absent("ratio")
        || ruleset.contains("black dot") && json::is_set(&document["difference"]);
    if is_kropki && is_absent("ratio") != is_nonconsecutive {
        return Err(variants::lacking(
            "dots of which only the white or only the black are all shown",
        ));
    }
    let white = if is_kropki { Kind::White } else { Kind::Bar };
    let mut clues = Vec::new();
    for &key in KEYS {
        for item in json::list(&document[key]) {
            clues.extend(item_clues(
                document,
                key,
                item,
                white,
                draft.givens.shape(),
            )?);
        }
    }
    let is_sign = |it: &Clue| matches!(it.cells(), [one, other] if one.is_beside(*other));
    if ruleset.contains("sign")
        || clues
            .iter()
            .filter(|it| it.kind() == Kind::Thermo)
            .all(is_sign)
            && stated.carrier(Kind::Thermo).is_none()
    {
        for clue in clues
            .iter_mut()
            .filter(|it| it.kind() == Kind::Thermo && is_sign(it))
        {
            *clue = Clue::new(Kind::Greater, clue.cells().iter().rev().copied());
        }
    }
    let are_all_shown = |kind| {
        if matches!(kind, Kind::X | Kind::V) {
            is_absent("xv")
        } else {
            is_nonconsecutive
        }
    };
    let kinds = clues
        .iter()
        .map(Clue::kind)
        .chain([white, Kind::X].into_iter().filter(|&it| are_all_shown(it)));
    let own: RuleSet = kinds
        .map(|kind| Rule::carrying(kind, are_all_shown(kind)))
        .collect();
    // The keys are exact, where words may call dots by either name.
    let is_covered = |rule: &Rule| {
        let same_ink = |kind| {
            if matches!(kind, Kind::Bar | Kind::White) {
                white
            } else {
                kind
            }
        };
        rule.kinds()
            .first()
            .is_some_and(|&kind| own.carrier(same_ink(kind)).is_some())
    };
    draft.set = draft
        .set
        .union(own)
        .union(stated.iter().filter(|it| !is_covered(it)).collect());
    if !own.is_empty() {
        draft.add_clues(clues);
    }
    Ok(())
}

fn item_clues(
    document: &Value,
    key: &str,
    item: &Value,
    white: Kind,
    shape: Shape,
) -> Result<Vec<Clue>> {
    let mark = |kind| Ok(vec![Clue::new(kind, cells(&item["cells"])?)]);
    let lines = |kind| {
        json::list(&item["lines"])
            .iter()
            .map(|line| Ok(Clue::new(kind, cells(line)?)))
            .collect::<Result<Vec<_>>>()
    };
    match (key, &*value(item)) {
        ("killercage", "") => mark(Kind::Cage),
        ("killercage", sum) => match sum.parse() {
            Ok(sum) => Ok(vec![Clue::cage(cells(&item["cells"])?, Some(sum))]),
            Err(_) => Err(Error::new(format!(
                "{} has `{}` for its sum",
                Clue::cage(cells(&item["cells"])?, None),
                sum.escape_debug()
            ))
            .hint("write a whole number, or nothing for a cage without a sum")),
        },
        ("odd", _) => Ok(vec![Clue::new(Kind::Odd, [cell(&item["cell"])?])]),
        ("even", _) => Ok(vec![Clue::new(Kind::Even, [cell(&item["cell"])?])]),
        ("difference", "" | "1") => mark(white),
        ("ratio", "" | "2") => mark(Kind::Black),
        ("xv", "X") => mark(Kind::X),
        ("xv", "V") => mark(Kind::V),
        ("difference" | "ratio" | "xv", other) => Err(variants::lacking(&format!(
            "`{key}` with the value `{}`",
            other.escape_debug()
        ))),
        ("thermometer", _) => lines(Kind::Thermo),
        ("arrow", _) => {
            let (circle, arrows) = (cells(&item["cells"])?, lines(Kind::Arrow)?);
            match arrows
                .iter()
                .find(|it| it.cells().first().map(std::slice::from_ref) != Some(&circle))
            {
                Some(_) if circle.len() > 1 => Err(variants::lacking(
                    "an arrow whose sum is spelled by several cells",
                )),
                Some(arrow) => Err(Error::new(format!("{arrow} does not start in its circle"))),
                None => Ok(arrows),
            }
        }
        ("minimum" | "maximum", _) => extremes(key, cell(&item["cell"])?, document, shape),
        _ => Ok(Vec::new()),
    }
}

/// A cell that is less, or greater, than all its neighbours but those of its own kind.
fn extremes(key: &str, cell: Cell, document: &Value, shape: Shape) -> Result<Vec<Clue>> {
    if !shape.contains(cell) {
        return Err(Error::new(format!("the {key} at {cell} lies off the grid")));
    }
    let sign = |other| {
        Clue::new(
            Kind::Greater,
            if key == "maximum" {
                [cell, other]
            } else {
                [other, cell]
            },
        )
    };
    let is_alike = |other| {
        json::list(&document[key])
            .iter()
            .take(shape.cell_count())
            .any(|it| self::cell(&it["cell"]) == Ok(other))
    };
    Ok(shape
        .neighbours(cell)
        .filter(|&it| !is_alike(it))
        .map(sign)
        .collect())
}

/// Whether the clues read back as they are. Bars would pass for dots beside them.
pub(in crate::format) fn holds(rules: &Rules) -> bool {
    rules.set().carrier(Kind::Bar).is_none() || rules.set().carrier(Kind::White).is_none()
}

pub(super) fn write(rules: &Rules) -> Vec<(&'static str, Value)> {
    let item = |clue: &Clue| {
        let mut names = names(clue.cells());
        match (clue.kind(), clue.sum()) {
            (Kind::Cage, Some(sum)) => (
                "killercage",
                json!({ "cells": names, "value": sum.to_string() }),
            ),
            (Kind::Cage, None) => ("killercage", json!({ "cells": names })),
            (kind @ (Kind::Odd | Kind::Even), _) => (kind.name(), json!({ "cell": names[0] })),
            (Kind::Bar | Kind::White, _) => ("difference", json!({ "cells": names })),
            (Kind::Black, _) => ("ratio", json!({ "cells": names })),
            (kind @ (Kind::X | Kind::V), _) => {
                ("xv", json!({ "cells": names, "value": kind.noun() }))
            }
            (Kind::Thermo, _) => ("thermometer", json!({ "lines": [names] })),
            (Kind::Greater, _) => {
                names.reverse();
                ("thermometer", json!({ "lines": [names] }))
            }
            (Kind::Arrow, _) => ("arrow", json!({ "cells": [names[0]], "lines": [names] })),
        }
    };
    let items: Vec<_> = rules.clues().iter().map(item).collect();
    let list = |&key: &&'static str| {
        let own: Vec<Value> = items
            .iter()
            .filter(|it| it.0 == key)
            .map(|it| it.1.clone())
            .collect();
        (!own.is_empty()).then(|| (key, own.into()))
    };
    let are_all_shown = |kind| {
        rules
            .set()
            .carrier(kind)
            .is_some_and(|it| it.absence() == Absence::IsClue)
    };
    let negatives = [(Kind::Black, "ratio"), (Kind::X, "xv")]
        .into_iter()
        .filter(|it| are_all_shown(it.0));
    let negatives: Vec<&str> = negatives.map(|it| it.1).collect();
    let mut fields: Vec<_> = KEYS.iter().filter_map(list).collect();
    fields.extend(
        (are_all_shown(Kind::Bar) || are_all_shown(Kind::White))
            .then(|| ("nonconsecutive", true.into())),
    );
    fields.extend((!negatives.is_empty()).then(|| ("negative", negatives.into())));
    fields
}
