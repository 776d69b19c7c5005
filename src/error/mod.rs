//! The one error type: where, why, and what to do.

mod code;
mod phrase;
mod place;

use std::fmt;
use std::ops::Range;

pub use code::Code;
pub(crate) use phrase::{Control, Phrase, for_files, keyed, phrase, technical};
pub use place::Place;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong: as data for a program, and in words for the person who has to mend it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    code: Code,
    key: Option<String>,
    key_path: Vec<String>,
    values: Vec<(&'static str, String)>,
    /// The message, then the hints.
    phrases: Vec<Phrase>,
    /// The same in the library's own words.
    words: Vec<String>,
    place: Option<Place>,
    excerpt: Option<Excerpt>,
}

/// The broad cause of an [`Error`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input cannot be read, or the request cannot be met. The programs exit with 2.
    Unusable,
    /// A puzzle or a PDF was read, and failed its check. The programs exit with 1.
    Failed,
    /// The job's [`Progress`](crate::Progress) stopped it.
    Cancelled,
}

/// The line of a file that an [`Error`] is about.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Excerpt {
    /// The line, without its ending.
    pub text: String,
    /// The bytes of `text` that are at fault; empty where something is missing.
    pub span: Range<usize>,
}

impl Excerpt {
    /// The column where the fault starts, in characters from 1.
    pub fn column(&self) -> usize {
        self.text[..self.span.start].chars().count() + 1
    }
}

impl Error {
    /// An error of this code. `message` may name controls.
    pub(crate) fn of(code: Code, message: impl Into<Phrase>) -> Self {
        let message = message.into();
        Self(Box::new(Details {
            kind: ErrorKind::Unusable,
            code,
            key: None,
            key_path: Vec::new(),
            values: Vec::new(),
            words: vec![message.to_string()],
            phrases: vec![message],
            place: None,
            excerpt: None,
        }))
    }

    /// Input that cannot be read, or a request that cannot be met.
    pub fn new(message: impl Into<String>) -> Self {
        Self::of(Code::Other, message.into())
    }

    /// A puzzle or a PDF that failed its check.
    pub(crate) fn failed(code: Code, message: impl Into<Phrase>) -> Self {
        let mut error = Self::of(code, message);
        error.0.kind = ErrorKind::Failed;
        error
    }

    pub(crate) fn cancelled() -> Self {
        let mut error = Self::of(Code::Cancelled, "cancelled");
        error.0.kind = ErrorKind::Cancelled;
        error
    }

