//! What holds for houses alone is not taken for granted under a rule that does not declare it.
//! Each test gives cages or marks to one part of the crate.

use crate::convert::{Checked, Options};
use crate::equivalence::are_equivalent;
use crate::figure::{Figure, Ink, Least, Style};
use crate::format::parse_line;
use crate::generate::{Generator, Order};
use crate::logic::{self, Level, Technique};
use crate::model::{Entry, Puzzle, Rule, RuleSet};
use crate::solve::{self, Unproven};

/// It needs a unique rectangle.
const RECTANGLE: &str =
    ".3.....695.698...29.....4.....17......73.86......46.....8.....43...127.815.....2.";
const KILLER: &str = "................ cages=0011233124554466:3,8,4,6,9,6,4";

fn puzzle(line: &str) -> Puzzle {
    parse_line(line).unwrap()
}

#[test]
fn givens_that_break_a_cage_are_named() {
    let puzzle = puzzle("12.............. cages=00..............:7");
    let why = solve::prove(&puzzle).unwrap_err();
    assert!(matches!(why, Unproven::Violation(_)));
    let message = "the givens clash: 1 in r1c1 and 2 in r1c2 break the killer rule";
    assert_eq!(why.explain(&puzzle).message(), message);
}

#[test]
fn a_puzzle_without_givens_is_proven_and_is_no_sheet() {
    let check = |line| Checked::new(&Entry::from(puzzle(line)), &Options::default());
    assert!(check(KILLER).is_ok());
    assert!(check("................ odd=r1c1").is_err());
    assert!(check("................").is_ok());
}

#[test]
fn a_blank_sheet_has_no_cages() {
    let sheet = Figure::blank(puzzle(KILLER).rules(), Style::default()).unwrap();
    assert_eq!(sheet.rules().set(), RuleSet::CLASSIC);
}

#[test]
fn no_technique_swaps_digits_across_a_mark() {
    let classic = solve::prove(&puzzle(RECTANGLE)).unwrap();
    assert!(logic::grade(&classic).uses(Technique::UniqueRectangle));
    let marked = solve::prove(&puzzle(&format!("{RECTANGLE} odd=r1c2"))).unwrap();
    assert!(!logic::steps(&marked).any(|step| step.technique.needs_deadly_patterns()));
}

#[test]
fn digits_can_be_counted_from_the_other_end_but_not_relabelled() {
    let with = |at: usize, digit: &str, marks: &str| {
        puzzle(&format!("{:.<81} {marks}", ".".repeat(at) + digit))
    };
    let first = with(27, "1", "thermo=r1c1r2c1 white=r5c1r5c2 rules=kropki-pairs");
    for (other, is_same) in [
        (
            with(35, "1", "thermo=r1c9r2c9 white=r5c8r5c9 rules=kropki-pairs"),
            true,
        ),
        (
            with(27, "9", "thermo=r2c1r1c1 white=r5c1r5c2 rules=kropki-pairs"),
            true,
        ),
        (
            with(27, "2", "thermo=r1c1r2c1 white=r5c1r5c2 rules=kropki-pairs"),
            false,
        ),
        (
            with(27, "1", "thermo=r2c1r1c1 white=r5c1r5c2 rules=kropki-pairs"),
            false,
        ),
        (
            with(27, "1", "thermo=r1c1r2c1 white=r5c1r5c2 rules=kropki"),
            false,
        ),
    ] {
        assert_eq!(are_equivalent(&first, &other), is_same, "{other:?}");
    }
}

#[test]
fn rules_with_other_clues_differ() {
    let rules = |sum| {
        puzzle(&format!("................ cages=00..............:{sum}"))
            .rules()
            .clone()
    };
    assert_eq!(
        std::collections::HashSet::from([3, 4, 4].map(rules)).len(),
        2
    );
}

#[test]
fn with_clues_a_third_of_the_cells_make_a_beginners_puzzle() {
    let level = |line: &str| logic::grade(&solve::prove(&puzzle(line)).unwrap()).level;
    assert_eq!(level(KILLER), Level::Easy);
    let solution = solve::prove(&puzzle(KILLER))
        .unwrap()
        .solution()
        .to_string();
    assert_eq!(
        level(&(solution[..6].to_owned() + &KILLER[6..])),
        Level::Beginner
    );
}

/// The read-back looks for every item of a drawing, so a rule that is drawn cannot go missing.
#[test]
fn every_rule_leaves_ink() {
    for (&rule, &ink) in Rule::ALL
        .iter()
        .filter(|it| it.overlap().is_none())
        .flat_map(|rule| Ink::ALL.iter().map(move |ink| (rule, ink)))
    {
        let order = Order {
            rules: RuleSet::CLASSIC.with(rule),
            ..Order::default()
        };
        let made = Generator::new(&order, 1)
            .unwrap()
            .watch(|_| Ok(()))
            .unwrap();
        let drawing = |puzzle: &Puzzle| {
            Figure::draft(
                puzzle,
                Style {
                    ink,
                    ..Style::default()
                },
            )
            .draw(300.0, Least::default())
        };
        assert_ne!(
            drawing(made.puzzle()),
            drawing(&Puzzle::classic(made.puzzle().givens().clone())),
            "{rule} {ink}"
        );
    }
}
