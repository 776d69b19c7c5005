//! One thing that is wrong with a PDF.

use std::fmt;

use crate::error::{Control, Phrase};
use crate::scan::Rectangle;

/// One thing that is wrong with a PDF.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// Its page, from 1.
    pub page: usize,
    /// What sort of fault it is.
    pub kind: FindingKind,
    /// What is wrong, in words.
    pub message: String,
    /// Where on the page, unless it concerns the whole page or book.
    pub rectangle: Option<Rectangle>,
    /// The number of the puzzle that its message starts with.
    pub(crate) puzzle: Option<usize>,
    /// Its message without that number.
    pub(crate) fault: String,
    /// The same, if it names controls.
    pub(super) phrase: Option<Phrase>,
}

/// The sorts of [`Finding`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FindingKind {
    /// A puzzle has no solution.
    NoSolution,
    /// A puzzle has several solutions.
    SeveralSolutions,
    /// The search ended before it could tell how many solutions a puzzle has.
    Unproven,
    /// A puzzle is an earlier one again, or has its answer, perhaps in disguise.
    Repeat,
    /// An answer breaks the rules.
    InvalidAnswer,
    /// An answer fits no puzzle.
    UnmatchedAnswer,
    /// A puzzle has no answer, in a book that has answers.
    MissingAnswer,
    /// A puzzle is shaded for a rule that its answer ignores.
    IgnoredRule,
    /// A grid was seen and could not be read.
    Unread,
    /// The printer does not take pages of this size.
    Trim,
    /// The printer does not bind this number of pages.
    PageCount,
    /// Something is printed too near an edge.
    Margin,
    /// Type is too small.
    TypeSize,
    /// A line is too thin.
    LineWeight,
    /// A font is not embedded.
    FontNotEmbedded,
    /// A picture or text is in a colour space that the printer does not take.
    ColorSpace,
    /// Something is transparent.
    Transparency,
    /// An answer stands under another number than its puzzle.
    MisnumberedAnswer,
    /// The file breaks a rule of PDF/X-1a:2001.
    PdfX,
}

impl FindingKind {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoSolution => "no-solution",
            Self::SeveralSolutions => "several-solutions",
            Self::Unproven => "unproven",
            Self::Repeat => "repeat",
            Self::InvalidAnswer => "invalid-answer",
            Self::UnmatchedAnswer => "unmatched-answer",
            Self::MissingAnswer => "missing-answer",
            Self::MisnumberedAnswer => "misnumbered-answer",
            Self::IgnoredRule => "ignored-rule",
            Self::Unread => "unread",
            Self::Trim => "trim",
            Self::PageCount => "page-count",
            Self::Margin => "margin",
            Self::TypeSize => "type-size",
            Self::LineWeight => "line-weight",
            Self::FontNotEmbedded => "font-not-embedded",
            Self::ColorSpace => "color-space",
            Self::Transparency => "transparency",
            Self::PdfX => "pdf-x",
        }
    }
}

impl Finding {
    pub(super) fn new(kind: FindingKind, page: usize, message: String) -> Self {
        Self {
            page,
            kind,
            fault: message.clone(),
            message,
            rectangle: None,
            puzzle: None,
            phrase: None,
        }
    }

    /// Puts a front end's names of controls into its message.
    pub(crate) fn reword(&mut self, name: impl Fn(&Control) -> String) {
        if let Some(phrase) = &self.phrase {
            self.tell(phrase.worded(name));
        }
    }

    pub(super) fn tell(&mut self, fault: String) {
        let subject = self.puzzle.map(|number| format!("puzzle {number}: "));
        (self.message, self.fault) = (subject.unwrap_or_default() + &fault, fault);
    }

    /// Its fault, as said of several puzzles.
    pub(crate) fn fault_of_each(&self) -> String {
        match self.puzzle.and(self.fault.strip_prefix("it ")) {
            Some(rest) => format!("each {rest}"),
            None => self.fault.clone(),
        }
    }

    pub(super) fn within(mut self, rectangle: Rectangle) -> Self {
        self.rectangle = Some(rectangle);
        self
    }
}

impl fmt::Display for FindingKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// `page 7: puzzle 3: it has no answer [missing-answer]`.
impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "page {}: {} [{}]", self.page, self.message, self.kind)
    }
}
