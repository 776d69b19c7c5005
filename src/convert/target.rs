//! The table of everything that can be written.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use crate::format::Format;
use crate::{Error, Result};

/// A kind of file that puzzles can be turned into.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// Titled pages, or the bare grid.
    Pdf,
    /// The LaTeX page of Sudoku Maker's `sudoku_as_tex`, or its table alone.
    Tex,
    /// A TikZ picture to `\input`.
    Tikz,
    /// A vector picture of one puzzle.
    Svg,
    /// A pixel picture of one puzzle.
    Png,
    /// A puzzle file.
    File(Format),
}

impl Target {
    /// Every target: those that draw, then the puzzle files.
    pub fn all() -> impl Iterator<Item = Self> {
        let drawn = [Self::Pdf, Self::Tex, Self::Tikz, Self::Svg, Self::Png];
        (drawn.into_iter()).chain(Format::ALL.iter().copied().map(Self::File))
    }

    /// Its name after `--to`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Tex => "tex",
            Self::Tikz => "tikz",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::File(format) => format.name(),
        }
    }

    /// The extension to give a new file.
    pub fn extension(self) -> &'static str {
        match self {
            Self::File(format) => format.extension(),
            drawn => drawn.name(),
        }
    }

    /// Its type, for a download.
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Pdf => "application/pdf",
            Self::Svg => "image/svg+xml",
            Self::Png => "image/png",
            Self::Tex | Self::Tikz | Self::File(_) => "text/plain; charset=utf-8",
        }
    }

    /// The target that the extension of a file names, in either case.
    pub fn of_path(path: impl AsRef<Path>) -> Option<Self> {
        let extension = path.as_ref().extension()?;
        let drawn = Self::all()
            .find(|target| target.is_drawn() && extension.eq_ignore_ascii_case(target.name()));
        drawn.or_else(|| Format::of_path(&path).map(Self::File))
    }

    /// Whether one file can hold more than one puzzle.
    pub fn holds_several(self) -> bool {
        match self {
            Self::Pdf | Self::Tex | Self::Tikz => true,
            Self::Svg | Self::Png => false,
            Self::File(format) => format.holds_several(),
        }
    }

    pub(crate) fn is_drawn(self) -> bool {
        !matches!(self, Self::File(_))
    }
}

impl FromStr for Target {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let named = Self::all().find(|target| target.name().eq_ignore_ascii_case(name));
        (named.or_else(|| name.eq_ignore_ascii_case("latex").then_some(Self::Tex)))
            .or_else(|| name.parse().ok().map(Self::File))
            .ok_or_else(|| Error::unknown("format", name, Self::all().map(Self::name)))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
