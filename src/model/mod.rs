//! What a puzzle is: digits, cells, houses, rules and grids.

mod entry;
mod puzzle;
mod rules;

pub use entry::Entry;
pub use puzzle::Puzzle;
pub use rules::{Rules, Violation};

pub use crate::constraint::{House, HouseKind};
pub use crate::error::Place;
pub(crate) use crate::grid::CellSet;
pub use crate::grid::{Cell, Clue, ClueKind, Digit, DigitSet, Digits, Grid, Regions, Shape};
pub use crate::variant::{Rule, RuleSet};
