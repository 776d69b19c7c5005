//! The variant rules: a file and a row of the table for each. All that the rest of the crate knows
//! of a rule is declared here.

mod anti_knight;
mod color;
mod diagonal;
mod kikagaku;
mod set;
#[cfg(test)]
pub(crate) mod trial;
mod windoku;

pub use set::RuleSet;

use crate::constraint::{Constraint, HouseKind};
use crate::grid::{Regions, Shape};

macro_rules! variants {
    ($($(#[doc = $doc:literal])* $rule:ident => $module:ident,)*) => {
        /// A rule beyond those of classic sudoku.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[doc = $doc])* $rule,)*
            /// Any constraints that a test chooses.
            #[cfg(test)]
            Trial,
        }

        impl Rule {
            /// Every rule, in the order in which they are listed.
            pub const ALL: &[Self] = &[$(Self::$rule),*];
        }

        static TABLE: &[(Rule, &Variant)] = &[
            $((Rule::$rule, &$module::VARIANT),)*
            #[cfg(test)]
            (Rule::Trial, &trial::VARIANT),
        ];
    };
}

variants! {
    /// Both diagonals hold each digit once.
    Diagonal => diagonal,
    /// The cells at the same place in their boxes hold each digit once.
    Color => color,
    /// Irregular regions replace the boxes.
    Kikagaku => kikagaku,
    /// Four windows of a 9x9 grid hold each digit once.
    Windoku => windoku,
    /// Cells that are a knight's move apart differ.
    AntiKnight => anti_knight,
}

/// All that is particular to one rule.
pub(crate) struct Variant {
    /// In files, flags and JSON, and the key of its words.
    pub name: &'static str,
    pub aliases: Aliases,
    /// The one shape that it fits, if so, and why.
    pub only_fits: Option<(Shape, &'static str)>,
    pub carries: Carries,
    /// Its constraints, beside those of the classic rules.
    pub lower: fn(Shape, &Clues) -> Vec<Constraint>,
    pub traits: Traits,
    pub shown: Shown,
    /// Why no puzzle can be made under a set that has it, where listing every grid has shown that.
    pub refuses: fn(Shape, RuleSet) -> Option<&'static str>,
    /// The highest rating of a 4x4 puzzle in tenths, where listing every grid has shown it.
    pub hardest_4x4: Option<u8>,
}

/// What people and other programs call a rule. A format holds a rule that it has a name for.
pub(crate) struct Aliases {
    /// Taken wherever the name is. The first is what a title says, if `is_titled_so`.
    pub typed: &'static [&'static str],
    pub is_titled_so: bool,
    /// Taken in puzzle files too, in lower case and without spaces or hyphens.
    pub in_files: &'static [&'static str],
    /// What shows, spelled likewise, that a sentence which forbids a repeat tells of it.
    pub in_prose: &'static [&'static str],

    /// The switches of f-puzzles, which must all be on.
    pub fpuzzles: &'static [&'static str],
    /// Its kind in ipuz.
    pub ipuz: Option<&'static str>,
    /// Its letter in Solo's game IDs, and in Andoku's lines.
    pub solo: Option<char>,
    pub andoku: Option<char>,
    /// The extension of Sudoku Maker's files that have it.
    pub extension: Option<&'static str>,
}

impl Aliases {
    const NONE: Self = Self {
        typed: &[],
        is_titled_so: false,
        in_files: &[],
        in_prose: &[],

        fpuzzles: &[],
        ipuz: None,
        solo: None,
        andoku: None,
        extension: None,
    };
}

/// What a puzzle must have for a rule, besides its name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Carries {
    Nothing,
    /// Regions in place of the boxes. They are chosen before the solution.
    Regions,
    #[cfg(test)]
    Constraints,
}

/// What the rules of one puzzle carry. All of it counts when rules are compared.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Clues {
    pub regions: Option<Regions>,
    #[cfg(test)]
    pub constraints: Vec<Constraint>,
}

