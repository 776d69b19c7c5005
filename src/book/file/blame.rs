//! From an error of typesetting back to the line of the book file that caused it.

use super::Design;
use crate::Error;
use crate::book::table::Reference;
use crate::render::typeset::Fonts;

impl Design {
    /// Points an error at the text that does not fit or has a character that the fonts lack, or else
    /// at the user's `template`.
    pub(in crate::book) fn blame(
        &self,
        error: Error,
        fonts: &Fonts,
        template: Option<&Reference>,
    ) -> Error {
        // Two keys may have one text, so the key that the page names comes first.
        let is_named = |key: &str| error.value("what") == Some(key);
        let named = self.imprint.written.iter().filter(|(key, _)| is_named(key));
        let texts = named.map(|(_, text)| text).chain(&self.texts);
        let culprit = fonts.culprit(&error, texts.map(|text| (text.value.as_str(), text)));
        match culprit.or(template) {
            Some(cause) => cause.spot.blame(error),
            None => error,
        }
    }
}
