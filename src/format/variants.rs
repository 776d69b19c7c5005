//! Other programs' ways to state a rule, and the refusal of the rules that we lack.

use crate::model::{Cell, CellSet, House, HouseKind, Regions, Rule, RuleSet, Rules, Shape};
use crate::prose::listed;
use crate::variant::Shown;
use crate::{Code, Error, Result};

pub(super) const ONE_DIAGONAL: &str = "one diagonal alone";

/// The refusal of a puzzle that has `rule`.
pub(super) fn lacking(rule: &str) -> Error {
    let known = Rule::ALL
        .iter()
        .map(|&ours| match (ours.title(), &ours.variant().aliases) {
            (title, _) if title != ours.name() => format!("{ours} ({title})"),
            (_, aliases) if aliases.fpuzzles.len() == 2 => format!("{ours} (both)"),
            _ => ours.to_string(),
        });
    let message = format!("this puzzle has a rule that is not supported: {rule}");
    (Error::of(Code::UnsupportedRule, message).with("rule", rule))
        .hint(format!("the rules are {}", listed(known, "and")))
}

/// The rules in English, for a program that shows them beside the grid.
pub(super) fn sentence(rules: &Rules) -> String {
    let mut houses = vec!["row", "column", rules.houses()[0].kind().name()];
    let mut more = String::new();
    for rule in rules.set().iter() {
        match rule.variant().shown {
            Shown::Houses(HouseKind::Diagonal) => houses.push("main diagonal"),
            Shown::Houses(HouseKind::Window) => houses.push("marked window"),
            Shown::Houses(HouseKind::Color) => houses.push(match rules.regions() {
                Some(_) => "set of cells a box's width or height apart",
                None => "set of cells at the same place in their boxes",
            }),
            Shown::Houses(_) | Shown::Outline => {}
            Shown::Name { sentence, .. } | Shown::Clues { sentence, .. } => {
                more += &format!(" {sentence}")
            }
        }
    }
    let (last, houses) = (rules.shape().size(), listed(houses, "and"));
    format!("Put 1 to {last} once in every {houses}.{more}")
}

/// The houses that rules add to the blocks, columns and rows.
pub(super) fn added_houses(rules: &Rules) -> impl Iterator<Item = &House> {
    rules
        .houses()
        .iter()
        .filter(|house| house.kind().is_extra())
}

/// Takes the houses of our rules out of `zones`, and says which rules those are.
pub(super) fn take_rules(shape: Shape, zones: &mut Vec<CellSet>) -> Result<RuleSet> {
    let mut set = RuleSet::CLASSIC;
    for &rule in Rule::ALL
        .iter()
        .filter(|it| it.variant().traits.is_houses && it.overlap().is_none())
    {
        let Ok(rules) = Rules::classic(shape).with(rule) else {
            continue;
        };
        let houses: Vec<CellSet> = added_houses(&rules)
            .map(|it| shape.set_of(it.cells()))
            .collect();
        let present = houses.iter().filter(|house| zones.contains(house)).count();
        if present == houses.len() {
            zones.retain(|zone| !houses.contains(zone));
            set = set.with(rule);
        } else if present > 0 && rules.has_houses(HouseKind::Diagonal) {
            return Err(lacking(ONE_DIAGONAL));
        }
    }
    Ok(set)
}

/// Refuses the zones that are left when ours are taken.
pub(super) fn refuse_extra(zones: &[CellSet]) -> Result<()> {
    match zones {
        [] => Ok(()),
        _ => Err(lacking(
            "extra regions other than the diagonals, colours or windows",
        )),
    }
}

/// The regions in which cells with equal keys lie, unless they are just the boxes.
pub(super) fn irregular(
    shape: Shape,
    keys: impl IntoIterator<Item = usize>,
) -> Result<Option<Regions>> {
    let regions = Regions::from_keys(shape, keys).map_err(|_| {
        let size = shape.size();
        Error::new(format!(
            "the regions are not {size} regions of {size} cells each"
        ))
    })?;
    let are_boxes = shape
        .cells()
        .all(|cell| regions.number(cell) == shape.box_of(cell));
    Ok((!are_boxes).then_some(regions))
}

/// The regions that walls enclose. `is_wall` gets two neighbours, in reading order.
pub(super) fn enclosed(
    shape: Shape,
    is_wall: impl Fn(Cell, Cell) -> bool,
) -> Result<Option<Regions>> {
    irregular(shape, pieces(shape, is_wall))
}

/// For each cell, the first of those that the same walls enclose.
pub(super) fn pieces(shape: Shape, is_wall: impl Fn(Cell, Cell) -> bool) -> Vec<usize> {
    let mut keys = vec![None; shape.cell_count()];
    for start in shape.cells() {
        let mut frontier = vec![start];
        while let Some(cell) = frontier.pop() {
            if keys[shape.index(cell)].is_none() {
                keys[shape.index(cell)] = Some(shape.index(start));
                let is_open = |&next: &Cell| !is_wall(cell.min(next), cell.max(next));
                frontier.extend(shape.neighbours(cell).filter(is_open));
            }
        }
    }
    keys.into_iter().flatten().collect()
}

/// Boxes of this width as regions, unless they are ours: other programs also stand them upright.
pub(super) fn boxes(shape: Shape, width: usize) -> Result<Option<Regions>> {
    let height = shape.size() / width;
    irregular(
        shape,
        shape
            .cells()
            .map(|cell| cell.row() / height * height + cell.column() / width),
    )
}
