//! The sizes of loose paper.

use crate::choice::spelled_by_name;
use crate::printer::{MILLIMETRE, Trim};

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

    /// Its name in flags.
    pub fn name(self) -> &'static str {
        match self {
            Self::A3 => "a3",
            Self::A4 => "a4",
            Self::A5 => "a5",
            Self::Letter => "letter",
            Self::Legal => "legal",
        }
    }

    pub(super) fn trim(self) -> Trim {
        match self {
            Self::A3 => Trim::points(297.0 * MILLIMETRE, 420.0 * MILLIMETRE),
            Self::A4 => Trim::A4,
            Self::A5 => Trim::A5,
            Self::Letter => Trim::LETTER,
            Self::Legal => Trim::inches(8.5, 14.0),
        }
    }
}

spelled_by_name!(PaperSize, "paper");
