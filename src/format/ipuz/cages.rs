//! The cages of a killer, which some programs list among the zones.

use serde_json::{Value, json};

use super::zones;
use crate::format::draft::PartialEntry;
use crate::format::{json, variants};
use crate::model::Clue;
use crate::{Error, Result};

fn sum(cage: &Value) -> Option<&Value> {
    ["value", "total"]
        .iter()
        .map(|&key| &cage[key])
        .find(|it| json::is_set(it))
}

pub(super) fn has_sum(zone: &Value) -> bool {
    sum(zone).is_some()
}

pub(super) fn read(document: &Value, draft: &mut PartialEntry) -> Result<()> {
    let in_zones = json::list(&document["zones"])
        .iter()
        .filter(|it| has_sum(it));
    let all: Vec<&Value> = json::list(&document["cages"])
        .iter()
        .chain(in_zones)
        .collect();
    // Programs differ on counting from 1 or from 0.
    let first = usize::from(all.iter().all(|cage| zones::cells(cage, 1).is_some()));
    for (cage, number) in all.into_iter().zip(1..) {
        if cage["operator"]
            .as_str()
            .is_some_and(|it| !["+", ""].contains(&it))
        {
            return Err(variants::lacking(
                "calcudoku, whose cages have other operators than +",
            ));
        }
        let cells = zones::cells(cage, first).ok_or_else(|| {
            Error::new(format!("cage {number} lies off the grid, or has no cells"))
                .hint("give each cell as [column, row]")
        })?;
        let parsed = |value: &Value| {
            let text = value
                .as_str()
                .map_or_else(|| value.to_string(), |it| it.trim().to_owned());
            text.parse().map_err(|_| {
                Error::new(format!(
                    "{} has {value} for its sum",
                    Clue::cage(cells.clone(), None)
                ))
            })
        };
        let sum = sum(cage).map(parsed).transpose()?;
        draft.add_clues([Clue::cage(cells, sum)]);
    }
    Ok(())
}

pub(super) fn write(cage: &Clue) -> Value {
    let cells = zones::places(cage.cells());
    cage.sum().map_or_else(
        || json!({ "cells": cells }),
        |sum| json!({ "value": sum, "cells": cells }),
    )
}
