//! The sizes of loose paper.

use std::fmt;
use std::str::FromStr;

use crate::Error;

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

impl FromStr for PaperSize {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let mut sizes = Self::ALL.iter().copied();
        sizes
            .find(|size| size.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| Error::unknown("paper", name, Self::ALL.iter().map(|size| size.name())))
    }
}

impl fmt::Display for PaperSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
