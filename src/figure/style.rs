//! The choices that change how a grid looks.

use std::fmt;
use std::str::FromStr;

use super::LabelLanguage;
use crate::choice::{named_choice, spelled_by_name};
use crate::model::Digit;
use crate::{Error, Result};

/// How a figure looks.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Style {
    /// Colour, or black alone.
    pub ink: Ink,
    /// What stands for each digit.
    pub symbols: Symbols,
    /// How heavy the lines are.
    pub lines: LineWeight,
    /// A grey that is only for the eye. A grid with further rules has none, since theirs means something.
    pub shading: Shading,
    pub(crate) language: LabelLanguage,
}

named_choice! {
    /// How heavy a grid's lines are. None is thinner than the printer allows.
    pub LineWeight, "line weight" {
        /// Fine lines.
        Light = "light",
        /// The usual weight.
        #[default]
        Regular = "regular",
        /// Heavy lines.
        Bold = "bold",
    }
}

named_choice! {
    /// The cells that are shaded for the eye alone.
    pub Shading, "shading" {
        /// No cell.
        #[default]
        None = "none",
        /// Every other box.
        Boxes = "boxes",
        /// The cells with a given.
        Givens = "givens",
    }
}

/// The ink that a figure may use.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ink {
    /// Any colour.
    #[default]
    Color,
    /// Black and greys. Small shapes stand for the colours of the colour rule.
    Black,
}

impl Ink {
    /// Every ink.
    pub const ALL: &[Self] = &[Self::Color, Self::Black];

    /// Its name in flags and book files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Color => "color",
            Self::Black => "black",
        }
    }
}

impl FromStr for Ink {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "color" | "colour" => Ok(Self::Color),
            "black" => Ok(Self::Black),
            _ => Err(Error::unknown(
                "ink",
                name,
                Self::ALL.iter().map(|ink| ink.name()),
            )),
        }
    }
}

impl fmt::Display for Ink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What is printed for each digit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symbols {
    /// 1 to 9, then A to G.
    #[default]
    Digits,
    /// 1 to 16.
    Numbers,
    /// A to P.
    Letters,
    /// Pictures of animals, up to 9x9.
    Animals,
    /// Pictures of plain shapes, up to 9x9.
    Shapes,
    /// Pictures of fruit, up to 9x9.
    Fruit,
}

impl Symbols {
    /// Every set of symbols.
    pub const ALL: &[Self] = &[
        Self::Digits,
        Self::Numbers,
        Self::Letters,
        Self::Animals,
        Self::Shapes,
        Self::Fruit,
    ];

    /// Its name in flags and book files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Digits => "digits",
            Self::Numbers => "numbers",
            Self::Letters => "letters",
            Self::Animals => "animals",
            Self::Shapes => "shapes",
            Self::Fruit => "fruit",
        }
    }

    /// What is written for this digit. A picture is written as its number in the key.
    pub fn text(self, digit: Digit) -> &'static str {
        let index = digit.index();
        match self {
            Self::Numbers if index >= 9 => &"10111213141516"[2 * (index - 9)..][..2],
            Self::Letters => &"ABCDEFGHIJKLMNOP"[index..=index],
            _ => &"123456789ABCDEFG"[index..=index],
        }
    }
}

spelled_by_name!(Symbols, "symbols");
