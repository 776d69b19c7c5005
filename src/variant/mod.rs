//! The variant rules: a file and a row of the table for each. All that the rest of the crate knows
//! of a rule is declared here.

mod anti_knight;
mod arrow;
mod color;
mod consecutive;
mod consecutive_pairs;
mod diagonal;
mod greater_than;
mod kikagaku;
mod killer;
mod kropki;
mod kropki_pairs;
mod neighbours;
mod odd_even;
mod overlapping;
mod set;
mod sketch;
mod thermo;
mod windoku;
mod xv;
mod xv_pairs;

pub use set::RuleSet;
pub(crate) use sketch::Sketch;

use std::ops::RangeInclusive;

use crate::constraint::{Constraint, HouseKind};
use crate::grid::{Clue, ClueKind, Overlap, Regions, Shape};

macro_rules! variants {
    ($($(#[doc = $doc:literal])* $rule:ident => $variant:path,)*) => {
        /// A rule beyond those of classic sudoku.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[doc = $doc])* $rule,)*

        }

        impl Rule {
            /// Every rule, in the order in which they are listed.
            pub const ALL: &[Self] = &[$(Self::$rule),*];
        }

        static TABLE: &[(Rule, &Variant)] = &[
            $((Rule::$rule, &$variant),)*

        ];
    };
}

variants! {
    /// Both diagonals hold each digit once.
    Diagonal => diagonal::VARIANT,
    /// The cells at the same place in their boxes hold each digit once.
    Color => color::VARIANT,
    /// Irregular regions replace the boxes.
    Kikagaku => kikagaku::VARIANT,
    /// Four windows of a 9x9 grid hold each digit once.
    Windoku => windoku::VARIANT,
    /// Cells that are a knight's move apart differ.
    AntiKnight => anti_knight::VARIANT,
    /// The digits of a cage differ, and add up to its sum.
    Killer => killer::VARIANT,
    /// Marked cells are odd, or even.
    OddEven => odd_even::VARIANT,
    /// A sign between neighbours points at the smaller.
    GreaterThan => greater_than::VARIANT,
    /// Neighbours differ by 1 where there is a bar, and nowhere else.
    Consecutive => consecutive::VARIANT,
    /// Neighbours differ by 1 where there is a white dot, one is twice the other where there is a
    /// black one, and neither holds elsewhere.
    Kropki => kropki::VARIANT,
    /// Neighbours add up to 10 where there is an X, to 5 where there is a V, and to neither elsewhere.
    Xv => xv::VARIANT,
    /// Digits rise along a thermometer.
    Thermo => thermo::VARIANT,
    /// The digits along an arrow add up to the one in its circle.
    Arrow => arrow::VARIANT,
    /// As [`Consecutive`](Self::Consecutive), where a missing bar says nothing.
    ConsecutivePairs => consecutive_pairs::VARIANT,
    /// As [`Kropki`](Self::Kropki), where a missing dot says nothing.
    KropkiPairs => kropki_pairs::VARIANT,
    /// As [`Xv`](Self::Xv), where a missing letter says nothing.
    XvPairs => xv_pairs::VARIANT,
    /// The overlapping grids of [`Overlap::Samurai`].
    Samurai => overlapping::SAMURAI,
    /// The overlapping grids of [`Overlap::Twin`].
    Twin => overlapping::TWIN,
    /// The overlapping grids of [`Overlap::Butterfly`].
    Butterfly => overlapping::BUTTERFLY,
    /// The overlapping grids of [`Overlap::Flower`].
    Flower => overlapping::FLOWER,
    /// The overlapping grids of [`Overlap::Sohei`].
    Sohei => overlapping::SOHEI,
    /// The overlapping grids of [`Overlap::Windmill`].
    Windmill => overlapping::WINDMILL,
}

/// All that is particular to one rule.
pub(crate) struct Variant {
    /// In files, flags and JSON, and the key of its words.
    pub name: &'static str,
    pub aliases: Aliases,
    /// The sizes that it fits, unless it fits all, and why.
    pub only_fits: Option<(RangeInclusive<usize>, &'static str)>,
    pub carries: Carries,
    /// Its constraints, beside those of the classic rules.
    pub lower: fn(Shape, &Clues) -> Vec<Constraint>,
    pub traits: Traits,
    pub shown: Shown,
    /// Why no puzzle can be made under a set that has it, where listing every grid has shown that.
    pub refuses: fn(Shape, RuleSet) -> Option<&'static str>,
    /// The highest rating of a 4x4 puzzle in tenths, where listing every grid has shown it.
    pub hardest_4x4: Option<u8>,
    /// Draws marks that are true of a solution. Cages are the generator's own work.
    pub sketch: fn(&mut Sketch<'_>),
}

impl Variant {
    /// What the rules with cages or marks have in common.
    const WITH_CLUES: Self = Self {
        name: "",
        aliases: Aliases::NONE,
        only_fits: Some((4..=9, "cages and marks go up to 9x9")),
        carries: Carries::Nothing,
        lower: |_, _| Vec::new(),
        traits: Traits::OF_CLUES,
        shown: Shown::Clues {
            sentence: "",
            absence: Absence::Unasked,
        },
        refuses: |_, _| None,
        hardest_4x4: None,
        sketch: |_| {},
    };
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
    /// Cages or marks of these kinds. They follow from the solution.
    Clues(&'static [ClueKind]),
    /// Several grids, on each of which the other rules hold.
    Overlap(Overlap),
}

/// What the rules of one puzzle carry. All of it counts when rules are compared.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Clues {
    pub regions: Option<Regions>,
    /// Checked, and in their one order.
    pub drawn: Vec<Clue>,
}

impl Clues {
    fn of(&self, kind: ClueKind) -> impl Iterator<Item = &Clue> {
        self.drawn.iter().filter(move |clue| clue.kind() == kind)
    }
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
    /// A beginner's puzzle has one cell in so many given, or more.
    pub beginner_share: usize,
    /// Cells differ that share no house.
    pub has_distant_peers: bool,
}

impl Traits {
    const OF_HOUSES: Self = Self {
        is_houses: true,
        relabels: true,
        reorders_lines: true,
        blank_is_sheet: true,
        has_deadly_patterns: true,
        beginner_share: 2,
        has_distant_peers: false,
    };

    const OF_CLUES: Self = Self {
        is_houses: false,
        relabels: false,
        reorders_lines: false,
        blank_is_sheet: false,
        has_deadly_patterns: false,
        beginner_share: 3,
        has_distant_peers: false,
    };

    /// What holds under both.
    fn and(self, other: Self) -> Self {
        Self {
            is_houses: self.is_houses && other.is_houses,
            relabels: self.relabels && other.relabels,
            reorders_lines: self.reorders_lines && other.reorders_lines,
            blank_is_sheet: self.blank_is_sheet && other.blank_is_sheet,
            has_deadly_patterns: self.has_deadly_patterns && other.has_deadly_patterns,
            beginner_share: self.beginner_share.max(other.beginner_share),
            has_distant_peers: self.has_distant_peers || other.has_distant_peers,
        }
    }
}

/// How a reader of the page, and the read-back, can tell that a puzzle has a rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shown {
    /// Its houses, of this kind, are drawn.
    Houses(HouseKind),
    /// The outline of its grids shows it.
    Outline,
    /// Its `label` stands under the grid. The English `sentence` explains it to other programs.
    Name {
        label: &'static str,
        sentence: &'static str,
    },
    /// Its cages or marks are drawn, and a label says what their absence means.
    Clues {
        sentence: &'static str,
        absence: Absence,
    },
}

/// What a reader learns where a mark is missing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Absence {
    /// Nothing, and nobody would think otherwise.
    Unasked,
    /// That no mark would be true there.
    IsClue,
    /// Nothing, though the same marks are all shown under another rule.
    IsNoClue,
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
            Shown::Houses(_) | Shown::Outline | Shown::Clues { .. } => None,
            Shown::Name { label, .. } => Some(label),
        }
    }

    /// The kinds of cage or mark that it carries.
    pub(crate) fn kinds(self) -> &'static [ClueKind] {
        match self.variant().carries {
            Carries::Nothing | Carries::Regions | Carries::Overlap(_) => &[],
            Carries::Clues(kinds) => kinds,
        }
    }

    pub(crate) fn absence(self) -> Absence {
        match self.variant().shown {
            Shown::Houses(_) | Shown::Outline | Shown::Name { .. } => Absence::Unasked,
            Shown::Clues { absence, .. } => absence,
        }
    }

    /// The rule that carries a kind of clue, with all of them shown or not. Where nobody asks, there
    /// is one for both.
    pub(crate) fn carrying(kind: ClueKind, all_are_shown: bool) -> Self {
        let unwanted = if all_are_shown {
            Absence::IsNoClue
        } else {
            Absence::IsClue
        };
        let mut all = Self::ALL.iter().copied();
        all.find(|it| it.kinds().contains(&kind) && it.absence() != unwanted)
            .expect("every kind has a rule")
    }

    /// The figure that it is the rule of, if it is one of overlapping grids.
    pub fn overlap(self) -> Option<Overlap> {
        match self.variant().carries {
            Carries::Overlap(overlap) => Some(overlap),
            _ => None,
        }
    }

    /// Whether it can hold on overlapping grids.
    pub(crate) fn goes_with_overlap(self) -> bool {
        self == Self::Diagonal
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
            .as_ref()
            .is_none_or(|(sizes, _)| sizes.contains(&shape.size()))
    }
}

impl From<Overlap> for Rule {
    fn from(overlap: Overlap) -> Self {
        Self::find(|it| it.carries == Carries::Overlap(overlap)).expect("every figure has a rule")
    }
}

/// The constraints of classic sudoku on one grid, and then those of the rules of `set`.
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
