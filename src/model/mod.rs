//! What a puzzle is: digits, cells, houses, rules and grids.

mod entry;
mod puzzle;
mod rules;

pub use entry::Entry;
pub use puzzle::Puzzle;
pub use rules::{Rules, Violation};

pub use crate::constraint::{House, HouseKind};
pub use crate::error::Place;
pub(crate) use crate::grid::{CELL_WORDS, CellSet, IndexSet, MOST_CELLS};
pub use crate::grid::{
    Cell, Clue, ClueKind, Digit, DigitSet, Digits, Grid, Overlap, Regions, Shape,
};
pub use crate::variant::{Rule, RuleSet};