    /// A `name` that is none of the `known` names of `what`, with the nearest one as a hint.
    pub(crate) fn unknown<'a>(
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        const ALIKE: f64 = 0.5;
        let known: Vec<&str> = known.into_iter().collect();
        let typed = name.to_lowercase();
        let nearest = known
            .iter()
            .map(|other| (strsim::normalized_damerau_levenshtein(&typed, other), other))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .filter(|&(likeness, _)| likeness >= ALIKE);
        let error =
            Self::of(Code::UnknownName, format!("unknown {what} `{name}`")).with("name", name);
        match nearest {
            Some((_, other)) => error
                .with("nearest", other)
                .hint(format!("did you mean `{other}`?")),
            None => error.hint(format!("use one of {}", known.join(", "))),
        }
    }

    /// Adds advice on what to do.
    #[must_use]
    pub fn hint(self, hint: impl Into<String>) -> Self {
        self.advise(hint.into())
    }

    /// Adds advice that may name controls.
    #[must_use]
    pub(crate) fn advise(mut self, hint: impl Into<Phrase>) -> Self {
        let hint = hint.into();
        self.0.words.push(hint.to_string());
        self.0.phrases.push(hint);
        self
    }

    /// Gives it a code, unless an inner step has given it one already.
    #[must_use]
    pub(crate) fn coded(mut self, code: Code) -> Self {
        if self.0.code == Code::Other {
            self.0.code = code;
        }
        self
    }

    /// Gives it this code, whatever it had.
    #[must_use]
    pub(crate) fn recoded(mut self, code: Code) -> Self {
        self.0.code = code;
        self
    }

    /// Names the key or setting at fault.
    #[must_use]
    pub(crate) fn of_key(mut self, key: impl Into<String>) -> Self {
        let key = key.into();
        self.0.key_path = key.split('.').map(Into::into).collect();
        self.0.key = Some(key);
        self
    }

    /// The same for a key inside tables, whose names may have dots of their own.
    #[must_use]
    pub(crate) fn of_keys(mut self, path: &[String]) -> Self {
        if !path.is_empty() {
            (self.0.key, self.0.key_path) = (Some(path.join(".")), path.to_vec());
        }
        self
    }

    pub(crate) fn key_path(&self) -> &[String] {
        &self.0.key_path
    }

    /// Adds one of the values that its code names.
    #[must_use]
    pub(crate) fn with(mut self, name: &'static str, value: impl fmt::Display) -> Self {
        self.0.values.push((name, value.to_string()));
        self
    }

    /// Says where it happened, unless an inner step has said so already.
    #[must_use]
    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place.get_or_insert(place);
        self
    }

    /// Quotes the line at fault, and marks the bytes `span` of it.
    #[must_use]
    pub(crate) fn quoting(mut self, line: &str, span: Range<usize>) -> Self {
        let start = line.floor_char_boundary(span.start);
        let end = line.ceil_char_boundary(span.end.min(line.len())).max(start);
        self.0.excerpt = Some(Excerpt {
            text: line.to_owned(),
            span: start..end,
        });
        self
    }

    /// Points at the bytes `span` of the whole `text` of `file`.
    #[must_use]
    pub(crate) fn in_text(self, file: &str, text: &str, span: Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |end| end + 1);
        let line = text[line_start..].lines().next().unwrap_or_default();
        let number = text[..line_start].matches('\n').count() + 1;
        self.at(Place::line(file, number))
            .quoting(line, start - line_start..span.end.max(start) - line_start)
    }

    /// The message, then the hints, for a front end to word.
    pub(crate) fn phrases(&self) -> &[Phrase] {
        &self.0.phrases
    }

    /// What it is about.
    pub fn code(&self) -> Code {
        self.0.code
    }

    /// The setting at fault, or the key of a book file with the tables around it and lists counted
    /// from 0: `chapter.2.count`.
    pub fn key(&self) -> Option<&str> {
        self.0.key.as_deref()
    }

    /// One of the values that its [`Code`] names.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.values().find(|it| it.0 == name).map(|it| it.1)
    }

    /// All of those, each with its name.
    pub fn values(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .values
            .iter()
            .map(|(name, value)| (*name, value.as_str()))
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Why it failed.
    pub fn message(&self) -> &str {
        &self.0.words[0]
    }

    /// What to do about it.
    pub fn hints(&self) -> &[String] {
        &self.0.words[1..]
    }

    /// The file, and the line or page in it.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The line at fault.
    pub fn excerpt(&self) -> Option<&Excerpt> {
        self.0.excerpt.as_ref()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.place(), self.excerpt()) {
            (Some(place), Some(excerpt)) => write!(f, "{place}:{}: ", excerpt.column())?,
            (Some(place), None) => write!(f, "{place}: ")?,
            (None, _) => {}
        }
        f.write_str(self.message())?;
        self.hints()
            .iter()
            .try_for_each(|hint| write!(f, "\nhelp: {hint}"))
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_of_a_text_becomes_line_and_column() {
        let error = Error::new("bad").in_text("a.toml", "one\r\ntwö x\r\n", 10..11);
        assert_eq!(error.to_string(), "a.toml:2:5: bad");
        assert_eq!(error.excerpt().unwrap().text, "twö x");
    }

    #[test]
    fn a_span_past_the_end_is_drawn_in() {
        let error = Error::new("short").quoting("123", 7..9);
        assert_eq!(error.excerpt().unwrap().span, 3..3);
    }

    #[test]
    fn an_unknown_name_gets_the_nearest_or_the_list() {
        let hint = |name| Error::unknown("level", name, ["easy", "hard"]).hints()[0].clone();
        assert_eq!(hint("Hrad"), "did you mean `hard`?");
        assert_eq!(hint("fiendish"), "use one of easy, hard");
    }
}
