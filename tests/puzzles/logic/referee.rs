//! Checks steps against the solution, and their arguments against the rules, with none of the
//! solver's own machinery.

use sudoku_press::logic::{self, Argument, Chain, Form, Link, Reason, Step, Steps};
use sudoku_press::model::{Cell, Digit, DigitSet, House, Rules};
use sudoku_press::solve::Proven;

/// The steps of a puzzle, each checked as it is asked for.
pub fn follow(proven: &Proven) -> impl Iterator<Item = Step> {
    let mut path = logic::steps(proven);
    std::iter::from_fn(move || {
        let before = path.clone();
        let step = path.next()?;
        if let Err(fault) = check(proven, &before, &step) {
            panic!("{fault}: {step:?}\nin {:?}", proven.puzzle());
        }
        assert!(path.grid().is_part_of(proven.solution()));
        Some(step)
    })
}

type Verdict = Result<(), &'static str>;

fn require(condition: bool, fault: &'static str) -> Verdict {
    condition.then_some(()).ok_or(fault)
}

fn check(proven: &Proven, before: &Steps, step: &Step) -> Verdict {
    let solution = |cell| proven.solution().get(cell).unwrap();
    let is_marked = |&(cell, digits): &(Cell, DigitSet)| {
        !digits.is_empty() && (digits - before.candidates(cell)).is_empty()
    };
    require(
        step.placement
            .is_none_or(|(cell, digit)| digit == solution(cell)),
        "a wrong digit is placed",
    )?;
    require(
        (step.removals.iter()).all(|&(cell, digits)| !digits.contains(solution(cell))),
        "a right digit is removed",
    )?;
    require(
        step.placement.is_some() == step.removals.is_empty(),
        "it does nothing, or both",
    )?;
    require(
        step.removals.is_sorted_by(|a, b| a.0 < b.0),
        "the removals are out of order",
    )?;
    require(
        step.pattern.iter().chain(&step.removals).all(is_marked),
        "a candidate is not there",
    )?;
    require(
        step.technique
            .ratings_under(before.rules().set())
            .is_some_and(|it| it.contains(&step.rating)),
        "the rating is out of range",
    )?;
    require(
        step.describe(before.rules()).ends_with('.'),
        "the words are no sentence",
    )?;
    match &step.argument {
        Argument::Chains(form, chains) => {
            chains
                .iter()
                .try_for_each(|chain| check_links(before, chain))?;
            check_form(before, step, *form, chains)
        }
        Argument::Uniqueness { .. } => check_swap(before, step),
        _ => Ok(()),
    }
}

/// In a deadly pattern, each house has each of its digits in two cells or none.
fn check_swap(before: &Steps, step: &Step) -> Verdict {
    let is_paired = |house: &House, digit| {
        let inside = |(cell, digits): &&(Cell, DigitSet)| {
            digits.contains(digit) && house.cells().contains(cell)
        };
        [0, 2].contains(&step.pattern.iter().filter(inside).count())
    };
    let mut houses = before.rules().houses().iter();
    require(
        houses.all(|house| step.digits().iter().all(|digit| is_paired(house, digit))),
        "the swap breaks a house",
    )
}

fn check_links(before: &Steps, chain: &Chain) -> Verdict {
    let houses = before.rules().houses();
    for (at, link) in chain.links.iter().enumerate() {
        let causes: Vec<&Link> = link
            .causes
            .iter()
            .map(|&cause| &chain.links[..at][cause])
            .collect();
        let is_gone = |cell: Cell, digit: Digit| {
            !before.candidates(cell).contains(digit)
                || causes
                    .iter()
                    .any(|cause| claim(cause) == (cell, digit, false))
        };
        let follows = match link.reason {
            Reason::Assumed => at == 0,
            Reason::Conflict => {
                !link.holds
                    && causes
                        .iter()
                        .any(|cause| cause.holds && clash(before.rules(), cause, link))
            }
            Reason::OnlyDigit => (before.candidates(link.cell).iter())
                .all(|digit| digit == link.digit || is_gone(link.cell, digit)),
            Reason::OnlyPlace(house) => (houses[house].cells().iter())
                .all(|&cell| cell == link.cell || is_gone(cell, link.digit)),
            _ => !link.holds && !causes.is_empty(),
        };
        require(follows, "a link does not follow")?;
    }
    Ok(())
}

fn claim(link: &Link) -> (Cell, Digit, bool) {
    (link.cell, link.digit, link.holds)
}

fn opposite(link: &Link) -> (Cell, Digit, bool) {
    (link.cell, link.digit, !link.holds)
}

fn clash(rules: &Rules, a: &Link, b: &Link) -> bool {
    let holds_both =
        |house: &House| house.cells().contains(&a.cell) && house.cells().contains(&b.cell);
    if a.cell == b.cell {
        a.digit != b.digit
    } else {
        a.digit == b.digit
            && (rules.houses().iter().any(holds_both)
                || crate::naive::must_differ(rules, a.cell, b.cell))
    }
}

fn check_form(before: &Steps, step: &Step, form: Form, chains: &[Chain]) -> Verdict {
    let houses = before.rules().houses();
    let starts: Vec<&Link> = chains.iter().map(|chain| &chain.links[0]).collect();
    let ends: Vec<&Link> = chains.iter().flat_map(|chain| chain.links.last()).collect();
    let conclusion = match (step.placement, step.removals.first()) {
        (Some((cell, digit)), _) => Some((cell, digit, true)),
        (_, removal) => removal.and_then(|&(cell, digits)| Some((cell, digits.single()?, false))),
    };
    let refutes = starts
        .iter()
        .all(|start| Some(opposite(start)) == conclusion);
    let agree = ends.iter().all(|end| Some(claim(end)) == conclusion);
    let cases = || starts.iter().map(|start| claim(start));
    let (cell, digit) = (starts[0].cell, starts[0].digit);
    let proves = match form {
        Form::Cycle => {
            !starts[0].holds && ends[0].holds && clash(before.rules(), starts[0], ends[0])
        }
        Form::Refutation => refutes && agree,
        Form::Contradiction => refutes && claim(ends[0]) == opposite(ends[1]),
        Form::Double => agree && claim(starts[0]) == opposite(starts[1]),
        Form::Cell => {
            agree
                && cases().eq(before
                    .candidates(cell)
                    .iter()
                    .map(|digit| (cell, digit, true)))
        }
        _ => {
            let cells = houses[step.houses[0]].cells().iter();
            let places = cells.filter(|&&cell| before.candidates(cell).contains(digit));
            agree && cases().eq(places.map(|&cell| (cell, digit, true)))
        }
    };
    require(proves, "the chains do not prove the conclusion")
}
