//! Unique loops and the bivalue universal grave in words.

use super::phrases::{all_of, any_of, cells, conclusion, with_candidates};
use crate::logic::step::digits_of;
use crate::logic::{Escape, Step, Technique};
use crate::model::{Cell, DigitSet, House};

pub(super) fn describe(
    step: &Step,
    houses: &[&House],
    extras: &[(Cell, DigitSet)],
    escape: &Escape,
) -> String {
    let danger = match step.technique {
        Technique::Bug => format!(
            "Without {}, every empty cell would have two candidates and every missing digit two places in each house, which never gives just one solution.",
            all_of(
                extras
                    .iter()
                    .map(|(cell, digits)| format!("the {} in {cell}", all_of(*digits)))
            )
        ),
        _ => format!(
            "If {} held only {}, the two digits could swap and the puzzle would have two solutions.",
            all_of(cells(&step.pattern)),
            all_of(step.digits())
        ),
    };
    let way_out = format!(
        "So {} is {}",
        any_of(cells(extras)),
        any_of(digits_of(extras))
    );
    let house = all_of(houses);
    let consequence = match escape {
        Escape::OneCell | Escape::OneDigit => String::new(),
        Escape::NakedSet(set) => format!(
            ". Together with {}, that uses up {} in {house}",
            all_of(with_candidates(set)),
            all_of(digits_of(set) | digits_of(extras))
        ),
        Escape::HiddenSet(set) => format!(
            ". That leaves {house} just the other of them and {} for {}",
            all_of(cells(set)),
            all_of(digits_of(set) | step.digits())
        ),
        Escape::LockedDigit(digit) => format!(", and the other is the {digit} of {house}"),
    };
    format!("{danger} {way_out}{consequence}. {}", conclusion(step))
}
