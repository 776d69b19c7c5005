//! Rules by name, and sets of them.

use std::fmt;
use std::str::FromStr;

use super::{Carries, Rule, TABLE, Traits};
use crate::grid::{ClueKind, Overlap, Shape};
use crate::{Error, Result};

impl FromStr for Rule {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let typed = name.to_ascii_lowercase();
        if typed.replace('-', "") == "nonconsecutive" {
            let hint = "a non-consecutive puzzle is a `consecutive` one that has no bars";
            return Err(Error::unknown("rule", name, ["consecutive"]).hint(hint));
        }
        Self::find(|it| it.name == typed || it.aliases.typed.contains(&&*typed))
            .ok_or_else(|| Error::unknown("rule", name, Self::ALL.iter().map(|rule| rule.name())))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A choice of rules, before it has a size or regions. Empty means classic.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct RuleSet(u64);

impl RuleSet {
    /// No rule beyond the classic ones.
    pub const CLASSIC: Self = Self(0);

    /// How many rules it has room for.
    #[cfg(test)]
    pub(super) const ROOM: usize = u64::BITS as usize;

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
        (TABLE.iter().map(|&(rule, _)| rule)).filter(move |&rule| self.contains(rule))
    }

    /// Those of its rules that nothing in the grid shows.
    pub(crate) fn labelled(self) -> impl Iterator<Item = Rule> {
        self.iter().filter(|rule| rule.label().is_some())
    }

    /// Those of its rules that carry cages or marks.
    #[must_use]
    pub(crate) fn with_clues_only(self) -> Self {
        self.iter()
            .filter(|rule| !rule.kinds().is_empty())
            .collect()
    }

    /// The others.
    #[must_use]
    pub(crate) fn without_clues(self) -> Self {
        Self(self.0 & !self.with_clues_only().0)
    }

    #[inline]
    pub(crate) fn has_clues(self) -> bool {
        !self.is_empty() && !self.with_clues_only().is_empty()
    }

    /// The figure of its overlapping grids, if it has any.
    pub fn overlap(self) -> Option<Overlap> {
        Some(self)
            .filter(|it| !it.is_empty())?
            .iter()
            .find_map(Rule::overlap)
    }

    #[must_use]
    pub(crate) fn without_overlap(self) -> Self {
        self.iter().filter(|it| it.overlap().is_none()).collect()
    }

    /// The shape of a whole puzzle whose grids have this one.
    pub(crate) fn whole(self, shape: Shape) -> Shape {
        self.overlap()
            .filter(|_| shape == Shape::NINE)
            .map_or(shape, Shape::overlapping)
    }

    /// Refuses overlapping grids with a rule that cannot hold on them.
    pub(crate) fn check_overlap(self) -> Result<()> {
        let stranger = |overlap: Overlap| {
            Some((
                overlap,
                self.without(overlap.into())
                    .iter()
                    .find(|it| !it.goes_with_overlap())?,
            ))
        };
        self.overlap()
            .and_then(stranger)
            .map_or(Ok(()), |(overlap, other)| {
                Err(
                    Error::new(format!("{overlap} and {other} do not go together"))
                        .hint("overlapping grids can have diagonals, and no other rule"),
                )
            })
    }

    /// The one of its rules that carries clues of this kind.
    pub(crate) fn carrier(self, kind: ClueKind) -> Option<Rule> {
        self.iter().find(|rule| rule.kinds().contains(&kind))
    }

    /// Those of its rules by which cells differ that share no house.
    pub(crate) fn with_distant_peers(self) -> impl Iterator<Item = Rule> {
        self.iter()
            .filter(|rule| rule.variant().traits.has_distant_peers)
    }

    /// What may be taken for granted under all of its rules.
    pub(crate) fn traits(self) -> Traits {
        (self.iter().map(|rule| rule.variant().traits)).fold(Traits::OF_HOUSES, Traits::and)
    }

    /// Whether one of its rules puts regions in place of the boxes.
    pub(crate) fn needs_regions(self) -> bool {
        self != self.without_regions()
    }

    /// The set with the rule that regions imply.
    #[must_use]
    pub(crate) fn with_regions(self) -> Self {
        self.union(
            Rule::find(|it| it.carries == Carries::Regions)
                .into_iter()
                .collect(),
        )
    }

    /// The set without that rule.
    #[must_use]
    pub(crate) fn without_regions(self) -> Self {
        Self(self.0 & !Self::CLASSIC.with_regions().0)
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
