//! The looks that a book is chosen from, and what a book can change of them.

use serde::Serialize;

use crate::choice::named_choice;
use crate::figure::{LineWeight, Shading};
use crate::render::typeset::FontRoles;

named_choice! {
    /// Each has a file in `templates/themes`, for its pages, and one in `templates/covers`.
    pub(crate) Theme, "theme" {
        #[default]
        Classic = "classic",
        Elegant = "elegant",
        Newsstand = "newsstand",
        Calm = "calm",
        Playful = "playful",
    }
}

named_choice! {
    /// Where the label of a puzzle is wanted.
    pub(crate) LabelSide, "place" {
        /// Above its grid or beside it, whichever leaves the grid larger.
        #[default]
        Auto = "auto",
        Above = "above",
        Below = "below",
        Beside = "beside",
    }
}

named_choice! {
    /// How a label shows the level.
    pub(crate) LevelMark, "way to show the level" {
        /// The word, and a row of dots where there is room.
        #[default]
        Dots = "dots",
        Word = "word",
        Stars = "stars",
        None = "none",
    }
}

/// A theme, with the book's own changes.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct PageStyle {
    pub theme: Theme,
    pub level: LevelMark,
    #[serde(skip)]
    pub label: LabelSide,
    #[serde(skip)]
    pub time_line: bool,
    #[serde(skip)]
    pub lines: LineWeight,
    #[serde(skip)]
    pub shading: Shading,
    #[serde(skip)]
    pub fonts: FontRoles,
}

impl Theme {
    pub(crate) fn style(self) -> PageStyle {
        let fonts = |text: &str, heading: &str| FontRoles {
            text: Some(text.into()),
            heading: Some(heading.into()),
            digits: Some(text.into()),
        };
        let plain = PageStyle {
            theme: self,
            ..PageStyle::default()
        };
        match self {
            Self::Classic => plain,
            Self::Elegant => PageStyle {
                fonts: fonts("Libre Baskerville", "Libre Baskerville"),
                level: LevelMark::Word,
                lines: LineWeight::Light,
                ..plain
            },
            Self::Newsstand => PageStyle {
                fonts: fonts("Noto Sans", "Oswald"),
                level: LevelMark::Stars,
                lines: LineWeight::Bold,
                shading: Shading::Boxes,
                ..plain
            },
            Self::Calm => PageStyle {
                fonts: fonts("Atkinson Hyperlegible", "Atkinson Hyperlegible"),
                level: LevelMark::Word,
                label: LabelSide::Above,
                lines: LineWeight::Bold,
                ..plain
            },
            Self::Playful => PageStyle {
                fonts: fonts("Fredoka", "Fredoka"),
                level: LevelMark::Stars,
                label: LabelSide::Above,
                lines: LineWeight::Bold,
                ..plain
            },
        }
    }

    /// The colour of numerals and rules in a book that has colour.
    pub(crate) fn accent(self) -> &'static str {
        match self {
            Self::Classic => "#1a4a9c",
            Self::Elegant => "#7a1f2b",
            Self::Newsstand => "#d0202a",
            Self::Calm => "#14596b",
            Self::Playful => "#d6401f",
        }
    }

    /// How much of a running head's room its words can take at their plain width.
    pub(crate) fn head_share(self) -> f64 {
        match self {
            Self::Classic => 1.0,
            Self::Elegant => 0.6,
            _ => 0.75,
        }
    }

    /// How much wider than its digits the number of a puzzle is, in its ems: its badge.
    pub(crate) fn badge(self) -> f64 {
        match self {
            Self::Newsstand | Self::Playful => 0.8,
            _ => 0.0,
        }
    }
}

impl LevelMark {
    /// The width of the stars, in ems of the small type.
    pub(crate) const STARS: f64 = 7.0;
}
