//! The formats by name, and what each can hold.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use super::{fpuzzles, killer_short};
use crate::model::{Clue, ClueKind, HouseKind, Rule, RuleSet, Rules, Shape};
use crate::variant::{Carries, Variant};
use crate::{Error, Result};

/// A format of puzzle files. Each is both read and written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A puzzle a line: the cells, then any region labels, then any `rules=`, cages and marks.
    Line,
    /// A framed grid, for the terminal or a mail.
    Grid,
    /// Sudoku Maker's classic puzzle: a row a line, with `0` for empty.
    Sud,
    /// The same text, under the diagonal rule.
    Sudd,
    /// The same text, under the colour rule.
    Sudc,
    /// The same text, followed by rows of region letters.
    Kik,
    /// SadMan Software Sudoku and SudoCue.
    Sdk,
    /// Simple Sudoku.
    Ss,
    /// CSV with a header, and a puzzle a record.
    Csv,
    /// CSV with a cell a field, as a spreadsheet saves a grid.
    Spreadsheet,
    /// The XML of the OpenSudoku app.
    OpenSudoku,
    /// The JSON of ipuz.
    Ipuz,
    /// The environment of LaTeX's `sudoku` package.
    LatexSudoku,
    /// Game IDs of Solo, in Simon Tatham's Portable Puzzle Collection.
    Tatham,
    /// Links to SudokuPad or f-puzzles, with the puzzle in the link.
    SudokuPad,
    /// The long form of a killer in forums and SumoCue.
    KillerLong,
    /// The short form of a killer in forums.
    KillerShort,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Grid,
        Self::Sud,
        Self::Sudd,
        Self::Sudc,
        Self::Kik,
        Self::Sdk,
        Self::Ss,
        Self::Csv,
        Self::Spreadsheet,
        Self::OpenSudoku,
        Self::Ipuz,
        Self::LatexSudoku,
        Self::Tatham,
        Self::SudokuPad,
        Self::KillerLong,
        Self::KillerShort,
    ];

    /// Its name and others that people may try, and its extensions.
    fn spellings(self) -> (&'static [&'static str], &'static [&'static str]) {
        match self {
            Self::Line => (&["line", "lines", "one-line"], &["txt", "sdm"]),
            Self::Grid => (&["grid", "framed", "qqwing"], &[]),
            Self::Sud => (&["sud"], &["sud"]),
            Self::Sudd => (&["sudd"], &["sudd"]),
            Self::Sudc => (&["sudc"], &["sudc"]),
            Self::Kik => (&["kik"], &["kik"]),
            Self::Sdk => (&["sdk"], &["sdk"]),
            Self::Ss => (&["ss"], &["ss"]),
            Self::Csv => (&["csv"], &["csv"]),
            Self::Spreadsheet => (&["spreadsheet"], &[]),
            Self::OpenSudoku => (&["opensudoku"], &["opensudoku", "xml"]),
            Self::Ipuz => (&["ipuz"], &["ipuz"]),
            Self::LatexSudoku => (&["latex-sudoku", "sudoku-env"], &[]),
            Self::Tatham => (&["tatham", "solo"], &[]),
            Self::SudokuPad => (&["sudokupad", "fpuzzles", "f-puzzles", "link"], &["url"]),
            Self::KillerLong => (&["killer-long", "sumocue"], &[]),
            Self::KillerShort => (&["killer-short"], &[]),
        }
    }

    /// Its name after `--from` and `--to`.
    pub fn name(self) -> &'static str {
        self.spellings().0[0]
    }

    /// The extensions that name it, the usual one first. Some formats have none of their own.
    pub fn extensions(self) -> &'static [&'static str] {
        self.spellings().1
    }

    /// The extension to give a new file.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Spreadsheet => "csv",
            Self::LatexSudoku => "tex",
            _ => self.extensions().first().unwrap_or(&"txt"),
        }
    }

    /// The format that the extension of a file names, in either case.
    pub fn of_path(path: impl AsRef<Path>) -> Option<Self> {
        let extension = path.as_ref().extension()?.to_str()?.to_ascii_lowercase();
        let named = |format: &Self| format.extensions().contains(&extension.as_str());
        Self::ALL.iter().copied().find(named)
    }

    /// Whether a puzzle under these rules reads back as the same puzzle.
    pub fn holds(self, rules: &Rules) -> bool {
        let set = rules.set();
        // A format holds a rule only if it can name it or spell it out, and hold what it carries.
        let holds_all = |states: fn(&Variant) -> bool| set.iter().map(Rule::variant).all(states);
        let cages = || {
            rules
                .clues()
                .iter()
                .filter(|it| it.kind() == ClueKind::Cage)
        };
        let killer = RuleSet::CLASSIC.with(Rule::carrying(ClueKind::Cage, false));
        let is_forums = || {
            rules.shape() == Shape::NINE
                && cages().next().is_some()
                && cages().all(|it| it.sum().is_some())
        };
        match self {
            Self::Line | Self::Grid | Self::Csv => true,
            Self::Ipuz => holds_all(|it| match it.carries {
                Carries::Nothing | Carries::Regions => it.traits.is_houses,
                Carries::Clues(_) => it.aliases.ipuz.is_some(),
                Carries::Overlap(_) => false,
            }),
            Self::SudokuPad => {
                holds_all(|it| match it.carries {
                    Carries::Nothing | Carries::Regions => {
                        it.traits.is_houses || !it.aliases.fpuzzles.is_empty()
                    }
                    Carries::Clues(_) => true,
                    Carries::Overlap(_) => false,
                }) && fpuzzles::clues::holds(rules)
            }
            Self::KillerLong => {
                is_forums()
                    && Rule::of_houses(HouseKind::Diagonal).map(|it| set.without(it))
                        == Some(killer)
            }
            Self::KillerShort => {
                is_forums() && set == killer && killer_short::write(rules).is_some()
            }
            Self::Sud | Self::Sudd | Self::Sudc | Self::Kik => set == self.implied_rules(),
            Self::Spreadsheet => set.is_empty(),
            Self::Sdk | Self::Ss | Self::OpenSudoku | Self::LatexSudoku => {
                set.is_empty() && rules.shape() == Shape::NINE
            }
            Self::Tatham => {
                holds_all(|it| it.aliases.solo.is_some())
                    && rules.regions().is_none_or(|layout| layout.is_connected())
                    && cages().all(|it| it.sum().is_some() && it.pieces().len() == 1)
                    && (!set.has_clues()
                        || cages().flat_map(Clue::cells).count() == rules.shape().cell_count())
            }
        }
    }

    /// Whether it has a place for givens.
    pub(crate) fn holds_givens(self) -> bool {
        !matches!(self, Self::KillerLong | Self::KillerShort)
    }

    /// Whether one file can hold more than one puzzle.
    pub fn holds_several(self) -> bool {
        !matches!(self, Self::Sdk | Self::Ss | Self::Ipuz | Self::Spreadsheet)
    }

    /// Whether it has a place for a title and an author.
    pub fn holds_title(self) -> bool {
        let is_bare = matches!(
            self,
            Self::Line | Self::Ss | Self::Spreadsheet | Self::Tatham
        );
        !is_bare && !self.is_sudoku_makers() && self.holds_givens()
    }

    /// Whether it has a place for a solution.
    pub fn holds_solution(self) -> bool {
        matches!(self, Self::Csv | Self::Ipuz | Self::SudokuPad)
    }

    /// Whether a file can be written a puzzle at a time.
    pub fn streams(self) -> bool {
        self.holds_several() && self != Self::OpenSudoku
    }

    pub(super) fn is_sudoku_makers(self) -> bool {
        matches!(self, Self::Sud | Self::Sudd | Self::Sudc | Self::Kik)
    }

    /// The rule that a file has by being of this format, though its text may not show it.
    pub(super) fn implied_rules(self) -> RuleSet {
        Rule::find(|it| it.aliases.extension == Some(self.name()))
            .into_iter()
            .collect()
    }
}

/// Reads a name or an extension.
impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let typed = name.to_ascii_lowercase();
        let named = |format: &Self| {
            (format.spellings().0.iter().chain(format.extensions())).any(|known| *known == typed)
        };
        let found = Self::ALL.iter().copied().find(named);
        found.ok_or_else(|| Error::unknown("format", name, Self::ALL.iter().map(|f| f.name())))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
