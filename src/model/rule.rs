//! The variant rules, by name.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Result};

/// A rule beyond those of classic sudoku.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Both diagonals hold each digit once.
    Diagonal,
    /// The cells at the same place in their boxes hold each digit once.
    Color,
    /// Irregular regions replace the boxes.
    Kikagaku,
    /// Four windows of a 9x9 grid hold each digit once.
    Windoku,
}

impl Rule {
    /// Every rule, in the order in which they are listed.
    pub const ALL: &[Self] = &[Self::Diagonal, Self::Color, Self::Kikagaku, Self::Windoku];

    /// Its name in files and JSON, and its flag after `--`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Diagonal => "diagonal",
            Self::Color => "color",
            Self::Kikagaku => "kikagaku",
            Self::Windoku => "windoku",
        }
    }
}

impl FromStr for Rule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.to_ascii_lowercase().as_str() {
            "diagonal" => Ok(Self::Diagonal),
            "color" | "colour" | "colorconstrained" => Ok(Self::Color),
            "kikagaku" | "jigsaw" => Ok(Self::Kikagaku),
            "windoku" => Ok(Self::Windoku),
            _ => Err(Error::unknown(
                "rule",
                name,
                Self::ALL.iter().map(|rule| rule.name()),
            )),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A choice of rules, before it has a size or regions. Empty means classic.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct RuleSet(u8);

impl RuleSet {
    /// No rule beyond the classic ones.
    pub const CLASSIC: Self = Self(0);

    /// The set with this rule too.
    #[must_use]
    pub const fn with(self, rule: Rule) -> Self {
        Self(self.0 | 1 << rule as u8)
    }

    /// The set without this rule.
    #[must_use]
    pub const fn without(self, rule: Rule) -> Self {
        Self(self.0 & !(1 << rule as u8))
    }

    /// The rules of both sets.
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether it has this rule.
    #[inline]
    pub const fn contains(self, rule: Rule) -> bool {
        self.0 >> rule as u8 & 1 != 0
    }

    /// Whether it has no rule, and so means classic sudoku.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its rules, in the order of [`Rule::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Rule> + Clone {
        (Rule::ALL.iter().copied()).filter(move |&rule| self.contains(rule))
    }

    /// A number below `1 << Rule::ALL.len()` that no other set has.
    pub(super) fn ordinal(self) -> usize {
        self.0.into()
    }
}

impl FromIterator<Rule> for RuleSet {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        rules.into_iter().fold(Self::CLASSIC, Self::with)
    }
}

/// The names between commas, `diagonal,color`, or `classic`.
impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.pad("classic");
        }
        f.pad(&self.iter().map(Rule::name).collect::<Vec<_>>().join(","))
    }
}

impl fmt::Debug for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
