//! What each variant declares, against the constraints that it lowers to.

use std::collections::HashSet;

use super::*;
use crate::constraint::Extent;
use crate::grid::Cell;

fn lowered() -> impl Iterator<Item = (Rule, Shape, Vec<Constraint>)> {
    let each_shape = |&rule: &Rule| {
        let shapes = Shape::ALL.iter().filter(move |&&shape| rule.fits(shape));
        shapes.map(move |&shape| {
            let regions = Regions::from_keys(shape, shape.cells().map(Cell::row)).ok();
            let example = |&kind: &ClueKind| {
                let cells = [Cell::new(0, 0), Cell::new(0, 1)];
                if kind == ClueKind::Cage {
                    Clue::cage(cells, Some(3))
                } else {
                    Clue::new(kind, cells)
                }
            };
            let clues = Clues {
                regions,
                drawn: rule.kinds().iter().map(example).collect(),
            };
            (rule, shape, (rule.variant().lower)(shape, &clues))
        })
    };
    Rule::ALL
        .iter()
        .filter(|it| it.overlap().is_none())
        .flat_map(each_shape)
}

#[test]
fn the_table_is_in_the_order_of_the_rules_and_every_name_means_one() {
    let mut names = HashSet::new();
    for (index, &(rule, variant)) in TABLE.iter().enumerate() {
        assert_eq!(rule as usize, index);
        let Aliases {
            typed, in_files, ..
        } = variant.aliases;
        assert!(
            [variant.name]
                .iter()
                .chain(typed)
                .chain(in_files)
                .all(|it| names.insert(*it)),
            "{rule}"
        );
    }
    assert!(TABLE.len() <= RuleSet::ROOM);
}

#[test]
fn no_variant_declares_more_than_its_constraints_allow() {
    for (rule, _, constraints) in lowered() {
        let is_distinct = |it: &Constraint| matches!(it, Constraint::Distinct(..));
        let is_whole = |it: &Constraint| {
            is_distinct(it) && !matches!(it, Constraint::Distinct(_, Extent::Part))
        };
        let (differs, is_houses) = (
            constraints.iter().all(is_distinct),
            constraints.iter().all(is_whole),
        );
        let traits = rule.variant().traits;
        assert!(!constraints.is_empty(), "{rule}");
        assert_eq!(traits.is_houses, is_houses, "{rule}");
        let has_parts = constraints
            .iter()
            .any(|it| is_distinct(it) && !is_whole(it));
        assert_eq!(traits.has_distant_peers, has_parts, "{rule}");
        assert!(
            is_houses || !(traits.reorders_lines || traits.has_deadly_patterns),
            "{rule}"
        );
        assert!(
            differs || !(traits.relabels || traits.blank_is_sheet),
            "{rule}"
        );
    }
}

#[test]
fn a_rule_that_is_shown_by_its_houses_has_no_others_and_each_holds_every_digit() {
    for (rule, shape, constraints) in lowered() {
        for constraint in constraints {
            let is_shown = match (&constraint, rule.variant().shown) {
                (Constraint::Distinct(cells, Extent::House(kind, _)), shown) => {
                    cells.len() == shape.size() && shown == Shown::Houses(*kind)
                }
                (Constraint::Distinct(cells, Extent::Implied), _) => cells.len() == shape.size(),
                (_, shown) => matches!(shown, Shown::Name { .. } | Shown::Clues { .. }),
            };
            assert!(is_shown, "{rule} {shape} {constraint:?}");
        }
    }
}
