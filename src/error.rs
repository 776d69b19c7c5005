//! The one error type: where, why, and what to do.

use std::fmt;
use std::ops::Range;

use crate::model::Place;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What went wrong, in words for the person who has to mend it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    hints: Vec<String>,
    place: Option<Place>,
    excerpt: Option<Excerpt>,
    #[cfg(feature = "press")]
    subject: Option<Subject>,
}

/// A text that does not fit its page, by which a caller can find where the user wrote it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg(feature = "press")]
pub(crate) struct Subject {
    /// What the page calls it, such as `title`.
    pub name: String,
    pub text: String,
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
    fn of_kind(kind: ErrorKind, message: String) -> Self {
        Self(Box::new(Details {
            kind,
            message,
            hints: Vec::new(),
            place: None,
            excerpt: None,
            #[cfg(feature = "press")]
            subject: None,
        }))
    }

    /// Input that cannot be read, or a request that cannot be met.
    pub fn new(message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::Unusable, message.into())
    }

    /// A puzzle or a PDF that failed its check.
    pub(crate) fn failed(message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::Failed, message.into())
    }

    pub(crate) fn cancelled() -> Self {
        Self::of_kind(ErrorKind::Cancelled, "cancelled".into())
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
        Self::new(format!("unknown {what} `{name}`")).hint(match nearest {
            Some((_, other)) => format!("did you mean `{other}`?"),
            None => format!("use one of {}", known.join(", ")),
        })
    }

    /// Adds advice on what to do.
    #[must_use]
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hints.push(hint.into());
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
    #[cfg(any(feature = "press", test))]
    pub(crate) fn in_text(self, file: &str, text: &str, span: Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |end| end + 1);
        let line = text[line_start..].lines().next().unwrap_or_default();
        let number = text[..line_start].matches('\n').count() + 1;
        self.at(Place::line(file, number))
            .quoting(line, start - line_start..span.end.max(start) - line_start)
    }

    #[must_use]
    #[cfg(feature = "press")]
    pub(crate) fn about(mut self, subject: Subject) -> Self {
        self.0.subject = Some(subject);
        self
    }

    #[cfg(feature = "press")]
    pub(crate) fn subject(&self) -> Option<&Subject> {
        self.0.subject.as_ref()
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Why it failed.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to do about it.
    pub fn hints(&self) -> &[String] {
        &self.0.hints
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
