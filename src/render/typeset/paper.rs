//! The sizes of loose paper.

use crate::choice::spelled_by_name;

/// A sheet of office paper, upright.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PaperSize {
    /// 297 by 420 mm.
    A3,
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 148 by 210 mm.
    A5,
    /// 8.5 by 11 inches.
    Letter,
    /// 8.5 by 14 inches.
    Legal,
}

impl PaperSize {
    /// Every size.
    pub const ALL: &[Self] = &[Self::A3, Self::A4, Self::A5, Self::Letter, Self::Legal];

    /// Its name after `--paper`.
    pub fn name(self) -> &'static str {
        match self {
            Self::A3 => "a3",
            Self::A4 => "a4",
            Self::A5 => "a5",
            Self::Letter => "letter",
            Self::Legal => "legal",
        }
    }

    /// The name by which typst knows it.
    pub(super) fn typst_name(self) -> &'static str {
        match self {
            Self::Letter => "us-letter",
            Self::Legal => "us-legal",
            Self::A3 | Self::A4 | Self::A5 => self.name(),
        }
    }
}

spelled_by_name!(PaperSize, "paper");
