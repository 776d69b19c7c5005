//! The styles of cells, of which some are clues: signs, and lines between two cells.

use serde_json::Value;

use crate::Result;
use crate::format::draft::PartialEntry;
use crate::format::{json, variants};
use crate::model::{Cell, HouseKind, Rules};

const SIGNS: [(&str, &str); 3] = [
    ("greaterthan", "greater-than signs"),
    ("lessthan", "less-than signs"),
    ("equal", "equal signs"),
];

const LINES: [&str; 3] = ["barred", "dashed", "dotted"];

/// Refuses clues, and takes bars for the walls of a jigsaw where they make one. Colours, shapes
/// and lines that outline a house are decoration.
pub(super) fn read(document: &Value, draft: &mut PartialEntry) -> Result<()> {
    let (shape, cells) = json::square(&document["puzzle"], "`puzzle`")?;
    for holder in (cells.iter().copied()).chain(json::list(&document["zones"])) {
        let has = |(key, _): &&(&str, &str)| json::is_set(&style(document, holder)[key]);
        if let Some((key, signs)) = SIGNS.iter().find(has) {
            return Err(variants::lacking(&format!(
                "{signs} in ipuz (`{key}`), whose direction is not settled"
            )));
        }
    }
    // Of two neighbours in reading order.
    let has_line = |kind: &str, first: Cell, second: Cell| {
        let sides = if first.row() == second.row() {
            ['R', 'L']
        } else {
            ['B', 'T']
        };
        [first, second].into_iter().zip(sides).any(|(cell, side)| {
            let drawn = style(document, cells[shape.index(cell)])[kind].as_str();
            drawn.is_some_and(|drawn| drawn.to_ascii_uppercase().contains(side))
        })
    };
    if draft.regions.is_none() {
        let walls = variants::enclosed(shape, |first, second| has_line("barred", first, second));
        draft.regions = walls.ok().flatten();
    }
    // Rules that cannot be are refused later, with their own cause.
    let Ok(rules) = Rules::new(shape, draft.set, draft.regions.clone()) else {
        return Ok(());
    };
    let outlines = |first: Cell, second: Cell| {
        let kinds = [HouseKind::Box, HouseKind::Region, HouseKind::Window];
        let mut blocks = (rules.houses().iter()).filter(|house| kinds.contains(&house.kind()));
        blocks.any(|house| house.cells().contains(&first) != house.cells().contains(&second))
    };
    for first in shape.cells() {
        for second in shape.neighbours(first).filter(|&second| second > first) {
            let is_clue = |kind: &&str| has_line(kind, first, second) && !outlines(first, second);
            if let Some(kind) = LINES.into_iter().find(is_clue) {
                let clue = format!("a line between {first} and {second} (`{kind}`)");
                return Err(variants::lacking(&clue));
            }
        }
    }
    Ok(())
}

/// The style of a cell or a zone, which may be the name of one of the document's `styles`.
fn style<'a>(document: &'a Value, holder: &'a Value) -> &'a Value {
    match &holder["style"] {
        Value::String(name) => &document["styles"][name],
        style => style,
    }
}
