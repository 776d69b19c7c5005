//! What a puzzle is: digits, cells, houses, rules and grids.

mod cell;
mod digit;
mod entry;
mod grid;
mod house;
mod puzzle;
mod regions;
mod rule;
mod rules;
mod shape;

pub use cell::Cell;
pub(crate) use cell::CellSet;
pub use digit::{Digit, DigitSet, Digits};
pub use entry::{Entry, Place};
pub use grid::Grid;
pub use house::{House, HouseKind};
pub use puzzle::Puzzle;
pub use regions::Regions;
pub use rule::{Rule, RuleSet};
pub use rules::Rules;
pub use shape::Shape;
