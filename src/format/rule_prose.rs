//! The rules that a puzzle's own text of rules states.

use super::rule_names::{alone, refusal, squeezed};
use super::variants::lacking;
use crate::Result;
use crate::model::{Rule, RuleSet};

/// Signs of the rules that we lack and that draw nothing on the grid, and their names.
const UNDRAWN: [(&str, &str); 2] = [("antiking", "antiking"), ("kingsmove", "antiking")];

/// A rule counts by a clause that is its name, as in `Anti-knight: …`, or by a sentence that tells
/// of one that draws nothing. A sentence that may tell of some other rule is refused.
pub(super) fn in_prose(text: &str) -> Result<RuleSet> {
    let letters = squeezed(text);
    if let Some((_, name)) = UNDRAWN.iter().find(|(sign, _)| letters.contains(sign)) {
        return Err(refusal(name));
    }
    const WITHOUT_MARKS: &str = "nonconsecutive";
    let mut told = alone(WITHOUT_MARKS)
        .filter(|_| letters.contains(WITHOUT_MARKS))
        .transpose()?
        .unwrap_or_default();
    for sentence in text.split(['.', ';', '\n']) {
        let letters = squeezed(sentence);
        for &rule in Rule::ALL {
            let mut signs = rule
                .variant()
                .aliases
                .in_prose
                .iter()
                .filter(|it| letters.contains(**it))
                .peekable();
            if signs.peek().is_none() {
                continue;
            }
            let is_only_named =
                signs.all(|it| *it == squeezed(rule.name())) && !is_negated(sentence);
            if !is_only_named && !forbids_a_repeat(sentence) {
                return Err(lacking(&format!(
                    "one that is told like {rule}, and may be another"
                )));
            }
            told = told.with(rule);
        }
    }
    let mut stated = text.split(['.', ':', '\n', '(', ')']).filter_map(alone);
    stated.try_fold(told, |set, more| Ok(set.union(more?)))
}

fn is_negated(sentence: &str) -> bool {
    let mut words = sentence.split_whitespace().map(squeezed);
    words.any(|it| ["no", "not", "cannot", "cant", "mustnt", "never"].contains(&&*it))
}

/// Whether a sentence says that digits differ, and nothing else of them.
fn forbids_a_repeat(sentence: &str) -> bool {
    let letters = squeezed(sentence);
    let says = |signs: &[&str]| signs.iter().any(|it| letters.contains(it));
    let forbids = match is_negated(sentence) {
        true => says(&["same", "identical", "repeat", "equal"]),
        false => says(&["differ", "distinct"]),
    };
    forbids
        && !says(&[
            "differby",
            "difference",
            "consecutive",
            "parity",
            "sum",
            "addup",
            "colo",
            "cage",
        ])
}
