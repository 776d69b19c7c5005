//! What a grid looks like: the one drawing behind every page and picture.
//!
//! A [`Figure`] is made from a [`Proven`] puzzle, from a blank grid that can be filled, or as a
//! draft with a visible mark.
//!
//! ```
//! use sudoku_press::figure::{Figure, Style};
//! use sudoku_press::model::Puzzle;
//!
//! let puzzle: Puzzle = "1... ..2. .3.. ...4".parse().unwrap();
//! let proven = sudoku_press::solve::prove(&puzzle).unwrap();
//! Figure::puzzle(&proven, Style::default());
//! ```
//!
//! Without the proof, the same program does not compile:
//!
//! ```compile_fail,E0308
//! use sudoku_press::figure::{Figure, Style};
//! use sudoku_press::model::Puzzle;
//!
//! let puzzle: Puzzle = "1... ..2. .3.. ...4".parse().unwrap();
//! Figure::puzzle(&puzzle, Style::default());
//! ```

mod board;
mod cages;
mod clues;
mod draw;
mod drawing;
mod geometry;
mod labels;
pub(crate) mod legend;
mod marks;
mod pictures;
pub(crate) mod step;
mod style;
#[cfg(test)]
mod tests;

pub(crate) use board::has_color_shapes;
pub(crate) use drawing::{Drawing, Item, Paint, Path, Point, Segment, SymbolRow};
pub(crate) use geometry::{Geometry, Least};
pub(crate) use labels::{GridLabel, LabelLanguage};
pub use marks::Marks;
pub use pictures::PictureSet;
pub(crate) use pictures::{MOST_PICTURES, SquarePicture, is_coloring};
pub use style::{Ink, LineWeight, Shading, Style, Symbols};

use crate::constraint::Constraint;
use crate::model::{Cell, Digit, Grid, Puzzle, Rules};
use crate::solve::{self, Budget, Proven};
use crate::{Code, Error, Result};

/// A grid that may be printed. It has no size yet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Figure {
    puzzle: Puzzle,
    solution: Option<Grid>,
    marks: Marks,
    role: Role,
    style: Style,
    pictures: Option<PictureSet>,
}

/// What a [`Figure`] is to its reader.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// A puzzle with exactly one solution.
    Puzzle,
    /// That solution, with the givens set apart.
    Answer,
    /// A puzzle with a solver's [`Marks`].
    Picture,
    /// A sheet to fill in.
    Blank,
    /// Anything at all, under a banner that says so.
    Draft,
}

impl Figure {
    fn new(puzzle: &Puzzle, role: Role, style: Style) -> Self {
        Self {
            puzzle: puzzle.clone(),
            solution: None,
            marks: Marks::default(),
            role,
            style,
            pictures: None,
        }
    }

    /// The puzzle, to be solved.
    pub fn puzzle(proven: &Proven, style: Style) -> Self {
        Self::new(proven.puzzle(), Role::Puzzle, style)
    }

    /// The solution, with the givens set apart.
    pub fn answer(proven: &Proven, style: Style) -> Self {
        Self {
            solution: Some(proven.solution().clone()),
            ..Self::new(proven.puzzle(), Role::Answer, style)
        }
    }

    /// The puzzle with a solver's marks. If those are only entries, they are highlighted too, so
    /// that a picture is never taken for a puzzle.
    pub fn picture(proven: &Proven, marks: &Marks, style: Style) -> Self {
        let puzzle = proven.puzzle();
        Self {
            marks: marks.fitted(puzzle).telling(puzzle),
            ..Self::new(puzzle, Role::Picture, style)
        }
    }

    /// A sheet to fill in, unless no grid obeys these rules. Cages and marks are left out: with them
    /// it would be a puzzle, and one without a proof.
    pub fn blank(rules: &Rules, style: Style) -> Result<Self> {
        let rules = &rules.without_clues();
        let puzzle = Puzzle::blank(rules.clone());
        let why = match solve::count(&puzzle, 1, Budget::DEFAULT) {
            Ok(0) => format!("no {rules} grid can be filled in"),
            Ok(_) => return Ok(Self::new(&puzzle, Role::Blank, style)),
            Err(_) => format!("the search found no way to fill in this {rules} grid"),
        };
        Err(
            Error::failed(Code::NoSolution, why).hint(match rules.regions() {
                Some(_) => "change the regions, or drop a rule",
                None => "drop a rule, or choose another size",
            }),
        )
    }

    /// A picture of what these rules add to their houses: a digit in the middle, and the other cells
    /// that it rules out.
    pub(crate) fn reach(rules: &Rules, style: Style) -> Self {
        let middle = (rules.shape().size() - 1) / 2;
        let middle = Cell::new(middle, middle);
        let groups = rules.topology().others().iter().map(Constraint::cells);
        let tied = groups.filter(|cells| cells.contains(&middle)).flatten();
        let marks = Marks {
            entries: vec![(middle, Digit::from_index(0))],
            shaded: tied.filter(|&cell| cell != middle).collect(),
            ..Marks::default()
        };
        Self::working(&Puzzle::blank(rules.clone()), &marks, style)
    }

    /// Any puzzle, visibly marked as a draft.
    pub fn draft(puzzle: &Puzzle, style: Style) -> Self {
        Self::new(puzzle, Role::Draft, style)
    }

    /// A grid that someone is working on. It has no proof and no banner, so one with givens is for
    /// the screen alone and never goes into a file.
    pub(crate) fn working(puzzle: &Puzzle, marks: &Marks, style: Style) -> Self {
        Self {
            marks: marks.fitted(puzzle),
            ..Self::new(puzzle, Role::Picture, style)
        }
    }

    /// The same figure, marked as a draft.
    pub(crate) fn into_draft(self) -> Self {
        Self {
            role: Role::Draft,
            ..self
        }
    }

    /// The rules that it shows.
    pub fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    /// Its ink and symbols.
    pub fn style(&self) -> Style {
        self.style
    }

    /// What it is to its reader.
    pub fn role(&self) -> Role {
        self.role
    }

    /// The digits that are printed large.
    pub fn shown(&self) -> Grid {
        let mut shown = self.solution.as_ref().unwrap_or(self.givens()).clone();
        for &(cell, digit) in &self.marks.entries {
            shown.set(cell, Some(digit));
        }
        shown
    }

    pub(crate) fn givens(&self) -> &Grid {
        self.puzzle.givens()
    }

    /// Whether small shapes show the colour rule.
    pub(crate) fn has_color_shapes(&self) -> bool {
        has_color_shapes(self.rules(), self.style.ink)
    }

    pub(crate) fn sets_givens_apart(&self) -> bool {
        self.role == Role::Picture || self.solution.is_some()
    }

    /// The digits that are printed large, but for the givens.
    pub(crate) fn entries(&self) -> Grid {
        let mut entries = self.shown();
        for (cell, _) in self.givens().filled() {
            entries.set(cell, None);
        }
        entries
    }
}
