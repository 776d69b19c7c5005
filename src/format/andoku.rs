//! The lines of the Andoku app: `givens|regions|letter`, where the letter names a rule.

use super::draft::PartialEntry;
use super::source::{Line, Located};
use super::words::{self, Word};
use super::{rule_names, variants};
use crate::model::{Rule, RuleSet};

/// The rule that the letter of such a line adds to its puzzle. Other lines add none.
pub(super) fn rules(line: Line, draft: &PartialEntry) -> Result<RuleSet, Located> {
    let mut fields = line.text.split('|').skip(1);
    let (Some(regions), Some(last), None) = (fields.next(), fields.next(), fields.next()) else {
        return Ok(RuleSet::CLASSIC);
    };
    let letter = Word::within(line.text, words::before_note(last));
    let refused = |rule: &str| Err(line.blame(variants::lacking(rule), letter.span()));
    let rule = match letter.text.to_ascii_uppercase().as_bytes() {
        _ if !regions.is_empty() && draft.regions.is_none() => None,
        b"P" => return refused(rule_names::PERCENT),
        &[code @ b'A'..=b'Z'] => match Rule::find(|it| it.aliases.andoku == Some(code.into())) {
            None => return refused(&format!("Andoku's `{}`", letter.text)),
            rule => rule,
        },
        _ => None,
    };
    Ok(rule.into_iter().collect())
}
