//! Steps on cages and marks in words.

use super::phrases::{a_digit, all_of, any_of, conclusion, with_candidates};
use crate::logic::{Step, Tally, Technique as T};
use crate::model::{Cell, Clue, ClueKind, Digit, DigitSet, House, Rules};
use crate::prose::capitalised;

pub(super) fn sum(step: &Step, tally: &Tally, houses: &[&House], rules: &Rules) -> String {
    let mut sentences = vec![match step.technique {
        T::InnieOutie | T::CageSplitting | T::SeveralInnies | T::InnieDifference => {
            of_houses(tally, houses, rules)
        }
        _ => of_clue(tally, rules),
    }];
    let sets = any_of(tally.combinations.iter().map(|set| spelled(*set)));
    let is_listed = (1..=Tally::MOST_LISTED).contains(&tally.combinations.len());
    match (step.technique, tally.needed, houses) {
        (T::Overlap, Some(digit), [house]) => {
            sentences.push(format!(
                "One of them is the {digit} of {house}, which has no other place."
            ));
        }
        (T::CageComparison, ..) => sentences.push(format!(
            "They must leave enough for {}.",
            all_of(&tally.rivals)
        )),
        (T::SumLimits, ..) => {
            sentences.push("Some candidates are too small or too large for that.".into())
        }
        _ => {}
    }
    if step.placement.is_none() && step.technique != T::SumLimits {
        sentences.push(match (step.read_candidates().is_empty(), is_listed) {
            (true, true) => format!("That is {sets}."),
            (true, false) => "Not every digit can be part of that.".into(),
            (false, true) => format!("From their candidates, that is {sets}."),
            (false, false) => format!(
                "Try every way to make that from {}.",
                all_of(with_candidates(&step.pattern))
            ),
        });
    }
    if let Some(digit) = tally.needed.filter(|_| step.technique != T::Overlap) {
        sentences.push(needed(digit));
    }
    sentences.push(conclusion(step));
    sentences.join(" ")
}

fn needed(digit: Digit) -> String {
    format!(
        "Every way has {}, so no cell that sees all its places there can.",
        a_digit(digit)
    )
}

/// `1+2+9`.
fn spelled(set: DigitSet) -> String {
    set.iter()
        .map(|digit| digit.to_string())
        .collect::<Vec<_>>()
        .join("+")
}

/// `r1c1 and r1c2 add up to 9`, `r1c1 is 2 more than r3c3`.
fn equation(
    Tally {
        added,
        subtracted,
        total,
        ..
    }: &Tally,
) -> String {
    let others = all_of(subtracted)
        + if subtracted.len() > 1 {
            " together"
        } else {
            ""
        };
    let amount = match total {
        _ if subtracted.is_empty() => total.to_string(),
        0 => format!("the same as {others}"),
        1.. => format!("{total} more than {others}"),
        _ => format!("{} less than {others}", -total),
    };
    format!(
        "{} must {} {amount}",
        all_of(added),
        if added.len() == 1 { "be" } else { "add up to" }
    )
}

fn of_clue(tally: &Tally, rules: &Rules) -> String {
    let all = [&tally.added[..], &tally.subtracted, &tally.known].concat();
    let is_it = |clue: &&Clue| {
        matches!(clue.kind(), ClueKind::Cage | ClueKind::Arrow)
            && clue.cells().len() == all.len()
            && all.iter().all(|cell| clue.cells().contains(cell))
    };
    let clue = rules
        .clues()
        .iter()
        .find(is_it)
        .map_or("their sum".into(), Clue::to_string);
    let known = if tally.known.is_empty() {
        ""
    } else {
        " and its digits so far"
    };
    format!("By {clue}{known}, {}.", equation(tally))
}

fn of_houses(tally: &Tally, houses: &[&House], rules: &Rules) -> String {
    let (kind, total) = (
        houses[0].kind().name(),
        houses.len() * rules.shape().house_sum(),
    );
    let subject = match houses {
        [house] => format!("{house} adds"),
        _ => {
            let ending = if kind.ends_with('x') { "es" } else { "s" };
            format!(
                "{kind}{ending} {} add",
                all_of(houses.iter().map(|it| it.number() + 1))
            )
        }
    };
    let known = if tally.known.is_empty() {
        ""
    } else {
        " and the digits so far"
    };
    format!(
        "{} up to {total}. By the cages there{known}, {}.",
        capitalised(&subject),
        equation(tally)
    )
}

pub(super) fn marks(step: &Step, cells: &[(Cell, Option<Digit>)], rules: &Rules) -> String {
    let all: Vec<Cell> = cells.iter().map(|it| it.0).collect();
    let filled: Vec<_> = cells
        .iter()
        .filter_map(|&(cell, digit)| Some((cell, digit?)))
        .collect();
    let digits = filled
        .iter()
        .map(|(cell, digit)| format!("{cell} is {digit}"));
    let state = match (filled.is_empty(), step.read_candidates().is_empty()) {
        (true, true) => String::new(),
        (true, false) => format!(
            " Their candidates are {}.",
            all_of(with_candidates(&step.pattern))
        ),
        (false, _) => format!(" {}.", all_of(digits)),
    };
    let mark = || {
        let between = rules
            .clues()
            .iter()
            .filter(|it| it.cells() == all && it.kind().meaning().is_some());
        let told =
            between.map(|it| format!("by {it}, {}", it.kind().meaning().unwrap_or_default()));
        capitalised(&all_of(told))
    };
    let reason = match step.technique {
        T::Parity => {
            let is_odd = step.removals[0]
                .1
                .iter()
                .all(|it| it.get().is_multiple_of(2));
            format!(
                "A cell that is marked {0} holds an {0} digit.",
                if is_odd { "odd" } else { "even" }
            )
        }
        T::RisingDigits => format!("The digits rise {}.{state}", rise(&all)),
        T::MissingMark => format!(
            "No mark stands between {}, so none may be true of them.{state}",
            all_of(&all)
        ),
        T::LinkedMarks => format!(
            "With {} in {}, its marks would need one digit twice among {}.",
            any_of(step.removals[0].1),
            step.pattern[0].0,
            all_of(with_candidates(&step.pattern[1..]))
        ),
        T::NeededDigit => {
            format!(
                "{}.{state} {}",
                mark(),
                step.removals[0].1.iter().map(needed).collect::<String>()
            )
        }
        _ => format!("{}.{state}", mark()),
    };
    format!("{reason} {}", conclusion(step))
}

/// `from r1c1 through r1c2 to r1c3`.
fn rise(run: &[Cell]) -> String {
    let through = match &run[1..run.len() - 1] {
        [] => String::new(),
        between => format!(" through {}", all_of(between)),
    };
    format!("from {}{through} to {}", run[0], run[run.len() - 1])
}