/// What may be taken for granted under a rule. Each holds for houses, and would be a silent wrong
/// answer with cages or marks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Traits {
    /// It is nothing but houses, so that a format with zones can hold it.
    pub is_houses: bool,
    /// Relabelling the digits of a solution gives another. So digits that stand nowhere yet are
    /// interchangeable, and a relabelled puzzle is the same one.
    pub relabels: bool,
    /// Any order of rows and columns that keeps the houses keeps the rule. If not, only turning and
    /// mirroring are disguises.
    pub reorders_lines: bool,
    /// A grid without givens is a sheet to fill in, and never a puzzle.
    pub blank_is_sheet: bool,
    /// Two digits can swap wherever the houses let them, as unique loops and graves suppose.
    pub has_deadly_patterns: bool,
    /// The share of the cells that is given tells a beginner's puzzle from an easy one.
    pub level_follows_givens: bool,
}

impl Traits {
    const OF_HOUSES: Self = Self {
        is_houses: true,
        relabels: true,
        reorders_lines: true,
        blank_is_sheet: true,
        has_deadly_patterns: true,
        level_follows_givens: true,
    };

    /// What holds under both.
    fn and(self, other: Self) -> Self {
        Self {
            is_houses: self.is_houses && other.is_houses,
            relabels: self.relabels && other.relabels,
            reorders_lines: self.reorders_lines && other.reorders_lines,
            blank_is_sheet: self.blank_is_sheet && other.blank_is_sheet,
            has_deadly_patterns: self.has_deadly_patterns && other.has_deadly_patterns,
            level_follows_givens: self.level_follows_givens && other.level_follows_givens,
        }
    }
}

/// How a reader of the page, and the read-back, can tell that a puzzle has a rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shown {
    /// Its houses, of this kind, are drawn.
    Houses(HouseKind),
    /// Its `label` stands under the grid. The English `sentence` explains it to other programs.
    Name {
        label: &'static str,
        sentence: &'static str,
    },
}

impl Rule {
    #[inline]
    pub(crate) fn variant(self) -> &'static Variant {
        TABLE[self as usize].1
    }

    /// Its name in files and JSON, and after `--rules`.
    pub fn name(self) -> &'static str {
        self.variant().name
    }

    /// What a title calls it, in lower case.
    pub(crate) fn title(self) -> &'static str {
        let aliases = &self.variant().aliases;
        if aliases.is_titled_so {
            aliases.typed[0]
        } else {
            self.name()
        }
    }

    /// What stands under its grid, if nothing in the grid shows it.
    pub(crate) fn label(self) -> Option<&'static str> {
        match self.variant().shown {
            Shown::Houses(_) => None,
            Shown::Name { label, .. } => Some(label),
        }
    }

    /// The first rule whose variant passes a test.
    pub(crate) fn find(test: impl Fn(&Variant) -> bool) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| test(rule.variant()))
    }

    /// The rule that brings houses of this kind, unless classic sudoku has them.
    pub(crate) fn of_houses(kind: HouseKind) -> Option<Self> {
        Self::find(|it| it.shown == Shown::Houses(kind))
    }

    /// Whether there are grids of this shape with it.
    pub(crate) fn fits(self, shape: Shape) -> bool {
        self.variant()
            .only_fits
            .is_none_or(|(only, _)| only == shape)
    }
}

/// The constraints of classic sudoku, and then those of the rules of `set`.
pub(crate) fn lower(shape: Shape, set: RuleSet, clues: &Clues) -> impl Iterator<Item = Constraint> {
    let has_boxes = !set.needs_regions();
    let cells = || shape.cells();
    let boxes = Constraint::houses(HouseKind::Box, cells(), move |it| {
        has_boxes.then(|| shape.box_of(it))
    });
    let columns = Constraint::houses(HouseKind::Column, cells(), |cell| Some(cell.column()));
    let rows = Constraint::houses(HouseKind::Row, cells(), |cell| Some(cell.row()));
    let own = set
        .iter()
        .flat_map(move |rule| (rule.variant().lower)(shape, clues));
    boxes.chain(columns).chain(rows).chain(own)
}

#[cfg(test)]
mod tests;
