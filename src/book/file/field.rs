//! How a form shows a key of the book file.

use serde::Serialize;

#[derive(Clone, Copy)]
pub(crate) struct FormField {
    pub panel: Panel,
    pub label: &'static str,
    /// In place of a line of help that speaks of the file.
    pub help: Option<&'static str>,
    /// Whether its values are chosen from pictures.
    pub is_pictured: bool,
    /// Whether an empty text means something else than none.
    pub may_be_blank: bool,
    /// The extensions of the files that it takes; empty for any.
    pub accepts: &'static str,
    /// Whether a chapter with dates can give it a value for each weekday.
    pub follows_weekday: bool,
}

/// A group of fields. A first book needs only `Start`, `Chapters` and `Look`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Panel {
    Start,
    Chapters,
    Look,
    Series,
    Rights,
    Wrapper,
    OwnPages,
    Stock,
    Setting,
    Styling,
    Pictures,
    School,
    Newspaper,
    Language,
    Editions,
    /// Of a chapter.
    Kind,
    Opening,
    Search,
}

impl Panel {
    pub(crate) const ALL: &[(Self, &str)] = &[
        (Self::Start, "Your book"),
        (Self::Chapters, "Chapters"),
        (Self::Look, "Look"),
        (Self::Series, "Series and other volumes"),
        (Self::Rights, "ISBN, price and copyright page"),
        (Self::OwnPages, "Dedication and other pages"),
        (Self::Wrapper, "Cover picture and spine"),
        (Self::Stock, "Binding, paper, ink and margins"),
        (Self::Styling, "Typefaces, lines and labels"),
        (Self::Pictures, "Picture sudoku and letters"),
        (Self::Setting, "Fonts, answers and layout"),
        (Self::School, "Classroom sheets"),
        (Self::Newspaper, "Column for a paper or a newsletter"),
        (Self::Language, "Language and words"),
        (Self::Editions, "Editions"),
        (Self::Kind, "Size and rules"),
        (Self::Opening, "Look of the chapter"),
        (Self::Search, "For experts"),
    ];

    pub(super) const fn has(self, label: &'static str) -> FormField {
        FormField {
            panel: self,
            label,
            help: None,
            is_pictured: false,
            may_be_blank: false,
            accepts: "",
            follows_weekday: false,
        }
    }
}

impl FormField {
    pub(super) const fn help(self, help: &'static str) -> Self {
        Self {
            help: Some(help),
            ..self
        }
    }

    pub(super) const fn pictured(self) -> Self {
        Self {
            is_pictured: true,
            ..self
        }
    }

    pub(super) const fn weekly(self) -> Self {
        Self {
            follows_weekday: true,
            ..self
        }
    }

    pub(super) const fn or_blank(self) -> Self {
        Self {
            may_be_blank: true,
            ..self
        }
    }

    pub(super) const fn of(self, accepts: &'static str) -> Self {
        Self { accepts, ..self }
    }
}
