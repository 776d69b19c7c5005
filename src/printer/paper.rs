//! The paper of an interior.

use crate::choice::spelled_by_name;

/// What an interior is printed on, which sets the page limits and the width of the spine.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// White, for black ink.
    #[default]
    White,
    /// Cream, for black ink.
    Cream,
    /// The white paper of the cheaper colour printing.
    StandardColor,
    /// The heavier white paper of the better colour printing.
    PremiumColor,
}

impl Paper {
    /// Every paper.
    pub const ALL: &[Self] = &[
        Self::White,
        Self::Cream,
        Self::StandardColor,
        Self::PremiumColor,
    ];

    /// Its name in a book file.
    pub fn name(self) -> &'static str {
        match self {
            Self::White => "white",
            Self::Cream => "cream",
            Self::StandardColor => "standard-color",
            Self::PremiumColor => "premium-color",
        }
    }
}

spelled_by_name!(Paper, "paper");
