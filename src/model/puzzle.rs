//! Rules and givens.

use std::str::FromStr;

use super::{Grid, Rules, Shape};
use crate::variant::Absence;
use crate::{Error, Result};

/// Givens under rules. It may have any number of solutions until it is
/// [proven](crate::solve::prove).
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Rules,
    givens: Grid,
}

impl Puzzle {
    /// The puzzle with these givens, if they have the shape of the rules.
    pub fn new(rules: Rules, givens: Grid) -> Result<Self> {
        if rules.shape() != givens.shape() {
            return Err(Error::new(format!(
                "the rules are for {}, and the grid is {}",
                rules.shape(),
                givens.shape()
            )));
        }
        Ok(Self { rules, givens })
    }

    /// These givens under the classic rules.
    pub fn classic(givens: Grid) -> Self {
        let rules = Rules::classic(givens.shape());
        Self { rules, givens }
    }

    /// These rules with no given.
    pub fn blank(rules: Rules) -> Self {
        let givens = Grid::blank(rules.shape());
        Self { rules, givens }
    }

    /// Its rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Its givens.
    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// Whether it is a sheet to fill in: it has no given, and its rules cannot make up for that.
    pub(crate) fn is_sheet(&self) -> bool {
        let says_nothing = || {
            self.rules.clues().is_empty()
                && self
                    .rules
                    .set()
                    .iter()
                    .all(|it| it.absence() != Absence::IsClue)
        };
        self.givens.is_blank() && (self.rules.traits().blank_is_sheet || says_nothing())
    }

    /// The givens as cells, which keeps their shape.
    #[inline]
    pub(crate) fn givens_mut(&mut self) -> &mut [Option<super::Digit>] {
        self.givens.cells_mut()
    }

    /// Its shape.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.rules.shape()
    }
}

/// Reads the givens of a classic puzzle, as [`Grid`] does.
impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.parse().map(Self::classic)
    }
}
