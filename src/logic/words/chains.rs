//! Chains in words.

use super::phrases::{all_of, any_of, conclusion};
use crate::logic::{Chain, Form, Link, Reason, Step, Technique};
use crate::model::Rules;

pub(super) fn describe(step: &Step, rules: &Rules, form: Form, chains: &[Chain]) -> String {
    let starts = || chains.iter().map(|chain| &chain.links[0]);
    let (first, conclusion) = (&chains[0].links[0], conclusion(step));
    let told: Vec<String> = chains.iter().map(|chain| tell(chain, rules)).collect();
    let told = told.join("\n");
    match form {
        Form::Cycle => format!(
            "{told} That closes a loop, so either all of these statements hold or all fail, and a candidate that clashes with both cases can go. {conclusion}"
        ),
        Form::Refutation => format!("{told} That contradicts the assumption. {conclusion}"),
        Form::Contradiction => format!("{told}\nBoth cannot be true. {conclusion}"),
        Form::Double => format!("{told}\nBoth cases agree. {conclusion}"),
        Form::Cell => format!(
            "{} is {}.\n{told}\nAll cases agree. {conclusion}",
            first.cell,
            any_of(starts().map(|link| link.digit))
        ),
        Form::House => format!(
            "In {}, the {} is in {}.\n{told}\nAll cases agree. {conclusion}",
            all_of(step.houses.iter().map(|&house| &rules.houses()[house])),
            first.digit,
            any_of(starts().map(|link| link.cell))
        ),
    }
}

/// `If r1c2 is 3, then r1c7 is not 3, r1c7 is 5 (its last candidate) and r4c7 is not 5.`
fn tell(chain: &Chain, rules: &Rules) -> String {
    let (assumption, rest) = (statement(&chain.links[0], rules), &chain.links[1..]);
    if rest.is_empty() {
        return format!("One case is that {assumption}.");
    }
    let consequences = all_of(rest.iter().map(|link| statement(link, rules)));
    format!("If {assumption}, then {consequences}.")
}

fn statement(link: &Link, rules: &Rules) -> String {
    let verb = if link.holds { "is" } else { "is not" };
    let reason = match link.reason {
        Reason::Assumed | Reason::Conflict => String::new(),
        Reason::OnlyDigit => " (last candidate)".to_owned(),
        Reason::OnlyPlace(house) => format!(" (last place in {})", rules.houses()[house]),
        Reason::Pattern(Technique::ClueChains) => format!(
            " (by the {} rule)",
            any_of(rules.set().with_clues_only().iter())
        ),
        Reason::Pattern(technique) => format!(" ({})", technique.name().replace("-pair", " pair")),
    };
    format!("{} {verb} {}{reason}", link.cell, link.digit)
}
