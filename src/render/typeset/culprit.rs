//! Which of a user's texts an error of typesetting is about.

use std::cmp::Reverse;

use super::Fonts;
use crate::Error;
use crate::render::text;

impl Fonts {
    /// The place of the text that has a character which the fonts lack, or that makes up most of
    /// what did not fit. Of equal texts, it is the first.
    pub(crate) fn culprit<'a, Place>(
        &self,
        error: &Error,
        texts: impl IntoIterator<Item = (&'a str, Place)>,
    ) -> Option<Place> {
        let mut texts = texts.into_iter();
        let Some(subject) = error.value("text") else {
            let is_lacking = |it: Error| it.value("character") == error.value("character");
            let found = texts.find(|(text, _)| self.check(text).is_err_and(is_lacking));
            return found.map(|(_, place)| place);
        };
        let printed = letters(subject);
        let share = |(text, place)| Some((share(text, &printed)?, place));
        let largest = (texts.filter_map(share)).min_by_key(|&(share, _)| Reverse(share));
        largest.map(|(_, place)| place)
    }
}

/// How many bytes of what was printed come from a text, which may have `{blanks}` to fill.
fn share(text: &str, printed: &str) -> Option<usize> {
    let text = letters(text);
    let fixed: Vec<&str> = match printed.contains(&text) {
        true => vec![&text],
        false => text.split(['{', '}']).step_by(2).collect(),
    };
    let is_printed = fixed.iter().all(|piece| printed.contains(piece));
    Some(fixed.concat().len()).filter(|&share| is_printed && share > 0)
}

/// What is left of a text however it is broken into lines.
fn letters(text: &str) -> String {
    text::printable(text).replace(|it: char| it.is_whitespace() || text::is_guide(it), "")
}
