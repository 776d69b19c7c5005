//! Steps in plain English.

mod chains;
mod clues;
mod phrases;
mod uniqueness;

use super::{Argument, Step, Technique as T};
use crate::model::{Cell, Digit, DigitSet, House, Rules};
use phrases::{a_digit, all_of, any_of, cells, conclusion, house_list, with_candidates};

impl Step {
    /// The title of its technique, with the type if it has types: "Unique rectangle, type 4".
    pub fn title(&self) -> String {
        let title = self.technique.title();
        match &self.argument {
            Argument::Uniqueness { escape, .. } => {
                format!("{title}, type {}", escape.type_number())
            }
            _ => title.into(),
        }
    }

    /// The step in plain words: "In box 5, only r4c6 can hold a 7." A step with several chains has a
    /// line for each.
    ///
    /// # Panics
    /// May panic if the step was found under other rules.
    pub fn describe(&self, rules: &Rules) -> String {
        let houses: Vec<&House> = self.houses.iter().map(|&at| &rules.houses()[at]).collect();
        match (&self.argument, self.placement) {
            (Argument::Pattern, Some(placement)) => placing(self, &houses, placement),
            (Argument::Pattern, None) => {
                format!("{} {}", removing(self, &houses, rules), conclusion(self))
            }
            (Argument::Uniqueness { extras, escape }, _) => {
                uniqueness::describe(self, &houses, extras, escape)
            }
            (Argument::Sum(tally), _) => clues::sum(self, tally, &houses, rules),
            (Argument::Marks(cells), _) => clues::marks(self, cells, rules),
            (Argument::Exclusion(excluders), _) => exclusion(self, excluders, rules),
            (Argument::Chains(form, chains), _) => chains::describe(self, rules, *form, chains),
        }
    }
}

fn placing(step: &Step, houses: &[&House], (cell, digit): (Cell, Digit)) -> String {
    let digit = a_digit(digit);
    match (step.technique, houses) {
        (T::LastCell, [house]) => format!("The last empty cell of {house}, {cell}, takes {digit}."),
        (T::HiddenSingle, [house]) => format!("In {house}, only {cell} can hold {digit}."),
        (_, [base, cover, house]) => format!(
            "{} So in {house}, only {cell} can hold {digit}.",
            locked(step, base, cover)
        ),
        (_, [house]) => format!(
            "{} That leaves only {cell} for {digit}.",
            hidden_set(step, house)
        ),
        _ => format!("Only {digit} fits in {cell}: every other digit is ruled out."),
    }
}

fn removing(step: &Step, houses: &[&House], rules: &Rules) -> String {
    match (step.technique, houses) {
        (T::Pointing | T::Claiming | T::Intersection, [base, cover]) => locked(step, base, cover),
        (T::Intersection, [house]) => format!(
            "In {house}, the {} must go at {}, so it fits in no cell that sees them all{}.",
            step.digits(),
            any_of(cells(&step.pattern)),
            sights(rules)
        ),
        (T::HiddenPair | T::HiddenTriple | T::HiddenQuad, [house]) => hidden_set(step, house),
        (_, [house]) => format!(
            "In {house}, the cells {} can hold only {}, and use them up.",
            all_of(cells(&step.pattern)),
            all_of(step.digits())
        ),
        (_, []) => wing(step),
        _ => fish(step, houses),
    }
}

/// How cells can see each other under these rules: ` in a house or by the anti-knight rule`.
fn sights(rules: &Rules) -> String {
    let named = rules.set().with_distant_peers();
    named.fold(" in a house".into(), |text, rule| {
        format!("{text} or by the {rule} rule")
    })
}

fn locked(step: &Step, base: &House, cover: &House) -> String {
    format!(
        "In {base}, the {} must go in {cover}, at {}.",
        step.digits(),
        any_of(cells(&step.pattern))
    )
}

fn hidden_set(step: &Step, house: &House) -> String {
    format!(
        "In {house}, the digits {} fit only in {}, and fill them.",
        all_of(step.digits()),
        all_of(cells(&step.pattern))
    )
}

fn fish(step: &Step, houses: &[&House]) -> String {
    let (bases, covers) = houses.split_at(houses.len() / 2);
    format!(
        "In {}, the {digit} fits only in {}, which have no room for another {digit}.",
        house_list(bases),
        house_list(covers),
        digit = step.digits(),
    )
}

fn wing(step: &Step) -> String {
    let (pivot, pincers) = step.pattern.split_at(1);
    let digit = super::step::digits_of(&step.removals);
    let tips = (step.pattern.iter()).filter(|(_, digits)| !(*digits & digit).is_empty());
    format!(
        "{} sees {}. Whichever digit it takes, {} is {digit}.",
        all_of(with_candidates(pivot)),
        all_of(with_candidates(pincers)),
        any_of(tips.map(|(cell, _)| cell)),
    )
}

fn exclusion(step: &Step, excluders: &[(Cell, DigitSet)], rules: &Rules) -> String {
    let tried =
        (step.removals.iter()).map(|(cell, digits)| format!("{} in {cell}", any_of(*digits)));
    format!(
        "Every way to fill {} with {} repeats a digit{} or leaves no candidate in {}. {}",
        all_of(with_candidates(&step.pattern)),
        any_of(tried),
        sights(rules),
        any_of(with_candidates(excluders)),
        conclusion(step)
    )
}
