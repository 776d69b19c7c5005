//! Zones, which are houses beyond the rows, the columns and any boxes.

use serde_json::Value;

use crate::format::draft::PartialEntry;
use crate::format::{json, rule_names, variants};
use crate::model::{Cell, CellSet, Shape};
use crate::{Error, Result};

/// Some programs count rows and columns from 1, and some from 0. At most one count gives zones
/// that we know.
pub(super) fn read(document: &Value, draft: &mut PartialEntry) -> Result<()> {
    let counted_from = |first: usize| {
        let zones = json::list(&document["zones"])
            .iter()
            .filter(|it| !super::cages::has_sum(it));
        let zones: Option<_> =
            (zones.map(|found| zone(found, draft.givens.shape(), first))).collect();
        zones.map(|zones| with_zones(draft.clone(), zones, document))
    };
    *draft = match (counted_from(1), counted_from(0)) {
        (Some(Ok(draft)), _) | (_, Some(Ok(draft))) => draft,
        (Some(Err(error)), _) | (_, Some(Err(error))) => return Err(error),
        (None, None) => {
            return Err(Error::new("a zone has a cell that is not in the grid")
                .hint("count the rows and columns of all zones from 1, or all from 0"));
        }
    };
    Ok(())
}

fn with_zones(
    mut draft: PartialEntry,
    mut zones: Vec<CellSet>,
    document: &Value,
) -> Result<PartialEntry> {
    let shape = draft.givens.shape();
    let is_jigsaw = draft.set.needs_regions() || document["boxes"] == false;
    // A region may be where a window would be, so regions are looked for first.
    let mut keys = is_jigsaw
        .then(|| take_partition(&mut zones, shape))
        .flatten();
    draft.set = draft.set.union(variants::take_rules(shape, &mut zones)?);
    keys = keys.or_else(|| take_partition(&mut zones, shape));
    variants::refuse_extra(&zones)?;
    match keys {
        Some(keys) => {
            draft.regions = variants::irregular(shape, keys)?;
            draft.set = draft.set.without_regions();
        }
        None if document["boxes"] == false => return Err(rule_names::refusal("latinsquare")),
        None => {}
    }
    if draft.regions.is_some() && document["boxes"] == true && !is_jigsaw {
        return Err(variants::lacking("irregular regions as well as boxes"));
    }
    Ok(draft)
}

/// Takes the first zones if they cover the grid, and says which of them each cell is in.
fn take_partition(zones: &mut Vec<CellSet>, shape: Shape) -> Option<Vec<usize>> {
    let first = zones
        .get(..shape.size())
        .filter(|first| first.iter().all(|zone| zone.len() == shape.size()))?;
    let zone_of = |index| first.iter().position(|zone| zone.contains(index));
    let keys = (0..shape.cell_count())
        .map(zone_of)
        .collect::<Option<_>>()?;
    zones.drain(..shape.size());
    Some(keys)
}

fn zone(zone: &Value, shape: Shape, first: usize) -> Option<CellSet> {
    let cells = cells(zone, first).filter(|all| all.iter().all(|&it| shape.contains(it)))?;
    Some(shape.set_of(&cells))
}

pub(super) fn places(cells: &[Cell]) -> Vec<[usize; 2]> {
    cells
        .iter()
        .map(|cell| [cell.column() + 1, cell.row() + 1])
        .collect()
}

/// The cells of a zone, each `[column, row]` from `first`, or a rectangle between two such corners.
pub(super) fn cells(zone: &Value, first: usize) -> Option<Vec<Cell>> {
    let numbers = |list: &Value| {
        let number = |it: &Value| usize::from(u8::try_from(it.as_u64()?).ok()?).checked_sub(first);
        json::list(list)
            .iter()
            .map(number)
            .collect::<Option<Vec<_>>>()
    };
    let mut cells = Vec::new();
    for place in json::list(&zone["cells"]) {
        let [column, row] = numbers(place)?[..] else {
            return None;
        };
        cells.push(Cell::new(row, column));
    }
    if let [left, top, right, bottom] = numbers(&zone["rect"])?[..] {
        // One line past the largest grid is enough to show that it lies off any.
        let lines = |from: usize, to: usize| from..=to.min(from + 16);
        cells.extend(
            lines(top, bottom)
                .flat_map(|row| lines(left, right).map(move |column| Cell::new(row, column))),
        );
    }
    Some(cells)
}
